//! A finished game, and its line in the library's file.

use super::library::{self, PlayerKey};
use super::{People, upgrade};
use crate::engine::Step;
use crate::notation::code;
use crate::notation::format::{self, Format, Unusable};
use crate::rules::{Game, Outcome};
use crate::strategy::even::EvenGame;
use crate::table::{
    Aftermath, ByPlayer, Contestant, FormerPlayer, GameId, Player, Round, RoundFacts, Seat,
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
    pub helped: ByPlayer<bool>,
    pub aftermath: Aftermath,
    /// Whether it is from before version 4, and [`upgrade::add_steps`] has yet to find its step.
    pub(super) lacks_step: bool,
    pub game: Game,
    stints: Vec<FormerPlayer>,
    /// Who won; `None` is a draw. This and `keys` are derived once, because every score needs them.
    pub winner: Option<Player>,
    pub keys: ByPlayer<PlayerKey>,
}

/// Before version 4, `Help` is one flag for both players.
#[derive(Serialize, Deserialize)]
struct SavedRecord<Help = ByPlayer<bool>> {
    version: u64,
    id: GameId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    number: Option<u64>,
    date: Timestamp,
    players: ByPlayer<Contestant>,
    first: Player,
    helped: Help,
    #[serde(flatten)]
    aftermath: Aftermath,
    game: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stints: Vec<FormerPlayer>,
}

impl Format for SavedRecord {
    const VERSION: u64 = 4;

    /// Version 2 only added seats, and version 3 the number.
    fn upgrade(version: u64, json: &[u8]) -> Option<Self> {
        let old: SavedRecord<bool> = format::parse(json).filter(|_| version > 0)?;
        let SavedRecord { id, number, date, mut players, first, helped, game, mut stints, .. } =
            old;
        for who in players.0.iter_mut().chain(stints.iter_mut().map(|former| &mut former.who)) {
            upgrade::identify(who);
        }
        let helped = ByPlayer([helped; 2]);
        Some(Self {
            version,
            id,
            number,
            date,
            players,
            first,
            helped,
            aftermath: Aftermath::default(),
            game,
            stints,
        })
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
            helped: round.facts().helped,
            aftermath: round.facts().aftermath,
            lacks_step: false,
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

    /// If it was played against Even match: by whom, and how Even match sees it.
    pub fn even_game(&self) -> Option<(PlayerKey, EvenGame)> {
        let (place, step) = match self.players.0.each_ref().map(|who| who.seat) {
            [Seat::Even(_), Seat::Even(_)] => return None,
            [_, Seat::Even(step)] => (Player::One, step?),
            [Seat::Even(step), _] => (Player::Two, step?),
            _ => return None,
        };
        let side = place.side(self.first);
        let game = EvenGame {
            step,
            side,
            outcome: self.outcome(),
            is_helped: self.helped[place],
            is_unwinnable: self.aftermath.is_unwinnable,
        };
        Some((self.keys[place], game))
    }

    /// If a person won it against the computer, from the start and with no help: who, and at which step.
    pub fn beaten_step(&self) -> Option<(PlayerKey, Step)> {
        let winner = self.winner.filter(|&winner| self.players[winner].seat == Seat::Person)?;
        let step = self.players[winner.other()].seat.step()?;
        (!self.helped[winner]).then_some((self.keys[winner], step))
    }

    /// The game as it was played.
    pub fn round(&self) -> Round {
        let round = Round::new(self.game.clone(), Some(self.first), self.players.clone().into());
        let facts = RoundFacts {
            id: self.id,
            result_id: self.id,
            former_players: self.stints.clone(),
            helped: self.helped,
            aftermath: self.aftermath,
            ..round.facts().clone()
        };
        Round::restore(self.game.clone(), self.players.clone().into(), facts).unwrap_or(round)
    }

    /// The two players, and those who had their places before them.
    pub fn participants(&self) -> impl Iterator<Item = &Contestant> + Clone {
        self.players.0.iter().chain(self.stints.iter().map(|former| &former.who))
    }

    /// The same game, with this change to each of its participants.
    pub(super) fn with_each(&self, change: impl FnMut(&mut Contestant)) -> Self {
        let mut record = self.clone();
        let former = record.stints.iter_mut().map(|former| &mut former.who);
        record.players.0.iter_mut().chain(former).for_each(change);
        record.keys = library::keys(&record.players);
        record
    }

    /// The same game, with its people as they are now.
    pub fn refreshed(&self, people: &People) -> Self {
        self.with_each(|who| people.refresh(who))
    }

    /// The same game, with this person as the one who played in this place.
    pub fn claimed(&self, place: Player, person: Contestant) -> Self {
        let mut round = self.round();
        round.identify(place, person);
        let players = round.players().seated.clone();
        let stints = round.facts().former_players.clone();
        Self { keys: library::keys(&players), players, stints, ..self.clone() }
    }

    pub(super) fn to_line(&self) -> String {
        let Self { id, number, date, players, first, helped, stints, .. } = self.clone();
        format::line(&SavedRecord {
            version: <SavedRecord>::VERSION,
            id,
            number,
            date,
            players,
            first,
            helped,
            aftermath: self.aftermath,
            game: code::write(&self.game),
            stints,
        })
    }

    /// Reads a line of the library. Fails if it is damaged, or of a later version.
    pub(super) fn from_line(line: &[u8]) -> Result<Self, Unusable> {
        let version = format::version_of(line).ok_or(Unusable::Damaged)?;
        let saved = <SavedRecord>::read_as(version, line)?;
        let game = code::read_whole(&saved.game).ok_or(Unusable::Damaged)?;
        let winner = match game.outcome().ok_or(Unusable::Damaged)? {
            Outcome::Won(side) => Some(saved.first.holder_of(side)),
            Outcome::Draw => None,
        };
        Ok(Self {
            id: saved.id,
            number: saved.number,
            date: saved.date,
            keys: library::keys(&saved.players),
            players: saved.players,
            first: saved.first,
            helped: saved.helped,
            aftermath: saved.aftermath,
            lacks_step: version < 4,
            game,
            stints: saved.stints,
            winner,
        })
    }
}
