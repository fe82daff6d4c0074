//! The whole program without its window: both tables, the scores, and what is open.

mod action;
mod scene;
mod voice;

pub use action::{Action, RuleChange, SettingChange, Sheet};
pub use scene::{Scene, Status};

use crate::chance;
use crate::rules::{Position, SticksRules, Variant};
use crate::store::{GameKind, Language, Library, Record, Score, Settings};
use crate::table::{ByPlayer, Command, Event, Room, Table, Wake, Worker};
use crate::text::{Names, Text};
use std::time::Duration;
use voice::Voice;

/// What the command line decides.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The language, in place of the system's.
    pub language: Option<Language>,
    /// Makes the coin and the computer repeat themselves.
    pub seed: Option<u64>,
}

/// The state of the program. Views read it, and change it only through [`App::act`].
pub struct App {
    settings: Settings,
    text: Text,
    room: Room,
    sticks: Table,
    grid: Table,
    library: Library,
    score: Score,
    sheet: Option<Sheet>,
    voice: Voice,
}

impl App {
    /// The program as it is at launch. `wake` is called when the computer has news.
    pub fn new(launch: &Launch, wake: Wake) -> Self {
        let seed = launch.seed.unwrap_or_else(chance::fresh_seed);
        Self {
            settings: Settings::default(),
            text: Text::new(launch.language.unwrap_or_else(Language::of_system)),
            room: Room {
                now: Duration::ZERO,
                chance: chance::seeded(seed),
                worker: Worker::new(wake),
                events: Vec::new(),
            },
            sticks: Table::new(SticksRules::default().into()),
            grid: Table::new(Variant::CLASSIC.into()),
            library: Library::default(),
            score: Score::default(),
            sheet: None,
            voice: Voice::default(),
        }
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The messages in the players' language.
    pub fn text(&self) -> &Text {
        &self.text
    }

    /// The players' names, as shown.
    pub fn names(&self) -> Names {
        self.text.names(&self.settings.players)
    }

    /// The time of the last tick.
    pub fn now(&self) -> Duration {
        self.room.now
    }

    /// The running score of the pair at the table.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The sheet that lies over the window, if any.
    pub fn sheet(&self) -> Option<Sheet> {
        self.sheet
    }

    /// What was last announced.
    pub fn voice(&self) -> &Voice {
        &self.voice
    }

    /// The table of the game that is in view.
    pub fn table(&self) -> &Table {
        self.table_of(self.settings.game)
    }

    /// The table of either game.
    pub fn table_of(&self, game: GameKind) -> &Table {
        match game {
            GameKind::Sticks => &self.sticks,
            GameKind::Grid => &self.grid,
        }
    }

    /// Lets time pass, and says when to be called again if nothing else happens first.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.room.now = now;
        let (table, room) = self.table_and_room();
        let next = table.tick(room);
        self.hear_events();
        next
    }

    /// Does what a view asked for.
    pub fn act(&mut self, action: Action) {
        match action {
            Action::Table(command) => self.command(command),
            Action::NewGame => self.command(Command::Restart(self.start().fresh())),
            Action::Choose(game) => self.choose(game),
            Action::Rules(change) => self.change_rules(change),
            Action::Set(change) => self.change_setting(change),
            Action::Show(sheet) => self.sheet = sheet,
            Action::ReadPosition => self.voice.say(self.reading()),
            Action::RepeatAnnouncement => self.voice.repeat(),
        }
        self.tick(self.room.now);
    }

    fn start(&self) -> Position {
        self.table().round().game.start()
    }

    fn table_and_room(&mut self) -> (&mut Table, &mut Room) {
        let table = match self.settings.game {
            GameKind::Sticks => &mut self.sticks,
            GameKind::Grid => &mut self.grid,
        };
        (table, &mut self.room)
    }

    fn command(&mut self, command: Command) {
        let (table, room) = self.table_and_room();
        table.command(command, room);
    }

    fn choose(&mut self, game: GameKind) {
        if game != self.settings.game {
            self.table_and_room().0.rest();
            self.settings.game = game;
            self.voice.hush();
            self.voice.say(self.reading());
        }
    }

    fn change_rules(&mut self, change: RuleChange) {
        let start = self.start().fresh();
        let Some(changed) = change.apply(start, self.settings.chosen_align) else { return };
        if let RuleChange::Align(align) = change {
            self.settings.chosen_align = Some(align);
        }
        if changed != start {
            self.command(Command::Restart(changed));
        }
    }

    fn change_setting(&mut self, change: SettingChange) {
        change.apply(&mut self.settings);
        if let SettingChange::Language(language) = change {
            self.text = Text::new(language);
        }
        // The last announcement may hold an old name, or be in the old language.
        self.voice.hush();
        let seats = ByPlayer::from_fn(|player| self.settings.players[player].seat);
        for table in [&mut self.sticks, &mut self.grid] {
            table.arrange(seats, self.settings.opening);
        }
        self.rescore();
    }

    fn hear_events(&mut self) {
        let events = std::mem::take(&mut self.room.events);
        let Some(&last) = events.last() else { return };
        let round = self.table().round();
        if matches!(last, Event::Played(..)) && round.game.outcome().is_some() {
            let players = self.settings.players.clone();
            self.library.keep(Record { id: round.id, players, winner: round.winner() });
        }
        self.rescore();
        self.announce(&events);
    }

    fn rescore(&mut self) {
        let rounds = [self.sticks.round(), self.grid.round()].into_iter();
        let open: Vec<_> =
            rounds.filter(|round| round.game.outcome().is_none()).map(|round| round.id).collect();
        self.score = self.library.score(&self.settings.players, &open);
    }
}
