//! Placing marks freely.

use crate::app::{Board, Context, Nav, Page, Play, RuleChange, Scene, Screen, Status};
use crate::rules::{Game, GameKind, Grid, Move, Position, Side, Variant};
use crate::table::{Command, Lineup, Player, Round};
use crate::text::{Text, t};

/// What can be done on the setup page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupAction {
    /// What a click puts on a cell from now on.
    Pick(Side),
    Rules(RuleChange),
    Clear,
    /// Put the position on the table, and maybe show its values.
    Play {
        with_values: bool,
    },
}

/// Marks that may not be a possible position yet.
pub struct SetupPage {
    pub grid: Grid,
    pub pen: Side,
}

impl SetupPage {
    /// Opens the page, with the marks of the grid's game.
    pub fn open(play: &mut Play, _: &mut Context) -> Page {
        let grid = match play.round_of(GameKind::Grid).game().position() {
            Position::Grid(grid) => grid,
            Position::Sticks(_) => Grid::new(Variant::CLASSIC),
        };
        Self { grid, pen: grid.turn() }.into()
    }

    /// A game from the marks, or the sentence that says why no game leads to them.
    fn game(&self, text: &Text) -> Result<Game, String> {
        let grid = Grid::set_up(self.grid.variant(), self.grid.marks())
            .map_err(|bad| text.bad_setup(bad))?;
        Ok(Game::new(Position::Grid(grid)))
    }
}

fn unseated(game: Game) -> Round {
    Round::new(game, Some(Player::One), Lineup::default())
}

impl Screen for SetupPage {
    type Action = SetupAction;

    fn act(&mut self, action: SetupAction, context: &mut Context) -> Nav {
        let Context { voice, text, settings, .. } = context;
        voice.hush();
        match action {
            SetupAction::Pick(side) => self.pen = side,
            SetupAction::Clear => self.grid = Grid::new(self.grid.variant()),
            SetupAction::Rules(change) => {
                if let Some(Position::Grid(empty)) =
                    change.apply(self.grid.variant().into(), settings)
                {
                    self.grid = Grid::sketch(empty.variant(), self.grid.marks());
                }
            }
            SetupAction::Play { with_values } => match self.game(text) {
                Err(reason) => voice.warn(reason),
                Ok(game) if game.outcome().is_some() => voice.warn(t!(text, "setup-finished")),
                Ok(game) if with_values => return Nav::Analyse(game),
                Ok(game) => {
                    return Nav::Play { game, first: Some(Player::One), visitors: None };
                }
            },
        }
        Nav::Stay
    }

    fn status(&self, Context { text, .. }: &Context) -> Status {
        Status::new(t!(text, "setup-title"), [t!(text, "setup-how", mark = self.pen.letter())])
    }

    fn board(&self) -> Option<&dyn Board> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }
}

impl Board for SetupPage {
    fn command(&mut self, command: Command, context: &mut Context) {
        let Command::Play(Move::Mark(cell)) = command else { return };
        let added = (self.grid.mark(cell) != Some(self.pen)).then_some((cell, self.pen));
        let marks = self.grid.marks().filter(|mark| mark.0 != cell).chain(added);
        self.grid = Grid::sketch(self.grid.variant(), marks);
        context.voice.hush();
        context.voice.say(context.text.cell(&self.grid, cell));
    }

    fn scene(&self, context: &Context) -> Option<Scene> {
        let scene = Scene::new(unseated(Game::new(Position::Grid(self.grid))), &context.text);
        Some(Scene { hand: Some(self.pen), ..scene })
    }

    fn export(&self, context: &Context) -> Result<Round, String> {
        self.game(&context.text).map(unseated)
    }
}
