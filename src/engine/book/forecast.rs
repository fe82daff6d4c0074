//! Guesses which reply has the smallest proof. So near the start, this choice makes proofs about
//! half the size that the blocking search's own does.

use crate::engine::grid::{Cells, Ranking, bit, each};
use crate::engine::proof::blocking::weight;

/// A proof doubles with about this much potential, in 512ths.
const DOUBLING: u32 = 24;

/// Of `moves`, one that leaves the least potential, and of those the least work a move later.
/// `lines` are the open lines' empty cells.
pub fn easiest_reply(lines: &[Cells], moves: Cells) -> Option<usize> {
    let shares = shares(lines.iter().copied());
    let most = shares.0[shares.best(moves)?];
    let equals = each(moves).filter(|&cell| shares.0[cell] == most);
    equals.min_by_key(|&cell| work(lines.iter().copied().filter(move |line| line & bit(cell) == 0)))
}

/// The potential that a mark on each cell takes away.
fn shares(lines: impl Iterator<Item = Cells>) -> Ranking {
    let mut shares = Ranking::EMPTY;
    lines.for_each(|line| shares.add(line, weight(line)));
    shares
}

/// The guessed sizes of the proofs after each attack and its plainest reply, added up.
fn work(lines: impl Iterator<Item = Cells> + Clone) -> u128 {
    let after = |taken: usize| {
        let lines = lines.clone().map(move |line| line & !bit(taken));
        let removed = shares(lines.clone()).0.into_iter().max().unwrap_or(0);
        let left = lines.map(weight).sum::<u32>() - removed;
        u128::from(DOUBLING + left % DOUBLING) << (left / DOUBLING).min(100)
    };
    each(lines.clone().fold(0, |cells, line| cells | line)).map(after).sum()
}
