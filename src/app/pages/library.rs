//! The scores, and the list of finished games.

use super::{PersonPage, ReviewPage};
use crate::app::voice::Cue;
use crate::app::{Context, Nav, Page, PageLogic, Play, Status};
use crate::rules::{GameKind, Position};
use crate::store::{Library, Pair, PlayerKey, Record};
use crate::table::{GameId, PersonId};
use crate::text::t;
use std::time::Duration;

/// What can be done on the library page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryAction {
    Show(Tab),
    Filter(Filter),
    Review(GameId),
    DeleteGame(GameId),
    OpenPerson(PersonId),
}

/// The parts of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Scores,
    Games,
    People,
}

/// Whose games are listed, and which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub player: Option<PlayerKey>,
    pub game: Option<GameKind>,
}

impl Filter {
    fn admits_game(self, record: &Record) -> bool {
        self.player.is_none_or(|key| record.keys.0.contains(&key))
            && self.game.is_none_or(|game| record.game.start().kind() == game)
    }

    fn admits_pair(self, pair: &Pair) -> bool {
        self.player.is_none_or(|key| pair.players.0.iter().any(|player| player.key == key))
            && self.game.is_none_or(|game| pair.rules.kind() == game)
    }
}

/// The library page.
pub struct LibraryPage {
    pub tab: Tab,
    pub filter: Filter,
    /// The places in the library of the games and of the pairs that are listed, from the newest.
    pub games: Vec<usize>,
    pub pairs: Vec<usize>,
    /// The store's revision when they were listed.
    listed: Option<u64>,
    /// The rules of the playing page, which a person's page offers.
    on_table: Position,
}

impl LibraryPage {
    /// Opens the page on the scores.
    pub fn open(play: &mut Play, context: &mut Context) -> Page {
        context.store.refresh_games();
        let page = Self {
            tab: Tab::default(),
            filter: Filter::default(),
            games: Vec::new(),
            pairs: Vec::new(),
            listed: None,
            on_table: play.round().game().start().fresh(),
        };
        page.into()
    }

    fn list(&mut self, library: &Library) {
        self.filter.player.take_if(|key| library.players.iter().all(|player| player.key != *key));
        self.games = (0..library.records.len())
            .rev()
            .filter(|&at| self.filter.admits_game(&library.records[at]))
            .collect();
        self.pairs = (0..library.pairs.len())
            .filter(|&at| self.filter.admits_pair(&library.pairs[at]))
            .collect();
    }
}

impl PageLogic for LibraryPage {
    type Action = LibraryAction;

    fn act(&mut self, action: LibraryAction, context: &mut Context) -> Nav {
        let Context { store, voice, .. } = context;
        match action {
            LibraryAction::Show(tab) => {
                self.tab = tab;
                voice.cue(Cue::Status);
            }
            LibraryAction::Filter(filter) => {
                self.filter = filter;
                self.listed = None;
                voice.cue(Cue::Status);
            }
            LibraryAction::Review(id) => {
                let round = store
                    .records()
                    .iter()
                    .find(|record| record.id == id)
                    .map(|record| record.round());
                return round
                    .map_or(Nav::Stay, |round| Nav::Open(ReviewPage::new(round, context).into()));
            }
            LibraryAction::DeleteGame(id) => store.delete_games(|record| record.id == id),
            LibraryAction::OpenPerson(id) => {
                return Nav::Open(PersonPage::new(id, self.on_table, context).into());
            }
        }
        Nav::Stay
    }

    fn status(&self, Context { text, store, .. }: &Context) -> Status {
        Status::new(
            t!(text, "library"),
            store.library().map(|_| t!(text, "games-kept", count = self.games.len())),
        )
    }

    fn tick(&mut self, Context { store, .. }: &mut Context) -> Option<Duration> {
        if self.listed.replace(store.revision()) != Some(store.revision()) {
            self.list(store.library().map_or(&Library::default(), |library| library));
        }
        None
    }
}
