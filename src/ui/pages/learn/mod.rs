//! The classroom's first page.

mod cards;

use crate::app::pages::learn::presets;
use crate::app::pages::{LearnAction, LearnPage};
use crate::app::{Action, SettingChange};
use crate::text::t;
use crate::ui::kit::layout::within;
use crate::ui::kit::{Button, Words, switch};
use crate::ui::parts::panes;
use crate::ui::{View, theme};
use egui::{Rect, ScrollArea, Ui, vec2};

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View, page: &LearnPage) {
    panes::titled_side(ui, view, &t!(view.text, "learn"), side);
    panes::centre(ui, view, |ui, view, room| {
        let width = if page.shows_presets { room.width().min(theme::LIST) } else { room.width() };
        let place = Rect::from_center_size(room.center(), vec2(width, room.height()));
        ScrollArea::vertical().show(&mut within(ui, page.shows_presets, place), |ui| {
            match page.shows_presets {
                true => first_games(ui, view, page),
                false => cards::show(ui, view, room.height()),
            }
        });
    });
}

/// The projector, and the switch for a contest.
fn side(ui: &mut Ui, view: &mut View) {
    let (text, contest) = (view.text, view.context.settings.contest);
    Words::small(&t!(text, "learn-class")).bold().flow(ui);
    if !view.app.is_projecting() {
        view.button(ui, Button::new("project", t!(text, "projector")), Action::Project(true));
    }
    view.ask_some(switch(ui, "contest", &t!(text, "contest"), contest).map(SettingChange::Contest));
}

/// The presets: sticks on the left, grids on the right.
fn first_games(ui: &mut Ui, view: &mut View, page: &LearnPage) {
    let text = view.text;
    Words::new(&t!(text, "presets")).size(view.size(theme::TITLE)).bold().centred().flow(ui);
    ui.columns(2, |columns| {
        for (index, start) in presets().into_iter().enumerate() {
            let ui = &mut columns[start.kind() as usize];
            view.button(
                ui,
                Button::new(start, text.short_rules(&start)),
                LearnAction::Start(start),
            );
            if let Some(&value) = page.values.get(index) {
                Words::small(&text.perfect_play(value)).bold().centred().flow(ui);
            }
        }
    });
    let solve =
        Button::new("solve", t!(text, "perfect-ask")).enabled(!view.context.settings.contest);
    view.button(ui, solve, LearnAction::SolvePresets);
}
