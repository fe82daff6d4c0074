//! Types takes at a question, and finds which ones the program allows.

use crate::pupils::play::dialect::{Manner, Moves};
use crate::pupils::play::drive::Console;
use crate::pupils::play::limits::{FIRST_TAKES, LARGEST_TAKE, LONGEST_GAME};
use crate::pupils::play::observe::{Gauge, is_same_question, offers};
use crate::pupils::python::{Question, Run, Screen, Tried};
use crate::rules::{Side, SticksRules};

/// One question, tried as that for a first take.
pub struct Taker<'a, 'b> {
    pub console: &'a mut Console<'b>,
    pub opening: &'a Run,
    pub manner: &'a Manner,
}

/// A game whose takes were all typed ahead.
pub struct Trial {
    pub run: Run,
    /// What was printed before the first take, and after each.
    pub texts: Vec<String>,
    /// The question for each take.
    pub questions: Vec<Question>,
}

impl Trial {
    /// What was printed after this many takes.
    pub fn after(&self, takes: usize) -> &str {
        self.texts.get(takes).map_or("", String::as_str)
    }

    pub fn count(&self, gauge: &Gauge, takes: usize) -> Option<i32> {
        gauge.read(self.after(takes)).pop()
    }

    /// By how much this take, from 1, and any reply to it bring the count down.
    pub fn fall(&self, gauge: &Gauge, take: usize) -> Option<i32> {
        Some(self.count(gauge, take - 1)? - self.count(gauge, take)?)
    }

    /// The questions of its first moves. Each player may have their own.
    pub fn first_questions(&self) -> Vec<Question> {
        self.questions.iter().take(3).cloned().collect()
    }

    /// Whether its first question comes back. One for a name comes twice at most.
    pub fn goes_round(&self) -> bool {
        let mut later = self.questions.iter().skip(2).take(FIRST_TAKES);
        later.any(|question| is_same_question(&self.questions[0], question))
    }

    /// How many takes it asks for before its first game is over.
    pub fn length(&self, gauge: Option<&Gauge>) -> usize {
        let asking = self.first_questions();
        let asks =
            |question: &&Question| asking.iter().any(|known| is_same_question(known, question));
        let asked = self.questions.iter().take_while(asks).count();
        let Some(gauge) = gauge else { return asked };
        let starts_again = |&takes: &usize| self.fall(gauge, takes).is_some_and(|fall| fall < -1);
        (2..asked).find(starts_again).unwrap_or(asked)
    }
}

impl Taker<'_, '_> {
    pub fn play(&mut self, takes: &[u8]) -> Tried<Trial> {
        let mut keys = Vec::new();
        for (take, side) in takes.iter().zip(Side::BOTH.into_iter().cycle()) {
            keys.extend(self.manner.whole_move(vec![take.to_string()], side));
        }
        let run = self.console.run_on(&self.console.dice_of(self.opening), self.opening, &keys)?;
        let screens = run.screens.get(self.opening.keys.len()..).unwrap_or_default();
        let answers = 1 + usize::from(self.manner.aside.is_some());
        let mut texts = vec![self.opening.last_screen().text.clone()];
        for screens in screens.get(1..).unwrap_or_default().chunks(answers) {
            texts.push(Screen::text_of(screens));
        }
        let asking = screens.iter().step_by(answers);
        let questions = asking.map_while(|screen| screen.question.clone()).collect();
        Ok(Trial { run, texts, questions })
    }

    /// The same take again and again, after the `first` ones.
    pub fn play_out(&mut self, first: &[u8], then: u8) -> Tried<Trial> {
        let mut takes = first.to_vec();
        takes.resize(LONGEST_GAME, then);
        self.play(&takes)
    }

    /// What the program means to allow, given which takes up to `largest` it has `accepted`.
    pub fn allowed(&mut self, accepted: &[u8], largest: u8) -> Tried<Moves> {
        let usual: Vec<_> = (1..=SticksRules::default().max_take()).collect();
        let has_no_limit = accepted.len() == usize::from(largest) && accepted.len() >= usual.len();
        let allowed = match self.offered()? {
            Some(offered) => offered,
            None if has_no_limit => offers::takes(&self.opening.text()).unwrap_or(usual),
            None if accepted.len() == 1 => usual,
            None => accepted.to_vec(),
        };
        let is_refused = |take: &u8| *take <= largest && !accepted.contains(take);
        Ok(Moves::Takes { refused: allowed.iter().copied().find(is_refused), allowed })
    }

    /// The takes that its question lists, or else its refusal of a large one.
    pub fn offered(&mut self) -> Tried<Option<Vec<u8>>> {
        if let Some(offered) = offers::takes(&self.opening.last_screen().text) {
            return Ok(Some(offered));
        }
        Ok(offers::takes(self.play(&[LARGEST_TAKE + 1])?.after(1)))
    }
}
