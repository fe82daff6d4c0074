//! The threats that one move makes, in the words of five in a row.

use super::grid::{Board, bit, each, several};
use crate::rules::{Cell, Grid, Side};

/// With fewer in a row than this, an open three would be a lone mark.
const LEAST_FOR_THREES: u8 = 4;

/// Along a row, a column or one of the two diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Direction(u8);

impl Direction {
    /// That of the line through two cells.
    pub fn of(from: Cell, to: Cell) -> Self {
        Self(if from.row() == to.row() {
            1
        } else if from.column() == to.column() {
            2
        } else if (from.row() < to.row()) == (from.column() < to.column()) {
            4
        } else {
            8
        })
    }
}

/// What a mark on one cell would threaten. On other grids, a "four" is a line that lacks one mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    /// Whether it finishes a line. Nothing else is counted then.
    pub wins: bool,
    /// The cells on which it threatens to finish one.
    pub fours: u32,
    /// Whether two of its fours lie in the same direction.
    pub is_open_four: bool,
    /// The same, on a grid that has open threes.
    pub uses_open_three: bool,
    /// The directions in which it could next make an open four, a bit for each.
    threes: u8,
}

impl Threats {
    /// Those of `side` on this free cell, whoever is to move.
    pub fn of(grid: &Grid, side: Side, cell: Cell) -> Self {
        let board = Board::of(grid);
        Self::on(&board, side, board.shape.index(cell))
    }

    /// Those of `side` on each free cell.
    pub fn everywhere(grid: &Grid, side: Side) -> Vec<(Cell, Self)> {
        let board = Board::of(grid);
        let threats = |cell| (board.shape.cell(cell), Self::on(&board, side, cell));
        each(board.empty()).map(threats).collect()
    }

    /// The cells that take away every four of `side`, or if it has none, every fork.
    pub fn answers(grid: &Grid, side: Side) -> Vec<Cell> {
        let board = Board::of(grid);
        let has_four = board.wins(side) != 0;
        let answers = |&cell: &usize| {
            let next = board.play(side.other(), cell);
            if has_four { next.wins(side) == 0 } else { next.forks(side) == 0 }
        };
        each(board.empty()).filter(answers).map(|cell| board.shape.cell(cell)).collect()
    }

    /// How many open threes it makes.
    pub fn threes(self) -> u32 {
        self.threes.count_ones()
    }

    /// Whether it makes one in this direction.
    pub fn has_three(self, direction: Direction) -> bool {
        self.threes & direction.0 != 0
    }

    pub(super) fn on(board: &Board, side: Side, cell: usize) -> Self {
        if board.wins(side) & bit(cell) != 0 {
            return Self { wins: true, ..Self::default() };
        }
        let through = &board.shape.through;
        // Most cells are on no line that lacks so little.
        if (board.lacking_at_most(side, 3) & through[cell]).is_empty() {
            return Self::default();
        }
        let add_direction =
            |all: u8, other| all | Direction::of(board.shape.cell(cell), board.shape.cell(other)).0;
        let mut next = board.play(side, cell);
        let fours = next.cells_of(next.lacking(side, 1) & through[cell]);
        let is_open_four = each(fours).fold(0, add_direction).count_ones() < fours.count_ones();
        // A three counts only if the forced block leaves it open.
        if fours.count_ones() == 1 {
            next = next.play(side.other(), fours.trailing_zeros() as usize);
        }
        let pairs = next.lacking(side, 2) & through[cell];
        let opens = |&at: &usize| several(next.cells_of(pairs & through[at]) & !bit(at));
        let threes = each(next.cells_of(pairs)).filter(opens).fold(0, add_direction);
        let has_threes = board.shape.variant.align() >= LEAST_FOR_THREES;
        Self {
            wins: false,
            fours: fours.count_ones(),
            is_open_four,
            uses_open_three: is_open_four && has_threes,
            threes: if has_threes { threes } else { 0 },
        }
    }
}
