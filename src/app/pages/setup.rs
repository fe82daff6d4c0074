//! Placing marks freely.

use crate::app::voice::Cue;
use crate::app::{
    BoardPage, Coaching, Context, Nav, NoGame, Page, PageLogic, Play, RuleChange, Scene, Status,
};
use crate::rules::{BadSetup, Game, GameKind, Grid, Move, Position, Side};
use crate::table::{ByPlayer, Command, Contestant, Lineup, Player, Round, Seat, Table};
use crate::text::t;

/// What can be done on the setup page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupAction {
    /// What a click puts on a cell from now on.
    Pick(Side),
    /// Who is to make the next move.
    Mover(Player),
    Rules(RuleChange),
    Clear,
    /// Put the position on the table, and maybe show its values.
    Play {
        with_values: bool,
    },
}

/// The page that edits the context's draft.
pub struct SetupPage {
    pub pen: Side,
    /// Who will play, and which of them has the next move.
    pub players: ByPlayer<Contestant>,
    pub mover: Player,
}

impl SetupPage {
    /// Opens the page, on the draft or on the marks of the grid's game.
    pub fn open(play: &mut Play, context: &mut Context) -> Page {
        let round = play.round_of(GameKind::Grid);
        if let Position::Grid(grid) = round.game().position() {
            context.draft.open(grid);
        }
        let players = if round.players().has_program() {
            round.players().clone()
        } else {
            round.usual_players()
        };
        let mover = Player::BOTH.into_iter().find(|&place| players[place].seat == Seat::Person);
        Self {
            pen: context.draft.grid().turn(),
            players: players.seated,
            mover: mover.unwrap_or_default(),
        }
        .into()
    }

    /// Who has X.
    fn first(&self, context: &Context) -> Player {
        self.mover.holder_of(context.draft.grid().turn())
    }
}

/// A game from the marks. Fails if no game leads to them.
fn game(context: &Context) -> Result<Game, BadSetup> {
    let draft = context.draft.grid();
    Ok(Game::new(Position::Grid(Grid::set_up(draft.variant(), draft.marks())?)))
}

fn unseated(game: Game) -> Round {
    Round::new(game, Some(Player::One), Lineup::default())
}

impl PageLogic for SetupPage {
    type Action = SetupAction;

    fn act(&mut self, action: SetupAction, context: &mut Context) -> Nav {
        context.voice.hush();
        let grid = context.draft.grid();
        match action {
            SetupAction::Pick(side) => self.pen = side,
            SetupAction::Mover(player) => self.mover = player,
            SetupAction::Clear => context.draft.edit(Grid::new(grid.variant())),
            SetupAction::Rules(change) => {
                if let Some(Position::Grid(empty)) =
                    change.apply(grid.variant().into(), &mut context.settings)
                {
                    context.draft.edit(Grid::sketch(empty.variant(), grid.marks()));
                }
            }
            SetupAction::Play { with_values } => match game(context) {
                Err(bad) => context.voice.warn(context.text.bad_setup(bad)),
                Ok(game) if game.outcome().is_some() => {
                    context.voice.warn(t!(context.text, "setup-finished"))
                }
                Ok(game) if with_values => return Nav::Analyse(game, self.first(context)),
                Ok(game) => {
                    return Nav::Play { game, first: Some(self.first(context)), visitors: None };
                }
            },
        }
        Nav::Stay
    }

    fn status(&self, Context { text, .. }: &Context) -> Status {
        Status::new(t!(text, "setup-title"), [t!(text, "setup-how", mark = self.pen.letter())])
    }

    fn board(&self) -> Option<&dyn BoardPage> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn BoardPage> {
        Some(self)
    }
}

impl BoardPage for SetupPage {
    fn table(&self) -> Option<&Table> {
        None
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        None
    }

    fn coaching(&self) -> Option<Coaching> {
        None
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        let grid = context.draft.grid();
        match command {
            Command::Play(Move::Mark(cell)) => {
                let added = (grid.mark(cell) != Some(self.pen)).then_some((cell, self.pen));
                let marks = grid.marks().filter(|mark| mark.0 != cell).chain(added);
                context.draft.edit(Grid::sketch(grid.variant(), marks));
                context.voice.hush();
                return context.voice.say(context.text.cell(&context.draft.grid(), cell));
            }
            Command::Undo | Command::UndoMove => context.draft.undo(),
            Command::Redo | Command::RedoMove => context.draft.redo(),
            _ => return,
        }
        context.voice.cue(Cue::Board);
    }

    fn scene(&self, context: &Context) -> Option<Scene> {
        let round = unseated(Game::new(Position::Grid(context.draft.grid())));
        Some(Scene { hand: Some(self.pen), ..Scene::new(round, &context.text) })
    }

    fn export(&self, context: &Context) -> Result<Round, NoGame> {
        game(context).map(unseated).map_err(NoGame::Unreachable)
    }
}
