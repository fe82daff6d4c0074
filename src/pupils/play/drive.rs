//! Keys and draws in, a run out. No other room of play starts a program.

use super::limits::{MOST_HANGS, OTHER_THROWS, STAGE, STEP_SECONDS};
use crate::pupils::python::{
    Accident, Dice, Effort, EntryPoint, MOVE_SECONDS, Outline, Program, Run, Tried,
};
use crate::pupils::verdict::{Coverage, Reason, Transcript, Verdict};
use crate::rules::Game;
use std::mem::discriminant;

/// A whole program at its console.
pub struct Console<'a> {
    program: &'a mut Program,
    pub entry: EntryPoint,
    pub seed: u64,
    /// What the program will have done when the stage's budget is spent.
    end_of_stage: Effort,
    hangs: usize,
    /// The runs that have hung, with their dice. Nobody waits for one of them twice.
    hung: Vec<(Dice, Run)>,
}

impl<'a> Console<'a> {
    pub fn new(program: &'a mut Program, entry: EntryPoint, seed: u64) -> Self {
        let has_search = program.outline().has_search();
        program.step_seconds = if has_search { MOVE_SECONDS } else { STEP_SECONDS };
        let end_of_stage = program.runner.work_after(STAGE);
        Self { program, entry, seed, end_of_stage, hangs: 0, hung: Vec::new() }
    }

    pub fn outline(&self) -> &Outline {
        self.program.outline()
    }

    pub fn source(&self) -> &str {
        self.program.runner.script.source()
    }

    pub fn use_hash_seed(&mut self, hash_seed: u32) {
        self.program.use_hash_seed(hash_seed);
    }

    /// Gives it a new budget.
    pub fn begin_stage(&mut self) {
        self.end_of_stage = self.program.runner.work_after(STAGE);
        self.hangs = 0;
    }

    pub fn has_done(&self, work: Effort) -> bool {
        self.program.runner.has_done(work)
    }

    pub fn is_spent(&self) -> bool {
        self.hangs >= MOST_HANGS || self.has_done(self.end_of_stage)
    }

    /// Tries each of these in a new stage, for as long as its budget lasts.
    /// Fails only for a reason that is not the pupil's, as all that runs a program does.
    pub fn try_each<P, T>(
        &mut self,
        planned: impl IntoIterator<Item = P>,
        mut attempt: impl FnMut(&mut Self, P) -> Tried<T>,
    ) -> Tried<(Vec<T>, Coverage)> {
        self.begin_stage();
        let mut results = Vec::new();
        for each in planned {
            if self.is_spent() {
                return Ok((results, Coverage::Cut));
            }
            results.push(attempt(self, each)?);
        }
        Ok((results, Coverage::Complete))
    }

    /// The first thing that one of these gives, while the budget lasts.
    pub fn find<P, T>(
        &mut self,
        candidates: impl IntoIterator<Item = P>,
        mut attempt: impl FnMut(&mut Self, P) -> Tried<Option<T>>,
    ) -> Tried<Option<T>> {
        for candidate in candidates {
            if self.is_spent() {
                break;
            }
            if let Some(found) = attempt(self, candidate)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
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
        if matches!(run.accident(), Some(Accident::TooSlow { .. } | Accident::Busy { .. })) {
            self.hung.push((dice.clone(), run.clone()));
            self.hangs += 1;
        }
        Ok(run)
    }

    /// The same, with more keys after those of a run.
    pub fn run_on(&mut self, dice: &Dice, run: &Run, more: &[String]) -> Tried<Run> {
        self.run(dice, &[&run.keys, more].concat())
    }

    pub fn answer(&mut self, dice: &Dice, run: &Run, key: &str) -> Tried<Run> {
        self.run_on(dice, run, &[key.to_owned()])
    }

    /// Dice that make this run's draws again.
    pub fn dice_of(&self, run: &Run) -> Dice {
        Dice::repeating(&run.draws(), self.seed)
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
        self.program.restart();
        self.program.remembers = false;
        let again = self.program.converse(&self.entry, &transcript.dice, &first.keys);
        self.program.remembers = true;
        let again = again?;
        // A program may print how long it took.
        let text = |run: &Run| run.last_screen().text.replace(|c: char| c.is_ascii_digit(), "");
        Ok(stops_alike(&again, first) && text(&again) == text(first))
    }

    /// A failure stands only if it repeats. It is occasional if other draws lead elsewhere.
    pub fn confirm(&mut self, mut verdict: Verdict) -> Tried<Verdict> {
        let Verdict::Failed(failure) = &mut verdict else { return Ok(verdict) };
        let Some(transcript) = failure.example.transcript() else { return Ok(verdict) };
        if !self.repeats(transcript)? {
            return Ok(Verdict::unclear(Reason::NotRepeated, failure.example.clone()));
        }
        failure.is_occasional = self.depends_on_draws(&transcript.run)?;
        Ok(verdict)
    }

    fn depends_on_draws(&mut self, run: &Run) -> Tried<bool> {
        // After a hang, each further try would take as long.
        if run.draws().is_empty() || !self.program.runner.is_running() {
            return Ok(false);
        }
        for throw in 1..=OTHER_THROWS {
            let other = self.run(&Dice::seeded(self.seed.wrapping_add(throw)), &run.keys)?;
            if !stops_alike(&other, run) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Whether both take the same keys, and then both wait, both end, or both have one kind of accident.
fn stops_alike(one: &Run, other: &Run) -> bool {
    let kind = |run: &Run| (discriminant(&run.ending), run.accident().map(discriminant));
    one.keys == other.keys && kind(one) == kind(other)
}
