//! The finished games, from which every score is derived.

use super::Record;
use crate::table::{ByPlayer, Contestant, Player, Seat};
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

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

/// Every finished game, once each. It is made away from the window, which only reads it.
#[derive(Debug, Default)]
pub struct Library {
    /// From the oldest.
    pub records: Vec<Arc<Record>>,
    /// For each player, people first: their total, then their results against each opponent.
    pub standings: Vec<Standing>,
}

impl Score {
    /// The score of this pair in these games, whichever places they had.
    pub fn of<'a>(pair: &ByPlayer<Contestant>, records: impl Iterator<Item = &'a Record>) -> Self {
        let (wanted, mut score) = (keys(pair).0, Score::default());
        for record in records {
            let winner = match record.keys.0 {
                [one, two] if [one, two] == wanted => record.winner,
                [one, two] if [two, one] == wanted => record.winner.map(Player::other),
                _ => continue,
            };
            *winner.map_or(&mut score.draws, |player| &mut score.wins[player]) += 1;
        }
        score
    }
}

impl Library {
    /// The library of these endings. Of several for one game, the last counts.
    pub(super) fn new(endings: &[Arc<Record>]) -> Self {
        let mut seen = HashSet::new();
        let mut records: Vec<_> =
            endings.iter().rev().filter(|record| seen.insert(record.id)).cloned().collect();
        records.reverse();
        records.sort_by_key(|record| record.date);
        Self { standings: Self::standings(&records), records }
    }

    fn standings(records: &[Arc<Record>]) -> Vec<Standing> {
        let (mut results, mut known) = (HashMap::<_, [u32; 3]>::new(), HashMap::new());
        for record in records.iter().rev() {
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
