//! The two places at the table, and who sits in them.

use crate::engine::Level;
use crate::rules::Side;
use std::ops::{Index, IndexMut};

/// A place at the table. It keeps its name and colour whichever side it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Seat {
    #[default]
    Person,
    Computer(Level),
    /// The layer above supplies the moves.
    Guest,
}

/// A player as the score knows them: the name as typed, which may be empty, and the seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Contestant {
    pub name: String,
    pub seat: Seat,
}

impl Contestant {
    /// The most characters in a name.
    pub const NAME_LIMIT: usize = 24;

    /// Sets the name, without what would break a line or turn the sentence around it.
    #[doc(alias = "creation_joueur")]
    pub fn rename(&mut self, typed: &str) {
        let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let kept = typed.chars().filter(|&c| !c.is_control() && !reorders(c));
        self.name = kept.take(Self::NAME_LIMIT).collect();
    }
}
