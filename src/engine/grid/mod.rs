//! The grid as the searches see it: sets of cells and of lines, one bit each.

mod bits;
mod board;
mod shape;

pub use bits::{Cells, Lines, Ranking, bit, each, first, several};
pub use board::Board;
pub use shape::Shape;
