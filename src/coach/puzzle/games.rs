//! Puzzles that are found in games: between two computers, or a person's own.

use super::{Goal, MOST_ANSWERS, NODES, Puzzle, short_wins};
use crate::chance::{self, Chance};
use crate::engine::{Budget, Engine, Step};
use crate::rules::{Cell, Grid, Move, Position, Variant};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// The nodes, and the games, after which an easier goal is looked for.
const NODES_PER_GOAL: u64 = 600_000;
const GAMES_PER_GOAL: u32 = 300;
/// A mistake makes a puzzle if it missed or allowed a win in this many moves.
const SHORT_WIN: u8 = 3;

/// The stages from the easiest: a goal, and the grids (size, marks in a row) that it is set on.
const STAGES: [(Goal, &[(u8, u8)]); Puzzle::STAGES as usize] = [
    (Goal::Win(2), &[(3, 3), (4, 3), (5, 4)]),
    (Goal::Defend(2), &[(3, 3), (5, 4), (6, 5)]),
    (Goal::Win(3), &[(3, 3), (5, 4), (6, 4), (7, 5)]),
    (Goal::Defend(3), &[(5, 4), (6, 4), (7, 5)]),
    (Goal::Win(4), &[(5, 4), (6, 4), (7, 5)]),
    (Goal::Defend(4), &[(5, 4), (6, 4)]),
    (Goal::Win(5), &[(5, 4), (6, 4)]),
];

impl Puzzle {
    /// The puzzle of this seed, at a stage from 1, on the stage's own grids or on the one given.
    /// A grid that is too small for the stage gets the hardest that can be found on it.
    pub fn generate(stage: u8, wanted: Option<Variant>, seed: u64) -> Self {
        let stages = &STAGES[..usize::from(stage.clamp(1, Self::STAGES))];
        // Its own engine, because what another one remembers would change what fits in the budget.
        let engine = Engine::new_small();
        let mut chance = chance::seeded(seed);
        let &(size, align) =
            stages[stages.len() - 1].1.choose(&mut chance).expect("each stage has grids");
        let variant = wanted.unwrap_or(Variant::new(size, align).expect("a legal variant"));
        for (tried, &(goal, _)) in stages.iter().rev().enumerate() {
            let haste = if tried == 0 { 1 } else { 2 };
            let last_node = engine.nodes() + NODES_PER_GOAL / u64::from(haste);
            for _ in (0..GAMES_PER_GOAL / haste).take_while(|_| engine.nodes() < last_node) {
                if let Some(puzzle) = from_one_game(variant, goal, &engine, &mut chance) {
                    return puzzle;
                }
            }
        }
        // With lines as long as the grid, a fork may never come up.
        Self::generate(1, Some(Variant::CLASSIC), chance.random())
    }

    /// The puzzle in a position where this move missed a short win, or allowed one.
    pub fn of_mistake(grid: &Grid, played: Cell, engine: &Engine) -> Option<Self> {
        let budget = Budget::unlimited().nodes(NODES);
        let own = short_wins::moves_needed(grid, SHORT_WIN, engine, &budget)?;
        let (goal, most) = if own <= SHORT_WIN {
            // A slower win is no mistake.
            if engine.wins_within(&Position::Grid(*grid), Move::Mark(played), own + 2, &budget)? {
                return None;
            }
            (Goal::Win(own), MOST_ANSWERS)
        } else {
            let theirs =
                short_wins::moves_needed(&grid.play(played).ok()?, SHORT_WIN, engine, &budget)?;
            if theirs > SHORT_WIN {
                return None;
            }
            (Goal::Defend(theirs), 2 * MOST_ANSWERS)
        };
        Some(Self::on_grid(grid, goal, short_wins::answers(grid, goal, most, engine)?))
    }
}

fn from_one_game(
    variant: Variant,
    goal: Goal,
    engine: &Engine,
    chance: &mut Chance,
) -> Option<Puzzle> {
    let step = Step::nearest(chance.random_range(4..=7));
    let most = if matches!(goal, Goal::Defend(_)) { 1 } else { MOST_ANSWERS };
    let mut grid = Grid::new(variant);
    loop {
        let played =
            engine.choose_as(&Position::Grid(grid), step, chance.random(), &Budget::unlimited())?;
        // A move that is plainly forced is no puzzle.
        let is_forced = grid.winning_cells(grid.turn().other()).next().is_some();
        if grid.marks().count() >= 2
            && !is_forced
            && let Some(answers) = short_wins::puzzle_answers(&grid, goal, most, engine)
        {
            return Some(Puzzle::on_grid(&grid, goal, answers));
        }
        grid = grid.play(played.cell()?).ok()?;
    }
}
