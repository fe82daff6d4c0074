//! A whole program at its console: keys in, screens out.

use crate::pupils::checks::{Reason, Transcript, Verdict, words};
use crate::pupils::python::{Accident, Dice, Entry, MOVE_SECONDS, Outline, Program, Run, Tried};
use crate::rules::Game;
use std::time::{Duration, Instant};

/// The time between two questions, for a program that has no search in it.
const STEP_SECONDS: f64 = 2.0;
/// The time for one stage of the checks. What is left undone by then is unclear.
pub const STAGE: Duration = Duration::from_secs(30);
/// A stage also ends once the program has hung this often.
const MOST_HANGS: usize = 3;

pub struct Console<'a> {
    pub program: &'a mut Program,
    pub entry: Entry,
    pub seed: u64,
    deadline: Instant,
    hangs: usize,
    /// The runs that have hung, with their dice. Nobody waits for one of them twice.
    hung: Vec<(Dice, Run)>,
}

impl<'a> Console<'a> {
    pub fn new(program: &'a mut Program, entry: Entry, seed: u64) -> Self {
        let outline = program.outline();
        let searches = |name: &str| {
            let reach = outline.reach_of(name);
            reach.contains(name) && !reach.contains("input")
        };
        let has_search = outline.functions.iter().any(|function| searches(&function.name));
        program.step_seconds = if has_search { MOVE_SECONDS } else { STEP_SECONDS };
        Self { program, entry, seed, deadline: Instant::now() + STAGE, hangs: 0, hung: Vec::new() }
    }

    pub fn outline(&self) -> &Outline {
        self.program.outline()
    }

    pub fn begin_stage(&mut self) {
        self.deadline = Instant::now() + STAGE;
        self.hangs = 0;
    }

    pub fn deadline(&self) -> Instant {
        self.deadline
    }

    pub fn is_out_of_time(&self) -> bool {
        self.hangs >= MOST_HANGS || Instant::now() > self.deadline
    }

    /// What a fresh program does with these keys.
    pub fn run(&mut self, dice: &Dice, keys: &[String]) -> Tried<Run> {
        let is_this_run = |(known, run): &&(Dice, Run)| {
            keys.starts_with(&run.keys) && (known == dice || run.draws().is_empty())
        };
        if let Some((_, run)) = self.hung.iter().find(is_this_run) {
            return Ok(run.clone());
        }
        let run = self.program.converse(&self.entry, dice, keys)?;
        if matches!(run.accident(), Some(Accident::TooSlow { .. })) {
            self.hung.push((dice.clone(), run.clone()));
        }
        if matches!(run.accident(), Some(Accident::TooSlow { .. } | Accident::Busy { .. })) {
            self.hangs += 1;
        }
        Ok(run)
    }

    /// The same, with more keys after these.
    pub fn run_on(&mut self, dice: &Dice, keys: &[String], more: &[String]) -> Tried<Run> {
        self.run(dice, &[keys, more].concat())
    }

    pub fn transcript(&self, dice: &Dice, run: &Run, game: Option<&Game>) -> Transcript {
        Transcript {
            entry: self.entry.clone(),
            dice: dice.clone(),
            run: run.clone(),
            game: game.cloned(),
        }
    }

    /// Whether a fresh process, that is spared no search, does the same with these keys.
    pub fn repeats(&mut self, transcript: &Transcript) -> Tried<bool> {
        let first = &transcript.run;
        self.program.restart(self.program.hash_seed());
        self.program.remembers = false;
        let again = self.program.converse(&self.entry, &transcript.dice, &first.keys);
        self.program.remembers = true;
        self.program.restart(self.program.hash_seed());
        let again = again?;
        let kind = |run: &Run| run.accident().map(std::mem::discriminant);
        // A program may print how long it took.
        let text = |run: &Run| {
            words::plain(&run.last_screen().text).replace(|c: char| c.is_ascii_digit(), "")
        };
        Ok(again.keys == first.keys && kind(&again) == kind(first) && text(&again) == text(first))
    }

    /// A failure stands only if it repeats.
    pub fn confirm(&mut self, verdict: Verdict) -> Tried<Verdict> {
        if verdict.failure().is_some()
            && let Some(transcript) = verdict.example().transcript()
            && !self.repeats(transcript)?
        {
            return Ok(Verdict::unclear(Reason::NotRepeated, transcript.clone()));
        }
        Ok(verdict)
    }
}

/// Texts as keys.
pub fn keys<const N: usize>(texts: [&str; N]) -> Vec<String> {
    texts.map(str::to_owned).into()
}

/// Whether two answers led to the same screen, but for an echo of themselves.
pub fn look_alike(one: &Run, other: &Run) -> bool {
    let typed =
        [one, other].map(|run| run.keys.last().map(|key| key.to_lowercase()).unwrap_or_default());
    let without_echo = |run: &Run| {
        let text = run.last_screen().text.to_lowercase();
        typed.iter().filter(|key| !key.is_empty()).fold(text, |text, key| text.replace(key, ""))
    };
    without_echo(one) == without_echo(other)
}
