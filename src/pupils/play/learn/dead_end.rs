//! Finds the crash that stops every run of a program in which no game was found.

use super::answers;
use crate::pupils::play::drive::Console;
use crate::pupils::play::notation::Notation;
use crate::pupils::play::observe::{NAMES, Reaction};
use crate::pupils::python::{Accident, Run, Tried};
use crate::rules::GameKind;

/// An answer that is merely of the wrong form raises none of these, unless it goes to `eval`.
const OWN_FAULTS: [&str; 6] = [
    "NameError",
    "TypeError",
    "AttributeError",
    "UnboundLocalError",
    "RecursionError",
    "ImportError",
];

/// A run that crashes at the `furthest` question, if no answer that we have gets past that.
/// Fails only for a reason that is not the pupil's.
pub fn dead_end(console: &mut Console, game: GameKind, furthest: &Run) -> Tried<Option<Run>> {
    if furthest.question().is_none() {
        return Ok(furthest.crash().map(|_| furthest.clone()));
    }
    let dice = console.dice_of(furthest);
    let answers = answers::to_try(console.outline(), game, furthest);
    let mut answers: Vec<_> = answers.into_iter().map(|answer| vec![answer]).collect();
    if game == GameKind::Grid {
        let notations = Notation::all(3, console.outline(), &furthest.last_screen().text);
        answers.splice(..0, notations.iter().map(|notation| notation.keys(4)));
    }
    let (runs, _) =
        console.try_each(answers, |console, keys| console.run_on(&dice, furthest, &keys))?;
    let nonsense = console.answer(&dice, furthest, NAMES[3])?;
    let is_refusal = |run: &Run| run.site() == furthest.site() || run.site() == nonsense.site();
    if runs.iter().any(|run| run.question().is_some() && !is_refusal(run)) {
        return Ok(None);
    }
    let is_like_nonsense = |run: &Run| Reaction::of(run) == Reaction::of(&nonsense);
    let may_be_our_answer =
        |run: &Run| is_like_nonsense(run) && runs.iter().any(|other| other.question().is_some());
    let is_own_fault = |run: &Run| match run.crash() {
        Some(Accident::Raised { error, .. }) => {
            OWN_FAULTS.iter().any(|kind| error.starts_with(kind)) && !may_be_our_answer(run)
        }
        // It may hang only on what it should refuse, and we may not know its way to type a move.
        Some(Accident::TooSlow { .. } | Accident::Flood { .. }) => {
            !is_like_nonsense(run) || runs.iter().all(|other| other.crash().is_some())
        }
        Some(_) => true,
        None => false,
    };
    // A crash that nonsense gives too may be no more than the lack of a check.
    Ok(runs.iter().filter(|run| is_own_fault(run)).min_by_key(|run| is_like_nonsense(run)).cloned())
}
