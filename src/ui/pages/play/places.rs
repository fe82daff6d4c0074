//! The ways to the other pages, to the settings and to help. They stay in the background.

use crate::app::pages::{LearnPage, LibraryPage, PuzzlePage};
use crate::app::{Action, Dialog};
use crate::text::t;
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{Button, Icon, UiExt};
use crate::ui::{View, theme};
use egui::{Rect, Ui};

/// The height that [`list`] needs.
pub const LIST_HEIGHT: f32 = 3.0 * theme::TARGET;

fn door(label: String, icon: Icon, action: Action) -> (Button, Action) {
    (Button::new(("door", icon as u8), label).icon(icon).quiet(), action)
}

fn pages(view: &View) -> [(Button, Action); 3] {
    [
        door(t!(view.text, "puzzles"), Icon::Puzzle, Action::Open(PuzzlePage::open)),
        door(t!(view.text, "library"), Icon::Cup, Action::Open(LibraryPage::open)),
        door(t!(view.text, "learn"), Icon::Book, Action::Open(LearnPage::open)),
    ]
}

fn dialogs(view: &View) -> [(Button, Action); 2] {
    [
        door(t!(view.text, "settings"), Icon::Settings, Action::Show(Some(Dialog::Settings))),
        door(t!(view.text, "help"), Icon::Help, Action::Show(Some(Dialog::Help))),
    ]
}

/// The pages, one under the other.
pub fn list(ui: &mut Ui, view: &mut View, mut rect: Rect) {
    ui.toolbar(&t!(view.text, "places"), rect, |ui| {
        for (button, action) in pages(view) {
            view.on(ui.place(rect.cut_top(theme::TARGET, 0.0), button), action);
        }
    });
}

/// Settings and Help, side by side.
pub fn foot(ui: &mut Ui, view: &mut View, rect: Rect) {
    ui.region("foot", |ui| {
        for ((button, action), place) in dialogs(view).into_iter().zip(columns(rect, 2, theme::GAP))
        {
            view.on(ui.place(place, button), action);
        }
    });
}

/// All five as icons, at the foot of a narrow column.
pub fn rail(ui: &mut Ui, view: &mut View, mut rect: Rect) {
    let doors: Vec<_> = pages(view).into_iter().chain(dialogs(view)).collect();
    let mut rest = rect.cut_bottom(doors.len() as f32 * theme::BUTTON, 0.0);
    ui.toolbar(&t!(view.text, "places"), rest, |ui| {
        for (button, action) in doors {
            view.on(ui.place(rest.cut_top(theme::BUTTON, 0.0), button.icon_only(true)), action);
        }
    });
}
