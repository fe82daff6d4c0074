//! Placing marks freely.

use super::Page;
use crate::app::{App, Status};
use crate::rules::{Cell, Game, Grid, Position, Side, Variant};
use crate::store::GameKind;
use crate::table::Player;
use crate::text::{Text, t};

/// What can be done on the setup page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupAction {
    Open,
    /// What a click puts on a cell from now on.
    Pick(Side),
    Toggle(Cell),
    Clear,
    /// Put the position on the table, and maybe show its values.
    Play {
        with_values: bool,
    },
}

/// Marks that may not be a possible position yet.
pub struct Draft {
    pub grid: Grid,
    pub pen: Side,
}

impl Draft {
    /// The same marks on another grid, as far as they fit.
    pub fn resize(&mut self, variant: Variant) {
        self.grid = Grid::sketch(variant, self.grid.marks());
    }

    /// The lines above the board.
    pub fn status(&self, text: &Text) -> Status {
        Status::new(t!(text, "setup"), [t!(text, "setup-how", mark = self.pen.letter())])
    }
}

impl App {
    pub(in crate::app) fn set_up(&mut self, action: SetupAction) {
        let Page::Setup(draft) = &mut self.page else {
            if let Position::Grid(grid) = self.grid.round().game.position() {
                self.open(Page::Setup(Draft { grid, pen: grid.turn() }), None);
            }
            return;
        };
        let variant = draft.grid.variant();
        self.voice.hush();
        match action {
            SetupAction::Open => {}
            SetupAction::Pick(side) => draft.pen = side,
            SetupAction::Clear => draft.grid = Grid::new(variant),
            SetupAction::Toggle(cell) => {
                let added = (draft.grid.mark(cell) != Some(draft.pen)).then_some((cell, draft.pen));
                draft.grid = Grid::sketch(
                    variant,
                    draft.grid.marks().filter(|mark| mark.0 != cell).chain(added),
                );
                self.voice.say(self.text.cell(&draft.grid, cell));
            }
            SetupAction::Play { with_values } => match Grid::set_up(variant, draft.grid.marks()) {
                Err(bad) => self.voice.warn(self.text.bad_setup(bad)),
                Ok(grid) if grid.outcome().is_some() => {
                    self.voice.warn(t!(self.text, "setup-finished"))
                }
                Ok(grid) => {
                    self.settings.show_values |= with_values;
                    self.bring_to_table(Game::new(Position::Grid(grid)), Player::One);
                }
            },
        }
    }

    /// Puts a game on its table, in view. The game that it replaces can be brought back.
    pub(in crate::app) fn bring_to_table(&mut self, game: Game, first: Player) {
        self.turn_to(GameKind::of(&game.start()));
        let (table, room) = self.table_and_room();
        table.begin(game, Some(first), room);
        // Winning from a position of one's own choosing is not an ordinary win.
        if table.round().in_progress() {
            table.mark_helped();
        }
    }
}
