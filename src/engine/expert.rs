//! Expert on the grid: a proven win if there is one, else the safe move that sets most traps, else
//! the best guess.

use super::Engine;
use super::budget::Meter;
use super::estimate::{Guess, Network, PatternBoard, Searcher, Tables};
use super::grid::each;
use super::survey::{Candidate, Scope, Survey};
use crate::chance::Chance;
use crate::rules::Grid;
use rand::RngExt;
use rand::seq::IteratorRandom;

/// Nodes spent on finding the quickest of the wins.
const QUICKENING: u64 = 400_000;
/// Nodes spent on counting the wrong replies to one move.
const TRAPPING: u64 = 30_000;
/// How good a guess must be for Expert to play it rather than a move that is proven not to lose.
const WORTH_A_RISK: f32 = 0.15;
/// Guesses whose scores are this close count as equal.
const NEAR_EQUAL: i32 = 3;

/// The cell that Expert plays, when no line can be made or must be blocked at once.
pub fn choose(grid: &Grid, engine: &Engine, meter: &Meter, chance: &mut Chance) -> Option<usize> {
    let survey = Survey::new(grid);
    let share = if survey.is_tractable() { 0.6 } else { 0.06 };
    survey.prove(Scope::Value, engine, &meter.part(share));
    let chosen = if survey.quickest_win().is_some() {
        _ = survey.find_quickest(&mut engine.workshop(&meter.capped(QUICKENING), false));
        survey
            .candidates
            .iter()
            .filter(|candidate| candidate.win() == survey.quickest_win())
            .collect()
    } else if survey.knows(Scope::Value) {
        survey.prove(Scope::EveryMove, engine, &meter.part(0.5));
        trickiest(grid, &survey, engine, meter)
    } else {
        best_guess(grid, &survey, engine, meter, chance).into_iter().collect()
    };
    chosen.into_iter().flat_map(|candidate| each(candidate.twins)).choose(chance)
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

fn best_guess<'a>(
    grid: &Grid,
    survey: &'a Survey,
    engine: &Engine,
    meter: &Meter,
    chance: &mut Chance,
) -> Option<&'a Candidate> {
    let options = survey.candidates.iter().filter(|candidate| candidate.loss().is_none());
    let guesses: Vec<Guess> = options
        .map(|candidate| Guess::new(candidate.cell, chance.random_range(0..=NEAR_EQUAL)))
        .collect();
    let tables = Tables::new(grid.variant(), Network::built_in());
    let state = PatternBoard::of(grid, &tables);
    let guesses = engine.on_all_threads(meter, |_, workshop| {
        let mut guesses = guesses.clone();
        if guesses.len() > 1 {
            Searcher::new(workshop).find_best(&state, &mut guesses);
        }
        guesses
    });
    let mut ranked = guesses.iter().filter_map(|guess| {
        survey.candidates.iter().find(|candidate| candidate.cell == guess.cell)
    });
    let favourite = ranked.clone().next();
    ranked
        .find(|candidate| candidate.cannot_lose() && guesses[0].estimate() < WORTH_A_RISK)
        .or(favourite)
}
