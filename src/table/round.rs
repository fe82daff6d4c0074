//! One game at the table, from the call of the coin to its end.

use super::{ByPlayer, Contestant, Lineup, PersonId, Player, Seat, Toss, is_abandoned};
use crate::engine::Step;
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

/// What the end of a game against the computer has meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aftermath {
    /// The step of Even match that it led to, if it counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub led_to: Option<Step>,
    /// See [`crate::strategy::even::was_unwinnable`].
    #[serde(rename = "unwinnable", skip_serializing_if = "std::ops::Not::not")]
    pub is_unwinnable: bool,
    /// Whether the person had never beaten this step at this game, without help.
    #[serde(rename = "first_win", skip_serializing_if = "std::ops::Not::not")]
    pub is_first_win: bool,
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
    /// Those who gave up the table, if the players came with a file. The visitors stay for a
    /// rematch, but not for a new game.
    pub hosts: Option<Lineup>,
    /// Whether two computers wait to be resumed.
    pub is_paused: bool,
    /// Who took a move back, asked the coach, shared their place, or did not play from the start.
    pub helped: ByPlayer<bool>,
    /// Whether it is on the table to be analysed, with the value of every move.
    pub is_analysed: bool,
    pub aftermath: Aftermath,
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
            hosts: None,
            is_paused: false,
            helped: ByPlayer::default(),
            is_analysed: false,
            aftermath: Aftermath::default(),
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

    /// The same round, with players who visit the table of these hosts, if there are any.
    pub fn hosted_by(mut self, hosts: Option<Lineup>) -> Self {
        self.facts.hosts = hosts;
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

    /// Who plays the next game. This is the one record of who is at the table.
    pub fn usual_players(&self) -> Lineup {
        self.facts.hosts.as_ref().unwrap_or(&self.players).renewed()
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
        self.facts.hosts.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.facts.is_paused
    }

    pub fn is_helped(&self, player: Player) -> bool {
        self.facts.helped[player]
    }

    /// Tells it from the copy that another window has gone on with.
    pub fn fork(&mut self, id: GameId) {
        self.facts.id = id;
    }

    pub fn mark_helped(&mut self, player: Player) {
        self.facts.helped[player] = true;
    }

    pub fn set_analysed(&mut self, is_analysed: bool) {
        self.facts.is_analysed = is_analysed;
    }

    pub fn set_aftermath(&mut self, aftermath: Aftermath) {
        self.facts.aftermath = aftermath;
    }

    /// Changes who has the table once the visitors have left.
    pub(super) fn set_hosts(&mut self, hosts: Lineup) {
        self.facts.hosts = Some(hosts);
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

    /// Only for an empty board.
    pub(super) fn set_phase(&mut self, phase: Phase) {
        self.facts.phase = phase;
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

    /// Undoes this step and those after it, which is help for whoever made it.
    pub(super) fn take_back(&mut self, step: usize) {
        if let Some(player) = self.maker_of(step).or(self.mover_at(step)) {
            self.mark_helped(player);
        }
        self.seek(step);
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

    pub(super) fn withdraw_draw_offer(&mut self) {
        self.facts.draw_offer = DrawOffer::Withdrawn;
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

    /// Those who are seated, and those who made moves and gave up their place.
    pub fn participants(&self) -> impl Iterator<Item = &Contestant> + Clone {
        let former = self.facts.former_players.iter().map(|former| &former.who);
        self.players.seated.0.iter().chain(former)
    }

    /// Everybody that it names.
    pub fn everyone_mut(&mut self) -> impl Iterator<Item = &mut Contestant> {
        let former = self.facts.former_players.iter_mut().map(|former| &mut former.who);
        let hosts = self.facts.hosts.iter_mut().flat_map(Lineup::everyone_mut);
        self.players.everyone_mut().chain(former).chain(hosts)
    }

    /// Our people whose game it is, even if they have lent their place.
    pub fn owners(&self) -> BTreeSet<PersonId> {
        self.participants().filter_map(Contestant::member).collect()
    }

    /// Whether it was a deleted person's, and nobody else's.
    pub fn is_abandoned(&self) -> bool {
        is_abandoned(self.participants())
    }

    /// See [`super::History::hear_of_ending`].
    pub(super) fn catch_up_with(&mut self, finished: &Self) {
        if !finished.game.moves().starts_with(self.game.moves()) {
            self.facts.result_id = GameId::fresh();
            return;
        }
        let hosts = self.facts.hosts.take();
        *self = Self {
            players: Lineup { seated: finished.players.seated.clone(), ..self.players.clone() },
            game: finished.game.clone(),
            facts: RoundFacts { id: self.id(), hosts, ..finished.facts.clone() },
        };
    }

    /// Has the players change places, each with their side and their moves.
    pub(super) fn swap_places(&mut self) {
        self.players.seated.swap();
        self.players.standing_by.swap();
        self.facts.helped.swap();
        for former in &mut self.facts.former_players {
            former.player = former.player.other();
        }
        if let Phase::Playing { first, toss } = &mut self.facts.phase {
            *first = first.other();
            *toss = toss.map(|toss| Toss { caller: toss.caller.other(), ..toss });
        }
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

    /// Whether it has no move, and no coin has been thrown for it.
    pub fn is_being_set_up(&self) -> bool {
        self.is_blank()
            && matches!(self.phase(), Phase::Calling | Phase::Playing { toss: None, .. })
    }

    /// Whether a person has lost it to something that isn't one.
    pub fn is_defeat(&self) -> bool {
        let players = self.contestants();
        self.winner().is_some_and(|winner| {
            players[winner].seat != Seat::Person && players[winner.other()].seat == Seat::Person
        })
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
        let has_moved = (since..self.game.steps()).any(|step| self.maker_of(step) == Some(player));
        // Somebody can win without a move, if the other resigns at once.
        let has_seen_the_end = self.game.outcome().is_some() && since < self.game.steps();
        if has_moved || has_seen_the_end {
            let who = self.players[player].clone();
            self.facts.former_players.push(FormerPlayer { player, who, until: self.game.steps() });
        } else if let Some(last) = last
            && former[last].who == *successor
        {
            self.facts.former_players.remove(last);
        }
    }

    /// Says who has been playing in this place. The moves that they made stay theirs.
    pub fn identify(&mut self, player: Player, who: Contestant) {
        for former in &mut self.facts.former_players {
            if former.player == player && former.who == self.players[player] {
                former.who = who.clone();
            }
        }
        self.players = self.players.clone().with(player, who);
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
        self.facts.aftermath = Aftermath::default();
        if self.game.outcome().is_some() {
            self.count_shared_places_as_help();
        }
        Ok(())
    }

    /// Whoever finished what others began had help. So had the opponent of a computer that did:
    /// they have not met its strength all through.
    fn count_shared_places_as_help(&mut self) {
        let pair = self.contestants();
        for player in Player::BOTH {
            if self.steps_of(player).all(|step| *self.occupant(player, step) == pair[player]) {
                continue;
            }
            self.mark_helped(player);
            if pair[player].seat != Seat::Person {
                self.mark_helped(player.other());
            }
        }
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

    /// The steps of the moves that this contestant made.
    pub fn steps_by(&self, who: &Contestant) -> Vec<usize> {
        let is_theirs =
            |&step: &usize| self.mover_at(step).is_some_and(|at| self.occupant(at, step) == who);
        (0..self.game.moves().len()).filter(is_theirs).collect()
    }

    /// This place's steps in force, from the last.
    fn steps_of(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.game.cursor()).rev().filter(move |&step| self.maker_of(step) == Some(player))
    }

    /// Who last had a choice to make at this place: the only move left decides nothing.
    fn last_author(&self, player: Player) -> &Contestant {
        let is_forced = |&step: &usize| self.game.at(step).position().moves().len() == 1;
        let step = self.steps_of(player).min_by_key(is_forced);
        self.occupant(player, step.unwrap_or(self.game.cursor().saturating_sub(1)))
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

    /// Whether nothing has been played or set up.
    pub fn is_blank(&self) -> bool {
        self.game.steps() == 0 && self.game.start() == self.game.start().fresh()
    }

    /// Whether replacing this game would lose work.
    pub fn in_progress(&self) -> bool {
        !self.is_blank() && self.game.outcome().is_none()
    }
}
