//! An idea as it lies on the board: whose it is, where it is played, and the lines to draw.

use super::Idea;
use crate::engine::{Direction, Engine, Threats};
use crate::rules::{Cell, Grid, Side};
use std::collections::BTreeMap;

/// One side's marks in one direction, to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThreatLine {
    /// Whose marks they are.
    pub side: Side,
    /// The first mark and the last.
    pub ends: [Cell; 2],
}

impl ThreatLine {
    /// The line through these cells, of which there is one at least.
    pub(super) fn through(side: Side, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<_> = cells.into_iter().collect();
        cells.sort();
        Self { side, ends: [cells[0], cells[cells.len() - 1]] }
    }

    /// Each four and open three of this side.
    pub fn standing(grid: &Grid, side: Side) -> Vec<Self> {
        let align = usize::from(grid.variant().align());
        let mut lines = Vec::new();
        for (cell, threats) in Threats::everywhere(grid, side) {
            let length = match Idea::used_by(threats) {
                Some(Idea::Four) => align - 1,
                Some(Idea::OpenThree) => align - 2,
                _ => continue,
            };
            let runs = neighbours(grid, side, cell).into_values();
            let runs = runs.filter(|marks| marks.len() >= length);
            lines.extend(runs.map(|marks| Self::through(side, marks)));
        }
        lines.sort_by_key(|line| line.ends);
        lines.dedup();
        lines
    }

    /// The fours and open threes that a mark on this cell would make.
    pub(super) fn made_on(grid: &Grid, side: Side, cell: Cell) -> Vec<Self> {
        let threats = Threats::of(grid, side, cell);
        let four = usize::from(grid.variant().align()) - 2;
        let mut runs = neighbours(grid, side, cell);
        runs.retain(|direction, marks| marks.len() >= four || threats.has_three(*direction));
        runs.into_values().map(|marks| Self::through(side, [marks, vec![cell]].concat())).collect()
    }
}

/// The lines through this cell that `side` can still make, each with the marks that it has there.
pub(super) fn open_lines(
    grid: &Grid,
    side: Side,
    cell: Cell,
) -> impl Iterator<Item = (Vec<Cell>, Vec<Cell>)> {
    let is_open = move |line: &Vec<Cell>| {
        line.contains(&cell) && line.iter().all(|&at| grid.mark(at) != Some(side.other()))
    };
    grid.variant().lines().filter(is_open).map(move |line| {
        let marks = line.iter().copied().filter(|&at| grid.mark(at) == Some(side)).collect();
        (line, marks)
    })
}

/// For each direction in which `side` has room through this cell, the marks of its fullest line.
pub(super) fn neighbours(grid: &Grid, side: Side, cell: Cell) -> BTreeMap<Direction, Vec<Cell>> {
    let mut fullest: BTreeMap<Direction, Vec<Cell>> = BTreeMap::new();
    for (line, marks) in open_lines(grid, side, cell) {
        let found = fullest.entry(Direction::of(line[0], line[1])).or_default();
        if marks.len() > found.len() {
            *found = marks;
        }
    }
    fullest
}

/// What one side has, or is about to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// Its shape.
    pub idea: Idea,
    /// Whose it is.
    pub side: Side,
    /// Both sides' moves, from this side's, up to the one that uses the idea. There is one at least.
    pub moves: Vec<Cell>,
    /// The lines of its shape.
    pub lines: Vec<ThreatLine>,
}

impl Threat {
    /// The most pressing thing that `side` could do, if it were to move.
    pub fn of(grid: &Grid, side: Side) -> Option<Self> {
        let all = Threats::everywhere(grid, side);
        let in_one_move = |idea| {
            let (cell, _) = all.iter().find(|(_, made)| Idea::used_by(*made) == Some(idea))?;
            Self::along(grid, side, &[*cell])
        };
        let chain = || Self::along(grid, side, &Engine::new_small().forced_sequence(grid, side)?);
        let pressing = [Idea::Four, Idea::OpenThree, Idea::Fork, Idea::FourThree];
        let found = pressing.into_iter().find_map(in_one_move);
        found.or_else(chain).or_else(|| in_one_move(Idea::TwoThrees))
    }

    /// The first idea that `side` uses in these moves, of which the first is its own.
    pub fn along(grid: &Grid, side: Side, moves: &[Cell]) -> Option<Self> {
        let sides = [side, side.other()].into_iter().cycle();
        let mut is_all_fours = true;
        for step in (0..moves.len()).step_by(2) {
            let played = moves[..step].iter().copied().zip(sides.clone());
            let board = Grid::sketch(grid.variant(), grid.marks().chain(played));
            let threats = Threats::of(&board, side, moves[step]);
            is_all_fours &= threats.fours > 0;
            let Some(idea) = Idea::used_by(threats) else { continue };
            let idea = match idea {
                _ if step == 0 => idea,
                Idea::FourThree if is_all_fours => continue,
                Idea::OpenThree | Idea::Fork if is_all_fours => Idea::Chain,
                Idea::OpenThree => Idea::Fork,
                _ => idea,
            };
            let lines = if step == 0 && idea.can_be_blocked() {
                ThreatLine::standing(grid, side)
            } else {
                ThreatLine::made_on(&board, side, moves[step])
            };
            return Some(Self { idea, side, moves: moves[..=step].to_vec(), lines });
        }
        None
    }

    /// Whether it wins at the next move, or makes two cells to win on.
    pub fn is_urgent(&self) -> bool {
        self.moves.len() == 1 && self.idea <= Idea::Fork
    }

    /// Whether it is on the board already.
    pub fn stands(&self) -> bool {
        self.moves.len() == 1 && self.idea.can_be_blocked()
    }
}
