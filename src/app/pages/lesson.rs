//! A machine's lesson: one game in view, and training in the background of it.

use crate::app::voice::Cue;
use crate::app::{BoardPage, Coaching, Context, Nav, PageLogic, Status};
use crate::chance::Chance;
use crate::engine::Budget;
use crate::learn::{
    Course, Finish, MOST_CUPS, MOST_GAMES, Machine, MachineKind, Pick, Picker, Reward, Rewards,
    Sparring,
};
use crate::rules::{Game, Position, Side, Variant};
use crate::store::curve_csv;
use crate::strategy::Strategy;
use crate::table::{ByPlayer, Command, Contestant, Player, Round, Seat, Table};
use crate::text::t;
use std::time::Duration;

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

/// How the machine is made to play.
#[derive(Clone, Copy)]
pub struct Plan {
    pub kind: MachineKind,
    pub start: Position,
    pub side: Side,
    pub opponent: Sparring,
    /// Whether a person plays the game in view.
    pub by_hand: bool,
}

/// The lesson page. The machine is player 1.
pub struct LessonPage {
    pub plan: Plan,
    table: Table,
    /// The machine's picks in the game in view, then its opponent's.
    pub picks: [Vec<Pick>; 2],
    /// What it learned from that game, once it is over.
    pub changes: Option<Vec<Reward>>,
    /// The games still to train, and how many of them to play in each frame.
    training: (usize, usize),
    next_move: Option<Duration>,
    chance: Chance,
}

impl LessonPage {
    /// The lesson as it starts for this machine.
    pub fn new(kind: MachineKind, context: &Context) -> Self {
        let (start, opponent) = match kind {
            MachineKind::Cups => {
                (Course::pile(context.settings.cups.0.clamp(2, MOST_CUPS)), Sparring::Expert)
            }
            MachineKind::Matchboxes => (Variant::CLASSIC.into(), Sparring::Random),
        };
        Self::before_a_game(
            Plan { kind, start, side: Side::First, opponent, by_hand: false },
            context,
        )
    }

    fn before_a_game(plan: Plan, context: &Context) -> Self {
        let text = &context.text;
        let other = if plan.by_hand {
            Contestant::new(&t!(text, "the-class"), Seat::Person)
        } else {
            Contestant::new(&text.sparring_name(plan.opponent), Seat::Scripted)
        };
        let players = ByPlayer([Contestant::new(&t!(text, "the-machine"), Seat::Scripted), other]);
        let first = Player::One.holder_of(plan.side);
        Self {
            plan,
            table: Table::new(Round::new(Game::new(plan.start), Some(first), players.into())),
            picks: Default::default(),
            changes: None,
            training: (0, 0),
            next_move: None,
            chance: context.store.machine(plan.kind).chance(),
        }
    }

    /// The games that the curve shows. Those with another count of sticks say nothing of this one.
    pub fn curve(&self, context: &Context) -> std::ops::Range<usize> {
        let games = context.store.machine(self.plan.kind).games();
        let from = if self.plan.kind == MachineKind::Cups { context.settings.cups.1 } else { 0 };
        from.min(games)..games
    }

    /// A file name for the curve, and its text.
    pub fn curve_file(&self, context: &Context) -> (String, String) {
        let text = &context.text;
        let machine = context.store.machine(self.plan.kind);
        let titles = [
            t!(text, "games"),
            t!(text, "column-wins"),
            t!(text, "column-draws"),
            t!(text, "column-losses"),
        ];
        (
            format!("{}.csv", text.machine(machine.kind)),
            curve_csv(machine, &titles, text.csv_separator()),
        )
    }

    /// Makes the next move of the game in view, unless it is a person's.
    fn step(&mut self, context: &Context) {
        let position = self.table.round().game().position();
        let machine = context.store.machine(self.plan.kind);
        let is_own = position.turn() == self.plan.side;
        let role = if is_own { Sparring::Itself } else { self.plan.opponent };
        let mut picker = Picker { machine, role, picks: &mut self.picks[usize::from(!is_own)] };
        if self.table.awaits_script()
            && let Ok(played) = picker.choose(&position, &Budget::unlimited(), &mut self.chance)
        {
            self.next_move = None;
            self.table.play_scripted(played, &context.runtime);
        }
    }

    /// Plays this frame's share of the training.
    fn train(&mut self, context: &mut Context) {
        let Plan { kind, start, side, opponent, .. } = self.plan;
        let (left, batch) = self.training;
        let machine = context.store.machine_mut(kind);
        for _ in 0..left.min(batch) {
            machine.train(start, side, opponent);
        }
        self.training.0 = left.saturating_sub(batch);
        if self.training.0 == 0 {
            context.voice.say(t!(context.text, "games-played", count = machine.games()));
            *self = Self::before_a_game(self.plan, context);
        }
    }
}

impl PageLogic for LessonPage {
    type Action = LessonAction;

    fn act(&mut self, action: LessonAction, context: &mut Context) -> Nav {
        let plan = &mut self.plan;
        let store = &mut context.store;
        let mut training = self.training;
        match action {
            LessonAction::Step if self.changes.is_none() => {
                self.step(context);
                return Nav::Stay;
            }
            LessonAction::Step => {}
            LessonAction::Train(games) => {
                let games = (training.0 + games).min(MOST_GAMES - store.machine(plan.kind).games());
                training = (games, games.div_ceil(TRAINING_FRAMES));
            }
            LessonAction::ByHand(by_hand) => plan.by_hand = by_hand,
            LessonAction::Side(side) => plan.side = side,
            LessonAction::Opponent(opponent) => plan.opponent = opponent,
            LessonAction::Sticks(count) if plan.start == Course::pile(count) => {}
            LessonAction::Sticks(count) => {
                plan.start = Course::pile(count);
                context.settings.cups = (count, store.machine(plan.kind).games());
            }
            LessonAction::Rewards(rewards) => store.machine_mut(plan.kind).rewards = rewards,
            LessonAction::Seed(seed) => store.machine_mut(plan.kind).seed = seed,
            LessonAction::Reset => {
                *store.machine_mut(plan.kind) =
                    Machine::new(plan.kind, store.machine(plan.kind).seed);
                training = (0, 0);
                if plan.kind == MachineKind::Cups {
                    context.settings.cups.1 = 0;
                }
            }
        }
        *self = Self { training, ..Self::before_a_game(self.plan, context) };
        context.voice.cue(Cue::Status);
        Nav::Stay
    }

    /// What the machine has just drawn, or has learned.
    fn status(&self, context: &Context) -> Status {
        let text = &context.text;
        let round = self.table.round();
        let kind = self.plan.kind;
        let machine_moved = round.game().turns().last().filter(|&(side, _)| side == self.plan.side);
        let detail = match (&self.changes, machine_moved, self.picks[0].last()) {
            (Some(changes), ..) => Some(text.learned(kind, changes)),
            (None, Some((_, played)), Some(&pick)) => Some(text.drawn(kind, pick, played)),
            _ if round.game().cursor() == 0 => Some(text.machine_rule(kind)),
            _ => text.last_move(round),
        };
        let Status { title, about, finished, .. } = Status::of_table(&self.table, context);
        let title = match round.to_move() {
            Some(Player::One) => t!(text, "machine-to-play"),
            Some(Player::Two) if round.is_person(Player::Two) => t!(text, "class-to-play"),
            Some(Player::Two) => t!(text, "opponent-to-play"),
            None => title,
        };
        Status { about, finished, ..Status::new(title, detail) }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        let now = context.runtime.now;
        if self.training.0 > 0 {
            self.train(context);
            return Some(now + TRAINING_FRAME);
        }
        if self.plan.by_hand
            && self.table.awaits_script()
            && now >= *self.next_move.get_or_insert(now + PAUSE)
        {
            self.step(context);
        }
        if let Some(outcome) = self.table.take_result().and_then(|round| round.game().outcome()) {
            let machine = context.store.machine_mut(self.plan.kind);
            self.changes = Some(machine.conclude(&self.picks, Finish::of(outcome, self.plan.side)));
        }
        self.next_move
    }

    fn board(&self) -> Option<&dyn BoardPage> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn BoardPage> {
        Some(self)
    }
}

impl BoardPage for LessonPage {
    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.table)
    }

    /// A machine has learned from each game as it went, so no move can be taken back.
    fn command(&mut self, command: Command, context: &mut Context) {
        if matches!(command, Command::Play(_) | Command::Type(_)) {
            self.table.command(command, &mut context.runtime);
        }
    }

    fn coaching(&self) -> Option<Coaching> {
        None
    }
}
