//! A node of a game tree, with its branches.

use crate::engine::{Budget, Engine, Value};
use crate::rules::{Cell, Grid, Position};
use std::collections::HashMap;

/// With more free cells than this, counting the games would keep the class waiting.
const COUNTABLE: usize = 11;

/// A move, and what lies beneath it.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub cell: Cell,
    pub grid: Grid,
    /// For the side that made the move.
    pub value: Value,
    /// The ways to finish the game from here, if they could be counted.
    pub games: Option<u64>,
}

/// A position and all of its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Expansion {
    pub grid: Grid,
    /// For the side to move: that of its best branch.
    pub value: Value,
    pub branches: Vec<Branch>,
}

impl Expansion {
    /// Unfolds a position that is still in play.
    pub fn unfold(grid: Grid, engine: &Engine, budget: &Budget) -> Option<Self> {
        let analysis = engine.analyse(&Position::Grid(grid), budget)?;
        let mut counted = HashMap::new();
        let branches = analysis.moves.iter().filter_map(|entry| {
            let cell = entry.played.cell()?;
            let grid = grid.play(cell).ok()?;
            let countable = grid.outcome().is_some() || grid.free_cells().count() <= COUNTABLE;
            Some(Branch {
                cell,
                grid,
                value: entry.value,
                games: countable.then(|| count_games(&grid, &mut counted)),
            })
        });
        Some(Self { grid, value: analysis.value, branches: branches.collect() })
    }

    /// The ways to finish the game from this position, if they could be counted.
    pub fn games(&self) -> Option<u64> {
        self.branches.iter().map(|branch| branch.games).sum()
    }
}

fn count_games(grid: &Grid, counted: &mut HashMap<Grid, u64>) -> u64 {
    if grid.outcome().is_some() {
        return 1;
    } else if let Some(&games) = counted.get(grid) {
        return games;
    }
    let games = grid
        .free_cells()
        .filter_map(|cell| grid.play(cell).ok())
        .map(|next| count_games(&next, counted))
        .sum();
    counted.insert(*grid, games);
    games
}
