//! The shapes that win a game. They have the names of five in a row: on any grid, a four is a line
//! that lacks one mark.

use crate::engine::{Engine, Threats};
use crate::rules::{Cell, Grid, Side};

/// In the order of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// A line that lacks one mark.
    Four,
    /// Marks that one more turns into a four with two cells to win on.
    OpenThree,
    /// Two cells to win on, made by one move.
    Fork,
    /// Two open threes, made by one move.
    TwoThrees,
    /// A four and an open three, made by one move.
    FourThree,
    /// A four at every move, up to a fork.
    Chain,
    /// A winning move that makes neither a four nor an open three.
    Quiet,
}

impl Idea {
    /// All of them, in order.
    pub const ALL: [Self; 7] = [
        Self::Four,
        Self::OpenThree,
        Self::Fork,
        Self::TwoThrees,
        Self::FourThree,
        Self::Chain,
        Self::Quiet,
    ];

    /// Its name in the messages.
    pub fn code(self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::OpenThree => "open-three",
            Self::Fork => "fork",
            Self::TwoThrees => "two-threes",
            Self::FourThree => "four-three",
            Self::Chain => "chain",
            Self::Quiet => "quiet",
        }
    }

    /// Whether one move can answer it once it is on the board. The others must be seen coming.
    pub fn can_be_blocked(self) -> bool {
        matches!(self, Self::Four | Self::OpenThree)
    }

    /// What a move with these threats puts on the board.
    pub(super) fn made_by(threats: Threats) -> Option<Self> {
        match (threats.fours, threats.threes()) {
            (0, 0) => None,
            (0, 1) => Some(Self::OpenThree),
            (0, _) => Some(Self::TwoThrees),
            (1, 0) => Some(Self::Four),
            (1, _) => Some(Self::FourThree),
            _ => Some(Self::Fork),
        }
    }

    /// What a move with these threats wins with, if one block can't answer it.
    pub(super) fn used_by(threats: Threats) -> Option<Self> {
        if threats.wins {
            Some(Self::Four)
        } else if threats.uses_open_three {
            Some(Self::OpenThree)
        } else {
            Self::made_by(threats).filter(|idea| !idea.can_be_blocked())
        }
    }

    /// The idea with which `side` wins by starting on this cell. `None` for a mixture of threats.
    pub fn of_win(grid: &Grid, side: Side, cell: Cell, engine: &Engine) -> Option<Self> {
        let threats = Threats::of(grid, side, cell);
        Self::used_by(threats).or_else(|| match Self::made_by(threats) {
            Some(Self::Four) if engine.starts_chain(grid, side, cell) => Some(Self::Chain),
            Some(_) => None,
            None => Some(Self::Quiet),
        })
    }
}
