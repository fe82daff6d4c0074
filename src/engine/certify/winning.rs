//! Writes a proof that a side wins on the grid.

use super::Uncertified::{self, Unproven};
use crate::certificate::lines_of;
use crate::certificate::winning::{ALONE, Marks, PASS, Rings};
use crate::engine::Engine;
use crate::engine::budget::Meter;
use crate::engine::grid::{Board, bit, each};
use crate::engine::proof::{Guided, Parry, SearchContext, forcing_threats, guided_win};
use crate::engine::survey::{Scope, Survey};
use crate::rules::{Grid, Side};
use std::collections::HashMap;
use std::io::Write;

/// The nodes for finding a step of a guided win again. Most are still in memory.
const RECALL: u64 = 2_000_000;
const AFTER_PASS: Parry = Parry { cell: None, answers_others: true };

struct Writer<'a> {
    engine: &'a Engine,
    context: SearchContext<'a>,
    attacker: Side,
    is_guided: bool,
    lines: Vec<u128>,
    seen: HashMap<Marks, Rings>,
    out: &'a mut dyn Write,
}

/// Writes the proof. With `is_guided`, it follows the guided search. Returns the win's rings.
/// Fails if `out` does, or no win is found in time.
pub fn write(
    grid: &Grid,
    attacker: Side,
    is_guided: bool,
    (engine, meter): (&Engine, &Meter),
    out: &mut dyn Write,
) -> Result<Rings, Uncertified> {
    let board = Board::of(grid);
    let context = engine.context(meter, false);
    let lines = lines_of(grid);
    let mut writer =
        Writer { engine, context, attacker, is_guided, lines, seen: HashMap::new(), out };
    if grid.turn() == attacker { writer.attack(&board, &[]) } else { writer.defend(&board, &[]) }
}

impl Writer<'_> {
    fn marks(&self, board: &Board) -> Marks {
        [self.attacker, self.attacker.other()].map(|side| board.marks(side))
    }

    /// `planned` is the rest of a win by threats, if one is under way.
    fn attack(&mut self, board: &Board, planned: &[usize]) -> Result<Rings, Uncertified> {
        if let Some(&known) = self.seen.get(&self.marks(board)) {
            return Ok(known);
        }
        let moves = match each(board.wins(self.attacker)).next() {
            Some(cell) => &[cell],
            None if planned.is_empty() => &self.winning_moves(board)?[..],
            None => planned,
        };
        self.out.write_all(&[moves[0] as u8])?;
        let next = board.play(self.attacker, moves[0]);
        if let Some(rings) = Rings::of_line(&self.lines, self.marks(&next)) {
            return Ok(rings);
        }
        let rings = self.defend(&next, &moves[1..])?.with(bit(moves[0]));
        self.seen.insert(self.marks(board), rings);
        Ok(rings)
    }

    /// Follows the search's own defences, whose proofs are in memory, then any that they leave.
    fn defend(&mut self, board: &Board, planned: &[usize]) -> Result<Rings, Uncertified> {
        let defender = self.attacker.other();
        if board.wins(defender) != 0 || board.empty() == 0 {
            return Err(Unproven);
        }
        let mut whole = Rings::default();
        let mut left = board.empty();
        let others = each(left).map(|cell| Parry { cell: Some(cell), answers_others: false });
        for Parry { cell, answers_others } in self.defences(board)?.into_iter().chain(others) {
            let mark = cell.map_or(0, bit);
            if left == 0 || !answers_others && left & mark == 0 {
                continue;
            }
            let flag = if answers_others { 0 } else { ALONE };
            self.out.write_all(&[cell.map_or(PASS, |cell| cell as u8 | flag)])?;
            let win =
                self.attack(&cell.map_or(*board, |cell| board.play(defender, cell)), planned)?;
            whole.answer(&mut left, mark, win, answers_others);
        }
        Ok(whole)
    }

    /// A whole win by threats, or else one move.
    fn winning_moves(&mut self, board: &Board) -> Result<Vec<usize>, Uncertified> {
        let attacker = self.attacker;
        let context = &mut self.context;
        context.pacer.allow(u64::MAX);
        let mut moves = forcing_threats(board, attacker, &mut context.pacer)?;
        if moves.is_empty() {
            let block = each(board.wins(attacker.other())).next();
            moves.push(block.or_else(|| self.quiet_move(board)).ok_or(Unproven)?);
        }
        Ok(moves)
    }

    fn quiet_move(&mut self, board: &Board) -> Option<usize> {
        self.recall(board, self.attacker).and_then(|win| win.start).or_else(|| {
            let survey = Survey::of(*board, self.attacker);
            survey.prove(Scope::Value, self.engine, self.context.pacer.meter);
            let wins =
                survey.candidates.iter().filter_map(|found| Some((found.win()?, found.cell)));
            wins.min().map(|(_, cell)| cell)
        })
    }

    fn defences(&mut self, board: &Board) -> Result<Vec<Parry>, Uncertified> {
        let attacker = self.attacker;
        let pacer = &mut self.context.pacer;
        pacer.allow(u64::MAX);
        if board.wins(attacker) != 0 {
            return Ok(vec![AFTER_PASS]);
        }
        let threatens = !forcing_threats(board, attacker, pacer)?.is_empty();
        let plain = || threatens.then_some(AFTER_PASS).into_iter().collect();
        Ok(self.recall(board, attacker.other()).map_or_else(plain, |win| win.defences))
    }

    fn recall(&mut self, board: &Board, to_move: Side) -> Option<Guided> {
        self.context.pacer.allow(RECALL);
        let search = || guided_win(board, self.attacker, to_move, RECALL / 8, &mut self.context);
        self.is_guided.then(search)?.ok()?
    }
}
