//! Short questions about a grid, for the coach and the steps.

use super::budget::{Meter, Pacer};
use super::estimate::{Guess, Network, PatternBoard, Searcher, Tables};
use super::grid::{Board, each};
use super::proof::{Prover, Reach, forcing_win};
use super::{Budget, Engine};
use crate::rules::{Cell, Grid, Side};

impl Engine {
    /// The cell that the estimate likes best, and how much, from -1 to 1. Nothing is proven.
    pub(crate) fn favourite(&self, grid: &Grid, budget: &Budget) -> Option<(Cell, f32)> {
        if let Some(cell) = grid.winning_cells(grid.turn()).next() {
            return Some((cell, 1.0));
        }
        let board = Board::of(grid);
        let best = self.best_guess(
            grid,
            each(board.empty()).map(|cell| Guess::new(cell, 0)).collect(),
            budget,
        )?;
        Some((board.shape.cell(best.cell), best.estimate()))
    }

    /// The one of these that the estimate likes best, if there are any.
    pub(super) fn best_guess(
        &self,
        grid: &Grid,
        mut guesses: Vec<Guess>,
        budget: &Budget,
    ) -> Option<Guess> {
        guesses.first()?;
        let (meter, tables) =
            (Meter::start(budget, &self.nodes), Tables::new(grid.variant(), Network::built_in()));
        Searcher::new(&mut self.workshop(&meter, false))
            .find_best(&PatternBoard::of(grid, &tables), &mut guesses);
        guesses.into_iter().next()
    }

    /// Whether the side to move wins within `moves` moves. `None` if the budget runs out.
    pub(crate) fn can_win(&self, grid: &Grid, moves: u8, budget: &Budget) -> Option<bool> {
        if moves == 0 || grid.outcome().is_some() {
            return Some(false);
        }
        self.forces_line(grid, grid.turn(), moves, budget)
    }

    /// The same for either side, on a grid that is in play.
    pub(super) fn forces_line(
        &self,
        grid: &Grid,
        side: Side,
        moves: u8,
        budget: &Budget,
    ) -> Option<bool> {
        let meter = Meter::start(budget, &self.nodes);
        let mut workshop = self.workshop(&meter, false);
        let plies = Prover::new(side, &mut workshop).search(
            &Board::of(grid),
            grid.turn(),
            Reach::Within(moves),
        );
        plies.ok().map(|plies| plies.is_some())
    }

    /// A short win for `side`, if it were to move, in which every reply is forced: both sides' moves
    /// up to the one that makes two threats. It is empty if `side` wins at once.
    pub(crate) fn forced_sequence(&self, grid: &Grid, side: Side) -> Option<Vec<Cell>> {
        let budget = Budget::unlimited().nodes(20_000);
        let meter = Meter::start(&budget, &self.nodes);
        let mut pacer = Pacer::new(&meter);
        let (mut board, mut sequence) = (Board::of(grid), Vec::new());
        loop {
            let step = (1..=12)
                .find_map(|moves| forcing_win(&board, side, moves, &mut pacer).transpose())?
                .ok()?;
            if step.plies > 1 {
                sequence.push(board.shape.cell(step.start));
            }
            if step.plies <= 3 {
                return Some(sequence);
            }
            board = board.play(side, step.start);
            let reply = board.wins(side).trailing_zeros() as usize;
            sequence.push(board.shape.cell(reply));
            board = board.play(side.other(), reply);
        }
    }
}
