//! The game's own menu.

use crate::app::pages::SetupPage;
use crate::app::{Action, FileAction, PlayAction};
use crate::notation::code;
use crate::rules::GameKind;
use crate::store::Score;
use crate::table::Command;
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Field, Icon, UiExt};
use crate::ui::theme;
use crate::ui::{View, files};
use egui::{Id, Ui};

/// The menu's contents.
pub fn show(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    ui.spacing_mut().item_spacing.y = theme::ICON_GAP;
    if view.app.offers_coach() {
        let shown = ui.switch("values", &t!(text, "show-values"), view.app.shows_values());
        view.ask_some(shown.map(Action::ShowValues));
    }
    resign(ui, view);
    if let Some(table) = view.app.table().filter(|table| !table.may_resign().is_empty()) {
        let offer = Button::new("offer", t!(text, "offer-draw"));
        view.button(ui, offer.enabled(table.person_to_move().is_some()), Command::OfferDraw);
    }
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
        if ui.add(button).changed() {
            way(ui, view);
        }
    }
    let id = Id::unique("code");
    let mut rect = ui.row(theme::ROW);
    let load = Button::new("load", t!(text, "load-code")).icon(Icon::Forward).icon_only(true);
    let place = rect.cut_right(load.width(ui), theme::SMALL_GAP);
    let name = t!(text, "game-code");
    let field =
        ui.place(rect, Field::new(id, &name, code::LIMIT).placeholder(&t!(text, "paste-code")));
    let load = ui.place(place, load);
    let entered = Field::submitted(ui, &field, &load);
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
