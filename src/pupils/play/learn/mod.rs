//! Runs in, dialects out: the way in, how a move is typed, and where the position is.
//!
//! Each question is first tried as the question for a move. If it isn't that, a few dozen answers
//! are tried, and one is kept for each different thing that the program then does.

mod answers;
mod blind;
mod dead_end;
mod grid;
mod manners;
mod sticks;
mod takes;

pub use dead_end::dead_end;

use super::dialect::Dialect;
use super::drive::Console;
use super::limits::{
    DEEPEST, MOST_DIALECTS, MOST_FURTHER_QUESTIONS, MOST_QUESTIONS, OTHER_OPENINGS, REFUSED,
};
use super::observe;
use crate::pupils::python::{Dice, Run, Tried};
use crate::rules::GameKind;
use answers::visits;
use std::cmp::Reverse;
use std::collections::HashMap;

pub struct Search {
    /// The ways to a game, the plainest first.
    pub dialects: Vec<Dialect>,
    /// The run that got furthest.
    pub furthest: Run,
    /// A run to each question that is no move's, the plainest first.
    pub asked: Vec<Run>,
}

/// `right_asker` is the assignment's function for asking a move, if the program has it right.
/// Fails only for a reason that is not the pupil's.
pub fn search(console: &mut Console, game: GameKind, right_asker: Option<&str>) -> Tried<Search> {
    console.begin_stage();
    let mut search = walk(console, game, &Dice::seeded(console.seed))?;
    // Its draws may have made a heap too small to learn from.
    for other in 1..=OTHER_OPENINGS {
        if search.dialects.is_empty() && !search.furthest.draws().is_empty() {
            let dice = Dice::seeded(console.seed.wrapping_add(other));
            search.dialects = walk(console, game, &dice)?.dialects;
        }
    }
    if search.dialects.is_empty() {
        search.dialects.extend(look_harder(console, game, &search.asked, right_asker)?);
    }
    Ok(search)
}

/// Learns the game whose first move this run waits for, if it does. Another mode of the same
/// program may be `known`.
/// Fails only for a reason that is not the pupil's.
pub fn dialect_at(
    console: &mut Console,
    game: GameKind,
    opening: &Run,
    known: Option<&Dialect>,
) -> Tried<Option<Dialect>> {
    let manner = known.map(|known| known.manner.clone()).unwrap_or_default();
    match game {
        GameKind::Grid => grid::learn(console, opening, &manner, known),
        GameKind::Sticks => sticks::learn(console, opening, &manner),
    }
}

/// Goes through the program's questions, the likeliest answers first.
fn walk(console: &mut Console, game: GameKind, dice: &Dice) -> Tried<Search> {
    let start = console.run(dice, &[])?;
    let mut search = Search { dialects: Vec::new(), furthest: start.clone(), asked: Vec::new() };
    let mut choices = HashMap::new();
    let mut waiting = vec![(0, start)];
    let mut questions_left = MOST_QUESTIONS;
    while questions_left > 0 && search.dialects.len() < MOST_DIALECTS && !console.is_spent() {
        let urgency = |&at: &usize| (waiting[at].0, Reverse(waiting[at].1.keys.len()));
        let Some(cheapest) = (0..waiting.len()).min_by_key(urgency) else { break };
        let (cost, run) = waiting.remove(cheapest);
        let Some(question) = run.question() else { continue };
        let has_found = !search.dialects.is_empty();
        if has_found && cost >= REFUSED {
            break;
        }
        questions_left -= 1;
        if !has_found || !choices.contains_key(question) {
            if let Some(dialect) = dialect_at(console, game, &run, search.dialects.first())? {
                if !has_found {
                    questions_left = MOST_FURTHER_QUESTIONS;
                }
                search.dialects.push(dialect);
                continue;
            }
            choices.insert(question.clone(), answers::choices(console, game, dice, &run)?);
        }
        for (answer, extra) in &choices[question] {
            let next = console.answer(dice, &run, answer)?;
            if next.keys.len() < DEEPEST && visits(&next) <= 2 {
                waiting.push((cost + extra, next));
            }
        }
        if visits(&run) == 1 {
            if cost < REFUSED && run.keys.len() >= search.furthest.keys.len() {
                search.furthest = run.clone();
            }
            search.asked.push(run);
        }
    }
    Ok(search)
}

/// Tries what is rarer at each question: a move with more to it, another size, no position to read.
fn look_harder(
    console: &mut Console,
    game: GameKind,
    asked: &[Run],
    right_asker: Option<&str>,
) -> Tried<Option<Dialect>> {
    let for_a_name =
        |opening: &Run| asked.iter().any(|later| observe::repeats_name(later, &opening.keys));
    let asked: Vec<_> = asked.iter().filter(|opening| !for_a_name(opening)).take(DEEPEST).collect();
    console.begin_stage();
    let found = console.find(&asked, |console, opening| match game {
        GameKind::Grid => grid::learn_rare(console, opening),
        GameKind::Sticks => sticks::learn_rare(console, opening),
    })?;
    if found.is_some() {
        return Ok(found);
    }
    console.begin_stage();
    console.find(asked, |console, opening| {
        let is_trusted = opening.question().map(|asked| asked.function.as_str()) == right_asker;
        match game {
            GameKind::Grid => blind::grid(console, opening, is_trusted),
            GameKind::Sticks => blind::sticks(console, opening, is_trusted),
        }
    })
}
