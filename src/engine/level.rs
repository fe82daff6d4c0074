//! The four levels.

use super::budget::Meter;
use super::grid::{Board, each};
use super::instinct::{best_take, plausible, safe_from_forks, urgent};
use super::{Engine, expert};
use crate::chance::Chance;
use crate::rules::{Grid, Move, Position, Sticks};
use rand::seq::{IndexedRandom, IteratorRandom};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, all as likely.
    Easy,
    /// Makes and blocks lines, and otherwise plays something plausible.
    Medium,
    /// Also makes forks and sees them coming, but plans no further.
    Hard,
    /// The best move that it can prove, or else estimate.
    Expert,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The level's name in commands and files.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The level with this name in commands and files.
    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.code().eq_ignore_ascii_case(code))
    }

    pub(super) fn choose(
        self,
        position: &Position,
        engine: &Engine,
        meter: &Meter,
        chance: &mut Chance,
    ) -> Option<Move> {
        let any = position.moves().choose(chance).copied()?;
        let considered = match position {
            _ if self == Self::Easy => None,
            Position::Sticks(sticks) => self.take(sticks, chance),
            Position::Grid(grid) => self.mark(grid, engine, meter, chance),
        };
        considered.or(Some(any))
    }

    /// An exact take, if the end is near enough for this level to see it.
    fn take(self, pile: &Sticks, chance: &mut Chance) -> Option<Move> {
        let rounds_seen = match self {
            Self::Easy => 0,
            Self::Medium => 1,
            Self::Hard => 3,
            Self::Expert => u8::MAX,
        };
        if pile.left().div_ceil(pile.rules().max_take() + 1) > rounds_seen {
            return None;
        }
        best_take(pile, chance)
    }

    fn mark(
        self,
        grid: &Grid,
        engine: &Engine,
        meter: &Meter,
        chance: &mut Chance,
    ) -> Option<Move> {
        let board = Board::of(grid);
        let turn = grid.turn();
        let cell = match (urgent(&board, turn, self != Self::Medium), self) {
            (Some(cells), _) => each(cells).choose(chance),
            (None, Self::Expert) => {
                return expert::choose(grid, engine, meter, chance)
                    .map(|choice| Move::Mark(choice.cell));
            }
            (None, Self::Hard) => {
                plausible(&board, turn, safe_from_forks(&board, turn, board.empty()), 4, chance)
            }
            (None, _) => plausible(&board, turn, board.empty(), 1, chance),
        };
        cell.map(|cell| Move::Mark(board.shape.cell(cell)))
    }
}
