//! Changes to the rules and to the settings.

use crate::rules::{LastStick, Position, SticksRules, Variant};
use crate::store::{Settings, ThemeChoice};
use crate::table::WhoStarts;
use crate::text::Language;

/// A change to the rules of the game in view. It starts a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleChange {
    GridSize(u8),
    Align(u8),
    Count(u8),
    MaxTake(u8),
    Last(LastStick),
    /// All the rules at once.
    Preset(Position),
}

impl RuleChange {
    /// The start of a game under the changed rules, if they are possible.
    pub fn apply(self, start: Position, settings: &mut Settings) -> Option<Position> {
        if let Self::Align(align) = self {
            settings.chosen_align = Some(align).filter(|align| Variant::SIZES.contains(align));
        }
        if let Self::Preset(start) = self {
            settings.chosen_align = None;
            return Some(start);
        }
        match start {
            Position::Grid(grid) => {
                let (size, align) = match self {
                    Self::GridSize(size) => (
                        size,
                        settings.chosen_align.unwrap_or(Variant::usual_align(size)).min(size),
                    ),
                    Self::Align(align) => (grid.variant().size(), align),
                    _ => return None,
                };
                Variant::new(size, align).ok().map(Position::from)
            }
            Position::Sticks(sticks) => {
                let rules = sticks.rules();
                let changed = match self {
                    Self::Count(count) => SticksRules::new(count, rules.max_take(), rules.last()),
                    Self::MaxTake(most) => SticksRules::new(rules.count(), most, rules.last()),
                    Self::Last(last) => SticksRules::new(rules.count(), rules.max_take(), last),
                    _ => return None,
                };
                changed.ok().map(Position::from)
            }
        }
    }
}

/// A change that leaves the game as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingChange {
    WhoStarts(WhoStarts),
    Language(Language),
    Theme(ThemeChoice),
    Zoom(u8),
    ReducedMotion(bool),
    Contest(bool),
    Muted(bool),
}

impl SettingChange {
    pub(super) fn apply(&self, settings: &mut Settings) {
        match *self {
            Self::WhoStarts(who_starts) => settings.who_starts = who_starts,
            Self::Language(language) => settings.language = Some(language.code.to_owned()),
            Self::Theme(theme) => settings.theme = theme,
            Self::Zoom(percent) => {
                settings.zoom_percent =
                    percent.clamp(*Settings::ZOOMS.start(), *Settings::ZOOMS.end());
            }
            Self::Contest(contest) => settings.contest = contest,
            Self::Muted(muted) => settings.muted = muted,
            Self::ReducedMotion(reduced) => settings.reduced_motion = reduced,
        }
    }
}
