//! A grid position's analysis: proofs first, then estimates for the moves that have none.

use super::budget::Meter;
use super::estimate::{Guess, Network, PatternBoard, Searcher, Tables};
use super::grid::each;
use super::survey::{Candidate, Scope, Survey};
use super::{Analysis, Engine, MoveValue, Value};
use crate::rules::{Grid, Move};

/// Nodes spent on making one move's count of plies exact. It is ample on 3×3.
const SHORTENING: u64 = 2_000;
/// Nodes spent on finding the quickest of the wins.
const QUICKENING: u64 = 150_000;

/// Analyses a grid that is still in play.
pub fn grid(grid: &Grid, scope: Scope, engine: &Engine, meter: &Meter) -> Option<Analysis> {
    let survey = Survey::new(grid);
    let share = match scope {
        Scope::Safety | Scope::Value => 1.0,
        Scope::EveryMove if survey.is_tractable() => 0.9,
        Scope::EveryMove => 0.6,
    };
    survey.prove(scope, engine, &meter.part(share));
    survey.shorten(SHORTENING, &mut engine.context(&meter.part(0.3), false));
    let quickening = if scope == Scope::Value { SHORTENING } else { QUICKENING };
    _ = survey.find_quickest(&mut engine.context(&meter.part(0.5).capped(quickening), false));

    let unproven = survey.candidates.iter().filter(|candidate| candidate.value().is_none());
    let mut guesses: Vec<Guess> = unproven.map(|candidate| Guess::new(candidate.cell, 0)).collect();
    if survey.knows(scope) {
        // Nobody asked about the other moves.
        guesses.clear();
    } else {
        let tables = Tables::new(grid.variant(), Network::built_in());
        Searcher::new(&mut engine.context(meter, false))
            .score_all(&PatternBoard::of(grid, &tables), &mut guesses);
    }

    let shape = survey.board.shape;
    let mut moves = Vec::new();
    for candidate in &survey.candidates {
        let guess = guesses.iter().find(|guess| guess.cell == candidate.cell);
        let value = candidate
            .value()
            .unwrap_or_else(|| bounded(candidate, guess.map_or(0.0, |guess| guess.estimate())));
        let cannot_win = candidate.cannot_win();
        let cannot_lose = candidate.cannot_lose();
        let entry = |cell| MoveValue {
            played: Move::Mark(shape.cell(cell)),
            value,
            cannot_win,
            cannot_lose,
        };
        moves.extend(each(candidate.twins).map(entry));
    }
    moves.sort_by_key(|entry| entry.played.cell());
    Analysis::of(moves, |played| {
        played.cell().map_or(0, |cell| survey.ranking.0[shape.index(cell)])
    })
}

/// An estimate that agrees with the half of the value that is proven.
fn bounded(candidate: &Candidate, estimate: f32) -> Value {
    let [low, high] =
        [candidate.cannot_lose(), candidate.cannot_win()].map(|proven| f32::from(!proven));
    Value::Unknown { estimate: estimate.clamp(-low, high) + 0.0 }
}
