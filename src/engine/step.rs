//! Twelve steps of strength: eleven characters, and Expert.

use super::budget::Meter;
use super::character::{Character, Misses};
use super::grid::{Board, each};
use super::{Engine, Level, expert, sticks};
use crate::chance::Chance;
use crate::rules::{Grid, Move, Position, Sticks};
use rand::seq::{IndexedRandom, IteratorRandom};
use serde::{Deserialize, Serialize};

/// A step, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Step(u8);

const BLIND: Misses = Misses(100, 100, 100);
const WATCHFUL: Misses = Misses(0, 0, 0);

/// Steps 1 to 11. The tests of `character` hold each to the sentence that the window says of it.
const CHARACTERS: [Character; 11] = [
    // 1
    Character {
        sticks: 0,
        wanders: 100,
        misses_lines: BLIND,
        misses_threats: BLIND,
        forks: 0,
        caution: 0,
        focus: 2,
        looks_ahead: (0, 0),
    },
    // 2
    Character {
        sticks: 20,
        wanders: 79,
        misses_lines: Misses(90, 95, 95),
        misses_threats: BLIND,
        forks: 0,
        caution: 0,
        focus: 2,
        looks_ahead: (0, 0),
    },
    // 3
    Character {
        sticks: 35,
        wanders: 44,
        misses_lines: Misses(85, 90, 90),
        misses_threats: BLIND,
        forks: 0,
        caution: 1,
        focus: 2,
        looks_ahead: (0, 0),
    },
    // 4
    Character {
        sticks: 60,
        wanders: 0,
        misses_lines: Misses(80, 100, 90),
        misses_threats: BLIND,
        forks: 0,
        caution: 0,
        focus: 0,
        looks_ahead: (0, 0),
    },
    // 5
    Character {
        sticks: 74,
        wanders: 0,
        misses_lines: Misses(25, 50, 85),
        misses_threats: Misses(90, 100, 100),
        forks: 20,
        caution: 1,
        focus: 3,
        looks_ahead: (0, 0),
    },
    // 6
    Character {
        sticks: 100,
        wanders: 0,
        misses_lines: WATCHFUL,
        misses_threats: Misses(55, 85, 85),
        forks: 50,
        caution: 2,
        focus: 4,
        looks_ahead: (0, 0),
    },
    // 7
    Character {
        sticks: 115,
        wanders: 0,
        misses_lines: WATCHFUL,
        misses_threats: Misses(20, 55, 55),
        forks: 60,
        caution: 3,
        focus: 4,
        looks_ahead: (0, 0),
    },
    // 8
    Character {
        sticks: 135,
        wanders: 0,
        misses_lines: WATCHFUL,
        misses_threats: Misses(7, 24, 24),
        forks: 100,
        caution: 3,
        focus: 4,
        looks_ahead: (0, 0),
    },
    // 9
    Character {
        sticks: 150,
        wanders: 0,
        misses_lines: WATCHFUL,
        misses_threats: WATCHFUL,
        forks: 100,
        caution: 3,
        focus: 4,
        looks_ahead: (0, 0),
    },
    // 10
    Character {
        sticks: 165,
        wanders: 0,
        misses_lines: WATCHFUL,
        misses_threats: WATCHFUL,
        forks: 100,
        caution: 3,
        focus: 5,
        looks_ahead: (20, 200),
    },
    // 11
    Character {
        sticks: 175,
        wanders: 0,
        misses_lines: WATCHFUL,
        misses_threats: WATCHFUL,
        forks: 100,
        caution: 3,
        focus: 6,
        looks_ahead: (62, 400),
    },
];

impl Step {
    /// Easy.
    pub const FIRST: Self = Self(1);
    /// Expert.
    pub const LAST: Self = Self(12);

    /// The step with this number, or the nearest that there is.
    pub const fn nearest(number: u8) -> Self {
        Self(if number < Self::FIRST.0 {
            Self::FIRST.0
        } else if number > Self::LAST.0 {
            Self::LAST.0
        } else {
            number
        })
    }

    /// Every step, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The step above, if there is one.
    pub fn next(self) -> Option<Self> {
        (self < Self::LAST).then(|| Self(self.0 + 1))
    }

    /// The level that is another name for it, if one is.
    pub fn level(self) -> Option<Level> {
        Level::ALL.iter().copied().find(|&level| Self::from(level) == self)
    }

    /// Its name in commands and files: its level's, or else `step` and its number.
    pub fn code(self) -> String {
        self.level().map_or_else(|| format!("step{}", self.0), |level| level.code().to_owned())
    }

    /// The step with this name: a level's, or `step1` to `step12`.
    pub fn from_code(code: &str) -> Option<Self> {
        let names = |step: &Self| [step.code(), format!("step{}", step.0)];
        Self::all().find(|step| names(step).iter().any(|name| name.eq_ignore_ascii_case(code)))
    }

    fn character(self) -> Option<Character> {
        CHARACTERS.get(usize::from(self.0) - 1).copied()
    }

    /// With this many sticks left or fewer, it never errs.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn sure_count(self, pile: &Sticks) -> u8 {
        self.character().map_or(pile.rules().count(), |character| character.sure_count(pile))
    }

    pub(super) fn choose(
        self,
        position: &Position,
        engine: &Engine,
        meter: &Meter,
        chance: &mut Chance,
    ) -> Option<Move> {
        let any = position.moves().choose(chance).copied()?;
        let considered = match (self.character(), position) {
            (Some(character), Position::Sticks(pile)) => character.take(pile, chance),
            (Some(character), Position::Grid(grid)) => character.mark(grid, chance).map(Move::Mark),
            (None, Position::Sticks(pile)) => sticks::best_take(pile, chance),
            (None, Position::Grid(grid)) => expert_mark(grid, engine, meter, chance),
        };
        considered.or(Some(any))
    }
}

/// A line, a block or a fork needs no search.
fn expert_mark(grid: &Grid, engine: &Engine, meter: &Meter, chance: &mut Chance) -> Option<Move> {
    let board = Board::of(grid);
    let turn = grid.turn();
    let urgent = [board.wins(turn), board.wins(turn.other()), board.forks(turn)];
    let cell = match urgent.into_iter().find(|&cells| cells != 0) {
        Some(cells) => board.shape.cell(each(cells).choose(chance)?),
        None => expert::choose(grid, engine, meter, chance)?.cell,
    };
    Some(Move::Mark(cell))
}

impl From<u8> for Step {
    fn from(number: u8) -> Self {
        Self::nearest(number)
    }
}

impl From<Level> for Step {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::FIRST,
            Level::Medium => Self(6),
            Level::Hard => Self(9),
            Level::Expert => Self::LAST,
        }
    }
}
