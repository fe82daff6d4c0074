//! The game on the table, and the unfinished ones that it replaced.

use super::{GameId, Round};

/// The most replaced games that a table keeps.
const KEPT: usize = 20;

/// Games in the order in which they were on the table; never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    rounds: Vec<Round>,
    current: usize,
}

impl History {
    /// A history of one game.
    pub fn new(round: Round) -> Self {
        Self { rounds: vec![round], current: 0 }
    }

    /// A history of these games, if there are any. Each says whether it is the one on the table.
    pub fn restore(rounds: impl Iterator<Item = (Round, bool)>) -> Option<Self> {
        let (rounds, on_table): (Vec<Round>, Vec<bool>) = rounds.take(50 * KEPT).unzip();
        let current = on_table.iter().position(|&on| on).or(rounds.len().checked_sub(1))?;
        Some(Self { rounds, current })
    }

    /// Changes a game's id, if that game is here.
    pub fn change_id(&mut self, old: GameId, new: GameId) {
        self.rounds.iter_mut().filter(|round| round.id == old).for_each(|round| round.id = new);
    }

    /// Every game, from the earliest.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The game on the table.
    pub fn round(&self) -> &Round {
        &self.rounds[self.current]
    }

    /// The game on the table, to change.
    pub fn round_mut(&mut self) -> &mut Round {
        &mut self.rounds[self.current]
    }

    /// Puts a game on the table, keeping those that are unfinished.
    pub fn push(&mut self, round: Round) {
        self.settle();
        self.rounds.retain(Round::in_progress);
        self.rounds.drain(..self.rounds.len().saturating_sub(KEPT));
        self.current = self.rounds.len();
        self.rounds.push(round);
    }

    /// Makes the game on the table the newest, as when play goes on in one that was brought back.
    pub fn settle(&mut self) {
        let round = self.rounds.remove(self.current);
        self.rounds.retain(Round::in_progress);
        self.current = self.rounds.len();
        self.rounds.push(round);
    }

    /// Whether an earlier game can be brought back.
    pub fn has_earlier(&self) -> bool {
        self.current > 0
    }

    /// Whether a later game was left for this one.
    pub fn has_later(&self) -> bool {
        self.current + 1 < self.rounds.len()
    }

    /// Brings back the game before this one, if there is one.
    pub fn go_earlier(&mut self) {
        self.current -= usize::from(self.has_earlier());
    }

    /// Returns to the game after this one, if there is one.
    pub fn go_later(&mut self) {
        self.current += usize::from(self.has_later());
    }
}
