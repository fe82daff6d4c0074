//! What every page is.

use super::voice::Cue;
use super::{Context, Dialog, NoGame, Page, Scene, Status};
use crate::coach::Goal;
use crate::rules::{Game, Position};
use crate::table::{ByPlayer, Command, Contestant, Player, Round, Table};
use std::time::Duration;

/// Where an action leads.
pub enum Nav {
    Stay,
    Open(Page),
    Back,
    Ask(Dialog),
    /// To the playing page, with a new game for those whose table it is.
    Start(Position),
    /// To the playing page, with these players, of whom one at least is a pupil's program.
    Host(Position, ByPlayer<Contestant>),
    /// To the playing page, with this game, who has its first side, and the value of every move.
    Analyse(Game, Player),
    /// To the playing page, with this game on its table.
    Play {
        game: Game,
        /// Who has the first side. Without it, the settings say who starts.
        first: Option<Player>,
        /// The players that came with the game, in place of the table's own.
        visitors: Option<ByPlayer<Contestant>>,
    },
}

/// A page: its state and its actions. Only the page in view is called.
pub trait PageLogic {
    /// What its own controls ask for.
    type Action
    where
        Self: Sized;

    /// Carries out one of its own actions.
    fn act(&mut self, action: Self::Action, context: &mut Context) -> Nav
    where
        Self: Sized;

    /// The lines above the board.
    fn status(&self, context: &Context) -> Status;

    /// What is read out when it comes into view.
    fn greeting(&self) -> Cue {
        Cue::Board
    }

    /// Hears from its jobs, and says when to be called again if no news comes first.
    fn tick(&mut self, _: &mut Context) -> Option<Duration> {
        None
    }

    /// The person whose page it is. It closes if they are deleted.
    fn owner(&self) -> Option<&Contestant> {
        None
    }

    /// It has been opened, or brought back.
    fn opened(&mut self, _: &Context) {}

    /// It is being closed. Returns whether to keep it, so that it opens again as it was.
    fn park(&mut self) -> bool {
        false
    }

    /// Saves what it can, and says what would be lost with it.
    fn unsaved(&mut self, _: &Context) -> Option<String> {
        None
    }

    /// What Back does.
    fn back(&mut self, _: &mut Context) -> Nav {
        Nav::Back
    }

    /// A page that shows a game gives itself here.
    fn board(&self) -> Option<&dyn BoardPage> {
        None
    }

    fn board_mut(&mut self) -> Option<&mut dyn BoardPage> {
        None
    }
}

/// What the coach may do on a board.
#[derive(Clone, Copy)]
pub struct Coaching {
    /// The position that hints and values are for, while one waits for a person.
    pub position: Option<Position>,
    /// Whether values are shown, whatever the person has asked for.
    pub shows_values: bool,
    /// What a puzzle asks. A hint is then for that, and values would give it away.
    pub goal: Option<Goal>,
}

/// The part of a page that shows a game.
pub trait BoardPage {
    /// The table at which moves are made. It is ticked and announced for the page.
    fn table(&self) -> Option<&Table>;

    fn table_mut(&mut self) -> Option<&mut Table>;

    /// Takes what the board, the toolbar and the keys ask of a table.
    fn command(&mut self, command: Command, context: &mut Context);

    /// `None` where the coach has nothing to say.
    fn coaching(&self) -> Option<Coaching>;

    /// What is drawn.
    fn scene(&self, context: &Context) -> Option<Scene> {
        self.table().map(|table| Scene::of_table(table, &context.text))
    }

    /// The game that Copy and Save mean here.
    fn export(&self, context: &Context) -> Result<Round, NoGame> {
        self.scene(context).map(|scene| scene.round).ok_or(NoGame::NoneInView)
    }

    /// Whether a move can be given by its name.
    fn takes_typed_moves(&self) -> bool {
        self.table().is_some_and(|table| !table.round().has_no_person())
    }
}
