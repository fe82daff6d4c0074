//! The finished games, from which every score is derived.

use super::Record;
use crate::rules::GameKind;
use crate::table::{ByPlayer, Contestant, GameId, Player, Seat};
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// The results between two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: ByPlayer<u32>,
    pub draws: u32,
}

/// What tells players apart: the seat, the name whatever its case and spaces, and the place where
/// those are not enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerKey(u64);

/// A player of the library, under the name that they last used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub key: PlayerKey,
    pub who: Contestant,
    pub place: Player,
    /// Whether they faced somebody of the same name, who had the first place.
    pub is_namesake: bool,
}

fn folded(who: &Contestant) -> (String, Seat) {
    (who.name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase(), who.seat)
}

/// The keys of two players, which always differ.
pub(super) fn keys(pair: &ByPlayer<Contestant>) -> ByPlayer<PlayerKey> {
    let both = ByPlayer::from_fn(|player| folded(&pair[player]));
    ByPlayer::from_fn(|player| {
        let by_place = both.0[0] == both.0[1] || both[player] == (String::new(), Seat::Person);
        let place = if by_place { player } else { Player::One };
        PlayerKey(BuildHasherDefault::<DefaultHasher>::default().hash_one((&both[player], place)))
    })
}

impl Identity {
    /// One of the players of a game.
    pub fn of(record: &Record, place: Player) -> Self {
        let (who, other) = (&record.players[place], &record.players[place.other()]);
        let is_numbered = folded(who) == (String::new(), Seat::Person);
        let is_namesake = place == Player::Two && !is_numbered && folded(who) == folded(other);
        Self { key: record.keys[place], who: who.clone(), place, is_namesake }
    }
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

    /// The score of this pair at one game, whichever places they had, leaving out games that were
    /// reopened.
    pub fn score(&self, pair: &ByPlayer<Contestant>, kind: GameKind, reopened: &[GameId]) -> Score {
        let (wanted, mut score) = (keys(pair).0, Score::default());
        for record in &self.records {
            let winner = match record.keys.0 {
                [one, two] if [one, two] == wanted => record.winner,
                [one, two] if [two, one] == wanted => record.winner.map(Player::other),
                _ => continue,
            };
            if record.game.start().kind() == kind && !reopened.contains(&record.id) {
                *winner.map_or(&mut score.draws, |player| &mut score.wins[player]) += 1;
            }
        }
        score
    }

    /// For each player, people first: their total, then their results against each opponent.
    pub fn standings(&self) -> Vec<Standing> {
        let (mut results, mut known) = (HashMap::<_, [u32; 3]>::new(), HashMap::new());
        for record in self.records.iter().rev() {
            for player in Player::BOTH {
                let key = record.keys[player];
                known.entry(key).or_insert_with(|| Identity::of(record, player));
                let column = record.winner.map_or(1, |winner| if winner == player { 0 } else { 2 });
                for opponent in [None, Some(record.keys[player.other()])] {
                    results.entry((key, opponent)).or_default()[column] += 1;
                }
            }
        }
        let standing = |((player, opponent), results): ((_, Option<_>), _)| Standing {
            player: known[&player].clone(),
            opponent: opponent.map(|opponent| known[&opponent].clone()),
            results,
        };
        let mut standings: Vec<Standing> = results.into_iter().map(standing).collect();
        let order = |Identity { who, place, key, .. }: &Identity| {
            (who.seat, folded(who).0, place.number(), key.0)
        };
        standings.sort_by_cached_key(|standing| {
            (order(&standing.player), standing.opponent.as_ref().map(order))
        });
        standings
    }
}
