//! Whether a grid's rows and columns are labelled.

use super::{Layout, lines};
use crate::pupils::play::observe::words;
use std::collections::BTreeSet;

/// How far above or below the grid the columns' labels may be, past its border.
const NEAR_LINES: usize = 3;

impl Layout {
    /// Whether the last grid of this screen has a label for each row and for each column. `None` if
    /// the screen has no grid.
    pub fn has_labels(&self, text: &str) -> Option<bool> {
        let lines = lines(text, self.spacing);
        let (start, _) = self.find(&lines).pop()?;
        let above = lines[..start].iter().rev().take(NEAR_LINES);
        let below = lines[start + self.frame.len()..].iter().take(NEAR_LINES);
        let names_columns = |line: &Vec<char>| {
            let line = String::from_iter(line);
            let mut labels: Vec<_> = words::tokens(&line).into_iter().map(str::to_owned).collect();
            if let [run_together] = &labels[..] {
                labels = run_together.chars().map(String::from).collect();
            }
            labels.retain(|label| label.chars().count() == 1);
            self.are_labels(labels)
        };
        let rows = (0..self.size).map(|row| self.row_label(row)).collect();
        Some(self.are_labels(rows) && above.chain(below).any(names_columns))
    }

    fn are_labels(&self, labels: Vec<String>) -> bool {
        BTreeSet::from_iter(labels.iter().filter(|label| !label.is_empty())).len() >= self.size
    }
}
