//! A move that a computer or a pupil's program owes.

use super::{Player, Round, Runtime};
use crate::chance;
use crate::jobs::Job;
use crate::rules::Move;
use crate::strategy::{BuiltIn, Fault, Strategy};
use rand::RngExt;
use std::time::Duration;

/// The least time that the computer takes over a move, so that people see it happen.
const HUMAN_PAUSE: Duration = Duration::from_millis(550);

/// How long the computer thinks, so that its move is on the board within a second. Expert goes on
/// only while it has no move that is proven to keep the grid's value.
const THINKING_TIME: Duration = Duration::from_millis(950);

/// A move that is being looked for. Dropping it calls the search off.
pub struct Thinking {
    job: Job<Result<Move, Fault>>,
    pub answer: Option<Result<Move, Fault>>,
    /// When the move may be shown.
    pub not_before: Duration,
}

impl Thinking {
    /// Starts on this player's move. `None` if they are a program that nobody has started.
    pub fn start(
        round: &Round,
        mover: Player,
        at_once: bool,
        runtime: &mut Runtime,
    ) -> Option<Self> {
        let id = round.id();
        let position = round.game().position();
        let step = round.players()[mover].seat.step();
        let guest = runtime.roster.guest(round, mover).cloned();
        if step.is_none() && guest.is_none() {
            return None;
        }
        let mut chance = chance::seeded(runtime.chance.random());
        let job = runtime.worker.start(move |engine, reply| {
            let budget = &reply.budget().time(THINKING_TIME).with_overtime();
            let chance = &mut chance;
            reply.send(match (step, guest) {
                (Some(step), _) => BuiltIn { step, engine }.choose(&position, budget, chance),
                (None, Some(guest)) => guest.choose(id, &position, budget, chance),
                (None, None) => Err(Fault::Silent),
            });
        });
        let pause = if at_once { Duration::ZERO } else { HUMAN_PAUSE };
        Some(Self { job, answer: None, not_before: runtime.now + pause })
    }

    /// Takes in the worker's answer, and returns whether a fault has just come.
    pub fn hear(&mut self) -> bool {
        self.job.latest().is_some_and(|answer| self.answer.insert(answer).is_err())
    }
}
