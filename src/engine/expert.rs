//! Expert on the grid: a proven win if there is one, else the safe move that sets most traps, else
//! the best guess, among the safe moves where the grid's value is known.

use super::budget::Meter;
use super::estimate::{Guess, Network, PatternBoard, Searcher, Tables};
use super::grid::{bit, each};
use super::survey::{Candidate, Scope, Survey};
use super::{Engine, known, safety};
use crate::chance::Chance;
use crate::rules::{Cell, Grid};
use rand::RngExt;
use rand::seq::IteratorRandom;

/// Nodes spent on finding the quickest of the wins.
const QUICKENING: u64 = 400_000;
/// Nodes spent on counting the wrong replies to one move.
const TRAPPING: u64 = 30_000;
/// On the grid whose value is open, how good a guess must be to be preferred to a safe move.
const WORTH_A_RISK: f32 = 0.15;
/// Guesses whose scores are this close count as equal.
const NEAR_EQUAL: i32 = 3;

/// Expert's move, and what is proven of it.
#[derive(Clone, Copy)]
pub struct ExpertMove {
    pub cell: Cell,
    pub wins: bool,
    pub cannot_lose: bool,
}

/// What Expert plays, when no line can be made or must be blocked at once.
pub fn choose(
    grid: &Grid,
    engine: &Engine,
    meter: &Meter,
    chance: &mut Chance,
) -> Option<ExpertMove> {
    let survey = Survey::new(grid);
    let share = if survey.is_tractable() { 0.6 } else { 0.04 };
    let least = safety::nodes_to_win(grid.variant());
    survey.prove(Scope::Value, engine, &meter.part(share).at_least(least));
    let chosen = if survey.quickest_win().is_some() {
        _ = survey.find_quickest(&mut engine.context(&meter.capped(QUICKENING), false));
        survey
            .candidates
            .iter()
            .filter(|candidate| candidate.win() == survey.quickest_win())
            .collect()
    } else if survey.knows(Scope::Value) {
        survey.prove(Scope::EveryMove, engine, &meter.part(0.5));
        trickiest(grid, &survey, engine, meter)
    } else if known::outcome(grid.variant()).is_some() {
        safe_guess(grid, &survey, engine, meter, chance).into_iter().collect()
    } else {
        best_guess(grid, &survey, engine, meter, chance).into_iter().collect()
    };
    let cell = chosen.into_iter().flat_map(|candidate| each(candidate.twins)).choose(chance)?;
    survey.among(bit(cell)).next().map(|candidate| ExpertMove {
        cell: survey.board.shape.cell(cell),
        wins: candidate.win().is_some(),
        cannot_lose: candidate.cannot_lose(),
    })
}

/// In a drawn or lost position, the moves that keep the value and leave the most wrong replies.
fn trickiest<'a>(
    grid: &Grid,
    survey: &'a Survey,
    engine: &Engine,
    meter: &Meter,
) -> Vec<&'a Candidate> {
    let drawn = survey.candidates.iter().any(Candidate::cannot_lose);
    let mut options: Vec<_> =
        survey.candidates.iter().filter(|candidate| candidate.cannot_lose() == drawn).collect();
    options.sort_by_key(|candidate| std::cmp::Reverse(candidate.loss()));
    let wrong_replies = |candidate: &Candidate| {
        let next = grid.play(survey.board.shape.cell(candidate.cell)).ok();
        let next = Survey::new(&next.filter(|next| next.outcome().is_none() && !meter.is_spent())?);
        next.prove(Scope::EveryMove, engine, &meter.capped(TRAPPING));
        let wrong = next
            .candidates
            .iter()
            .filter(|reply| if drawn { reply.loss().is_some() } else { reply.cannot_win() });
        Some(wrong.map(|reply| reply.twins.count_ones()).sum::<u32>())
    };
    let merits: Vec<_> =
        options.iter().map(|candidate| (wrong_replies(candidate), candidate.loss())).collect();
    let best = merits.iter().max();
    options
        .into_iter()
        .zip(&merits)
        .filter(|&(_, merit)| Some(merit) == best)
        .map(|(candidate, _)| candidate)
        .collect()
}

/// The estimate's favourite if it can be proven safe, or else its favourite among the safe moves.
fn safe_guess<'a>(
    grid: &Grid,
    survey: &'a Survey,
    engine: &Engine,
    meter: &Meter,
    chance: &mut Chance,
) -> Option<&'a Candidate> {
    // The guess comes first, because a search for safety that fails leaves it no time.
    let favourite = rank(grid, not_lost(survey), engine, &meter.part(0.4), chance).first()?.0;
    safety::secure(grid, survey, engine, meter);
    let safe: Vec<_> = survey.candidates.iter().filter(|option| option.cannot_lose()).collect();
    if safety::confirm(favourite, survey, engine, &meter.part(0.7)) {
        return Some(favourite);
    }
    // The search for safety may have proven the favourite lost.
    let options = if safe.is_empty() { not_lost(survey) } else { safe };
    Some(rank(grid, options, engine, meter, chance).first().map_or(favourite, |best| best.0))
}

fn best_guess<'a>(
    grid: &Grid,
    survey: &'a Survey,
    engine: &Engine,
    meter: &Meter,
    chance: &mut Chance,
) -> Option<&'a Candidate> {
    let ranked = rank(grid, not_lost(survey), engine, meter, chance);
    let &(favourite, best) = ranked.first()?;
    let safe = ranked.iter().map(|&(candidate, _)| candidate).find(|option| option.cannot_lose());
    Some(safe.filter(|_| best.estimate() < WORTH_A_RISK).unwrap_or(favourite))
}

fn not_lost(survey: &Survey) -> Vec<&Candidate> {
    survey.candidates.iter().filter(|candidate| candidate.loss().is_none()).collect()
}

/// These moves, with the estimate's favourite first.
fn rank<'a>(
    grid: &Grid,
    options: Vec<&'a Candidate>,
    engine: &Engine,
    meter: &Meter,
    chance: &mut Chance,
) -> Vec<(&'a Candidate, Guess)> {
    let guesses: Vec<Guess> = options
        .iter()
        .map(|candidate| Guess::new(candidate.cell, chance.random_range(0..=NEAR_EQUAL)))
        .collect();
    let tables = Tables::new(grid.variant(), Network::built_in());
    let state = PatternBoard::of(grid, &tables);
    let guesses = engine.on_all_threads(meter, |_, context| {
        let mut guesses = guesses.clone();
        if guesses.len() > 1 {
            Searcher::new(context).find_best(&state, &mut guesses);
        }
        guesses
    });
    let option =
        |guess: Guess| Some((*options.iter().find(|option| option.cell == guess.cell)?, guess));
    guesses.into_iter().filter_map(option).collect()
}
