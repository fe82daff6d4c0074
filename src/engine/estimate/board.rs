//! A position with its patterns and the network's sums, kept up to date move by move.

use super::network::{Network, Vector, WIDTH};
use super::patterns::{self, COMBINED, POWERS, kind};
use super::queue::Queue;
use crate::engine::grid::{Board, Cells, Shape, bit, each};
use crate::engine::memory::{Key, scramble};
use crate::rules::{Grid, Side, Variant};
use fearless_simd::{Level, dispatch};

/// Rows, columns and both kinds of diagonal on the largest grid.
const ROWS: usize = 9 + 9 + 17 + 17;

/// The lowest bit of each of a row's nine classes.
const CLASS_BITS: u64 = 0x1_1111_1111;
/// A combination is in the low bits of its entry in `by_code`, and its kinds are above.
const KINDS_SHIFT: u16 = 12;

/// Where a cell is in one of the rows through it.
#[derive(Clone, Copy, Default)]
struct Place {
    row: u8,
    position: u8,
}

/// What stays the same through a search.
pub struct Tables<'a> {
    network: &'a Network,
    patterns: &'static [u64],
    by_code: &'static [u16; 1 << 16],
    places: [[Place; 4]; 81],
    /// The cells of those rows, at four times their position plus the row's direction.
    stars: [[u8; 64]; 81],
    /// The cells that share a line with each cell.
    neighbours: [Cells; 81],
    keys: [[Key; 81]; 2],
    variant: Variant,
    /// The widest vectors that this processor has. No result depends on them.
    level: Level,
}

impl<'a> Tables<'a> {
    pub fn new(variant: Variant, network: &'a Network) -> Self {
        let shape = Shape::of(variant);
        let size = variant.size();
        let mut places = [[Place::default(); 4]; 81];
        let mut stars = [[0; 64]; 81];
        let mut neighbours = [0; 81];
        for cell in variant.cells() {
            let row = cell.row();
            let column = cell.column();
            let index = shape.index(cell);
            let rows = [
                (row, column, 1),
                (9 + column, row, size),
                (26 + row - column, row.min(column), size + 1),
                (35 + row + column, row.min(size - 1 - column), size - 1),
            ];
            for (direction, (row, position, step)) in rows.into_iter().enumerate() {
                places[index][direction] = Place { row, position };
                let start = index as u8 - position * step;
                for along in 0..size {
                    stars[index][4 * usize::from(along) + direction] = start + along * step;
                }
            }
            shape.through[index].for_each(|line| neighbours[index] |= shape.lines[line]);
        }
        let salt = u64::from(size << 4 | variant.align()) << 8;
        let keys = [4, 5].map(|side| {
            std::array::from_fn(|cell| scramble(scramble(cell as u128, salt | side), 0))
        });
        let patterns = patterns::rows(variant.align());
        let by_code = &COMBINED.by_code;
        let level = Level::new();
        Self { network, patterns, by_code, places, stars, neighbours, keys, variant, level }
    }
}

/// What follows from the combinations on one side's cells.
#[derive(Clone, Copy)]
struct Totals {
    /// The cells of each tactical kind, as halves of a set, which vector instructions can change.
    kinds: [u64; 2 * kind::COUNT],
    sum: Vector,
}

/// For each set of kinds, all the cells of those kinds.
static OF_KINDS: [[u64; 2 * kind::COUNT]; 1 << kind::COUNT] = {
    let mut table = [[0; 2 * kind::COUNT]; 1 << kind::COUNT];
    let mut at = 0;
    while at < table.len() * 2 * kind::COUNT {
        let (kinds, half) = (at / (2 * kind::COUNT), at % (2 * kind::COUNT));
        if kinds >> (half / 2) & 1 == 1 {
            table[kinds][half] = u64::MAX;
        }
        at += 1;
    }
    table
};

/// For each cell, that cell in every kind.
static OF_CELL: [[u64; 2 * kind::COUNT]; 81] = {
    let mut table = [[0; 2 * kind::COUNT]; 81];
    let mut at = 0;
    while at < 81 * kind::COUNT {
        let (cell, kind) = (at / kind::COUNT, at % kind::COUNT);
        table[cell][2 * kind + cell / 64] = 1 << (cell % 64);
        at += 1;
    }
    table
};

impl Totals {
    /// It has no branch, since a move changes some twenty cells in a way that can't be foreseen.
    #[inline(always)]
    fn recode(&mut self, tables: &Tables, cell: usize, code: &mut u16, new_code: u16) {
        let old = tables.by_code[usize::from(std::mem::replace(code, new_code))];
        let new = tables.by_code[usize::from(new_code)];
        let gone = &tables.network.vectors[combination(old)];
        let come = &tables.network.vectors[combination(new)];
        for at in 0..WIDTH {
            self.sum[at] = self.sum[at].wrapping_sub(gone[at]).wrapping_add(come[at]);
        }
        let flipped = &OF_KINDS[usize::from((old ^ new) >> KINDS_SHIFT)];
        for (at, half) in self.kinds.iter_mut().enumerate() {
            *half ^= flipped[at] & OF_CELL[cell][at];
        }
    }

    fn cells(&self, kind: usize) -> Cells {
        Cells::from(self.kinds[2 * kind]) | Cells::from(self.kinds[2 * kind + 1]) << 64
    }
}

fn combination(entry: u16) -> usize {
    usize::from(entry) % (1 << KINDS_SHIFT)
}

/// A position, for the side to move.
#[derive(Clone)]
pub struct PatternBoard<'a> {
    tables: &'a Tables<'a>,
    rows: [[u16; ROWS]; 2],
    /// Each cell's four classes, for each side.
    codes: [[u16; 81]; 2],
    totals: [Totals; 2],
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
            totals: [Totals { kinds: [0; 2 * kind::COUNT], sum: [0; WIDTH] }; 2],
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
                board.totals[side].recode(tables, cell, &mut board.codes[side][cell], code);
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
        dispatch!(self.tables.level, _ => self.place(self.turn, cell));
        self.pass();
    }

    /// The key of the position after this move.
    pub fn key_after(&self, cell: usize) -> Key {
        !(self.key ^ self.tables.keys[self.turn][cell])
    }

    /// Hands the turn over.
    pub fn pass(&mut self) {
        self.turn ^= 1;
        self.key = !self.key;
    }

    #[inline(always)]
    fn place(&mut self, owner: usize, cell: usize) {
        let tables = self.tables;
        self.empty ^= bit(cell);
        self.key ^= tables.keys[owner][cell];
        for side in 0..2 {
            let mut changes = [0; 4];
            // The places in the cell's star whose class changes.
            let mut changed = 0;
            for (direction, place) in tables.places[cell].into_iter().enumerate() {
                let row = &mut self.rows[side][usize::from(place.row)];
                let before = tables.patterns[usize::from(*row)];
                *row += POWERS[usize::from(place.position)] << u8::from(side != owner);
                let after = tables.patterns[usize::from(*row)];
                let change = (before ^ after) & !(15 << (4 * place.position));
                let any = change | change >> 2;
                changed |= ((any | any >> 1) & CLASS_BITS) << direction;
                changes[direction] = change;
            }
            // A copy stays in the processor's registers.
            let mut totals = self.totals[side];
            let codes = &mut self.codes[side];
            totals.recode(tables, cell, &mut codes[cell], 0);
            while changed != 0 {
                let at = changed.trailing_zeros() as usize;
                let direction = at % 4;
                let other = usize::from(tables.stars[cell][at]);
                let change = (changes[direction] >> (at - direction) & 15) as u16;
                let code = codes[other] ^ change << (4 * direction);
                totals.recode(tables, other, &mut codes[other], code);
                changed &= changed - 1;
            }
            self.totals[side] = totals;
        }
    }

    /// The cells of a tactical kind for the side to move.
    pub fn own(&self, kind: usize) -> Cells {
        self.totals[self.turn].cells(kind)
    }

    /// The cells of a tactical kind for the other side.
    pub fn other(&self, kind: usize) -> Cells {
        self.totals[self.turn ^ 1].cells(kind)
    }

    /// The cells that might stop all of the other side's forks.
    pub fn defences(&self) -> Cells {
        each(self.other(kind::FORK))
            .fold(self.other(kind::THREAT), |cells, fork| cells & self.tables.neighbours[fork])
    }

    /// The combinations on a cell: the mover's, and the other side's.
    pub fn combinations(&self, cell: usize) -> [usize; 2] {
        let of =
            |side: usize| combination(self.tables.by_code[usize::from(self.codes[side][cell])]);
        [of(self.turn), of(self.turn ^ 1)]
    }

    /// The network's opinion, for the side to move.
    pub fn evaluate(&self) -> f32 {
        let own = &self.totals[self.turn].sum;
        let other = &self.totals[self.turn ^ 1].sum;
        dispatch!(self.tables.level, _ => self.tables.network.evaluate(own, other))
    }

    /// These cells, by how likely each is to be the best move, less the dead ones.
    pub fn rank(&self, cells: Cells) -> Queue {
        let appeal = &self.tables.network.appeal;
        let mut queue = Queue::new(self.tables.level);
        for cell in each(cells) {
            let [own, other] = self.combinations(cell);
            let appeal = (1 << 16) + i32::from(appeal[own][0]) + i32::from(appeal[other][1]);
            queue.set(cell, appeal * i32::from(own | other != 0));
        }
        queue
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance;
    use rand::seq::IteratorRandom;

    #[test]
    fn the_widest_vectors_and_the_narrowest_agree_with_each_other_and_with_the_rules() {
        let mut chance = chance::seeded(1);
        for (size, align) in [(3, 3), (6, 4), (8, 5), (9, 5), (9, 9)].repeat(8) {
            let variant = Variant::new(size, align).unwrap();
            let shape = Shape::of(variant);
            let widest = Tables::new(variant, Network::built_in());
            let narrowest =
                Tables { level: Level::baseline(), ..Tables::new(variant, Network::built_in()) };
            let mut grid = Grid::new(variant);
            let mut board = PatternBoard::of(&grid, &widest);
            while grid.outcome().is_none() {
                let afresh = PatternBoard::of(&grid, &narrowest);
                assert_eq!(board.evaluate().to_bits(), afresh.evaluate().to_bits());
                assert_eq!(board.rank(board.empty).best(), afresh.rank(board.empty).best());
                let wins = grid.winning_cells(grid.turn()).map(|cell| bit(shape.index(cell)));
                assert_eq!(board.own(kind::WIN), wins.sum::<Cells>());
                let cell = grid.free_cells().choose(&mut chance).unwrap();
                grid = grid.play(cell).unwrap();
                board.play(shape.index(cell));
            }
        }
    }
}
