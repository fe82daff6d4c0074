//! The classroom: its menu with the presets, and the pages that explain the strategy.

mod lesson;

pub use lesson::{Lesson, LessonAction};

use super::Page;
use crate::app::{App, Status};
use crate::engine::{Value, sticks};
use crate::learn::{Course, Kind, Level};
use crate::rules::{Grid, Position, SticksRules, Variant};
use crate::store::{GameKind, Order};
use crate::table::{Command, Job};
use crate::text::{Text, t};
use std::time::Duration;

/// The most time for a preset's value, or a level of the tree.
const SEARCH_TIME: Duration = Duration::from_millis(700);

/// What can be done in the classroom, outside a machine's lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    Menu,
    /// Start a game from this preset.
    Preset(usize),
    /// Find what perfect play gives for each preset.
    SolvePresets,
    Machine(Kind),
    Strip,
    /// Colour this many numbers of the strip.
    Colour(u8),
    Tree,
    /// Unfold a branch of a level, in place of the levels below it.
    Unfold {
        level: usize,
        branch: usize,
    },
}

/// The games that start with one click.
pub fn presets() -> Vec<Position> {
    let grids = [(3, 3), (4, 3), (5, 4), (6, 4), (9, 5)]
        .into_iter()
        .filter_map(|(size, align)| Variant::new(size, align).ok());
    [18, 20, 21, 8].map(Course::pile).into_iter().chain(grids.map(Position::from)).collect()
}

/// The classroom's first page.
#[derive(Default)]
pub struct Menu {
    /// The presets' values for the first player, as far as they have been found.
    pub values: Vec<Value>,
    job: Option<Job<Vec<Value>>>,
}

/// The numbers of sticks, coloured backwards from the last one.
pub struct Strip {
    pub rules: SticksRules,
    /// The numbers from 1 to this one are coloured.
    pub coloured: u8,
}

impl Strip {
    /// Whether the player who faces each number of sticks wins, from 0.
    pub fn wins(&self) -> Vec<bool> {
        sticks::values(self.rules).into_iter().map(|value| value.score() > 0.0).collect()
    }

    /// The numbers that one take can leave from the last coloured one.
    pub fn reach(&self) -> std::ops::Range<u8> {
        self.coloured.saturating_sub(self.rules.max_take())..self.coloured
    }

    /// Why the last coloured number has its colour.
    pub fn status(&self, text: &Text) -> Status {
        let (wins, count) = (self.wins(), self.coloured);
        let why = match self.reach().find(|&left| !wins[usize::from(left)]) {
            _ if count == 0 => return Status::new(t!(text, "strip"), [t!(text, "strip-how")]),
            Some(0) => t!(text, "strip-takes-last"),
            Some(left) => t!(text, "strip-can-leave", take = count - left, left = left),
            None if count == 1 => t!(text, "why-only-last"),
            None => t!(
                text,
                "strip-all-win",
                numbers = text.either(
                    &self
                        .reach()
                        .rev()
                        .filter(|&left| left > 0)
                        .map(|left| left.to_string())
                        .collect::<Vec<_>>()
                )
            ),
        };
        Status::new(text.strip_verdict(count, wins[usize::from(count)]), [why])
    }
}

/// The part of a game tree that has been unfolded.
pub struct Tree {
    /// Each is a branch of the one before.
    pub levels: Vec<Level>,
    job: Option<Job<Level>>,
}

impl Tree {
    /// The deepest level's value, and where it comes from.
    pub fn status(&self, text: &Text) -> Status {
        let Some(level) = self.levels.last() else {
            return Status::new(t!(text, "tree"), [t!(text, "thinking")]);
        };
        let side = level.grid.turn();
        let rises = t!(
            text,
            "tree-rises",
            mark = side.letter(),
            value = text.tree_value(level.value, side)
        );
        Status::new(t!(text, "tree"), [rises, text.games_beneath(level.games())])
    }
}

impl App {
    pub(in crate::app) fn learn(&mut self, action: LearnAction) {
        match (action, &mut self.page) {
            (LearnAction::Menu, _) => {
                if self.machines.is_empty() {
                    self.disk.order(Order::LoadMachines);
                }
                self.open(Page::Learn(Menu::default()), None);
            }
            (LearnAction::Preset(index), _) => {
                let Some(&start) = presets().get(index) else { return };
                self.turn_to(GameKind::of(&start));
                self.command(Command::Restart(start));
            }
            (LearnAction::SolvePresets, Page::Learn(menu)) => {
                menu.job = Some(self.room.worker.start(|engine, reply| {
                    let mut values = Vec::new();
                    for start in presets() {
                        values.extend(
                            engine
                                .solve(&start, &reply.budget(SEARCH_TIME))
                                .map(|analysis| analysis.value),
                        );
                        reply.send(values.clone());
                    }
                }));
            }
            (LearnAction::Machine(kind), _) => self.open_lesson(kind),
            (LearnAction::Strip, _) => {
                let Position::Sticks(pile) = self.sticks.round().game.start() else { return };
                self.open(Page::Strip(Strip { rules: pile.rules(), coloured: 0 }), None);
            }
            (LearnAction::Colour(count), Page::Strip(strip)) => {
                strip.coloured = count.min(strip.rules.count());
                self.say_status();
            }
            (LearnAction::Tree, _) => {
                let Position::Grid(grid) = self.grid.round().game.position() else { return };
                if self.grid.round().in_progress() {
                    self.grid.mark_helped();
                }
                let job = self.unfold(if grid.outcome().is_some() {
                    Grid::new(grid.variant())
                } else {
                    grid
                });
                self.open(Page::Tree(Tree { levels: Vec::new(), job }), None);
            }
            (LearnAction::Unfold { level, branch }, Page::Tree(tree)) => {
                let Some(grid) =
                    tree.levels.get(level).and_then(|level| Some(level.branches.get(branch)?.grid))
                else {
                    return;
                };
                tree.levels.truncate(level + 1);
                tree.job = None;
                let job = self.unfold(grid);
                if let Page::Tree(tree) = &mut self.page {
                    tree.job = job;
                }
            }
            _ => {}
        }
    }

    fn unfold(&self, grid: Grid) -> Option<Job<Level>> {
        grid.outcome().is_none().then(|| {
            self.room.worker.start(move |engine, reply| {
                Level::unfold(grid, engine, &reply.budget(SEARCH_TIME))
                    .into_iter()
                    .for_each(|level| reply.send(level));
            })
        })
    }

    pub(in crate::app) fn tick_classroom(&mut self) -> Option<Duration> {
        match &mut self.page {
            Page::Learn(menu) => menu.values = menu.job.as_ref()?.latest()?,
            Page::Tree(tree) => {
                tree.levels.push(tree.job.as_ref()?.latest()?);
                self.say_status();
            }
            Page::Lesson(_) => return self.tick_lesson(),
            _ => {}
        }
        None
    }
}
