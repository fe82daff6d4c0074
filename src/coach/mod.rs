//! Says why: hints, the review of a game, puzzles, and the course.

mod hint;
mod idea;
mod look;
mod mistake;
mod puzzle;
mod review;
mod threat_lines;

pub use hint::{Hint, Reason};
pub use idea::Idea;
pub use look::{Look, Looker};
pub use mistake::{Mistake, Slip};
pub use puzzle::course::example;
pub use puzzle::{Goal, Puzzle, Ruling};
pub use review::{HOPELESS, Note, Review};
pub use threat_lines::ThreatLine;
