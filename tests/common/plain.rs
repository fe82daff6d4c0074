//! A plain prover on bit masks, for positions that minimax can't reach. It knows no zones, pairings
//! or dominated moves: only forced replies, the potential, and that a mark never hurts.

use std::collections::HashMap;
use tete_a_tete::rules::{Grid, Side};

const NO_LIMIT: u8 = 99;

struct Plain {
    lines: Vec<u128>,
    seen: HashMap<(u128, u128, bool, u8), bool>,
    room: usize,
}

impl Plain {
    fn ask(grid: &Grid, attacker: Side, moves: u8, room: usize) -> Option<bool> {
        let size = i32::from(grid.variant().size());
        let align = i32::from(grid.variant().align());
        let line = |start: i32, (down, right): (i32, i32)| -> Option<u128> {
            let cells = (0..align).map(|i| (start / size + down * i, start % size + right * i));
            cells
                .map(|(row, column)| {
                    (row < size && (0..size).contains(&column)).then(|| 1u128 << (row * 9 + column))
                })
                .sum()
        };
        let lines = (0..size * size)
            .flat_map(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| line(start, way)));
        let held = |side| {
            grid.marks()
                .filter(|mark| mark.1 == side)
                .map(|(cell, _)| 1u128 << (cell.row() * 9 + cell.column()))
                .sum()
        };
        let mut plain = Self { lines: lines.flatten().collect(), seen: HashMap::new(), room };
        plain.forces(held(attacker), held(attacker.other()), grid.turn() == attacker, moves)
    }

    fn forces(
        &mut self,
        attacker: u128,
        defender: u128,
        attacking: bool,
        moves: u8,
    ) -> Option<bool> {
        if let Some(&known) = self.seen.get(&(attacker, defender, attacking, moves)) {
            return Some(known);
        }
        let mut weights = [0u32; 81];
        let mut potential = 0;
        let mut wins = [0u128; 2];
        let mut in_time = false;
        for (side, (own, other)) in
            [(attacker, defender), (defender, attacker)].into_iter().enumerate()
        {
            for empty in self.lines.iter().filter(|&line| line & other == 0).map(|line| line & !own)
            {
                let weight = 512 >> empty.count_ones();
                let mut rest = empty;
                potential += if side == 0 { weight } else { 0 };
                in_time |= side == 0 && empty.count_ones() <= moves.into();
                wins[side] |= if empty.count_ones() == 1 { empty } else { 0 };
                while rest != 0 {
                    weights[rest.trailing_zeros() as usize] += (weight * weight) << (1 - side);
                    rest &= rest - 1;
                }
            }
        }
        let [mine, theirs] = if attacking { wins } else { [wins[1], wins[0]] };
        if !in_time || mine != 0 || potential < 512 >> u8::from(attacking) {
            return Some(in_time && mine != 0 && attacking);
        }
        // An attacker who can't win even if the defender passes can't win at all.
        if !attacking && moves <= 2 && !self.forces(attacker, defender, true, moves)? {
            return Some(false);
        }
        let mut cells: Vec<usize> = (0..81)
            .filter(|&cell| weights[cell] > 0 && (theirs == 0 || theirs >> cell & 1 == 1))
            .collect();
        cells.sort_by_key(|&cell| std::cmp::Reverse(weights[cell]));
        let mut result = !attacking;
        let left = moves - u8::from(attacking && moves != NO_LIMIT);
        for cell in cells.into_iter().map(|cell| 1u128 << cell) {
            let (attacker, defender) =
                if attacking { (attacker | cell, defender) } else { (attacker, defender | cell) };
            if self.seen.len() > self.room {
                return None;
            } else if self.forces(attacker, defender, !attacking, left)? == attacking {
                result = attacking;
                break;
            }
        }
        self.seen.insert((attacker, defender, attacking, moves), result);
        Some(result)
    }
}

/// 1, 0 or -1 for the side to move, unless that takes more than some 60,000 positions.
pub fn value(grid: &Grid) -> Option<i8> {
    if let Some(outcome) = grid.outcome() {
        return Some(-i8::from(outcome != tete_a_tete::rules::Outcome::Draw));
    }
    let wins = |side| Plain::ask(grid, side, NO_LIMIT, 60_000);
    Some(if wins(grid.turn())? { 1 } else { -i8::from(wins(grid.turn().other())?) })
}

/// Whether `side` wins within this many more moves of its own, on a grid that is still in play.
pub fn wins_within(grid: &Grid, side: Side, moves: u8) -> bool {
    grid.outcome().is_none() && Plain::ask(grid, side, moves, usize::MAX) == Some(true)
}
