//! The classroom's first page.

mod cards;
mod presets;

use crate::app::pages::{LearnPage, PuzzlePage};
use crate::app::{Action, SettingChange};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::{Button, Icon, UiExt};
use crate::ui::parts::panes;
use egui::{ScrollArea, Ui};

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View, page: &LearnPage) {
    panes::titled_side(ui, view, &t!(view.text, "learn"), side);
    panes::centre(ui, view, |ui, view, room| {
        panes::scrolled(ui, page.shows_presets, room, ScrollArea::vertical(), |ui| {
            if page.shows_presets {
                presets::show(ui, view, page)
            } else {
                cards::show(ui, view, room.height())
            }
        });
    });
}

/// The course, the projector, and the switch for a contest.
fn side(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    let contest = view.context.settings.contest;
    ui.subheading(&t!(text, "learn-alone"));
    let course = Button::new("course", t!(text, "course-door")).icon(Icon::Puzzle);
    view.button(ui, course, Action::Open(PuzzlePage::open_course));
    ui.subheading(&t!(text, "learn-class"));
    if !view.app.is_projecting() {
        view.button(ui, Button::new("project", t!(text, "projector")), Action::Project(true));
    }
    view.ask_some(ui.switch("contest", &t!(text, "contest"), contest).map(SettingChange::Contest));
}
