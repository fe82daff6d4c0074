//! The game's own menu.

use crate::app::pages::SetupPage;
use crate::app::{Action, FileAction, PlayAction};
use crate::notation::code;
use crate::rules::GameKind;
use crate::store::Score;
use crate::table::Command;
use crate::text::t;
use crate::ui::kit::layout::{Cut, row};
use crate::ui::kit::{Button, Field, Icon, switch};
use crate::ui::theme::{self, Palette};
use crate::ui::{View, files};
use egui::{Id, Ui};

/// The menu's contents.
pub fn show(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    ui.spacing_mut().item_spacing.y = theme::SMALL_GAP + 2.0;
    if view.app.offers_coach() {
        let shown = switch(ui, "values", &t!(text, "show-values"), view.app.shows_values());
        view.ask_some(shown.map(Action::ShowValues));
    }
    resign(ui, view);
    if view.app.play().current() == GameKind::Grid {
        view.button(ui, Button::new("setup", t!(text, "setup")), Action::Open(SetupPage::open));
    }
    if view.app.play().score() != Score::default() {
        view.button(
            ui,
            Button::new("restart", t!(text, "score-restart")),
            PlayAction::RestartScore,
        );
    }
    ui.separator();
    for (button, way) in [
        (Button::new("open", t!(text, "open-game")).home(true), files::open as fn(&Ui, &mut View)),
        (Button::new("save", t!(text, "save-game")), files::save),
        (Button::new("copy", t!(text, "copy-code")), files::copy),
    ] {
        if button.pressed_in(ui) {
            way(ui, view);
        }
    }
    let id = Id::unique("code");
    let mut rect = row(ui, theme::ROW);
    let load = Button::new("load", t!(text, "load-code")).icon(Icon::Forward).icon_only(true);
    let place = rect.cut_right(load.width(ui), theme::SMALL_GAP);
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

/// A button for each person. With two, each says whose it is.
fn resign(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    let (Some(table), Some(scene)) = (view.app.table(), view.scene) else { return };
    let people = table.may_resign();
    for (at, &player) in people.iter().enumerate() {
        let plain = t!(text, "resign");
        let by_name = t!(text, "resigns", name = &scene.names[player]);
        let button = match (people.len(), at) {
            (1, _) => Button::new("resign", plain),
            (_, 0) => Button::new("resign", by_name.clone()).named(format!("{plain}, {by_name}")),
            _ => Button::new("other resigns", by_name),
        };
        view.button(ui, button, Command::Resign(player));
    }
}
