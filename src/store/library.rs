//! The finished games, from which every score is derived.

use super::{People, Record, upgrade};
use crate::engine::Step;
use crate::rules::{GameKind, Position};
use crate::table::{ByPlayer, Contestant, NameKey, PersonId, Player, Seat, is_abandoned};
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

/// The results between two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: ByPlayer<u32>,
    pub draws: u32,
}

/// What tells players apart: a person's id, or else the seat and the name, and the place where
/// those are not enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerKey(u64);

/// A player of the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub key: PlayerKey,
    pub who: Contestant,
    pub place: Player,
    /// Whether they faced their like, who had the first place.
    pub is_namesake: bool,
}

/// The same for a player in any game.
#[derive(PartialEq, Hash)]
enum Likeness {
    Person(PersonId),
    Nameless,
    Other(NameKey, Seat),
}

impl Likeness {
    fn of(who: &Contestant) -> Self {
        match who.person {
            Some(id) => Self::Person(id),
            None if who.is_nameless() => Self::Nameless,
            None => Self::Other(NameKey::of(&who.name), who.seat.kind()),
        }
    }

    fn key(&self, place: Player) -> PlayerKey {
        PlayerKey(BuildHasherDefault::<DefaultHasher>::default().hash_one((self, place)))
    }
}

impl PlayerKey {
    /// The key of this player in the first place.
    pub fn of(who: &Contestant) -> Self {
        Likeness::of(who).key(Player::One)
    }
}

/// The keys of two players, which always differ.
pub fn keys(pair: &ByPlayer<Contestant>) -> ByPlayer<PlayerKey> {
    let [one, two] = pair.0.each_ref().map(Likeness::of);
    let place = if two == one || two == Likeness::Nameless { Player::Two } else { Player::One };
    ByPlayer([one.key(Player::One), two.key(place)])
}

impl Identity {
    /// One of the players of a game.
    pub fn of(record: &Record, place: Player) -> Self {
        let who = &record.players[place];
        let key = record.keys[place];
        Self {
            key,
            who: who.clone(),
            place,
            is_namesake: !who.is_nameless() && key != PlayerKey::of(who),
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
    /// Each step that a person has beaten at a game, with no help.
    pub beaten: HashSet<(PlayerKey, GameKind, Step)>,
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
    /// The library of these endings, with everybody as they are now. The games of the deleted are
    /// left out, unless they are somebody else's too.
    pub(super) fn new(endings: &[Arc<Record>], people: &People) -> Self {
        let mut records = games(endings);
        for record in &mut records {
            if !record.participants().all(|who| people.is_current(who)) {
                *record = Arc::new(record.refreshed(people));
            }
        }
        records.retain(|record| !is_abandoned(record.participants()));
        let mut library = Self::default();
        let mut pair_places = HashMap::new();
        let mut player_places = HashMap::new();
        for record in records.iter().rev() {
            let rules = record.game.start().fresh();
            library
                .beaten
                .extend(record.beaten_step().map(|(key, step)| (key, rules.kind(), step)));
            let place = *pair_places.entry((unordered(record.keys), rules)).or_insert_with(|| {
                let players = ByPlayer::from_fn(|player| {
                    let place = *player_places.entry(record.keys[player]).or_insert_with(|| {
                        let mut identity = Identity::of(record, player);
                        identity.who.seat = identity.who.seat.kind();
                        library.players.push(identity);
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

/// Each game once, from the oldest. Of several endings of one game, the last counts.
pub(super) fn games(endings: &[Arc<Record>]) -> Vec<Arc<Record>> {
    let mut seen = HashSet::with_capacity(endings.len());
    let mut latest: Vec<_> =
        endings.iter().rev().filter(|record| seen.insert(record.id)).cloned().collect();
    latest.reverse();
    let mut records = in_order_of_play(latest);
    upgrade::add_steps(&mut records);
    records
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
