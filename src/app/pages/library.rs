//! The scores, and the list of finished games.

use super::ReviewPage;
use crate::app::voice::Cue;
use crate::app::{Context, Nav, Page, Play, Screen, Status};
use crate::store::PlayerKey;
use crate::table::GameId;
use crate::text::t;

/// What can be done on the library page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryAction {
    Show(Tab),
    /// Step through a game from its start.
    Replay(GameId),
    Review(GameId),
    DeleteGame(GameId),
    /// Delete every game of this player.
    DeletePlayer(PlayerKey),
    Restore,
}

/// The two halves of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Scores,
    Games,
}

/// The library page.
pub struct LibraryPage {
    pub tab: Tab,
}

impl LibraryPage {
    /// Opens the page on the scores.
    pub fn open(_: &mut Play, context: &mut Context) -> Page {
        context.store.refresh_games();
        Self { tab: Tab::Scores }.into()
    }
}

impl Screen for LibraryPage {
    type Action = LibraryAction;

    fn act(&mut self, action: LibraryAction, context: &mut Context) -> Nav {
        let Context { store, voice, .. } = context;
        match action {
            LibraryAction::Show(tab) => {
                self.tab = tab;
                voice.cue(Cue::Status);
            }
            LibraryAction::Replay(id) | LibraryAction::Review(id) => {
                let Some(record) = store.records().iter().find(|record| record.id == id) else {
                    return Nav::Stay;
                };
                let round = record.round();
                let is_replay = action == LibraryAction::Replay(id);
                return Nav::Open(
                    if is_replay {
                        ReviewPage::replay(round)
                    } else {
                        ReviewPage::new(round, context)
                    }
                    .into(),
                );
            }
            LibraryAction::DeleteGame(id) => store.delete(|record| record.id == id),
            LibraryAction::DeletePlayer(key) => store.delete(|record| record.keys.0.contains(&key)),
            LibraryAction::Restore => store.restore(),
        }
        Nav::Stay
    }

    fn status(&self, Context { text, store, .. }: &Context) -> Status {
        let count =
            store.has_library().then(|| t!(text, "games-kept", count = store.records().len()));
        Status::new(t!(text, "library"), count)
    }
}
