//! Plays every move of the opponent against every answer of a computer, the shortest games first.

use super::{Finding, Rating};
use crate::engine::{Budget, Engine, Value};
use crate::pupils::python::{Dice, Tried};
use crate::rules::{Game, Move, Outcome, Position, Side};
use std::collections::{HashSet, VecDeque};

/// A game so far, and what the computer remembers of it.
#[derive(Clone)]
pub struct Node<M> {
    pub game: Game,
    /// The computer's side.
    pub side: Side,
    pub memory: M,
    /// How its draws fell at each of its moves.
    pub trail: Vec<Dice>,
    /// Whether it has made a move that loses, where another doesn't.
    has_slipped: bool,
}

impl<M> Node<M> {
    pub fn new(game: Game, side: Side, memory: M) -> Self {
        let has_slipped = last_slip(&Engine::new_small(), &game, side).is_some();
        Self { game, side, memory, trail: Vec::new(), has_slipped }
    }
}

#[derive(Clone)]
pub struct Reply<M> {
    /// The move, or why there is none.
    pub played: Result<Move, Box<Finding>>,
    pub memory: M,
    pub dice: Dice,
}

/// Each different thing that the computer did in one position.
#[derive(Clone)]
pub struct Replies<M> {
    pub all: Vec<Reply<M>>,
    /// Whether it can do nothing else there.
    pub is_exhaustive: bool,
}

/// A computer that can be asked about a game.
pub trait Examinee {
    type Memory: Clone;

    /// The same for two memories with which it plays alike, or `None` if that can't be told.
    fn key(&self, memory: &Self::Memory) -> Option<u32>;

    /// Whether its budget is spent.
    fn is_spent(&self) -> bool;

    /// Fails only for a reason that is not the pupil's.
    fn replies(&mut self, node: &Node<Self::Memory>) -> Tried<Replies<Self::Memory>>;
}

pub struct Explored<M> {
    /// Its worst fault, in a shortest game that shows it.
    pub fault: Option<(Finding, Node<M>)>,
    pub positions: usize,
    pub is_exhaustive: bool,
    /// Whether the search came to its end, and no limit cut it short.
    pub is_complete: bool,
}

impl<M> Explored<M> {
    fn note(&mut self, finding: Finding, node: Node<M>) {
        let rank = |finding: &Finding, node: &Node<M>| (finding.rating(), node.game.moves().len());
        if self.fault.as_ref().is_none_or(|(known, at)| rank(&finding, &node) < rank(known, at)) {
            self.fault = Some((finding, node));
        }
    }
}

/// With `stops_at_loss`, it looks no further once the computer is beaten.
/// Fails only for a reason that is not the pupil's.
pub fn explore<S: Examinee>(
    subject: &mut S,
    roots: Vec<Node<S::Memory>>,
    stops_at_loss: bool,
) -> Tried<Explored<S::Memory>> {
    let engine = Engine::new_small();
    let mut explored =
        Explored { fault: None, positions: 0, is_exhaustive: true, is_complete: true };
    let mut seen = HashSet::new();
    let mut asked = HashSet::new();
    let mut queue = VecDeque::from(roots);
    let mut is_beaten = false;
    while let Some(node) = queue.pop_front() {
        let position = node.game.position();
        if position.outcome() == Some(Outcome::Won(node.side.other())) && !is_beaten {
            // On 3×3 every loss follows a slip, which is slow to look for at each move.
            if (node.has_slipped || matches!(position, Position::Grid(_)))
                && let Some(slip) = last_slip(&engine, &node.game, node.side)
            {
                is_beaten = true;
                explored.note(slip, node);
            }
            continue;
        }
        let is_new = subject
            .key(&node.memory)
            .is_none_or(|key| seen.insert((position, node.side, node.has_slipped, key)));
        if position.outcome().is_some() || !is_new {
            continue;
        }
        if position.turn() != node.side {
            queue.extend(
                opponent_moves(&engine, &position)
                    .into_iter()
                    .filter_map(|played| after(&node, played)),
            );
            continue;
        }
        if subject.is_spent() || (is_beaten && stops_at_loss) {
            explored.is_complete = false;
            break;
        }
        asked.insert(as_told(&position));
        let replies = subject.replies(&node)?;
        explored.is_exhaustive &= replies.is_exhaustive;
        for reply in replies.all {
            let mut next = Node { memory: reply.memory, ..node.clone() };
            next.trail.push(reply.dice);
            match reply.played {
                Ok(played) => {
                    let is_sticks = matches!(position, Position::Sticks(_));
                    next.has_slipped |= is_sticks && better(&engine, &position, played).is_some();
                    queue.extend(after(&next, played));
                }
                Err(finding) => explored.note(*finding, next),
            }
        }
        // Each further wait would take as long.
        let fault = explored.fault.as_ref().map(|(finding, _)| finding.rating());
        if fault.is_some_and(|rating| matches!(rating, Rating::TooSlow | Rating::Unclear)) {
            explored.is_complete = false;
            break;
        }
    }
    explored.positions = asked.len();
    explored.is_exhaustive &= explored.is_complete;
    Ok(explored)
}

/// What a function is told of a position, as a number: in sticks, not whose turn it is.
pub type Told = u32;

pub fn as_told(position: &Position) -> Told {
    match position {
        Position::Sticks(pile) => pile.left().into(),
        Position::Grid(grid) => grid.variant().cells().fold(0, |number: Told, cell| {
            number.wrapping_mul(3).wrapping_add(grid.mark(cell).map_or(0, |side| side as u32 + 1))
        }),
    }
}

fn after<M: Clone>(node: &Node<M>, played: Move) -> Option<Node<M>> {
    let mut next = node.clone();
    next.game.play(played).ok()?;
    Some(next)
}

/// In sticks the best come first: a game in which the opponent never gives the win back teaches best.
fn opponent_moves(engine: &Engine, position: &Position) -> Vec<Move> {
    let mut moves = position.moves();
    if matches!(position, Position::Sticks(_)) {
        moves.sort_by_key(|&played| better(engine, position, played).is_some());
    }
    moves
}

/// The best move, if `played` loses and that one doesn't.
fn better(engine: &Engine, position: &Position, played: Move) -> Option<Move> {
    let analysis = engine.analyse(position, &Budget::unlimited())?;
    let loses = |played| matches!(analysis.value_of(played), Some(Value::Loss { .. }));
    (loses(played) && !loses(analysis.best)).then_some(analysis.best)
}

fn last_slip(engine: &Engine, game: &Game, side: Side) -> Option<Finding> {
    let own = (0..game.moves().len()).rev().filter(|&step| game.turn_at(step) == side);
    own.map(|step| (game.position_at(step), game.moves()[step])).find_map(|(position, played)| {
        let better = better(engine, &position, played)?;
        Some(Finding::Slip { position, played, better })
    })
}

impl Finding {
    /// The slip by which the computer on this side has lost this game, if it has.
    pub fn loss_after_slip(game: &Game, side: Side) -> Option<Self> {
        if game.outcome() != Some(Outcome::Won(side.other())) {
            return None;
        }
        last_slip(&Engine::new_small(), game, side)
    }
}
