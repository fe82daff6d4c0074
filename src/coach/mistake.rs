//! One mistake: how bad it is, what to play instead, and why.

use super::look::{Look, Looker};
use super::{Hint, Idea, Reason, Review};
use crate::engine::{Cancel, Engine, Value};
use crate::rules::{Cell, Grid, Move, Outcome, Position, Side};

/// A longer line would teach nothing.
const LONGEST_LINE: usize = 40;
/// The moves that are shown where no win is found.
const SHORT_LINE: usize = 6;

/// The nodes for each move of a win whose proof is in memory.
const IDEA_NODES: u64 = 12_000;

/// What a move threw away. All is proven but what is called unknown or estimated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A win, for a loss.
    WinToLoss,
    /// A win, for a draw.
    WinToDraw,
    /// A win, for a position in which none is found.
    WinToUnknown,
    /// A draw, for a loss.
    DrawToLoss,
    /// It loses, and a better move is not found to.
    UnknownToLoss,
    /// Nothing is proven, and the estimate fell.
    Estimated,
}

impl Slip {
    /// Whether the player had a proven win.
    pub fn had_a_win(self) -> bool {
        matches!(self, Self::WinToLoss | Self::WinToDraw | Self::WinToUnknown)
    }

    /// Whether the move is proven to lose.
    pub fn loses(self) -> bool {
        matches!(self, Self::WinToLoss | Self::DrawToLoss | Self::UnknownToLoss)
    }
}

/// A move that made its player's result worse, and what to play instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What it threw away.
    pub slip: Slip,
    /// The better move, and its reason.
    pub better: Hint,
    /// The forced moves, up to a fork, that the other side was threatening.
    pub threat: Vec<Cell>,
    /// The idea that was missed, if the course has it.
    pub idea: Option<Idea>,
}

impl Mistake {
    /// `before` and `after` are the looks on each side of the move.
    pub(super) fn new(
        slip: Slip,
        position: &Position,
        played: Move,
        [before, after]: [Look; 2],
        looker: &Looker,
        nodes: u64,
    ) -> Option<Self> {
        let engine = &looker.engine;
        let best = before.best?;
        // Only a draw's reason needs the other moves' values.
        let for_values = if before.value == Value::Draw { nodes } else { 1 };
        let mut analysis = engine.analyse(position, &looker.budget(for_values))?;
        if !analysis.value.is_proven() {
            analysis.value = before.value;
            analysis.best = best;
        }
        let mut better = Hint::new(position, &analysis, engine);
        if better.played == played {
            better = Hint { played: best, reason: Reason::Guess };
        }
        if let (Reason::Counters(_), Position::Grid(grid), false) =
            (&better.reason, position, before.value.is_proven())
            && let Some(block) = plain_block(grid, played, looker, nodes)
        {
            better = block;
        }
        let mut mistake = Self { slip, better, threat: Vec::new(), idea: None };
        if let Position::Grid(grid) = position {
            mistake.idea =
                mistake.missed_idea(grid, played, after, looker).filter(|idea| idea.suits(grid));
            if !slip.had_a_win() {
                mistake.threat = threat_of(grid, grid.turn().other(), engine);
            }
        }
        Some(mistake)
    }

    fn missed_idea(&self, grid: &Grid, played: Move, after: Look, looker: &Looker) -> Option<Idea> {
        let engine = &looker.engine;
        let mover = grid.turn();
        if matches!(self.better.reason, Reason::Blocks(_)) {
            return Some(Idea::Block);
        }
        if self.slip.had_a_win() {
            return idea_of_win(*grid, self.better.played.cell()?, looker);
        }
        if !self.slip.loses() {
            return None;
        }
        let next = grid.play(played.cell()?).ok()?;
        let reply =
            threat_of(&next, mover.other(), engine).first().copied().or(after.best?.cell())?;
        Idea::of_threat(&next, mover.other(), reply, engine)
            .or_else(|| idea_of_win(next, reply, looker))
    }

    /// One way on from before the mistake: the win that was missed, or else the mistake and its
    /// punishment. Where no way to the end is found, it is the first few moves.
    pub fn line(&self, position: &Position, played: Move, cancel: &Cancel) -> Vec<Move> {
        let mover = position.turn();
        let (first, winner) = if self.slip.had_a_win() {
            (self.better.played, mover)
        } else {
            (played, mover.other())
        };
        let Ok(next) = position.play(first) else { return Vec::new() };
        let looker = Looker::new(cancel);
        let mut line = Vec::new();
        if self.slip != Slip::Estimated {
            for nodes in [Review::QUICK, Review::THOROUGH, 4 * Review::THOROUGH] {
                let end;
                (line, end) = looker.play_out(next, nodes, LONGEST_LINE);
                if end == Some(Outcome::Won(winner)) {
                    return [vec![first], line].concat();
                }
            }
        } else {
            line = looker.play_out(next, Review::QUICK, SHORT_LINE).0;
        }
        line.truncate(SHORT_LINE);
        [vec![first], line].concat()
    }
}

/// A move that stops the other side's fork, and isn't found to lose. A four would only delay it.
fn plain_block(grid: &Grid, played: Move, looker: &Looker, nodes: u64) -> Option<Hint> {
    let engine = &looker.engine;
    let other = grid.turn().other();
    let [fork] = engine.forced_sequence(grid, other)?[..] else { return None };
    let holds = |next: Grid| {
        next.winning_cells(grid.turn()).next().is_none()
            && engine.forced_sequence(&next, other).is_none()
            && looker.prove_win(&Position::Grid(next), nodes / 2).is_none()
    };
    let mut blocks = grid.free_cells().filter(|&cell| Move::Mark(cell) != played);
    let cell = blocks.find(|&cell| grid.play(cell).is_ok_and(holds))?;
    Some(Hint { played: Move::Mark(cell), reason: Reason::StopsFork(fork) })
}

/// The idea of the win that starts on this cell. If it starts with lone threats, the first that follows.
fn idea_of_win(mut grid: Grid, mut cell: Cell, looker: &Looker) -> Option<Idea> {
    for _ in 0..SHORT_LINE {
        if let Some(idea) = Idea::of_win(&grid, grid.turn(), cell, &looker.engine) {
            return Some(idea);
        }
        let next = grid.play(cell).ok()?;
        let (reply, _) = looker.play_out(Position::Grid(next), IDEA_NODES, 1);
        grid = next.play(reply.first()?.cell()?).ok()?;
        cell = looker.prove_win(&Position::Grid(grid), IDEA_NODES)?.best?.cell()?;
    }
    None
}

/// The forced moves with which `side` would win, if it were to move.
fn threat_of(grid: &Grid, side: Side, engine: &Engine) -> Vec<Cell> {
    match grid.winning_cells(side).next() {
        Some(cell) => vec![cell],
        None => engine.forced_sequence(grid, side).unwrap_or_default(),
    }
}
