//! Types takes at a question, and finds which ones the program allows.

use crate::pupils::play::dialect::{Manner, Moves};
use crate::pupils::play::drive::Console;
use crate::pupils::play::limits::{FIRST_TAKES, LARGEST_TAKE, LONGEST_GAME};
use crate::pupils::play::observe::{Gauge, is_same_question, offers};
use crate::pupils::python::{Question, Run, Tried};
use crate::rules::{Side, SticksRules};

/// One question, tried as that for a first take.
pub struct Taker<'a> {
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
        let starts_again =
            |&takes: &usize| match (self.count(gauge, takes - 1), self.count(gauge, takes)) {
                (Some(old), Some(new)) => new > old + 1,
                _ => false,
            };
        (2..asked).find(starts_again).unwrap_or(asked)
    }
}

impl Taker<'_> {
    pub fn play(&self, console: &mut Console, takes: &[u8]) -> Tried<Trial> {
        let sides = Side::BOTH.into_iter().cycle();
        let whole_move =
            |(take, side): (&u8, Side)| self.manner.whole_move(vec![take.to_string()], side);
        let keys: Vec<_> = takes.iter().zip(sides).flat_map(whole_move).collect();
        let run = console.run_on(&console.dice_of(self.opening), self.opening, &keys)?;
        let screens = run.screens.get(self.opening.keys.len()..).unwrap_or_default();
        let answers = 1 + usize::from(self.manner.aside.is_some());
        let mut texts = vec![self.opening.last_screen().text.clone()];
        for screens in screens.get(1..).unwrap_or_default().chunks(answers) {
            texts.push(
                screens.iter().map(|screen| screen.text.as_str()).collect::<Vec<_>>().join("\n"),
            );
        }
        let questions =
            screens.iter().step_by(answers).map_while(|screen| screen.question.clone()).collect();
        Ok(Trial { run, texts, questions })
    }

    /// The same take again and again, after the `first` ones.
    pub fn play_out(&self, console: &mut Console, first: &[u8], then: u8) -> Tried<Trial> {
        let mut takes = first.to_vec();
        takes.resize(LONGEST_GAME, then);
        self.play(console, &takes)
    }

    /// The takes up to `largest` that `is_taken` sees accepted, and what the program means to allow.
    pub fn allowed(
        &self,
        console: &mut Console,
        largest: u8,
        mut is_taken: impl FnMut(&mut Console, u8) -> Tried<bool>,
    ) -> Tried<Moves> {
        let mut accepted = vec![1];
        for take in 2..=largest {
            if is_taken(console, take)? {
                accepted.push(take);
            }
        }
        let usual: Vec<_> = (1..=SticksRules::default().max_take()).collect();
        let has_no_limit = accepted.len() == usize::from(largest) && accepted.len() >= usual.len();
        let allowed = match self.offered(console)? {
            Some(offered) => offered,
            None if has_no_limit => offers::takes(&self.opening.text()).unwrap_or(usual),
            None if accepted.len() == 1 => usual,
            None => accepted.clone(),
        };
        let refused =
            allowed.iter().copied().find(|take| *take <= largest && !accepted.contains(take));
        Ok(Moves::Takes { allowed, refused })
    }

    /// The takes that its question lists, or else its refusal of a large one.
    pub fn offered(&self, console: &mut Console) -> Tried<Option<Vec<u8>>> {
        if let Some(offered) = offers::takes(&self.opening.last_screen().text) {
            return Ok(Some(offered));
        }
        Ok(offers::takes(self.play(console, &[LARGEST_TAKE + 1])?.after(1)))
    }
}
