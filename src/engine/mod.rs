//! Chooses the computer's moves.

use crate::chance::Chance;
use crate::rules::{Cell, Grid, LastStick, Move, Outcome, Position, Sticks};
use rand::seq::{IndexedRandom, SliceRandom};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Any legal move, all as likely.
    Easy,
    /// The best move that it can find.
    Expert,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Expert];
}

/// A way to stop a search from another thread.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the search to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it was asked to.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

const THINKING_TIME: Duration = Duration::from_millis(800);
const WIN: i32 = 1_000_000;

/// The move that a computer of this level plays, unless the game is over.
pub fn choose(
    position: &Position,
    level: Level,
    chance: &mut Chance,
    cancel: &Cancel,
) -> Option<Move> {
    let any = position.moves().choose(chance).copied()?;
    Some(match (level, position) {
        (Level::Easy, _) => any,
        (Level::Expert, Position::Sticks(sticks)) => Move::Take(best_take(sticks)),
        (Level::Expert, Position::Grid(grid)) => Move::Mark(best_cell(grid, chance, cancel)?),
    })
}

fn best_take(sticks: &Sticks) -> u8 {
    let spare = u8::from(sticks.rules().last() == LastStick::Loses);
    ((sticks.left() - spare) % (sticks.rules().max_take() + 1)).max(1)
}

fn best_cell(grid: &Grid, chance: &mut Chance, cancel: &Cancel) -> Option<Cell> {
    let lines = grid.variant().lines().collect();
    let search = Search { lines, deadline: Instant::now() + THINKING_TIME, cancel };
    let mut cells = candidates(grid);
    cells.shuffle(chance);
    for depth in 0..grid.free_cells().count() {
        let mut best = (-WIN, 0);
        for (index, &cell) in cells.iter().enumerate() {
            match search.score(&grid.play(cell).ok()?, depth, -WIN, -best.0) {
                Some(score) if -score > best.0 => best = (-score, index),
                Some(_) => {}
                None => return cells.first().copied(),
            }
        }
        cells[..=best.1].rotate_right(1);
        if cells.len() == 1 || best.0.abs() > WIN / 2 {
            break;
        }
    }
    cells.first().copied()
}

/// The cells that win, else those that block, else all.
fn candidates(grid: &Grid) -> Vec<Cell> {
    [grid.turn(), grid.turn().other()]
        .into_iter()
        .map(|side| grid.free_cells().filter(|&cell| grid.completes_line(cell, side)).collect())
        .find(|cells: &Vec<Cell>| !cells.is_empty())
        .unwrap_or_else(|| grid.free_cells().collect())
}

struct Search<'a> {
    lines: Vec<Vec<Cell>>,
    deadline: Instant,
    cancel: &'a Cancel,
}

impl Search<'_> {
    /// Alpha-beta, for the side to move. `None` when time is up.
    fn score(&self, grid: &Grid, depth: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        match grid.outcome() {
            Some(Outcome::Draw) => return Some(0),
            Some(Outcome::Won(_)) => return Some(-WIN + 100 - depth as i32),
            None if depth == 0 => return Some(self.estimate(grid)),
            None if self.cancel.is_cancelled() || Instant::now() > self.deadline => return None,
            None => {}
        }
        for cell in candidates(grid) {
            alpha = alpha.max(-self.score(&grid.play(cell).ok()?, depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    fn estimate(&self, grid: &Grid) -> i32 {
        let held = |line: &[Cell], side| {
            line.iter().filter(|&&cell| grid.mark(cell) == Some(side)).count()
        };
        let weigh =
            |line: &Vec<Cell>| match (held(line, grid.turn()), held(line, grid.turn().other())) {
                (mine, 0) => mine.pow(3) as i32,
                (0, theirs) => -(theirs.pow(3) as i32),
                _ => 0,
            };
        self.lines.iter().map(weigh).sum()
    }
}
