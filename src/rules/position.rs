//! Both games behind one type, so that turns, undo, saving and review are written once.

use super::{Cell, Grid, Outcome, Refusal, Side, Sticks, SticksRules, Variant};
use std::fmt;

/// A move in either game. It is written `3` or `B1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Take this many sticks.
    Take(u8),
    /// Mark this cell.
    Mark(Cell),
}

impl Move {
    /// The cell that this move marks, if it is a move on the grid.
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Mark(cell) => Some(cell),
            Self::Take(_) => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Take(count) => count.fmt(f),
            Self::Mark(cell) => cell.fmt(f),
        }
    }
}

/// One of the two games.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Sticks,
    #[default]
    Grid,
}

impl GameKind {
    /// Both games, in the order of their tabs.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub const BOTH: [Self; 2] = [Self::Sticks, Self::Grid];

    /// The start of this game under its usual rules.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn usual_start(self) -> Position {
        match self {
            Self::Sticks => SticksRules::default().into(),
            Self::Grid => Variant::CLASSIC.into(),
        }
    }
}

/// A position in either game.
///
/// ```
/// use tete_a_tete::rules::{Position, Variant};
///
/// let start = Position::from(Variant::CLASSIC);
/// let next = start.play(start.parse_move("b1")?)?;
/// assert_eq!(next.moves().len(), 8);
/// # Ok::<(), tete_a_tete::rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Position {
    /// A position of sticks.
    Sticks(Sticks),
    /// A position of tic-tac-toe.
    Grid(Grid),
}

impl From<SticksRules> for Position {
    fn from(rules: SticksRules) -> Self {
        Self::Sticks(Sticks::new(rules))
    }
}

impl From<Variant> for Position {
    fn from(variant: Variant) -> Self {
        Self::Grid(Grid::new(variant))
    }
}

impl Position {
    /// The side whose turn it is, or would be if the game went on.
    pub fn turn(&self) -> Side {
        match self {
            Self::Sticks(sticks) => sticks.turn(),
            Self::Grid(grid) => grid.turn(),
        }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Sticks(sticks) => sticks.outcome(),
            Self::Grid(grid) => grid.outcome(),
        }
    }

    /// The legal moves: takes from 1 up, or cells row by row. It is empty once the game is over.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            _ if self.outcome().is_some() => Vec::new(),
            Self::Sticks(sticks) => (1..=sticks.reach()).map(Move::Take).collect(),
            Self::Grid(grid) => grid.free_cells().map(Move::Mark).collect(),
        }
    }

    /// The position after this move.
    ///
    /// # Errors
    ///
    /// The [`Refusal`] that says why the move is illegal here, or is one of the other game.
    pub fn play(&self, played: Move) -> Result<Self, Refusal> {
        match (self, played) {
            (Self::Sticks(sticks), Move::Take(count)) => sticks.take(count).map(Self::Sticks),
            (Self::Grid(grid), Move::Mark(cell)) => grid.play(cell).map(Self::Grid),
            _ => Err(self.not_a_move()),
        }
    }

    /// The position after each legal move, in the order of [`Self::moves`].
    pub(crate) fn successors(self) -> impl Iterator<Item = Self> {
        self.moves().into_iter().filter_map(move |played| self.play(played).ok())
    }

    /// Reads a move of this game. Whether it is legal is for [`Self::play`] to say.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`] once the game is over, whatever the name. Otherwise the [`Refusal`] that says
    /// why the name is no cell of this grid, or no number of sticks.
    pub fn parse_move(&self, name: &str) -> Result<Move, Refusal> {
        match self {
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            Self::Sticks(_) => name.trim().parse().map(Move::Take).map_err(|_| self.not_a_move()),
            Self::Grid(grid) => grid.variant().parse_cell(name).map(Move::Mark),
        }
    }

    /// The game that this is a position of.
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Sticks(_) => GameKind::Sticks,
            Self::Grid(_) => GameKind::Grid,
        }
    }

    /// The start of a game under the same rules.
    pub(crate) fn fresh(&self) -> Self {
        match self {
            Self::Sticks(sticks) => sticks.rules().into(),
            Self::Grid(grid) => grid.variant().into(),
        }
    }

    fn not_a_move(&self) -> Refusal {
        match self {
            _ if self.outcome().is_some() => Refusal::GameOver,
            Self::Sticks(sticks) => Refusal::OutOfReach(sticks.reach()),
            Self::Grid(_) => Refusal::NotACell,
        }
    }
}
