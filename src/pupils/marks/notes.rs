//! What a teacher should know of a hand-in as a whole, besides its criteria.

use super::Flag;
use crate::pupils::checks::Rating;
use crate::pupils::python::{Lack, Outline};
use crate::pupils::{Class, Report, Script, assignment};
use crate::rules::GameKind;

/// What Python 2 had, and beginners' programs use.
const PYTHON_2_CALLS: [&str; 2] = ["raw_input", "xrange"];
/// How Python 3 refuses the statements `print` and `exec`.
const PYTHON_2_ERROR: &str = "Missing parentheses in call to";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowNote {
    /// It imports this script, which is another hand-in's.
    Borrows(usize),
    Lacks(Lack),
    /// These scripts are games too, beside the one that is marked. They may be drafts, or classmates'.
    OtherGames(Vec<usize>),
    Python2,
    NoCode,
    /// It is no attempt at the class's game, and has the words of this one.
    OtherGame(GameKind),
    /// It is no attempt at the class's game, and has none of its words.
    OtherExercise,
}

impl RowNote {
    /// `None` if a mark can stand without the teacher having seen this.
    pub fn flag(&self) -> Option<Flag> {
        match self {
            Self::Lacks(_) => None,
            Self::Borrows(_) => Some(Flag::Borrows),
            Self::OtherGames(_) => Some(Flag::SeveralGames),
            Self::Python2 => Some(Flag::Python2),
            Self::NoCode | Self::OtherGame(_) | Self::OtherExercise => Some(Flag::NoAttempt),
        }
    }
}

/// The notes on a hand-in, of whose scripts `main` is marked.
pub fn find(
    class: &Class,
    hand_in: usize,
    main: usize,
    reports: &[Report],
    game: GameKind,
) -> Vec<RowNote> {
    let own = &class.hand_ins[hand_in].scripts;
    let mut notes = Vec::new();
    for &script in own {
        for lack in &reports[script].lacks {
            let lender = lender(class, &class.scripts[script], lack).filter(|at| !own.contains(at));
            let note = lender.map_or_else(|| RowNote::Lacks(lack.clone()), RowNote::Borrows);
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    // What it lacks may be all that it is made of.
    if !notes.iter().any(|note| matches!(note, RowNote::Borrows(_))) {
        notes.extend(why_no_attempt(&class.scripts[main], &reports[main], game));
    }
    if is_python_2(&reports[main].outline) {
        notes.push(RowNote::Python2);
    }
    let others = class.other_games(hand_in, main);
    if !others.is_empty() {
        notes.push(RowNote::OtherGames(others));
    }
    notes
}

/// The script that lay beside this one, under the name that it imports.
fn lender(class: &Class, script: &Script, lack: &Lack) -> Option<usize> {
    let Lack::Module(module) = lack else { return None };
    class.scripts.iter().position(|other| {
        let is_beside = other.folder() == script.folder() && other.module() == module;
        is_beside || other.folder() == format!("{}{module}/", script.folder())
    })
}

fn is_python_2(outline: &Outline) -> bool {
    let mut errors = outline.broken.iter().filter_map(|broken| broken.accident.error());
    let is_undefined_call = |name: &&str| {
        outline.is_used(name)
            && outline.function(name).is_none()
            && !outline.shared_names.contains(*name)
    };
    errors.any(|error| error.contains(PYTHON_2_ERROR))
        || PYTHON_2_CALLS.iter().any(is_undefined_call)
}

fn why_no_attempt(script: &Script, report: &Report, game: GameKind) -> Option<RowNote> {
    if script.source().trim().is_empty() {
        return Some(RowNote::NoCode);
    }
    let rating = report.computer.rating();
    if report.is_attempt() || !rating.is_unreliable() {
        return None;
    }
    let guess = assignment::guess_game([script.source()].into_iter());
    if let Some(other) = guess.filter(|&other| other != game) {
        return Some(RowNote::OtherGame(other));
    }
    let has_computer = !matches!(rating, Rating::Missing | Rating::Unclear);
    let has_signs = assignment::signs_of(game, script.source()) > 0;
    // The game may be in what it lacks.
    if has_computer || has_signs || !report.lacks.is_empty() {
        return None;
    }
    Some(RowNote::OtherExercise)
}
