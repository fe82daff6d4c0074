//! The two places at the table, and who sits in them.

use super::PersonKey;
use crate::engine::{Level, Step, Strength};
use crate::rules::Side;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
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
    Computer(Level),
    /// Even match, at the step that it has for this game, once the library has told it.
    Even(Option<Step>),
    /// A pupil's program, known by its file's name. See [`super::Roster`].
    Program,
    /// The page supplies the moves.
    Scripted,
}

impl Seat {
    /// How well it plays, if it is our computer.
    pub fn strength(self) -> Option<Strength> {
        match self {
            Self::Computer(level) => Some(Strength::Level(level)),
            Self::Even(step) => step.map(Strength::Step),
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
            Seat::Computer(level) => level.code().to_owned(),
            Seat::Even(Some(step)) => format!("even{}", step.number()),
            Seat::Even(None) => "even".to_owned(),
            Seat::Program => "program".to_owned(),
            Seat::Scripted => "scripted".to_owned(),
        }
    }
}

impl TryFrom<String> for Seat {
    type Error = String;

    /// A scripted seat belongs to a page, and is never saved.
    fn try_from(code: String) -> Result<Self, String> {
        let seats = [Self::Person, Self::Program, Self::Even(None)]
            .into_iter()
            .chain(Level::ALL.iter().copied().map(Self::Computer));
        seats
            .chain(Step::all().map(Some).map(Self::Even))
            .find(|&seat| String::from(seat).eq_ignore_ascii_case(&code))
            .ok_or(code)
    }
}

/// A player as the score knows them: the name as typed, which may be empty, and the seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Contestant {
    #[serde(deserialize_with = "saved_name")]
    pub name: String,
    pub seat: Seat,
}

impl Contestant {
    /// The most characters in a name.
    pub const NAME_LIMIT: usize = crate::notation::file::NAME_LIMIT;

    /// A player with this name, as far as it can be one.
    pub fn new(name: &str, seat: Seat) -> Self {
        Self { name: tidy(name), seat }
    }

    /// Sets the name, without what would break a line or turn the sentence around it.
    #[doc(alias = "creation_joueur")]
    pub fn rename(&mut self, typed: &str) {
        self.name = tidy(typed);
    }

    /// Who they are, if they are a person with a name.
    pub fn person(&self) -> Option<PersonKey> {
        Some(PersonKey::of(&self.name)).filter(|key| self.seat == Seat::Person && !key.is_unnamed())
    }

    /// Whether the two differ only in how the name is written.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.seat == other.seat && PersonKey::of(&self.name) == PersonKey::of(&other.name)
    }

    /// Sets the name, if they are this person.
    pub fn rename_person(&mut self, person: &PersonKey, name: &str) {
        if self.person().as_ref() == Some(person) {
            self.rename(name);
        }
    }
}

/// Who sits at a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub seated: ByPlayer<Contestant>,
    /// At each place, the person's name while the computer sits there, and the other way round.
    pub spare_names: ByPlayer<String>,
}

impl Lineup {
    /// The name of the first person who is seated. It is empty if they have none, or nobody is.
    pub fn first_person(&self) -> &str {
        self.seated.0.iter().find(|who| who.seat == Seat::Person).map_or("", |who| &who.name)
    }

    /// The named people who are seated.
    pub fn people(&self) -> BTreeSet<PersonKey> {
        self.seated.0.iter().filter_map(Contestant::person).collect()
    }

    /// Those, and whoever has lent their place to the computer.
    pub fn present(&self) -> BTreeSet<PersonKey> {
        let lent = Player::BOTH.into_iter().filter(|&player| self[player].seat != Seat::Person);
        let mut present = self.people();
        present.extend(lent.map(|player| PersonKey::of(&self.spare_names[player])));
        present
    }

    /// Gives a person another name, whether they are seated or have lent their place.
    pub fn rename_person(&mut self, person: &PersonKey, name: &str) {
        for player in Player::BOTH {
            self.seated[player].rename_person(person, name);
            if self[player].seat != Seat::Person
                && PersonKey::of(&self.spare_names[player]) == *person
            {
                self.spare_names[player] = tidy(name);
            }
        }
    }

    /// Whether a pupil's program sits here.
    pub fn has_program(&self) -> bool {
        self.seated.0.iter().any(|who| who.seat == Seat::Program)
    }

    /// Changes what makes a player's moves. A person and a computer each keep their own name.
    pub fn reseat(&mut self, player: Player, seat: Seat) {
        let Contestant { name, seat: before } = &mut self.seated[player];
        if *before == Seat::Program && seat != Seat::Program {
            name.clear();
        }
        if (*before == Seat::Person) != (seat == Seat::Person) {
            self.spare_names[player] = std::mem::replace(name, tidy(&self.spare_names[player]));
        }
        *before = seat;
    }
}

impl From<ByPlayer<Contestant>> for Lineup {
    fn from(seated: ByPlayer<Contestant>) -> Self {
        Self { seated, spare_names: ByPlayer::default() }
    }
}

impl Index<Player> for Lineup {
    type Output = Contestant;

    fn index(&self, player: Player) -> &Contestant {
        &self.seated[player]
    }
}

fn tidy(name: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.chars().filter(|&c| !c.is_control() && !reorders(c)).take(Contestant::NAME_LIMIT).collect()
}

fn saved_name<'de, D: serde::Deserializer<'de>>(saved: D) -> Result<String, D::Error> {
    String::deserialize(saved).map(|name| tidy(&name))
}
