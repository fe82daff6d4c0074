//! Says why: hints, the review of a game, and puzzles.

mod hint;
mod look;
mod puzzle;
mod review;

pub use hint::{Hint, Reason};
pub use look::Looker;
pub use puzzle::{Goal, Idea, Puzzle, Ruling};
pub use review::{HOPELESS, Mistake, Note, Review, Slip};
