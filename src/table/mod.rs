//! Two seats at one game: the toss, whose turn it is, undo, and the computer's moves.

mod command;
mod draw_offer;
mod history;
mod lineup;
mod person;
mod roster;
mod round;
mod seat;
#[cfg(test)]
mod tests;
mod thinking;
mod toss;

pub use command::{Command, Event, Runtime};
pub use history::History;
pub use lineup::Lineup;
pub use person::{NameKey, PersonId};
pub use roster::{Guest, Roster};
pub use round::{Aftermath, DrawOffer, FormerPlayer, GameId, Phase, Round, RoundFacts};
pub use seat::{ByPlayer, Contestant, Player, Seat, is_abandoned};
pub use toss::{Face, TOSS_TIME, Toss, WhoStarts};

use crate::engine::Engine;
use crate::rules::{Ending, Game, Move, Position, Refusal};
use crate::strategy::Fault;
use draw_offer::DrawWatch;
use std::time::Duration;
use thinking::Thinking;

/// One game in play, with those that it replaced.
pub struct Table {
    history: History,
    /// Who started the last game in which a move was made.
    last_starter: Option<Player>,
    /// Whether a paused computer owes one move.
    stepping: bool,
    thinking: Option<Thinking>,
    draw_watch: DrawWatch,
    /// Whether the person to move has offered the other a draw. Any move ends that.
    has_offered_draw: bool,
    events: Vec<Event>,
    /// When the game ended, if that was the last thing to happen here.
    ended_at: Option<Duration>,
    /// Whether the game has ended since [`Self::take_result`] was last called.
    just_ended: bool,
}

impl Table {
    /// A table with this game on it.
    pub fn new(round: Round) -> Self {
        Self::resume(History::new(round))
    }

    /// A table with these games.
    pub fn resume(history: History) -> Self {
        Self {
            last_starter: history.round().first(),
            history,
            stepping: false,
            thinking: None,
            draw_watch: DrawWatch::default(),
            has_offered_draw: false,
            ended_at: None,
            events: Vec::new(),
            just_ended: false,
        }
    }

    /// The game on the table.
    pub fn round(&self) -> &Round {
        self.history.round()
    }

    /// The same, to note who plays it or what it has led to.
    pub fn round_mut(&mut self) -> &mut Round {
        self.history.round_mut()
    }

    /// The games that have been on the table.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The game, if it has ended since the last call.
    pub fn take_result(&mut self) -> Option<&Round> {
        std::mem::take(&mut self.just_ended).then(|| self.history.round())
    }

    /// The same, to change what is not on the table.
    pub fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    /// Puts the game aside, and brings back the unfinished one of these players, or else begins one.
    pub fn change_hands(&mut self, players: Lineup) {
        self.rest();
        if self.history.resume_game_of(&players) {
            return;
        }
        let left = self.round();
        let game = Game::new(left.game().start().fresh());
        let mut next = Round::new(game, None, players).hosted_by(left.facts().hosts.clone());
        // A coin that has been tossed for an empty board stays as it fell.
        if left.is_blank() {
            next.set_phase(left.phase());
        }
        self.history.push(next);
    }

    /// Seats those who have sat down at the other table. A game that is theirs stays.
    pub fn follow(&mut self, players: Lineup) {
        let round = self.round();
        let owners = round.owners();
        let is_theirs =
            owners.is_superset(&players.people()) && owners.is_subset(&players.present());
        if round.is_visiting() {
            self.round_mut().set_hosts(players);
        } else if !round.in_progress() && round.players().has_same_people(&players) {
            self.seat(players);
        } else if !round.in_progress() || !is_theirs {
            self.change_hands(players);
        }
    }

    /// Changes who sits where. The game goes on.
    pub fn seat(&mut self, players: Lineup) {
        self.rest();
        self.history.round_mut().seat(players);
    }

    /// Drops any thinking. It starts again at the next tick, if a move is still owed.
    pub fn rest(&mut self) {
        self.thinking = None;
        self.stepping = false;
        self.ended_at = None;
        self.draw_watch.rest();
        self.has_offered_draw = false;
    }

    /// The person who has to move, if it is a person's turn.
    pub fn person_to_move(&self) -> Option<Player> {
        self.round().to_move().filter(|&player| self.round().is_person(player))
    }

    /// The position, while it waits for a person: to move, or to resume two computers.
    pub fn waiting_position(&self) -> Option<Position> {
        let round = self.round();
        let waits = round.is_person(round.to_move()?) || round.is_paused() && !self.stepping;
        waits.then(|| round.game().position())
    }

    /// Why a person can't move now, if none can.
    fn why_no_move(&self) -> Option<Event> {
        match (self.round().phase(), self.round().to_move()) {
            (Phase::Calling, _) => Some(Event::CallFirst),
            (Phase::Tossing { .. }, _) => Some(Event::CoinInTheAir),
            (_, None) => Some(Event::Refused(Refusal::GameOver)),
            (_, Some(player)) => {
                (!self.round().is_person(player)).then_some(Event::NotYourTurn(player))
            }
        }
    }

    /// Leaves an event that says why no person may move now, if none may.
    pub fn explain_wait(&mut self) {
        self.events.extend(self.why_no_move());
    }

    /// Answers a click on something that can't be played: the coin at rest, or a stick out of reach.
    pub fn explain_miss(&mut self) {
        self.events.push(self.why_no_move().unwrap_or(Event::TooFar));
    }

    /// Settles again who starts, unless the game has begun.
    pub fn reopen(&mut self) {
        if self.round().is_blank() {
            self.rest();
            self.round_mut().set_phase(Phase::Calling);
        }
    }

    /// The people who can give the game up, the one to move first.
    pub fn may_resign(&self) -> Vec<Player> {
        let places = self.round().to_move().into_iter().flat_map(|mover| [mover, mover.other()]);
        places.filter(|&player| self.round().is_person(player)).collect()
    }

    /// Whether the game goes on although no line can be made any more.
    pub fn is_dead(&self) -> bool {
        self.round().to_move().is_some()
            && matches!(self.round().game().position(), Position::Grid(grid) if grid.is_dead())
    }

    /// Whose offer of a draw stands, if anybody's does. Playing on turns it down.
    pub fn draw_offered_by(&self) -> Option<Player> {
        let mover = self.person_to_move()?;
        if self.has_offered_draw {
            Some(mover)
        } else {
            self.round().has_draw_offer().then(|| mover.other())
        }
    }

    pub fn offers_draw(&self) -> bool {
        self.draw_offered_by().is_some()
    }

    /// A person is left to answer. Anything else answers at once.
    fn offer_draw(&mut self, mover: Player, runtime: &Runtime) {
        let round = self.round();
        let other = mover.other();
        let position = round.game().position();
        let computer =
            round.players()[other].seat.step().map(|step| (step, position.turn().other()));
        if round.is_person(other) {
            self.has_offered_draw = true;
            self.events.push(Event::DrawOffered);
        } else if round.has_draw_offer()
            || computer.is_some_and(|computer| {
                draw_offer::accepts(&position, computer, runtime.is_contest)
            })
        {
            self.end(Ending::AgreedDraw, runtime);
        } else {
            self.events.push(Event::DrawDeclined(other));
        }
    }

    /// When the game ended, if that was the last thing to happen here.
    pub fn ended_at(&self) -> Option<Duration> {
        self.ended_at
    }

    /// Notes that the coach has spoken of this position, to the person whose turn it is, or else
    /// to the one who is waiting.
    pub fn note_help(&mut self) {
        let Some(mover) = self.round().to_move() else { return };
        let player = if self.round().is_person(mover) { mover } else { mover.other() };
        self.history.round_mut().mark_helped(player);
    }

    /// Why the program to move has given no move. The game waits for Undo, or for a new one.
    pub fn fault(&self) -> Option<&Fault> {
        self.thinking.as_ref()?.answer.as_ref()?.as_ref().err()
    }

    /// Whether the page owes a move.
    pub fn awaits_script(&self) -> bool {
        self.round()
            .to_move()
            .is_some_and(|player| self.round().players()[player].seat == Seat::Scripted)
    }

    /// Plays the page's move, if it owes one.
    pub fn play_scripted(&mut self, played: Move, runtime: &Runtime) {
        if self.awaits_script() {
            self.play(played, runtime);
        }
    }

    /// Whether Undo would do anything.
    pub fn can_undo(&self) -> bool {
        self.undo_step().is_some() || self.history.has_earlier()
    }

    /// Whether Redo would do anything.
    pub fn can_redo(&self) -> bool {
        self.redo_step().is_some() || self.history.has_later()
    }

    /// Carries out a command, or leaves an event that says why not.
    pub fn command(&mut self, command: Command, runtime: &mut Runtime) {
        match command {
            Command::Call(call) => self.call(call, runtime),
            Command::SkipToss => self.land(),
            Command::Play(_) | Command::Type(_) if let Some(refusal) = self.why_no_move() => {
                self.events.push(refusal)
            }
            Command::Play(played) => self.play(played, runtime),
            Command::Type(name) => match self.round().game().position().parse_move(&name) {
                Ok(played) => self.play(played, runtime),
                Err(refusal) => self.events.push(Event::Refused(refusal)),
            },
            Command::Undo | Command::UndoMove if let Some(step) = self.undo_step() => {
                self.history.round_mut().take_back(step);
                self.travelled(Event::Undone);
            }
            Command::Redo | Command::RedoMove if let Some(step) = self.redo_step() => {
                self.history.round_mut().seek(step);
                self.travelled(Event::Redone);
            }
            Command::Undo | Command::EarlierGame if self.history.has_earlier() => {
                self.history.go_earlier();
                self.travelled(Event::BroughtBack);
            }
            Command::Redo if self.history.has_later() => {
                self.history.go_later();
                self.travelled(Event::BroughtBack);
            }
            Command::Rematch => {
                let last = self.round();
                let game = Game::new(last.game().start());
                let round =
                    Round::new(game, last.first().map(Player::other), last.players().renewed());
                self.begin(round.hosted_by(last.facts().hosts.clone()), runtime);
            }
            Command::Resign(player)
                if self.may_resign().contains(&player)
                    && let Some(first) = self.round().first() =>
            {
                self.end(Ending::Resigned(player.side(first)), runtime)
            }
            Command::OfferDraw if let Some(mover) = self.person_to_move() => {
                self.offer_draw(mover, runtime)
            }
            Command::AgreeDraw if self.is_dead() || self.offers_draw() => {
                self.end(Ending::AgreedDraw, runtime)
            }
            Command::Pause(true) if self.round().has_no_person() => self.travelled(Event::Paused),
            Command::Pause(false) => self.history.round_mut().pause(false),
            Command::Step => {
                self.stepping = self.round().is_paused() && self.round().to_move().is_some()
            }
            // What remains is refused, or has nothing to act on.
            _ => {}
        }
    }

    /// Puts a game on the table. An unfinished one that it replaces can be brought back.
    pub fn begin(&mut self, mut round: Round, runtime: &Runtime) {
        // Winning from a position of one's own choosing is not an ordinary win.
        if round.in_progress() {
            for player in Player::BOTH {
                round.mark_helped(player);
            }
        }
        self.history.push(round);
        self.draw_watch = DrawWatch::default();
        self.rest();
        runtime.worker.update(Engine::forget);
        self.events.push(Event::NewGame);
    }

    /// Does what needs no person, and says when to be called again if no news comes first.
    pub fn tick(&mut self, who_starts: WhoStarts, runtime: &mut Runtime) -> Option<Duration> {
        if let Some(first) = runtime.roster.imposed_starter(self.round()) {
            self.history.round_mut().start_with(first);
        }
        if self.round().phase() == Phase::Calling
            && let Some(first) = who_starts.starter(self.last_starter, &mut runtime.chance)
        {
            self.history.round_mut().start_with(first);
        }
        if self.round().phase() == Phase::Calling
            && self.round().has_no_person()
            && self.round().players().has_program()
        {
            self.call(Face::random(&mut runtime.chance), runtime);
        }
        if let Phase::Tossing { since, .. } = self.round().phase() {
            if runtime.now < since + TOSS_TIME {
                return Some(since + TOSS_TIME);
            }
            self.land();
        }
        if runtime.is_contest && self.round().has_draw_offer() {
            self.history.round_mut().withdraw_draw_offer();
        }
        let round = self.history.round();
        let mover = self.round().to_move()?;
        if !matches!(round.players()[mover].seat, Seat::Person | Seat::Scripted) {
            let may_move = self.stepping || !round.is_paused();
            return if may_move { self.think(mover, runtime) } else { None };
        }
        let may_offer = round.players()[mover.other()].seat.step().is_some()
            && round.may_offer_draw()
            && !runtime.is_contest;
        if may_offer && self.draw_watch.follow(round, &runtime.worker) {
            self.history.round_mut().offer_draw();
            self.events.push(Event::DrawOffered);
        }
        None
    }

    fn think(&mut self, mover: Player, runtime: &mut Runtime) -> Option<Duration> {
        if self.thinking.is_none() {
            self.thinking = Thinking::start(self.history.round(), mover, self.stepping, runtime);
        }
        let thinking = self.thinking.as_mut()?;
        if thinking.hear() {
            self.events.push(Event::Failed);
        }
        if runtime.now < thinking.not_before {
            return Some(thinking.not_before);
        }
        let chosen = *thinking.answer.as_ref()?.as_ref().ok()?;
        self.play(chosen, runtime);
        Some(runtime.now)
    }

    fn call(&mut self, call: Face, runtime: &mut Runtime) {
        if self.round().phase() == Phase::Calling {
            let toss = Toss::throw(self.round().caller(), call, &mut runtime.chance);
            self.history.round_mut().throw(toss, runtime.now);
            self.events.push(Event::Called(toss));
        }
    }

    fn land(&mut self) {
        let toss = self.history.round_mut().land();
        self.events.extend(toss.map(Event::Landed));
    }

    fn play(&mut self, played: Move, runtime: &Runtime) {
        let Some(player) = self.round().to_move() else { return };
        match self.history.round_mut().play(played) {
            Ok(()) => {
                self.last_starter = self.round().first();
                self.history.settle();
                self.stepped(Event::Played(player, played), runtime);
            }
            Err(refusal) => self.events.push(Event::Refused(refusal)),
        }
    }

    fn end(&mut self, ending: Ending, runtime: &Runtime) {
        if self.history.round_mut().end(ending).is_ok() {
            self.stepped(Event::Ended, runtime);
        }
    }

    fn stepped(&mut self, event: Event, runtime: &Runtime) {
        self.rest();
        self.events.push(event);
        if self.round().game().outcome().is_some() {
            self.just_ended = true;
            self.ended_at = Some(runtime.now);
            runtime.worker.update(Engine::forget);
        }
    }

    /// Whether undo and redo stop after this many steps: in a person's turn, if there is a person.
    fn stops_at(&self, step: usize) -> bool {
        let round = self.round();
        round.has_no_person() || round.mover_at(step).is_some_and(|player| round.is_person(player))
    }

    fn undo_step(&self) -> Option<usize> {
        (0..self.round().game().cursor()).rev().find(|&step| self.stops_at(step))
    }

    fn redo_step(&self) -> Option<usize> {
        let game = &self.round().game();
        (game.cursor() + 1..=game.steps()).find(|&step| step == game.steps() || self.stops_at(step))
    }

    /// After a jump in time, no old answer may land, and two computers wait to be resumed.
    fn travelled(&mut self, event: Event) {
        self.rest();
        self.history.round_mut().pause(true);
        self.events.push(event);
    }
}
