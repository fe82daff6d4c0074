//! What is announced, and the news that stays on screen.

use crate::rules::Refusal;
use crate::table::Event;
use crate::text::spoken;
use std::time::Duration;

/// News that stays on screen until something else happens.
#[derive(Clone, Debug)]
pub struct Notice {
    pub words: String,
    /// Whether something that was asked for was not done.
    pub alarming: bool,
}

/// What to read out once an action has been carried out, unless something else is said first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The lines above the board.
    Status,
    /// The position, then those lines.
    Board,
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
    cue: Option<Cue>,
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

    /// The news that nothing has followed yet.
    pub fn notice(&self) -> Option<Notice> {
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

    /// Says why a table did nothing.
    pub(super) fn refuse(&mut self, event: Event, words: String, now: Duration) {
        // Moving too soon or too late is a first try, and no fault.
        let alarming = matches!(event, Event::Refused(refusal) if refusal != Refusal::GameOver);
        self.post(Notice { words: words.clone(), alarming });
        self.said = spoken([words]);
        self.refused = Some((event, now));
    }

    /// Drops the old news, and asks for what has come into view to be read out.
    pub(super) fn cue(&mut self, cue: Cue) {
        self.hush();
        self.cue = Some(cue);
    }

    pub(super) fn take_cue(&mut self) -> Option<Cue> {
        self.cue.take()
    }

    fn post(&mut self, notice: Notice) {
        self.refused = None;
        self.say(notice.words.clone());
        self.notice = Some(notice);
    }

    pub(super) fn say(&mut self, words: String) {
        self.said = words;
        self.cue = None;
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
