//! Positions that were set up rather than played.

use super::{Cell, Grid, Side, Variant};
use std::fmt;

/// Why no game could lead to a set of marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadSetup {
    /// This cell is marked twice, or is off the grid.
    Misplaced(Cell),
    /// X starts, so it has as many marks as O, or one more.
    Counts {
        /// The number of Xs.
        x: usize,
        /// The number of Os.
        o: usize,
    },
    /// Both sides have a line.
    TwoWinners,
    /// The game would have ended earlier, when this side made its line.
    PlayedOn(Side),
}

impl fmt::Display for BadSetup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Misplaced(cell) => write!(f, "{cell} is marked twice, or is off the grid"),
            Self::Counts { x, o } => write!(f, "{x} X and {o} O: X has as many as O, or one more"),
            Self::TwoWinners => write!(f, "both sides have a line"),
            Self::PlayedOn(side) => write!(f, "play went on after {} made a line", side.letter()),
        }
    }
}

impl std::error::Error for BadSetup {}

impl Grid {
    /// A grid with those of the marks that fit on it, only to be looked at: it may be impossible.
    pub(crate) fn sketch(variant: Variant, marks: impl Iterator<Item = (Cell, Side)>) -> Self {
        let mut grid = Self::new(variant);
        for (cell, side) in marks.filter(|(cell, _)| variant.cell(cell.row, cell.column).is_some())
        {
            grid.place(cell, side);
        }
        grid
    }

    /// A grid with these marks, in any order, if a game could lead to it.
    ///
    /// # Errors
    ///
    /// The [`BadSetup`] that says why no game could.
    pub fn set_up(
        variant: Variant,
        marks: impl IntoIterator<Item = (Cell, Side)>,
    ) -> Result<Self, BadSetup> {
        let mut grid = Self::new(variant);
        for (cell, side) in marks {
            if variant.cell(cell.row, cell.column).is_none() || grid.mark(cell).is_some() {
                return Err(BadSetup::Misplaced(cell));
            }
            grid.place(cell, side);
        }
        let [x, o] = Side::BOTH.map(|side| grid.marks().filter(|mark| mark.1 == side).count());
        if x != o && x != o + 1 {
            return Err(BadSetup::Counts { x, o });
        }
        let owner = |line: &[Cell]| {
            grid.mark(line[0])
                .filter(|&side| line.iter().all(|&cell| grid.mark(cell) == Some(side)))
        };
        let made: Vec<(Side, Vec<Cell>)> =
            variant.lines().filter_map(|line| Some((owner(&line)?, line))).collect();
        let Some((winner, line)) = made.first() else { return Ok(grid) };
        let by_one_move =
            line.iter().any(|cell| made.iter().all(|(_, other)| other.contains(cell)));
        if made.iter().any(|(side, _)| side != winner) {
            Err(BadSetup::TwoWinners)
        } else if grid.turn() == *winner || !by_one_move {
            Err(BadSetup::PlayedOn(*winner))
        } else {
            Ok(grid)
        }
    }
}
