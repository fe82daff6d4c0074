//! Proofs: can this side force a line?
//!
//! A position's value is that question asked of both sides.

pub mod blocking;
mod forcing;
mod goals;
mod guided;
mod pairing;
mod prover;
mod question;
mod zone;

pub use forcing::{forcing_threats, forcing_win};
pub use goals::Goals;
pub use guided::{Guided, Parry, guided_win};
pub use prover::{Prover, Reach};
pub use question::{Line, TRACTABLE, forces_line, is_open};

use super::budget::Pacer;
use super::grid::{Cells, Ranking, bit};
use super::memory::{Key, Memory, Reservation};

/// What one thread needs to search.
pub struct SearchContext<'a> {
    pub memory: &'a Memory,
    pub pacer: Pacer<'a>,
    /// Whether other threads may be working on the same proof.
    pub shared: bool,
}

/// The moves of a node that must all be answered, best first. Those that another thread is on are
/// put off until last, when its answer is likely to be in memory.
struct Agenda {
    left: Cells,
    put_off: Cells,
}

impl Agenda {
    fn new(moves: Cells) -> Self {
        Self { left: moves, put_off: 0 }
    }

    /// The next move, with a claim to hold while working on it.
    fn next<'a>(
        &mut self,
        ranking: &Ranking,
        node: Option<(&'a Memory, Key)>,
    ) -> Option<(usize, Option<Reservation<'a>>)> {
        while let Some((memory, key)) = node
            && let Some(cell) = ranking.best(self.left & !self.put_off)
        {
            match memory.claim(super::memory::scramble(key, cell as u64)) {
                Some(claim) => {
                    self.left &= !bit(cell);
                    return Some((cell, Some(claim)));
                }
                None => self.put_off |= bit(cell),
            }
        }
        let cell = ranking.best(self.left)?;
        self.left &= !bit(cell);
        Some((cell, None))
    }
}
