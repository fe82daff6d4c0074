//! One position's value and best move, for a number of nodes.

use crate::engine::{Budget, Cancel, Engine, Value};
use crate::rules::{Move, Outcome, Position};

/// What a search of a position has found, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Proven, or else the estimate.
    pub value: Value,
    /// The move to play, unless the game is over.
    pub best: Option<Move>,
}

/// An engine of its own with one thread, and no clock: the same questions get the same answers.
pub struct Looker {
    pub(super) engine: Engine,
    cancel: Cancel,
}

impl Looker {
    /// A looker that remembers nothing yet. Once cancelled, its answers are worthless.
    pub fn new(cancel: &Cancel) -> Self {
        Self { engine: Engine::new().with_threads(1), cancel: cancel.clone() }
    }

    pub(super) fn budget(&self, nodes: u64) -> Budget {
        Budget::unlimited().nodes(nodes).cancelled_by(&self.cancel)
    }

    /// Looks for a proof with half of the nodes, and failing that, for the best guess.
    pub fn look(&self, position: &Position, nodes: u64) -> Look {
        let Some(analysis) = self.engine.solve(position, &self.budget(nodes / 2)) else {
            let value = match position.outcome() {
                Some(Outcome::Draw) => Value::Draw,
                Some(Outcome::Won(winner)) if winner != position.turn() => Value::Loss { plies: 0 },
                _ => Value::Win { plies: 0 },
            };
            return Look { value, best: None };
        };
        let guess = match position {
            Position::Grid(grid) if !analysis.value.is_proven() => {
                self.engine.favourite(grid, &self.budget(nodes / 2))
            }
            _ => None,
        };
        match guess {
            Some((cell, estimate)) => {
                Look { value: Value::Unknown { estimate }, best: Some(Move::Mark(cell)) }
            }
            None => Look { value: analysis.value, best: Some(analysis.best) },
        }
    }

    /// Both sides' best moves from here to the end. It is empty if that takes over `most` moves.
    pub fn play_out(
        &self,
        mut position: Position,
        nodes: u64,
        most: usize,
    ) -> (Vec<Move>, Option<Outcome>) {
        let mut line = Vec::new();
        while line.len() < most
            && let Some(played) =
                self.forced(&position).or_else(|| self.look(&position, nodes).best)
            && let Ok(next) = position.play(played)
        {
            line.push(played);
            position = next;
        }
        (position.outcome().map_or(Vec::new(), |_| line), position.outcome())
    }

    /// The win at once, else the block: when all loses, a search has no reason to prefer it.
    fn forced(&self, position: &Position) -> Option<Move> {
        let Position::Grid(grid) = position else { return None };
        let sides =
            [grid.turn(), grid.turn().other()].into_iter().filter(|_| grid.outcome().is_none());
        sides.flat_map(|side| grid.winning_cells(side)).next().map(Move::Mark)
    }
}
