//! The side panel for setting up a position.

use crate::app::{Draft, SetupAction};
use crate::rules::Side;
use crate::text::t;
use crate::ui::kit::layout::row;
use crate::ui::kit::{Button, Choice, choose};
use crate::ui::{View, play, theme};
use egui::Ui;

/// The mark to place, the grid's rules, and the ways to go on.
pub fn side(ui: &mut Ui, view: &mut View, draft: &Draft) {
    let text = view.text;
    super::title(ui, view, &t!(text, "setup"));
    let pens = Choice::titled(
        text,
        &t!(text, "setup-pen"),
        [Side::First, Side::Second].map(|side| (side, side.letter().to_owned())),
    );
    let rect = row(ui, theme::BUTTON);
    view.ask_some(choose(ui, "pen", rect, pens, &draft.pen).map(SetupAction::Pick));
    play::rules::show(ui, view);
    view.buttons(ui, [(Button::new("clear", t!(text, "setup-clear")), SetupAction::Clear.into())]);
    view.buttons(
        ui,
        [(
            Button::new("play on", t!(text, "setup-play")).primary(),
            SetupAction::Play { with_values: false }.into(),
        )],
    );
    if view.app.offers_coach() {
        view.buttons(
            ui,
            [(
                Button::new("analyse", t!(text, "setup-analyse")),
                SetupAction::Play { with_values: true }.into(),
            )],
        );
    }
}
