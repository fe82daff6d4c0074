//! The hint and the values for the position in view.

use super::scene::{Overlay, Scene};
use crate::coach::Hint;
use crate::engine::{Analysis, Budget, Engine};
use crate::jobs::{Job, Worker};
use crate::rules::Position;
use crate::table::{GameId, Round};
use crate::text::Text;
use std::time::Duration;

/// The searches, each longer than the last. The first is short, so that a hint comes at once.
const SEARCHES_MS: [u64; 4] = [100, 400, 1500, 4000];

/// How much of a hint has been asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Asked {
    #[default]
    Nothing,
    Nudge,
    Move,
}

/// Analyses one position for as long as somebody wants to know about it.
#[derive(Default)]
pub struct LiveAnalysis {
    /// Another game may start from the same position, and nobody has asked for help in it.
    game: Option<GameId>,
    position: Option<Position>,
    job: Option<Job<(Analysis, Hint)>>,
    found: Option<(Analysis, Hint)>,
    asked: Asked,
}

impl LiveAnalysis {
    /// Follows the position in view, if it may be analysed. Returns whether the hint has changed.
    pub fn follow(
        &mut self,
        game: Option<GameId>,
        position: Option<Position>,
        wants_values: bool,
        worker: &Worker<Engine>,
    ) -> bool {
        if (game, position) != (self.game, self.position) {
            *self = Self { game, position, ..Self::default() };
        }
        let Some(position) = position.filter(|_| wants_values || self.asked > Asked::Nothing)
        else {
            self.job = None;
            return false;
        };
        let job = self.job.get_or_insert_with(|| {
            worker.start(move |engine, reply| {
                for time in SEARCHES_MS.map(Duration::from_millis) {
                    let Some(analysis) =
                        engine.analyse(&position, &Budget::for_job(reply).time(time))
                    else {
                        return;
                    };
                    let hint = Hint::new(&position, &analysis, engine);
                    let complete = analysis.is_complete();
                    reply.send((analysis, hint));
                    if complete || reply.cancel.is_cancelled() {
                        return;
                    }
                }
            })
        });
        let Some(news) = job.latest() else { return false };
        let changed = self.found.as_ref().is_none_or(|(_, hint)| *hint != news.1);
        self.found = Some(news);
        changed && self.asked > Asked::Nothing
    }

    /// Asks for the nudge, and the next time for the move.
    pub fn ask(&mut self) {
        self.asked = if self.asked == Asked::Nothing { Asked::Nudge } else { Asked::Move };
    }

    /// The hint, once it has been asked for and found.
    fn hint(&self) -> Option<&Hint> {
        if self.asked == Asked::Nothing { None } else { self.found.as_ref().map(|(_, hint)| hint) }
    }

    /// The nudge or the advice, as far as it was asked for.
    pub fn hint_text(&self, round: &Round, text: &Text) -> Option<String> {
        let position = round.game().position();
        if self.position != Some(position) {
            return None;
        }
        let hint = self.hint()?;
        let other = &text.names(&round.players().seated)[round.to_move()?.other()];
        Some(match self.asked {
            Asked::Move => text.advice(hint, &position, other),
            _ => text.nudge(hint, &position, other),
        })
    }

    /// Draws the hint over the board, and the values if they are wanted.
    pub fn decorate(&self, scene: &mut Scene, with_values: bool) {
        if let Some(hint) = self.hint() {
            let whole = Overlay::of_hint(hint, scene.position.turn());
            let nudge = Overlay { groups: whole.groups, ..Overlay::default() };
            let numbered_from = scene.overlay.numbered_from;
            scene.overlay =
                Overlay { numbered_from, ..if self.asked == Asked::Move { whole } else { nudge } };
        }
        if with_values {
            scene.overlay.values = self.found.as_ref().map(|(analysis, _)| analysis.clone());
        }
    }
}
