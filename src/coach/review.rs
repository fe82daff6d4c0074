//! What one move of a game did to its result.

use super::Hint;
use crate::engine::{Budget, Engine, Value};
use crate::rules::{Move, Position};

/// A guess below this is too near a loss to call its move better than one.
const HOPELESS: f32 = -0.6;

/// What a move threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A proven win, for a move that is proven not to win.
    Win,
    /// A proven draw at least, for a proven loss.
    Draw,
    /// An unproven position, for a proven loss.
    Chances,
}

/// A move that made its player's result worse, and what to play instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What it threw away.
    pub slip: Slip,
    /// The better move, and its reason.
    pub better: Hint,
}

/// The review of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// The position's value before the move, for the player who made it.
    pub before: Value,
    /// What was wrong with it, if anything.
    pub mistake: Option<Mistake>,
}

impl Note {
    /// Judges a legal move.
    pub fn new(
        position: &Position,
        played: Move,
        engine: &Engine,
        budget: &Budget,
    ) -> Option<Self> {
        let analysis = engine.analyse(position, budget)?;
        let chosen = analysis.moves.iter().find(|entry| entry.played == played)?;
        let loses = matches!(chosen.value, Value::Loss { .. });
        let safe = analysis.moves.iter().any(|entry| entry.cannot_lose);
        let slip = match analysis.value {
            Value::Win { .. } if chosen.cannot_win => Some(Slip::Win),
            _ if loses && safe => Some(Slip::Draw),
            Value::Unknown { estimate } if loses && estimate > HOPELESS => Some(Slip::Chances),
            _ => None,
        };
        let mistake =
            slip.map(|slip| Mistake { slip, better: Hint::new(position, &analysis, engine) });
        Some(Self { before: analysis.value, mistake })
    }
}
