//! The program without its window. Time moves only when a test moves it.

mod disk;
mod pages;
mod people;
mod players;

use super::*;
use crate::table::{Command, Player, Round, WhoStarts};
use crate::text::Language;
use std::path::Path;
use std::sync::Arc;

impl App {
    /// A launch in English, in which player 1 starts.
    fn launched(folder: Option<&Path>) -> Self {
        let language = Some(Language::ENGLISH);
        let folder = folder.map(Into::into);
        let mut app = Self::new(
            &Launch { language, seed: Some(1), folder, ..Launch::default() },
            Arc::new(|| {}),
        );
        app.ask(SettingChange::WhoStarts(WhoStarts::PlayerOne));
        app
    }

    fn ask(&mut self, action: impl Into<Action>) -> &mut Self {
        self.act(action.into());
        self
    }

    fn name(&mut self, player: Player, name: &str) -> &mut Self {
        self.ask(PlayAction::Name(player, name.to_owned()))
    }

    fn moves(&mut self, moves: &str) -> &mut Self {
        moves.split_whitespace().fold(self, |app, name| app.ask(Command::Type(name.to_owned())))
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.ask(FileAction::Paste(text.to_owned()))
    }

    /// Lets the worker and the disk finish, and a second pass: a computer makes one move.
    fn wait(&mut self) -> &mut Self {
        self.context.runtime.worker.finish();
        self.tick(self.context.runtime.now + Duration::from_secs(1));
        self.sync()
    }

    /// Lets the disk finish, with no time passing.
    fn sync(&mut self) -> &mut Self {
        self.context.store.finish();
        self.tick(self.context.runtime.now);
        self
    }

    fn round(&self) -> &Round {
        self.play.round()
    }

    /// The names on the cards.
    fn seated(&self) -> [String; 2] {
        Player::BOTH
            .map(|player| self.context.text.full_name(&self.round().players()[player], player))
    }

    fn notice(&self) -> String {
        self.status().notice.map(|notice| notice.words).unwrap_or_default()
    }
}
