//! One game at the table, from the call of the coin to its end.

use super::{ByPlayer, Contestant, Lineup, Player, Seat, Toss};
use crate::rules::{Ending, Game, Move, Outcome, Refusal};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Tells one game from all others, so that it is scored once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(u64);

impl GameId {
    /// A new id. It doesn't come from the seeded chance, or two launches with one seed would share
    /// it, and has 53 bits, which every reader of JSON keeps exact.
    pub fn fresh() -> Self {
        Self(crate::chance::fresh_seed() >> 11)
    }
}

/// How far the choice of who starts has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the call of heads or tails.
    Calling,
    /// The coin is in the air.
    Tossing { toss: Toss, since: Duration },
    /// `first` plays the first side; `toss` is what decided that, if the coin did.
    Playing { first: Player, toss: Option<Toss> },
}

/// Somebody who made moves, then gave up the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stint {
    pub player: Player,
    pub who: Contestant,
    /// The place's steps before this one are theirs, back to the stint before.
    pub until: usize,
}

/// A game, and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: GameId,
    pub game: Game,
    pub phase: Phase,
    pub players: Lineup,
    /// Those who sat here earlier, in order.
    pub stints: Vec<Stint>,
    /// Whether the players came with a file. They stay for a rematch, but not for a new game.
    pub visiting: bool,
    /// Whether two computers wait to be resumed.
    pub paused: bool,
    /// Whether a move was taken back, the coach was asked, or a place changed hands.
    pub helped: bool,
    /// The step at which the computer offered a draw. It does so once.
    pub draw_offer: Option<usize>,
    /// Whose result it is in the library, once it is there.
    pub scored: Option<ByPlayer<Contestant>>,
}

impl Round {
    /// A round that has had no help. Without `first`, who starts is still to settle.
    pub fn new(game: Game, first: Option<Player>, players: Lineup) -> Self {
        Self {
            id: GameId::fresh(),
            game,
            phase: first.map_or(Phase::Calling, |first| Phase::Playing { first, toss: None }),
            players,
            stints: Vec::new(),
            visiting: false,
            paused: false,
            helped: false,
            draw_offer: None,
            scored: None,
        }
    }

    /// Whether this place is a person's.
    pub fn is_person(&self, player: Player) -> bool {
        self.players[player].seat == Seat::Person
    }

    /// Whether the computer plays both sides.
    pub fn has_no_person(&self) -> bool {
        !Player::BOTH.into_iter().any(|player| self.is_person(player))
    }

    /// The toss, while it is news: a computer that starts moves too soon for it to be read.
    pub fn fresh_toss(&self) -> Option<Toss> {
        let Phase::Playing { first, toss } = self.phase else { return None };
        toss.filter(|_| self.game.cursor() <= usize::from(!self.is_person(first)))
    }

    /// Who calls the coin: player 1, unless only player 2 is a person.
    pub fn caller(&self) -> Player {
        Player::BOTH.into_iter().find(|&player| self.is_person(player)).unwrap_or(Player::One)
    }

    /// Seats others from now on. The moves made so far stay with those who made them.
    pub fn seat(&mut self, players: Lineup) {
        for player in Player::BOTH {
            let last = self.stints.iter().rposition(|stint| stint.player == player);
            let since = last.map_or(0, |last| self.stints[last].until);
            let has_moved =
                (since..self.game.steps()).any(|step| self.maker_of(step) == Some(player));
            match last {
                _ if players[player] == self.players[player] => {}
                _ if has_moved => {
                    let who = self.players[player].clone();
                    self.stints.push(Stint { player, who, until: self.game.steps() });
                }
                Some(last) if self.stints[last].who == players[player] => {
                    _ = self.stints.remove(last)
                }
                _ => {}
            }
        }
        self.players = players;
        self.paused &= self.has_no_person();
    }

    /// In mid-game, a new name is the same player's. After the end, it is the next player's.
    pub fn rename(&mut self, player: Player, name: &str) {
        let mut players = self.players.clone();
        players.seated[player].rename(name);
        if self.game.outcome().is_some() {
            self.seat(players);
        } else {
            let own = self.stints.iter_mut().filter(|stint| stint.player == player);
            own.filter(|stint| stint.who == self.players[player])
                .for_each(|stint| stint.who.rename(name));
            self.players = players;
        }
    }

    /// Plays a move, in place of any that were undone.
    /// Fails, and changes nothing, if the rules refuse it.
    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        self.game.play(played).map(|_| self.claim_last_step())
    }

    /// Ends the game by resignation or agreement.
    /// Fails if it has already ended.
    pub fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        self.game.end(ending).map(|()| self.claim_last_step())
    }

    /// The step just made is that of the players seated now, whoever made those that it replaces.
    fn claim_last_step(&mut self) {
        let step = self.game.cursor() - 1;
        // An offer that was undone must not come back to life in another position.
        self.draw_offer = self.draw_offer.map(|offered| if offered > step { 0 } else { offered });
        self.stints.iter_mut().for_each(|stint| stint.until = stint.until.min(step));
    }

    /// The place from which this step was made. An agreed draw is nobody's.
    fn maker_of(&self, step: usize) -> Option<Player> {
        match self.game.at(step + 1).ending() {
            Some(Ending::Resigned(side)) => Some(self.first()?.holder_of(side)),
            Some(Ending::AgreedDraw) => None,
            None => self.mover_at(step),
        }
    }

    /// Who had this place at this step.
    pub fn occupant(&self, player: Player, step: usize) -> &Contestant {
        let stint = self.stints.iter().find(|stint| stint.player == player && step < stint.until);
        stint.map_or(&self.players[player], |stint| &stint.who)
    }

    /// This place's steps in force, from the last.
    fn steps_of(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.game.cursor()).rev().filter(move |&step| self.maker_of(step) == Some(player))
    }

    /// Who last had a choice to make at this place: the only move left decides nothing.
    fn last_author(&self, player: Player) -> Option<&Contestant> {
        let is_forced = |&step: &usize| self.game.at(step).position().moves().len() == 1;
        self.steps_of(player).min_by_key(is_forced).map(|step| self.occupant(player, step))
    }

    /// Whose game it is: those seated, or once it is over, those who made each place's last choice.
    pub fn contestants(&self) -> ByPlayer<Contestant> {
        let by_authors = !self.stints.is_empty() && self.game.outcome().is_some();
        ByPlayer::from_fn(|player| {
            let author = by_authors.then(|| self.last_author(player)).flatten();
            author.unwrap_or(&self.players[player]).clone()
        })
    }

    /// Settles whose result a game that has just ended is. It replaces an earlier ending of the
    /// same game, unless that was another pair's.
    pub(super) fn score(&mut self) {
        let pair = self.contestants();
        let shared =
            |player| self.steps_of(player).any(|step| *self.occupant(player, step) != pair[player]);
        self.helped |= Player::BOTH.into_iter().any(shared);
        if self.scored.as_ref().is_some_and(|earlier| *earlier != pair) {
            self.id = GameId::fresh();
        }
        self.scored = Some(pair);
    }

    /// Who plays the first side, once that is settled.
    pub fn first(&self) -> Option<Player> {
        match self.phase {
            Phase::Playing { first, .. } => Some(first),
            Phase::Calling | Phase::Tossing { .. } => None,
        }
    }

    /// Who has to move, if anybody has.
    pub fn to_move(&self) -> Option<Player> {
        self.mover_at(self.game.cursor()).filter(|_| self.game.outcome().is_none())
    }

    /// Whose turn it is after this many steps.
    pub fn mover_at(&self, step: usize) -> Option<Player> {
        Some(self.first()?.holder_of(self.game.turn_at(step)))
    }

    /// Who won, if anybody has.
    pub fn winner(&self) -> Option<Player> {
        match self.game.outcome()? {
            Outcome::Won(side) => Some(self.first()?.holder_of(side)),
            Outcome::Draw => None,
        }
    }

    /// Whether replacing this game would lose work.
    pub fn in_progress(&self) -> bool {
        let begun = self.game.steps() > 0 || self.game.start() != self.game.start().fresh();
        begun && self.game.outcome().is_none()
    }
}
