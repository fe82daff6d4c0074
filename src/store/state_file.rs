//! The file of the settings, the people and the games in progress. It has one JSON object a line,
//! so that damage to one line leaves the others.

use super::people::Fate;
use super::upgrade::OldState;
use super::{People, Progress, Snapshot};
use crate::notation::code;
use crate::notation::format::{self, Unusable, lines};
use crate::table::{
    Aftermath, ByPlayer, DrawOffer, FormerPlayer, GameId, Lineup, PersonId, Phase, Player, Round,
    RoundFacts, Toss,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

const VERSION: u64 = 4;
/// No line of ours comes near this many bytes. A longer one is damaged, and is not parsed.
const LINE_LIMIT: usize = 1 << 16;

/// All that the file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub snapshot: Snapshot,
    pub people: People,
}

/// A line after the header.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedLine {
    Settings(Map<String, Value>),
    Person(Box<SavedPerson>),
    Round(Box<SavedRound>),
}

/// Whoever plays with no name has no id and no fate.
#[derive(Serialize, Deserialize)]
struct SavedPerson {
    id: Option<PersonId>,
    fate: Option<Fate>,
    progress: Progress,
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    id: GameId,
    /// Before version 3, it is the same as `id`.
    result_id: Option<GameId>,
    /// With the undone steps too.
    game: String,
    cursor: usize,
    first: Option<Player>,
    toss: Option<Toss>,
    players: Lineup,
    #[serde(default)]
    stints: Vec<FormerPlayer>,
    hosts: Option<Lineup>,
    #[serde(default)]
    paused: bool,
    #[serde(default)]
    draw_offer: DrawOffer,
    helped: ByPlayer<bool>,
    #[serde(default)]
    analysed: bool,
    #[serde(flatten)]
    aftermath: Aftermath,
    on_table: bool,
}

impl SavedRound {
    fn of(round: &Round, on_table: bool) -> Self {
        let facts = round.facts().clone();
        let (first, toss) = match facts.phase {
            Phase::Playing { first, toss } => (Some(first), toss),
            Phase::Calling | Phase::Tossing { .. } => (None, None),
        };
        Self {
            id: facts.id,
            result_id: Some(facts.result_id),
            game: code::write(&round.game().at(usize::MAX)),
            cursor: round.game().cursor(),
            first,
            toss,
            players: round.players().clone(),
            stints: facts.former_players,
            hosts: facts.hosts,
            paused: facts.is_paused,
            draw_offer: facts.draw_offer,
            helped: facts.helped,
            analysed: facts.is_analysed,
            aftermath: facts.aftermath,
            on_table,
        }
    }

    fn round(self) -> Option<(Round, bool)> {
        let facts = RoundFacts {
            id: self.id,
            result_id: self.result_id.unwrap_or(self.id),
            phase: self
                .first
                .map_or(Phase::Calling, |first| Phase::Playing { first, toss: self.toss }),
            former_players: self.stints,
            hosts: self.hosts,
            is_paused: self.paused,
            helped: self.helped,
            is_analysed: self.analysed,
            aftermath: self.aftermath,
            draw_offer: self.draw_offer,
        };
        let game = code::read_whole(&self.game)?.at(self.cursor);
        Some((Round::restore(game, self.players, facts)?, self.on_table))
    }
}

impl State {
    /// The text of the file.
    pub(super) fn write(&self) -> String {
        let mut text = format::line(&json!({ "version": VERSION }));
        text += &format::line(&json!({ "settings": self.snapshot.settings }));
        for (id, fate, progress) in self.people.entries() {
            let person = SavedPerson { id, fate: fate.cloned(), progress: progress.clone() };
            text += &format::line(&SavedLine::Person(person.into()));
        }
        for (round, on_table) in &self.snapshot.rounds {
            text += &format::line(&SavedLine::Round(SavedRound::of(round, *on_table).into()));
        }
        text
    }

    /// All that can be read of the file, and what was wrong with it.
    pub(super) fn read(bytes: &[u8]) -> (Self, Option<Unusable>) {
        let version = lines(bytes).next().and_then(format::version_of);
        if version > Some(VERSION) {
            return (Self::default(), Some(Unusable::Newer));
        }
        let mut state = Self::default();
        let mut old = OldState::default();
        let mut is_whole = version.is_some();
        for line in lines(bytes).skip(version.is_some().into()) {
            if line.len() > LINE_LIMIT {
                is_whole = false;
            } else if version == Some(VERSION) {
                is_whole &= state.take(format::parse(line));
            } else if let Some(upgraded) = old.upgrade(line) {
                for line in upgraded {
                    is_whole &= state.take(serde_json::from_value(line).ok());
                }
            } else {
                is_whole = false;
            }
        }
        for (round, on_table) in &mut state.snapshot.rounds {
            if let Some(seated) = old.seated()
                && *on_table
                && !round.in_progress()
                && !round.is_visiting()
            {
                round.seat(seated.clone());
            }
            for who in round.participants().filter(|_| round.in_progress()) {
                state.people.adopt(who);
            }
        }
        (state, (!is_whole).then_some(Unusable::Damaged))
    }

    /// Takes all of a line that makes sense, and says whether all did.
    fn take(&mut self, line: Option<SavedLine>) -> bool {
        match line {
            Some(SavedLine::Settings(fields)) => {
                let mut is_whole = true;
                for (name, value) in &fields {
                    is_whole &= self.snapshot.settings.restore(name, value);
                }
                is_whole
            }
            Some(SavedLine::Person(person)) if person.id.is_some() == person.fate.is_some() => {
                self.people.insert(person.id, person.fate, person.progress);
                true
            }
            Some(SavedLine::Round(saved)) => {
                saved.round().map(|round| self.snapshot.rounds.push(round)).is_some()
            }
            _ => false,
        }
    }
}
