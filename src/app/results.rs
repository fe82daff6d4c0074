//! Keeping a finished game, and finding what it has meant.

use super::voice::Cue;
use super::{Context, Play};
use crate::engine::known;
use crate::jobs::Job;
use crate::store::{Ladder, Record};
use crate::strategy::even;

/// A game against the computer that waits for the library to be read, or for a proof.
pub struct Unrated {
    record: Record,
    proof: Option<Job<bool>>,
}

impl Unrated {
    fn new(record: Record, context: &Context) -> Self {
        let lost = record.even_game().map(|(_, game)| game).filter(even::EvenGame::is_lost);
        let computer = lost.map(|game| game.side.other());
        let proof = computer.filter(|&side| known::winner(&record.game.start()) == Some(side)).map(
            |side| {
                let game = record.game.clone();
                context.runtime.worker.start(move |engine, reply| {
                    reply.send(even::was_unwinnable(&game, side, engine))
                })
            },
        );
        Self { record, proof }
    }

    /// Hears from the proof, and says whether nothing is still awaited.
    fn is_ready(&mut self, context: &Context) -> bool {
        if let Some(is_unwinnable) = self.proof.as_ref().and_then(Job::latest) {
            self.record.aftermath.is_unwinnable = is_unwinnable;
            self.proof = None;
        }
        self.proof.is_none() && context.store.library().is_some()
    }

    fn rated(self, context: &Context) -> Record {
        let mut record = self.record.refreshed(context.store.people());
        let earlier = || context.store.results(self.record.game.start().kind());
        record.aftermath.led_to = Ladder::step_after(&record, earlier());
        let win = record.beaten_step();
        record.aftermath.is_first_win = win.is_some()
            && earlier().all(|other| other.id == record.id || other.beaten_step() != win);
        record
    }
}

impl Play {
    /// Stores a game that has ended. If what it means isn't known yet, it is stored again then.
    pub(super) fn keep_result(&mut self, record: Record, context: &mut Context) {
        self.unrated.retain(|earlier| earlier.record.id != record.id);
        if record.players.0.iter().all(|who| who.seat.step().is_none()) {
            return context.store.add(record);
        }
        let mut result = Unrated::new(record, context);
        if !result.is_ready(context) {
            context.store.add(result.record.clone());
        }
        self.unrated.push(result);
        self.rate_results(context);
    }

    /// Stores the games that were waiting, in their order, as far as they can be rated now.
    pub(super) fn rate_results(&mut self, context: &mut Context) {
        while self.unrated.first_mut().is_some_and(|result| result.is_ready(context)) {
            let record = self.unrated.remove(0).rated(context);
            let round = self.table_of(record.game.start().kind()).round_mut();
            if round.facts().result_id == record.id && *round.game() == record.game {
                round.set_aftermath(record.aftermath);
                // If the end has been announced already, this is still to be said.
                context.voice.cue(Cue::Status);
            }
            context.store.add(record);
        }
    }
}
