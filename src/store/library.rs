//! The finished games, from which every score is derived.

use super::Record;
use crate::table::{ByPlayer, Contestant, GameId, Player, Seat};
use std::collections::{HashMap, HashSet};

/// The results between two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: ByPlayer<u32>,
    pub draws: u32,
}

/// What tells players apart: name and seat, and for a person with no name, the place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Identity {
    pub who: Contestant,
    pub place: Player,
}

/// One line of the score page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: Identity,
    /// `None` is the total against everybody.
    pub opponent: Option<Identity>,
    /// Wins, draws and losses.
    pub results: [u32; 3],
}

/// Every finished game, once each, from the oldest.
#[derive(Debug, Default)]
pub struct Library {
    records: Vec<Record>,
}

impl Library {
    /// The games, from the oldest.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Keeps games, each in place of any earlier ending of the same one.
    pub fn keep(&mut self, records: impl IntoIterator<Item = Record>) {
        self.records.extend(records);
        self.records.sort_by_key(|record| record.date);
        let mut seen = HashSet::new();
        self.records.reverse();
        self.records.retain(|record| seen.insert(record.id));
        self.records.reverse();
    }

    /// Takes out the games that `is_unwanted` picks.
    pub fn remove(&mut self, is_unwanted: impl Fn(&Record) -> bool) -> Vec<Record> {
        self.records.extract_if(.., |record| is_unwanted(record)).collect()
    }

    /// The score of this pair, whichever seats they had, leaving out games that were reopened.
    pub fn score(&self, pair: &ByPlayer<Contestant>, reopened: &[GameId]) -> Score {
        let wanted = Player::BOTH.map(|player| key(pair, player));
        let mut score = Score::default();
        for record in self.records.iter().filter(|record| !reopened.contains(&record.id)) {
            let [one, two] = Player::BOTH.map(|player| key(&record.players, player));
            let winner = match record.winner() {
                winner if [one, two] == wanted => winner,
                winner if [two, one] == wanted => winner.map(Player::other),
                _ => continue,
            };
            *winner.map_or(&mut score.draws, |player| &mut score.wins[player]) += 1;
        }
        score
    }

    /// For each player, people first: their total, then their results against each opponent.
    pub fn standings(&self) -> Vec<Standing> {
        let mut results: HashMap<_, [u32; 3]> = HashMap::new();
        for (record, player) in
            self.records.iter().flat_map(|record| Player::BOTH.map(|player| (record, player)))
        {
            let column = record.winner().map_or(1, |winner| if winner == player { 0 } else { 2 });
            for opponent in [None, Some(key(&record.players, player.other()))] {
                results.entry((key(&record.players, player), opponent)).or_default()[column] += 1;
            }
        }
        let identity = |(name, seat, place): Key| Identity {
            who: Contestant { name: name.to_owned(), seat },
            place,
        };
        let standing = |((player, opponent), results): ((Key, Option<Key>), _)| Standing {
            player: identity(player),
            opponent: opponent.map(identity),
            results,
        };
        let mut standings: Vec<Standing> = results.into_iter().map(standing).collect();
        let order = |Identity { who, place }: &Identity| {
            (who.seat, who.name.to_lowercase(), who.name.clone(), place.number())
        };
        standings.sort_by_cached_key(|standing| {
            (order(&standing.player), standing.opponent.as_ref().map(order))
        });
        standings
    }
}

impl Identity {
    /// Whether this player took part in the game.
    pub fn played(&self, record: &Record) -> bool {
        Player::BOTH.into_iter().any(|player| {
            key(&record.players, player) == (&self.who.name, self.who.seat, self.place)
        })
    }
}

/// An [`Identity`] that borrows its name.
type Key<'a> = (&'a str, Seat, Player);

fn key(pair: &ByPlayer<Contestant>, player: Player) -> Key<'_> {
    let (name, seat) = (pair[player].name.trim(), pair[player].seat);
    (name, seat, if name.is_empty() && seat == Seat::Person { player } else { Player::One })
}
