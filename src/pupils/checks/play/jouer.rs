//! Judges the sticks assignment's main function.

use super::console::Console;
use super::dialect::{Dialect, Shown};
use super::{Check, Play, heap, judge_entry};
use crate::pupils::assignment::ENTRY;
use crate::pupils::checks::{Problem, Reason, Setup, Transcript, Verdict};
use crate::pupils::python::{Dice, Entry, Program, Tried};

/// The verdict on `jouer`: it must play a whole game as the sticks assignment asks.
pub fn judge_function(
    program: &mut Program,
    whole: Option<&Play>,
    setup: &Setup,
) -> Tried<Verdict> {
    let outline = program.outline();
    let is_all_that_runs = |play: &&Play| match &play.entry {
        Entry::Whole(Some(function)) => function == ENTRY && play.has_begun(),
        _ => {
            play.has_begun()
                && outline
                    .main
                    .names
                    .iter()
                    .all(|name| matches!(name.as_str(), ENTRY | "jouer()" | "__name__"))
        }
    };
    let called;
    let play = match whole.filter(is_all_that_runs) {
        Some(play) => Some(play),
        None => {
            called = judge_entry(program, Entry::Function(ENTRY.to_owned(), Vec::new()), setup)?;
            called.as_ref()
        }
    };
    let Some(play) = play else {
        let mut console =
            Console::new(program, Entry::Function(ENTRY.to_owned(), Vec::new()), setup.seed);
        let dice = Dice::seeded(setup.seed);
        let run = console.run(&dice, &[])?;
        return Ok(Verdict::failed(Problem::EndsEarly, console.transcript(&dice, &run, None)));
    };
    let asked = || {
        play.checks.iter().filter(|(check, _)| *check != Check::Typo).map(|(_, verdict)| verdict)
    };
    if let Some(failed) = asked().find(|verdict| verdict.failure().is_some()) {
        return Ok(failed.clone());
    }
    if let Some(dialect) = play.dialect.as_ref() {
        let opening = Transcript {
            entry: play.entry.clone(),
            dice: dialect.dice.clone(),
            run: dialect.opening.clone(),
            game: Some(dialect.game.clone()),
        };
        let problem = match play.departure().flatten() {
            Some(departure) => Some(departure),
            None if dialect.computer.is_some() => {
                return Ok(Verdict::unclear(Reason::OwnQuestion, opening));
            }
            None if dialect.names().len() < 2 => Some(Problem::NoNames),
            None if dialect.read(&dialect.opening.text()).is_empty()
                && play.verdict(Check::Display).is_some_and(Verdict::is_passed)
                && !shows_heap(dialect) =>
            {
                Some(Problem::NeverShown)
            }
            None if play.verdict(Check::Starts).is_none() => Some(Problem::NoToss),
            None => None,
        };
        let outline = program.outline();
        if problem == Some(Problem::NoToss) && outline.has_other_chance(&outline.reach_of(ENTRY)) {
            return Ok(Verdict::unclear(Reason::OtherChance, opening));
        }
        if let Some(problem) = problem {
            return Ok(Verdict::failed(problem, opening));
        }
    }
    Ok(asked().find(|verdict| verdict.is_unclear()).cloned().unwrap_or(Verdict::PASSED))
}

/// Whether the opening has the full heap anywhere, however it is worded there.
fn shows_heap(dialect: &Dialect) -> bool {
    let full = dialect.shown(&dialect.game.start());
    heap::counts(&dialect.opening.text()).into_iter().any(|(_, count)| Shown::Count(count) == full)
}
