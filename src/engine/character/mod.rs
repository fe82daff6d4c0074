//! How the steps below Expert choose a move.
//!
//! They are set by what they see, never by time, so they play alike on every machine. They err as
//! people do: each follows its own lines, and what it overlooks is the other player's.

#[cfg(test)]
mod tests;

use super::budget::Budget;
use super::estimate::Guess;
use super::grid::{Board, Cells, Lines, Ranking, bit, each, several};
use super::{Engine, Threats, sticks};
use crate::chance::Chance;
use crate::rules::{Cell, Grid, Move, Side, Sticks};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

/// How often, in percent, it misses a line of the other player's: one along a row or a column, a
/// diagonal one, and one with a gap among its marks.
#[derive(Clone, Copy)]
pub struct Misses(pub u32, pub u32, pub u32);

/// A way to play. The shares are in percent of its moves.
#[derive(Clone, Copy)]
pub struct Character {
    /// How many of 18 sticks may be left for it to count them out, in tenths.
    pub sticks: u32,
    /// When it can't finish a line, it plays anywhere at all.
    pub wanders: u32,
    /// The lines that lack one mark.
    pub misses_lines: Misses,
    /// Those that lack two, from which a double threat comes.
    pub misses_threats: Misses,
    /// It finds a double threat of its own across two lines. One along a single line it always finds.
    pub forks: u32,
    /// How much the other's lines weigh in a quiet move, if its own weigh 4.
    pub caution: u32,
    /// How strongly it prefers the cells that weigh most.
    pub focus: i32,
    /// It looks ahead, and over how many positions.
    pub looks_ahead: (u32, u64),
}

fn happens(percent: u32, chance: &mut Chance) -> bool {
    chance.random_range(0..100) < percent
}

impl Character {
    /// [`Self::sticks`] under these rules: the last group and the rest of the pile are each scaled.
    fn tenths_counted(self, pile: &Sticks) -> u32 {
        let count = u32::from(pile.rules().count());
        let group = u32::from(pile.rules().max_take()) + 1;
        self.sticks.min(40) * group / 4
            + self.sticks.saturating_sub(40) * count.saturating_sub(group) / 14
    }

    /// With this many sticks left or fewer, it never errs.
    pub fn sure_count(self, pile: &Sticks) -> u8 {
        (self.tenths_counted(pile) / 10) as u8
    }

    /// The right take, if the end is near enough.
    pub fn take(self, pile: &Sticks, chance: &mut Chance) -> Option<Move> {
        let seen = (self.tenths_counted(pile) + chance.random_range(0..10)) / 10;
        if u32::from(pile.left()) <= seen { sticks::best_take(pile, chance) } else { None }
    }

    /// Its mark, or `None` for any cell.
    pub fn mark(self, grid: &Grid, chance: &mut Chance) -> Option<Cell> {
        let whole = Board::of(grid);
        let turn = grid.turn();
        let cell = if whole.wins(turn) != 0 {
            each(whole.wins(turn)).choose(chance)
        } else if happens(self.wanders, chance) {
            None
        } else {
            self.consider(
                grid,
                &whole.without(self.overlooked(&whole, turn.other(), chance)),
                chance,
            )
        };
        cell.map(|cell| whole.shape.cell(cell))
    }

    /// Its move on the board as it sees it: a block, a double threat, a defence against one, or else
    /// the next mark of its plan.
    fn consider(self, grid: &Grid, board: &Board, chance: &mut Chance) -> Option<usize> {
        let turn = grid.turn();
        let mut forks = board.forks(turn);
        if !happens(self.forks, chance) {
            forks = each(forks)
                .filter(|&cell| Threats::on(board, turn, cell).is_open_four)
                .map(bit)
                .sum();
        }
        if let Some(urgent) =
            [board.wins(turn.other()), forks].into_iter().find(|&cells| cells != 0)
        {
            return each(urgent).choose(chance);
        }
        let cells = defences(board, turn).unwrap_or_else(|| near_the_action(grid, board));
        if happens(self.looks_ahead.0, chance) {
            return look_ahead(grid, cells, self.looks_ahead.1, chance);
        }
        let mut ranking = Ranking::EMPTY;
        board.rank(turn, 4, &mut ranking);
        board.rank(turn.other(), self.caution, &mut ranking);
        // People see a row grow mark by mark, and never think of a cell that does far less than another.
        let touching = within(1, grid, board);
        let weight = |cell: usize| (ranking.0[cell] + 1) << u32::from(touching & bit(cell) != 0);
        let best = each(cells).map(weight).max()?;
        let cells: Vec<usize> = each(cells).filter(|&cell| 2 * weight(cell) > best).collect();
        let chosen =
            cells.choose_weighted(chance, |&cell| f64::from(weight(cell)).powi(self.focus));
        chosen.ok().copied()
    }

    /// The lines of the other side that it doesn't see this time. One draw decides for all of a kind,
    /// as a person's attention is on the board or is not.
    fn overlooked(self, board: &Board, other: Side, chance: &mut Chance) -> Lines {
        let mut overlooked = Lines::default();
        for (lacking, misses) in [(1, self.misses_lines), (2, self.misses_threats)] {
            let attention = chance.random_range(0..100);
            board.lacking(other, lacking).for_each(|line| {
                if attention < misses.share_for(board.shape.lines[line], board) {
                    overlooked.insert(line);
                }
            });
        }
        overlooked
    }
}

impl Misses {
    fn share_for(self, line: Cells, board: &Board) -> u32 {
        let Self(straight, diagonal, gapped) = self;
        let cells: Vec<_> = each(line).collect();
        let [one, two] = [cells[0], cells[1]].map(|cell| board.shape.cell(cell));
        let is_diagonal = one.row() != two.row() && one.column() != two.column();
        let is_marked = |&cell: &usize| board.empty() & bit(cell) == 0;
        let runs = cells.split(|cell| !is_marked(cell)).filter(|run| !run.is_empty()).count();
        let share = if is_diagonal { diagonal } else { straight };
        if runs > 1 { share.max(gapped) } else { share }
    }
}

/// If the other side could make two threats at once: the cells that stop that, or failing those, the
/// ones that put it off with a threat.
fn defences(board: &Board, turn: Side) -> Option<Cells> {
    if board.forks(turn.other()) == 0 {
        return None;
    }
    let after = |cell| board.play(turn, cell);
    let stops = |&cell: &usize| after(cell).forks(turn.other()) == 0;
    let puts_off = |&cell: &usize| {
        let threats = after(cell).wins(turn);
        several(threats) || (threats != 0 && after(cell).forks(turn.other()) & threats == 0)
    };
    let blocks: Cells = each(board.empty()).filter(stops).map(bit).sum();
    if blocks != 0 {
        return Some(blocks);
    }
    let delays: Cells = each(board.empty()).filter(puts_off).map(bit).sum();
    // With nothing better, it takes one of the cells that the other wants.
    Some(if delays != 0 { delays } else { board.forks(turn.other()) })
}

/// The free cells this near to a mark. Until the player to move has one, the middle counts as a mark.
fn within(steps: u8, grid: &Grid, board: &Board) -> Cells {
    let centre = (board.marks(grid.turn()) == 0).then(|| grid.variant().centre());
    let anchors: Vec<_> = grid.marks().map(|(cell, _)| cell).chain(centre).collect();
    let is_near = |cell: &Cell| {
        let distance =
            |at: &Cell| at.row().abs_diff(cell.row()).max(at.column().abs_diff(cell.column()));
        anchors.iter().any(|at| distance(at) <= steps)
    };
    grid.free_cells().filter(is_near).map(|cell| bit(board.shape.index(cell))).sum()
}

/// The free cells beside a mark, or two steps along a line that is under way.
fn near_the_action(grid: &Grid, board: &Board) -> Cells {
    let under_way = |side| board.cells_of(board.lacking_at_most(side, grid.variant().align() - 2));
    let on_a_line = under_way(Side::First) | under_way(Side::Second);
    within(1, grid, board) | within(2, grid, board) & on_a_line
}

/// The best of these cells by a small search.
fn look_ahead(grid: &Grid, cells: Cells, nodes: u64, chance: &mut Chance) -> Option<usize> {
    // Its own engine and budget, so that neither an earlier search nor the clock changes the move.
    let engine = Engine::new_small();
    let budget = Budget::unlimited().nodes(nodes);
    let guesses = each(cells).map(|cell| Guess::new(cell, chance.random_range(0..12))).collect();
    engine.best_guess(grid, guesses, &budget).map(|best| best.cell)
}
