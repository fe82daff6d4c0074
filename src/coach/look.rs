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

    /// The look at a position that is won for the player to move, if this many nodes prove it.
    pub fn prove_win(&self, position: &Position, nodes: u64) -> Option<Look> {
        let Position::Grid(grid) = position else { return None };
        if grid.outcome().is_some() {
            return None;
        }
        let win =
            self.engine.forced_win(grid, grid.turn(), nodes, &self.budget(2 * nodes)).ok()??;
        match win.start {
            Some(cell) => {
                Some(Look { value: Value::Win { plies: win.plies }, best: Some(Move::Mark(cell)) })
            }
            // The proof is in memory now, so this finds its first move at once.
            None => Some(self.look(position, nodes)).filter(|look| look.value.is_proven()),
        }
    }

    /// The plies of a position that is lost for the player to move, if this many nodes prove it.
    pub fn prove_loss(&self, position: &Position, nodes: u64) -> Option<u8> {
        let Position::Grid(grid) = position else { return None };
        Some(
            self.engine
                .forced_win(grid, grid.turn().other(), nodes, &self.budget(2 * nodes))
                .ok()??
                .plies,
        )
    }

    /// The best of the moves that are not among `losing`, nor quickly proven to lose.
    pub fn look_beyond(&self, position: &Position, losing: &[Move], nodes: u64) -> Look {
        let hopeless = Look { value: Value::Unknown { estimate: -0.99 }, best: None };
        let Some(analysis) = self.engine.analyse(position, &self.budget(nodes)) else {
            return hopeless;
        };
        if analysis.value.is_proven() {
            return Look { value: analysis.value, best: Some(analysis.best) };
        }
        let open = analysis
            .moves
            .iter()
            .filter(|entry| !losing.contains(&entry.played) && entry.value.plies().is_none());
        match open.max_by(|one, other| one.value.compare(other.value)) {
            Some(entry) => Look {
                value: Value::Unknown { estimate: entry.value.score() },
                best: Some(entry.played),
            },
            None => hopeless,
        }
    }

    /// Both sides' best moves from here to the end. It stops after `most` moves.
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
        (line, position.outcome())
    }

    /// The win at once, else the block: when all loses, a search has no reason to prefer it.
    fn forced(&self, position: &Position) -> Option<Move> {
        let Position::Grid(grid) = position else { return None };
        let sides =
            [grid.turn(), grid.turn().other()].into_iter().filter(|_| grid.outcome().is_none());
        sides.flat_map(|side| grid.winning_cells(side)).next().map(Move::Mark)
    }
}
