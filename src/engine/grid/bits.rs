//! Sets as bits.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A set of cells. Cell `row * size + column` is that bit.
pub type Cells = u128;

/// The set of one cell.
pub fn bit(cell: usize) -> Cells {
    1 << cell
}

/// The set of the lowest cell.
pub fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// Whether there are two cells or more: clearing the lowest bit leaves one.
pub fn several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// The cells of a set, from the lowest.
pub fn each(cells: Cells) -> impl Iterator<Item = usize> {
    // Half by half, because 128-bit arithmetic is twice the work.
    let mut word = cells as u64;
    let mut rest = (cells >> 64) as u64;
    let mut base = 0;
    std::iter::from_fn(move || {
        if word == 0 {
            word = rest;
            rest = 0;
            base = 64;
            if word == 0 {
                return None;
            }
        }
        let cell = base + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(cell)
    })
}

/// A set of lines, by their place in the shape. 9×9 with three in a row has the most, 224.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lines([u64; 4]);

impl Lines {
    pub fn insert(&mut self, line: usize) {
        self.0[line / 64] |= 1 << (line % 64);
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The set as two numbers, to hash.
    pub fn halves(self) -> [u128; 2] {
        [0, 2].map(|at| u128::from(self.0[at]) | u128::from(self.0[at + 1]) << 64)
    }

    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

macro_rules! wordwise {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Lines {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
wordwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Lines {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// A score for each cell, by which to try moves.
#[derive(Clone)]
pub struct Ranking(pub [u32; 81]);

impl Ranking {
    pub const EMPTY: Self = Self([0; 81]);

    /// Adds to the score of these cells.
    pub fn add(&mut self, cells: Cells, score: u32) {
        for cell in each(cells) {
            self.0[cell] += score;
        }
    }

    /// The cell with the highest score. Most nodes stop after a move or two, so nothing is sorted.
    pub fn best(&self, among: Cells) -> Option<usize> {
        each(among)
            .map(|cell| self.0[cell] << 7 | cell as u32)
            .max()
            .map(|best| best as usize % 128)
    }
}
