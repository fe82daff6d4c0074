//! Games that come in or go out, as files or codes.

use super::{App, Dialog, Nav, pages};
use crate::notation::file;
use crate::notation::{Opened, Unplayable, code};
use crate::rules::{BadSetup, GameKind, Side};
use crate::store::DiskNews;
use crate::table::{ByPlayer, Contestant, Player, Round, Seat};
use crate::text::{spoken, t};
use std::path::{Path, PathBuf};

/// What can be done with files and codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAction {
    /// A game, or pupils' Python files, or folders or zips of them.
    Open(Vec<PathBuf>),
    /// Write this text, which came from [`App::game_file`] or the like.
    Export(PathBuf, String),
    /// Load a code, or the text of a file.
    Paste(String),
    /// The window has put this code on the clipboard.
    Copied(String),
    NoGame(NoGame),
    /// The system has shown no dialog for files.
    NoDialog,
    /// The window has this to say.
    Inform(String),
}

/// Why there is no game to copy or to save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoGame {
    NoneInView,
    /// No game leads to the marks that have been set up.
    Unreachable(BadSetup),
}

impl App {
    fn game_in_view(&self) -> Result<Round, NoGame> {
        match self.logic().board() {
            // The game that closing would lose is the one on the playing page.
            _ if self.dialog == Some(Dialog::Unsaved) => Ok(self.play.round().clone()),
            Some(board) => board.export(&self.context),
            None => Err(NoGame::NoneInView),
        }
    }

    /// The code of the game in view.
    pub fn game_code(&self) -> Result<String, NoGame> {
        self.game_in_view().map(|round| code::write(round.game()))
    }

    /// A file name for the game in view and the file's text.
    pub fn game_file(&self) -> Result<(String, String), NoGame> {
        let round = self.game_in_view()?;
        let first = round.first().unwrap_or(Player::One);
        let players = round.contestants();
        let names = Side::BOTH.map(|side| players[first.holder_of(side)].name.clone());
        let name = format!(
            "{}.{}",
            jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"),
            file::extension(round.game())
        );
        let computers = Side::BOTH.map(|side| {
            let seat = players[first.holder_of(side)].seat;
            is_built_in(seat).then(|| seat.into())
        });
        Ok((name, file::write(round.game(), &names, &computers)))
    }

    pub(super) fn file(&mut self, action: FileAction) {
        self.dialog = None;
        let context = &mut self.context;
        match action {
            FileAction::Open(paths) if let Some(actions) = pages::opening(&paths) => {
                for action in actions {
                    self.act(action);
                }
            }
            FileAction::Open(paths) => {
                for path in paths.into_iter().take(1) {
                    context.store.open(path);
                }
            }
            FileAction::Export(path, text) => context.store.export(path, text),
            FileAction::Paste(text) => {
                self.take_in(&t!(self.context.text, "game-code"), file::read(text.as_bytes()))
            }
            FileAction::Copied(code) => {
                context.voice.inform(t!(context.text, "code-copied", code = code))
            }
            FileAction::NoGame(NoGame::NoneInView) => {
                context.voice.warn(t!(context.text, "no-game-in-view"))
            }
            FileAction::NoGame(NoGame::Unreachable(bad)) => {
                context.voice.warn(context.text.bad_setup(bad))
            }
            FileAction::NoDialog => context.voice.warn(t!(context.text, "no-dialog")),
            FileAction::Inform(news) => context.voice.inform(news),
        }
    }

    /// Acts on what the disk has reported.
    pub(super) fn hear_store(&mut self) {
        while let Some(report) = self.context.store.next_report() {
            let text = &self.context.text;
            let voice = &mut self.context.voice;
            match report {
                DiskNews::Erased(Ok(())) => self.forget_everything(),
                DiskNews::Erased(Err(kind)) => {
                    self.dialog = None;
                    voice.warn(t!(text, "not-erased", cause = text.system_error(kind)));
                }
                DiskNews::Deleted(Ok(records)) => {
                    voice.inform(t!(text, "games-deleted", count = records.len()))
                }
                DiskNews::Deleted(Err(kind)) => {
                    voice.warn(t!(text, "not-deleted", cause = text.system_error(kind)));
                }
                DiskNews::Restored(records, Ok(())) => {
                    voice.inform(t!(text, "games-restored", count = records.len()))
                }
                DiskNews::Restored(_, Err(kind)) => {
                    voice.warn(t!(text, "not-restored", cause = text.system_error(kind)))
                }
                DiskNews::Saving(Some(trouble)) => voice.say(text.trouble(trouble)),
                DiskNews::Saving(None) => voice.say(t!(text, "saved-again")),
                DiskNews::SetAside(_) => voice.say(text.set_aside(self.context.store.set_aside())),
                DiskNews::Forked { old, new } => {
                    for kind in GameKind::BOTH {
                        self.play.table_of(kind).history_mut().fork(old, new);
                    }
                }
                DiskNews::Opened(path, opened) => self.take_in(&file_name(&path), *opened),
                DiskNews::Exported(path, Ok(())) => {
                    voice.inform(t!(text, "file-saved", path = path.display().to_string()))
                }
                DiskNews::Exported(path, Err(kind)) => {
                    let cause = text.system_error(kind);
                    voice.warn(t!(text, "file-not-saved", path = file_name(&path), cause = cause));
                }
                DiskNews::Library(..) => {
                    for record in self.context.store.take_finished_elsewhere() {
                        self.play.hear_of_ending(&record.round(), &mut self.context);
                    }
                }
                DiskNews::People(..) | DiskNews::Machines(_) => {}
            }
        }
    }

    /// Puts a game from outside on its table. If it can't be played, nothing changes.
    fn take_in(&mut self, source: &str, opened: Result<Opened, Unplayable>) {
        let text = &self.context.text;
        let voice = &mut self.context.voice;
        let Opened { game, names, computers, omissions } = match opened {
            Ok(opened) => opened,
            Err(why) => {
                return voice.warn(t!(
                    text,
                    "labelled",
                    label = source,
                    value = text.unplayable(&why)
                ));
            }
        };
        let seat = |name: Option<String>| name?.try_into().ok().filter(|&seat| is_built_in(seat));
        let seats = match computers.map(seat) {
            // Two computers would play on at once, before anybody has seen the game.
            [Some(_), Some(_)] => [Seat::Person; 2],
            seats => seats.map(|seat| seat.unwrap_or(Seat::Person)),
        };
        let visitors = names
            .map(|names| ByPlayer([0, 1].map(|side| Contestant::new(&names[side], seats[side]))));
        let seated = &self.play.round_of(game.start().kind()).players().seated;
        let unseats_computer = visitors.is_some()
            && seats == [Seat::Person; 2]
            && game.outcome().is_none()
            && seated.0.iter().any(|who| who.seat.step().is_some());
        self.go(Nav::Play { game, first: Some(Player::One), visitors });
        self.announce();
        let reading = self.reading();
        let text = &self.context.text;
        let voice = &mut self.context.voice;
        let news = if omissions.is_empty() {
            unseats_computer.then(|| t!(text, "game-opened-people"))
        } else {
            Some(text.omissions(&omissions))
        };
        if let Some(news) = &news {
            voice.inform(news.clone());
        }
        voice.say(spoken([t!(text, "game-opened")].into_iter().chain(news).chain([reading])));
    }
}

fn is_built_in(seat: Seat) -> bool {
    matches!(seat, Seat::Computer(_) | Seat::Even(_))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
