//! The choices that the players have made.

use crate::rules::{GameKind, Variant};
use crate::table::{ByPlayer, Contestant, GameId, WhoStarts};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Which colours the window uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

/// The point from which a pair's score at the table counts. Their earlier games stay in the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreRestart {
    pub game: GameKind,
    /// The code of the rules. Without one, it is for all those of the game.
    pub rules: Option<String>,
    pub players: ByPlayer<Contestant>,
    /// The date of their last game then.
    pub after: Timestamp,
    /// That game, with any others of the same second.
    pub last_games: Vec<GameId>,
}

/// What is set for this machine. Rules belong to a game, and progress to a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub game: GameKind,
    pub who_starts: WhoStarts,
    /// The marks in a row that a player asked for. Until then, it follows the grid's size.
    pub chosen_align: Option<u8>,
    /// A language's code. `None` follows the system.
    pub language: Option<String>,
    pub theme: ThemeChoice,
    pub zoom_percent: u8,
    pub reduced_motion: bool,
    /// Whether hints and values are withheld.
    pub contest: bool,
    pub muted: bool,
    /// The cup machine's count of sticks, and how many games it had played when that was chosen.
    pub cups: (u8, usize),
    /// From the oldest.
    pub score_restarts: Vec<ScoreRestart>,
    /// The window's width and height. Its place is left to the system, which knows its screens.
    pub window: Option<[u16; 2]>,
    /// Whether it fills the screen. `window` is then the size to restore.
    pub maximised: bool,
    /// The Python that a person last pointed to. It is only offered again, and never run unasked.
    pub python: Option<String>,
}

impl Settings {
    /// The zooms that can be set, in percent.
    pub const ZOOMS: RangeInclusive<u8> = 70..=200;
    /// The change of zoom for one press, in percent.
    pub const ZOOM_STEP: u8 = 10;

    /// Takes each field that differs between `before` and `now`.
    pub(super) fn catch_up(&mut self, before: &Self, now: &Self) {
        let [before, now] =
            [before, now].map(|settings| serde_json::to_value(settings).unwrap_or_default());
        for (name, value) in
            now.as_object().into_iter().flatten().filter(|(name, value)| before[name] != **value)
        {
            self.restore(name, value);
        }
    }

    /// Sets one field from its saved value, and says whether that made sense.
    pub(super) fn restore(&mut self, name: &str, value: &serde_json::Value) -> bool {
        let mut fields = serde_json::to_value(&*self).unwrap_or_default();
        let Some(field) = fields.get_mut(name) else { return false };
        *field = value.clone();
        let is_sane = |settings: &Self| {
            Self::ZOOMS.contains(&settings.zoom_percent)
                && settings.chosen_align.is_none_or(|align| Variant::SIZES.contains(&align))
        };
        serde_json::from_value(fields)
            .ok()
            .filter(is_sane)
            .map(|settings| *self = settings)
            .is_some()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: GameKind::default(),
            who_starts: WhoStarts::default(),
            chosen_align: None,
            language: None,
            theme: ThemeChoice::default(),
            zoom_percent: 100,
            reduced_motion: false,
            contest: false,
            muted: false,
            // With 8 sticks, a class sees learning within a few dozen games.
            cups: (8, 0),
            score_restarts: Vec::new(),
            window: None,
            maximised: false,
            python: None,
        }
    }
}
