//! What outlives a game: the settings and the finished games.

mod folder;
mod library;
mod settings;

pub use folder::data_folder;
pub use library::{Library, Record, Score};
pub use settings::{GameKind, Language, Settings, ThemeChoice};
