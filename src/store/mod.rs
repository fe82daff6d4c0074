//! What outlives the window: settings, games in progress, the library, and games as files or codes.
//!
//! `docs/formats.md` describes every format.

pub mod code;
mod disk;
pub mod file;
mod folder;
mod format;
mod lesson;
mod library;
mod record;
mod settings;
mod sgf;
mod snapshot;

pub use disk::{Disk, Order, Report};
pub use file::{Opened, Unplayable};
pub use folder::{Folder, Trouble, data_folder};
pub use lesson::csv;
pub use library::{Identity, Library, PlayerKey, Score, Standing};
pub use record::Record;
pub use settings::{Settings, ThemeChoice};
pub use snapshot::Snapshot;

#[cfg(test)]
mod tests;
