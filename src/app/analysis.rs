//! The hint and the values for the position in view.

use super::Coaching;
use super::scene::{Overlay, Scene};
use crate::coach::{Hint, HintStep};
use crate::engine::{Analysis, Engine};
use crate::jobs::{Job, Outbox, Worker};
use crate::rules::Position;
use crate::table::{GameId, Round};
use crate::text::Text;
use std::time::Duration;

/// The searches, each longer than the last. The first is short, so that a hint comes at once.
const SEARCHES_MS: [u64; 4] = [100, 400, 1500, 4000];

/// A hint, and the analysis behind it. A puzzle's hint has none.
type Finding = (Option<Analysis>, Hint);

/// Analyses one position for as long as somebody wants to know about it.
#[derive(Default)]
pub struct LiveAnalysis {
    /// Another game may start from the same position, and nobody has asked for help in it.
    game: Option<GameId>,
    position: Option<Position>,
    job: Option<Job<Finding>>,
    found: Option<Finding>,
    asked: Option<HintStep>,
}

impl LiveAnalysis {
    /// Follows the position in view, if it may be analysed. Returns whether the hint has changed.
    pub fn follow(
        &mut self,
        game: Option<GameId>,
        coaching: Option<Coaching>,
        wants_values: bool,
        worker: &Worker<Engine>,
    ) -> bool {
        let position = coaching.and_then(|coaching| coaching.position);
        if (game, position) != (self.game, self.position) {
            *self = Self { game, position, ..Self::default() };
        }
        let Some(position) = position.filter(|_| wants_values || self.asked.is_some()) else {
            self.job = None;
            return false;
        };
        let job = self.job.get_or_insert_with(|| match coaching.and_then(|at| at.goal) {
            Some(goal) => worker.start(move |engine, reply| {
                if let Some(hint) = goal.hint(&position, engine, &reply.budget()) {
                    reply.send((None, hint));
                }
            }),
            None => worker.start(move |engine, reply| analyse(&position, engine, reply)),
        });
        let Some(news) = job.latest() else { return false };
        let changed = self.found.as_ref().is_none_or(|(_, hint)| *hint != news.1);
        self.found = Some(news);
        changed && self.asked.is_some()
    }

    /// Asks for the hint's next step.
    pub fn ask(&mut self) {
        self.asked = Some(match self.asked {
            None => HintStep::Idea,
            Some(HintStep::Idea) => HintStep::Place,
            Some(_) => HintStep::Move,
        });
    }

    /// How much of a hint has been asked for.
    pub fn asked(&self) -> Option<HintStep> {
        self.asked
    }

    /// The hint for this position, once it has been asked for and found.
    fn hint(&self, position: &Position) -> Option<(&Hint, HintStep)> {
        let (_, hint) = self.found.as_ref().filter(|_| self.position == Some(*position))?;
        Some((hint, self.asked?))
    }

    /// The hint, as far as it was asked for.
    pub fn hint_text(&self, round: &Round, text: &Text) -> Option<String> {
        let position = round.game().position();
        let (hint, step) = self.hint(&position)?;
        let other = &text.names(&round.players().seated)[round.to_move()?.other()];
        Some(text.hint(hint, step, &position, other))
    }

    /// Draws the hint over the board, and the values if they are wanted.
    pub fn decorate(&self, scene: &mut Scene, with_values: bool) {
        if let Some((hint, step)) = self.hint(&scene.position) {
            let numbered_from = scene.overlay.numbered_from;
            scene.overlay =
                Overlay { numbered_from, ..Overlay::of_hint(hint, step, &scene.position) };
        }
        if with_values {
            scene.overlay.values = self.found.as_ref().and_then(|(analysis, _)| analysis.clone());
        }
    }
}

fn analyse(position: &Position, engine: &Engine, reply: &Outbox<Finding>) {
    for time in SEARCHES_MS.map(Duration::from_millis) {
        let budget = reply.budget().time(time);
        let Some(analysis) = engine.analyse(position, &budget) else { return };
        let Some(hint) = Hint::new(position, &analysis, engine) else { return };
        let is_complete = analysis.is_complete();
        reply.send((Some(analysis), hint));
        if is_complete || reply.cancel.is_cancelled() {
            return;
        }
    }
}
