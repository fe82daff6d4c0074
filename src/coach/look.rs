//! One position's value and best move, for a number of nodes.

use super::{Threat, hint};
use crate::engine::{Budget, Cancel, Engine, Value};
use crate::rules::{Cell, Grid, Move, Outcome, Position, Side};

/// From this estimate up, a win is worth a second search.
pub(super) const PROMISING: f32 = 0.5;
/// The nodes for each move of a win whose proof is in memory.
const RECALL_NODES: u64 = 6_000;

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

    /// A look that also tries hard to prove a win that it only guesses.
    pub fn look_hard(&self, position: &Position, nodes: u64) -> Look {
        let look = self.look(position, nodes / 2);
        if !look.value.is_proven() && look.value.score() >= PROMISING {
            self.prove_win(position, nodes).unwrap_or(look)
        } else {
            look
        }
    }

    /// Both sides' moves from here to the end, or `most` of them. Against a `winner` who is known,
    /// the other side blocks plainly: a search would only put the end off with fours.
    pub fn play_out(
        &self,
        mut position: Position,
        winner: Option<Side>,
        nodes: u64,
        most: usize,
    ) -> (Vec<Move>, Option<Outcome>) {
        let mut line = Vec::new();
        while line.len() < most
            && let Some(played) = self.next_move(&position, winner, nodes)
            && let Ok(next) = position.play(played)
        {
            line.push(played);
            position = next;
        }
        (line, position.outcome())
    }

    fn next_move(&self, position: &Position, winner: Option<Side>, nodes: u64) -> Option<Move> {
        let best = || self.look(position, nodes).best;
        let Position::Grid(grid) = position else { return best() };
        if grid.outcome().is_some() {
            return None;
        }
        let sides = [grid.turn(), grid.turn().other()].into_iter();
        let forced = sides.flat_map(|side| grid.winning_cells(side)).next();
        if let Some(cell) = forced {
            return Some(Move::Mark(cell));
        }
        let best = best();
        let is_losing = winner == Some(grid.turn().other());
        let block = hint::block(grid, best.and_then(Move::cell)).filter(|_| is_losing);
        block.map(Move::Mark).or(best)
    }

    /// One way in which the proven win that starts on this cell comes to a shape that can't be
    /// blocked. `None` if its proof is no longer found.
    pub(super) fn way_to_win(&self, grid: Grid, start: Cell) -> Option<Threat> {
        let side = grid.turn();
        let mut position = Position::Grid(grid.play(start).ok()?);
        let mut moves = vec![start];
        loop {
            if let Some(threat) = Threat::along(&grid, side, &moves) {
                return Some(threat);
            }
            let reply = self.next_move(&position, Some(side), RECALL_NODES)?;
            position = position.play(reply).ok()?;
            let mut efforts = [RECALL_NODES, 10 * RECALL_NODES].into_iter();
            let played = efforts.find_map(|nodes| self.prove_win(&position, nodes))?.best?;
            position = position.play(played).ok()?;
            moves.extend([reply.cell()?, played.cell()?]);
        }
    }
}
