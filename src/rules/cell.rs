//! The name of a place on the grid.

use std::fmt;

/// A place on the grid. Rows are lettered from A and columns numbered from 0: `A0` is top left.
///
/// A cell comes from [`Variant::cell`](super::Variant::cell) or
/// [`Variant::parse_cell`](super::Variant::parse_cell).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub(super) row: u8,
    pub(super) column: u8,
}

impl Cell {
    /// The row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0 at the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// The letter of the cell's row.
    pub(crate) fn row_letter(self) -> char {
        char::from(b'A' + self.row)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.row_letter(), self.column)
    }
}
