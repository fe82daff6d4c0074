//! The game of sticks.

use super::{BadRules, Outcome, Refusal, Side};
use std::ops::RangeInclusive;

/// What taking the last stick does to the one who takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LastStick {
    /// They lose.
    Loses,
    /// They win.
    Wins,
}

/// The settings of a game of sticks. The default is 18 sticks, 1 to 3 a turn, the last one losing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SticksRules {
    count: u8,
    max_take: u8,
    last: LastStick,
}

impl Default for SticksRules {
    fn default() -> Self {
        Self { count: 18, max_take: 3, last: LastStick::Loses }
    }
}

impl SticksRules {
    /// The numbers of sticks that a game may start with.
    pub(crate) const COUNTS: RangeInclusive<u8> = 2..=60;

    /// The limits that may be set on a take.
    pub(crate) const MAX_TAKES: RangeInclusive<u8> = 2..=9;

    /// Rules with `count` sticks (2 to 60), of which a turn takes at most `max_take` (2 to 9).
    ///
    /// # Errors
    ///
    /// [`BadRules::Count`] or [`BadRules::MaxTake`], for a number out of its range.
    pub fn new(count: u8, max_take: u8, last: LastStick) -> Result<Self, BadRules> {
        if !Self::COUNTS.contains(&count) {
            Err(BadRules::Count)
        } else if !Self::MAX_TAKES.contains(&max_take) {
            Err(BadRules::MaxTake)
        } else {
            Ok(Self { count, max_take, last })
        }
    }

    /// The number of sticks at the start.
    pub fn count(self) -> u8 {
        self.count
    }

    /// The most that one turn may take.
    pub fn max_take(self) -> u8 {
        self.max_take
    }

    /// Whether the last stick loses or wins.
    pub fn last(self) -> LastStick {
        self.last
    }
}

/// The sticks that remain, and whose turn it is.
///
/// ```
/// use tete_a_tete::rules::{Sticks, SticksRules};
///
/// let sticks = Sticks::new(SticksRules::default());
/// assert_eq!(sticks.take(3)?.left(), 15);
/// assert!(sticks.take(4).is_err());
/// # Ok::<(), tete_a_tete::rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sticks {
    rules: SticksRules,
    left: u8,
    turn: Side,
}

impl Sticks {
    /// The full pile.
    pub fn new(rules: SticksRules) -> Self {
        Self { rules, left: rules.count, turn: Side::First }
    }

    /// The rules in force.
    pub fn rules(&self) -> SticksRules {
        self.rules
    }

    /// How many sticks remain.
    pub fn left(&self) -> u8 {
        self.left
    }

    /// The side whose turn it is, or would be if the game went on.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The most that may be taken now.
    #[doc(alias = "coups_possibles")]
    pub fn reach(&self) -> u8 {
        self.left.min(self.rules.max_take)
    }

    /// Who won, once no stick is left.
    #[doc(alias = "existe_coup")]
    pub fn outcome(&self) -> Option<Outcome> {
        (self.left == 0).then_some(Outcome::Won(match self.rules.last {
            LastStick::Loses => self.turn,
            LastStick::Wins => self.turn.other(),
        }))
    }

    /// The position after the side to move takes `count` sticks.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`] with no stick left, or else [`Refusal::OutOfReach`].
    #[doc(alias("choix_coups", "msj_situation"))]
    pub fn take(&self, count: u8) -> Result<Self, Refusal> {
        if self.left == 0 {
            Err(Refusal::GameOver)
        } else if !(1..=self.reach()).contains(&count) {
            Err(Refusal::OutOfReach(self.reach()))
        } else {
            Ok(Self { rules: self.rules, left: self.left - count, turn: self.turn.other() })
        }
    }
}
