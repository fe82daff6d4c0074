//! The value of every move, proven or estimated, and the computer's four levels.
//!
//! ```
//! use tete_a_tete::engine::{Budget, Engine, Value};
//! use tete_a_tete::rules::{Position, Variant};
//!
//! let position = Position::from(Variant::new(4, 3)?);
//! let analysis = Engine::new().analyse(&position, &Budget::unlimited()).expect("still in play");
//! assert_eq!(analysis.value, Value::Win { plies: 5 });
//! # Ok::<(), tete_a_tete::rules::BadRules>(())
//! ```

mod analyse;
mod analysis;
pub(crate) mod book;
mod budget;
mod certify;
mod character;
pub(crate) mod estimate;
mod expert;
mod grid;
pub(crate) mod known;
mod level;
mod memory;
mod opening;
mod proof;
mod safety;
mod step;
pub(crate) mod sticks;
mod survey;
mod tactics;
mod threats;

pub use analysis::{Analysis, MoveValue, Value};
pub use budget::Budget;
pub use budget::Cancel;
pub(crate) use certify::Uncertified;
pub use level::Level;
pub(crate) use opening::{central_opening, random_opening};
pub(crate) use step::Step;
pub(crate) use threats::{Direction, Threats};

use crate::chance;
use crate::rules::{Grid, Move, Outcome, Position};
use budget::{Meter, Pacer};
use memory::Memory;
use proof::SearchContext;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use survey::Scope;

/// Searches positions, and keeps its proofs from one search to the next.
pub struct Engine {
    memory: Memory,
    memory_bytes: usize,
    threads: usize,
    nodes: AtomicU64,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Engine").field("threads", &self.threads).finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine that uses all cores and up to 64 MiB, which it allocates only as it needs them.
    pub fn new() -> Self {
        let memory_bytes = 64 << 20;
        Self {
            memory: Memory::new(memory_bytes),
            memory_bytes,
            threads: Self::cores(),
            nodes: AtomicU64::new(0),
        }
    }

    /// Uses this many threads. A number outside 1 to 256 counts as the nearest of those.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, 256), ..self }
    }

    /// Keeps its table of proofs under this many MiB. 0 counts as 1.
    #[must_use]
    pub fn with_memory_mib(self, mib: usize) -> Self {
        let memory_bytes = mib.max(1).saturating_mul(1 << 20);
        Self { memory: Memory::new(memory_bytes), memory_bytes, ..self }
    }

    /// Frees all that it has proven.
    pub fn forget(&mut self) {
        self.memory = Memory::new(self.memory_bytes);
    }

    /// The value of every move. `None` if the game is over.
    ///
    /// A budget that runs out or is cancelled is no failure: what isn't proven by then is [`Value::Unknown`].
    pub fn analyse(&self, position: &Position, budget: &Budget) -> Option<Analysis> {
        self.analyse_within(position, Scope::EveryMove, budget)
    }

    /// The value of the position. Most moves are left unknown, and so is the value if the budget runs out
    /// or is cancelled. `None` if the game is over.
    pub fn solve(&self, position: &Position, budget: &Budget) -> Option<Analysis> {
        self.analyse_within(position, Scope::Value, budget)
    }

    /// The move that a computer of this level plays. `None` if the game is over.
    ///
    /// A budget that runs out or is cancelled still gives a legal move, which may be a guess. Use
    /// [`Self::solve`] to tell a proof from a guess.
    pub fn choose(
        &self,
        position: &Position,
        level: Level,
        seed: u64,
        budget: &Budget,
    ) -> Option<Move> {
        self.choose_as(position, level.into(), seed, budget)
    }

    /// As [`Self::choose`], for any step.
    pub(crate) fn choose_as(
        &self,
        position: &Position,
        step: Step,
        seed: u64,
        budget: &Budget,
    ) -> Option<Move> {
        let meter = Meter::start(budget, &self.nodes);
        step.choose(position, self, &meter, &mut chance::seeded(seed))
    }

    /// Expert's own search for a move, with what it has proven. `None` if no cell is free.
    pub(crate) fn expert_choice(
        &self,
        grid: &Grid,
        seed: u64,
        budget: &Budget,
    ) -> Option<expert::ExpertMove> {
        expert::choose(grid, self, &Meter::start(budget, &self.nodes), &mut chance::seeded(seed))
    }

    /// Whether playing this move wins within `moves` moves of its player, this one included.
    /// The answer is exact. `None` if the move is illegal or the budget runs out.
    pub fn wins_within(
        &self,
        position: &Position,
        played: Move,
        moves: u8,
        budget: &Budget,
    ) -> Option<bool> {
        let mover = position.turn();
        let next = position.play(played).ok()?;
        if moves == 0 {
            return Some(false);
        }
        if let Some(outcome) = next.outcome() {
            return Some(outcome == Outcome::Won(mover));
        }
        match next {
            Position::Sticks(_) => {
                let value = self.analyse(position, budget)?.value_of(played)?;
                Some(matches!(value, Value::Win { plies } if plies.div_ceil(2) <= moves))
            }
            Position::Grid(grid) => {
                // No side has more than 41 moves, even on 9×9.
                let moves_left = (moves - 1).min(41);
                self.forces_line(&grid, mover, moves_left, budget)
            }
        }
    }

    /// An engine for one small search, whose answer repeats.
    pub(crate) fn new_small() -> Self {
        Self {
            memory: Memory::new(4 << 20),
            memory_bytes: 4 << 20,
            threads: 1,
            nodes: AtomicU64::new(0),
        }
    }

    /// The positions searched so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// An engine that leaves one core free for the window.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub(crate) fn beside_window() -> Self {
        Self::new().with_threads(Self::cores() - 1)
    }

    /// How many threads can run at once here.
    pub(crate) fn cores() -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    fn analyse_within(
        &self,
        position: &Position,
        scope: Scope,
        budget: &Budget,
    ) -> Option<Analysis> {
        match position {
            _ if position.outcome().is_some() => None,
            Position::Sticks(sticks) => sticks::analyse(sticks),
            Position::Grid(grid) => {
                analyse::grid(grid, scope, self, &Meter::start(budget, &self.nodes))
            }
        }
    }

    fn context<'a>(&'a self, meter: &'a Meter<'a>, shared: bool) -> SearchContext<'a> {
        SearchContext { memory: &self.memory, pacer: Pacer::new(meter), shared }
    }

    /// Runs `work` on each thread, with the thread's number. The result is thread 0's, whose
    /// return stops the others.
    fn on_all_threads<T>(
        &self,
        meter: &Meter,
        work: impl Fn(usize, &mut SearchContext) -> T + Sync,
    ) -> T {
        let meter = meter.part(1.0);
        let run = |number| work(number, &mut self.context(&meter, self.threads > 1));
        thread::scope(|scope| {
            for number in 1..self.threads {
                // If the system has no more threads, those that it gave do the work.
                _ = thread::Builder::new().spawn_scoped(scope, move || drop(run(number)));
            }
            let result = run(0);
            meter.finish();
            result
        })
    }
}
