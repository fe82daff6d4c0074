//! The settings and both tables, as one window has them.

use super::{People, Settings};
use crate::rules::{Game, GameKind};
use crate::table::{GameId, History, Round};

/// What comes back at launch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub settings: Settings,
    /// The games of both tables, each with whether it is the one in view there.
    pub rounds: Vec<(Round, bool)>,
}

impl Snapshot {
    /// These settings, and the games of these tables.
    pub fn new(settings: Settings, tables: [&History; 2]) -> Self {
        let mut rounds = Vec::new();
        for history in tables {
            for round in history.rounds() {
                let mut saved = round.clone();
                // A coin in the air has landed by the next launch.
                saved.land();
                rounds.push((saved, round.id() == history.round().id()));
            }
        }
        Self { settings, rounds }
    }

    pub(super) fn round(&self, id: GameId) -> Option<&Round> {
        self.rounds.iter().map(|(round, _)| round).find(|round| round.id() == id)
    }

    /// What is on disk, with the changes that one window has made from `base` to `mine`. Other
    /// windows' unfinished games stay, as earlier ones.
    pub(super) fn merge(mut self, base: &Self, mine: &Self) -> Self {
        self.settings.catch_up(&base.settings, &mine.settings);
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
        Self { rounds: theirs.chain(ours).collect(), settings: self.settings.clone() }
    }

    /// Gives everybody the name that they have now, and drops what only the departed had.
    pub(super) fn refresh(&mut self, people: &People) {
        for (round, _) in &mut self.rounds {
            for who in round.everyone_mut() {
                people.refresh(who);
            }
        }
        self.rounds.retain(|(round, _)| !people.have_all_gone(round.participants()));
        let restarts = &mut self.settings.score_restarts;
        for who in restarts.iter_mut().flat_map(|restart| &mut restart.players.0) {
            people.refresh(who);
        }
        restarts.retain(|restart| !restart.players.0.iter().any(|who| people.has_gone(who)));
    }

    /// The games of one table. If it has none in view, it gets a new one, for those at the other.
    pub fn history(&self, kind: GameKind) -> History {
        let in_view = self.rounds.iter().find(|(_, on_table)| *on_table);
        let players = in_view.map(|(round, _)| round.usual_players()).unwrap_or_default();
        let rounds = self.rounds.iter().filter(|(round, _)| round.game().start().kind() == kind);
        History::restore(rounds.cloned(), Round::new(Game::new(kind.usual_start()), None, players))
    }
}
