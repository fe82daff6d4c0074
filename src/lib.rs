//! Sticks and tic-tac-toe for two, with a computer that is provably right.
//!
//! Other programs may use [`rules`] and [`engine`]. The rest is the game itself, which `docs/code.md` maps.

pub mod engine;
pub mod rules;

mod app;
mod certificate;
mod chance;
mod cli;
mod coach;
mod csv;
mod jobs;
mod learn;
mod notation;
mod notices;
mod pupils;
mod sound;
mod store;
mod strategy;
mod table;
mod text;
mod ui;

/// The way in for this package's own programs and tests. It changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::{Launch, PAGES};
    pub use crate::certificate::{Proven, verify};
    pub use crate::cli::run_console;
    pub use crate::coach::{Goal, Hint, Mistake, Note, Puzzle, Reason, Review, Ruling, Slip};
    pub use crate::engine::estimate::train;
    pub use crate::rules::game::{Ending, Game};
    pub use crate::text::Language;
    pub use crate::ui::{Clock, Window, run_window};
}
