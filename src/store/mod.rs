//! What outlives a game: the settings and the finished games.

mod library;
mod settings;

pub use library::{Library, Record, Score};
pub use settings::{GameKind, Language, Settings, ThemeChoice};
