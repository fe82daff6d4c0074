//! What a pupil's file has printed and asked, and how it has stopped.

use super::{Accident, Draw, Question, RunEnd, Screen};
use serde_json::Value as Json;

/// A conversation with the program, as far as the keys have taken it.
#[derive(Clone, Debug)]
pub struct Run {
    /// The answers that it has taken. Each follows the screen of the same number.
    pub keys: Vec<String>,
    /// One more than there are keys.
    pub screens: Vec<Screen>,
    pub ending: RunEnd,
    /// A function's arguments afterwards, if it changed them.
    pub changed_arguments: Option<Vec<Json>>,
}

impl Run {
    pub fn last_screen(&self) -> &Screen {
        &self.screens[self.screens.len() - 1]
    }

    /// The question that waits for an answer.
    pub fn question(&self) -> Option<&Question> {
        self.last_screen().question.as_ref()
    }

    pub fn accident(&self) -> Option<&Accident> {
        match &self.ending {
            RunEnd::Accident(accident) => Some(accident),
            _ => None,
        }
    }

    /// Stands for the lines that lead to that question.
    pub fn site(&self) -> Option<u32> {
        self.question().map(|question| question.site)
    }

    /// Its accident, unless that is a call of `exit`, which is one way to end.
    pub fn crash(&self) -> Option<&Accident> {
        self.accident().filter(|accident| !matches!(accident, Accident::Exit { .. }))
    }

    /// As it was after this many keys.
    pub fn up_to(&self, keys: usize) -> Self {
        if keys >= self.keys.len() {
            return self.clone();
        }
        Self {
            keys: self.keys[..keys].to_vec(),
            screens: self.screens[..=keys].to_vec(),
            ending: RunEnd::Waiting,
            changed_arguments: None,
        }
    }

    pub fn draws(&self) -> Vec<Draw> {
        self.screens.iter().flat_map(|screen| screen.draws.iter().copied()).collect()
    }

    /// All that it printed.
    pub fn text(&self) -> String {
        self.text_after(0)
    }

    /// What it printed after this many keys.
    pub fn text_after(&self, keys: usize) -> String {
        Screen::text_of(self.screens.get(keys..).unwrap_or_default())
    }
}
