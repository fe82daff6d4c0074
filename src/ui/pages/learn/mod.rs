//! The classroom's pages.

pub mod lesson;
mod shelves;
pub mod strip;
pub mod tree;

use super::title;
use crate::app::{Action, LearnAction, Menu, SettingChange, presets};
use crate::learn::Kind;
use crate::rules::Position;
use crate::text::t;
use crate::ui::kit::layout::{Cut, row, split};
use crate::ui::kit::{Button, Words, paint, switch};
use crate::ui::{View, theme};
use egui::{Rect, Ui, vec2};

/// The lessons, the projector, and the switch for a contest.
pub fn side(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    title(ui, view, &t!(text, "learn"));
    let machines =
        [Kind::Cups, Kind::Matchboxes].map(|kind| (text.machine(kind), LearnAction::Machine(kind)));
    let reasons = [(t!(text, "strip"), LearnAction::Strip), (t!(text, "tree"), LearnAction::Tree)];
    let contest = view.app.settings().contest;
    for (heading, lessons, open) in
        [(t!(text, "learn-machines"), machines, true), (t!(text, "learn-why"), reasons, !contest)]
    {
        Words::small(&heading).bold().flow(ui);
        for (label, action) in lessons {
            view.buttons(ui, [(Button::new(&label, label.clone()).enabled(open), action.into())]);
        }
    }
    Words::small(&t!(text, "learn-class")).bold().flow(ui);
    view.buttons(ui, [(Button::new("project", t!(text, "projector")), Action::Project(true))]);
    let rect = row(ui, theme::BUTTON);
    view.ask_some(
        switch(ui, "contest", rect, &t!(text, "contest"), contest).map(SettingChange::Contest),
    );
}

/// The presets: sticks on the left, grids on the right.
pub fn centre(ui: &mut Ui, view: &mut View, menu: &Menu, room: Rect) {
    let text = view.text;
    let mut room = Rect::from_center_size(room.center(), room.size().min(vec2(640.0, 560.0)));
    Words::new(&t!(text, "presets"))
        .size(view.size(theme::TITLE))
        .bold()
        .centred()
        .show(ui, room.cut_top(40.0, theme::GAP));
    let foot = room.cut_bottom(theme::BUTTON, theme::GAP);
    let (height, [mut left, mut right]) = (room.height() / 5.0 - theme::GAP, split(room));
    for (index, start) in presets().iter().enumerate() {
        let card = if matches!(start, Position::Sticks(_)) { &mut left } else { &mut right }
            .cut_top(height, theme::GAP);
        paint::card(ui, card);
        let mut inside = card.shrink(view.size([theme::SMALL_GAP, theme::GAP]));
        let value = menu
            .values
            .get(index)
            .map(|&value| (text.perfect_play(value), inside.cut_bottom(20.0, theme::SMALL_GAP)));
        view.ask_if(
            Button::new(("preset", index), text.short_rules(start)).show(ui, inside),
            LearnAction::Preset(index),
        );
        if let Some((value, place)) = value {
            Words::small(&value).bold().centred().show(ui, place);
        }
    }
    let solve = Button::new("solve", t!(text, "perfect-ask")).enabled(!view.app.settings().contest);
    view.ask_if(solve.show(ui, foot), LearnAction::SolvePresets);
}
