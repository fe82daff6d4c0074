//! Says why: hints, the review of a game, puzzles, and the course. All speak of a move through
//! its [`Reading`], and of a shape through its [`Idea`].

mod hint;
mod idea;
mod look;
mod mistake;
mod oversight;
mod puzzle;
mod reading;
mod review;
mod threat;
mod track;

pub use hint::{Hint, Worth};
pub use idea::Idea;
pub use look::{Look, Looker};
pub use mistake::{Mending, Mistake, Slip};
pub use oversight::Cause;
pub use puzzle::course::example;
pub use puzzle::{Goal, Puzzle, Ruling};
pub use reading::{Attack, Defence, Groups, Lapse, Reading};
pub use review::{HOPELESS, Note, Review};
pub use threat::{Threat, ThreatLine};
pub use track::{Drill, Role, Track};

#[cfg(feature = "window")]
pub use {hint::HintStep, oversight::weakness};
