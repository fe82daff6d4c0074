//! Sticks, solved backwards from the empty pile.

use super::{Analysis, MoveValue, Value};
use crate::chance::Chance;
use crate::rules::{LastStick, Move, Sticks, SticksRules};
use rand::seq::IteratorRandom;

/// The value of each number of sticks from 0, for the player who faces it.
pub fn values(rules: SticksRules) -> Vec<Value> {
    let mut values = vec![match rules.last() {
        LastStick::Loses => Value::Win { plies: 0 },
        LastStick::Wins => Value::Loss { plies: 0 },
    }];
    for _ in 0..rules.count() {
        let reachable = values.iter().rev().take(rules.max_take().into());
        let best = reachable.map(|&left| leaving(left)).max_by(|a, b| a.compare(*b));
        values.extend(best);
    }
    values
}

/// The value of a move that leaves the other player with this value.
fn leaving(value: Value) -> Value {
    match value {
        Value::Win { plies } => Value::Loss { plies: plies + 1 },
        Value::Loss { plies } => Value::Win { plies: plies + 1 },
        other => other,
    }
}

/// The exact value of every take.
pub fn analyse(sticks: &Sticks) -> Option<Analysis> {
    let values = values(sticks.rules());
    let value =
        |take| MoveValue::new(Move::Take(take), leaving(values[usize::from(sticks.left() - take)]));
    Analysis::of((1..=sticks.reach()).map(value).collect(), |played| {
        u32::from(played == Move::Take(1))
    })
}

/// One of the best takes.
pub fn best_take(pile: &Sticks, chance: &mut Chance) -> Option<Move> {
    // Every losing take that isn't the last stick leaves one right reply, so the longest are equal.
    let analysis = analyse(pile)?;
    let best = analysis.moves.iter().filter(|entry| entry.value == analysis.value);
    best.map(|entry| entry.played).choose(chance)
}
