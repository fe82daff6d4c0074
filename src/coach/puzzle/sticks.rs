//! Puzzles of sticks. Each stage is one step further from the end, and the last ones change the rules.

use super::{Goal, Puzzle, Ruling};
use crate::chance;
use crate::engine::sticks::analyse;
use crate::rules::{LastStick, Move, Sticks, SticksRules};
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::ops::RangeInclusive;

/// The sticks, the choices of the most per turn, and those of what the last stick does.
type Stage = (RangeInclusive<u8>, &'static [u8], &'static [LastStick]);

const STAGES: [Stage; Puzzle::STAGES as usize] = [
    (2..=4, &[3], &[LastStick::Loses]),
    (6..=8, &[3], &[LastStick::Loses]),
    (10..=12, &[3], &[LastStick::Loses]),
    (14..=24, &[3], &[LastStick::Loses]),
    (5..=19, &[3], &[LastStick::Wins]),
    (7..=22, &[2, 4, 5], &[LastStick::Loses]),
    (12..=36, &[2, 4, 5, 6], &[LastStick::Loses, LastStick::Wins]),
];

impl Puzzle {
    /// The puzzle of sticks of this seed, at a stage from 1.
    pub fn of_sticks(stage: u8, seed: u64) -> Self {
        let (counts, takes, lasts) = &STAGES[usize::from(stage.clamp(1, Self::STAGES) - 1)];
        let mut chance = chance::seeded(seed);
        loop {
            let count = chance.random_range(counts.clone());
            let most = *takes.choose(&mut chance).expect("each stage has takes");
            let last = *lasts.choose(&mut chance).expect("each stage has a rule");
            let rules = SticksRules::new(count, most, last).expect("legal rules");
            if let Some(puzzle) = Self::restore(rules.into(), Goal::WinSticks) {
                return puzzle;
            }
        }
    }
}

/// The ruling on a take that has left this pile.
pub fn ruling(left: &Sticks, is_right: bool) -> Option<Ruling> {
    let is_decided = left.left() == 0 || (left.left() == 1 && is_right);
    if is_decided {
        return Some(if is_right { Ruling::Solved } else { Ruling::Refuted(Vec::new()) });
    }
    if !is_right {
        return Some(Ruling::Refuted(vec![analyse(left)?.best]));
    }
    // Every reply loses. They vary, so that repeating one take doesn't win.
    let mut chance = chance::seeded(u64::from(left.left()) * 61 + u64::from(left.rules().count()));
    Some(Ruling::GoOn(Move::Take(chance.random_range(1..=left.reach())), Goal::WinSticks))
}
