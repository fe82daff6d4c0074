//! The whole program without its window: both tables, the scores, and what is open.

mod act;
mod action;
mod adviser;
mod keeping;
mod pages;
mod scene;
mod voice;

pub use action::{Action, RuleChange, SettingChange, Sheet};
pub use keeping::FileAction;
pub use pages::*;
pub use scene::{Scene, Status};

use crate::chance;
use crate::learn::Machine;
use crate::rules::{SticksRules, Variant};
use crate::sound::Speaker;
use crate::store::{Disk, Folder, GameKind, Language, Library, Order, Record, Score, Settings};
use crate::table::{ByPlayer, Contestant, Event, Room, Table, Wake, Worker};
use crate::text::{Names, Text};
use adviser::Adviser;
use keeping::Ledger;
use std::path::PathBuf;
use std::time::Duration;
use voice::Voice;

/// What the command line decides.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The language, in place of the system's.
    pub language: Option<Language>,
    /// Makes the coin and the computer repeat themselves.
    pub seed: Option<u64>,
    /// The data folder. Without one, nothing is stored.
    pub folder: Option<PathBuf>,
    /// A game to open.
    pub file: Option<PathBuf>,
    /// Whether the program may use the desktop around it: sound and file dialogs.
    pub on_desktop: bool,
}

/// The state of the program. Views read it, and change it only through [`App::act`].
pub struct App {
    settings: Settings,
    text: Text,
    room: Room,
    sticks: Table,
    grid: Table,
    library: Library,
    /// Each deletion from the library, to take back.
    deleted: Vec<Vec<Record>>,
    disk: Disk,
    ledger: Ledger,
    /// The cups, then the matchboxes; none until the classroom is opened.
    machines: Vec<Machine>,
    projecting: bool,
    score: Score,
    page: Page,
    side_table: Option<SideTable>,
    sheet: Option<Sheet>,
    adviser: Adviser,
    voice: Voice,
    speaker: Option<Speaker>,
}

impl App {
    /// The program as it is at launch. `wake` is called when the computer has news.
    pub fn new(launch: &Launch, wake: Wake) -> Self {
        let seed = launch.seed.unwrap_or_else(chance::fresh_seed);
        let mut folder = launch.folder.clone().map(Folder::new);
        let (state, trouble) = folder.as_mut().map(Folder::load_state).unwrap_or_default();
        let mut app = Self {
            text: Text::new(
                launch.language.or(state.settings.language).unwrap_or_else(Language::of_system),
            ),
            settings: state.settings,
            disk: Disk::new(folder, wake.clone()),
            ledger: Ledger::default(),
            deleted: Vec::new(),
            machines: Vec::new(),
            projecting: false,
            room: Room {
                now: Duration::ZERO,
                chance: chance::seeded(seed),
                worker: Worker::new(wake),
                events: Vec::new(),
            },
            sticks: state
                .sticks
                .map_or_else(|| Table::new(SticksRules::default().into()), Table::resume),
            grid: state.grid.map_or_else(|| Table::new(Variant::CLASSIC.into()), Table::resume),
            library: Library::default(),
            score: Score::default(),
            page: Page::Play,
            side_table: None,
            sheet: None,
            adviser: Adviser::default(),
            voice: Voice::default(),
            speaker: launch.on_desktop.then(Speaker::default),
        };
        app.arrange_tables();
        app.assume_saved();
        if let Some(trouble) = trouble {
            app.tell_trouble(&trouble);
        }
        if let Some(file) = &launch.file {
            app.disk.order(Order::Open(file.clone()));
        }
        app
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
        self.text.names(self.players())
    }

    /// Who plays the game in view.
    pub fn players(&self) -> &ByPlayer<Contestant> {
        match (&self.side_table, &self.page) {
            (Some(side_table), _) => &side_table.players,
            (None, Page::Review(review)) => &review.players,
            (None, _) => &self.settings.players,
        }
    }

    /// Whether the board in view is that of a table, where moves can be made.
    pub fn is_at_table(&self) -> bool {
        self.side_table.is_some() || matches!(self.page, Page::Play)
    }

    /// Whether hints, values and reviews can be had here.
    pub fn offers_coach(&self) -> bool {
        !self.settings.contest && !matches!(self.page, Page::Puzzle(_) | Page::Lesson(_))
    }

    /// Whether the window is on a projector.
    pub fn is_projecting(&self) -> bool {
        self.projecting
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
        self.side_table
            .as_ref()
            .map_or(self.table_of(self.settings.game), |side_table| &side_table.table)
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
        let library_due = self.hear_disk();
        self.tick_review();
        self.tick_puzzle();
        let next = self
            .is_at_table()
            .then(|| self.table_and_room())
            .and_then(|(table, room)| table.tick(room));
        let lesson_due = self.tick_classroom();
        self.hear_events();
        self.advise();
        self.save();
        next.into_iter().chain(library_due).chain(lesson_due).min()
    }

    fn table_and_room(&mut self) -> (&mut Table, &mut Room) {
        let table = match (&mut self.side_table, self.settings.game) {
            (Some(side_table), _) => &mut side_table.table,
            (None, GameKind::Sticks) => &mut self.sticks,
            (None, GameKind::Grid) => &mut self.grid,
        };
        (table, &mut self.room)
    }

    /// Seats the players of the settings at both tables.
    fn arrange_tables(&mut self) {
        let seats = ByPlayer::from_fn(|player| self.settings.players[player].seat);
        for table in [&mut self.sticks, &mut self.grid] {
            table.arrange(seats, self.settings.opening);
        }
        self.rescore();
    }

    fn hear_events(&mut self) {
        let events = std::mem::take(&mut self.room.events);
        let Some(last) = events.last() else { return };
        if let (Event::BroughtBack, Some(players)) = (last, &self.table().round().players) {
            self.settings.players = players.clone();
            self.arrange_tables();
        }
        if matches!(last, Event::Played(..) | Event::Ended) && self.side_table.is_none() {
            self.keep_finished();
        }
        self.rescore();
        self.announce(&events);
        if let (Some(speaker), Some(sound), false) =
            (&self.speaker, self.sound_of(*last), self.settings.muted)
        {
            speaker.play(sound);
        }
    }

    fn rescore(&mut self) {
        let rounds = [self.sticks.round(), self.grid.round()].into_iter();
        let open: Vec<_> =
            rounds.filter(|round| round.game.outcome().is_none()).map(|round| round.id).collect();
        self.score = self.library.score(&self.settings.players, &open);
    }
}
