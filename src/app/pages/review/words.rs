//! What the review says.

use super::side_line::SideLine;
use super::{Detour, ReviewPage};
use crate::app::{Context, Scene, Status};
use crate::coach::{Cause, Mistake};
use crate::engine::Value;
use crate::text::{Text, is_about_even, t};

impl ReviewPage {
    /// The name of a move's control.
    pub fn control_name(&self, number: usize, text: &Text) -> String {
        let Some(mistake) = self.mistake_at(number) else {
            let played = text.move_made(&self.round, number - 1);
            return t!(text, "move-number", number = number, played = played);
        };
        let played = self.played(number).to_string();
        let what = self.describe(number, mistake, text);
        let name = t!(text, "mistake-control", played = played, what = what);
        if self.is_mended(number) { format!("{name}, {}", t!(text, "is-mended")) } else { name }
    }

    /// Names a mistake: the move, and what it did to the result.
    fn describe(&self, number: usize, mistake: &Mistake, text: &Text) -> String {
        let played = text.move_made(&self.round, number - 1);
        t!(text, "mistake", number = number, played = played, slip = text.slip(mistake.slip))
    }

    /// What to do in the next game.
    fn habit(&self, text: &Text) -> Option<String> {
        Some(text.habit(self.practice()?, &self.round.game().start()))
    }

    pub(super) fn status_of_mistake(&self, mistake: &Mistake, text: &Text) -> Status {
        let position = self.position();
        let mover = self.mover(self.shown());
        let is_fatal = self.fatal() == Some(self.step);
        let title = if is_fatal {
            text.why_lost(&self.names(text), mover)
        } else {
            self.describe(self.step, mistake, text)
        };
        let detail = match self.why {
            Some(_) => t!(text, "thinking"),
            None => text.fault_of(self.step, mistake, &position),
        };
        let mut status = Status::new(title, [detail]).about(mover, position.turn());
        status.advice.push(text.better(mistake, &position));
        let threat = mistake.cause.as_ref().and_then(Cause::threat);
        if self.chief_mistake() == Some(self.step) {
            status.advice.extend(self.habit(text));
        } else if threat.is_some_and(|threat| threat.moves.len() > 1) {
            status.advice.push(t!(text, "follow-numbers"));
        }
        status
    }

    pub(super) fn status_of_step(&self, text: &Text) -> Status {
        let title = t!(text, "review-step", step = self.step, count = self.count());
        if self.findings.notes.is_empty() && self.is_analysing() && !self.is_steered {
            return Status::new(t!(text, "reviewing"), []);
        }
        let last = self.step.checked_sub(1).and_then(|step| text.move_made(&self.round, step));
        let mut status = Status::new(title, last.into_iter().chain(self.who_stands_better(text)));
        if self.step == self.count() {
            status.advice.extend(self.habit(text));
        }
        status
    }

    fn who_stands_better(&self, text: &Text) -> Option<String> {
        let names = &self.names(text);
        let game = self.round.game();
        let Some(note) = self.findings.notes.get(self.step) else {
            game.outcome().filter(|_| self.step == self.count())?;
            let (result, how) = text.ending(game, self.first(), names);
            return Some(if game.ending().is_some() { how } else { result });
        };
        let mover = self.mover(self.step);
        Some(match note.before {
            Value::Win { .. } => t!(text, "is-winning", name = &names[mover]),
            Value::Loss { .. } => t!(text, "is-winning", name = &names[mover.other()]),
            Value::Draw => t!(text, "is-drawn"),
            value if is_about_even(value.score()) => t!(text, "is-even"),
            value => {
                let value = text.value(value, &self.position());
                t!(text, "labelled", label = &names.labels[mover], value = value)
            }
        })
    }

    pub(super) fn status_of_line(&self, line: &SideLine, context: &Context) -> Status {
        let text = &context.text;
        let round = line.table.round();
        let has_hint = context.analysis.hint_text(round, text).is_some();
        if line.kind == Detour::Why
            && !has_hint
            && let Some(story) = self.story(line, text)
        {
            return story;
        }
        let mut status = Status::of_table(&line.table, context);
        // The last move is the game's, and whoever sits there now didn't make it.
        if line.depth() == 0 {
            let last = text.last_move(round);
            status.details.retain(|detail| Some(detail) != last.as_ref());
        }
        if let Some((tried, mending)) = line.mending().filter(|_| !has_hint) {
            let verdict = text.mending(mending, tried, &round.game().position());
            status.details = vec![verdict.clone()];
            status.gist = Some(verdict);
            status.is_routine = false;
        }
        status
    }

    /// The last move of the line that shows why, and what it does.
    fn story(&self, line: &SideLine, text: &Text) -> Option<Status> {
        let scene = Scene::of_table(&line.table, text);
        let (side, played) = scene.round.game().turns().last()?;
        let player = scene.player(side);
        let title = text.played(&self.names(text)[player], played);
        let detail = text.this_move(&scene.last_reading()?, &scene.position);
        Some(Status::new(title, [detail]).about(player, side))
    }
}
