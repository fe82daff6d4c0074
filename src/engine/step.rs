//! Twelve steps of strength, from Easy to Expert.
//!
//! The ten between are set by what they see, never by time, so they play alike on every machine.
//! They err as people do: they overlook a line, most often a diagonal or one far from the action.

use super::budget::{Budget, Meter};
use super::estimate::Guess;
use super::grid::{Board, Cells, Lines, bit, each};
use super::{Engine, Level, instinct};
use crate::chance::Chance;
use crate::rules::{Grid, Move, Position, Side, Sticks};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

/// A step, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Step(u8);

/// What a step sees. The shares are in percent.
#[derive(Clone, Copy)]
struct Sight {
    /// How many of 18 sticks may be left for it to count them out, in tenths.
    sticks: u32,
    /// Its moves that are anywhere at all.
    wanders: u32,
    /// The straight lines near the action that it overlooks.
    overlooks: u32,
    /// How strongly it prefers the cells on many open lines.
    focus: i32,
    /// Its moves for which it thinks of forks.
    forks: u32,
    /// Its moves for which it looks ahead, and over how many positions.
    looks_ahead: (u32, u64),
}

/// Steps 2 to 11.
const SIGHTS: [Sight; 10] = [
    Sight { sticks: 20, wanders: 55, overlooks: 60, focus: 0, forks: 0, looks_ahead: (0, 0) },
    Sight { sticks: 35, wanders: 18, overlooks: 48, focus: 1, forks: 0, looks_ahead: (0, 0) },
    Sight { sticks: 60, wanders: 0, overlooks: 35, focus: 1, forks: 0, looks_ahead: (0, 0) },
    Sight { sticks: 74, wanders: 0, overlooks: 25, focus: 2, forks: 0, looks_ahead: (0, 0) },
    Sight { sticks: 100, wanders: 0, overlooks: 15, focus: 2, forks: 15, looks_ahead: (0, 0) },
    Sight { sticks: 115, wanders: 0, overlooks: 11, focus: 3, forks: 30, looks_ahead: (0, 0) },
    Sight { sticks: 135, wanders: 0, overlooks: 7, focus: 4, forks: 45, looks_ahead: (5, 200) },
    Sight { sticks: 150, wanders: 0, overlooks: 4, focus: 4, forks: 60, looks_ahead: (15, 200) },
    Sight { sticks: 165, wanders: 0, overlooks: 2, focus: 5, forks: 72, looks_ahead: (32, 400) },
    Sight { sticks: 175, wanders: 0, overlooks: 0, focus: 5, forks: 88, looks_ahead: (68, 1000) },
];

impl Step {
    /// Easy.
    pub const FIRST: Self = Self(1);
    /// From here up, it misses nothing plain in five in a row.
    const DECENT: Self = Self(8);
    /// Expert.
    pub const LAST: Self = Self(12);

    /// The step with this number, or the nearest that there is.
    pub const fn nearest(number: u8) -> Self {
        Self(if number < Self::FIRST.0 {
            Self::FIRST.0
        } else if number > Self::LAST.0 {
            Self::LAST.0
        } else {
            number
        })
    }

    /// Every step, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn choose(
        self,
        position: &Position,
        engine: &Engine,
        meter: &Meter,
        chance: &mut Chance,
    ) -> Option<Move> {
        let sight = match self {
            Self::FIRST => return Level::Easy.choose(position, engine, meter, chance),
            Self::LAST => return Level::Expert.choose(position, engine, meter, chance),
            Self(number) => SIGHTS[usize::from(number) - 2],
        };
        let any = position.moves().choose(chance).copied()?;
        let considered = match position {
            Position::Grid(grid)
                if self >= Self::DECENT
                    && let Some(plain) = plain_move(grid, sight.focus, chance) =>
            {
                Some(plain)
            }
            Position::Sticks(pile) => sight.take(pile, chance),
            Position::Grid(_) if happens(sight.wanders, chance) => None,
            Position::Grid(grid) => sight.mark(grid, chance),
        };
        considered.or(Some(any))
    }
}

fn happens(percent: u32, chance: &mut Chance) -> bool {
    chance.random_range(0..100) < percent
}

/// What a decent player of five in a row never misses: a line, a block, and a lone open three.
fn plain_move(grid: &Grid, focus: i32, chance: &mut Chance) -> Option<Move> {
    if grid.variant().align() < 5 {
        return None;
    }
    let board = Board::of(grid);
    let turn = grid.turn();
    let faces_a_three = board.forks(turn.other()) != 0;
    let cell = match instinct::urgent(&board, turn, faces_a_three) {
        Some(cells) => each(cells).choose(chance),
        None if faces_a_three => {
            let blocks =
                each(board.empty()).filter(|&cell| board.play(turn, cell).forks(turn.other()) == 0);
            instinct::plausible(&board, turn, blocks.map(bit).sum(), focus, chance)
        }
        None => None,
    };
    cell.map(|cell| Move::Mark(board.shape.cell(cell)))
}

impl Sight {
    /// The right take, if the end is near enough. Under other rules, the last group and the rest of
    /// the pile are each scaled to theirs.
    fn take(self, pile: &Sticks, chance: &mut Chance) -> Option<Move> {
        let count = u32::from(pile.rules().count());
        let group = u32::from(pile.rules().max_take()) + 1;
        let tenths = self.sticks.min(40) * group / 4
            + self.sticks.saturating_sub(40) * count.saturating_sub(group) / 14;
        let seen = (tenths + chance.random_range(0..10)) / 10;
        (u32::from(pile.left()) <= seen).then(|| instinct::best_take(pile, chance))?
    }

    fn mark(self, grid: &Grid, chance: &mut Chance) -> Option<Move> {
        let whole = Board::of(grid);
        let turn = grid.turn();
        let board = whole.without(self.overlooked(&whole, grid, chance));
        let sees_forks = happens(self.forks, chance);
        let near = near_the_action(grid, &whole);
        let cell = match instinct::urgent(&board, turn, sees_forks) {
            Some(cells) => each(cells).choose(chance),
            None if happens(self.looks_ahead.0, chance) => {
                look_ahead(grid, near, self.looks_ahead.1, chance)
            }
            None => {
                let safe =
                    if sees_forks { instinct::safe_from_forks(&board, turn, near) } else { near };
                instinct::plausible(&board, turn, safe, self.focus, chance)
            }
        };
        cell.map(|cell| Move::Mark(whole.shape.cell(cell)))
    }

    /// The lines that it doesn't see this time.
    fn overlooked(self, board: &Board, grid: &Grid, chance: &mut Chance) -> Lines {
        let action = middle(grid.marks().map(|(cell, _)| board.shape.index(cell)), board);
        let mut overlooked = Lines::default();
        for (number, &line) in board.shape.lines.iter().enumerate() {
            let centre = middle(each(line), board);
            let end = middle(each(line).take(1), board);
            let is_diagonal = centre[0] != end[0] && centre[1] != end[1];
            let is_far = (0..2).any(|axis| centre[axis].abs_diff(action[axis]) > 20);
            let share = self.overlooks * (2 + u32::from(is_diagonal) + u32::from(is_far)) / 2;
            if happens(share.min(85), chance) {
                overlooked.insert(number);
            }
        }
        overlooked
    }
}

/// The mean row and column of these cells, in tenths.
fn middle(cells: impl Iterator<Item = usize>, board: &Board) -> [u32; 2] {
    let mut sums = [0, 0];
    let mut count = 0;
    for cell in cells.map(|cell| board.shape.cell(cell)) {
        sums = [sums[0] + u32::from(cell.row()), sums[1] + u32::from(cell.column())];
        count += 1;
    }
    sums.map(|sum| 10 * sum / count.max(1))
}

/// The free cells beside a mark, or two steps along a line that is under way; at first, the middle.
fn near_the_action(grid: &Grid, board: &Board) -> Cells {
    let anchors: Vec<_> = grid.marks().map(|(cell, _)| cell).collect();
    let anchors = if anchors.is_empty() { vec![grid.variant().centre()] } else { anchors };
    let within = |steps: u8| {
        let is_near = |cell: &crate::rules::Cell| {
            anchors.iter().any(|at| {
                at.row().abs_diff(cell.row()).max(at.column().abs_diff(cell.column())) <= steps
            })
        };
        grid.free_cells().filter(is_near).map(|cell| bit(board.shape.index(cell))).sum::<Cells>()
    };
    let under_way = |side| board.cells_of(board.lacking_at_most(side, grid.variant().align() - 2));
    within(1) | within(2) & (under_way(Side::First) | under_way(Side::Second))
}

/// The best of these cells by a small search.
fn look_ahead(grid: &Grid, cells: Cells, nodes: u64, chance: &mut Chance) -> Option<usize> {
    // Its own engine and budget, so that neither an earlier search nor the clock changes the move.
    let engine = Engine::new_small();
    let budget = Budget::unlimited().nodes(nodes);
    let guesses = each(cells).map(|cell| Guess::new(cell, chance.random_range(0..12))).collect();
    engine.best_guess(grid, guesses, &budget).map(|best| best.cell)
}

/// How well a computer plays: at a named level, or at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    Step(Step),
}

impl Strength {
    /// The strength with this name in commands: a level's, or `step1` to `step12`.
    pub fn from_code(code: &str) -> Option<Self> {
        let step =
            || Step::all().find(|step| code.eq_ignore_ascii_case(&format!("step{}", step.0)));
        Level::from_code(code).map(Self::Level).or_else(|| step().map(Self::Step))
    }
}
