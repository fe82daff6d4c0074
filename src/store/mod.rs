//! What outlives the window: settings, games in progress, the library, and games as files or codes.
//!
//! `docs/formats.md` describes every format.

pub mod code;
mod disk;
pub mod file;
mod folder;
mod lesson;
mod library;
mod record;
mod settings;
mod sgf;
mod state;

pub use disk::{Disk, Order, Report};
pub use file::{Opened, Unplayable};
pub use folder::{Folder, Trouble, data_folder};
pub use lesson::csv;
pub use library::{Library, Score, Standing};
pub use record::Record;
pub use settings::{GameKind, Language, Settings, ThemeChoice};
pub use state::State;

/// The version of every format of ours.
const VERSION: u64 = 1;

/// Why a saved line could not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unusable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// Reads one JSON object that carries its format's version.
fn versioned<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T, Unusable> {
    let value: serde_json::Value = serde_json::from_slice(json).map_err(|_| Unusable::Damaged)?;
    match value["version"].as_u64() {
        Some(VERSION) => serde_json::from_value(value).map_err(|_| Unusable::Damaged),
        Some(version) if version > VERSION => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged),
    }
}

/// The lines of a file that hold something, without any byte-order mark.
fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

#[cfg(test)]
mod tests;
