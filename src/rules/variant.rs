//! The shape of a grid game: its size, its cells and its lines.

use super::{BadRules, Cell, Refusal};
use std::ops::RangeInclusive;

/// Steps in (row, column) along a row, a column and the two diagonals.
pub(super) const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// An N×N grid on which K marks in a row win, with 3 ≤ K ≤ N ≤ 9.
///
/// ```
/// use tete_a_tete::rules::Variant;
///
/// assert_eq!(Variant::all().count(), 28);
/// assert!(Variant::new(4, 5).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    size: u8,
    align: u8,
}

impl Variant {
    /// Three in a row on 3×3.
    pub const CLASSIC: Self = Self { size: 3, align: 3 };

    /// The sides that a grid may have.
    pub(crate) const SIZES: RangeInclusive<u8> = 3..=9;

    /// A grid of `size` by `size` cells, on which `align` marks in a row win.
    ///
    /// # Errors
    ///
    /// [`BadRules::GridSize`] unless `size` is from 3 to 9; [`BadRules::Align`] unless `align` is from 3 to `size`.
    pub fn new(size: u8, align: u8) -> Result<Self, BadRules> {
        if !Self::SIZES.contains(&size) {
            Err(BadRules::GridSize)
        } else if !(3..=size).contains(&align) {
            Err(BadRules::Align)
        } else {
            Ok(Self { size, align })
        }
    }

    /// The number in a row that makes a game worth playing on a grid of this size.
    pub(crate) fn usual_align(size: u8) -> u8 {
        match size {
            ..=3 => 3,
            4..=6 => 4,
            _ => 5,
        }
    }

    /// Every variant, from the smallest.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::SIZES.flat_map(|size| (3..=size).map(move |align| Self { size, align }))
    }

    /// The number of cells on a side.
    pub fn size(self) -> u8 {
        self.size
    }

    /// The number of marks in a row that win.
    pub fn align(self) -> u8 {
        self.align
    }

    /// The cell at this row and column, if the grid has one there.
    pub fn cell(self, row: u8, column: u8) -> Option<Cell> {
        (row < self.size && column < self.size).then_some(Cell { row, column })
    }

    /// Where a cell goes under one of the eight turns and flips. Number 0 leaves it where it is.
    pub(crate) fn image(self, cell: Cell, symmetry: u8) -> Cell {
        let flip = |at: u8, bit: u8| if symmetry & bit == 0 { at } else { self.size() - 1 - at };
        let row = flip(cell.row(), 1);
        let column = flip(cell.column(), 2);
        let image = if symmetry < 4 { self.cell(row, column) } else { self.cell(column, row) };
        image.expect("the grid is square")
    }

    /// The cell in the middle, or the one just below and right of it.
    pub(crate) fn centre(self) -> Cell {
        Cell { row: self.size / 2, column: self.size / 2 }
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.size).flat_map(move |row| (0..self.size).map(move |column| Cell { row, column }))
    }

    /// Reads a cell's name, such as `B2`, in either case. Spaces may stand around the letter and the number.
    ///
    /// # Errors
    ///
    /// [`Refusal::NotACell`], or the row or column that this grid lacks.
    pub fn parse_cell(self, name: &str) -> Result<Cell, Refusal> {
        let mut rest = name.trim().chars();
        let letter = rest.next().filter(char::is_ascii_alphabetic);
        let letter = letter.ok_or(Refusal::NotACell)?.to_ascii_uppercase();
        let digits = rest.as_str().trim_start();
        let column: u16 = digits.parse().map_err(|_| Refusal::NotACell)?;
        if digits.starts_with('+') || (digits.starts_with('0') && digits.len() > 1) {
            return Err(Refusal::NotACell);
        }
        self.checked(letter as u8 - b'A', column)
    }

    /// The cell at this row and column, or which of the two is off the grid.
    pub(super) fn checked(self, row: u8, column: u16) -> Result<Cell, Refusal> {
        if row >= self.size {
            return Err(Refusal::NoSuchRow(char::from(b'A' + row)));
        }
        let cell = u8::try_from(column).ok().and_then(|column| self.cell(row, column));
        cell.ok_or(Refusal::NoSuchColumn(column))
    }

    /// The cell one step away, unless that leaves the grid.
    pub(crate) fn step(self, from: Cell, (rows, columns): (i8, i8)) -> Option<Cell> {
        self.cell(from.row.checked_add_signed(rows)?, from.column.checked_add_signed(columns)?)
    }

    /// The cells from `from` to the edge, `from` first.
    pub(super) fn ray(self, from: Cell, direction: (i8, i8)) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from), move |&cell| self.step(cell, direction))
    }

    /// Every stretch of K cells in a row, a column or a diagonal.
    pub(crate) fn lines(self) -> impl Iterator<Item = Vec<Cell>> {
        let length = usize::from(self.align);
        self.cells()
            .flat_map(move |cell| DIRECTIONS.map(|way| self.ray(cell, way).take(length).collect()))
            .filter(move |line: &Vec<Cell>| line.len() == length)
    }
}
