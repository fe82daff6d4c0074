//! The puzzles.

use crate::app::pages::{PuzzleAction, PuzzlePage};
use crate::coach::Puzzle;
use crate::rules::{GameKind, Position, Variant};
use crate::store::Settings;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::{Button, Icon, Stepper, Words, switch};
use crate::ui::parts::toolbar::Tools;
use crate::ui::parts::{header, panes, rules, stage};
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
        let grid = PuzzlePage::grid(view.context);
        let wanted = switch(ui, "own grid", &t!(text, "puzzle-own-grid"), grid.is_some());
        let on_table = view.app.play().round_of(GameKind::Grid).game.start();
        view.ask_some(
            wanted.map(|wanted| PuzzleAction::Grid(variant_of(on_table).filter(|_| wanted))),
        );
        if let Some(start) = grid.map(Position::from) {
            let changed = rules::show(ui, text, &start)
                .and_then(|change| change.apply(start, &mut Settings::default()));
            view.ask_some(changed.map(|start| PuzzleAction::Grid(variant_of(start))));
        }
        // The banner has the one thing left to do.
        if page.is_solved() {
            return;
        }
        if page.is_own_mistake() {
            Words::small(&t!(text, "puzzle-own")).bold().flow(ui);
        }
        let (shown, length) = page.revealed();
        let label =
            if shown == 0 { t!(text, "puzzle-reveal") } else { t!(text, "puzzle-reveal-more") };
        let reveal = Button::new("reveal", label).icon(Icon::Hint).repeats();
        view.button(ui, reveal.enabled(shown < length), PuzzleAction::Reveal);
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

fn variant_of(position: Position) -> Option<Variant> {
    if let Position::Grid(grid) = position { Some(grid.variant()) } else { None }
}
