//! Finds a row or a column that is drawn beyond the cells that are played.

use super::{Layout, Lines, at, lines};
use std::collections::BTreeSet;

/// A grid on a screen, whose empty cells all show one sign.
struct Drawn<'a> {
    layout: &'a Layout,
    lines: Lines,
    top: usize,
    empty: char,
}

impl Layout {
    /// Whether this screen's last grid goes on for one more column or row of empty cells. The same
    /// on its other side too would be a border.
    pub fn has_spare_cells(&self, text: &str) -> bool {
        let signs: BTreeSet<_> = self.empty.iter().flatten().copied().collect();
        let [empty] = Vec::from_iter(signs)[..] else { return false };
        let lines = lines(text, self.spacing);
        let Some((top, _)) = self.find(&lines).pop() else { return false };
        let drawn = Drawn { layout: self, lines, top, empty };
        let is_only_in_cells = empty != ' ' && !drawn.usual_gap().contains(&empty);
        is_only_in_cells && !self.is_elastic && (drawn.has_spare_column() || drawn.has_spare_row())
    }
}

impl Drawn<'_> {
    /// The columns from one cell to the next.
    fn pitch(&self) -> usize {
        self.layout.columns[1] - self.layout.columns[0]
    }

    /// The signs between the cell in this column and the next.
    fn gap(&self, line: usize, column: usize) -> Vec<char> {
        (1..self.pitch()).map(|step| at(&self.lines, (line, column + step))).collect()
    }

    fn usual_gap(&self) -> Vec<char> {
        self.gap(self.top, self.layout.columns[0])
    }

    fn is_empty(&self, line: usize, column: usize) -> bool {
        at(&self.lines, (line, column)) == self.empty
    }

    fn has_empty_cell_after(&self, line: usize, column: usize) -> bool {
        self.gap(line, column) == self.usual_gap() && self.is_empty(line, column + self.pitch())
    }

    fn has_spare_column(&self) -> bool {
        let Layout { size, stride, columns, .. } = self.layout;
        let rows = || (0..*size).map(|row| self.top + row * stride);
        let last = columns[size - 1];
        // A dash or a dot may only lead to a label.
        let is_labelled = |line: usize| {
            let mut rest = self.lines[line].iter().skip(last + self.pitch() + 1);
            rest.any(|sign| sign.is_alphanumeric())
        };
        let before = columns[0].checked_sub(self.pitch());
        let is_border = before.is_some_and(|column| rows().all(|line| self.is_empty(line, column)));
        !is_border && rows().all(|line| self.has_empty_cell_after(line, last) && !is_labelled(line))
    }

    fn has_spare_row(&self) -> bool {
        let Layout { size, stride, columns, .. } = self.layout;
        let is_empty_row = |line: usize| {
            self.is_empty(line, columns[0])
                && columns[..size - 1].iter().all(|&column| self.has_empty_cell_after(line, column))
        };
        let is_border = self.top.checked_sub(*stride).is_some_and(is_empty_row);
        !is_border && is_empty_row(self.top + size * stride)
    }
}
