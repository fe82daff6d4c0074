//! Sticks and tic-tac-toe for two, with a computer that is provably right.
//!
//! Other programs may use [`rules`] and [`engine`]. The rest is the game itself, which `docs/code.md` maps.

pub mod engine;
pub mod rules;

#[cfg(feature = "window")]
mod app;
mod certificate;
mod chance;
mod cli;
mod coach;
mod collation;
mod csv;
mod draft;
mod game_file;
#[cfg(feature = "window")]
mod jobs;
#[cfg(feature = "window")]
mod learn;
mod logging;
mod notation;
mod notices;
mod pupils;
#[cfg(feature = "window")]
mod sound;
#[cfg(feature = "window")]
mod store;
mod strategy;
mod synced;
#[cfg(feature = "window")]
mod table;
mod text;
#[cfg(feature = "window")]
mod ui;
mod usage;
#[cfg(feature = "window")]
mod volume;

/// The way in for this package's own programs and tests. It changes without notice.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "window")]
    pub use crate::app::{Launch, PAGES};
    pub use crate::certificate::{Proven, verify};
    pub use crate::cli::run_console;
    pub use crate::coach::{
        Attack, Cause, Defence, Drill, Goal, Groups, Hint, Idea, Lapse, Mending, Mistake, Note,
        Puzzle, Reading, Review, Role, Ruling, Slip, Threat, Worth, example,
    };
    pub use crate::engine::estimate::train;
    pub use crate::pupils::python::set_launcher;
    pub use crate::rules::game::{Ending, Game};
    pub use crate::text::Language;
    #[cfg(feature = "window")]
    pub use crate::ui::{Clock, Window, run_window};
}
