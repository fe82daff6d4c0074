//! The game on the table, and the unfinished ones that it replaced.

use super::{GameId, Lineup, Player, Round, Seat};

/// The most replaced games that a table keeps for the same people.
const KEPT: usize = 20;
/// The most games that are read for one table.
const MOST_GAMES: usize = 10_000;

/// Games in the order in which they were on the table; never empty.
#[derive(Clone, Debug)]
pub struct History {
    rounds: Vec<Round>,
    current: usize,
    /// Whether anything may have changed since [`Self::take_change`] was last called.
    has_changed: bool,
}

impl History {
    /// A history of one game.
    pub fn new(round: Round) -> Self {
        Self { rounds: vec![round], current: 0, has_changed: false }
    }

    /// A history of these games. Each says whether it is the one on the table; if none is,
    /// `otherwise` goes there.
    pub fn restore(rounds: impl Iterator<Item = (Round, bool)>, otherwise: Round) -> Self {
        let (mut rounds, on_table): (Vec<Round>, Vec<bool>) = rounds.take(MOST_GAMES).unzip();
        let current = on_table.iter().position(|&on| on).unwrap_or_else(|| {
            rounds.push(otherwise);
            rounds.len() - 1
        });
        Self { rounds, current, has_changed: false }
    }

    /// Whether there may be something to save. It says so once.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    fn put_on_table(&mut self, at: usize) {
        self.current = at;
        self.has_changed = true;
    }

    /// Whether all those whose game this is are at the table. Looking through earlier games sends
    /// nobody away, so that is whoever is at the newest.
    fn is_within_reach(&self, round: &Round) -> bool {
        let newest = &self.rounds[self.rounds.len() - 1];
        let mut present = newest.usual_players().present();
        present.extend(newest.owners());
        round.owners().is_subset(&present) && !round.is_abandoned()
    }

    /// Changes a game's id, if that game is here.
    pub fn fork(&mut self, old: GameId, new: GameId) {
        for round in self.rounds_mut().iter_mut().filter(|round| round.id() == old) {
            round.fork(new);
        }
    }

    /// Takes in that another window has finished a game. A copy of it that is merely behind is
    /// finished too, and one that has gone another way is a game of its own from now on.
    pub fn hear_of_ending(&mut self, finished: &Round) {
        let id = self.round().id();
        for round in &mut self.rounds {
            if round.in_progress() && round.facts().result_id == finished.facts().result_id {
                round.catch_up_with(finished);
            }
        }
        self.rounds.retain(|round| round.in_progress() || round.id() == id);
        self.put_on_table(
            self.rounds.iter().position(|round| round.id() == id).unwrap_or_default(),
        );
    }

    /// Every game, from the earliest.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Every game, to change.
    pub fn rounds_mut(&mut self) -> &mut [Round] {
        self.has_changed = true;
        &mut self.rounds
    }

    /// The game on the table.
    pub fn round(&self) -> &Round {
        &self.rounds[self.current]
    }

    /// The game on the table, to change.
    pub fn round_mut(&mut self) -> &mut Round {
        self.has_changed = true;
        &mut self.rounds[self.current]
    }

    /// Puts a game on the table, keeping those that are unfinished.
    pub fn push(&mut self, round: Round) {
        self.settle();
        let owners = self.round().owners();
        self.rounds.retain(Round::in_progress);
        let is_theirs = |round: &Round| round.owners() == owners && !round.is_abandoned();
        if self.rounds.iter().filter(|round| is_theirs(round)).count() > KEPT
            && let Some(oldest) = self.rounds.iter().position(is_theirs)
        {
            self.rounds.remove(oldest);
        }
        self.put_on_table(self.rounds.len());
        self.rounds.push(round);
    }

    /// The latest unfinished game of just these people. Games with no name are nobody's to claim.
    pub fn game_of(&self, players: &Lineup) -> Option<usize> {
        if players.people().is_empty() {
            return None;
        }
        self.rounds.iter().rposition(|round| {
            // One of a pair may have lent their place.
            let is_the_pairs = players.people().len() == 2 && round.owners() == players.people();
            let is_theirs = round.players().has_same_people(players) || is_the_pairs;
            round.in_progress() && is_theirs && !round.is_visiting()
        })
    }

    /// Brings that game back, with each person in the place that they have now. Says whether there
    /// is one.
    pub fn resume_game_of(&mut self, players: &Lineup) -> bool {
        self.settle();
        let Some(latest) = self.game_of(players) else { return false };
        self.put_on_table(latest);
        self.settle();
        let round = self.round_mut();
        let mut seated = round.players().clone();
        for place in Player::BOTH {
            if seated.standing_by[place]
                .member()
                .is_some_and(|lender| players.people().contains(&lender))
            {
                seated.reseat(place, Seat::Person);
            }
        }
        round.seat(seated);
        let has_moved = |&person: &_| round.players().place_of(person) != players.place_of(person);
        if players.people().iter().any(has_moved) {
            round.swap_places();
        }
        true
    }

    /// Makes the game on the table the newest, as when play goes on in one that was brought back.
    pub fn settle(&mut self) {
        let round = self.rounds.remove(self.current);
        self.rounds.retain(Round::in_progress);
        self.put_on_table(self.rounds.len());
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
        self.put_on_table(self.earlier().unwrap_or(self.current));
    }

    /// Returns to the game after this one, if there is one.
    pub fn go_later(&mut self) {
        self.put_on_table(self.later().unwrap_or(self.current));
    }
}
