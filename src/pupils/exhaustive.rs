//! Judges a computer player in sticks and on 3×3, by trying every position that it can meet.

use super::report::{Finding, Judgement, Verdict};
use crate::chance::Chance;
use crate::engine::{Budget, Engine, Value};
use crate::rules::{Game, Move, Outcome, Position, Side};
use crate::strategy::python::{Answer, Program};
use crate::strategy::{Fault, Strategy};
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::collections::{HashMap, HashSet, VecDeque};

/// How often each position is tried, for a program that uses chance.
const STICKS_TRIES: usize = 200;
const GRID_TRIES: usize = 12;

/// What a program is told of a position: in sticks, not whose turn it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Question {
    Count(u8),
    Grid(Position),
}

impl From<&Position> for Question {
    fn from(position: &Position) -> Self {
        match position {
            Position::Sticks(pile) => Self::Count(pile.left()),
            Position::Grid(_) => Self::Grid(*position),
        }
    }
}

/// A program's answers. As a strategy it plays them again, so that a slow one thinks only once.
#[derive(Default)]
pub struct Repertoire {
    answers: HashMap<Question, Answer>,
    /// The positions in the order of asking, which is that of their depth.
    asked: Vec<Position>,
}

impl Repertoire {
    /// Asks the program about all that it can meet, on either side, until its process ends.
    pub fn gather(
        program: &mut Program,
        start: Position,
        chance: &mut Chance,
        budget: &Budget,
    ) -> Self {
        let mut known = Self::default();
        let (mut wave, tries) = match start {
            Position::Sticks(pile) => {
                let piles = std::iter::successors(Some(pile), |pile| pile.take(1).ok());
                (piles.filter(|pile| pile.left() > 0).map(Position::Sticks).collect(), STICKS_TRIES)
            }
            Position::Grid(_) => {
                ([start].into_iter().chain(start.successors()).collect::<Vec<_>>(), GRID_TRIES)
            }
        };
        while !wave.is_empty() {
            let answers = program.answers(&wave, tries, chance.random(), budget);
            let mut next = Vec::new();
            for (position, answer) in wave.into_iter().zip(answers) {
                for replied in after(&position, &answer.moves) {
                    next.extend(replied.successors());
                }
                known.answers.insert((&position).into(), answer);
                known.asked.push(position);
            }
            let mut seen = HashSet::new();
            next.retain(|position| {
                position.outcome().is_none()
                    && !known.answers.contains_key(&position.into())
                    && seen.insert(*position)
            });
            wave = if program.is_running() { next } else { Vec::new() };
        }
        known
    }

    /// The verdict, and a shortest game that shows it.
    pub fn judge(&self, start: Position) -> Judgement {
        let problem_at = |position: &Position| self.answers.get(&position.into())?.problem.as_ref();
        if let Some(problem) =
            self.asked.iter().filter_map(problem_at).min_by_key(|problem| Verdict::of(problem))
        {
            let shows_it = |position: &Position, side| {
                position.turn() == side
                    && problem_at(position)
                        .is_some_and(|met| Verdict::of(met) == Verdict::of(problem))
            };
            let game = self.shortest(
                start,
                |_, _| true,
                |_, _| true,
                |position, side, _| shows_it(position, side),
            );
            let met = game.as_ref().and_then(|(game, _)| problem_at(&game.position()));
            return Judgement { finding: Finding::Problem(met.unwrap_or(problem).clone()), game };
        }
        // 3×3 is a draw, so any loss there follows a slip.
        let (engine, is_grid) = (Engine::new_small(), matches!(start, Position::Grid(_)));
        let slips =
            |position: &Position, played| is_grid || better(&engine, position, played).is_some();
        let has_lost = |position: &Position, side: Side, slipped| {
            slipped && position.outcome() == Some(Outcome::Won(side.other()))
        };
        let keeps_win = |position: &Position, played| {
            let wins = |value| matches!(value, Some(Value::Win { .. }));
            engine.analyse(position, &Budget::unlimited()).is_none_or(|analysis| {
                !wins(Some(analysis.value)) || wins(analysis.value_of(played))
            })
        };
        // Of the shortest games, one in which the opponent never gives the win back teaches best.
        let beaten = self.shortest(start, slips, |_, _| true, has_lost).map(|any| {
            let sound = self.shortest(start, slips, keeps_win, has_lost);
            sound.filter(|(game, _)| game.steps() == any.0.steps()).unwrap_or(any)
        });
        let slip = beaten.as_ref().and_then(|(game, side)| {
            let own = (0..game.moves().len()).rev().filter(|&step| game.turn_at(step) == *side);
            own.map(|step| (game.position_at(step), game.moves()[step])).find_map(
                |(position, played)| {
                    Some(Finding::Slip {
                        position,
                        played,
                        better: better(&engine, &position, played)?,
                    })
                },
            )
        });
        let by_chance = self.answers.values().filter(|answer| answer.uses_chance);
        let tries = by_chance.map(|answer| answer.moves.len()).min();
        Judgement {
            finding: slip.unwrap_or(Finding::Flawless { positions: self.asked.len(), tries }),
            game: beaten,
        }
    }

    /// A shortest game, with the program on either side, that ends where `is_goal` holds. That is
    /// given the position, the program's side, and whether it has made a move that `slips`.
    fn shortest(
        &self,
        start: Position,
        slips: impl Fn(&Position, Move) -> bool,
        may_reply: impl Fn(&Position, Move) -> bool,
        is_goal: impl Fn(&Position, Side, bool) -> bool,
    ) -> Option<(Game, Side)> {
        let mut queue = VecDeque::from(Side::BOTH.map(|side| (start, side, false, Vec::new())));
        let mut seen = HashSet::new();
        while let Some((position, side, slipped, moves)) = queue.pop_front() {
            if is_goal(&position, side, slipped) {
                return Some((Game::replay(start, moves).ok()?, side));
            }
            let (is_own, answer) = (position.turn() == side, self.answers.get(&(&position).into()));
            for played in position.moves() {
                let is_known = answer.is_some_and(|answer| answer.moves.contains(&played));
                if !(if is_own { is_known } else { may_reply(&position, played) }) {
                    continue;
                }
                let (next, slipped) =
                    (position.play(played).ok()?, slipped || is_own && slips(&position, played));
                if seen.insert((next, side, slipped)) {
                    queue.push_back((next, side, slipped, [&moves[..], &[played]].concat()));
                }
            }
        }
        None
    }
}

/// The positions after those of the legal moves that are among `moves`.
fn after(position: &Position, moves: &[Move]) -> Vec<Position> {
    let chosen = position.moves().into_iter().filter(|played| moves.contains(played));
    chosen.filter_map(|played| position.play(played).ok()).collect()
}

/// The best move, if `played` loses and that one doesn't.
fn better(engine: &Engine, position: &Position, played: Move) -> Option<Move> {
    let analysis = engine.analyse(position, &Budget::unlimited())?;
    let loses = |played| matches!(analysis.value_of(played), Some(Value::Loss { .. }));
    Some(analysis.best).filter(|&best| loses(played) && !loses(best))
}

impl Strategy for Repertoire {
    fn choose(
        &mut self,
        position: &Position,
        _: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        let answer = self.answers.get(&position.into()).ok_or(Fault::Silent)?;
        match &answer.problem {
            Some(problem) => Err(Fault::Python(problem.clone())),
            None => answer.moves.choose(chance).copied().ok_or(Fault::Silent),
        }
    }
}
