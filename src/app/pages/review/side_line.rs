//! A way off the game under review, which never changes it.

use crate::engine::Level;
use crate::rules::Move;
use crate::table::{ByPlayer, Contestant, Player, Round, Seat, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    /// The person plays both sides, with values.
    Explore,
    /// The same, with the mistake's line waiting to be stepped through.
    Why,
    /// The person plays on against Expert.
    TryAgain,
}

pub struct SideLine {
    pub kind: Detour,
    /// The number of moves after which it leaves the game.
    pub from: usize,
    pub table: Table,
}

impl SideLine {
    /// A line off this game, with the first of `moves` played and the rest to be stepped through.
    pub fn new(kind: Detour, round: &Round, from: usize, moves: &[Move]) -> Self {
        let mut game = round.game().up_to(from);
        let played = moves.iter().take_while(|&&played| game.play(played).is_ok()).count();
        game.seek(from + played.min(1));
        let first = round.first().unwrap_or(Player::One);
        let mover = first.holder_of(round.game().turn_at(from));
        let players = ByPlayer::from_fn(|player| match round.occupant(player, from) {
            _ if kind == Detour::TryAgain && player != mover => {
                Contestant::new("", Seat::Computer(Level::Expert.into()))
            }
            who if who.seat == Seat::Person => who.clone(),
            // The person takes a computer's place, and not its name.
            _ => Contestant::new("", Seat::Person),
        });
        Self { kind, from, table: Table::new(Round::new(game, Some(first), players.into())) }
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
}
