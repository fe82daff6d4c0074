//! When the computer offers a draw, and when it accepts one.

use super::Round;
use crate::engine::{Budget, Engine, Level, Step, Value};
use crate::jobs::{Job, Worker};
use crate::rules::{Grid, Position, Side};

/// A smaller grid is soon full anyway.
const SMALLEST: u8 = 5;
/// A proven draw in which one can still go wrong is dead once it has lasted for this many moves.
const LASTING: usize = 4;
/// The positions that each look may take while the person thinks.
const NODES: u64 = 300_000;
/// Those for an answer, which is given between two frames.
const ANSWER_NODES: u64 = 20_000;

/// What a look at the position finds.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// Somebody can force a win, or that can't be ruled out.
    Alive,
    Drawn,
    /// Whatever is played next.
    Dead,
}

/// Looks at the game while the person thinks.
#[derive(Default)]
pub struct DrawWatch {
    /// The position that was last looked at, and the job unless there is no need for one.
    look: Option<(Position, Option<Job<Look>>)>,
    /// The step from which every look has found a draw.
    drawn_since: Option<usize>,
}

/// Many empty grids are proven draws, and are worth playing all the same.
fn is_well_under_way(grid: &Grid) -> bool {
    grid.marks().count() >= 2 * usize::from(grid.variant().size())
}

fn look_at(position: &Position, engine: &Engine, budget: &Budget) -> Look {
    if engine.solve(position, budget).is_none_or(|analysis| analysis.value != Value::Draw) {
        return Look::Alive;
    }
    let moves = engine.analyse(position, budget).map(|analysis| analysis.moves).unwrap_or_default();
    if moves.iter().all(|entry| entry.value == Value::Draw) { Look::Dead } else { Look::Drawn }
}

impl DrawWatch {
    /// Follows a game in a person's turn against the computer. Says whether to offer a draw now.
    pub fn follow(&mut self, round: &Round, worker: &Worker<Engine>) -> bool {
        let position = round.game().position();
        let Position::Grid(grid) = position else { return false };
        let step = round.game().cursor();
        self.look.take_if(|(seen, _)| *seen != position);
        self.drawn_since.take_if(|since| *since > step);
        let (_, job) = self.look.get_or_insert_with(|| {
            let is_worth_it = grid.variant().size() >= SMALLEST && is_well_under_way(&grid);
            let job = is_worth_it.then(|| {
                worker.start(move |engine, reply| {
                    reply.send(look_at(&position, engine, &reply.budget().nodes(NODES)));
                })
            });
            (position, job)
        });
        let Some(look) = job.as_ref().and_then(Job::latest) else { return false };
        if look == Look::Alive {
            self.drawn_since = None;
            return false;
        }
        let since = *self.drawn_since.get_or_insert(step);
        // An offer must not take the eye off a line that has to be blocked.
        let is_threatened = grid.winning_cells(grid.turn().other()).next().is_some();
        (look == Look::Dead || step >= since + LASTING) && !is_threatened
    }

    /// Leaves the worker free.
    pub fn rest(&mut self) {
        self.look = None;
    }
}

/// Whether the computer, at this step and on this side, takes a draw from the person whose turn it is.
/// In a contest it goes only by what anybody can see.
pub fn accepts(position: &Position, (step, side): (Step, Side), is_contest: bool) -> bool {
    let Position::Grid(grid) = position else { return false };
    let own_lines = grid.open_lines().filter(|&(owner, _)| owner == side);
    let Some(nearest) = own_lines.map(|(_, lacking)| lacking).min() else { return true };
    if is_contest || !is_well_under_way(grid) {
        return false;
    }
    // The weaker steps give up hope when no line of theirs is more than half made.
    if step < Level::Hard.into() && 2 * nearest >= usize::from(grid.variant().align()) {
        return true;
    }
    let analysis = Engine::new_small().solve(position, &Budget::unlimited().nodes(ANSWER_NODES));
    analysis.is_some_and(|analysis| analysis.moves.iter().any(|entry| entry.cannot_lose))
}
