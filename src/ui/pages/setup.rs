//! Setting up a position.

use crate::app::pages::{SetupAction, SetupPage};
use crate::rules::{Position, Side};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::{Button, Choice, choose};
use crate::ui::parts::toolbar::Tools;
use crate::ui::parts::{panes, rules, stage};
use egui::Ui;

/// The mark to place, the grid's rules and the ways to go on, beside the board.
pub fn show(ui: &mut Ui, view: &mut View, page: &SetupPage) {
    let text = view.text;
    panes::titled_side(ui, view, &t!(text, "setup"), |ui, view| {
        let pens = Side::BOTH.map(|side| (side, side.letter().to_owned()));
        let pens = Choice::titled(text, &t!(text, "setup-pen"), pens);
        view.ask_some(choose(ui, "pen", pens, &page.pen).map(SetupAction::Pick));
        view.ask_some(rules::show(ui, text, &Position::Grid(page.grid)).map(SetupAction::Rules));
        view.button(ui, Button::new("clear", t!(text, "setup-clear")), SetupAction::Clear);
        let play = Button::new("play on", t!(text, "setup-play")).primary();
        view.button(ui, play, SetupAction::Play { with_values: false });
        if !view.context.settings.contest {
            let analyse = Button::new("analyse", t!(text, "setup-analyse"));
            view.button(ui, analyse, SetupAction::Play { with_values: true });
        }
    });
    panes::centre(ui, view, |ui, view, room| {
        stage::show(ui, view, room, Vec::new(), Tools::MovesOnly);
    });
}
