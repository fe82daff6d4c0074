//! What can be practised.

use super::Idea;

/// Which end of an idea the learner is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// They win with it.
    Attack,
    /// They stop it.
    Defence,
}

impl Role {
    /// In the order of the course.
    pub const BOTH: [Self; 2] = [Self::Attack, Self::Defence];
}

/// One part of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Drill {
    /// What it teaches.
    pub idea: Idea,
    /// From which end.
    pub role: Role,
}

impl Drill {
    /// The course, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Idea::ALL.into_iter().flat_map(|idea| Role::BOTH.map(|role| Self { idea, role }))
    }

    /// Its name in what is stored, and in the messages.
    pub fn code(self) -> &'static str {
        let codes = match self.idea {
            Idea::Four => ["finish", "block"],
            Idea::OpenThree => ["open-four", "open-three"],
            Idea::Fork => ["fork", "stop-fork"],
            Idea::TwoThrees => ["two-threes", "stop-two-threes"],
            Idea::FourThree => ["four-three", "stop-four-three"],
            Idea::Chain => ["chain", "stop-chain"],
            Idea::Quiet => ["quiet", "stop-quiet"],
        };
        codes[self.role as usize]
    }
}

/// Where puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Track {
    /// Piles of sticks.
    Sticks,
    /// Games on any grid.
    Grid,
    /// The course of five in a row.
    Course(Drill),
}

impl Track {
    /// The name under which its unsolved puzzle is kept.
    pub fn code(self) -> &'static str {
        match self {
            Self::Sticks => "sticks",
            Self::Grid => "grid",
            Self::Course(drill) => drill.code(),
        }
    }
}
