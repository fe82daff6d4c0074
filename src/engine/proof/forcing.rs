//! Wins in which every move threatens to finish a line, so that every reply is forced.

use crate::engine::budget::{Pacer, Stopped};
use crate::engine::grid::{Board, Cells, bit, each, first, several};
use crate::rules::Side;

/// A forced win.
#[derive(Clone, Copy, Debug)]
pub struct Forcing {
    /// Moves by both sides, the winning one included.
    pub plies: u8,
    /// The attacker's first move.
    pub start: usize,
    /// One more mark of the defender changes nothing unless it is here: on a cell that the
    /// sequence uses, or where it makes a threat at some point, even with the forced replies.
    pub zone: Cells,
    /// The defender's forced replies.
    pub replies: Cells,
}

/// A win for `attacker`, who is to move, in at most `moves` threats and the winning move together.
///
/// Each threat builds on the one before. That misses a few wins, but none in two moves.
/// Fails if the pacer stops it.
pub fn forcing_win(
    board: &Board,
    attacker: Side,
    moves: u8,
    pacer: &mut Pacer,
) -> Result<Option<Forcing>, Stopped> {
    match board.wins(attacker) {
        0 => follow(board, attacker, moves, Cells::MAX, pacer, &mut |_| {}),
        wins => Ok(Some(Forcing {
            plies: 1,
            start: wins.trailing_zeros() as usize,
            zone: first(wins),
            replies: 0,
        })),
    }
}

/// The threats of the win that [`forcing_win`] finds, where there is no win at once. Empty if none.
/// Fails if the pacer stops it.
pub fn forcing_threats(
    board: &Board,
    attacker: Side,
    pacer: &mut Pacer,
) -> Result<Vec<usize>, Stopped> {
    let mut threats = Vec::new();
    follow(board, attacker, u8::MAX, Cells::MAX, pacer, &mut |cell| threats.insert(0, cell))?;
    Ok(threats)
}

/// The attacker has no win at once, and chooses a threat among the `near` cells. `used` is told
/// the threats of a win, from the last.
fn follow(
    board: &Board,
    attacker: Side,
    moves: u8,
    near: Cells,
    pacer: &mut Pacer,
    used: &mut impl FnMut(usize),
) -> Result<Option<Forcing>, Stopped> {
    let pairs = board.lacking(attacker, 2);
    if moves < 2 || pairs.is_empty() {
        return Ok(None);
    }
    let defender = attacker.other();
    let through = &board.shape.through;
    let blocks = board.wins(defender);
    if several(blocks) {
        return Ok(None);
    }
    let threats = board.cells_of(pairs) & if blocks == 0 { near } else { blocks };
    let made_by = |cell: usize| board.cells_of(pairs & through[cell]) & !bit(cell);
    let zone = |cell: usize| {
        bit(cell) | made_by(cell) | board.cells_of(board.lacking(defender, 2) & !through[cell])
    };
    if let Some(start) = each(threats).find(|&cell| several(made_by(cell))) {
        used(start);
        return Ok(Some(Forcing { plies: 3, start, zone: zone(start), replies: 0 }));
    }
    if moves == 2 {
        return Ok(None);
    }
    let triples = board.lacking(attacker, 3);
    for start in each(threats) {
        let reply = made_by(start).trailing_zeros() as usize;
        let next_threats = triples & through[start] & !through[reply];
        if next_threats.is_empty() && blocks == 0 {
            continue;
        }
        pacer.tick()?;
        let next = board.play(attacker, start).play(defender, reply);
        let near = next.cells_of(next_threats) | if blocks == 0 { 0 } else { near };
        if let Some(rest) = follow(&next, attacker, moves - 1, near, pacer, used)? {
            used(start);
            return Ok(Some(Forcing {
                plies: rest.plies + 2,
                start,
                zone: rest.zone | zone(start),
                replies: rest.replies | bit(reply),
            }));
        }
    }
    Ok(None)
}
