//! What outlives the window: settings, games in progress, the library, and games as files or codes.
//!
//! `docs/formats.md` describes every format.

mod disk;
pub mod file;
mod folder;
mod games_file;
mod ladder;
mod lesson;
mod library;
mod messages;
mod people;
mod progress;
mod record;
mod settings;
mod snapshot;
mod state_file;
mod upgrade;
mod writer;

pub use disk::{Disk, Order};
pub use folder::data_folder;
pub use ladder::Ladder;
pub use lesson::curve_csv;
pub use library::{Identity, Library, Pair, PlayerKey, Score, keys, unordered};
pub use messages::{Change, DiskNews, Request, Trouble};
pub use people::{Edit, People};
pub use progress::{Progress, PuzzleProgress, WaitingPuzzle, rules_code};
pub use record::Record;
pub use settings::{ScoreRestart, Settings, ThemeChoice};
pub use snapshot::Snapshot;
pub use state_file::State;

/// The settings in this data folder, for what has to be known before the window opens.
pub fn peek_settings(folder: std::path::PathBuf) -> Settings {
    writer::Writer::open(&crate::volume::OnDisk(folder)).1.snapshot.settings
}

#[cfg(test)]
mod tests;
