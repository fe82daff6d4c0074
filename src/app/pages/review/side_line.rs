//! A way off the game under review, which never changes it.

use crate::coach::Mending;
use crate::engine::Level;
use crate::jobs::Job;
use crate::rules::Move;
use crate::table::{ByPlayer, Contestant, Player, Round, Seat, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    /// The person plays both sides, with values.
    Explore,
    /// The same, with the mistake's line waiting to be stepped through.
    Why,
    /// The person plays on against the computer.
    TryAgain,
}

/// Whether the first move of a new try mends the mistake.
pub enum Retry {
    Judging(Job<Mending>),
    Judged(Mending),
}

pub struct SideLine {
    pub kind: Detour,
    /// The number of moves after which it leaves the game.
    pub from: usize,
    pub table: Table,
    /// With the move that it is about.
    pub trial: Option<(Move, Retry)>,
}

impl SideLine {
    /// A line off this game, with the first of `moves` played and the rest to be stepped through.
    pub fn new(kind: Detour, round: &Round, from: usize, moves: &[Move]) -> Self {
        let mut game = round.game().up_to(from);
        let played = moves.iter().take_while(|&&played| game.play(played).is_ok()).count();
        game.seek(from + played.min(1));
        let first = round.first().unwrap_or(Player::One);
        let learner = learner(round, from);
        let players = ByPlayer::from_fn(|player| match round.occupant(player, from) {
            who if kind == Detour::TryAgain && player != learner => {
                let step = who.seat.step().unwrap_or(Level::Expert.into());
                Contestant::new("", Seat::Computer(step))
            }
            who if who.seat == Seat::Person => who.clone(),
            // The person takes a computer's place, and not its name.
            _ => Contestant::new("", Seat::Person),
        });
        let table = Table::new(Round::new(game, Some(first), players.into()));
        Self { kind, from, table, trial: None }
    }

    /// Its own moves, with those that were stepped back over.
    pub fn moves(&self) -> Vec<Move> {
        let game = self.table.round().game().at(usize::MAX);
        game.moves().get(self.from..).unwrap_or_default().to_vec()
    }

    /// How many of them are on the board.
    pub fn depth(&self) -> usize {
        self.table.round().game().cursor().saturating_sub(self.from)
    }

    /// The verdict on its first move, while that or the reply to it is the last on the board.
    pub fn mending(&self) -> Option<(Move, &Mending)> {
        match &self.trial {
            Some((tried, Retry::Judged(mending))) if (1..=2).contains(&self.depth()) => {
                Some((*tried, mending))
            }
            _ => None,
        }
    }
}

/// Who tries again after this many moves: the player to move, unless only the other is a person.
pub fn learner(round: &Round, from: usize) -> Player {
    let mover = round.first().unwrap_or(Player::One).holder_of(round.game().turn_at(from));
    let is_person = |player| round.occupant(player, from).seat == Seat::Person;
    if is_person(mover.other()) && !is_person(mover) { mover.other() } else { mover }
}
