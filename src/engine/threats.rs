//! The threats that one move makes, in the words of five in a row.

use super::grid::{Board, bit, each, several};
use crate::rules::{Cell, Grid, Side};
use std::collections::BTreeSet;

/// What a mark on one cell would threaten. On other grids, a "four" is a line that lacks one mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    /// Whether it finishes a line. Nothing else is counted then.
    pub wins: bool,
    /// The cells on which it threatens to finish one.
    pub fours: u32,
    /// The directions in which it could next make a four that is open at both ends.
    pub threes: usize,
    /// Whether two of its fours lie in the same direction.
    pub is_open_four: bool,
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

    pub(super) fn on(board: &Board, side: Side, cell: usize) -> Self {
        if board.wins(side) & bit(cell) != 0 {
            return Self { wins: true, ..Self::default() };
        }
        let through = &board.shape.through;
        // Most cells are on no line that lacks so little.
        if (board.lacking_at_most(side, 3) & through[cell]).is_empty() {
            return Self::default();
        }
        let direction = |other| direction(board.shape.cell(cell), board.shape.cell(other));
        let mut next = board.play(side, cell);
        let fours = next.cells_of(next.lacking(side, 1) & through[cell]);
        let four_directions: BTreeSet<_> = each(fours).map(direction).collect();
        // A three counts only if the forced block leaves it open.
        if fours.count_ones() == 1 {
            next = next.play(side.other(), fours.trailing_zeros() as usize);
        }
        let pairs = next.lacking(side, 2) & through[cell];
        let opens = |&at: &usize| several(next.cells_of(pairs & through[at]) & !bit(at));
        let threes: BTreeSet<_> = each(next.cells_of(pairs)).filter(opens).map(direction).collect();
        Self {
            wins: false,
            fours: fours.count_ones(),
            threes: threes.len(),
            is_open_four: four_directions.len() < fours.count_ones() as usize,
        }
    }
}

/// The same for all cells of one row, column or diagonal through `from`.
fn direction(from: Cell, to: Cell) -> (i8, i8) {
    let down = to.row().cmp(&from.row()) as i8;
    let right = to.column().cmp(&from.column()) as i8;
    (down, right).max((-down, -right))
}
