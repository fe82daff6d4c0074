//! The position that is being set up. It outlasts its page, and each edit can be undone.

use crate::rules::{Grid, Variant};

/// Marks that may not be a possible position yet.
pub struct Draft {
    grid: Grid,
    earlier: Vec<Grid>,
    undone: Vec<Grid>,
    /// The grid that was on the table when the page was last opened.
    on_table: Option<Grid>,
}

impl Default for Draft {
    fn default() -> Self {
        let grid = Grid::new(Variant::CLASSIC);
        Self { grid, earlier: Vec::new(), undone: Vec::new(), on_table: None }
    }
}

impl Draft {
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Takes the table's grid if that has changed since the last time. An empty one replaces no marks.
    pub(super) fn open(&mut self, on_table: Grid) {
        let has_marks = |grid: Grid| grid.marks().next().is_some();
        let is_news = self.on_table.replace(on_table) != Some(on_table);
        if !has_marks(self.grid) && self.earlier.is_empty() {
            self.grid = on_table;
        } else if is_news && (has_marks(on_table) || !has_marks(self.grid)) {
            self.edit(on_table);
        }
    }

    pub(super) fn edit(&mut self, grid: Grid) {
        if grid != self.grid {
            self.earlier.push(std::mem::replace(&mut self.grid, grid));
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(grid) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.grid, grid));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(grid) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.grid, grid));
        }
    }
}
