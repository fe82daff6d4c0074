//! Exact questions about wins in a few moves. Each gives `None` if its nodes run out.

use super::{Goal, MOST_ANSWERS, NODES};
use crate::coach::HOPELESS;
use crate::engine::{Budget, Engine};
use crate::rules::{Cell, Grid, Move, Position};

/// The nodes in which a longer win is looked for behind a defence.
const HOLDING_NODES: u64 = 60_000;

/// The answers, if this position makes a good puzzle with this goal.
pub fn puzzle_answers(grid: &Grid, goal: Goal, most: usize, engine: &Engine) -> Option<Vec<Cell>> {
    let budget = Budget::unlimited().nodes(NODES);
    let suits = match goal {
        Goal::Win(moves) => {
            !engine.can_win(grid, moves - 1, &budget)? && engine.can_win(grid, moves, &budget)?
        }
        Goal::Defend(moves) => !engine.can_win(grid, moves, &budget)?,
        Goal::WinSticks => false,
    };
    if suits { answers(grid, goal, most.min(MOST_ANSWERS), engine) } else { None }
}

/// The moves that meet the goal, if they make a puzzle, and each defence holds.
pub fn answers(grid: &Grid, goal: Goal, most: usize, engine: &Engine) -> Option<Vec<Cell>> {
    let answers = meeting(grid, goal, most, engine)?;
    let only_delays = |&cell: &Cell| !holds(grid, cell, engine);
    let is_unsound = matches!(goal, Goal::Defend(_)) && answers.iter().any(only_delays);
    (!is_unsound).then_some(answers)
}

/// The moves that meet the goal, if there are from one to `most`, and some move doesn't.
pub fn meeting(grid: &Grid, goal: Goal, most: usize, engine: &Engine) -> Option<Vec<Cell>> {
    let budget = Budget::unlimited().nodes(NODES);
    let mut answers = Vec::new();
    for cell in grid.free_cells() {
        if goal.is_met(&Position::Grid(*grid), Move::Mark(cell), engine, &budget)? {
            answers.push(cell);
        }
        if answers.len() > most {
            return None;
        }
    }
    if answers.is_empty() || answers.len() == grid.free_cells().count() {
        return None;
    }
    Some(answers)
}

/// Whether a defence does more than put the loss off. On a wide-open grid that can't be proven, so
/// it is enough that no win is found against it, and that it doesn't look hopeless.
pub fn holds(grid: &Grid, cell: Cell, engine: &Engine) -> bool {
    let Ok(next) = grid.play(cell) else { return false };
    if next.outcome().is_some() {
        return true;
    }
    let looks_lost = || {
        let guess = engine.favourite(&next, &Budget::unlimited().nodes(NODES / 4));
        guess.is_none_or(|(_, estimate)| -estimate <= HOPELESS / 2.0)
    };
    let is_open = Engine::is_open(&next, next.turn());
    if is_open && looks_lost() {
        return false;
    }
    match engine.forced_win(&next, next.turn(), HOLDING_NODES, &Budget::unlimited()) {
        Ok(win) => win.is_none(),
        Err(_) => is_open,
    }
}

/// The fewest moves in which the side to move wins, or `most + 1` if it needs more than `most`.
pub fn moves_needed(grid: &Grid, most: u8, engine: &Engine, budget: &Budget) -> Option<u8> {
    for moves in 1..=most {
        if engine.can_win(grid, moves, budget)? {
            return Some(moves);
        }
    }
    Some(most + 1)
}

/// The move that puts the other side's win furthest off, looking `most` moves ahead, and how far.
/// Among equals it wins if it can, else blocks, else spoils the most lines that are under way.
pub fn best_defence(grid: &Grid, most: u8, engine: &Engine, budget: &Budget) -> Option<(Cell, u8)> {
    let turn = grid.turn();
    let mut ranked = Vec::new();
    for (cell, share) in Engine::shares_of_lines(grid, turn.other()) {
        let needed = moves_needed(&grid.play(cell).ok()?, most, engine, budget)?;
        let urgency = [turn, turn.other()].map(|side| grid.completes_line(cell, side));
        ranked.push((needed, urgency, share, cell));
    }
    let (needed, .., cell) = ranked.into_iter().max()?;
    Some((cell, needed))
}

/// Best play by both sides, where the side to move wins within `moves` moves.
pub fn winning_line(
    mut grid: Grid,
    moves: u8,
    engine: &Engine,
    budget: &Budget,
) -> Option<Vec<Cell>> {
    let mut line = Vec::new();
    while grid.outcome().is_none() {
        let cell = if line.len().is_multiple_of(2) {
            engine.quickest_start(&grid, grid.turn(), moves, budget)?
        } else {
            best_defence(&grid, moves, engine, budget)?.0
        };
        line.push(cell);
        grid = grid.play(cell).ok()?;
    }
    Some(line)
}
