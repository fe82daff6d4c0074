//! Puts the searches together to answer one question: does this side force a line?

use super::{Prover, Reach, SearchContext, guided_win};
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
    context: &mut SearchContext,
) -> Result<Option<Line>, Stopped> {
    let is_open = is_open(board, attacker);
    let bare = |plies| Line { plies, start: None };
    let plain = if is_open { allowance / 16 } else { allowance };
    context.pacer.allow((allowance / 4).min(if is_open { MOST_THREATS } else { u64::MAX }));
    if let Ok(Some(plies)) = Prover::new(attacker, context).search_threats(board, to_move, 20) {
        return Ok(Some(bare(plies)));
    }
    context.pacer.allow(allowance);
    if is_open && let Ok(Some(win)) = guided_win(board, attacker, to_move, allowance / 8, context) {
        return Ok(Some(Line { plies: win.plies, start: win.start }));
    }
    context.pacer.allow(plain);
    Ok(Prover::new(attacker, context).search(board, to_move, Reach::All)?.map(bare))
}
