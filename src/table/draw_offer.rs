//! When the computer offers a draw: the game has stayed a proven one, and no threat is left in it.

use super::Round;
use crate::engine::{Budget, Engine, Value};
use crate::jobs::{Job, Worker};
use crate::rules::{Grid, Position};

/// A smaller grid is soon full anyway.
const SMALLEST: u8 = 5;
/// The person's turns in a row at which the game must be found lifeless.
const TURNS: u8 = 2;
/// The positions that each look may take.
const NODES: u64 = 60_000;

/// Looks at the game while the person thinks.
#[derive(Default)]
pub struct DrawWatch {
    /// The position that was last looked at, and the job until it has answered.
    look: Option<(Position, Option<Job<bool>>)>,
    /// The step of the last lifeless turn, and how many there had been in a row.
    streak: (usize, u8),
}

/// Whether play is well under way, and no line is within two marks of being made. With short lines
/// that is too rare, and the proof is enough.
fn looks_quiet(grid: &Grid) -> bool {
    let size = grid.variant().size();
    let align = grid.variant().align();
    let nearest = if align >= 5 { 3 } else { 2 };
    size >= SMALLEST
        && grid.marks().count() >= 2 * usize::from(size)
        && grid.open_lines().all(|(_, lacking)| lacking >= nearest)
}

impl DrawWatch {
    /// Follows a game in a person's turn against the computer. Says whether to offer a draw now.
    pub fn follow(&mut self, round: &Round, worker: &Worker<Engine>) -> bool {
        let position = round.game().position();
        let step = round.game().cursor();
        self.look.take_if(|(seen, _)| *seen != position);
        let (_, job) = self.look.get_or_insert_with(|| {
            let is_worth_it = matches!(position, Position::Grid(grid) if looks_quiet(&grid));
            let job = is_worth_it.then(|| {
                worker.start(move |engine, reply| {
                    let analysis = engine.analyse(&position, &Budget::for_job(reply).nodes(NODES));
                    reply.send(analysis.is_some_and(|analysis| {
                        analysis.moves.iter().all(|entry| entry.value == Value::Draw)
                    }));
                })
            });
            (position, job)
        });
        if job.as_ref().and_then(Job::latest) != Some(true) {
            return false;
        }
        self.streak = (step, if self.streak.0 + 2 == step { self.streak.1 + 1 } else { 1 });
        self.streak.1 >= TURNS
    }

    /// Leaves the worker free.
    pub fn rest(&mut self) {
        self.look = None;
    }
}
