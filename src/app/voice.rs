//! What is announced and heard, and the news that stays on screen.

use super::{App, Page};
use crate::rules::{Move, Outcome, Position};
use crate::sound::Sound;
use crate::table::{Event, Phase};
use crate::text::{spoken, t};
use std::time::Duration;

/// News that stays on screen until something else happens.
#[derive(Clone, Debug)]
pub struct Notice {
    pub words: String,
    /// Whether something that was asked for was not done.
    pub alarming: bool,
}

/// The text of the window's one live region.
#[derive(Debug, Default)]
pub struct Voice {
    said: String,
    /// A live region speaks only when its text changes, so every other one ends in a space.
    padded: bool,
    hushed: bool,
    refused: Option<(Event, Duration)>,
    notice: Option<Notice>,
}

impl Voice {
    /// The announcement. It differs from the one before, even when the words are the same.
    pub fn announcement(&self) -> String {
        match (self.hushed, self.padded) {
            (true, _) => String::new(),
            (false, true) => format!("{}\u{a0}", self.said),
            (false, false) => self.said.clone(),
        }
    }

    /// The refusal that nothing has followed yet, and when it came.
    pub fn refused(&self) -> Option<(Event, Duration)> {
        self.refused
    }

    /// Any other news that nothing has followed yet.
    pub(super) fn notice(&self) -> Option<Notice> {
        self.notice.clone()
    }

    /// Says that something was not done, and keeps that on screen.
    pub(super) fn warn(&mut self, words: String) {
        self.post(Notice { words, alarming: true });
    }

    /// Says something, and keeps it on screen.
    pub(super) fn inform(&mut self, words: String) {
        self.post(Notice { words, alarming: false });
    }

    fn post(&mut self, notice: Notice) {
        self.refused = None;
        self.say(notice.words.clone());
        self.notice = Some(notice);
    }

    pub(super) fn say(&mut self, words: String) {
        self.said = words;
        self.repeat();
    }

    pub(super) fn repeat(&mut self) {
        self.padded = !self.padded;
        self.hushed = false;
    }

    /// Takes the announcement and the refusal away. The announcement can still be repeated.
    pub(super) fn hush(&mut self) {
        self.hushed = true;
        self.refused = None;
        self.notice = None;
    }
}

fn is_refusal(event: Event) -> bool {
    matches!(
        event,
        Event::Refused(_) | Event::CallFirst | Event::CoinInTheAir | Event::NotYourTurn(_)
    )
}

impl App {
    /// Says what happened, then, unless it was a refusal, where the game stands.
    pub(super) fn announce(&mut self, events: &[Event]) {
        let (names, position) = (self.names(), self.table().round().game.position());
        let mut sentences: Vec<_> =
            events.iter().map(|&event| self.text.event(event, &position, &names)).collect();
        let refusal = events.last().copied().filter(|&event| is_refusal(event));
        if refusal.is_none() {
            if let Position::Sticks(_) = position {
                sentences.push(self.text.position(&position));
            }
            sentences.extend(self.standing());
        }
        self.voice.hush();
        self.voice.refused = refusal.map(|event| (event, self.room.now));
        self.voice.say(spoken(sentences));
    }

    /// The sound that goes with an event, if any does.
    pub(super) fn sound_of(&self, event: Event) -> Option<Sound> {
        Some(match (event, self.table().round().game.outcome()) {
            (Event::Played(..) | Event::Ended, Some(Outcome::Won(_))) => Sound::Won,
            (Event::Played(..) | Event::Ended, Some(Outcome::Draw)) => Sound::Drawn,
            (Event::Played(_, Move::Mark(_)), _) => Sound::Mark,
            (Event::Played(_, Move::Take(count)), _) => Sound::Sticks(count),
            (Event::Called(_), _) => Sound::CoinThrown,
            (Event::Landed(_), _) => Sound::CoinLanded,
            _ => return None,
        })
    }

    /// Drops the old news, and reads out what has just come into view.
    pub(super) fn say_afresh(&mut self) {
        self.voice.hush();
        self.voice.say(self.reading());
    }

    /// Says the lines above the board.
    pub(super) fn say_status(&mut self) {
        self.voice.hush();
        let status = self.status();
        self.voice.say(spoken([status.title].into_iter().chain(status.details)));
    }

    /// The position, who has which mark, and the lines above the board.
    pub(super) fn reading(&self) -> String {
        let (scene, status) = (self.scene(), self.status());
        if !self.page.has_board() {
            return spoken([status.title].into_iter().chain(status.details));
        }
        let mut sentences = vec![self.text.position(&scene.position)];
        if let (Position::Grid(_), Some(first), Page::Play) =
            (scene.position, scene.first, &self.page)
        {
            sentences.push(t!(self.text, "has-mark", name = &scene.names[first], mark = "X"));
        }
        spoken(sentences.into_iter().chain([status.title]).chain(status.details))
    }

    /// The status, less what the events have just said.
    fn standing(&self) -> Vec<String> {
        let (table, status) = (self.table(), self.status());
        let more = match table.round().phase {
            _ if matches!(self.page, Page::Lesson(_)) => status.details.into_iter().next(),
            Phase::Playing { .. } if !status.finished => table.person_to_move().and(self.prompt()),
            Phase::Tossing { .. } => None,
            _ => status.details.into_iter().next(),
        };
        [status.title].into_iter().chain(more).collect()
    }
}
