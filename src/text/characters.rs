//! The twelve steps as characters.

use super::{Text, t};
use crate::engine::Step;
use crate::rules::Position;

impl Text {
    /// The animal that this step is.
    pub fn character(&self, step: Step) -> String {
        t!(self, "character", step = step.number())
    }

    /// One true sentence on how it plays under these rules.
    pub fn how_it_plays(&self, step: Step, rules: &Position) -> String {
        let Position::Sticks(pile) = rules else {
            return t!(self, "character-grid", step = step.number());
        };
        match step.sure_count(pile) {
            count if count >= pile.rules().count() => t!(self, "character-sticks-all"),
            0 | 1 => t!(self, "character-sticks-none"),
            count => t!(self, "character-sticks", count = count),
        }
    }
}
