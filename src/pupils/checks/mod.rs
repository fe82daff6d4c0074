//! Judges one file: its functions, its form, its play and its computer. Right answers come from `rules`.

mod computer;
mod form;
mod functions;
mod hints;

pub use computer::{Finding, Judgement, Origin, Rating, Rival};
pub use form::LONGEST_MAIN;
pub use hints::{Tip, hint};

use super::Setup;
use super::assignment::{self, ENTRY, Form};
use super::hand_ins::Script;
use super::play::{self, Playtest};
use super::python::{Dice, Lack, Loaded, Outline, Python, Tried};
use super::verdict::Verdict;
use crate::engine::Budget;
use crate::rules::GameKind;
use std::collections::BTreeSet;

/// A shorter file is no attempt at a game that we can't follow, whatever words it has.
const SHORTEST_ATTEMPT: usize = 10;

/// All that is known of one file.
#[derive(Clone, Debug)]
pub struct Report {
    pub outline: Outline,
    pub loaded: Loaded,
    /// In the assignment's order.
    pub functions: Vec<(&'static str, Verdict)>,
    pub form: Vec<(Form, Verdict)>,
    /// `None` where there is nothing to play.
    pub play: Option<Playtest>,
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
    let game = setup.start.kind();
    let mut functions = functions::judge(&mut program, &loaded, setup)?;
    let verdict_on =
        |name: &str| functions.iter().find(|(task, _)| *task == name).map(|(_, verdict)| verdict);
    let right_asker = Some(assignment::asker(game))
        .filter(|name| verdict_on(name).is_some_and(Verdict::is_passed));
    let mut play = play::play_file(&mut program, setup, right_asker)?;
    if let Some(name) = play.as_ref().and_then(Playtest::stuck_in).map(str::to_owned)
        && verdict_on(&name).is_some_and(Verdict::is_fault)
    {
        play = play.map(|play| play.blocked_by(game, &name));
    }
    if game == GameKind::Sticks {
        let verdict = functions::judge_entry(
            &mut program,
            &loaded,
            &functions,
            play.as_ref(),
            right_asker,
            setup,
        )?;
        functions.push((ENTRY, verdict));
    }
    let computer = computer::judge(&mut program, &loaded, play.as_ref(), setup, budget)?;
    let mut form = Vec::new();
    if is_attempt(script, &outline, play.as_ref(), game) {
        form = form::judge(script, &outline, play.as_ref(), game);
    }
    let loaded = loaded.unwrap_or_default();
    let lacks = program.runner.finish()?;
    Ok(Report { outline, loaded, functions, form, play, computer, lacks })
}

fn is_attempt(script: &Script, outline: &Outline, play: Option<&Playtest>, game: GameKind) -> bool {
    let mut tasks = assignment::tasks(game).iter().filter(|task| task.name != ENTRY);
    let source = script.source();
    let is_program = source.lines().count() >= SHORTEST_ATTEMPT || assignment::opens_window(source);
    let looks_like_the_game = is_program
        && assignment::signs_of(game, source) > 0
        && assignment::guess_game([source].into_iter()).is_none_or(|guess| guess == game);
    tasks.any(|task| outline.defines(task.name))
        || play.is_some_and(|play| !play.is_unfollowed() || looks_like_the_game)
}
