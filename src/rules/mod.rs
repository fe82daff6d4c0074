//! What is legal and who has won, in both games.
//!
//! [`Sticks`] and [`Grid`] are the positions of each game. [`Position`] is either one, for code
//! that treats both games alike. A position only comes from legal play or a checked setup.

mod cell;
pub(crate) mod game;
mod grid;
mod position;
mod setup;
mod sticks;
mod variant;

pub use cell::Cell;
pub(crate) use game::{Ending, Game};
pub use grid::Grid;
pub(crate) use position::GameKind;
pub use position::{Move, Position};
pub use setup::BadSetup;
pub use sticks::{LastStick, Sticks, SticksRules};
pub use variant::Variant;

use std::fmt;

/// One of the two sides, by order of play. On the grid, the first side plays X.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side that starts.
    First,
    /// The side that replies.
    Second,
}

impl Side {
    /// Both, in their order of play.
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[doc(alias = "change_joueur")]
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The letter of this side's mark on the grid.
    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::First => "X",
            Self::Second => "O",
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Won(Side),
    /// Nobody won.
    Draw,
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// A take must be from 1 to this many sticks.
    OutOfReach(u8),
    /// The move is not a letter followed by a number.
    NotACell,
    /// The grid has no row with this letter.
    NoSuchRow(char),
    /// The grid has no column with this number.
    NoSuchColumn(u16),
    /// This cell already holds a mark.
    Taken(Cell),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::GameOver => write!(f, "the game is over"),
            Self::OutOfReach(most) => write!(f, "a take is from 1 to {most}"),
            Self::NotACell => write!(f, "a cell is a letter, then a number"),
            Self::NoSuchRow(row) => write!(f, "there is no row {row}"),
            Self::NoSuchColumn(column) => write!(f, "there is no column {column}"),
            Self::Taken(cell) => write!(f, "{cell} is taken"),
        }
    }
}

impl std::error::Error for Refusal {}

/// Which setting of a game is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadRules {
    /// The grid's side is not from 3 to 9.
    GridSize,
    /// The marks in a row are not from 3 to the grid's side.
    Align,
    /// The number of sticks is not from 2 to 60.
    Count,
    /// The largest take is not from 2 to 9.
    MaxTake,
}

impl fmt::Display for BadRules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::GridSize => "the grid's side is from 3 to 9",
            Self::Align => "the marks in a row are from 3 to the grid's side",
            Self::Count => "there are from 2 to 60 sticks",
            Self::MaxTake => "the largest take is from 2 to 9",
        })
    }
}

impl std::error::Error for BadRules {}
