//! What the engine is known to prove, for those who must know it without a search.

use super::{Value, sticks};
use crate::rules::{Outcome, Position, Side, Variant};

/// The result of best play from the empty grid. `None` for the one that is still open.
pub fn outcome(variant: Variant) -> Option<Outcome> {
    match (variant.size(), variant.align()) {
        (9, 5) => None,
        (4.., 3) | (6.., 4) => Some(Outcome::Won(Side::First)),
        _ => Some(Outcome::Draw),
    }
}

/// The side that wins a game under these rules by best play, if one is known to.
pub fn winner(rules: &Position) -> Option<Side> {
    match rules.fresh() {
        Position::Grid(grid) => match outcome(grid.variant())? {
            Outcome::Won(side) => Some(side),
            Outcome::Draw => None,
        },
        Position::Sticks(pile) => {
            let is_won = matches!(sticks::analyse(&pile)?.value, Value::Win { .. });
            Some(if is_won { Side::First } else { Side::Second })
        }
    }
}

/// The empty grids that are proven in under a second: all but 8×8 and 9×9 with five in a row.
pub fn quick_grids() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|variant| variant.align() != 5 || variant.size() < 8)
}

/// Whether this game is small enough to be gone through whole. Counts of moves are then exact, and
/// not just upper bounds.
pub fn is_small(position: &Position) -> bool {
    !matches!(position, Position::Grid(grid) if grid.variant().size() > 3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Budget, Engine};

    #[test]
    fn the_quick_grids_are_proven_to_end_as_listed() {
        for variant in quick_grids() {
            let proven = Engine::new().solve(&variant.into(), &Budget::unlimited()).unwrap().value;
            let listed = match outcome(variant) {
                Some(Outcome::Draw) => proven == Value::Draw,
                Some(Outcome::Won(Side::First)) => matches!(proven, Value::Win { .. }),
                _ => false,
            };
            assert!(listed, "{variant:?} is {proven:?}");
        }
    }
}
