//! Three imitations of people, to measure Even match with. They use the rules, and no engine.

use crate::chance::Chance;
use crate::engine::Budget;
use crate::rules::{Cell, Grid, Move, Position, Side};
use crate::strategy::{Fault, Strategy};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// A learner of the usual rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learner {
    /// Builds its own runs, and looks at the other's only now and then.
    Child,
    /// Weighs both sides' unbroken runs, a little carelessly.
    Pupil,
    /// Weighs every stretch that could still be a line, gaps and all.
    Regular,
}

impl Learner {
    /// From the weakest.
    pub const ALL: [Self; 3] = [Self::Child, Self::Pupil, Self::Regular];

    fn liking(self, grid: &Grid, cell: Cell, is_watchful: bool) -> f64 {
        let align = i32::from(grid.variant().align());
        let worth = |side: Side| -> f64 {
            let along = |(down, right): (i32, i32)| {
                let at = |step: i32| {
                    let place = [
                        i32::from(cell.row()) + down * step,
                        i32::from(cell.column()) + right * step,
                    ];
                    let [row, column] = place.map(|at| u8::try_from(at).unwrap_or(u8::MAX));
                    grid.variant().cell(row, column).map(|cell| grid.mark(cell))
                };
                let run = |way: i32| {
                    (1..).take_while(|step| at(step * way) == Some(Some(side))).count() as i32
                };
                let stretch = |from: i32| {
                    let is_open = (from..from + align)
                        .all(|step| at(step).is_some_and(|mark| mark != Some(side.other())));
                    is_open.then(|| {
                        (from..from + align).filter(|&step| at(step) == Some(Some(side))).count()
                            as i32
                    })
                };
                let value = |marks: i32| if marks >= align - 1 { 1e6 } else { 5f64.powi(marks) };
                match self {
                    Self::Regular => (1 - align..=0).filter_map(stretch).map(value).sum(),
                    _ => value(run(1) + run(-1)),
                }
            };
            [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().map(along).sum()
        };
        1.5 * worth(grid.turn()) + f64::from(is_watchful) * worth(grid.turn().other())
    }
}

impl Strategy for Learner {
    fn choose(
        &mut self,
        position: &Position,
        _: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        // The losing numbers that it knows, how often it watches the other side, and its carelessness.
        let (known, watchfulness, noise): (&[u8], _, _) = match self {
            Self::Child => (&[1], 0.3, 6.0),
            Self::Pupil => (&[1, 5], 0.9, 2.0),
            Self::Regular => (&[1, 5, 9, 13], 1.0, 1.1),
        };
        let chosen = match position {
            Position::Sticks(pile) => {
                let known_take =
                    (1..=pile.reach()).find(|take| known.contains(&(pile.left() - take)));
                known_take.map(Move::Take).or_else(|| position.moves().choose(chance).copied())
            }
            Position::Grid(grid) => {
                let is_watchful = chance.random_bool(watchfulness);
                let liked = grid.free_cells().map(|cell| {
                    (self.liking(grid, cell, is_watchful) * chance.random_range(1.0..noise), cell)
                });
                liked.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| Move::Mark(cell))
            }
        };
        chosen.ok_or(Fault::WrongGame)
    }
}
