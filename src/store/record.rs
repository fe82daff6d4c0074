//! A finished game, and its line in the library's file.

use super::library::{self, PlayerKey};
use crate::notation::code;
use crate::notation::format::{self, Format, Unusable};
use crate::rules::{Game, Outcome};
use crate::table::{ByPlayer, Contestant, GameId, Player, Round, Stint};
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
    stints: Vec<Stint>,
    /// Who won; `None` is a draw. This and `keys` are derived once, because every score needs them.
    pub winner: Option<Player>,
    pub keys: ByPlayer<PlayerKey>,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord {
    version: u64,
    id: GameId,
    date: Timestamp,
    players: ByPlayer<Contestant>,
    first: Player,
    helped: bool,
    game: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stints: Vec<Stint>,
}

impl Format for SavedRecord {
    const VERSION: u64 = 2;

    /// Version 2 only added seats.
    fn upgrade(version: u64, json: &[u8]) -> Option<Self> {
        format::parse(json).filter(|_| version == 1)
    }
}

impl Record {
    /// The record of this round, if it is over.
    pub fn of(round: &Round, date: Timestamp) -> Option<Self> {
        let players = round.contestants();
        round.game.outcome()?;
        Some(Self {
            id: round.id,
            date: date.round(jiff::Unit::Second).unwrap_or(date),
            first: round.first()?,
            helped: round.helped,
            game: round.game.clone(),
            stints: round.stints.clone(),
            winner: round.winner(),
            keys: library::keys(&players),
            players,
        })
    }

    /// How it ended, without playing it through.
    pub fn outcome(&self) -> Outcome {
        self.winner.map_or(Outcome::Draw, |winner| Outcome::Won(winner.side(self.first)))
    }

    /// The game as it was played.
    pub fn round(&self) -> Round {
        let round = Round::new(self.game.clone(), Some(self.first), self.players.clone().into());
        Round { id: self.id, stints: self.stints.clone(), helped: self.helped, ..round }
    }

    pub(super) fn to_line(&self) -> String {
        let Self { id, date, players, first, helped, stints, .. } = self.clone();
        let (version, game) = (SavedRecord::VERSION, code::write(&self.game));
        format::line(&SavedRecord { version, id, date, players, first, helped, game, stints })
    }

    /// Reads a line of the library. Fails if it is damaged, or of a later version.
    pub(super) fn from_line(line: &[u8]) -> Result<Self, Unusable> {
        let SavedRecord { id, date, players, first, helped, game, stints, .. } =
            SavedRecord::read(line)?;
        let game = code::read_whole(&game).ok_or(Unusable::Damaged)?;
        let winner = match game.outcome().ok_or(Unusable::Damaged)? {
            Outcome::Won(side) => Some(first.holder_of(side)),
            Outcome::Draw => None,
        };
        let keys = library::keys(&players);
        Ok(Self { id, date, players, first, helped, game, stints, winner, keys })
    }
}
