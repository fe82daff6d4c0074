//! Who sits at a table.

use super::{ByPlayer, Contestant, PersonId, Player, Seat};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::Index;

/// The contestants in both places.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub seated: ByPlayer<Contestant>,
    /// At each place, the person while the computer sits there, and the other way round.
    pub standing_by: ByPlayer<Contestant>,
}

impl Lineup {
    /// The first person who is seated, or else a person with no name.
    pub fn first_person(&self) -> Contestant {
        self.seated.0.iter().find(|who| who.seat == Seat::Person).cloned().unwrap_or_default()
    }

    /// Our people who are seated.
    pub fn people(&self) -> BTreeSet<PersonId> {
        self.seated.0.iter().filter_map(Contestant::member).collect()
    }

    /// Those, and whoever has lent their place to the computer.
    pub fn present(&self) -> BTreeSet<PersonId> {
        self.everyone().filter_map(Contestant::member).collect()
    }

    /// Where this person sits.
    pub fn place_of(&self, person: PersonId) -> Option<Player> {
        Player::BOTH.into_iter().find(|&place| self[place].person == Some(person))
    }

    /// Whether the same people sit at both, in whichever places.
    pub fn has_same_people(&self, other: &Self) -> bool {
        let nameless =
            |lineup: &Self| lineup.seated.0.iter().filter(|who| who.is_nameless()).count();
        self.people() == other.people() && nameless(self) == nameless(other)
    }

    /// Whether a pupil's program sits here.
    pub fn has_program(&self) -> bool {
        self.seated.0.iter().any(|who| who.seat == Seat::Program)
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Contestant> {
        self.seated.0.iter().chain(&self.standing_by.0)
    }

    pub fn everyone_mut(&mut self) -> impl Iterator<Item = &mut Contestant> {
        self.seated.0.iter_mut().chain(&mut self.standing_by.0)
    }

    /// The same, with this person in this place and no other.
    pub fn with(mut self, place: Player, person: Contestant) -> Self {
        for who in self.everyone_mut() {
            if who.person.is_some() && who.person == person.person {
                *who = Contestant::default();
            }
        }
        self.seated[place] = person;
        self
    }

    /// The same for another game. The places of the deleted are free, and so is the second of two
    /// people who have been made one.
    pub fn renewed(&self) -> Self {
        let mut lineup = self.clone();
        let mut seen = BTreeSet::new();
        for who in lineup.everyone_mut() {
            if who.is_deleted() || who.person.is_some_and(|person| !seen.insert(person)) {
                *who = Contestant::default();
            }
        }
        lineup
    }

    /// Changes what makes a player's moves. A person and a computer each keep their own name.
    pub fn reseat(&mut self, player: Player, seat: Seat) {
        let seated = &mut self.seated[player];
        if seated.seat == Seat::Program && seat != Seat::Program {
            seated.name.clear();
        }
        if (seated.seat == Seat::Person) != (seat == Seat::Person) {
            std::mem::swap(seated, &mut self.standing_by[player]);
        }
        seated.seat = seat;
    }
}

impl From<ByPlayer<Contestant>> for Lineup {
    fn from(seated: ByPlayer<Contestant>) -> Self {
        Self { seated, standing_by: ByPlayer::default() }
    }
}

impl Index<Player> for Lineup {
    type Output = Contestant;

    fn index(&self, player: Player) -> &Contestant {
        &self.seated[player]
    }
}
