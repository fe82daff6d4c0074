//! A machine's lesson: one game in view, and training in the background of it.

use crate::app::pages::{Page, SideTable};
use crate::app::{App, Status};
use crate::chance::Chance;
use crate::learn::{
    Change, Course, Draw, Examiner, Finish, Kind, MOST_GAMES, Machine, Rewards, Sparring,
};
use crate::rules::{Game, Position, Side, Variant};
use crate::store::{Language, Order, csv};
use crate::table::{ByPlayer, Contestant, Player, Seat};
use crate::text::t;
use rand::RngExt;
use std::time::Duration;

/// With this many sticks, a class sees learning within a few dozen games.
const FIRST_COUNT: u8 = 8;
/// Training is spread over this many frames, so that the curve is seen to grow.
const TRAINING_FRAMES: usize = 25;
const TRAINING_FRAME: Duration = Duration::from_millis(30);
/// How long the machine waits before it answers a person.
const PAUSE: Duration = Duration::from_millis(700);

/// What can be done in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    /// One move of the game in view, or a new game after its end.
    Step,
    Train(usize),
    ByHand(bool),
    Side(Side),
    Opponent(Sparring),
    Sticks(u8),
    Rewards(Rewards),
    Seed(u8),
    Reset,
}

/// The lesson page. The machine is player 1.
pub struct Lesson {
    pub kind: Kind,
    pub start: Position,
    pub side: Side,
    pub opponent: Sparring,
    /// Whether a person plays the game in view.
    pub by_hand: bool,
    /// The machine's draws in the game in view, then its opponent's.
    pub draws: [Vec<Draw>; 2],
    /// What it learned from that game, once it is over.
    pub changes: Option<Vec<Change>>,
    /// The games still to train, and how many of them to play in each frame.
    training: (usize, usize),
    next_move: Option<Duration>,
    chance: Chance,
}

impl App {
    /// The machine of the lesson in view.
    pub fn machine(&self, lesson: &Lesson) -> &Machine {
        &self.machines[lesson.kind as usize]
    }

    /// A file name for the lesson's curve, and its text. French spreadsheets expect semicolons.
    pub fn curve_file(&self, lesson: &Lesson) -> (String, String) {
        let text = &self.text;
        let titles = [
            t!(text, "games"),
            t!(text, "column-wins"),
            t!(text, "column-draws"),
            t!(text, "column-losses"),
        ];
        let separator = if text.language() == Language::French { ';' } else { ',' };
        (
            format!("{}.csv", text.machine(lesson.kind)),
            csv(self.machine(lesson), &titles, separator),
        )
    }

    /// Takes the machines that were saved, except in place of one that has already played.
    pub(in crate::app) fn take_machines(&mut self, saved: Vec<Machine>) {
        if self.machines.is_empty() {
            self.machines = [Kind::Cups, Kind::Matchboxes]
                .map(|kind| Machine::new(kind, self.room.chance.random_range(1..100)))
                .into();
        }
        for machine in saved {
            if let Some(place) = self
                .machines
                .iter_mut()
                .find(|place| place.kind == machine.kind && place.games() == 0)
            {
                *place = machine;
            }
        }
    }

    pub(super) fn open_lesson(&mut self, kind: Kind) {
        self.take_machines(Vec::new());
        let (start, opponent) = match kind {
            Kind::Cups => (Course::pile(FIRST_COUNT), Sparring::Expert),
            Kind::Matchboxes => (Variant::CLASSIC.into(), Sparring::Random),
        };
        let chance = self.machines[kind as usize].chance();
        let (draws, training) = Default::default();
        let lesson = Lesson {
            kind,
            start,
            side: Side::First,
            opponent,
            by_hand: false,
            draws,
            changes: None,
            training,
            next_move: None,
            chance,
        };
        self.open(Page::Lesson(Box::new(lesson)), None);
        self.begin_lesson_game();
        self.say_status();
    }

    pub(in crate::app) fn teach(&mut self, action: LessonAction) {
        let Page::Lesson(lesson) = &mut self.page else { return };
        let machine = &mut self.machines[lesson.kind as usize];
        match action {
            LessonAction::Step if lesson.changes.is_none() => return self.step_lesson(),
            LessonAction::Step => {}
            LessonAction::Train(games) => {
                let games = (lesson.training.0 + games).min(MOST_GAMES - machine.games());
                lesson.training = (games, games.div_ceil(TRAINING_FRAMES));
            }
            LessonAction::ByHand(by_hand) => lesson.by_hand = by_hand,
            LessonAction::Side(side) => lesson.side = side,
            LessonAction::Opponent(opponent) => lesson.opponent = opponent,
            LessonAction::Sticks(count) => lesson.start = Course::pile(count),
            LessonAction::Rewards(rewards) => machine.rewards = rewards,
            LessonAction::Seed(seed) => machine.seed = seed,
            LessonAction::Reset => {
                *machine = Machine::new(lesson.kind, machine.seed);
                lesson.training = (0, 0);
            }
        }
        if matches!(action, LessonAction::Rewards(_) | LessonAction::Seed(_) | LessonAction::Reset)
        {
            self.save_machines();
        }
        self.begin_lesson_game();
        self.say_status();
    }

    pub(in crate::app) fn save_machines(&self) {
        self.disk.order(Order::SaveMachines(self.machines.clone()));
    }

    fn begin_lesson_game(&mut self) {
        let Page::Lesson(lesson) = &mut self.page else { return };
        (lesson.draws, lesson.changes, lesson.next_move) = Default::default();
        lesson.chance = self.machines[lesson.kind as usize].chance();
        let other = match lesson.by_hand {
            true => Contestant { name: t!(self.text, "the-class"), seat: Seat::Person },
            false => Contestant { name: self.text.sparring(lesson.opponent), seat: Seat::Guest },
        };
        let players =
            ByPlayer([Contestant { name: t!(self.text, "machine"), seat: Seat::Guest }, other]);
        self.side_table = Some(SideTable::new(
            Game::new(lesson.start),
            Player::One.holder_of(lesson.side),
            players,
            &mut self.room,
        ));
    }

    /// Makes the next move of the game in view, unless it is a person's.
    fn step_lesson(&mut self) {
        let (Page::Lesson(lesson), Some(SideTable { table, .. })) =
            (&mut self.page, &mut self.side_table)
        else {
            return;
        };
        let (course, position) = (Course::of(lesson.kind), table.round().game.position());
        let Some(station) = course.station_of(&position).filter(|_| table.awaits_guest()) else {
            return;
        };
        let mover = if position.turn() == lesson.side { Sparring::Itself } else { lesson.opponent };
        let draw = Examiner::of(lesson.kind).reply(
            &self.machines[lesson.kind as usize],
            mover,
            station,
            &mut lesson.chance,
        );
        lesson.draws[usize::from(position.turn() != lesson.side)].push(draw);
        lesson.next_move = None;
        course
            .turned(&position, draw.choice)
            .into_iter()
            .for_each(|played| table.play_for_guest(played, &mut self.room));
    }

    pub(super) fn tick_lesson(&mut self) -> Option<Duration> {
        let (Page::Lesson(lesson), Some(SideTable { table, .. })) =
            (&mut self.page, &self.side_table)
        else {
            return None;
        };
        let (machine, now) = (&mut self.machines[lesson.kind as usize], self.room.now);
        if let (left @ 1.., batch) = lesson.training {
            let start = Course::of(lesson.kind).station_of(&lesson.start)?;
            (0..left.min(batch)).for_each(|_| {
                Examiner::of(lesson.kind).train(machine, start, lesson.side, lesson.opponent)
            });
            lesson.training.0 = left.saturating_sub(batch);
            if lesson.training.0 == 0 {
                self.voice.say(t!(self.text, "games-played", count = machine.games()));
                self.save_machines();
                self.begin_lesson_game();
            }
            return Some(now + TRAINING_FRAME);
        }
        if let (Some(outcome), None) = (table.round().game.outcome(), &lesson.changes) {
            let finish = Finish::of(outcome, lesson.side);
            let mut changes = machine.learn(&lesson.draws[0], finish);
            changes.extend(machine.learn(&lesson.draws[1], finish.reversed()));
            machine.count(finish);
            lesson.changes = Some(changes);
            self.save_machines();
        } else if lesson.by_hand && table.awaits_guest() {
            let due = *lesson.next_move.get_or_insert(now + PAUSE);
            if now >= due {
                self.step_lesson();
                // If that move ended the game, the machine learns from it at once.
                return self.tick_lesson();
            }
            return Some(due);
        }
        None
    }

    /// What the machine has just drawn, or has learned.
    pub(in crate::app) fn lesson_status(&self, lesson: &Lesson) -> Status {
        let (text, mut status) = (&self.text, self.table_status(&self.names()));
        let game = &self.table().round().game;
        let machine_moved = game.turns().last().filter(|&(side, _)| side == lesson.side);
        let detail = match (&lesson.changes, machine_moved, lesson.draws[0].last()) {
            (Some(changes), ..) => Some(text.learned(lesson.kind, changes)),
            (None, Some((_, played)), Some(&draw)) => Some(text.drawn(lesson.kind, draw, played)),
            _ if game.cursor() == 0 => Some(text.machine_rule(lesson.kind)),
            _ => self.last_move(&self.names()),
        };
        match self.table().round().to_move() {
            Some(Player::One) => status.title = t!(text, "machine-to-play"),
            Some(Player::Two) => status.title = t!(text, "opponent-to-play"),
            None => {}
        }
        status.details = detail.into_iter().collect();
        status
    }
}
