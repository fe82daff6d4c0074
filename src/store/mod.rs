//! What outlives the window: settings, games in progress, the library, and games as files or codes.
//!
//! `docs/formats.md` describes every format.

pub mod code;
pub mod csv;
mod disk;
mod encoding;
pub mod file;
mod folder;
mod format;
mod games_file;
mod keeper;
mod lesson;
mod library;
mod messages;
mod record;
mod settings;
mod sgf;
mod snapshot;
mod volume;

pub use disk::{Disk, Order};
pub use file::{Omission, Opened, Unplayable};
pub use folder::data_folder;
pub use lesson::curve_csv;
pub use library::{Identity, Library, Pair, PlayerKey, Score, keys, unordered};
pub use messages::{Change, Report, Request, Trouble};
pub use record::Record;
pub use settings::{ScoreRestart, Settings, ThemeChoice};
pub use snapshot::Snapshot;
pub use volume::temporary_name;

/// The settings in this data folder, for what has to be known before the window opens.
pub fn peek_settings(folder: std::path::PathBuf) -> Settings {
    keeper::Keeper::open(&volume::OnDisk(folder)).1.settings
}

#[cfg(test)]
mod tests;
