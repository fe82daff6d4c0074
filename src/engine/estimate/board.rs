//! A position with its patterns and the network's sums, kept up to date move by move.

use super::network::{Network, Vector, WIDTH};
use super::patterns::{self, COMBINED, POWERS, kind};
use crate::engine::grid::{Board, Cells, Ranking, Shape, bit, each};
use crate::engine::memory::{Key, scramble};
use crate::rules::{Grid, Side, Variant};

/// Rows, columns and both kinds of diagonal on the largest grid.
const ROWS: usize = 9 + 9 + 17 + 17;

/// Where a cell is in one of the rows through it.
#[derive(Clone, Copy, Default)]
struct Place {
    row: u8,
    position: u8,
    /// The row's first cell, and the step to the next.
    start: u8,
    step: u8,
}

/// What stays the same through a search.
pub struct Tables<'a> {
    network: &'a Network,
    patterns: &'static [u64],
    by_code: &'static [u16; 1 << 16],
    places: [[Place; 4]; 81],
    /// The cells that share a line with each cell.
    neighbours: [Cells; 81],
    keys: [[Key; 81]; 2],
    variant: Variant,
}

impl<'a> Tables<'a> {
    pub fn new(variant: Variant, network: &'a Network) -> Self {
        let shape = Shape::of(variant);
        let size = variant.size();
        let mut places = [[Place::default(); 4]; 81];
        let mut neighbours = [0; 81];
        for cell in variant.cells() {
            let row = cell.row();
            let column = cell.column();
            let index = shape.index(cell);
            let place = |row, position, step| Place {
                row,
                position,
                step,
                start: index as u8 - position * step,
            };
            places[index] = [
                place(row, column, 1),
                place(9 + column, row, size),
                place(26 + row - column, row.min(column), size + 1),
                place(35 + row + column, row.min(size - 1 - column), size - 1),
            ];
            shape.through[index].for_each(|line| neighbours[index] |= shape.lines[line]);
        }
        let salt = u64::from(size << 4 | variant.align()) << 8;
        let keys = [4, 5].map(|side| {
            std::array::from_fn(|cell| scramble(scramble(cell as u128, salt | side), 0))
        });
        let patterns = patterns::rows(variant.align());
        Self { network, patterns, by_code: &COMBINED.by_code, places, neighbours, keys, variant }
    }
}

/// A position, for the side to move.
#[derive(Clone)]
pub struct PatternBoard<'a> {
    tables: &'a Tables<'a>,
    rows: [[u16; ROWS]; 2],
    /// Each cell's four classes, for each side.
    codes: [[u16; 81]; 2],
    sums: [Vector; 2],
    /// The cells of each tactical kind, for each side.
    kinds: [[Cells; kind::COUNT]; 2],
    pub empty: Cells,
    pub key: Key,
    turn: usize,
}

impl<'a> PatternBoard<'a> {
    pub fn of(grid: &Grid, tables: &'a Tables) -> Self {
        Self::of_board(&Board::of(grid), grid.turn(), tables)
    }

    pub fn of_board(marked: &Board, turn: Side, tables: &'a Tables) -> Self {
        let shape = Shape::of(tables.variant);
        let mut board = Self {
            tables,
            rows: [[3 * POWERS[8] - 1; ROWS]; 2],
            codes: [[0; 81]; 2],
            sums: [[0; WIDTH]; 2],
            kinds: [[0; kind::COUNT]; 2],
            empty: shape.cells,
            key: scramble(tables.keys[0][0], 6),
            turn: 0,
        };
        for side in 0..2 {
            for place in each(shape.cells).flat_map(|cell| tables.places[cell]) {
                board.rows[side][usize::from(place.row)] -= 2 * POWERS[usize::from(place.position)];
            }
            for cell in each(shape.cells) {
                let class = |place: Place| {
                    tables.patterns[usize::from(board.rows[side][usize::from(place.row)])]
                        >> (4 * place.position)
                        & 15
                };
                let code = tables.places[cell]
                    .into_iter()
                    .rev()
                    .fold(0, |code, place| code << 4 | class(place) as u16);
                board.recode(side, cell, code);
            }
        }
        for side in Side::BOTH {
            for cell in each(marked.marks(side)) {
                board.place(side as usize, cell);
            }
        }
        if turn == Side::Second {
            board.pass();
        }
        board
    }

    /// Marks a cell for the side to move.
    pub fn play(&mut self, cell: usize) {
        self.place(self.turn, cell);
        self.pass();
    }

    /// Hands the turn over.
    pub fn pass(&mut self) {
        self.turn ^= 1;
        self.key = !self.key;
    }

    fn place(&mut self, owner: usize, cell: usize) {
        let tables = self.tables;
        self.empty ^= bit(cell);
        self.key ^= tables.keys[owner][cell];
        for side in 0..2 {
            self.recode(side, cell, 0);
            for (direction, place) in tables.places[cell].into_iter().enumerate() {
                let row = &mut self.rows[side][usize::from(place.row)];
                let before = tables.patterns[usize::from(*row)];
                *row += POWERS[usize::from(place.position)] << u8::from(side != owner);
                let mut changes =
                    (before ^ tables.patterns[usize::from(*row)]) & !(15 << (4 * place.position));
                while changes != 0 {
                    let shift = changes.trailing_zeros() & !3;
                    let other =
                        usize::from(place.start) + usize::from(place.step) * (shift / 4) as usize;
                    let change = ((changes >> shift & 15) as u16) << (4 * direction);
                    self.recode(side, other, self.codes[side][other] ^ change);
                    changes &= !(15 << shift);
                }
            }
        }
    }

    #[inline(always)]
    fn recode(&mut self, side: usize, cell: usize, code: u16) {
        let Tables { by_code, network, .. } = self.tables;
        let [old, new] = [std::mem::replace(&mut self.codes[side][cell], code), code]
            .map(|code| by_code[usize::from(code)]);
        let gone = &network.vectors[usize::from(old & 0xFFF)];
        let come = &network.vectors[usize::from(new & 0xFFF)];
        let sums = self.sums[side];
        self.sums[side] =
            std::array::from_fn(|at| sums[at].wrapping_sub(gone[at]).wrapping_add(come[at]));
        let mut flipped = (old ^ new) >> 12;
        while flipped != 0 {
            self.kinds[side][flipped.trailing_zeros() as usize % kind::COUNT] ^= bit(cell);
            flipped &= flipped - 1;
        }
    }

    /// The cells of a tactical kind for the side to move.
    pub fn own(&self, kind: usize) -> Cells {
        self.kinds[self.turn][kind]
    }

    /// The cells of a tactical kind for the other side.
    pub fn other(&self, kind: usize) -> Cells {
        self.kinds[self.turn ^ 1][kind]
    }

    /// The cells that might stop all of the other side's forks.
    pub fn defences(&self) -> Cells {
        each(self.other(kind::FORK))
            .fold(self.other(kind::THREAT), |cells, fork| cells & self.tables.neighbours[fork])
    }

    /// The combinations on a cell: the mover's, and the other side's.
    pub fn combinations(&self, cell: usize) -> [u16; 2] {
        [self.turn, self.turn ^ 1]
            .map(|side| self.tables.by_code[usize::from(self.codes[side][cell])] & 0xFFF)
    }

    /// The network's opinion, for the side to move.
    pub fn evaluate(&self) -> f32 {
        self.tables.network.evaluate(&self.sums[self.turn], &self.sums[self.turn ^ 1])
    }

    /// Ranks these cells by how likely each is to be the best move, and leaves out the dead ones.
    pub fn rank(&self, cells: Cells, ranking: &mut Ranking) -> Cells {
        let appeal = &self.tables.network.appeal;
        let mut alive = cells;
        for cell in each(cells) {
            match self.combinations(cell).map(usize::from) {
                [0, 0] => alive ^= bit(cell),
                [own, other] => {
                    ranking.0[cell] =
                        ((1 << 16) + i32::from(appeal[own][0]) + i32::from(appeal[other][1])) as u32
                }
            }
        }
        alive
    }
}
