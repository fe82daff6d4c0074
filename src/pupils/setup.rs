//! What a class is checked against.

use super::hand_ins::Script;
use super::python::{Conventions, Outline, Program, Python, Tried};
use crate::chance;
use crate::engine::Budget;
use crate::rules::Position;
use rand::RngExt;

/// Under how many hash seeds a file that makes a set is tried. One is enough for any other.
const HASH_SEEDS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game that the computers' functions play. All else keeps the assignment's own rules.
    pub start: Position,
    pub conventions: Conventions,
    pub seed: u64,
}

impl Setup {
    fn hash_seeds(&self) -> Vec<u32> {
        chance::seeded(self.seed).random_iter().take(HASH_SEEDS).collect()
    }

    pub fn hash_seeds_for(&self, outline: &Outline) -> Vec<u32> {
        let mut seeds = self.hash_seeds();
        if !outline.depends_on_hashes {
            seeds.truncate(1);
        }
        seeds
    }

    /// Fails if Python doesn't start.
    pub fn open(&self, python: &Python, script: &Script, budget: &Budget) -> Tried<Program> {
        Program::open(python, script, self.hash_seeds()[0], budget)
    }
}
