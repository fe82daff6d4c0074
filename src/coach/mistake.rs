//! One mistake: how bad it is, why, what to play instead, and whether another move mends it.

use super::look::{Look, Looker};
use super::oversight::{Oversight, is_safe};
use super::{Cause, Hint, Lapse, Reading, Review, Threat, Worth};
use crate::engine::{Cancel, Threats, Value};
use crate::rules::{Grid, Move, Outcome, Position};

/// A longer line would teach nothing.
const LONGEST_LINE: usize = 40;
/// The moves that are shown where no win is found.
const SHORT_LINE: usize = 6;

/// What a move did to the result. All is proven but what is called unknown or estimated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It left a win, for a loss.
    WinToLoss,
    /// It left a win, for a draw.
    WinToDraw,
    /// It left a win, for a position in which none is found.
    WinToUnknown,
    /// It left a draw, for a loss.
    DrawToLoss,
    /// It loses, and the position before it isn't proven.
    UnknownToLoss,
    /// Nothing is proven, and the estimate fell.
    Estimated,
    /// It still wins.
    StillWon,
    /// Every move lost.
    AlreadyLost,
}

impl Slip {
    /// That of a move between these values, of which the second is the other player's.
    pub(super) fn between(before: Value, after: Value) -> Self {
        match (before, after) {
            (Value::Loss { .. }, _) => Self::AlreadyLost,
            (_, Value::Loss { .. }) => Self::StillWon,
            (Value::Win { .. }, Value::Win { .. }) => Self::WinToLoss,
            (Value::Win { .. }, Value::Draw) => Self::WinToDraw,
            (Value::Win { .. }, _) => Self::WinToUnknown,
            (Value::Draw, Value::Win { .. }) => Self::DrawToLoss,
            (_, Value::Win { .. }) => Self::UnknownToLoss,
            _ => Self::Estimated,
        }
    }

    /// Whether the move left a proven win.
    pub fn left_a_win(self) -> bool {
        matches!(self, Self::WinToLoss | Self::WinToDraw | Self::WinToUnknown)
    }

    /// Whether the move is proven to lose, in a position that isn't.
    pub fn loses(self) -> bool {
        matches!(self, Self::WinToLoss | Self::DrawToLoss | Self::UnknownToLoss)
    }
}

/// A move that the review lists, and what to play instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What it did to the result.
    pub slip: Slip,
    /// What it allowed or missed, if we can tell.
    pub cause: Option<Cause>,
    /// The better move.
    pub better: Hint,
}

/// What another move does about a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mending {
    /// It mends it, and does this.
    Mended(Reading),
    /// It has this fault.
    Faulty(Cause),
    /// It is proven to lose too, in no way that we can name.
    StillLoses,
    /// It is proven to draw, where there was a win.
    LeavesWin,
    /// We can't tell.
    Unsure,
}

impl Mistake {
    /// `before` and `after` are the looks on each side of the move.
    pub(super) fn new(
        position: &Position,
        played: Move,
        [before, after]: [Look; 2],
        oversight: Option<Oversight>,
        looker: &Looker,
        nodes: u64,
    ) -> Option<Self> {
        let slip = Slip::between(before.value, after.value);
        let best = before.best.filter(|&best| best != played);
        let (cause, better) = match (oversight, position) {
            (Some(Oversight { cause: cause @ Cause::Allows(_), answer }), Position::Grid(grid)) => {
                (Some(cause), better_defence(grid, answer, best, before.value, looker, nodes))
            }
            (Some(Oversight { cause, answer }), _) => (Some(cause), answer),
            (None, Position::Grid(grid)) => {
                (far_cause(grid, played, slip, [before, after], looker), best?)
            }
            (None, Position::Sticks(_)) => return None,
        };
        Some(Self { slip, cause, better: Hint::of(position, better, Worth::Answer)? })
    }

    /// One way on from before the mistake: the win that was missed, or else the mistake and its
    /// punishment. Where no way to the end is found, it is the first few moves.
    pub fn line(&self, position: &Position, played: Move, cancel: &Cancel) -> Vec<Move> {
        let mover = position.turn();
        let (mut start, winner) = match self.cause {
            Some(Cause::Misses(_)) => (Vec::new(), mover),
            None if !self.slip.loses() && self.slip.left_a_win() => {
                (vec![self.better.played], mover)
            }
            _ => (vec![played], mover.other()),
        };
        let drawn = self.cause.iter().filter_map(Cause::threat).flat_map(|threat| &threat.moves);
        start.extend(drawn.copied().map(Move::Mark));
        let Ok(next) = start.iter().try_fold(*position, |at, &played| at.play(played)) else {
            return Vec::new();
        };
        let looker = Looker::new(cancel);
        if self.slip != Slip::Estimated {
            for nodes in [Review::QUICK, Review::THOROUGH, 4 * Review::THOROUGH] {
                let (line, end) = looker.play_out(next, Some(winner), nodes, LONGEST_LINE);
                if end == Some(Outcome::Won(winner)) {
                    return [start, line].concat();
                }
            }
        }
        [start, looker.play_out(next, None, Review::QUICK, SHORT_LINE).0].concat()
    }

    /// What `tried` does, in place of the move that was played. `None` if it is illegal.
    pub fn mending(
        &self,
        position: &Position,
        played: Move,
        tried: Move,
        cancel: &Cancel,
    ) -> Option<Mending> {
        let reading = Reading::of(position, tried)?;
        let looker = Looker::new(cancel);
        if tried == self.better.played {
            return Some(Mending::Mended(reading));
        }
        if let Some(oversight) = Oversight::of(position, tried, &looker.engine) {
            return Some(Mending::Faulty(oversight.cause));
        }
        // In a lost game, it is enough to do as well as the advised move.
        let was_lost = self.slip == Slip::AlreadyLost;
        let is_urgent = self.cause.as_ref().and_then(Cause::threat).is_some_and(Threat::is_urgent);
        let answers_it = match (position, tried.cell()) {
            (Position::Grid(grid), Some(cell)) if !is_urgent => is_safe(grid, cell, &looker.engine),
            _ => reading.stops(),
        };
        let had_a_win = self.slip.left_a_win() || self.slip == Slip::StillWon;
        let is_a_defence = matches!(self.cause, Some(Cause::Allows(_)));
        let next = position.play(tried).ok()?;
        let after = looker.look_hard(&next, Review::THOROUGH);
        let allowed = || {
            let (Position::Grid(grid), Position::Grid(next)) = (position, next) else {
                return None;
            };
            let threat = looker.way_to_win(next, after.best?.cell()?)?;
            Some(Mending::Faulty(Cause::Allows(Lapse::new(grid, tried.cell()?, threat))))
        };
        Some(match after.value {
            _ if let Some(cause) = self.cause.clone().filter(|_| tried == played) => {
                Mending::Faulty(cause)
            }
            Value::Loss { .. } => Mending::Mended(reading),
            _ if was_lost && answers_it => Mending::Mended(reading),
            Value::Draw if !had_a_win => Mending::Mended(reading),
            Value::Draw => Mending::LeavesWin,
            Value::Win { .. } => allowed().unwrap_or(Mending::StillLoses),
            _ if is_a_defence && answers_it && !had_a_win => Mending::Mended(reading),
            _ => Mending::Unsure,
        })
    }
}

/// The plain answer to a threat, unless it gives up something that the search's move keeps.
fn better_defence(
    grid: &Grid,
    answer: Move,
    best: Option<Move>,
    value: Value,
    looker: &Looker,
    nodes: u64,
) -> Move {
    let position = Position::Grid(*grid);
    let Some(best) = best else { return answer };
    let stops = Reading::of(&position, best).is_some_and(|reading| reading.stops());
    let holds = |&block: &Move| {
        position.play(block).is_ok_and(|next| looker.prove_win(&next, nodes / 2).is_none())
    };
    match value {
        Value::Loss { .. } => answer,
        Value::Unknown { .. } if !stops => {
            let is_urgent = Threat::of(grid, grid.turn().other()).is_some_and(|at| at.is_urgent());
            let blocks = if is_urgent {
                Threats::answers(grid, grid.turn().other()).into_iter().map(Move::Mark).collect()
            } else {
                vec![answer]
            };
            blocks.into_iter().find(holds).unwrap_or(best)
        }
        _ => best,
    }
}

/// The shape in the proven win that the move allowed or missed. With no proof, it is what the other
/// side is about to make, if the better move would have stopped that.
fn far_cause(
    grid: &Grid,
    played: Move,
    slip: Slip,
    [before, after]: [Look; 2],
    looker: &Looker,
) -> Option<Cause> {
    let cell = played.cell()?;
    let next = grid.play(cell).ok()?;
    let allows = |threat| Cause::Allows(Lapse::new(grid, cell, threat));
    if slip.loses() {
        looker.way_to_win(next, after.best?.cell()?).map(allows)
    } else if slip.left_a_win() {
        looker.way_to_win(*grid, before.best?.cell()?).map(Cause::Misses)
    } else {
        let is_avoidable = Reading::of(&Position::Grid(*grid), before.best?)?.stops();
        Threat::of(&next, next.turn()).filter(|_| is_avoidable).map(allows)
    }
}
