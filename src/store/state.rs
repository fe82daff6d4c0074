//! The settings and both tables, as they are resumed. One JSON object a line, so that damage to one
//! line leaves the others.

use super::{GameKind, Settings, Unusable, VERSION, code, lines, versioned};
use crate::table::{ByPlayer, Contestant, GameId, History, Phase, Player, Round, Toss};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// What comes back at launch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// The settings.
    pub settings: Settings,
    /// The sticks table, unless it is new.
    pub sticks: Option<History>,
    /// The grid's table, unless it is new.
    pub grid: Option<History>,
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    id: GameId,
    /// With the undone steps too.
    game: String,
    cursor: usize,
    first: Option<Player>,
    toss: Option<Toss>,
    helped: bool,
    scored: bool,
    on_table: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    players: Option<ByPlayer<Contestant>>,
}

impl SavedRound {
    fn of(round: &Round, on_table: bool) -> Self {
        // A coin in the air has landed by the next launch.
        let (first, toss) = match round.phase {
            Phase::Calling => (None, None),
            Phase::Tossing { toss, .. } => (Some(toss.starter()), Some(toss)),
            Phase::Playing { first, toss } => (Some(first), toss),
        };
        let (game, cursor) = (code::write(&round.game.at(usize::MAX)), round.game.cursor());
        Self {
            id: round.id,
            game,
            cursor,
            first,
            toss,
            helped: round.helped,
            scored: round.scored,
            on_table,
            players: round.players.clone(),
        }
    }

    fn round(&self) -> Option<Round> {
        let game = code::read_whole(&self.game)
            .filter(|game| self.first.is_some() || game.steps() == 0)?
            .at(self.cursor);
        let phase =
            self.first.map_or(Phase::Calling, |first| Phase::Playing { first, toss: self.toss });
        Some(Round {
            id: self.id,
            game,
            phase,
            helped: self.helped,
            scored: self.scored,
            players: self.players.clone(),
        })
    }
}

impl State {
    /// The text of the file.
    pub(super) fn write(&self) -> String {
        let mut objects = vec![json!({ "version": VERSION }), json!({ "settings": self.settings })];
        for history in self.sticks.iter().chain(&self.grid) {
            let rounds = history
                .rounds()
                .iter()
                .map(|round| SavedRound::of(round, round.id == history.round().id));
            objects.extend(rounds.map(|round| json!({ "round": round })));
        }
        objects.iter().map(|object| format!("{object}\n")).collect()
    }

    /// All that can be read of the file, and what was wrong with it.
    pub(super) fn read(bytes: &[u8]) -> (Self, Option<Unusable>) {
        let header = versioned::<Value>(lines(bytes).next().unwrap_or_default());
        if header == Err(Unusable::Newer) {
            return (Self::default(), Some(Unusable::Newer));
        }
        let (mut settings, mut rounds, mut whole) =
            (Settings::default(), Vec::new(), header.is_ok());
        for line in lines(bytes).skip(header.is_ok().into()) {
            let object: Value = serde_json::from_slice(line).unwrap_or_default();
            if let Some(fields) = object["settings"].as_object() {
                for (name, value) in fields {
                    whole &= settings.restore(name, value);
                }
            } else {
                let saved = SavedRound::deserialize(&object["round"]).ok();
                let round = saved.and_then(|saved| Some((saved.round()?, saved.on_table)));
                whole &= round.is_some();
                rounds.extend(round);
            }
        }
        let history = |kind| {
            History::restore(
                rounds
                    .iter()
                    .filter(|(round, _)| GameKind::of(&round.game.start()) == kind)
                    .cloned(),
            )
        };
        (
            Self { settings, sticks: history(GameKind::Sticks), grid: history(GameKind::Grid) },
            (!whole).then_some(Unusable::Damaged),
        )
    }
}
