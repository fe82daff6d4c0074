//! The puzzles.

use crate::app::pages::{PuzzleAction, PuzzlePage};
use crate::coach::Puzzle;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::{Button, Icon, Stepper, Words};
use crate::ui::parts::toolbar::Tools;
use crate::ui::parts::{header, panes, stage};
use egui::Ui;

/// The progress so far and the ways to another puzzle, beside the board.
pub fn show(ui: &mut Ui, view: &mut View, page: &PuzzlePage) {
    let text = view.text;
    panes::titled_side(ui, view, &t!(text, "puzzles"), |ui, view| {
        Words::new(&t!(text, "puzzle-count", count = view.context.settings.puzzles.solved))
            .flow(ui);
        let stage = PuzzlePage::stage(view.context);
        let chosen = Stepper::new("stage", t!(text, "puzzle-stage"), stage, 1..=Puzzle::STAGES)
            .show(ui, text);
        view.ask_some(chosen.filter(|&chosen| chosen != stage).map(PuzzleAction::Choose));
        let reveal = Button::new("reveal", t!(text, "puzzle-reveal")).icon(Icon::Hint);
        view.button(ui, reveal.enabled(view.scene.is_some()), PuzzleAction::Reveal);
        let another = Button::new("skip puzzle", t!(text, "puzzle-another")).icon(Icon::Forward);
        view.button(ui, another, PuzzleAction::Next);
    });
    let next = match page.is_refuted() {
        true => header::next_button(t!(text, "try-again"), PuzzleAction::Retry),
        false => header::next_button(t!(text, "puzzle-next"), PuzzleAction::Next),
    };
    panes::centre(ui, view, |ui, view, room| {
        stage::show(ui, view, room, vec![next], Tools::MovesOnly)
    });
}
