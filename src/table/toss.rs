//! Who starts.

use super::Player;
use crate::chance::Chance;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How long the coin spins: 3, 2, 1, a second each.
pub const TOSS_TIME: Duration = Duration::from_secs(3);

/// A side of the coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Heads,
    Tails,
}

impl Face {
    /// Either side, as likely as the other.
    pub fn random(chance: &mut Chance) -> Self {
        if chance.random() { Self::Heads } else { Self::Tails }
    }
}

/// A player's call, and the side that the coin lands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Toss {
    #[serde(default)]
    pub caller: Player,
    pub call: Face,
    pub face: Face,
}

impl Toss {
    /// Throws the coin.
    #[doc(alias("toss", "premier_joueur"))]
    pub fn throw(caller: Player, call: Face, chance: &mut Chance) -> Self {
        Self { caller, call, face: Face::random(chance) }
    }

    /// The caller starts if the call was right.
    pub fn starter(self) -> Player {
        if self.call == self.face { self.caller } else { self.caller.other() }
    }
}

/// How a new game finds who starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WhoStarts {
    #[default]
    Toss,
    Drawn,
    PlayerOne,
    PlayerTwo,
    Turns,
}

impl WhoStarts {
    /// Who starts, unless the coin has to say. `previous` started the game before.
    pub fn starter(self, previous: Option<Player>, chance: &mut Chance) -> Option<Player> {
        match self {
            Self::Toss => None,
            Self::Drawn => Some(Toss::throw(Player::One, Face::Heads, chance).starter()),
            Self::PlayerOne => Some(Player::One),
            Self::PlayerTwo => Some(Player::Two),
            Self::Turns => Some(previous.map_or(Player::One, Player::other)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_player_starts_half_of_the_time_whatever_the_call() {
        let mut chance = crate::chance::seeded(7);
        for call in [Face::Heads, Face::Tails] {
            let starts = (0..10_000)
                .filter(|_| Toss::throw(Player::One, call, &mut chance).starter() == Player::One);
            assert!((4_850..5_150).contains(&starts.count()));
        }
    }
}
