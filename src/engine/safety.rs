//! Keeps Expert to moves that are proven not to lose, on every grid whose value is known: all but 9×9 with five in a row.

use super::Engine;
use super::book::Book;
use super::budget::Meter;
use super::grid::bit;
use super::proof::{Prover, Reach, blocking};
use super::survey::{Candidate, Scope, Survey};
use crate::rules::{Grid, Variant};

/// The nodes that a budget with overtime grants to the proof of a win, with three or four in a row.
const NODES_TO_WIN: u64 = 300_000;
/// The nodes that it grants to each way of finding a move that doesn't lose.
const NODES_TO_HOLD: u64 = 1_500_000;

/// The nodes that the proof of a position's value gets, however slow the machine.
pub fn nodes_to_win(variant: Variant) -> u64 {
    if variant.align() < 5 { NODES_TO_WIN } else { 0 }
}

/// Proves that some move doesn't lose, if one can be found: by the book, by blocking, or in full.
pub fn secure(grid: &Grid, survey: &Survey, engine: &Engine, meter: &Meter) {
    let board = &survey.board;
    let attacker = survey.turn.other();
    let is_secure = || survey.candidates.iter().any(Candidate::cannot_lose);
    if grid.variant() == Book::variant() {
        survey.among(Book::built_in().safe_cells(grid)).for_each(Candidate::learn_safe);
    }
    if !is_secure() && board.open(attacker).len() as usize <= blocking::MOST_LINES {
        let meter = meter.part(0.7).at_least(NODES_TO_HOLD);
        let found = blocking::defence(board, attacker, &mut engine.context(&meter, false));
        survey.among(found.ok().flatten().map_or(0, bit)).for_each(Candidate::learn_safe);
    }
    if !is_secure() {
        survey.prove(Scope::Safety, engine, &meter.part(0.7).at_least(NODES_TO_HOLD));
    }
}

/// Whether this move is proven not to lose, after trying to prove it.
pub fn confirm(candidate: &Candidate, survey: &Survey, engine: &Engine, meter: &Meter) -> bool {
    let attacker = survey.turn.other();
    let context = &mut engine.context(meter, false);
    let mut prover = Prover::new(attacker, context);
    if !candidate.cannot_lose() && prover.search(&candidate.after, attacker, Reach::All) == Ok(None)
    {
        candidate.learn_safe();
    }
    candidate.cannot_lose()
}
