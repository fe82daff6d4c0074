//! What stays out of the way until it is asked for.

use crate::app::{FileAction, LibraryAction, PuzzleAction, SettingChange, SetupAction, Shelf};
use crate::store::code;
use crate::table::Command;
use crate::text::t;
use crate::ui::kit::layout::{Cut, row, split};
use crate::ui::kit::{Button, Field, switch};
use crate::ui::theme::{self, Palette};
use crate::ui::{View, files};
use egui::{Id, Ui};

/// The sheet's contents.
pub fn show(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    if view.app.offers_coach() {
        let rect = row(ui, theme::TARGET);
        let shown =
            switch(ui, "values", rect, &t!(text, "show-values"), view.app.settings().show_values);
        view.ask_some(shown.map(SettingChange::ShowValues));
    }
    let resign = Button::new("resign", t!(text, "resign"))
        .enabled(view.app.table().resigning_side().is_some());
    view.buttons(
        ui,
        [
            (Button::new("puzzles", t!(text, "puzzles")), PuzzleAction::Next.into()),
            (Button::new("setup", t!(text, "setup")), SetupAction::Open.into()),
            (resign, Command::Resign.into()),
        ],
    );
    let library = Button::new("library", t!(text, "library"));
    view.buttons(ui, [(library, LibraryAction::Show(Shelf::Scores).into())]);
    let [open, save, copy] = split(row(ui, theme::TARGET + 2.0));
    if Button::new("open", t!(text, "open-game")).show(ui, open) {
        files::open(ui, view);
    }
    if Button::new("save", t!(text, "save-game")).show(ui, save) {
        files::save(ui, view);
    }
    if Button::new("copy", t!(text, "copy-code")).show(ui, copy) {
        files::copy(ui, view);
    }
    let (id, mut rect) = (Id::unique("code"), row(ui, theme::TARGET + 2.0));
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
