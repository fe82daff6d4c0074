//! Setting up a position.

use crate::app::pages::{SetupAction, SetupPage};
use crate::rules::{Position, Side};
use crate::table::Player;
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Choice, UiExt};
use crate::ui::parts::{panes, rules, stage, toolbar};
use crate::ui::{View, theme};
use egui::Ui;

/// The tools, and then the ways to go on, beside the board.
pub fn show(ui: &mut Ui, view: &mut View, page: &SetupPage) {
    panes::titled_side(ui, view, &t!(view.text, "setup"), |ui, view| {
        tools(ui, view, page);
        ui.add_space(theme::GAP);
        ways_on(ui, view, page);
    });
    panes::centre(ui, view, |ui, view, room| _ = stage::show(ui, view, room, Vec::new()));
}

fn tools(ui: &mut Ui, view: &mut View, page: &SetupPage) {
    let text = view.text;
    let draft = &view.context.draft;
    let title = t!(text, "setup-pen");
    let pens =
        Choice::titled(text, &title, Side::BOTH.map(|side| (side, side.letter().to_owned())));
    view.ask_some(ui.choose_beside(&title, pens, &page.pen).map(SetupAction::Pick));
    view.ask_some(rules::show(ui, text, &Position::Grid(draft.grid())).map(SetupAction::Rules));
    let clear = Button::new("clear", t!(text, "setup-clear"))
        .enabled(draft.grid().marks().next().is_some());
    view.button(ui, clear, SetupAction::Clear);
    let mut row = ui.row(theme::ROW);
    let place = row.cut_right(theme::BUTTON, theme::GAP);
    let (undo, action) = toolbar::undo(ui, view, draft.can_undo());
    view.on(ui.place(row, undo), action);
    if draft.can_redo() {
        let (redo, action) = toolbar::redo(ui, view);
        view.on(ui.place(place, redo.icon_only(true)), action);
    }
}

fn ways_on(ui: &mut Ui, view: &mut View, page: &SetupPage) {
    let text = view.text;
    let title = t!(text, "setup-mover", mark = view.context.draft.grid().turn().letter());
    let names = text.names(&page.players).labels;
    let movers =
        Choice::titled(text, &title, Player::BOTH.map(|player| (player, names[player].clone())));
    ui.subheading(&title);
    view.ask_some(ui.choose("mover", movers, &page.mover).map(SetupAction::Mover));
    let play = Button::new("play on", t!(text, "setup-play")).primary();
    view.button(ui, play, SetupAction::Play { with_values: false });
    if !view.context.settings.contest {
        let analyse = Button::new("analyse", t!(text, "setup-analyse"));
        view.button(ui, analyse, SetupAction::Play { with_values: true });
    }
}
