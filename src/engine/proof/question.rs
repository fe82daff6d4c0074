//! Puts the searches together to answer one question: does this side force a line?

use super::{Prover, Reach, Workshop, guided_win};
use crate::engine::budget::Stopped;
use crate::engine::grid::Board;
use crate::engine::known;
use crate::rules::Side;

/// The potential, in 512ths, below which a draw is usually quick to prove.
pub const TRACTABLE: u32 = 1100;
/// On an open grid, the search by threats gives way to the guided one after this many nodes.
const MOST_THREATS: u64 = 50_000;

/// A line that a side can force.
#[derive(Clone, Copy)]
pub struct Line {
    /// The most plies that it takes.
    pub plies: u8,
    /// The first move, if the search that found the line knows it.
    pub start: Option<usize>,
}

/// Whether the estimate has to lead the search. Elsewhere the full one settles most questions.
pub fn is_open(board: &Board, attacker: Side) -> bool {
    known::outcome(board.shape.variant).is_none() && board.potential(attacker) >= TRACTABLE
}

/// Whether `attacker` forces a line: first by threats, which finds short wins, then as the
/// estimate leads, then in full.
/// Fails if the allowance or the meter runs out before it knows.
pub fn forces_line(
    board: &Board,
    attacker: Side,
    to_move: Side,
    allowance: u64,
    workshop: &mut Workshop,
) -> Result<Option<Line>, Stopped> {
    let (is_open, bare) = (is_open(board, attacker), |plies| Line { plies, start: None });
    let plain = if is_open { allowance / 16 } else { allowance };
    workshop.pacer.allow((allowance / 4).min(if is_open { MOST_THREATS } else { u64::MAX }));
    if let Ok(Some(plies)) = Prover::new(attacker, workshop).search_threats(board, to_move, 20) {
        return Ok(Some(bare(plies)));
    }
    workshop.pacer.allow(allowance);
    if is_open && let Ok(Some(win)) = guided_win(board, attacker, to_move, allowance / 8, workshop)
    {
        return Ok(Some(Line { plies: win.plies, start: win.start }));
    }
    workshop.pacer.allow(plain);
    Ok(Prover::new(attacker, workshop).search(board, to_move, Reach::All)?.map(bare))
}
