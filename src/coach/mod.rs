//! Says why: hints, the review of a game, and puzzles.

mod hint;
mod puzzle;
mod review;

pub use hint::{Hint, Reason};
pub use puzzle::{Goal, Puzzle, Ruling};
pub use review::{Mistake, Note, Slip};
