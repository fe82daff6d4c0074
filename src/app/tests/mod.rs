//! The program without its window. Time moves only when a test moves it.

mod disk;
mod pages;
mod people;
mod players;
mod results;
mod two_windows;

use super::*;
use crate::table::{Command, PersonId, Player, Round, WhoStarts};
use crate::text::Language;
use std::path::Path;
use std::sync::Arc;

impl App {
    /// A launch in English, in which player 1 starts.
    fn launched(folder: Option<&Path>) -> Self {
        Self::launched_on(volume::at(folder.map(Into::into)))
    }

    fn launched_on(volume: Box<dyn Volume>) -> Self {
        let launch =
            Launch { language: Some(Language::ENGLISH), seed: Some(1), ..Launch::default() };
        let mut app = Self::on(volume, &launch, Arc::new(|| {}));
        app.ask(SettingChange::WhoStarts(WhoStarts::PlayerOne));
        app
    }

    fn ask(&mut self, action: impl Into<Action>) -> &mut Self {
        self.act(action.into());
        self
    }

    fn type_name(&mut self, player: Player, name: &str) -> &mut Self {
        self.ask(PlayAction::Name(player, name.to_owned()))
    }

    /// Seats this person. If that raises the question, they are somebody else.
    fn name(&mut self, player: Player, name: &str) -> &mut Self {
        if self.type_name(player, name).dialog().is_some() {
            self.ask(PlayAction::SomebodyElse(player, name.to_owned()));
        }
        self
    }

    #[track_caller]
    fn id_of(&self, name: &str) -> PersonId {
        self.context.store.people().named(name).expect("somebody with that name")
    }

    /// The names of all who have played.
    fn everybody(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.context.store.people().all().map(|(_, name)| name).collect();
        names.sort();
        names
    }

    /// A launch in which this person has the first place, and Even match the second.
    fn against_even_match(folder: Option<&Path>, name: &str) -> Self {
        let mut app = Self::launched(folder);
        app.name(Player::One, name).ask(PlayAction::Seat(Player::Two, Seat::Even(None))).sync();
        app
    }

    fn step(&mut self) -> u8 {
        self.sync().play.step(Player::Two).unwrap().number()
    }

    fn code(&self) -> String {
        self.game_code().unwrap()
    }

    fn games_kept(&mut self) -> usize {
        self.sync().sync().context.store.records().len()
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
