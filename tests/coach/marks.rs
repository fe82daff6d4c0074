//! The shapes, found by walking along the grid.

use crate::common::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::collections::{BTreeMap, BTreeSet};
use tete_a_tete::engine::{Budget, Engine, Level};
use tete_a_tete::internal::{Game, Idea, Threat};
use tete_a_tete::rules::*;

type Way = (i8, i8);
const WAYS: [Way; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

pub fn grid_of(position: Position) -> Grid {
    let Position::Grid(grid) = position else { panic!("sticks") };
    grid
}

pub fn cell_of(played: Move) -> Cell {
    let Move::Mark(cell) = played else { panic!("a take") };
    cell
}

/// A whole game between the three lower levels, with a move at random now and then.
pub fn careless_game(variant: Variant, chance: &mut Chance) -> Game {
    let engine = Engine::new().with_threads(1);
    let mut game = Game::new(variant.into());
    while let Some(&stray) = game.position().moves().choose(chance) {
        let level = Level::ALL[chance.random_range(0..3)];
        let chosen = engine.choose(&game.position(), level, chance.random(), &Budget::unlimited());
        game.play(if chance.random_ratio(1, 6) { stray } else { chosen.unwrap() }).unwrap();
    }
    game
}

/// Marks that can be added in any order, so that a side can be given a free move.
#[derive(Clone)]
pub struct Marks(Variant, BTreeMap<Cell, Side>);

impl Marks {
    pub fn of(grid: &Grid) -> Self {
        Self(grid.variant(), grid.marks().collect())
    }

    pub fn with(&self, cell: Cell, side: Side) -> Self {
        let mut marks = self.clone();
        assert!(marks.1.insert(cell, side).is_none(), "{cell} is taken");
        marks
    }

    pub fn free(&self) -> impl Iterator<Item = Cell> {
        self.0.cells().filter(|cell| !self.1.contains_key(cell))
    }

    pub fn wins(&self, side: Side) -> Vec<Cell> {
        let is_own = |at| self.1.get(&at) == Some(&side);
        self.free().filter(|&cell| lines_up(self.0, cell, is_own)).collect()
    }

    /// The free cells of each line through this cell, along this way, that has none of the other side's marks.
    fn lacking(&self, cell: Cell, (down, right): Way, side: Side) -> Vec<BTreeSet<Cell>> {
        let align = self.0.align() as i8;
        let at = |step: i8| {
            let row = cell.row() as i8 + down * step;
            self.0.cell(row as u8, (cell.column() as i8 + right * step) as u8)
        };
        let lines = (1 - align..=0).filter_map(|from| (from..from + align).map(at).collect());
        lines
            .filter(|line: &Vec<Cell>| line.iter().all(|at| self.1.get(at) != Some(&side.other())))
            .map(|line| line.into_iter().filter(|at| !self.1.contains_key(at)).collect())
            .collect()
    }

    /// The cells that would finish a line through this mark, along this way.
    fn ends(&self, cell: Cell, way: Way, side: Side) -> BTreeSet<Cell> {
        self.lacking(cell, way, side).into_iter().filter(|free| free.len() == 1).flatten().collect()
    }

    /// The directions in which a line through this free cell has room, and this many marks or more.
    pub fn directions(&self, cell: Cell, side: Side, marks: usize) -> usize {
        let most_free = usize::from(self.0.align()) - marks;
        let has_it =
            |way: &&Way| self.lacking(cell, **way, side).iter().any(|free| free.len() <= most_free);
        WAYS.iter().filter(has_it).count()
    }

    /// What a mark on this cell puts on the board.
    pub fn makes(&self, cell: Cell, side: Side) -> Option<Idea> {
        let mut next = self.with(cell, side);
        let ends: Vec<_> = WAYS.iter().flat_map(|&way| next.ends(cell, way, side)).collect();
        if let [block] = ends[..] {
            next = next.with(block, side.other());
        }
        let is_open_three = |way: &&Way| {
            let pairs = next.lacking(cell, **way, side).into_iter().filter(|free| free.len() == 2);
            let pairs: BTreeSet<_> = pairs.collect();
            let opens = |at: &Cell| pairs.iter().filter(|pair| pair.contains(at)).count() > 1;
            self.0.align() > 3 && pairs.iter().flatten().any(opens)
        };
        match (ends.len(), WAYS.iter().filter(is_open_three).count()) {
            (0, 0) => None,
            (0, 1) => Some(Idea::OpenThree),
            (0, _) => Some(Idea::TwoThrees),
            (1, 0) => Some(Idea::Four),
            (1, _) => Some(Idea::FourThree),
            _ => Some(Idea::Fork),
        }
    }

    /// Whether a mark on this cell makes a four that is open at both ends.
    pub fn opens_four(&self, cell: Cell, side: Side) -> bool {
        WAYS.iter().any(|&way| self.with(cell, side).ends(cell, way, side).len() > 1)
    }

    pub fn can_make(&self, idea: Idea, side: Side) -> bool {
        self.free().any(|cell| self.makes(cell, side) == Some(idea))
    }

    /// Whether each move forces the next, and the last makes two threats, with no win for the other side.
    pub fn is_forced(&self, side: Side, sequence: &[Cell]) -> bool {
        let next = self.with(sequence[0], side);
        next.wins(side.other()).is_empty()
            && match sequence[1..] {
                [] => next.wins(side).len() > 1,
                [reply, ref rest @ ..] => {
                    next.wins(side) == [reply]
                        && next.with(reply, side.other()).is_forced(side, rest)
                }
            }
    }

    /// Whether the threat has the shape that it is named for, and its lines end on its own marks.
    pub fn has(&self, threat: &Threat) -> bool {
        let side = threat.side;
        let (&last, earlier) = threat.moves.split_last().unwrap();
        let sides = [side, side.other()].into_iter().cycle();
        let board =
            earlier.iter().zip(sides).fold(self.clone(), |at, (&cell, by)| at.with(cell, by));
        let is_own = |end: &Cell| *end == last || board.1.get(end) == Some(&side);
        let is_drawn =
            !threat.lines.is_empty() && threat.lines.iter().flat_map(|line| &line.ends).all(is_own);
        is_drawn
            && match threat.idea {
                Idea::Four => board.wins(side).contains(&last),
                Idea::OpenThree => board.opens_four(last, side),
                Idea::Chain => self.is_forced(side, &threat.moves),
                idea => board.makes(last, side) == Some(idea),
            }
    }
}
