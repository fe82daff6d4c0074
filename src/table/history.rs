//! The game on the table, and the unfinished ones that it replaced.

use super::{GameId, PersonKey, Round};
use std::collections::BTreeSet;

/// The most replaced games that a table keeps for the same people.
const KEPT: usize = 20;
/// The most games that are read for one table.
const MOST_GAMES: usize = 10_000;

/// Games in the order in which they were on the table; never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    rounds: Vec<Round>,
    current: usize,
    /// Who is at the table. Only their games can be brought back.
    present: BTreeSet<PersonKey>,
}

impl History {
    /// A history of one game.
    pub fn new(round: Round) -> Self {
        Self { rounds: vec![round], current: 0, present: BTreeSet::new() }
    }

    /// A history of these games, if there are any. Each says whether it is the one on the table.
    pub fn restore(rounds: impl Iterator<Item = (Round, bool)>) -> Option<Self> {
        let (rounds, on_table): (Vec<Round>, Vec<bool>) = rounds.take(MOST_GAMES).unzip();
        let current = on_table.iter().position(|&on| on).or(rounds.len().checked_sub(1))?;
        Some(Self { rounds, current, present: BTreeSet::new() })
    }

    pub fn set_present(&mut self, present: BTreeSet<PersonKey>) {
        self.present = present;
    }

    /// Whether all those whose game this is are at the table.
    pub fn is_within_reach(&self, round: &Round) -> bool {
        round.owners().is_subset(&self.present)
    }

    /// Changes a game's id, if that game is here.
    pub fn fork(&mut self, old: GameId, new: GameId) {
        for round in self.rounds.iter_mut().filter(|round| round.id() == old) {
            round.fork(new);
        }
    }

    /// Gives a person another name in all their games.
    pub fn rename_person(&mut self, person: &PersonKey, name: &str) {
        for round in self.rounds.iter_mut().filter(|round| !round.is_visiting()) {
            round.rename_person(person, name);
        }
    }

    /// Takes out a person's games, other than the one on the table.
    pub fn remove_games_of(&mut self, person: &PersonKey) -> Vec<Round> {
        let id = self.round().id();
        let removed = self
            .rounds
            .extract_if(.., |round| round.id() != id && round.owners().contains(person))
            .collect();
        self.current = self.rounds.iter().position(|round| round.id() == id).unwrap_or_default();
        removed
    }

    /// Puts a game among the earlier ones.
    pub fn put_back(&mut self, round: Round) {
        self.rounds.insert(self.current, round);
        self.current += 1;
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
        let owners = self.round().owners();
        self.rounds.retain(Round::in_progress);
        let is_theirs = |round: &Round| round.owners() == owners;
        if self.rounds.iter().filter(|round| is_theirs(round)).count() > KEPT
            && let Some(oldest) = self.rounds.iter().position(is_theirs)
        {
            self.rounds.remove(oldest);
        }
        self.current = self.rounds.len();
        self.rounds.push(round);
    }

    /// Brings back the latest unfinished game of just these people. Says whether there is one.
    pub fn resume_game_of(&mut self, people: &BTreeSet<PersonKey>) -> bool {
        self.settle();
        let is_theirs =
            |round: &Round| round.in_progress() && !people.is_empty() && round.owners() == *people;
        let Some(latest) = self.rounds.iter().rposition(is_theirs) else { return false };
        self.current = latest;
        self.settle();
        true
    }

    /// Makes the game on the table the newest, as when play goes on in one that was brought back.
    pub fn settle(&mut self) {
        let round = self.rounds.remove(self.current);
        self.rounds.retain(Round::in_progress);
        self.current = self.rounds.len();
        self.rounds.push(round);
    }

    fn earlier(&self) -> Option<usize> {
        (0..self.current).rfind(|&at| self.is_within_reach(&self.rounds[at]))
    }

    fn later(&self) -> Option<usize> {
        (self.current + 1..self.rounds.len()).find(|&at| self.is_within_reach(&self.rounds[at]))
    }

    /// Whether an earlier game can be brought back.
    pub fn has_earlier(&self) -> bool {
        self.earlier().is_some()
    }

    /// Whether a later game was left for this one.
    pub fn has_later(&self) -> bool {
        self.later().is_some()
    }

    /// Brings back the game before this one, if there is one.
    pub fn go_earlier(&mut self) {
        self.current = self.earlier().unwrap_or(self.current);
    }

    /// Returns to the game after this one, if there is one.
    pub fn go_later(&mut self) {
        self.current = self.later().unwrap_or(self.current);
    }
}
