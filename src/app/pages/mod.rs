//! The pages other than the game itself. Each has its own state, and leaves the real game alone.

mod learn;
mod library;
mod puzzle;
mod review;
mod setup;

pub use learn::{LearnAction, Lesson, LessonAction, Menu, Strip, Tree, presets};
pub use library::{Browsing, LibraryAction, Shelf};
pub use puzzle::{PuzzleAction, Puzzling, Stage};
pub use review::{Review, ReviewAction};
pub use setup::{Draft, SetupAction};

use super::App;
use crate::rules::Game;
use crate::store::GameKind;
use crate::table::{ByPlayer, Contestant, Opening, Player, Room, Table};

/// What the window shows.
#[derive(Default)]
pub enum Page {
    #[default]
    Play,
    Review(Review),
    Puzzle(Puzzling),
    Setup(Draft),
    Library(Browsing),
    Learn(Menu),
    Lesson(Box<Lesson>),
    Strip(Strip),
    Tree(Tree),
}

impl Page {
    /// Whether the centre of the window holds a board.
    pub fn has_board(&self) -> bool {
        !matches!(self, Self::Library(_) | Self::Learn(_) | Self::Strip(_) | Self::Tree(_))
    }
}

/// A page's own table. Nothing played at it is scored or saved.
pub struct SideTable {
    pub table: Table,
    pub players: ByPlayer<Contestant>,
}

impl SideTable {
    fn new(game: Game, first: Player, players: ByPlayer<Contestant>, room: &mut Room) -> Self {
        let mut table = Table::new(game.start().fresh());
        table.arrange(ByPlayer::from_fn(|player| players[player].seat), Opening::Turns);
        table.begin(game, Some(first), room);
        room.events.clear();
        Self { table, players }
    }
}

impl App {
    /// The page in view.
    pub fn page(&self) -> &Page {
        &self.page
    }

    /// Goes back to where the page in view was opened from.
    pub(super) fn leave(&mut self) {
        match &self.page {
            Page::Review(_) if self.is_at_table() => self.review(ReviewAction::Return),
            Page::Review(review) if review.from_library => {
                self.browse(LibraryAction::Show(Shelf::Games))
            }
            Page::Lesson(_) => {
                // Training may have been under way.
                self.save_machines();
                self.learn(LearnAction::Menu);
            }
            Page::Strip(_) | Page::Tree(_) => self.learn(LearnAction::Menu),
            _ => self.open(Page::Play, None),
        }
    }

    /// Turns to the table of this game.
    pub(super) fn turn_to(&mut self, game: GameKind) -> &mut Table {
        self.open(Page::Play, None);
        self.settings.game = game;
        self.table_and_room().0
    }

    /// Turns to a page, and says where that is.
    pub(super) fn open(&mut self, page: Page, side_table: Option<SideTable>) {
        self.table_and_room().0.rest();
        (self.page, self.side_table, self.sheet) = (page, side_table, None);
        self.say_afresh();
    }
}
