//! Puzzles, found in games between computers and proven by the engine.

use crate::chance;
use crate::engine::{Budget, Engine, Step, Strength};
use crate::rules::{Cell, Grid, Move, Position, Variant};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// A position that takes more nodes than this for one question is passed over.
const NODES: u64 = 20_000;
/// With more answers than this, a position is no puzzle.
const MOST_ANSWERS: usize = 3;

/// The nodes, and the games, after which an easier goal is looked for.
const PATIENCE: (u64, u32) = (600_000, 300);

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win in this many moves. There is no quicker win.
    Win(u8),
    /// Find a move after which the other side can't win within this many.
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

    /// The puzzle of this seed, at a stage from 1, on the stage's own grids or on the one given.
    /// A grid that is too small for the stage gets the hardest that can be found on it.
    pub fn generate(stage: u8, wanted: Option<Variant>, seed: u64) -> Self {
        let stage = usize::from(stage.clamp(1, Self::STAGES) - 1);
        // Its own engine, because what another one remembers would change what fits in the budget.
        let (engine, mut chance) = (Engine::new_small(), chance::seeded(seed));
        let &(size, align) = STAGES[stage].1.choose(&mut chance).expect("each stage has grids");
        let mut variant = wanted.unwrap_or(Variant::new(size, align).expect("a legal variant"));
        let (mut goals, mut games) = (STAGES[..=stage].iter().rev().map(|&(goal, _)| goal), 0);
        let mut goal = goals.next().unwrap_or(Goal::Win(2));
        let mut patience = PATIENCE;
        loop {
            let mut grid = Grid::new(variant);
            let strength = Strength::Step(Step::nearest(chance.random_range(4..=7)));
            while let Some(Move::Mark(cell)) = engine.choose_as(
                &Position::Grid(grid),
                strength,
                chance.random(),
                &Budget::unlimited(),
            ) {
                if let Some(answers) =
                    goal.puzzle_answers(&grid, &engine).filter(|_| grid.marks().count() >= 2)
                {
                    return Self { grid, goal, answers };
                }
                grid = grid.play(cell).expect("the engine's move is legal");
            }
            games += 1;
            if engine.nodes() > patience.0 || games > patience.1 {
                patience = (engine.nodes() + PATIENCE.0 / 2, games + PATIENCE.1 / 2);
                match goals.next() {
                    Some(easier) => goal = easier,
                    // With lines as long as the grid, a fork may never come up.
                    None => variant = Variant::CLASSIC,
                }
            }
        }
    }

    /// The puzzle in a position where this move missed a short win, or allowed one.
    pub fn of_mistake(grid: &Grid, played: Cell, engine: &Engine) -> Option<Self> {
        let budget = Budget::unlimited().nodes(NODES);
        let next = grid.play(played).ok()?;
        let goal = match moves_needed(grid, 3, engine, &budget)? {
            // A slower win is no mistake.
            moves @ ..=3 if !Goal::Win(moves + 2).is_met(grid, played, engine, &budget)? => {
                Goal::Win(moves)
            }
            ..=3 => return None,
            _ => Some(moves_needed(&next, 3, engine, &budget)?)
                .filter(|&moves| moves <= 3)
                .map(Goal::Defend)?,
        };
        let answers = goal.answers(
            grid,
            engine,
            if let Goal::Win(_) = goal { MOST_ANSWERS } else { 2 * MOST_ANSWERS },
        )?;
        Some(Self { grid: *grid, goal, answers })
    }

    /// For a defence: the forced moves that the other side threatens, as far as they are all forced.
    pub fn threat(&self) -> Vec<Cell> {
        let (other, engine) = (self.grid.turn().other(), Engine::new_small());
        let threat =
            matches!(self.goal, Goal::Defend(_)).then(|| engine.forced_sequence(&self.grid, other));
        threat.flatten().unwrap_or_default()
    }

    /// The answer played out: a win to its end, or a defence alone. And what kind of win is at stake.
    pub fn solution(&self) -> (Vec<Cell>, Idea) {
        let (engine, budget) = (Engine::new_small(), Budget::unlimited().nodes(50 * NODES));
        let (Goal::Win(moves) | Goal::Defend(moves)) = self.goal;
        let (attacker, line) = match self.goal {
            Goal::Win(_) => (self.grid.turn(), winning_line(self.grid, moves, &engine, &budget)),
            Goal::Defend(_) => (self.grid.turn().other(), None),
        };
        let idea = match engine.forced_sequence(&self.grid, attacker).map(|cells| cells.len()) {
            Some(0) => Idea::Line,
            Some(1) => Idea::DoubleThreat,
            Some(plies) if plies + 2 < 2 * usize::from(moves) => Idea::Chain,
            _ => Idea::Preparation,
        };
        (line.unwrap_or_else(|| self.answers[..1].to_vec()), idea)
    }
}

/// The kind of win that a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// A line that lacks one mark.
    Line,
    /// One move threatens two lines.
    DoubleThreat,
    /// Each move threatens a line, up to a double threat.
    Chain,
    /// A move that threatens no line yet, as an open three does, is part of it.
    Preparation,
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
        self.answers(grid, engine, most)
    }

    /// The moves that meet the goal, if there are from one to `most`, and some move doesn't.
    fn answers(self, grid: &Grid, engine: &Engine, most: usize) -> Option<Vec<Cell>> {
        let (mut answers, budget) = (Vec::new(), Budget::unlimited().nodes(NODES));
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
