//! What never changes in a variant: its lines and its symmetries.

use super::{Cells, Lines, bit, each};
use crate::rules::{Cell, Variant};
use std::sync::OnceLock;

/// The tables of one variant.
pub struct Shape {
    pub variant: Variant,
    pub cells: Cells,
    /// Direction by direction, with lines that overlap next to each other.
    pub lines: Vec<Cells>,
    /// The lines through each cell.
    pub through: [Lines; 81],
    /// Where each cell goes under each of the seven turns and flips.
    symmetries: [[u8; 81]; 7],
}

impl Shape {
    /// The tables of this variant, built at first use.
    pub fn of(variant: Variant) -> &'static Self {
        static SHAPES: [[OnceLock<Box<Shape>>; 10]; 10] =
            [const { [const { OnceLock::new() }; 10] }; 10];
        SHAPES[usize::from(variant.size())][usize::from(variant.align())]
            .get_or_init(|| Box::new(Self::build(variant)))
    }

    fn build(variant: Variant) -> Self {
        let size = usize::from(variant.size());
        let index = |cell: &Cell| usize::from(cell.row()) * size + usize::from(cell.column());
        let mut lines: Vec<Vec<Cell>> = variant.lines().collect();
        lines.sort_by_key(|line| {
            let row = i16::from(line[0].row());
            let column = i16::from(line[0].column());
            let down = i16::from(line[1].row()) - row;
            let right = i16::from(line[1].column()) - column;
            // The same all along a row, column or diagonal, so lines that overlap sort together.
            let track = row * right - column * down;
            (down, right, track)
        });
        let lines: Vec<Cells> =
            lines.iter().map(|line| line.iter().map(index).map(bit).sum()).collect();
        let mut through = [Lines::default(); 81];
        for (number, &line) in lines.iter().enumerate() {
            for cell in each(line) {
                through[cell].insert(number);
            }
        }
        let mut symmetries = [[0; 81]; 7];
        for (images, symmetry) in symmetries.iter_mut().zip(1..) {
            for cell in variant.cells() {
                images[index(&cell)] = index(&variant.image(cell, symmetry)) as u8;
            }
        }
        Self { variant, cells: bit(size * size) - 1, lines, through, symmetries }
    }

    /// The bit of a cell.
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row() * self.variant.size() + cell.column())
    }

    /// The cell of a bit.
    pub fn cell(&self, index: usize) -> Cell {
        let size = self.variant.size();
        self.variant.cell(index as u8 / size, index as u8 % size).expect("a bit of this shape")
    }

    /// The seven other images of a set of cells.
    pub fn images(&self, cells: Cells) -> [Cells; 7] {
        self.symmetries.each_ref().map(|to| each(cells).map(|cell| bit(to[cell].into())).sum())
    }
}
