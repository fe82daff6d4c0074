//! The hint and the values for the position in view.

use super::{App, Page};
use crate::coach::Hint;
use crate::engine::Analysis;
use crate::rules::Position;
use crate::table::{Job, Worker};
use std::time::Duration;

/// The searches, each longer than the last. The first is short, so that a hint comes at once.
const SEARCHES_MS: [u64; 4] = [100, 400, 1500, 4000];

/// How much of a hint has been asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asked {
    #[default]
    Nothing,
    Nudge,
    Move,
}

/// Analyses one position for as long as somebody wants to know about it.
#[derive(Default)]
pub struct Adviser {
    position: Option<Position>,
    job: Option<Job<(Analysis, Hint)>>,
    found: Option<(Analysis, Hint)>,
    asked: Asked,
}

impl Adviser {
    /// Follows the position in view, if it may be analysed. Returns whether the hint has changed.
    pub fn follow(
        &mut self,
        position: Option<Position>,
        wants_values: bool,
        worker: &Worker,
    ) -> bool {
        if position != self.position {
            *self = Self { position, ..Self::default() };
        }
        let Some(position) = position.filter(|_| wants_values || self.asked > Asked::Nothing)
        else {
            self.job = None;
            return false;
        };
        let job = self.job.get_or_insert_with(|| {
            worker.start(move |engine, reply| {
                for time in SEARCHES_MS.map(Duration::from_millis) {
                    let Some(analysis) = engine.analyse(&position, &reply.budget(time)) else {
                        return;
                    };
                    let (hint, complete) =
                        (Hint::new(&position, &analysis, engine), analysis.is_complete());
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

    pub fn asked(&self) -> Asked {
        self.asked
    }

    /// The hint, once it has been asked for and found.
    pub fn hint(&self) -> Option<&Hint> {
        self.found.as_ref().map(|found| &found.1).filter(|_| self.asked > Asked::Nothing)
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.found.as_ref().map(|found| &found.0)
    }
}

impl App {
    /// Keeps the hint and the values on the position in view, unless a computer is thinking in it.
    pub(super) fn advise(&mut self) {
        let table = self.table();
        let waits = table.person_to_move().is_some() || table.is_paused();
        let position = match &self.page {
            _ if !self.offers_coach() => None,
            _ if self.is_at_table() => {
                table.round().to_move().filter(|_| waits).map(|_| table.round().game.position())
            }
            Page::Review(review) if !review.is_analysing() => {
                Some(review.game.position_at(review.step))
            }
            _ => None,
        };
        if self.adviser.follow(position, self.settings.show_values, &self.room.worker) {
            self.say_hint();
        }
        if self.settings.show_values && position.is_some() && self.is_at_table() {
            self.table_and_room().0.mark_helped();
        }
    }

    pub(super) fn ask_hint(&mut self) {
        if !self.is_at_table() || !self.offers_coach() {
            return;
        }
        let (table, room) = self.table_and_room();
        match table.why_no_move() {
            Some(refusal) => room.events.push(refusal),
            None => {
                table.mark_helped();
                self.adviser.ask();
                self.say_hint();
            }
        }
    }

    fn say_hint(&mut self) {
        if let Some(hint) = self.hint_text() {
            self.voice.hush();
            self.voice.say(hint);
        }
    }
}
