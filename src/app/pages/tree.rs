//! The game tree, unfolded a level at a time.

use crate::app::voice::Cue;
use crate::app::{Context, Nav, Page, PageLogic, Play, Status};
use crate::jobs::Job;
use crate::learn::Expansion;
use crate::rules::{GameKind, Grid, Position, Variant};
use crate::text::t;
use std::time::Duration;

/// The most time for the values of one node's branches.
const SEARCH_TIME: Duration = Duration::from_millis(700);

/// What can be done on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeAction {
    /// Unfold a branch at this depth, in place of all that lies below it.
    Unfold { depth: usize, branch: usize },
    /// Start again from this position.
    Root(Grid),
}

/// The part of a game tree that has been unfolded.
pub struct TreePage {
    /// Where it starts.
    pub root: Grid,
    /// The position on the grid's table, or its empty grid if that game is over.
    pub on_table: Grid,
    /// Each is a branch of the one before.
    pub path: Vec<Expansion>,
    job: Job<Expansion>,
}

impl TreePage {
    /// Opens the tree of the grid's game in progress, which counts as help, or else that of 3×3.
    pub fn open(play: &mut Play, context: &mut Context) -> Page {
        let table = play.table_of(GameKind::Grid);
        let classic = Grid::new(Variant::CLASSIC);
        let on_table = match table.round().game().position() {
            Position::Grid(grid) if grid.outcome().is_none() => grid,
            Position::Grid(grid) => Grid::new(grid.variant()),
            Position::Sticks(_) => classic,
        };
        if table.round().in_progress() {
            table.note_help();
        }
        let root = if on_table.marks().next().is_some() { on_table } else { classic };
        Self { root, on_table, path: Vec::new(), job: unfold(root, context) }.into()
    }
}

fn unfold(grid: Grid, context: &Context) -> Job<Expansion> {
    context.runtime.worker.start(move |engine, reply| {
        if let Some(expansion) = Expansion::unfold(grid, engine, &reply.budget().time(SEARCH_TIME))
        {
            reply.send(expansion);
        }
    })
}

impl PageLogic for TreePage {
    type Action = TreeAction;

    fn act(&mut self, action: TreeAction, context: &mut Context) -> Nav {
        match action {
            TreeAction::Unfold { depth, branch } => {
                if let Some(branch) =
                    self.path.get(depth).and_then(|node| node.branches.get(branch))
                {
                    self.job = unfold(branch.grid, context);
                    self.path.truncate(depth + 1);
                }
            }
            TreeAction::Root(root) => {
                (self.root, self.path, self.job) = (root, Vec::new(), unfold(root, context))
            }
        }
        Nav::Stay
    }

    /// The deepest node's value.
    fn status(&self, context: &Context) -> Status {
        let text = &context.text;
        let Some(node) = self.path.last() else {
            return Status::new(t!(text, "thinking"), []);
        };
        let side = node.grid.turn();
        Status::new(
            t!(text, "tree-perfect", value = text.tree_value(node.value, side)),
            [t!(text, "tree-turn", mark = side.letter()), text.games_beneath(node.games())],
        )
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        self.path.push(self.job.latest()?);
        context.voice.cue(Cue::Status);
        None
    }
}
