//! What stays out of the way until it is asked for.

use crate::app::pages::{LibraryPage, PuzzlePage, SetupPage};
use crate::app::{Action, FileAction, SettingChange};
use crate::store::code;
use crate::table::Command;
use crate::text::t;
use crate::ui::kit::layout::{Cut, row};
use crate::ui::kit::{Button, Field, switch};
use crate::ui::theme::{self, Palette};
use crate::ui::{View, files};
use egui::{Id, Ui};

/// The dialog's contents.
pub fn show(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    if view.app.offers_coach() {
        let shown =
            switch(ui, "values", &t!(text, "show-values"), view.context.settings.show_values);
        view.ask_some(shown.map(SettingChange::ShowValues));
    }
    let can_resign =
        view.app.screen().table().is_some_and(|table| table.resigning_side().is_some());
    view.buttons(
        ui,
        [
            (Button::new("puzzles", t!(text, "puzzles")), Action::Open(PuzzlePage::open)),
            (Button::new("setup", t!(text, "setup")), Action::Open(SetupPage::open)),
            (Button::new("resign", t!(text, "resign")).enabled(can_resign), Command::Resign.into()),
        ],
    );
    view.button(ui, Button::new("library", t!(text, "library")), Action::Open(LibraryPage::open));
    let ways = vec![
        (Button::new("open", t!(text, "open-game")), files::open as fn(&Ui, &mut View)),
        (Button::new("save", t!(text, "save-game")), files::save),
        (Button::new("copy", t!(text, "copy-code")), files::copy),
    ];
    if let Some(way) = Button::add_row(ui, ways) {
        way(ui, view);
    }
    let (id, mut rect) = (Id::unique("code"), row(ui, theme::ROW));
    let load = Button::new("load", t!(text, "load-code"));
    let place = rect.cut_right(load.width(ui), theme::GAP);
    let field = Field {
        id,
        name: &t!(text, "game-code"),
        placeholder: &t!(text, "paste-code"),
        limit: code::LIMIT,
        colour: Palette::of(ui).ink,
    };
    let entered = field.show_entry(ui, rect, load.show(ui, place));
    view.ask_some(entered.map(FileAction::Paste));
}
