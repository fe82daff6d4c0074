//! The finished games, from which every score is derived.

use super::Record;
use crate::rules::Position;
use crate::table::{ByPlayer, Contestant, PersonKey, Player, Seat};
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

/// The results between two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: ByPlayer<u32>,
    pub draws: u32,
}

/// What tells players apart: the seat, the name however it is written, and the place where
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

fn folded(who: &Contestant) -> (PersonKey, Seat) {
    (PersonKey::of(&who.name), who.seat.kind())
}

impl PlayerKey {
    fn new(folded: &(PersonKey, Seat), place: Player) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one((folded, place)))
    }

    pub fn of_person(name: &str) -> Self {
        Self::new(&(PersonKey::of(name), Seat::Person), Player::One)
    }
}

/// The keys of two players, which always differ.
pub fn keys(pair: &ByPlayer<Contestant>) -> ByPlayer<PlayerKey> {
    let both = ByPlayer::from_fn(|player| folded(&pair[player]));
    ByPlayer::from_fn(|player| {
        let by_place =
            both.0[0] == both.0[1] || both[player] == (PersonKey::default(), Seat::Person);
        let place = if by_place { player } else { Player::One };
        PlayerKey::new(&both[player], place)
    })
}

impl Identity {
    /// One of the players of a game.
    pub fn of(record: &Record, place: Player) -> Self {
        let who = &record.players[place];
        let other = &record.players[place.other()];
        let is_numbered = folded(who) == (PersonKey::default(), Seat::Person);
        let is_namesake = place == Player::Two && !is_numbered && folded(who) == folded(other);
        Self {
            key: record.keys[place],
            who: Contestant { seat: who.seat.kind(), ..who.clone() },
            place,
            is_namesake,
        }
    }
}

/// Two players, and their score under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub players: ByPlayer<Identity>,
    pub rules: Position,
    pub score: Score,
}

/// Every finished game, once each. It is made away from the window, which only reads it.
#[derive(Debug, Default)]
pub struct Library {
    /// From the oldest.
    pub records: Vec<Arc<Record>>,
    /// Each pair once for each set of rules, from the one that played last.
    pub pairs: Vec<Pair>,
    /// Each player once, from the one who played last.
    pub players: Vec<Identity>,
}

impl Score {
    /// The score of the pair with these keys in these games, which are theirs.
    pub fn of<'a>(keys: ByPlayer<PlayerKey>, records: impl Iterator<Item = &'a Record>) -> Self {
        let mut score = Self::default();
        for record in records {
            score.count(keys, record);
        }
        score
    }

    fn count(&mut self, keys: ByPlayer<PlayerKey>, record: &Record) {
        let winner =
            record.winner.map(|winner| if record.keys == keys { winner } else { winner.other() });
        *winner.map_or(&mut self.draws, |player| &mut self.wins[player]) += 1;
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
        let mut latest: Vec<_> =
            endings.iter().rev().filter(|record| seen.insert(record.id)).cloned().collect();
        latest.reverse();
        let records = in_order_of_play(latest);
        let mut library = Self::default();
        let mut pair_places = HashMap::new();
        let mut player_places = HashMap::new();
        for record in records.iter().rev() {
            let rules = record.game.start().fresh();
            let place = *pair_places.entry((unordered(record.keys), rules)).or_insert_with(|| {
                let players = ByPlayer::from_fn(|player| {
                    let place = *player_places.entry(record.keys[player]).or_insert_with(|| {
                        library.players.push(Identity::of(record, player));
                        library.players.len() - 1
                    });
                    library.players[place].clone()
                });
                library.pairs.push(Pair { players, rules, score: Score::default() });
                library.pairs.len() - 1
            });
            let pair = &mut library.pairs[place];
            pair.score.count(ByPlayer::from_fn(|player| pair.players[player].key), record);
        }
        Self { records, ..library }
    }
}

/// Games that have no number come first, by their dates. One that is dated in the future stays
/// behind the line before it.
fn in_order_of_play(records: Vec<Arc<Record>>) -> Vec<Arc<Record>> {
    let tomorrow = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(24);
    let mut date = jiff::Timestamp::MIN;
    let mut ordered = Vec::new();
    for record in records {
        if record.date < tomorrow {
            date = record.date;
        }
        ordered.push(((record.number, date), record));
    }
    ordered.sort_by_key(|(order, _)| *order);
    ordered.into_iter().map(|(_, record)| record).collect()
}
