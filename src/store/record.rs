//! A finished game, and its line in the library's file.

use super::{Unusable, VERSION, code, versioned};
use crate::rules::{Game, Outcome};
use crate::table::{ByPlayer, Contestant, GameId, Player, Round};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub date: Timestamp,
    pub players: ByPlayer<Contestant>,
    pub first: Player,
    pub helped: bool,
    pub game: Game,
    /// Derived from the game once, because every score needs it.
    winner: Option<Player>,
}

#[derive(Serialize, Deserialize)]
struct Line {
    version: u64,
    id: GameId,
    date: Timestamp,
    players: ByPlayer<Contestant>,
    first: Player,
    helped: bool,
    game: String,
}

fn winner(game: &Game, first: Player) -> Option<Option<Player>> {
    Some(match game.outcome()? {
        Outcome::Won(side) => Some(first.holder_of(side)),
        Outcome::Draw => None,
    })
}

impl Record {
    /// The record of this round, if it is over.
    pub fn of(round: &Round, players: &ByPlayer<Contestant>, date: Timestamp) -> Option<Self> {
        let (first, game) = (round.first()?, round.game.clone());
        let date = date.round(jiff::Unit::Second).unwrap_or(date);
        Some(Self {
            id: round.id,
            date,
            players: players.clone(),
            first,
            helped: round.helped,
            winner: winner(&game, first)?,
            game,
        })
    }

    /// Who won. `None` is a draw.
    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    pub(super) fn to_line(&self) -> String {
        let Self { id, date, first, helped, .. } = *self;
        let line = Line {
            version: VERSION,
            id,
            date,
            players: self.players.clone(),
            first,
            helped,
            game: code::write(&self.game),
        };
        serde_json::to_string(&line).expect("plain data") + "\n"
    }

    pub(super) fn from_line(line: &[u8]) -> Result<Self, Unusable> {
        let Line { id, date, players, first, helped, game, .. } = versioned(line)?;
        let game = code::read_whole(&game).ok_or(Unusable::Damaged)?;
        Ok(Self {
            id,
            date,
            players,
            first,
            helped,
            winner: winner(&game, first).ok_or(Unusable::Damaged)?,
            game,
        })
    }
}
