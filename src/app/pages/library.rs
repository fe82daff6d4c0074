//! The scores, and the list of finished games.

use super::{Page, Review};
use crate::app::App;
use crate::rules::{SticksRules, Variant};
use crate::store::{Library, Order, Record, Settings, Standing};
use crate::table::{GameId, Table};
use crate::text::t;

/// What can be done on the library page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryAction {
    Show(Shelf),
    /// Step through a game from its start.
    Replay(GameId),
    Review(GameId),
    DeleteGame(GameId),
    /// Delete every game of the player on this line of the scores.
    DeletePlayer(usize),
    Restore,
    EraseEverything,
}

/// The two halves of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Scores,
    Games,
}

/// The library page.
pub struct Browsing {
    pub shelf: Shelf,
    pub standings: Vec<Standing>,
}

impl App {
    /// The finished games, from the oldest.
    pub fn records(&self) -> &[Record] {
        self.library.records()
    }

    /// Whether a deletion can be taken back.
    pub fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub(in crate::app) fn browse(&mut self, action: LibraryAction) {
        match action {
            LibraryAction::Show(shelf) => {
                // Another window may have added games.
                self.disk.order(Order::LoadGames);
                self.open(
                    Page::Library(Browsing { shelf, standings: self.library.standings() }),
                    None,
                );
            }
            LibraryAction::Replay(id) | LibraryAction::Review(id) => {
                let Some(record) = self.records().iter().find(|record| record.id == id) else {
                    return;
                };
                let mut review =
                    Review::new(record.game.clone(), record.first, record.players.clone());
                review.from_library = true;
                match action {
                    LibraryAction::Review(_) if !self.settings.contest => {
                        review.analyse(&self.room.worker)
                    }
                    _ => review.step = 0,
                }
                self.open(Page::Review(review), None);
            }
            LibraryAction::DeleteGame(id) => self.delete(|record| record.id == id),
            LibraryAction::DeletePlayer(line) => {
                let Page::Library(page) = &self.page else { return };
                let Some(player) = page.standings.get(line).map(|standing| standing.player.clone())
                else {
                    return;
                };
                self.delete(|record| player.played(record));
            }
            LibraryAction::Restore => {
                let records = self.deleted.pop().unwrap_or_default();
                self.voice.inform(t!(self.text, "games-restored", count = records.len()));
                self.disk.order(Order::AddGames(records.clone()));
                self.take_games(records);
            }
            LibraryAction::EraseEverything => self.erase(),
        }
    }

    /// Adds games to the library, except those that were deleted while they were being read.
    pub(in crate::app) fn take_games(&mut self, records: Vec<Record>) {
        let deleted: std::collections::HashSet<GameId> =
            self.deleted.iter().flatten().map(|record| record.id).collect();
        self.library.keep(records.into_iter().filter(|record| !deleted.contains(&record.id)));
        self.rescore();
        if let Page::Library(page) = &mut self.page {
            page.standings = self.library.standings();
        }
    }

    pub(in crate::app) fn forget_games(&mut self) {
        (self.library, self.deleted) = (Library::default(), Vec::new());
        self.rescore();
    }

    fn delete(&mut self, is_unwanted: impl Fn(&Record) -> bool) {
        let records = self.library.remove(is_unwanted);
        self.disk.order(Order::RemoveGames(records.iter().map(|record| record.id).collect()));
        self.voice.inform(t!(self.text, "games-deleted", count = records.len()));
        self.deleted.push(records);
        self.take_games(Vec::new());
    }

    fn erase(&mut self) {
        self.open(Page::Play, None);
        self.disk.order(Order::Erase);
        self.settings = Settings { window: self.settings.window, ..Settings::default() };
        (self.sticks, self.grid) =
            (Table::new(SticksRules::default().into()), Table::new(Variant::CLASSIC.into()));
        self.machines.clear();
        self.forget_games();
        self.assume_saved();
        self.voice.inform(t!(self.text, "erased"));
    }
}
