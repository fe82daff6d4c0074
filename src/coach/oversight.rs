//! The mistakes that can be seen on the board, whoever is winning: a threat that was left, or a
//! short win that was missed.

use super::puzzle::short_wins;
use super::{Drill, Groups, Idea, Lapse, Role, Threat, Track, hint};
use crate::engine::{Budget, Engine, Threats};
use crate::rules::{Cell, Game, Grid, Move, Outcome, Position, Variant};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The longest win that a learner is asked to see coming, unless it is all fours.
const IN_SIGHT: u8 = 3;
/// The nodes for one question about such a win.
const NODES: u64 = 20_000;

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It leaves the other side this.
    Allows(Lapse),
    /// Its player had this win.
    Misses(Threat),
    /// It leaves these sticks, where it could have left whole groups.
    Leaves(Groups),
}

impl Cause {
    /// What this move allowed, from the moves with which the other side then wins.
    pub fn of_refutation(position: &Position, played: Move, moves: &[Move]) -> Option<Self> {
        let Position::Grid(grid) = position else { return None };
        let next = grid.play(played.cell()?).ok()?;
        let cells: Vec<_> = moves.iter().filter_map(|played| played.cell()).collect();
        let threat = Threat::along(&next, next.turn(), &cells)?;
        Some(Self::Allows(Lapse::new(grid, played.cell()?, threat)))
    }

    /// What it is drawn with.
    pub fn threat(&self) -> Option<&Threat> {
        match self {
            Self::Allows(Lapse { threat, .. }) | Self::Misses(threat) => Some(threat),
            Self::Leaves(_) => None,
        }
    }

    /// The puzzles that train against it, in a game that starts like this.
    pub fn track(&self, start: &Position) -> Track {
        let (Some(threat), Position::Grid(grid)) = (self.threat(), start) else {
            return Track::Sticks;
        };
        // With three in a row, a chain is only the way to a fork.
        let is_classic = grid.variant().align() == Variant::CLASSIC.align();
        let idea = if is_classic { threat.idea.min(Idea::Fork) } else { threat.idea };
        let role = if matches!(self, Self::Misses(_)) { Role::Attack } else { Role::Defence };
        Track::Course(Drill { idea, role })
    }
}

/// A mistake that needs no long search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Oversight {
    pub cause: Cause,
    /// A move that takes the win, or stops the threat.
    pub answer: Move,
}

impl Oversight {
    /// One for each move of a game, and the step of the one that lost it, if that is among them.
    pub fn in_game(game: &Game, engine: &Engine) -> (Vec<Option<Self>>, Option<usize>) {
        let read = |(step, &played)| Self::of(&game.position_at(step), played, engine);
        let mut all: Vec<_> = game.moves().iter().enumerate().map(read).collect();
        let Some(Outcome::Won(winner)) = game.outcome() else { return (all, None) };
        // From the end, while the winner has a win in sight, to the last chance to stop it.
        for step in (0..all.len()).rev().filter(|&step| game.turn_at(step) != winner) {
            let Position::Grid(next) = game.position_at(step + 1) else { break };
            if short_win(&next, engine).is_none() {
                break;
            }
            if all[step].is_none() {
                all[step] = Self::far(&game.position_at(step), game.moves()[step], engine);
            }
            if all[step].is_some() {
                return (all, Some(step));
            }
        }
        (all, None)
    }

    /// A win in one move or two that this move missed, or allowed. At sticks, any win that it missed.
    pub fn of(position: &Position, played: Move, engine: &Engine) -> Option<Self> {
        let (grid, next) = match (position, position.play(played).ok()?) {
            (Position::Grid(grid), Position::Grid(next)) => (grid, next),
            (Position::Sticks(pile), Position::Sticks(next)) => {
                let spare = Groups::of(pile).spare;
                let answer = Move::Take(spare);
                let cause = Cause::Leaves(Groups::of(&next));
                return (spare > 0 && played != answer).then_some(Self { cause, answer });
            }
            _ => return None,
        };
        let cell = played.cell()?;
        let made = Threats::of(grid, grid.turn(), cell);
        let missed =
            |win: Threat| Self { answer: Move::Mark(win.moves[0]), cause: Cause::Misses(win) };
        let own = urgent_win(grid, engine);
        let theirs = urgent_win(&next, engine);
        // A fork will do for a fork, and so will a four that keeps one in hand.
        let wins_too = made.fours > 1 || engine.starts_chain(grid, grid.turn(), cell);
        match own {
            _ if made.wins => None,
            Some(win) if win.idea == Idea::Four => Some(missed(win)),
            Some(_) if wins_too && theirs.is_none() => None,
            Some(win) if theirs.as_ref().is_none_or(|threat| threat.idea != Idea::Four) => {
                Some(missed(win))
            }
            _ => {
                let answers = Threats::answers(grid, next.turn());
                let is_avoidable = !answers.is_empty() && !answers.contains(&cell);
                let threat = theirs.filter(|_| is_avoidable)?;
                let answer = Move::Mark(hint::block(grid, None)?);
                Some(Self { cause: Cause::Allows(Lapse::new(grid, cell, threat)), answer })
            }
        }
    }

    /// Any win in sight that this move allowed, where another that is no four would have left none.
    pub fn far(position: &Position, played: Move, engine: &Engine) -> Option<Self> {
        let (Position::Grid(grid), Some(cell)) = (position, played.cell()) else { return None };
        let threat = short_win(&grid.play(cell).ok()?, engine)?;
        let mut cells = Engine::shares_of_lines(grid, threat.side);
        cells.sort_by_key(|&(_, share)| Reverse(share));
        let (answer, _) = cells.into_iter().find(|&(cell, _)| is_safe(grid, cell, engine))?;
        let cause = Cause::Allows(Lapse::new(grid, cell, threat));
        Some(Self { cause, answer: Move::Mark(answer) })
    }
}

/// Whether this move is proven to leave the other side no win in sight, with no four to delay it.
pub(super) fn is_safe(grid: &Grid, cell: Cell, engine: &Engine) -> bool {
    let Ok(next) = grid.play(cell) else { return false };
    next.winning_cells(grid.turn()).next().is_none()
        && engine.forced_sequence(&next, next.turn()).is_none()
        && engine.can_win(&next, IN_SIGHT, &Budget::unlimited().nodes(NODES)) == Some(false)
}

/// The win that the side to move has in one move or two.
fn urgent_win(grid: &Grid, engine: &Engine) -> Option<Threat> {
    if grid.outcome().is_some() {
        return None;
    }
    let side = grid.turn();
    let sequence = engine.forced_sequence(grid, side).filter(|sequence| sequence.len() <= 1)?;
    let must_block = grid.winning_cells(side.other()).next().is_some();
    if must_block && !sequence.is_empty() {
        Threat::along(grid, side, &sequence)
    } else {
        Threat::of(grid, side)
    }
}

/// The quickest win in sight of the side to move.
fn short_win(grid: &Grid, engine: &Engine) -> Option<Threat> {
    if grid.outcome().is_some() {
        return None;
    }
    let budget = Budget::unlimited().nodes(NODES);
    let longer = || {
        let line = if engine.can_win(grid, IN_SIGHT, &budget) == Some(true) {
            short_wins::winning_line(*grid, IN_SIGHT, engine, &budget)
        } else {
            engine.forced_sequence(grid, grid.turn())
        };
        Threat::along(grid, grid.turn(), &line?)
    };
    urgent_win(grid, engine).or_else(longer)
}

/// What a person misses most, and how often. Each game comes with the steps that were theirs.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub fn weakness(games: &[(Game, Vec<usize>)]) -> Option<(Track, usize)> {
    let engine = Engine::new_small();
    let mut counts = BTreeMap::new();
    for (game, steps) in games {
        let (oversights, _) = Oversight::in_game(game, &engine);
        for oversight in steps.iter().filter_map(|&step| oversights.get(step)?.as_ref()) {
            *counts.entry(oversight.cause.track(&game.start())).or_default() += 1;
        }
    }
    // Of equals, the one that comes first in the course.
    counts.into_iter().min_by_key(|&(_, count)| Reverse(count))
}
