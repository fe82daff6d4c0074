//! Short questions about a grid, for the coach and the steps.

use super::budget::{Meter, Pacer, Stopped};
use super::estimate::{Guess, Network, PatternBoard, Searcher, Tables};
use super::grid::{Board, Ranking, bit, each};
use super::proof::{self, Prover, Reach, forcing_win};
use super::{Budget, Engine};
use crate::rules::{Cell, Grid, Side};

/// The nodes for one search in which every reply is forced.
const FORCING_NODES: u64 = 20_000;

/// A proven win.
pub(crate) struct ForcedWin {
    /// The most plies that it takes.
    pub plies: u8,
    /// Its first move, if the search knows it.
    pub start: Option<Cell>,
}

impl Engine {
    /// Whether `side` has so many ways to a line that a draw is out of a proof's reach.
    pub(crate) fn is_open(grid: &Grid, side: Side) -> bool {
        proof::is_open(&Board::of(grid), side)
    }

    /// Each free cell, and how much it counts in the lines that `side` can still make.
    pub(crate) fn shares_of_lines(grid: &Grid, side: Side) -> Vec<(Cell, u32)> {
        let board = Board::of(grid);
        let mut ranking = Ranking::EMPTY;
        board.rank(side, 1, &mut ranking);
        each(board.empty()).map(|cell| (board.shape.cell(cell), ranking.0[cell])).collect()
    }

    /// The win that `side` can force on a grid that is in play, or `None` if it has none.
    /// Fails if the nodes run out before that is known.
    pub(crate) fn forced_win(
        &self,
        grid: &Grid,
        side: Side,
        nodes: u64,
        budget: &Budget,
    ) -> Result<Option<ForcedWin>, Stopped> {
        let board = Board::of(grid);
        let meter = Meter::start(budget, &self.nodes);
        let line =
            proof::forces_line(&board, side, grid.turn(), nodes, &mut self.context(&meter, false))?;
        Ok(line.map(|line| ForcedWin {
            plies: line.plies,
            start: line.start.map(|cell| board.shape.cell(cell)),
        }))
    }

    /// The first move of the quickest win that `side` would have within `moves`, if it were to move.
    pub(crate) fn quickest_start(
        &self,
        grid: &Grid,
        side: Side,
        moves: u8,
        budget: &Budget,
    ) -> Option<Cell> {
        if let Some(cell) = grid.winning_cells(side).next() {
            return Some(cell);
        }
        let board = Board::of(grid);
        let meter = Meter::start(budget, &self.nodes);
        let mut context = self.context(&meter, false);
        let mut prover = Prover::new(side, &mut context);
        for left in 1..moves {
            for cell in each(board.empty()) {
                if prover
                    .search(&board.play(side, cell), side.other(), Reach::Within(left))
                    .ok()?
                    .is_some()
                {
                    return Some(board.shape.cell(cell));
                }
            }
        }
        None
    }

    /// Whether a four of `side` on this cell leads to a win by fours alone.
    pub(crate) fn starts_chain(&self, grid: &Grid, side: Side, cell: Cell) -> bool {
        let budget = Budget::unlimited().nodes(FORCING_NODES);
        let meter = Meter::start(&budget, &self.nodes);
        let board = Board::of(grid);
        let next = board.play(side, board.shape.index(cell));
        let Some(block) = each(next.wins(side)).next() else { return false };
        let next = next.play(side.other(), block);
        matches!(forcing_win(&next, side, u8::MAX, &mut Pacer::new(&meter)), Ok(Some(_)))
    }

    /// Whether a move that makes no four and no open three leaves `side` a win by a four and a fork,
    /// whatever the reply.
    pub(crate) fn has_quiet_win(&self, grid: &Grid, side: Side) -> bool {
        let budget = Budget::unlimited().nodes(FORCING_NODES);
        let meter = Meter::start(&budget, &self.nodes);
        let mut pacer = Pacer::new(&meter);
        let board = Board::of(grid);
        each(board.cells_of(board.lacking_at_most(side, 4))).any(|cell| {
            let next = board.play(side, cell);
            if next.wins(side) != 0 || next.forks(side) != 0 {
                return false;
            }
            let Ok(Some(threat)) = forcing_win(&next, side, 3, &mut pacer) else { return false };
            each((threat.zone | bit(threat.start)) & next.empty()).all(|reply| {
                matches!(
                    forcing_win(&next.play(side.other(), reply), side, 3, &mut pacer),
                    Ok(Some(_))
                )
            })
        })
    }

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
        let meter = Meter::start(budget, &self.nodes);
        let tables = Tables::new(grid.variant(), Network::built_in());
        Searcher::new(&mut self.context(&meter, false))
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
        let mut context = self.context(&meter, false);
        let plies = Prover::new(side, &mut context).search(
            &Board::of(grid),
            grid.turn(),
            Reach::Within(moves),
        );
        plies.ok().map(|plies| plies.is_some())
    }

    /// A short win for `side`, if it were to move, in which every reply is forced: both sides' moves
    /// up to the one that makes two threats. It is empty if `side` wins at once.
    pub(crate) fn forced_sequence(&self, grid: &Grid, side: Side) -> Option<Vec<Cell>> {
        let budget = Budget::unlimited().nodes(FORCING_NODES);
        let meter = Meter::start(&budget, &self.nodes);
        let mut pacer = Pacer::new(&meter);
        let mut board = Board::of(grid);
        let mut sequence = Vec::new();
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
