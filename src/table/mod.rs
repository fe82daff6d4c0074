//! Two seats at one game: the toss, whose turn it is, undo, and the computer's moves.

mod history;
mod room;
mod round;
mod seat;
mod toss;
mod worker;

pub use history::History;
pub use room::{Command, Event, Room};
pub use round::{GameId, Phase, Round};
pub use seat::{ByPlayer, Contestant, Player, Seat};
pub use toss::{Face, Opening, TOSS_TIME, Toss};
pub use worker::{Job, Wake, Worker};

use crate::engine::Level;
use crate::rules::{Ending, Game, Move, Position, Refusal, Side};
use rand::RngExt;
use std::time::Duration;

/// The least time that the computer takes over a move, so that people see it happen.
const HUMAN_PAUSE: Duration = Duration::from_millis(550);

/// The most that the computer thinks, so that its move is on the board within a second.
const THINKING_TIME: Duration = Duration::from_millis(950);

/// Whether two computers go on by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    Running,
    Paused,
    OneMove,
}

/// A move that the computer owes.
struct Thinking {
    job: Job<Move>,
    answer: Option<Move>,
    not_before: Duration,
}

/// One game in play, with its seats and its history.
pub struct Table {
    history: History,
    seats: ByPlayer<Seat>,
    opening: Opening,
    /// Who started the last game in which a move was made.
    last_starter: Option<Player>,
    pace: Pace,
    thinking: Option<Thinking>,
}

impl Table {
    /// A table for two people, waiting for the call of the coin.
    pub fn new(start: Position) -> Self {
        Self::resume(History::new(Round::new(Game::new(start), Phase::Calling)))
    }

    /// A table for two people, with these games.
    pub fn resume(mut history: History) -> Self {
        history.renew_ids();
        Self {
            last_starter: history.round().first(),
            history,
            seats: ByPlayer::default(),
            opening: Opening::default(),
            pace: Pace::Running,
            thinking: None,
        }
    }

    /// The game on the table.
    pub fn round(&self) -> &Round {
        self.history.round()
    }

    /// The games that have been on the table.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Changes who sits where, and how new games start. The game goes on.
    pub fn arrange(&mut self, seats: ByPlayer<Seat>, opening: Opening) {
        if seats != self.seats {
            self.seats = seats;
            self.rest();
        }
        self.opening = opening;
        if !self.has_no_person() {
            self.pace = Pace::Running;
        }
    }

    /// Drops any thinking. It starts again at the next tick, if a move is still owed.
    pub fn rest(&mut self) {
        self.thinking = None;
    }

    /// Whether the computer plays both sides.
    pub fn has_no_person(&self) -> bool {
        !self.seats.0.contains(&Seat::Person)
    }

    /// Whether two computers are waiting to be resumed.
    pub fn is_paused(&self) -> bool {
        self.pace != Pace::Running
    }

    /// The person who has to move, if it is a person's turn.
    pub fn person_to_move(&self) -> Option<Player> {
        self.round().to_move().filter(|&player| self.seats[player] == Seat::Person)
    }

    /// Why a person can't move now, if none can.
    pub fn why_no_move(&self) -> Option<Event> {
        match (self.round().phase, self.round().to_move()) {
            (Phase::Calling, _) => Some(Event::CallFirst),
            (Phase::Tossing { .. }, _) => Some(Event::CoinInTheAir),
            (_, None) => Some(Event::Refused(Refusal::GameOver)),
            (_, Some(player)) => {
                (self.seats[player] != Seat::Person).then_some(Event::NotYourTurn(player))
            }
        }
    }

    /// The side that Resign gives up for: the person to move, or else the only person.
    pub fn resigning_side(&self) -> Option<Side> {
        let mover = self.round().to_move()?;
        let person = [mover, mover.other()]
            .into_iter()
            .find(|&player| self.seats[player] == Seat::Person)?;
        Some(person.side(self.round().first()?))
    }

    /// Whether the game goes on although no line can be made any more.
    pub fn is_dead(&self) -> bool {
        self.round().to_move().is_some()
            && matches!(self.round().game.position(), Position::Grid(grid) if grid.is_dead())
    }

    /// Notes that the game was played with help.
    pub fn mark_helped(&mut self) {
        self.history.round_mut().helped = true;
    }

    /// Ties the game to these players, or unties it.
    pub fn tie_to(&mut self, players: Option<ByPlayer<Contestant>>) {
        self.history.round_mut().players = players;
    }

    /// Makes the game count as another one from now on.
    pub fn renew_id(&mut self) {
        self.history.round_mut().id = GameId::fresh();
    }

    /// Notes that the game is in the library.
    pub fn mark_scored(&mut self) {
        self.history.round_mut().scored = true;
    }

    /// Whether a guest has to move.
    pub fn awaits_guest(&self) -> bool {
        self.round().to_move().is_some_and(|player| self.seats[player] == Seat::Guest)
    }

    /// Plays a guest's move, if it is a guest's turn.
    pub fn play_for_guest(&mut self, played: Move, room: &mut Room) {
        if self.awaits_guest() {
            self.play(played, room);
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

    /// Carries out a command, or tells the room why not.
    pub fn command(&mut self, command: Command, room: &mut Room) {
        match command {
            Command::Call(call) => self.call(call, room),
            Command::SkipToss => self.land(room),
            Command::Play(played) => self.play_for_person(Ok(played), room),
            Command::Type(name) => {
                self.play_for_person(self.round().game.position().parse_move(&name), room);
            }
            Command::Undo => match self.undo_step() {
                Some(step) => {
                    self.mark_helped();
                    self.seek(step, Event::Undone, room);
                }
                None => self.command(Command::EarlierGame, room),
            },
            Command::Redo => match self.redo_step() {
                Some(step) => self.seek(step, Event::Redone, room),
                None if self.history.has_later() => {
                    self.history.go_later();
                    self.travelled(Event::BroughtBack, room);
                }
                None => {}
            },
            Command::EarlierGame if self.history.has_earlier() => {
                self.history.go_earlier();
                self.travelled(Event::BroughtBack, room);
            }
            Command::EarlierGame => {}
            Command::Restart(start) => self.begin(Game::new(start), None, room),
            Command::Rematch => {
                let game = Game::new(self.round().game.start().fresh());
                self.begin(game, self.round().first().map(Player::other), room);
            }
            Command::Resign => self.end(self.resigning_side().map(Ending::Resigned), room),
            Command::AgreeDraw => self.end(self.is_dead().then_some(Ending::AgreedDraw), room),
            Command::Pause(true) if self.has_no_person() => {
                self.pace = Pace::Paused;
                self.rest();
                room.events.push(Event::Paused);
            }
            Command::Pause(_) => self.pace = Pace::Running,
            Command::Step if self.is_paused() && self.round().to_move().is_some() => {
                self.pace = Pace::OneMove;
            }
            Command::Step => {}
        }
    }

    /// Puts a game on the table. Without `first`, the opening in force says who starts.
    pub fn begin(&mut self, game: Game, first: Option<Player>, room: &mut Room) {
        let phase = first.map_or(Phase::Calling, |first| Phase::Playing { first, toss: None });
        self.history.push(Round::new(game, phase));
        self.pace = Pace::Running;
        self.rest();
        room.worker.forget();
        room.events.push(Event::NewGame);
    }

    /// Does what needs no person, and says when to be called again if no news comes first.
    pub fn tick(&mut self, room: &mut Room) -> Option<Duration> {
        if self.round().phase == Phase::Calling {
            if let Some(first) = self.opening.starter(self.last_starter, &mut room.chance) {
                self.history.round_mut().phase = Phase::Playing { first, toss: None };
            } else if self.seats[Player::One] != Seat::Person {
                self.call(Face::random(&mut room.chance), room);
            }
        }
        if let Phase::Tossing { since, .. } = self.round().phase {
            if room.now < since + TOSS_TIME {
                return Some(since + TOSS_TIME);
            }
            self.land(room);
        }
        match self.seats[self.round().to_move()?] {
            Seat::Computer(level) if self.pace != Pace::Paused => self.think(level, room),
            _ => None,
        }
    }

    fn think(&mut self, level: Level, room: &mut Room) -> Option<Duration> {
        let position = self.round().game.position();
        let pause = if self.pace == Pace::OneMove { Duration::ZERO } else { HUMAN_PAUSE };
        let thinking = self.thinking.get_or_insert_with(|| {
            let seed = room.chance.random();
            let job = room.worker.start(move |engine, reply| {
                if let Some(chosen) =
                    engine.choose(&position, level, seed, &reply.budget(THINKING_TIME))
                {
                    reply.send(chosen);
                }
            });
            Thinking { job, answer: None, not_before: room.now + pause }
        });
        thinking.answer = thinking.job.latest().or(thinking.answer);
        if room.now < thinking.not_before {
            return Some(thinking.not_before);
        }
        let chosen = thinking.answer?;
        if self.pace == Pace::OneMove {
            self.pace = Pace::Paused;
        }
        self.play(chosen, room);
        Some(room.now)
    }

    fn call(&mut self, call: Face, room: &mut Room) {
        if self.round().phase == Phase::Calling {
            let toss = Toss::throw(call, &mut room.chance);
            self.history.round_mut().phase = Phase::Tossing { toss, since: room.now };
            room.events.push(Event::Called(call));
        }
    }

    fn land(&mut self, room: &mut Room) {
        if let Phase::Tossing { toss, .. } = self.round().phase {
            self.history.round_mut().phase =
                Phase::Playing { first: toss.starter(), toss: Some(toss) };
            room.events.push(Event::Landed(toss));
        }
    }

    fn play_for_person(&mut self, wanted: Result<Move, Refusal>, room: &mut Room) {
        match (self.why_no_move(), wanted) {
            (Some(refusal), _) => room.events.push(refusal),
            (None, Err(refusal)) => room.events.push(Event::Refused(refusal)),
            (None, Ok(played)) => self.play(played, room),
        }
    }

    fn play(&mut self, played: Move, room: &mut Room) {
        let Some(player) = self.round().to_move() else { return };
        self.rest();
        room.events.push(match self.history.round_mut().game.play(played) {
            Ok(()) => {
                self.last_starter = self.round().first();
                self.history.settle();
                if self.round().game.outcome().is_some() {
                    room.worker.forget();
                }
                Event::Played(player, played)
            }
            Err(refusal) => Event::Refused(refusal),
        });
    }

    fn end(&mut self, ending: Option<Ending>, room: &mut Room) {
        if ending.is_some_and(|ending| self.history.round_mut().game.end(ending).is_ok()) {
            self.rest();
            room.worker.forget();
            room.events.push(Event::Ended);
        }
    }

    /// Whether undo and redo stop after this many steps: in a person's turn, if there is a person.
    fn stops_at(&self, step: usize) -> bool {
        let mover = self.round().mover_at(step);
        self.has_no_person() || mover.is_some_and(|player| self.seats[player] == Seat::Person)
    }

    fn undo_step(&self) -> Option<usize> {
        (0..self.round().game.cursor()).rev().find(|&step| self.stops_at(step))
    }

    fn redo_step(&self) -> Option<usize> {
        let game = &self.round().game;
        (game.cursor() + 1..=game.steps()).find(|&step| step == game.steps() || self.stops_at(step))
    }

    fn seek(&mut self, step: usize, event: Event, room: &mut Room) {
        self.history.round_mut().game.seek(step);
        self.travelled(event, room);
    }

    /// After a jump in time, no old answer may land, and two computers wait to be resumed.
    fn travelled(&mut self, event: Event, room: &mut Room) {
        self.rest();
        if self.has_no_person() {
            self.pace = Pace::Paused;
        }
        room.events.push(event);
    }
}
