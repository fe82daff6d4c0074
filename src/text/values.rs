//! The engine's values in words. A guess never reads like a proof.

use super::{Text, t};
use crate::engine::{Level, Value, known};
use crate::rules::Position;

/// Whether an estimate is too near 0 to favour anybody.
pub fn is_about_even(estimate: f32) -> bool {
    percent(estimate).abs() <= 5
}

/// The moves that the player to move makes before a proven end: for a loss, the other side has the last.
pub fn moves_to_the_end(value: Value) -> Option<u8> {
    value.plies().map(|plies| plies.div_ceil(2))
}

impl Text {
    /// A value of this position, or of one of its moves.
    pub fn value(&self, value: Value, position: &Position) -> String {
        let count = moves_to_the_end(value).unwrap_or(0);
        match (value, count == 1 || known::is_small(position)) {
            (Value::Win { .. }, true) => t!(self, "value-win", count = count),
            (Value::Win { .. }, false) => t!(self, "value-win-at-most", count = count),
            (Value::Loss { .. }, true) => t!(self, "value-loss", count = count),
            (Value::Loss { .. }, false) => t!(self, "value-loss-at-most", count = count),
            (Value::Draw, _) => t!(self, "value-draw"),
            (Value::Unknown { estimate }, _) if is_about_even(estimate) => t!(self, "value-even"),
            (Value::Unknown { estimate }, _) => {
                t!(self, "value-unknown", estimate = format!("{:+}", percent(estimate)))
            }
        }
    }

    /// The name of a level.
    pub fn level(&self, level: Level) -> String {
        match level {
            Level::Easy => t!(self, "level-easy"),
            Level::Medium => t!(self, "level-medium"),
            Level::Hard => t!(self, "level-hard"),
            Level::Expert => t!(self, "level-expert"),
        }
    }
}

/// An estimate from -100 to 100.
pub fn percent(estimate: f32) -> i32 {
    (estimate * 100.0).round() as i32
}
