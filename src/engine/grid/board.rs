//! A position that is quick to copy, to play on and to ask about.

use super::{Cells, Lines, Ranking, Shape, bit, each, several};
use crate::engine::memory::{Key, scramble};
use crate::rules::{Grid, Side};

/// Up to this many marks, turned and flipped positions share a key. Later they seldom meet.
const SYMMETRIC_MARKS: u8 = 6;

/// Marks, and for every line, who can still make it and how many cells it lacks.
///
/// It doesn't know whose turn it is, so a search can let a side pass.
#[derive(Clone, Copy)]
pub struct Board {
    pub shape: &'static Shape,
    marks: [Cells; 2],
    placed: u8,
    /// The lines that hold no mark of the other side.
    open: [Lines; 2],
    /// Each line's number of empty cells, in binary: plane `i` holds bit `i` for all lines.
    lacking: [Lines; 4],
}

impl Board {
    /// The same marks as this grid.
    pub fn of(grid: &Grid) -> Self {
        let shape = Shape::of(grid.variant());
        let all = shape.through.into_iter().fold(Lines::default(), |all, lines| all | lines);
        let plane =
            |index| if grid.variant().align() >> index & 1 == 1u8 { all } else { Lines::default() };
        let empty = Self {
            shape,
            marks: [0; 2],
            placed: 0,
            open: [all; 2],
            lacking: std::array::from_fn(plane),
        };
        grid.marks().fold(empty, |board, (cell, side)| board.play(side, shape.index(cell)))
    }

    /// The board with one more mark.
    #[must_use]
    pub fn play(mut self, side: Side, cell: usize) -> Self {
        let mut borrow = self.shape.through[cell];
        self.marks[side as usize] |= bit(cell);
        self.placed += 1;
        self.open[side.other() as usize] = self.open[side.other() as usize] & !borrow;
        // Takes one from the count of every line through the cell, all at once.
        for plane in &mut self.lacking {
            *plane = *plane ^ borrow;
            borrow = borrow & *plane;
        }
        self
    }

    /// The board as it looks to a player who doesn't see these lines.
    #[must_use]
    pub fn without(self, lines: Lines) -> Self {
        Self { open: self.open.map(|open| open & !lines), ..self }
    }

    /// The cells that hold this side's mark.
    pub fn marks(&self, side: Side) -> Cells {
        self.marks[side as usize]
    }

    /// The number of marks.
    pub fn placed(&self) -> u8 {
        self.placed
    }

    pub fn empty(&self) -> Cells {
        self.shape.cells ^ self.marks[0] ^ self.marks[1]
    }

    /// The lines that this side can still make.
    pub fn open(&self, side: Side) -> Lines {
        self.open[side as usize]
    }

    /// The side's open lines that lack exactly this many marks.
    #[inline]
    pub fn lacking(&self, side: Side, marks: u8) -> Lines {
        let planes = self.lacking.iter().enumerate();
        planes.fold(self.open(side), |lines, (index, &plane)| {
            lines & if marks >> index & 1 == 1 { plane } else { !plane }
        })
    }

    /// The side's open lines that lack this many marks or fewer.
    pub fn lacking_at_most(&self, side: Side, marks: u8) -> Lines {
        if marks >= self.shape.variant.align() {
            return self.open(side);
        }
        (1..=marks).fold(Lines::default(), |lines, marks| lines | self.lacking(side, marks))
    }

    /// The empty cells of these lines.
    #[inline]
    pub fn cells_of(&self, lines: Lines) -> Cells {
        let mut cells = 0;
        lines.for_each(|line| cells |= self.shape.lines[line]);
        cells & self.empty()
    }

    /// The cells on which this side wins at once.
    #[inline]
    pub fn wins(&self, side: Side) -> Cells {
        self.cells_of(self.lacking(side, 1))
    }

    /// The Erdős–Selfridge sum of 2^-(marks lacking) over the side's open lines, in 512ths.
    pub fn potential(&self, side: Side) -> u32 {
        (1..=self.shape.variant.align())
            .map(|marks| self.lacking(side, marks).len() << (9 - marks))
            .sum()
    }

    /// Adds each cell's share of the side's potential, times `scale`, to its rank.
    pub fn rank(&self, side: Side, scale: u32, ranking: &mut Ranking) {
        let empty = self.empty();
        for marks in 1..=self.shape.variant.align() {
            let share = scale << (9 - marks);
            self.lacking(side, marks)
                .for_each(|line| ranking.add(self.shape.lines[line] & empty, share));
        }
    }

    /// The other empty cells that lie on all of the open lines through `cell`.
    /// Each is at least as good a move, for either side.
    pub fn betters(&self, cell: usize) -> Cells {
        let mut common = self.empty() & !bit(cell);
        (self.shape.through[cell] & (self.open[0] | self.open[1]))
            .for_each(|line| common &= self.shape.lines[line]);
        common
    }

    /// `cell` and its images under the symmetries that leave the marks as they are.
    pub fn twins(&self, cell: usize) -> Cells {
        let [x, o, twins] =
            [self.marks[0], self.marks[1], bit(cell)].map(|cells| self.shape.images(cells));
        (0..7)
            .filter(|&image| [x[image], o[image]] == self.marks)
            .fold(bit(cell), |all, image| all | twins[image])
    }

    /// A hash of all that matters to the rest of the game. Marks on dead lines don't count.
    pub fn key(&self, salt: u64) -> Key {
        let variant = self.shape.variant;
        let salt = salt << 48 | u64::from(variant.size() << 4 | variant.align()) << 40;
        if self.placed <= SYMMETRIC_MARKS {
            let [x, o] = self.marks.map(|marks| self.shape.images(marks));
            let (x, o) = x.into_iter().zip(o).fold((self.marks[0], self.marks[1]), Ord::min);
            return scramble(scramble(x, salt) ^ o, 1);
        }
        let start = scramble(self.cells_of(self.open[0] | self.open[1]), salt | 1 << 39);
        let halves = self.open.into_iter().flat_map(Lines::halves);
        halves.fold(start, |key, half| scramble(key ^ half, 2))
    }

    /// The cells on which this side makes two threats at once.
    pub fn forks(&self, side: Side) -> Cells {
        let pairs = self.lacking(side, 2);
        let mut once = 0;
        let mut twice = 0;
        pairs.for_each(|line| {
            twice |= once & self.shape.lines[line];
            once |= self.shape.lines[line];
        });
        // Two lines may lack the same two cells, which makes one threat.
        let threats = |cell| self.cells_of(pairs & self.shape.through[cell]) & !bit(cell);
        each(twice & self.empty()).filter(|&cell| several(threats(cell))).map(bit).sum()
    }
}
