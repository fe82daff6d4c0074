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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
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
    (who.name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase(), who.seat.kind())
}

/// The keys of two players, which always differ.
pub fn keys(pair: &ByPlayer<Contestant>) -> ByPlayer<PlayerKey> {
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
        Self {
            key: record.keys[place],
            who: Contestant { seat: who.seat.kind(), ..who.clone() },
            place,
            is_namesake,
        }
    }
}

/// Two players, and their score at each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub players: ByPlayer<Identity>,
    /// In the order of [`GameKind::BOTH`](crate::rules::GameKind::BOTH).
    pub scores: [Score; 2],
}

/// Every finished game, once each. It is made away from the window, which only reads it.
#[derive(Debug, Default)]
pub struct Library {
    /// From the oldest.
    pub records: Vec<Arc<Record>>,
    /// Each pair once, from the one that played last.
    pub pairs: Vec<Pair>,
    /// Each player once, from the one who played last.
    pub players: Vec<Identity>,
}

impl Score {
    /// The score of the pair with these keys in these games, which are theirs.
    pub fn of<'a>(keys: ByPlayer<PlayerKey>, records: impl Iterator<Item = &'a Record>) -> Self {
        let mut score = Self::default();
        records.for_each(|record| score.count(keys, record));
        score
    }

    fn count(&mut self, keys: ByPlayer<PlayerKey>, record: &Record) {
        let winner =
            record.winner.map(|winner| if record.keys == keys { winner } else { winner.other() });
        *winner.map_or(&mut self.draws, |player| &mut self.wins[player]) += 1;
    }
}

impl std::ops::Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: ByPlayer::from_fn(|player| self.wins[player] + other.wins[player]),
            draws: self.draws + other.draws,
        }
    }
}

/// The same for two players whichever places they had.
pub fn unordered(ByPlayer([one, two]): ByPlayer<PlayerKey>) -> [PlayerKey; 2] {
    [one.min(two), one.max(two)]
}

impl Library {
    /// The library of these endings. Of several for one game, the last counts.
    pub(super) fn new(endings: &[Arc<Record>]) -> Self {
        let mut seen = HashSet::new();
        let mut records: Vec<_> =
            endings.iter().rev().filter(|record| seen.insert(record.id)).cloned().collect();
        records.reverse();
        records.sort_by_key(|record| record.date);
        let (mut pairs, mut players) = (Vec::<Pair>::new(), Vec::<Identity>::new());
        let (mut pair_places, mut player_places) = (HashMap::new(), HashMap::new());
        for record in records.iter().rev() {
            let place = *pair_places.entry(unordered(record.keys)).or_insert_with(|| {
                let both = ByPlayer::from_fn(|player| {
                    let place = *player_places.entry(record.keys[player]).or_insert(players.len());
                    players.extend((place == players.len()).then(|| Identity::of(record, player)));
                    players[place].clone()
                });
                pairs.push(Pair { players: both, scores: Default::default() });
                pairs.len() - 1
            });
            let Pair { players, scores } = &mut pairs[place];
            scores[record.game.start().kind() as usize]
                .count(ByPlayer::from_fn(|player| players[player].key), record);
        }
        Self { records, pairs, players }
    }
}
