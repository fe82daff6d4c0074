//! What the engine says about a position.

use crate::rules::Move;
use std::cmp::Ordering;

/// What a move or a position is worth to the player to move. Only `Unknown` is not proven.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// The player wins, whatever the other does.
    Win {
        /// The winner needs at most this many moves by both sides, the first one included.
        plies: u8,
    },
    /// Best play on both sides is a draw.
    Draw,
    /// The other player wins, whatever this one does.
    Loss {
        /// The winner needs at most this many moves by both sides, the first one included.
        plies: u8,
    },
    /// The budget ran out before a proof.
    Unknown {
        /// A guess, from -1 (lost) to 1 (won).
        estimate: f32,
    },
}

impl Value {
    /// Whether this is a proof and not a guess.
    pub fn is_proven(self) -> bool {
        !matches!(self, Self::Unknown { .. })
    }

    /// The moves by both sides that a proven win or loss takes at most. `None` for a draw or a guess.
    pub fn plies(self) -> Option<u8> {
        match self {
            Self::Win { plies } | Self::Loss { plies } => Some(plies),
            Self::Draw | Self::Unknown { .. } => None,
        }
    }

    /// 1 for a win, 0 for a draw, -1 for a loss, or the estimate.
    pub(crate) fn score(self) -> f32 {
        match self {
            Self::Win { .. } => 1.0,
            Self::Draw => 0.0,
            Self::Loss { .. } => -1.0,
            Self::Unknown { estimate } => estimate,
        }
    }

    /// Orders values from the worst: quick losses, slow losses, guesses and draws, slow wins, quick wins.
    pub(crate) fn compare(self, other: Self) -> Ordering {
        let rank = |value| match value {
            Self::Win { plies } => 200.0 - f32::from(plies),
            Self::Loss { plies } => f32::from(plies) - 200.0,
            Self::Draw => 0.0,
            // A guess has to be clearly good to come before a proven draw.
            Self::Unknown { estimate } => estimate - 0.1,
        };
        rank(self).total_cmp(&rank(other))
    }
}

/// A legal move and its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub played: Move,
    /// What it is worth to the player who makes it.
    pub value: Value,
    /// Whether it is proven that the move doesn't force a win. That can hold for `Unknown` too.
    pub cannot_win: bool,
    /// Whether it is proven that the move doesn't lose. That can hold for `Unknown` too.
    pub cannot_lose: bool,
}

impl MoveValue {
    /// A move of which nothing more is known than its value says.
    pub(crate) fn new(played: Move, value: Value) -> Self {
        let cannot_win = matches!(value, Value::Draw | Value::Loss { .. });
        Self {
            played,
            value,
            cannot_win,
            cannot_lose: matches!(value, Value::Draw | Value::Win { .. }),
        }
    }
}

/// The value of a position that is still in play, and of each of its moves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position's value for the player to move.
    pub value: Value,
    /// A move of the best value known: the quickest win, or when lost, the longest defence.
    pub best: Move,
    /// Every legal move, in the order of [`Position::moves`](crate::rules::Position::moves).
    pub moves: Vec<MoveValue>,
}

impl Analysis {
    /// Draws the conclusions from the moves. Of equal moves, the one with most `appeal` is best.
    pub(crate) fn of(moves: Vec<MoveValue>, appeal: impl Fn(Move) -> u32) -> Option<Self> {
        let no_win = moves.iter().all(|entry| entry.cannot_win);
        let drawn = no_win && moves.iter().any(|entry| entry.cannot_lose);
        let best = moves.iter().filter(|entry| !drawn || entry.cannot_lose);
        let best = *best.max_by(|a, b| {
            a.value.compare(b.value).then(appeal(a.played).cmp(&appeal(b.played)))
        })?;
        let value = match best.value {
            Value::Draw if !drawn => Value::Unknown { estimate: 0.0 },
            value => value,
        };
        Some(Self { value, best: best.played, moves })
    }

    /// The value of a move. `None` if it is illegal.
    pub fn value_of(&self, played: Move) -> Option<Value> {
        self.moves.iter().find(|entry| entry.played == played).map(|entry| entry.value)
    }

    /// Whether every move's value is proven.
    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(|entry| entry.value.is_proven())
    }
}
