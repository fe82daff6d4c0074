//! Expert from each empty grid, against itself and against Hard.

use super::name;
use crate::chance;
use crate::cli::arguments::Limits;
use crate::cli::matches::Match;
use crate::cli::{Failure, say};
use crate::rules::{Side, Variant};
use crate::text::Text;

/// Prints each result. Fails if a player gives no legal move.
pub fn run(text: &Text) -> Result<(), Failure> {
    let mut chance = chance::seeded(1);
    for variant in Variant::all() {
        let mut row = name(variant);
        for (opponent, side) in
            [("expert", Side::First), ("hard", Side::First), ("hard", Side::Second)]
        {
            let limits = Limits { threads: Some(1), memory_mib: Some(64), ..Limits::default() };
            let outcome = Match {
                players: ["expert", opponent],
                limits,
                conventions: Default::default(),
                confinement: Default::default(),
                text,
            }
            .play(variant.into(), side, &mut chance)?;
            row += &format!(" | as {} against {opponent}: {outcome:?}", side.letter());
        }
        say(&row);
    }
    Ok(())
}
