//! Saving and resuming, and games that come in or go out.

use super::App;
use crate::rules::Side;
use crate::store::{
    GameKind, Opened, Order, Record, Report, State, Trouble, Unplayable, code, file,
};
use crate::table::{Player, Seat};
use crate::text::t;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The library is read this long after launch, so that a large one doesn't slow the first frame.
const LIBRARY_DELAY: Duration = Duration::from_millis(150);

/// What can be done with files and codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAction {
    Open(PathBuf),
    /// Write this text, which came from [`App::game_file`] or the like.
    Export(PathBuf, String),
    /// Load a code, or the text of a file.
    Paste(String),
    /// The window has put the code on the clipboard.
    Copied,
    /// The system has no dialog to choose a file with.
    NoDialog,
}

/// What the disk has been told, and has told.
#[derive(Default)]
pub struct Ledger {
    saved: State,
    /// When to read the library, until that is ordered.
    library_due: Option<Duration>,
    library_ordered: bool,
    /// Each kind of trouble is told once.
    told: Vec<std::mem::Discriminant<Trouble>>,
}

impl App {
    /// The code of the game in view.
    pub fn game_code(&self) -> String {
        code::write(&self.scene().game)
    }

    /// A file name for the game in view, and the file's text.
    pub fn game_file(&self) -> (String, String) {
        let scene = self.scene();
        let names = [Side::First, Side::Second]
            .map(|side| self.players()[scene.player(side)].name.trim().to_owned());
        let name = format!(
            "{}.{}",
            jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"),
            file::extension(&scene.game)
        );
        (name, file::write(&scene.game, &names))
    }

    /// Remembers the window's size for the next launch.
    pub fn remember_size(&mut self, size: [u16; 2]) {
        match self.settings.window.replace(size) {
            // Merely opening the window is no reason to write.
            None => self.ledger.saved.settings.window = Some(size),
            Some(before) if before != size => self.save(),
            Some(_) => {}
        }
    }

    pub(super) fn file(&mut self, action: FileAction) {
        self.sheet = None;
        match action {
            FileAction::Open(path) => self.disk.order(Order::Open(path)),
            FileAction::Export(path, text) => self.disk.order(Order::Export(path, text)),
            FileAction::Paste(text) => {
                self.take_in(&t!(self.text, "game-code"), file::read(text.as_bytes()))
            }
            FileAction::Copied => {
                self.voice.inform(t!(self.text, "code-copied", code = self.game_code()))
            }
            FileAction::NoDialog => self.voice.warn(t!(self.text, "no-dialog")),
        }
    }

    fn state(&self) -> State {
        State {
            settings: self.settings.clone(),
            sticks: Some(self.sticks.history().clone()),
            grid: Some(self.grid.history().clone()),
        }
    }

    /// Takes the state as it is for saved.
    pub(super) fn assume_saved(&mut self) {
        self.ledger.saved = self.state();
    }

    /// Saves the settings and the tables, if they have changed.
    pub(super) fn save(&mut self) {
        let saved = &self.ledger.saved;
        let tables = [(&saved.sticks, &self.sticks), (&saved.grid, &self.grid)];
        if saved.settings != self.settings
            || tables.iter().any(|(saved, table)| saved.as_ref() != Some(table.history()))
        {
            let state = self.state();
            self.disk.order(Order::SaveState(Box::new(state.clone())));
            self.ledger.saved = state;
        }
    }

    /// Puts the game on the table in the library, if it has just ended.
    pub(super) fn keep_finished(&mut self) {
        // A new ending replaces the old one, unless that was another pair's result.
        let (round, players) = (self.table().round(), &self.settings.players);
        if round.scored
            && self
                .records()
                .iter()
                .any(|record| record.id == round.id && record.players != *players)
        {
            self.table_and_room().0.renew_id();
        }
        if let Some(record) =
            Record::of(self.table().round(), &self.settings.players, jiff::Timestamp::now())
        {
            self.table_and_room().0.mark_scored();
            self.disk.order(Order::AddGames(vec![record.clone()]));
            self.library.keep([record]);
        }
    }

    /// Takes in the disk's reports. Returns when to be called again, if the library is still to read.
    pub(super) fn hear_disk(&mut self) -> Option<Duration> {
        while let Some(report) = self.disk.report() {
            match report {
                Report::Games(records) => self.take_games(records),
                Report::Machines(machines) => self.take_machines(machines),
                Report::Erased => self.forget_games(),
                Report::Trouble(trouble) => self.tell_trouble(&trouble),
                Report::Opened(path, opened) => self.take_in(&file_name(&path), opened),
                Report::Exported(path, Ok(())) => self.voice.inform(t!(
                    self.text,
                    "file-saved",
                    path = path.display().to_string()
                )),
                Report::Exported(path, Err(kind)) => {
                    self.voice.warn(t!(
                        self.text,
                        "file-not-saved",
                        path = file_name(&path),
                        cause = self.text.system_error(kind)
                    ));
                }
            }
        }
        let due = *self.ledger.library_due.get_or_insert(self.room.now + LIBRARY_DELAY);
        if !self.ledger.library_ordered && self.room.now >= due {
            self.ledger.library_ordered = true;
            self.disk.order(Order::LoadGames);
        }
        (!self.ledger.library_ordered).then_some(due)
    }

    pub(super) fn tell_trouble(&mut self, trouble: &Trouble) {
        if !self.ledger.told.contains(&std::mem::discriminant(trouble)) {
            self.ledger.told.push(std::mem::discriminant(trouble));
            self.voice.inform(self.text.trouble(trouble));
        }
    }

    /// Puts a game from outside on its table. If it can't be played, nothing changes.
    fn take_in(&mut self, source: &str, opened: Result<Opened, Unplayable>) {
        let opened = match opened {
            Ok(opened) => opened,
            Err(why) => {
                return self.voice.warn(t!(
                    self.text,
                    "labelled",
                    label = source,
                    value = self.text.unplayable(&why)
                ));
            }
        };
        let before = self.settings.players.clone();
        for (player, name) in Player::BOTH.into_iter().zip(opened.names.into_iter().flatten()) {
            // A computer would play on at once, before anybody has seen the game.
            self.settings.players[player].seat = Seat::Person;
            if !name.is_empty() {
                self.settings.players[player].rename(&name);
            }
        }
        self.arrange_tables();
        let after = Some(self.settings.players.clone()).filter(|after| *after != before);
        if after.is_some() {
            self.turn_to(GameKind::of(&opened.game.start())).tie_to(Some(before));
        }
        self.bring_to_table(opened.game, Player::One);
        self.table_and_room().0.tie_to(after);
        self.hear_events();
        if opened.cut_short {
            self.voice.inform(t!(self.text, "file-cut-short"));
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
