//! One game at the table, from the call of the coin to its end.

use super::{ByPlayer, Contestant, Player, Toss};
use crate::rules::{Game, Outcome};
use std::time::Duration;

/// Tells one game from all others, so that it is scored once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct GameId(u64);

impl GameId {
    /// A new id. It doesn't come from the room's chance, or two launches with one seed would share
    /// it, and has 53 bits, which every reader of JSON keeps exact.
    pub fn fresh() -> Self {
        Self(crate::chance::fresh_seed() >> 11)
    }
}

/// How far the choice of who starts has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for player 1 to call heads or tails.
    Calling,
    /// The coin is in the air.
    Tossing { toss: Toss, since: Duration },
    /// `first` plays the first side; `toss` is what decided that, if the coin did.
    Playing { first: Player, toss: Option<Toss> },
}

/// A game, and who plays which side of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: GameId,
    pub game: Game,
    pub phase: Phase,
    /// Whether a move was taken back, or the coach was asked.
    pub helped: bool,
    /// Whether it has been put in the library.
    pub scored: bool,
    /// Who played it, if opening a file seated others. They sit down again when it comes back.
    pub players: Option<ByPlayer<Contestant>>,
}

impl Round {
    /// A round that has had no help and no ending.
    pub fn new(game: Game, phase: Phase) -> Self {
        Self { id: GameId::fresh(), game, phase, helped: false, scored: false, players: None }
    }

    /// Who plays the first side, once that is settled.
    pub fn first(&self) -> Option<Player> {
        match self.phase {
            Phase::Playing { first, .. } => Some(first),
            Phase::Calling | Phase::Tossing { .. } => None,
        }
    }

    /// Who has to move, if anybody has.
    pub fn to_move(&self) -> Option<Player> {
        self.mover_at(self.game.cursor()).filter(|_| self.game.outcome().is_none())
    }

    /// Whose turn it is after this many steps.
    pub fn mover_at(&self, step: usize) -> Option<Player> {
        Some(self.first()?.holder_of(self.game.turn_at(step)))
    }

    /// Who won, if anybody has.
    pub fn winner(&self) -> Option<Player> {
        match self.game.outcome()? {
            Outcome::Won(side) => Some(self.first()?.holder_of(side)),
            Outcome::Draw => None,
        }
    }

    /// Whether replacing this game would lose work.
    pub fn in_progress(&self) -> bool {
        let begun = self.game.steps() > 0 || self.game.start() != self.game.start().fresh();
        begun && self.game.outcome().is_none()
    }
}
