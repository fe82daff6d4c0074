//! Puzzles: what one asks, and how a move is judged. The engine proves every answer.

pub mod course;
mod games;
pub(super) mod short_wins;
mod sticks;

use super::{Hint, Idea, Threat, Worth};
use crate::engine::{Budget, Engine, Value};
use crate::rules::{Cell, Grid, LastStick, Move, Position};
use serde::{Deserialize, Serialize};

/// A position that takes more nodes than this for one question is passed over.
const NODES: u64 = 20_000;
/// With more answers than this, a position is no puzzle.
const MOST_ANSWERS: usize = 3;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Win in this many moves. There is no quicker win.
    Win(u8),
    /// Find a move after which the other side can't win within this many.
    Defend(u8),
    /// Win a game of sticks, however long that takes.
    WinSticks,
}

/// A position, what is asked of the side to move, and every move that does it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position.
    pub position: Position,
    /// What is asked.
    pub goal: Goal,
    /// Every move that meets the goal.
    pub answers: Vec<Move>,
}

/// What a move does to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The goal is met.
    Solved,
    /// The move is right; after this reply, this goal remains.
    GoOn(Move, Goal),
    /// The move is wrong, and these moves, the other side's first, show it.
    Refuted(Vec<Move>),
}

impl Puzzle {
    /// The number of stages, for either game.
    pub const STAGES: u8 = 7;

    fn on_grid(grid: &Grid, goal: Goal, answers: Vec<Cell>) -> Self {
        Self { position: Position::Grid(*grid), goal, answers: marks(answers) }
    }

    /// A puzzle that was kept, with its answers proven again. `None` if it has none.
    pub fn restore(position: Position, goal: Goal) -> Option<Self> {
        let engine = Engine::new_small();
        let budget = Budget::unlimited().nodes(NODES);
        let mut answers = Vec::new();
        for played in position.moves() {
            if goal.is_met(&position, played, &engine, &budget)? {
                answers.push(played);
            }
        }
        answers.first()?;
        Some(Self { position, goal, answers })
    }

    /// The same number for this puzzle, its turns and its flips.
    pub fn fingerprint(&self) -> u32 {
        let name = match self.position {
            Position::Sticks(pile) => {
                let keeps_last = pile.rules().last() == LastStick::Loses;
                vec![pile.left(), pile.rules().max_take(), keeps_last.into()]
            }
            Position::Grid(grid) => {
                let variant = grid.variant();
                let image = |symmetry| {
                    let marks = grid.marks().map(|(at, side)| (variant.image(at, symmetry), side));
                    Grid::sketch(variant, marks).signs()
                };
                let least = (0..8).map(image).min().unwrap_or_default();
                [least.as_bytes(), &[variant.align()]].concat()
            }
        };
        crc32fast::hash(&name)
    }

    /// The idea of the win that starts with this answer, or of the threat that it stops.
    pub fn idea(&self, answer: Move) -> Option<Idea> {
        let Position::Grid(grid) = &self.position else { return None };
        let engine = Engine::new_small();
        let Goal::Defend(moves) = self.goal else {
            return Idea::of_win(grid, grid.turn(), answer.cell()?, &engine);
        };
        let other = grid.turn().other();
        let start =
            engine.quickest_start(grid, other, moves, &Budget::unlimited().nodes(10 * NODES))?;
        Idea::of_win(grid, other, start, &engine)
    }
}

impl Goal {
    /// Whether this move meets the goal. `None` if the budget runs out, or the goal is another game's.
    fn is_met(
        self,
        position: &Position,
        played: Move,
        engine: &Engine,
        budget: &Budget,
    ) -> Option<bool> {
        match (self, position.play(played).ok()?) {
            (Self::Win(moves), Position::Grid(_)) => {
                engine.wins_within(position, played, moves, budget)
            }
            (Self::Defend(moves), Position::Grid(next)) => {
                Some(!engine.can_win(&next, moves.min(40), budget)?)
            }
            (Self::WinSticks, Position::Sticks(_)) => {
                let value = engine.analyse(position, budget)?.value_of(played)?;
                Some(matches!(value, Value::Win { .. }))
            }
            _ => None,
        }
    }

    /// The advice for a position in which this goal can be met. `None` if the budget runs out.
    pub fn hint(self, position: &Position, engine: &Engine, budget: &Budget) -> Option<Hint> {
        let is_met = |&played: &Move| self.is_met(position, played, engine, budget) == Some(true);
        let Position::Grid(grid) = position else {
            return Hint::of(position, position.moves().into_iter().find(is_met)?, Worth::Wins);
        };
        match self {
            Self::Win(moves) => {
                let is_in_time =
                    |sequence: &Vec<Cell>| sequence.len() + 3 <= 2 * usize::from(moves);
                let sequence = engine.forced_sequence(grid, grid.turn()).filter(is_in_time);
                if let Some(sequence @ [cell, ..]) = sequence.as_deref() {
                    let worth = Worth::of_sequence(sequence.to_vec());
                    return Hint::of(position, Move::Mark(*cell), worth);
                }
                let cell = engine.quickest_start(grid, grid.turn(), moves, budget)?;
                Hint::of(position, Move::Mark(cell), Worth::Wins)
            }
            Self::Defend(moves) => {
                // From the move that has least to do with the threat, to the one that has most.
                let mut shares = Engine::shares_of_lines(grid, grid.turn().other());
                shares.sort_by_key(|&(_, share)| share);
                let mut tries = shares.into_iter().map(|(cell, _)| Move::Mark(cell));
                let hint = Hint::of(position, tries.clone().rfind(is_met)?, Worth::Answer)?;
                let idle = grid.play(tries.find(|played| !is_met(played))?.cell()?).ok()?;
                let line = short_wins::winning_line(idle, moves, engine, budget)?;
                Some(hint.against(Threat::along(&idle, idle.turn(), &line)?))
            }
            Self::WinSticks => None,
        }
    }

    /// Judges a legal move. `None` if the budget runs out.
    pub fn judge(
        self,
        position: &Position,
        played: Move,
        engine: &Engine,
        budget: &Budget,
    ) -> Option<Ruling> {
        let is_met = self.is_met(position, played, engine, budget)?;
        let next = match position.play(played).ok()? {
            Position::Grid(next) => next,
            Position::Sticks(next) => return sticks::ruling(&next, is_met),
        };
        let is_over = next.outcome().is_some();
        Some(match self {
            Self::Win(moves) if !is_over => {
                let (reply, needed) =
                    short_wins::best_defence(&next, moves.saturating_sub(1), engine, budget)?;
                if is_met {
                    Ruling::GoOn(Move::Mark(reply), Self::Win((moves - 1).max(needed)))
                } else {
                    Ruling::Refuted(vec![Move::Mark(reply)])
                }
            }
            _ if is_met => Ruling::Solved,
            Self::Defend(moves) => {
                Ruling::Refuted(marks(short_wins::winning_line(next, moves, engine, budget)?))
            }
            _ => Ruling::Refuted(Vec::new()),
        })
    }
}

fn marks(cells: Vec<Cell>) -> Vec<Move> {
    cells.into_iter().map(Move::Mark).collect()
}
