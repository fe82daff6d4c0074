//! The moves of one position, to be taken from the most appealing.

use fearless_simd::{Level, dispatch};

/// The cells, and as many more as fill whole vectors.
const PLACES: usize = 96;
const CELL_BITS: u32 = 7;

/// Most nodes stop after a move or two, so nothing is sorted.
pub struct Queue {
    /// Each cell's appeal, above its number. A cell with none isn't in the queue.
    keys: [i32; PLACES],
    level: Level,
}

impl Queue {
    pub fn new(level: Level) -> Self {
        Self { keys: [0; PLACES], level }
    }

    pub fn appeal(&self, cell: usize) -> i32 {
        self.keys[cell] >> CELL_BITS
    }

    pub fn set(&mut self, cell: usize, appeal: i32) {
        self.keys[cell] = appeal << CELL_BITS | cell as i32;
    }

    /// Adds to a cell's appeal, if it is in the queue.
    pub fn favour(&mut self, cell: usize, more: i32) {
        if self.appeal(cell) > 0 {
            self.keys[cell] += more << CELL_BITS;
        }
    }

    pub fn best(&self) -> Option<usize> {
        let key = dispatch!(self.level, _ => highest(&self.keys));
        (key >> CELL_BITS > 0).then_some(key as usize % (1 << CELL_BITS))
    }

    /// Takes out the best, with its appeal.
    pub fn pop(&mut self) -> Option<(usize, i32)> {
        let cell = self.best()?;
        Some((cell, std::mem::take(&mut self.keys[cell]) >> CELL_BITS))
    }
}

#[inline(always)]
fn highest(keys: &[i32; PLACES]) -> i32 {
    let mut highest = 0;
    for &key in keys {
        highest = highest.max(key);
    }
    highest
}
