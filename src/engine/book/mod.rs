//! The book of 8×8 with five in a row: the top of a proof that blocking alone holds that grid.
//!
//! It is a list of claims, as certificates have them. Each is either answered by earlier ones,
//! whatever the attacker plays, or is an *end*, which the blocking search proves quickly. The last
//! covers the empty grid. A claim fits many positions, for either side.

mod check;
mod forecast;
mod make;

pub use check::Gap;

use super::grid::{Board, Cells, bit, each};
use super::proof::{Goals, blocking};
use crate::certificate::blocking::Blockade;
use crate::rules::{Grid, Side, Variant};
use std::sync::LazyLock;

/// The most nodes that the proof of an end takes in the book that the program comes with.
pub const LIVE: u64 = 250_000;

const MAGIC: &[u8] = b"tete-a-tete book 1\n";
/// A claim is 8 bytes of zone, then 12 of lines, little-endian.
const ZONE_BYTES: usize = 8;
const CLAIM_BYTES: usize = 20;
/// The mirror that undoes each mirror.
const UNDO: [u8; 8] = [0, 1, 2, 3, 4, 6, 5, 7];

/// Claims about one empty grid.
pub struct Book {
    pub start: Grid,
    pub goals: Goals,
    pub claims: Vec<Blockade>,
}

/// Moves after which a claim of the book holds.
#[derive(Clone, Copy)]
pub struct BookAnswer {
    pub cells: Cells,
    /// The claim's place in the book.
    pub number: usize,
    /// The mirror in which it holds.
    pub way: u8,
}

impl BookAnswer {
    /// One of its cells.
    pub fn cell(self) -> u8 {
        self.cells.trailing_zeros() as u8
    }
}

impl Book {
    /// The grid of the book that the program comes with.
    pub fn variant() -> Variant {
        Variant::new(8, 5).expect("a legal variant")
    }

    /// The book that the program comes with. It is read at the first call.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Book> = LazyLock::new(|| {
            Book::read(include_bytes!("../../../assets/book.bin")).expect("a test reads it")
        });
        &BUILT_IN
    }

    /// A book with no claim, for a grid of at most 64 cells and 96 lines.
    fn new(variant: Variant) -> Option<Self> {
        let start = Grid::new(variant);
        let goals = Goals::new(&start, Side::First)?;
        (variant.size() <= 8 && goals.targets.lines.len() <= 96).then_some(Self {
            start,
            goals,
            claims: Vec::new(),
        })
    }

    /// `None` if the bytes are not a book of this version.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (&[size, align], rest) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
        let (claims, []) = rest.as_chunks::<CLAIM_BYTES>() else { return None };
        let number = |bytes: &[u8]| bytes.iter().rfold(0, |all, &byte| all << 8 | u128::from(byte));
        let book = Self::new(Variant::new(size, align).ok()?)?;
        let whole = book.whole();
        let claims = claims.iter().map(|claim| Blockade {
            zone: number(&claim[..ZONE_BYTES]) & whole.zone,
            lines: number(&claim[ZONE_BYTES..]) & whole.lines,
        });
        Some(Self { claims: claims.collect(), ..book })
    }

    /// The book as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes =
            [MAGIC, &[self.start.variant().size(), self.start.variant().align()]].concat();
        for claim in &self.claims {
            bytes.extend(&claim.zone.to_le_bytes()[..ZONE_BYTES]);
            bytes.extend(&claim.lines.to_le_bytes()[..CLAIM_BYTES - ZONE_BYTES]);
        }
        bytes
    }

    /// What has to be blocked on the empty grid.
    pub fn whole(&self) -> Blockade {
        self.goals.targets.at(&self.start, Side::First)
    }

    /// The moves after which, by the book, the side to move can't lose.
    pub fn safe_cells(&self, grid: &Grid) -> Cells {
        let open = self.goals.targets.at(grid, grid.turn().other());
        let marks = Board::of(grid).marks(grid.turn());
        // A claim's cells may as well be the defender's already.
        let goal = Blockade { zone: open.zone | marks, ..open };
        self.answers(goal, self.claims.len()).fold(0, |all, answer| all | answer.cells) & open.zone
    }

    /// The ways to meet a goal with one mark, then one of the first `count` claims.
    pub fn answers(&self, goal: Blockade, count: usize) -> impl Iterator<Item = BookAnswer> {
        let targets = &self.goals.targets;
        (0..8).flat_map(move |way| {
            let image = targets.mirror(goal, UNDO[usize::from(way)]);
            let claims = self.claims[..count].iter().enumerate();
            claims.filter(move |(_, claim)| claim.zone & !image.zone == 0).filter_map(
                move |(number, claim)| {
                    let zone = each(image.lines & !claim.lines)
                        .try_fold(image.zone, |cells, line| {
                            Some(cells & targets.lines[line]).filter(|&cells| cells != 0)
                        })?;
                    let cells = targets.mirror(Blockade { zone, lines: 0 }, way).zone;
                    Some(BookAnswer { cells, number, way })
                },
            )
        })
    }

    /// Answers from earlier claims that leave the attacker no move against this one. `None` for an end.
    pub fn closure(&self, number: usize) -> Option<Vec<BookAnswer>> {
        let claim = self.claims[number];
        let mut left = claim.zone;
        let mut answers = Vec::new();
        let ranking = blocking::ranking(&self.goals.lines(claim));
        while let Some(taken) = ranking.best(left) {
            let goal = Blockade { zone: claim.zone & !bit(taken), ..claim };
            let answer = self.answers(goal, number).find(|answer| answer.cells != 0)?;
            let (cell, follows) = self.follow(answer);
            left &= follows.zone | bit(cell.into());
            answers.push(answer);
        }
        Some(answers).filter(|answers| !answers.is_empty())
    }

    /// An answer's first cell, and the claim that then holds.
    pub fn follow(&self, answer: BookAnswer) -> (u8, Blockade) {
        let claim = self.goals.targets.mirror(self.claims[answer.number], answer.way);
        (answer.cell(), claim)
    }
}

#[cfg(test)]
mod tests;
