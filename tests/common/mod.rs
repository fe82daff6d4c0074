//! A plain search on the public rules, against which the engine and the coach are checked.

// Each test program uses its own part of this.
#![allow(dead_code)]

pub mod plain;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use std::collections::HashMap;
use tete_a_tete::rules::*;

pub type Chance = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Chance {
    Chance::seed_from_u64(seed)
}

/// The quick number of cases, or the thorough one when `TETE_A_TETE_THOROUGH` is set.
pub fn cases(quick: u64, thorough: u64) -> u64 {
    if std::env::var_os("TETE_A_TETE_THOROUGH").is_some() { thorough } else { quick }
}

pub fn grid(size: u8, align: u8, moves: &str) -> Position {
    let start = Position::from(Variant::new(size, align).unwrap());
    moves.split_whitespace().fold(start, |at, name| at.play(at.parse_move(name).unwrap()).unwrap())
}

/// A position still in play after up to `plies` random moves, none of which threatens to win.
pub fn random_position(start: Position, plies: usize, chance: &mut Chance) -> Position {
    (0..plies).fold(start, |position, _| {
        let mut tries =
            (0..20).map(|_| position.play(*position.moves().choose(chance).unwrap()).unwrap());
        let calm = |next: &Position| next.outcome().is_none() && !threatens(next, position.turn());
        tries.find(calm).unwrap_or(position)
    })
}

/// Whether a cell is in K in a row of cells that `counts` accepts, by walking outwards from it.
pub fn lines_up(variant: Variant, cell: Cell, counts: impl Fn(Cell) -> bool) -> bool {
    let run = |(down, right): (i8, i8)| {
        let at = |i: i8| {
            variant
                .cell((cell.row() as i8 + down * i) as u8, (cell.column() as i8 + right * i) as u8)
        };
        (1..).take_while(|&i| at(i).is_some_and(&counts)).count()
    };
    let length = |(down, right): (i8, i8)| run((down, right)) + 1 + run((-down, -right));
    [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(|way| length(way) >= variant.align().into())
}

fn threatens(position: &Position, side: Side) -> bool {
    let Position::Grid(grid) = position else { return false };
    grid.free_cells().any(|cell| lines_up(grid.variant(), cell, |at| grid.mark(at) == Some(side)))
}

/// Minimax with a memory and nothing else. A win in n plies scores 100 - n, and a loss the opposite.
#[derive(Default)]
pub struct Minimax(HashMap<Position, i8>);

impl Minimax {
    pub fn of_position(&mut self, position: &Position) -> i8 {
        if let Some(&score) = self.0.get(position) {
            return score;
        }
        let score = match position.outcome() {
            Some(Outcome::Draw) => 0,
            Some(Outcome::Won(side)) => {
                if side == position.turn() {
                    100
                } else {
                    -100
                }
            }
            None => position
                .moves()
                .into_iter()
                .map(|played| self.of_move(position, played))
                .max()
                .unwrap(),
        };
        self.0.insert(*position, score);
        score
    }

    pub fn of_move(&mut self, position: &Position, played: Move) -> i8 {
        let score = -self.of_position(&position.play(played).unwrap());
        score - score.signum()
    }
}
