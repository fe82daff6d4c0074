//! The settings and both tables, as they are resumed. One JSON object a line, so that damage to one
//! line leaves the others.

use super::Settings;
use crate::notation::code;
use crate::notation::format::{self, Format, Unusable, lines};
use crate::rules::GameKind;
use crate::table::{
    ByPlayer, Contestant, GameId, History, Lineup, Phase, Player, Round, Seat, Stint, Toss,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// No line of ours comes near this many bytes. A longer one is damaged, and is not parsed.
const LINE_LIMIT: usize = 1 << 16;

/// What comes back at launch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub settings: Settings,
    /// The games of both tables, each with whether it is the one in view there.
    pub rounds: Vec<(Round, bool)>,
}

/// A line after the header.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedLine {
    Settings(Map<String, Value>),
    Round(Box<SavedRound>),
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    id: GameId,
    /// With the undone steps too.
    game: String,
    cursor: usize,
    first: Option<Player>,
    toss: Option<Toss>,
    /// Version 1 leaves them out when they are those of the settings.
    players: Option<Lineup>,
    #[serde(default)]
    stints: Vec<Stint>,
    #[serde(default)]
    visiting: bool,
    #[serde(default)]
    paused: bool,
    draw_offer: Option<usize>,
    helped: bool,
    scored: bool,
    /// Whose result it is, if that is not those seated.
    scored_for: Option<ByPlayer<Contestant>>,
    on_table: bool,
}

impl Format for SavedLine {
    const VERSION: u64 = 2;

    /// In version 1, a place had one name, for a person and a computer alike.
    fn upgrade(version: u64, json: &[u8]) -> Option<Self> {
        let mut line: Map<String, Value> = format::parse(json).filter(|_| version == 1)?;
        let fields = line.values_mut().next()?.as_object_mut()?;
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
        serde_json::from_value(line.into()).ok()
    }
}

impl SavedRound {
    fn of(round: &Round, on_table: bool) -> Self {
        let (first, toss) = match round.phase {
            Phase::Playing { first, toss } => (Some(first), toss),
            Phase::Calling | Phase::Tossing { .. } => (None, None),
        };
        let Round {
            id, game, players, stints, visiting, paused, draw_offer, helped, scored, ..
        } = round.clone();
        Self {
            id,
            game: code::write(&game.at(usize::MAX)),
            cursor: game.cursor(),
            first,
            toss,
            stints,
            visiting,
            paused,
            draw_offer,
            helped,
            scored: scored.is_some(),
            scored_for: scored.filter(|pair| *pair != players.seated),
            players: Some(players),
            on_table,
        }
    }

    fn round(self, usual: &Lineup) -> Option<(Round, bool)> {
        let Self { id, toss, stints, visiting, paused, draw_offer, helped, .. } = self;
        let game = code::read_whole(&self.game)
            .filter(|game| self.first.is_some() || game.steps() == 0)?;
        let phase = self.first.map_or(Phase::Calling, |first| Phase::Playing { first, toss });
        let players = self.players.unwrap_or_else(|| usual.clone());
        let scored = self.scored.then(|| self.scored_for.unwrap_or_else(|| players.seated.clone()));
        let mut round = Round {
            id,
            game: game.at(self.cursor),
            phase,
            players,
            stints,
            visiting,
            paused,
            draw_offer,
            helped,
            scored,
        };
        round.paused &= round.has_no_person();
        Some((round, self.on_table))
    }
}

impl Snapshot {
    /// These settings, and the games of these tables.
    pub fn new(settings: Settings, tables: [&History; 2]) -> Self {
        let rounds = tables.into_iter().flat_map(|history| {
            history.rounds().iter().map(|round| (round.clone(), round.id == history.round().id))
        });
        let mut rounds: Vec<(Round, bool)> = rounds.collect();
        for (round, _) in &mut rounds {
            // A coin in the air has landed by the next launch.
            if let Phase::Tossing { toss, .. } = round.phase {
                round.phase = Phase::Playing { first: toss.starter(), toss: Some(toss) };
            }
        }
        Self { settings, rounds }
    }

    pub(super) fn round(&self, id: GameId) -> Option<&Round> {
        self.rounds.iter().map(|(round, _)| round).find(|round| round.id == id)
    }

    /// What is on disk, with the changes that one window has made from `base` to `mine`. Other
    /// windows' unfinished games stay, as earlier ones.
    pub(super) fn merge(mut self, base: &Self, mine: &Self) -> Self {
        self.settings.catch_up(&base.settings, &mine.settings);
        let is_theirs = |round: &&Round| {
            round.in_progress()
                && mine.round(round.id).is_none()
                && base.round(round.id) != Some(round)
        };
        let theirs = self
            .rounds
            .iter()
            .map(|(round, _)| round)
            .filter(is_theirs)
            .map(|round| (round.clone(), false));
        let ours = mine.rounds.iter().filter_map(|(round, on_table)| {
            let is_changed = base.round(round.id) != Some(round);
            // Another window keeps only unfinished games, so a finished one may just have been left out.
            let newest = self.round(round.id).filter(|_| !is_changed);
            let newest = newest.or((is_changed || !round.in_progress()).then_some(round));
            Some((newest?.clone(), *on_table))
        });
        Self { rounds: theirs.chain(ours).collect(), settings: self.settings.clone() }
    }

    /// The games of one table, unless it is new.
    pub fn history(&self, kind: GameKind) -> Option<History> {
        History::restore(
            self.rounds.iter().filter(|(round, _)| round.game.start().kind() == kind).cloned(),
        )
    }

    /// The text of the file.
    pub(super) fn write(&self) -> String {
        let head = [json!({ "version": SavedLine::VERSION }), json!({ "settings": self.settings })];
        let rounds = self.rounds.iter().map(|(round, on_table)| {
            format::line(&SavedLine::Round(Box::new(SavedRound::of(round, *on_table))))
        });
        head.iter().map(format::line).chain(rounds).collect()
    }

    /// All that can be read of the file, and what was wrong with it.
    pub(super) fn read(bytes: &[u8]) -> (Self, Option<Unusable>) {
        let version = lines(bytes).next().and_then(format::version_of);
        if version > Some(SavedLine::VERSION) {
            return (Self::default(), Some(Unusable::Newer));
        }
        let (mut snapshot, mut whole) = (Self::default(), version.is_some());
        // With no header, a line may be of any version. The upgrades leave a later one as it is.
        for line in lines(bytes).skip(version.is_some().into()) {
            let line = if line.len() > LINE_LIMIT { &[] } else { line };
            match SavedLine::read_as(version.unwrap_or(1), line) {
                Ok(SavedLine::Settings(fields)) => {
                    fields
                        .iter()
                        .for_each(|(name, value)| whole &= snapshot.settings.restore(name, value));
                }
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
