//! A finished game, and its line in the library's file.

use super::library::{self, PlayerKey};
use crate::notation::code;
use crate::notation::format::{self, Format, Unusable};
use crate::rules::{Game, Outcome};
use crate::table::{
    ByPlayer, Contestant, FormerPlayer, GameId, PersonKey, Player, Round, RoundFacts,
};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    /// Its place in the order of play, which no clock can upset. Games from before version 3 have none.
    pub number: Option<u64>,
    pub date: Timestamp,
    pub players: ByPlayer<Contestant>,
    pub first: Player,
    pub helped: bool,
    pub game: Game,
    stints: Vec<FormerPlayer>,
    /// Who won; `None` is a draw. This and `keys` are derived once, because every score needs them.
    pub winner: Option<Player>,
    pub keys: ByPlayer<PlayerKey>,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord {
    version: u64,
    id: GameId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    number: Option<u64>,
    date: Timestamp,
    players: ByPlayer<Contestant>,
    first: Player,
    helped: bool,
    game: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stints: Vec<FormerPlayer>,
}

impl Format for SavedRecord {
    const VERSION: u64 = 3;

    /// Version 2 only added seats, and version 3 the number.
    fn upgrade(version: u64, json: &[u8]) -> Option<Self> {
        format::parse(json).filter(|_| matches!(version, 1 | 2))
    }
}

impl Record {
    /// The number of a game that comes after all those on disk.
    pub(super) const NOT_WRITTEN: u64 = u64::MAX;

    /// The record of this round, if it is over.
    pub fn of(round: &Round, date: Timestamp) -> Option<Self> {
        let players = round.contestants();
        round.game().outcome()?;
        Some(Self {
            id: round.facts().result_id,
            number: Some(Self::NOT_WRITTEN),
            date: date.round(jiff::Unit::Second).unwrap_or(date),
            first: round.first()?,
            helped: round.is_helped(),
            game: round.game().clone(),
            stints: round.facts().former_players.clone(),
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
        let facts = RoundFacts {
            id: self.id,
            result_id: self.id,
            former_players: self.stints.clone(),
            is_helped: self.helped,
            ..round.facts().clone()
        };
        Round::restore(self.game.clone(), self.players.clone().into(), facts).unwrap_or(round)
    }

    /// The same game with a person under another name, if they are in it.
    pub fn renamed(&self, person: &PersonKey, name: &str) -> Option<Self> {
        let mut everyone =
            self.players.0.iter().chain(self.stints.iter().map(|former| &former.who));
        everyone.find(|who| who.person().as_ref() == Some(person))?;
        let mut record = self.clone();
        for who in record
            .players
            .0
            .iter_mut()
            .chain(record.stints.iter_mut().map(|former| &mut former.who))
        {
            who.rename_person(person, name);
        }
        record.keys = library::keys(&record.players);
        Some(record)
    }

    pub(super) fn to_line(&self) -> String {
        let Self { id, number, date, players, first, helped, stints, .. } = self.clone();
        let version = SavedRecord::VERSION;
        let game = code::write(&self.game);
        format::line(&SavedRecord {
            version,
            id,
            number,
            date,
            players,
            first,
            helped,
            game,
            stints,
        })
    }

    /// Reads a line of the library. Fails if it is damaged, or of a later version.
    pub(super) fn from_line(line: &[u8]) -> Result<Self, Unusable> {
        let SavedRecord { id, number, date, players, first, helped, game, stints, .. } =
            SavedRecord::read(line)?;
        let game = code::read_whole(&game).ok_or(Unusable::Damaged)?;
        let winner = match game.outcome().ok_or(Unusable::Damaged)? {
            Outcome::Won(side) => Some(first.holder_of(side)),
            Outcome::Draw => None,
        };
        let keys = library::keys(&players);
        Ok(Self { id, number, date, players, first, helped, game, stints, winner, keys })
    }
}
