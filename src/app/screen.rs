//! What every page is.

use super::{Context, Page, Scene, Status};
use crate::rules::{Game, Position};
use crate::table::{ByPlayer, Command, Contestant, Player, Round, Table};
use crate::text::t;
use std::time::Duration;

/// Where an action leads.
pub enum Nav {
    Stay,
    Open(Page),
    Back,
    /// To the playing page, with these players, of whom one at least is a pupil's program.
    Host(Position, ByPlayer<Contestant>),
    /// To the playing page, with this game on its table.
    Play {
        game: Game,
        /// Who has the first side. Without it, the settings say who starts.
        first: Option<Player>,
        /// The players that came with the game, in place of the table's own.
        visitors: Option<ByPlayer<Contestant>>,
    },
}

/// A page: its state, its table if it has one, and its actions. Only the page in view is called.
pub trait Screen {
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

    /// Hears from its jobs, and says when to be called again if no news comes first.
    fn tick(&mut self, _: &mut Context) -> Option<Duration> {
        None
    }

    /// The table at which moves are made. It is ticked and announced for the page.
    fn table(&self) -> Option<&Table> {
        None
    }

    /// The same table, to change.
    fn table_mut(&mut self) -> Option<&mut Table> {
        None
    }

    /// Takes what the board, the toolbar and the keys ask of a table. By default, only moves count.
    fn command(&mut self, command: Command, context: &mut Context) {
        if let (Command::Play(_) | Command::Type(_), Some(table)) = (&command, self.table_mut()) {
            table.command(command, &mut context.runtime);
        }
    }

    /// The board, if there is one.
    fn scene(&self, context: &Context) -> Option<Scene> {
        self.table().map(|table| Scene::of_table(table, &context.text))
    }

    /// The game that Copy and Save mean here, or the sentence that says why there is none.
    fn export(&self, context: &Context) -> Result<Round, String> {
        self.table()
            .map(|table| table.round().clone())
            .ok_or_else(|| t!(context.text, "no-game-in-view"))
    }

    /// Whether hints and values may be given here.
    fn offers_coach(&self) -> bool {
        false
    }

    /// Whether values are shown here, whatever the settings say.
    fn wants_values(&self) -> bool {
        false
    }

    /// The position that they are for.
    fn studied(&self) -> Option<Position> {
        self.table()?.waiting_position()
    }

    /// What Back does.
    fn back(&mut self, _: &mut Context) -> Nav {
        Nav::Back
    }
}
