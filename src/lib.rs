//! Sticks and tic-tac-toe for two, with a computer that is provably right.
//!
//! Other programs may use [`rules`]. The rest is the game itself, in layers that import one way:
//!
//! `ui` → `app` → `text` → `store` → `table` → `engine` → `rules`

pub mod rules;

mod app;
mod chance;
mod engine;
mod store;
mod table;
mod text;
mod ui;

/// The way in for this package's own programs and tests. It changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::Launch;
    pub use crate::store::Language;
    pub use crate::ui::{Clock, Window, run_window};
}
