//! Wins as version 1 of the format has them: every defence, less those that one sequence beats.

use super::{Input, Unproven};
use crate::rules::{Outcome, Position, Side};
use std::collections::HashSet;
use std::io::BufRead;

/// Reads a proof that `attacker` wins. Fails where a step doesn't hold, or the file ends.
pub fn wins(
    input: &mut Input<impl BufRead>,
    position: Position,
    attacker: Side,
    seen: &mut HashSet<Position>,
) -> Result<(), Unproven> {
    if let Some(outcome) = position.outcome() {
        return input.need((outcome == Outcome::Won(attacker)).then_some(()));
    } else if !seen.insert(position) {
        return Ok(());
    } else if position.turn() == attacker {
        let next = position.successors().nth(input.byte()?.into());
        return wins(input, input.need(next)?, attacker, seen);
    }
    let threats = (0..input.byte()?).map(|_| input.byte()).collect::<Result<Vec<_>, _>>()?;
    let mut defences = position.successors().filter(|next| !threats_win(next, &threats));
    defences.try_for_each(|next| wins(input, next, attacker, seen))
}

/// Whether the side to move wins by playing these cells, each of which forces the reply.
fn threats_win(position: &Position, threats: &[u8]) -> bool {
    let (Position::Grid(mut grid), attacker, None) =
        (*position, position.turn(), position.outcome())
    else {
        return false;
    };
    for &index in threats {
        if grid.winning_cells(attacker).next().is_some() {
            return true;
        }
        let Some(Ok(next)) = grid.variant().cells().nth(index.into()).map(|cell| grid.play(cell))
        else {
            return false;
        };
        let Some(Ok(blocked)) = next.winning_cells(attacker).next().map(|cell| next.play(cell))
        else {
            return false;
        };
        if next.winning_cells(attacker.other()).next().is_some() {
            return false;
        }
        grid = blocked;
    }
    grid.winning_cells(attacker).next().is_some()
}
