//! The ideas of five in a row, and which of them a move uses.

use crate::engine::{Engine, Threats};
use crate::rules::{Cell, Grid, Side};

/// In the order of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Fill the cell that a line lacks.
    Finish,
    /// Take the cell that the other side's line lacks.
    Block,
    /// Threaten to finish on two cells at once.
    Fork,
    /// Stop three marks that could become a four with both ends open.
    OpenThree,
    /// Make two of those at once.
    TwoThrees,
    /// Make a four and an open three at once.
    FourThree,
    /// Make a four at every move, up to a fork.
    Chain,
    /// Win with a move that makes neither a four nor an open three.
    Quiet,
}

impl Idea {
    /// All of them, in order.
    pub const ALL: [Self; 8] = [
        Self::Finish,
        Self::Block,
        Self::Fork,
        Self::OpenThree,
        Self::TwoThrees,
        Self::FourThree,
        Self::Chain,
        Self::Quiet,
    ];

    /// Its name in what is stored, and in the messages.
    pub fn code(self) -> &'static str {
        match self {
            Self::Finish => "finish",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::OpenThree => "open-three",
            Self::TwoThrees => "two-threes",
            Self::FourThree => "four-three",
            Self::Chain => "chain",
            Self::Quiet => "quiet",
        }
    }

    /// The idea after this one in the course.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The idea with which `side` wins by starting on this cell. `None` for a mixture of threats.
    pub fn of_win(grid: &Grid, side: Side, cell: Cell, engine: &Engine) -> Option<Self> {
        match Threats::of(grid, side, cell) {
            Threats { wins: true, .. } => Some(Self::Finish),
            Threats { fours: 2.., .. } => Some(Self::Fork),
            Threats { fours: 1, threes: 1.., .. } => Some(Self::FourThree),
            Threats { fours: 1, .. } if engine.starts_chain(grid, side, cell) => Some(Self::Chain),
            Threats { fours: 1, .. } | Threats { threes: 1, .. } => None,
            Threats { threes: 2.., .. } => Some(Self::TwoThrees),
            Threats { .. } => Some(Self::Quiet),
        }
    }

    /// What the defender has to know, to see that same win coming.
    pub fn of_threat(grid: &Grid, side: Side, cell: Cell, engine: &Engine) -> Option<Self> {
        let has_threes = grid.variant().align() >= 5;
        match Self::of_win(grid, side, cell, engine)? {
            Self::Finish => Some(Self::Block),
            Self::Fork if has_threes && Threats::of(grid, side, cell).is_open_four => {
                Some(Self::OpenThree)
            }
            idea => Some(idea),
        }
    }

    /// Whether its lesson speaks of this grid. The later ones count marks as five in a row does.
    pub fn suits(self, grid: &Grid) -> bool {
        grid.variant().align() == 5 || matches!(self, Self::Finish | Self::Block | Self::Fork)
    }
}
