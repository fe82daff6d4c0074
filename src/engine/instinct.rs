//! The choices without a search that the levels and the steps are made of.

use super::grid::{Board, Cells, Ranking, bit, each, several};
use super::sticks;
use crate::chance::Chance;
use crate::rules::{Move, Side, Sticks};
use rand::seq::{IndexedRandom, IteratorRandom};

/// The cells that make a line, or else block one, or else make a fork, if there are any.
pub fn urgent(board: &Board, turn: Side, sees_forks: bool) -> Option<Cells> {
    let forks = if sees_forks { board.forks(turn) } else { 0 };
    [board.wins(turn), board.wins(turn.other()), forks].into_iter().find(|&cells| cells != 0)
}

/// One of the best takes.
pub fn best_take(pile: &Sticks, chance: &mut Chance) -> Option<Move> {
    // Every losing take that isn't the last stick leaves one right reply, so the longest are equal.
    let analysis = sticks::analyse(pile)?;
    analysis
        .moves
        .iter()
        .filter(|entry| entry.value == analysis.value)
        .map(|entry| entry.played)
        .choose(chance)
}

/// Those of these cells that allow no fork, or all of them if none does.
pub fn safe_from_forks(board: &Board, turn: Side, cells: Cells) -> Cells {
    let safe = each(cells).filter(|&cell| !allows_fork(board, turn, cell)).map(bit).sum();
    if safe == 0 { cells } else { safe }
}

/// Whether the other side can answer this move with two threats at once.
fn allows_fork(board: &Board, turn: Side, cell: usize) -> bool {
    let next = board.play(turn, cell);
    let threats = next.wins(turn);
    !several(threats)
        && next.forks(turn.other()) & if threats == 0 { Cells::MAX } else { threats } != 0
}

/// A random cell, the likelier the more open lines it is on. `focus` sharpens that preference.
pub fn plausible(
    board: &Board,
    turn: Side,
    cells: Cells,
    focus: i32,
    chance: &mut Chance,
) -> Option<usize> {
    let mut ranking = Ranking::EMPTY;
    board.rank(turn, 1, &mut ranking);
    board.rank(turn.other(), 1, &mut ranking);
    let cells: Vec<usize> = each(cells).collect();
    cells.choose_weighted(chance, |&cell| f64::from(ranking.0[cell] + 1).powi(focus)).ok().copied()
}
