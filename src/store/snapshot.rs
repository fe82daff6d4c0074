//! The settings and both tables, as they are resumed. One JSON object a line, so that damage to one
//! line leaves the others.

use super::{People, Person, PuzzleProgress, Settings};
use crate::notation::code;
use crate::notation::format::{self, Format, Unusable, lines};
use crate::rules::GameKind;
use crate::table::{
    ByPlayer, Contestant, DrawOffer, FormerPlayer, GameId, History, Lineup, Phase, Player, Round,
    RoundFacts, Seat, Toss,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// No line of ours comes near this many bytes. A longer one is damaged, and is not parsed.
const LINE_LIMIT: usize = 1 << 16;

/// What comes back at launch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub settings: Settings,
    pub people: People,
    /// The games of both tables, each with whether it is the one in view there.
    pub rounds: Vec<(Round, bool)>,
}

/// A line after the header.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedLine {
    Settings(Map<String, Value>),
    Person(Box<Person>),
    Round(Box<SavedRound>),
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
    /// Version 1 leaves them out when they are those of the settings.
    players: Option<Lineup>,
    #[serde(default)]
    stints: Vec<FormerPlayer>,
    #[serde(default)]
    visiting: bool,
    #[serde(default)]
    paused: bool,
    #[serde(default)]
    draw_offer: DrawOffer,
    helped: bool,
    on_table: bool,
}

impl Format for SavedLine {
    const VERSION: u64 = 3;

    fn upgrade(version: u64, json: &[u8]) -> Option<Self> {
        let mut line: Map<String, Value> =
            format::parse(json).filter(|_| matches!(version, 1 | 2))?;
        let fields = line.values_mut().next()?.as_object_mut()?;
        if version == 1 {
            upgrade_from_1(fields);
        }
        // Before version 3, an offer was its step, and 0 one that was withdrawn.
        match fields.get("draw_offer").map(|offer| (offer.is_null(), offer.as_u64())) {
            Some((true, _)) => drop(fields.remove("draw_offer")),
            Some((_, Some(0))) => fields["draw_offer"] = json!(DrawOffer::Withdrawn),
            Some((_, Some(step))) => fields["draw_offer"] = json!(DrawOffer::At(step as usize)),
            _ => {}
        }
        serde_json::from_value(line.into()).ok()
    }
}

/// In version 1, a place had one name, for a person and a computer alike.
fn upgrade_from_1(fields: &mut Map<String, Value>) {
    if let Some(who_starts) = fields.remove("opening") {
        fields.insert("who_starts".to_owned(), who_starts);
    }
    if let Some(players) = fields.get_mut("players")
        && let Ok(seated) = ByPlayer::<Contestant>::deserialize(&*players)
    {
        let spare =
            |Contestant { name, seat }| if seat == Seat::Person { String::new() } else { name };
        *players = json!(Lineup { spare_names: ByPlayer(seated.0.clone().map(spare)), seated });
    }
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
            players: Some(round.players().clone()),
            stints: facts.former_players,
            visiting: facts.is_visiting,
            paused: facts.is_paused,
            draw_offer: facts.draw_offer,
            helped: facts.is_helped,
            on_table,
        }
    }

    fn round(self, usual: &Lineup) -> Option<(Round, bool)> {
        let facts = RoundFacts {
            id: self.id,
            result_id: self.result_id.unwrap_or(self.id),
            phase: self
                .first
                .map_or(Phase::Calling, |first| Phase::Playing { first, toss: self.toss }),
            former_players: self.stints,
            is_visiting: self.visiting,
            is_paused: self.paused,
            is_helped: self.helped,
            draw_offer: self.draw_offer,
        };
        let game = code::read_whole(&self.game)?.at(self.cursor);
        let players = self.players.unwrap_or_else(|| usual.clone());
        Some((Round::restore(game, players, facts)?, self.on_table))
    }
}

impl Snapshot {
    /// These settings and people, and the games of these tables.
    pub fn new(settings: Settings, people: People, tables: [&History; 2]) -> Self {
        let mut rounds = Vec::new();
        for history in tables {
            for round in history.rounds() {
                let mut saved = round.clone();
                // A coin in the air has landed by the next launch.
                saved.land();
                rounds.push((saved, round.id() == history.round().id()));
            }
        }
        Self { settings, people, rounds }
    }

    pub(super) fn round(&self, id: GameId) -> Option<&Round> {
        self.rounds.iter().map(|(round, _)| round).find(|round| round.id() == id)
    }

    /// What is on disk, with the changes that one window has made from `base` to `mine`. Other
    /// windows' unfinished games stay, as earlier ones.
    pub(super) fn merge(mut self, base: &Self, mine: &Self) -> Self {
        self.settings.catch_up(&base.settings, &mine.settings);
        self.people.catch_up(&base.people, &mine.people);
        let is_theirs = |round: &&Round| {
            round.in_progress()
                && mine.round(round.id()).is_none()
                && base.round(round.id()) != Some(round)
        };
        let theirs = self
            .rounds
            .iter()
            .map(|(round, _)| round)
            .filter(is_theirs)
            .map(|round| (round.clone(), false));
        let ours = mine.rounds.iter().filter_map(|(round, on_table)| {
            let is_changed = base.round(round.id()) != Some(round);
            // Another window keeps only unfinished games, so a finished one may just have been left out.
            let newest = self.round(round.id()).filter(|_| !is_changed);
            let newest = newest.or((is_changed || !round.in_progress()).then_some(round));
            Some((newest?.clone(), *on_table))
        });
        Self {
            rounds: theirs.chain(ours).collect(),
            settings: self.settings.clone(),
            people: self.people.clone(),
        }
    }

    /// The games of one table, unless it is new.
    pub fn history(&self, kind: GameKind) -> Option<History> {
        History::restore(
            self.rounds.iter().filter(|(round, _)| round.game().start().kind() == kind).cloned(),
        )
    }

    /// The text of the file.
    pub(super) fn write(&self) -> String {
        let head = [json!({ "version": SavedLine::VERSION }), json!({ "settings": self.settings })];
        let rounds = self.rounds.iter().map(|(round, on_table)| {
            format::line(&SavedLine::Round(Box::new(SavedRound::of(round, *on_table))))
        });
        let people = self
            .people
            .iter()
            .map(|person| format::line(&SavedLine::Person(person.clone().into())));
        head.iter().map(format::line).chain(people).chain(rounds).collect()
    }

    /// Takes each field that makes sense, and says whether all did.
    fn restore_settings(&mut self, mut fields: Map<String, Value>) -> bool {
        // Before version 3, these two were settings. They go to those who were seated, and the puzzles to the first.
        let shows_values =
            fields.remove("show_values").map(serde_json::from_value::<bool>).transpose();
        let puzzles =
            fields.remove("puzzles").map(serde_json::from_value::<PuzzleProgress>).transpose();
        let mut is_whole = shows_values.is_ok() && puzzles.is_ok();
        for (name, value) in &fields {
            is_whole &= self.settings.restore(name, value);
        }
        let name = self.settings.players.first_person().to_owned();
        if let Ok(Some(true)) = shows_values {
            for who in self.settings.players.seated.0.iter().filter(|who| who.seat == Seat::Person)
            {
                self.people.get_mut(&who.name).shows_values = true;
            }
        }
        if let Ok(Some(puzzles)) = puzzles
            && puzzles != PuzzleProgress::default()
        {
            self.people.get_mut(&name).puzzles = puzzles;
        }
        is_whole
    }

    /// All that can be read of the file, and what was wrong with it.
    pub(super) fn read(bytes: &[u8]) -> (Self, Option<Unusable>) {
        let version = lines(bytes).next().and_then(format::version_of);
        if version > Some(SavedLine::VERSION) {
            return (Self::default(), Some(Unusable::Newer));
        }
        let mut snapshot = Self::default();
        let mut whole = version.is_some();
        // With no header, a line may be of any version. The upgrades leave a later one as it is.
        for line in lines(bytes).skip(version.is_some().into()) {
            let line = if line.len() > LINE_LIMIT { &[] } else { line };
            match SavedLine::read_as(version.unwrap_or(1), line) {
                Ok(SavedLine::Settings(fields)) => whole &= snapshot.restore_settings(fields),
                Ok(SavedLine::Person(person)) => snapshot.people.merge_in(*person),
                Ok(SavedLine::Round(saved)) => {
                    let round = saved.round(&snapshot.settings.players);
                    whole &= round.map(|round| snapshot.rounds.push(round)).is_some();
                }
                Err(_) => whole = false,
            }
        }
        (snapshot, (!whole).then_some(Unusable::Damaged))
    }
}
