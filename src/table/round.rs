//! One game at the table, from the call of the coin to its end.

use super::{ByPlayer, Contestant, Lineup, PersonKey, Player, Seat, Toss};
use crate::rules::{Ending, Game, Move, Outcome, Refusal};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::time::Duration;

/// Tells one game from all others.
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

/// The computer offers a draw once in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DrawOffer {
    #[default]
    NotMade,
    /// It stands while the game is at this step.
    At(usize),
    /// The moves that led to it were undone and replaced.
    Withdrawn,
}

/// Somebody who made moves, then gave up the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormerPlayer {
    pub player: Player,
    pub who: Contestant,
    /// The place's steps before this one are theirs, back to the former player before them.
    pub until: usize,
}

/// What a round holds besides its game and its players, for saving it and bringing it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundFacts {
    pub id: GameId,
    /// The id of its result. Two windows that go on with one game keep the same, so it counts once.
    pub result_id: GameId,
    pub phase: Phase,
    /// In order.
    pub former_players: Vec<FormerPlayer>,
    /// Whether the players came with a file. They stay for a rematch, but not for a new game.
    pub is_visiting: bool,
    /// Whether two computers wait to be resumed.
    pub is_paused: bool,
    /// Whether a move was taken back, the coach was asked, or a place changed hands.
    pub is_helped: bool,
    pub draw_offer: DrawOffer,
}

/// A game, and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    game: Game,
    players: Lineup,
    facts: RoundFacts,
}

impl Round {
    /// A round that has had no help. Without `first`, who starts is still to settle.
    pub fn new(game: Game, first: Option<Player>, players: Lineup) -> Self {
        let id = GameId::fresh();
        let facts = RoundFacts {
            id,
            result_id: id,
            phase: first.map_or(Phase::Calling, |first| Phase::Playing { first, toss: None }),
            former_players: Vec::new(),
            is_visiting: false,
            is_paused: false,
            is_helped: false,
            draw_offer: DrawOffer::NotMade,
        };
        Self { game, players, facts }
    }

    /// A round as it was saved. `None` if it has moves, and nobody who starts.
    pub fn restore(game: Game, players: Lineup, facts: RoundFacts) -> Option<Self> {
        let mut round = Self { game, players, facts };
        round.facts.is_paused &= round.has_no_person();
        (round.first().is_some() || round.game.steps() == 0).then_some(round)
    }

    /// The same round, with players who are no table's own.
    pub fn visiting(mut self, is_visiting: bool) -> Self {
        self.facts.is_visiting = is_visiting;
        self
    }

    /// The same round, as it was after this many steps.
    pub fn at(&self, step: usize) -> Self {
        Self { game: self.game.at(step), ..self.clone() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who is seated now.
    pub fn players(&self) -> &Lineup {
        &self.players
    }

    pub fn facts(&self) -> &RoundFacts {
        &self.facts
    }

    pub fn id(&self) -> GameId {
        self.facts.id
    }

    pub fn phase(&self) -> Phase {
        self.facts.phase
    }

    pub fn is_visiting(&self) -> bool {
        self.facts.is_visiting
    }

    pub fn is_paused(&self) -> bool {
        self.facts.is_paused
    }

    pub fn is_helped(&self) -> bool {
        self.facts.is_helped
    }

    /// Tells it from the copy that another window has gone on with.
    pub fn fork(&mut self, id: GameId) {
        self.facts.id = id;
    }

    pub fn mark_helped(&mut self) {
        self.facts.is_helped = true;
    }

    /// Only a game between computers can be paused.
    pub(super) fn pause(&mut self, is_paused: bool) {
        self.facts.is_paused = is_paused && self.has_no_person();
    }

    /// Settles who starts, with no coin. After the first move it is too late.
    pub(super) fn start_with(&mut self, first: Player) {
        if self.game.steps() == 0 {
            self.facts.phase = Phase::Playing { first, toss: None };
        }
    }

    pub(super) fn throw(&mut self, toss: Toss, since: Duration) {
        if self.facts.phase == Phase::Calling {
            self.facts.phase = Phase::Tossing { toss, since };
        }
    }

    /// Brings the coin down, if it is in the air.
    pub fn land(&mut self) -> Option<Toss> {
        let Phase::Tossing { toss, .. } = self.facts.phase else { return None };
        self.facts.phase = Phase::Playing { first: toss.starter(), toss: Some(toss) };
        Some(toss)
    }

    /// Undoes or redoes up to this step.
    pub(super) fn seek(&mut self, step: usize) {
        self.game.seek(step);
    }

    pub(super) fn may_offer_draw(&self) -> bool {
        self.facts.draw_offer == DrawOffer::NotMade
    }

    pub(super) fn offer_draw(&mut self) {
        self.facts.draw_offer = DrawOffer::At(self.game.cursor());
    }

    pub(super) fn has_draw_offer(&self) -> bool {
        self.facts.draw_offer == DrawOffer::At(self.game.cursor())
    }

    /// Whether this place is a person's.
    pub fn is_person(&self, player: Player) -> bool {
        self.players[player].seat == Seat::Person
    }

    /// Whether the computer plays both sides.
    pub fn has_no_person(&self) -> bool {
        !Player::BOTH.into_iter().any(|player| self.is_person(player))
    }

    /// The named people whose game it is, even if they have lent their place. A file's players are
    /// nobody of ours.
    pub fn owners(&self) -> BTreeSet<PersonKey> {
        if self.is_visiting() {
            return BTreeSet::new();
        }
        let mut owners = self.players.people();
        owners.extend(self.facts.former_players.iter().filter_map(|former| former.who.person()));
        owners
    }

    /// Who had this place, if it has changed hands since the last move.
    pub fn just_replaced(&self, player: Player) -> Option<&Contestant> {
        let is_last =
            |former: &&FormerPlayer| former.player == player && former.until == self.game.steps();
        self.facts.former_players.iter().rfind(is_last).map(|former| &former.who)
    }

    /// The toss, while it is news: a computer that starts moves too soon for it to be read.
    pub fn fresh_toss(&self) -> Option<Toss> {
        match self.facts.phase {
            Phase::Playing { first, toss }
                if self.game.cursor() <= usize::from(!self.is_person(first)) =>
            {
                toss
            }
            _ => None,
        }
    }

    /// Who calls the coin: player 1, unless only player 2 is a person.
    pub fn caller(&self) -> Player {
        Player::BOTH.into_iter().find(|&player| self.is_person(player)).unwrap_or(Player::One)
    }

    /// Seats others from now on. The moves made so far stay with those who made them.
    pub fn seat(&mut self, players: Lineup) {
        for player in Player::BOTH {
            // Even match is the same opponent once its step is known.
            let gets_its_step = self.players[player].seat == Seat::Even(None)
                && players[player].seat.kind() == Seat::Even(None);
            if players[player] != self.players[player] && !gets_its_step {
                self.hand_over(player, &players[player]);
            }
        }
        self.players = players;
        self.pause(self.is_paused());
    }

    fn hand_over(&mut self, player: Player, successor: &Contestant) {
        let former = &self.facts.former_players;
        let last = former.iter().rposition(|former| former.player == player);
        let since = last.map_or(0, |last| former[last].until);
        if (since..self.game.steps()).any(|step| self.maker_of(step) == Some(player)) {
            let who = self.players[player].clone();
            self.facts.former_players.push(FormerPlayer { player, who, until: self.game.steps() });
        } else if let Some(last) = last
            && former[last].who == *successor
        {
            self.facts.former_players.remove(last);
        }
    }

    /// Gives the player in this place another name. After the end, it is the next player's.
    pub fn rename(&mut self, player: Player, name: &str) {
        let mut players = self.players.clone();
        players.seated[player].rename(name);
        if self.game.outcome().is_some() && !players[player].is_same_as(&self.players[player]) {
            return self.seat(players);
        }
        for former in &mut self.facts.former_players {
            if former.player == player && former.who == self.players[player] {
                former.who.rename(name);
            }
        }
        self.players = players;
    }

    /// Gives a person another name, wherever they are or have been in it.
    pub fn rename_person(&mut self, person: &PersonKey, name: &str) {
        self.players.rename_person(person, name);
        for former in &mut self.facts.former_players {
            former.who.rename_person(person, name);
        }
    }

    /// Plays a move, in place of any that were undone.
    /// Fails, and changes nothing, if the rules refuse it.
    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        self.step(|game| game.play(played).map(drop))
    }

    /// Ends the game by resignation or agreement.
    /// Fails if it has already ended.
    pub fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        self.step(|game| game.end(ending))
    }

    /// The step is that of the players seated now, whoever made those that it replaces.
    fn step(&mut self, make: impl FnOnce(&mut Game) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let was_blank = self.game.steps() == 0;
        make(&mut self.game)?;
        // Two windows that opened on the same empty board are playing two games.
        if was_blank {
            self.facts.result_id = GameId::fresh();
        }
        let step = self.game.cursor() - 1;
        if matches!(self.facts.draw_offer, DrawOffer::At(offered) if offered > step) {
            self.facts.draw_offer = DrawOffer::Withdrawn;
        }
        for former in &mut self.facts.former_players {
            former.until = former.until.min(step);
        }
        if self.game.outcome().is_some() && self.has_changed_hands() {
            self.mark_helped();
        }
        Ok(())
    }

    fn has_changed_hands(&self) -> bool {
        let pair = self.contestants();
        let is_shared =
            |player| self.steps_of(player).any(|step| *self.occupant(player, step) != pair[player]);
        Player::BOTH.into_iter().any(is_shared)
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
        let mut former = self.facts.former_players.iter();
        let former = former.find(|former| former.player == player && step < former.until);
        former.map_or(&self.players[player], |former| &former.who)
    }

    /// This place's steps in force, from the last.
    fn steps_of(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.game.cursor()).rev().filter(move |&step| self.maker_of(step) == Some(player))
    }

    /// Who last had a choice to make at this place: the only move left decides nothing.
    fn last_author(&self, player: Player) -> &Contestant {
        let is_forced = |&step: &usize| self.game.at(step).position().moves().len() == 1;
        let step = self.steps_of(player).min_by_key(is_forced);
        step.map_or(&self.players[player], |step| self.occupant(player, step))
    }

    /// Whose game it is: those seated, or once it is over, those who made each place's last choice.
    pub fn contestants(&self) -> ByPlayer<Contestant> {
        if self.facts.former_players.is_empty() || self.game.outcome().is_none() {
            return self.players.seated.clone();
        }
        ByPlayer::from_fn(|player| self.last_author(player).clone())
    }

    /// Who plays the first side, once that is settled.
    pub fn first(&self) -> Option<Player> {
        match self.facts.phase {
            Phase::Playing { first, .. } => Some(first),
            Phase::Calling | Phase::Tossing { .. } => None,
        }
    }

    /// Who has to move, if anybody has.
    pub fn to_move(&self) -> Option<Player> {
        if self.game.outcome().is_some() { None } else { self.mover_at(self.game.cursor()) }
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
        let has_begun = self.game.steps() > 0 || self.game.start() != self.game.start().fresh();
        has_begun && self.game.outcome().is_none()
    }
}
