//! Claims as the blocking search sees them.

use crate::certificate::blocking::{Blockade, Targets};
use crate::engine::grid::{Cells, Shape, bit};
use crate::rules::{Grid, Side};

/// The lines that one side can make from some start.
pub struct Goals {
    pub targets: Targets,
    /// The lines in the order that the search needs: those that overlap are neighbours.
    order: Vec<(u128, Cells)>,
}

impl Goals {
    /// `None` if there are too many lines for a claim.
    pub fn new(start: &Grid, attacker: Side) -> Option<Self> {
        let targets = Targets::new(start, attacker)?;
        let lines = Shape::of(start.variant()).lines.iter();
        let order = lines.map(|&line| (targets.select(|target| target == line), line)).collect();
        Some(Self { targets, order })
    }

    /// The cells that each of a goal's lines has in its zone.
    pub fn lines(&self, goal: Blockade) -> Vec<Cells> {
        let mut lines = Vec::with_capacity(goal.lines.count_ones() as usize);
        let own = self.order.iter().filter(|(number, _)| goal.lines & number != 0);
        lines.extend(own.map(|(_, line)| line & goal.zone));
        lines
    }

    /// What is left to block after the defender's mark on `cell`.
    pub fn after_reply(&self, goal: Blockade, cell: usize) -> Blockade {
        Blockade { zone: goal.zone & !bit(cell), lines: goal.lines & !self.targets.through[cell] }
    }
}
