//! Games as text: codes, SGF and `.sticks`. `docs/formats.md` describes each.

pub mod code;
pub mod encoding;
pub mod file;
pub mod format;
mod sgf;

pub use file::{Omission, Opened, Unplayable};
