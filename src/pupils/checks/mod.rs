//! Judges one file: its functions, its form, its play and its computer. Right answers come from `rules`.

mod board;
mod computer;
mod form;
mod functions;
mod hints;
mod play;
mod verdict;
mod words;

pub use computer::{Finding, Judgement, Origin, Rating, Rival};
pub use form::{Form, LONGEST_MAIN};
pub use hints::{Hint, hint};
pub use play::{Check, Play};
pub use verdict::{Example, Flaw, Problem, Reason, Remark, Transcript, Verdict, WrongAnswer};
pub use words::plain;

use super::hand_ins::Script;
use super::python::{Conventions, Dice, Lack, Loaded, Outline, Program, Python, Tried};
use crate::chance;
use crate::engine::Budget;
use crate::rules::Position;
use rand::RngExt;
use std::collections::BTreeSet;

/// Under how many hash seeds a file that makes a set is tried. One is enough for any other.
const HASH_SEEDS: usize = 12;

/// What a class is checked against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game that the computers' functions play. All else keeps the assignment's own rules.
    pub start: Position,
    pub conventions: Conventions,
    pub seed: u64,
}

impl Setup {
    fn hash_seeds(&self) -> Vec<u32> {
        chance::seeded(self.seed).random_iter().take(HASH_SEEDS).collect()
    }

    fn hash_seeds_for(&self, outline: &Outline) -> Vec<u32> {
        let mut seeds = self.hash_seeds();
        if !outline.depends_on_hashes {
            seeds.truncate(1);
        }
        seeds
    }

    /// Fails if Python doesn't start.
    pub fn open(&self, python: &Python, script: &Script, budget: &Budget) -> Tried<Program> {
        Program::open(python, script, self.hash_seeds()[0], budget)
    }
}

/// All that is known of one file.
#[derive(Clone, Debug)]
pub struct Report {
    pub outline: Outline,
    pub loaded: Loaded,
    /// In the assignment's order.
    pub functions: Vec<(&'static str, Verdict)>,
    pub form: Vec<(Form, Verdict)>,
    /// `None` where there is nothing to play.
    pub play: Option<Play>,
    pub computer: Judgement,
    /// What it asked for and didn't get.
    pub lacks: BTreeSet<Lack>,
}

impl Report {
    /// Whether it is an attempt at the assignment, as far as we can tell.
    pub fn is_attempt(&self) -> bool {
        !self.form.is_empty()
    }

    /// How many functions passed.
    pub fn passed(&self) -> usize {
        self.functions.iter().filter(|(_, verdict)| verdict.is_passed()).count()
    }
}

/// Fails only for a reason that is not the pupil's.
pub fn check_file(
    python: &Python,
    script: &Script,
    setup: &Setup,
    budget: &Budget,
) -> Tried<Report> {
    let mut program = setup.open(python, script, budget)?;
    let outline = program.outline().clone();
    let loaded = program.load(&Dice::seeded(setup.seed))?;
    let play = play::judge(&mut program, setup)?;
    let functions = functions::judge(&mut program, &loaded, play.as_ref(), setup)?;
    let computer = computer::judge(&mut program, &loaded, play.as_ref(), setup, budget)?;
    let form = form::judge(script, &outline, play.as_ref(), setup.start.kind());
    let loaded = loaded.unwrap_or_default();
    let lacks = program.finish()?;
    Ok(Report { outline, loaded, functions, form, play, computer, lacks })
}
