//! The choices that the players have made.

use crate::rules::Position;
use crate::table::{ByPlayer, Contestant, Opening};
use std::ops::RangeInclusive;

/// A language that every message exists in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Language {
    /// English
    #[value(name = "en")]
    English,
    /// Français
    #[value(name = "fr")]
    French,
}

/// Which colours the window uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

/// One of the two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameKind {
    Sticks,
    #[default]
    Grid,
}

impl GameKind {
    /// The game that a position belongs to.
    pub fn of(position: &Position) -> Self {
        match position {
            Position::Sticks(_) => Self::Sticks,
            Position::Grid(_) => Self::Grid,
        }
    }
}

/// How far the puzzles have got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleProgress {
    pub solved: u32,
    /// Grows with each puzzle solved, and sets the difficulty.
    pub progress: u32,
}

impl PuzzleProgress {
    /// Counts a puzzle that was solved, if that was without seeing its answer.
    pub fn count(&mut self, unaided: bool) {
        self.solved = self.solved.saturating_add(unaided.into());
        self.progress = self.progress.saturating_add(unaided.into());
    }
}

/// Everything that can be set, except a game's rules, which belong to that game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub game: GameKind,
    pub players: ByPlayer<Contestant>,
    pub opening: Opening,
    /// The marks in a row that a player asked for. Until then, it follows the grid's size.
    pub chosen_align: Option<u8>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: ThemeChoice,
    pub zoom_percent: u8,
    pub reduced_motion: bool,
    /// Whether every move shows its value.
    pub show_values: bool,
    pub puzzles: PuzzleProgress,
}

impl Settings {
    /// The zooms that can be set, in percent.
    pub const ZOOMS: RangeInclusive<u8> = 70..=200;
    /// The change of zoom for one press, in percent.
    pub const ZOOM_STEP: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: GameKind::default(),
            players: ByPlayer::default(),
            opening: Opening::default(),
            chosen_align: None,
            language: None,
            theme: ThemeChoice::default(),
            zoom_percent: 100,
            reduced_motion: false,
            show_values: false,
            puzzles: PuzzleProgress::default(),
        }
    }
}
