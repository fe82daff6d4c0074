//! The rules that show a side wins on the grid, without going through every defence.

use super::{Input, Unproven, bit, cells, lines_of};
use crate::rules::{Grid, Side};
use std::collections::HashMap;
use std::io::BufRead;

/// The byte for a defence in which no mark is made.
pub const PASS: u8 = 255;

/// The attacker's cells, then the defender's.
pub type Marks = [u128; 2];

/// Rings of cells, each within the next. A win still holds if the defender is given more marks:
/// four at most, and no more than `n` of them in ring `n`.
#[derive(Clone, Copy, Default)]
pub struct Rings(pub [u128; 4]);

impl Rings {
    /// If the attacker has a line: its cells, and in ring `n` the defender's lines that `n + 1`
    /// marks would finish. `None` if the attacker has none, or the defender has one too.
    pub fn of_line(lines: &[u128], [attacker, defender]: Marks) -> Option<Self> {
        let mut rings = [*lines.iter().find(|&line| line & !attacker == 0)?; 4];
        for line in lines.iter().filter(|&line| line & attacker == 0) {
            let first = (line & !defender).count_ones().checked_sub(1)?;
            for ring in rings.iter_mut().skip(first as usize) {
                *ring |= line & !defender;
            }
        }
        Some(Self(rings))
    }

    /// The same, resting on these cells too.
    pub fn with(self, cells: u128) -> Self {
        Self(self.0.map(|ring| ring | cells))
    }

    /// Takes in a win that follows the defence `mark`, and strikes from `left` what it answers:
    /// that defence and, if `widely`, all outside its first ring, since a mark never hurts its owner.
    /// Each of those uses up one of the extra marks that the win allows.
    pub fn answer(&mut self, left: &mut u128, mark: u128, Self(win): Self, widely: bool) {
        let needed = if widely { [win[1], win[2], win[3], u128::MAX] } else { win };
        self.0 = std::array::from_fn(|ring| self.0[ring] | needed[ring] | mark);
        *left &= !mark & if widely { win[0] } else { u128::MAX };
    }
}

/// Added to a defence's byte if its proof answers that defence alone.
pub const ALONE: u8 = 128;

struct Checker<'a, R> {
    input: &'a mut Input<R>,
    cells: u128,
    lines: Vec<u128>,
    /// The positions met with the attacker to move, but for those won by that move.
    seen: HashMap<Marks, Rings>,
}

/// Reads a proof that `attacker` wins. Fails where a step doesn't hold, or the file ends.
pub fn check(input: &mut Input<impl BufRead>, grid: &Grid, attacker: Side) -> Result<(), Unproven> {
    let marks = [attacker, attacker.other()].map(|side| cells(grid, Some(side)));
    let cells = cells(grid, None) | marks[0] | marks[1];
    let mut checker = Checker { input, cells, lines: lines_of(grid), seen: HashMap::new() };
    if grid.turn() == attacker { checker.attack(marks) } else { checker.defend(marks) }.map(drop)
}

impl<R: BufRead> Checker<'_, R> {
    fn free(&self, cell: u8, [attacker, defender]: Marks) -> Result<u128, Unproven> {
        self.input.need(bit(cell).filter(|mark| mark & self.cells & !attacker & !defender != 0))
    }

    fn attack(&mut self, marks: Marks) -> Result<Rings, Unproven> {
        if let Some(&known) = self.seen.get(&marks) {
            return Ok(known);
        }
        let mark = self.input.byte().and_then(|cell| self.free(cell, marks))?;
        let next = [marks[0] | mark, marks[1]];
        if let Some(rings) = Rings::of_line(&self.lines, next) {
            return Ok(rings);
        }
        let rings = self.defend(next)?.with(mark);
        self.seen.insert(marks, rings);
        Ok(rings)
    }

    /// Every branch ends on a line of the attacker's alone, so the defender never had one before.
    fn defend(&mut self, marks: Marks) -> Result<Rings, Unproven> {
        let mut whole = Rings::default();
        let mut left = self.cells & !marks[0] & !marks[1];
        self.input.need((left != 0).then_some(()))?;
        while left != 0 {
            let byte = self.input.byte()?;
            let mark = if byte == PASS { 0 } else { self.free(byte & !ALONE, marks)? };
            let win = self.attack([marks[0], marks[1] | mark])?;
            whole.answer(&mut left, mark, win, byte == PASS || byte < ALONE);
        }
        Ok(whole)
    }
}
