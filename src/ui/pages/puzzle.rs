//! The puzzles' side panel.

use crate::app::{PuzzleAction, Puzzling};
use crate::coach::Puzzle;
use crate::text::t;
use crate::ui::kit::layout::row;
use crate::ui::kit::{Button, Icon, Stepper, Words};
use crate::ui::{View, theme};
use egui::Ui;

/// The progress so far, and the ways to another puzzle.
pub fn side(ui: &mut Ui, view: &mut View, page: &Puzzling) {
    let text = view.text;
    super::title(ui, view, &t!(text, "puzzles"));
    Words::new(&t!(text, "puzzle-count", count = view.app.settings().puzzles.solved)).flow(ui);
    let (stage, rect) = (view.app.puzzle_stage(), row(ui, theme::TARGET));
    let chosen = Stepper::new("stage", t!(text, "puzzle-stage"), stage, 1..=Puzzle::STAGES)
        .show(ui, text, rect);
    view.ask_some(chosen.filter(|&chosen| chosen != stage).map(PuzzleAction::Choose));
    let reveal = Button::new("reveal", t!(text, "puzzle-reveal"))
        .icon(Icon::Hint)
        .enabled(page.puzzle.is_some());
    view.buttons(ui, [(reveal, PuzzleAction::Reveal.into())]);
    view.buttons(
        ui,
        [(
            Button::new("skip puzzle", t!(text, "puzzle-another")).icon(Icon::Forward),
            PuzzleAction::Next.into(),
        )],
    );
}
