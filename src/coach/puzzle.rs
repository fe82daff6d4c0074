//! Puzzles, found in games between computers and proven by the engine.

use crate::chance;
use crate::engine::{Budget, Engine, Level, random_opening};
use crate::rules::{Cell, Grid, Move, Position, Variant};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// A position that takes more nodes than this for one question is passed over.
const NODES: u64 = 20_000;
/// With more answers than this, a position is no puzzle.
const MOST_ANSWERS: usize = 3;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win in this many moves. There is no quicker win.
    Win(u8),
    /// Find the only move after which the other side can't win within this many.
    Defend(u8),
}

/// The stages from the easiest: a goal, and the grids (size, marks in a row) that it is set on.
const STAGES: [(Goal, &[(u8, u8)]); 7] = [
    (Goal::Win(2), &[(3, 3), (4, 3), (5, 4)]),
    (Goal::Defend(2), &[(3, 3), (5, 4), (6, 5)]),
    (Goal::Win(3), &[(3, 3), (5, 4), (6, 4), (7, 5)]),
    (Goal::Defend(3), &[(5, 4), (6, 4), (7, 5)]),
    (Goal::Win(4), &[(5, 4), (6, 4), (7, 5)]),
    (Goal::Defend(4), &[(5, 4), (6, 4)]),
    (Goal::Win(5), &[(5, 4), (6, 4)]),
];

/// A position, what is asked of the side to move, and every move that does it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position.
    pub grid: Grid,
    /// What is asked.
    pub goal: Goal,
    /// Every move that meets the goal.
    pub answers: Vec<Cell>,
}

/// What a move does to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The goal is met.
    Solved,
    /// The move is right; after this reply, this goal remains.
    GoOn(Cell, Goal),
    /// The move is wrong, and these moves, the other side's first, show it.
    Refuted(Vec<Cell>),
}

impl Puzzle {
    /// The number of stages.
    pub const STAGES: u8 = STAGES.len() as u8;

    /// The puzzle of this seed, at a stage from 1.
    pub fn generate(stage: u8, seed: u64) -> Self {
        let (goal, grids) = STAGES[usize::from(stage.clamp(1, Self::STAGES) - 1)];
        // Its own engine, because what another one remembers would change what fits in the budget.
        let (engine, mut chance) = (Engine::new_small(), chance::seeded(seed));
        let &(size, align) = grids.choose(&mut chance).expect("each stage has grids");
        let variant = Variant::new(size, align).expect("a legal variant");
        loop {
            let mut grid =
                random_opening(variant, chance.random_range(2..=usize::from(size)), &mut chance);
            let level = if chance.random() { Level::Medium } else { Level::Hard };
            while let Some(Move::Mark(cell)) =
                engine.choose(&Position::Grid(grid), level, chance.random(), &Budget::unlimited())
            {
                if let Some(answers) = goal.puzzle_answers(&grid, &engine) {
                    return Self { grid, goal, answers };
                }
                grid = grid.play(cell).expect("the engine's move is legal");
            }
        }
    }
}

impl Goal {
    /// Whether this move meets the goal. `None` if the budget runs out.
    fn is_met(self, grid: &Grid, cell: Cell, engine: &Engine, budget: &Budget) -> Option<bool> {
        match self {
            Self::Win(moves) => {
                engine.wins_within(&Position::Grid(*grid), Move::Mark(cell), moves, budget)
            }
            Self::Defend(moves) => {
                engine.can_win(&grid.play(cell).ok()?, moves, budget).map(|wins| !wins)
            }
        }
    }

    /// The answers, if this position makes a good puzzle.
    fn puzzle_answers(self, grid: &Grid, engine: &Engine) -> Option<Vec<Cell>> {
        let budget = Budget::unlimited().nodes(NODES);
        let (Self::Win(moves) | Self::Defend(moves)) = self;
        let (suits, most) = match self {
            Self::Win(_) => (
                !engine.can_win(grid, moves - 1, &budget)?
                    && engine.can_win(grid, moves, &budget)?,
                MOST_ANSWERS,
            ),
            Self::Defend(_) => (!engine.can_win(grid, moves, &budget)?, 1),
        };
        // A move that is plainly forced is no puzzle.
        if !suits || grid.winning_cells(grid.turn().other()).next().is_some() {
            return None;
        }
        let mut answers = Vec::new();
        for cell in grid.free_cells() {
            if self.is_met(grid, cell, engine, &budget)? {
                answers.push(cell);
            }
            if answers.len() > most {
                return None;
            }
        }
        Some(answers)
            .filter(|answers| !answers.is_empty() && answers.len() < grid.free_cells().count())
    }

    /// Judges a legal move. `None` if the budget runs out.
    pub fn judge(
        self,
        grid: &Grid,
        cell: Cell,
        engine: &Engine,
        budget: &Budget,
    ) -> Option<Ruling> {
        let next = grid.play(cell).ok()?;
        Some(match (self, self.is_met(grid, cell, engine, budget)?) {
            (Self::Win(moves), true) if next.outcome().is_none() => {
                let (reply, needed) = best_defence(&next, moves - 1, engine, budget)?;
                Ruling::GoOn(reply, Self::Win((moves - 1).max(needed)))
            }
            (_, true) => Ruling::Solved,
            (Self::Win(_), false) if next.outcome().is_some() => Ruling::Refuted(Vec::new()),
            (Self::Win(moves), false) => {
                Ruling::Refuted(vec![best_defence(&next, moves - 1, engine, budget)?.0])
            }
            (Self::Defend(moves), false) => {
                Ruling::Refuted(winning_line(next, moves, engine, budget)?)
            }
        })
    }
}

/// The fewest moves in which the side to move wins, or `most + 1` if it needs more than `most`.
fn moves_needed(grid: &Grid, most: u8, engine: &Engine, budget: &Budget) -> Option<u8> {
    for moves in 1..=most {
        if engine.can_win(grid, moves, budget)? {
            return Some(moves);
        }
    }
    Some(most + 1)
}

/// The move that puts the other side's win furthest off, looking `most` moves ahead, and how far.
/// Among equals it wins if it can, else blocks, else stays near the middle.
fn best_defence(grid: &Grid, most: u8, engine: &Engine, budget: &Budget) -> Option<(Cell, u8)> {
    let centre = grid.variant().centre();
    let merit = |cell: Cell| {
        let needed = moves_needed(&grid.play(cell).ok()?, most, engine, budget)?;
        let urgency =
            [grid.turn(), grid.turn().other()].map(|side| grid.completes_line(cell, side));
        let distance = cell.row().abs_diff(centre.row()) + cell.column().abs_diff(centre.column());
        Some((needed, urgency, std::cmp::Reverse(distance), cell))
    };
    let (needed, .., cell) =
        grid.free_cells().map(merit).collect::<Option<Vec<_>>>()?.into_iter().max()?;
    Some((cell, needed))
}

/// Best play by both sides, where the side to move wins within `moves` moves.
fn winning_line(mut grid: Grid, moves: u8, engine: &Engine, budget: &Budget) -> Option<Vec<Cell>> {
    let mut line = Vec::new();
    while grid.outcome().is_none() {
        let cell = if line.len().is_multiple_of(2) {
            let quickest = Goal::Win(moves_needed(&grid, moves, engine, budget)?);
            grid.free_cells()
                .find(|&cell| quickest.is_met(&grid, cell, engine, budget) == Some(true))?
        } else {
            best_defence(&grid, moves, engine, budget)?.0
        };
        line.push(cell);
        grid = grid.play(cell).ok()?;
    }
    Some(line)
}
