//! The two places at the table, and who sits in them.

use super::PersonId;
use crate::engine::Step;
use crate::rules::Side;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// A place at the table. It keeps its name and colour whichever side it plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    #[default]
    One,
    Two,
}

impl Player {
    /// Both places, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The other place.
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Who plays `side` in a game that this player started.
    pub fn holder_of(self, side: Side) -> Self {
        if side == Side::First { self } else { self.other() }
    }

    /// The side that this player has in a game that `first` started.
    pub fn side(self, first: Self) -> Side {
        if self == first { Side::First } else { Side::Second }
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByPlayer<T>(pub [T; 2]);

impl<T> ByPlayer<T> {
    /// The value that `make` gives for each player.
    pub fn from_fn(make: impl FnMut(Player) -> T) -> Self {
        Self(Player::BOTH.map(make))
    }

    /// Gives each player the other's value.
    pub fn swap(&mut self) {
        self.0.swap(0, 1);
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}

/// What makes the moves for a player.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub enum Seat {
    #[default]
    Person,
    /// The computer, at a step that a person chose.
    Computer(Step),
    /// Even match, at the step that it has for this game, once the library has told it.
    Even(Option<Step>),
    /// A pupil's program, known by its file's name. See [`super::Roster`].
    Program,
    /// The page supplies the moves.
    Scripted,
}

impl Seat {
    /// How well it plays, if it is our computer.
    pub fn step(self) -> Option<Step> {
        match self {
            Self::Computer(step) => Some(step),
            Self::Even(step) => step,
            Self::Person | Self::Program | Self::Scripted => None,
        }
    }

    /// The same for all steps of Even match, which is one opponent.
    pub fn kind(self) -> Self {
        if let Self::Even(_) = self { Self::Even(None) } else { self }
    }
}

impl From<Seat> for String {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Person => "person".to_owned(),
            Seat::Computer(step) => step.code(),
            Seat::Even(Some(step)) => format!("even{}", step.number()),
            Seat::Even(None) => "even".to_owned(),
            Seat::Program => "program".to_owned(),
            Seat::Scripted => "scripted".to_owned(),
        }
    }
}

/// A code that is no seat's.
pub struct UnknownSeat;

impl std::fmt::Display for UnknownSeat {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("unknown seat")
    }
}

impl TryFrom<String> for Seat {
    type Error = UnknownSeat;

    /// A scripted seat belongs to a page, and is never saved.
    fn try_from(code: String) -> Result<Self, UnknownSeat> {
        let others = [Self::Person, Self::Program, Self::Even(None)].into_iter();
        let mut others = others.chain(Step::all().map(Some).map(Self::Even));
        let other = others.find(|&seat| String::from(seat).eq_ignore_ascii_case(&code));
        other.or_else(|| Step::from_code(&code).map(Self::Computer)).ok_or(UnknownSeat)
    }
}

/// Whoever has a place: a person of ours, a person with no name, a guest whose name came with a
/// file, or a computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Contestant {
    /// It may be empty. For a person of ours it is a copy, which `People::refresh` keeps current.
    #[serde(deserialize_with = "saved_name")]
    pub name: String,
    pub seat: Seat,
    /// Who they are, if they are one of ours.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<PersonId>,
}

impl Contestant {
    /// The most characters in a name.
    pub const NAME_LIMIT: usize = crate::notation::file::NAME_LIMIT;

    /// Nobody of ours, under this name, less what would break a line or turn a sentence around.
    #[doc(alias = "creation_joueur")]
    pub fn new(name: &str, seat: Seat) -> Self {
        Self { name: tidy(name), seat, person: None }
    }

    /// Whether they are a person, and have no name.
    pub fn is_nameless(&self) -> bool {
        self.seat == Seat::Person && self.name.is_empty()
    }

    /// Whether they are a person whose name came with a file.
    pub fn is_guest(&self) -> bool {
        self.seat == Seat::Person && self.person.is_none() && !self.name.is_empty()
    }

    /// Whether they were one of ours, and have been deleted.
    pub fn is_deleted(&self) -> bool {
        self.person.is_some() && self.name.is_empty()
    }

    /// Who they are, if they are one of ours still.
    pub fn member(&self) -> Option<PersonId> {
        if self.is_deleted() { None } else { self.person }
    }
}

/// Whether a game between these is nobody's any more: it was a deleted person's, and no other's.
pub fn is_abandoned<'a>(mut players: impl Iterator<Item = &'a Contestant> + Clone) -> bool {
    players.clone().any(Contestant::is_deleted) && players.all(|who| who.member().is_none())
}

fn tidy(name: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = name.trim().chars().filter(|&c| !c.is_control() && !reorders(c));
    kept.take(Contestant::NAME_LIMIT).collect::<String>().trim().to_owned()
}

fn saved_name<'de, D: serde::Deserializer<'de>>(saved: D) -> Result<String, D::Error> {
    String::deserialize(saved).map(|name| tidy(&name))
}
