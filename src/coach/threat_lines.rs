//! The fours and the open threes that stand on a grid, to be drawn.

use crate::engine::Threats;
use crate::rules::{Cell, Grid, Side};

/// A four or an open three, from its first mark to its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThreatLine {
    /// Whose marks they are.
    pub side: Side,
    /// The first mark and the last.
    pub ends: [Cell; 2],
}

impl ThreatLine {
    /// Those of both sides, while a game of five in a row goes on.
    pub fn all(grid: &Grid) -> Vec<Self> {
        let mut found = Vec::new();
        if grid.variant().align() != 5 || grid.outcome().is_some() {
            return found;
        }
        for line in grid.variant().lines() {
            for side in Side::BOTH {
                if let Some(threat) = Self::on(grid, &line, side)
                    && !found.contains(&threat)
                {
                    found.push(threat);
                }
            }
        }
        found
    }

    fn on(grid: &Grid, line: &[Cell], side: Side) -> Option<Self> {
        let with = |mark| line.iter().copied().filter(move |&cell| grid.mark(cell) == mark);
        if with(Some(side.other())).next().is_some() {
            return None;
        }
        let opens_four = |cell| Threats::of(grid, side, cell).is_open_four;
        let marks: Vec<_> = with(Some(side)).collect();
        let is_threat = marks.len() == 4 || (marks.len() == 3 && with(None).any(opens_four));
        is_threat.then(|| Self { side, ends: [marks[0], marks[marks.len() - 1]] })
    }
}
