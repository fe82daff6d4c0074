//! What a mark on an empty cell would make, along each direction and in all four together.

use std::sync::{LazyLock, OnceLock};

/// What a mark makes along one direction, from 0 (nothing, ever) to [`LINE`]. The classes up to
/// [`THREAT`] go by how many marks the best lines would still lack, then by how many there are.
pub type LineClass = u8;
/// The lowest class whose lines would lack two marks.
const NEAR: LineClass = 9;
/// One cell would then win.
const THREAT: LineClass = 12;
/// Two cells would.
const DOUBLE_THREAT: LineClass = 13;
const LINE: LineClass = 14;
pub const CLASSES: usize = 15;

/// The number of ways to have four classes, in any order.
pub const COMBINATIONS: usize = 3060;

/// A row of nine cells is a number in base 3: 0 is empty, 1 own, 2 the other's or off the grid.
pub const POWERS: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

/// For every row, the class of each of its cells, four bits a cell.
pub fn rows(align: u8) -> &'static [u64] {
    static TABLES: [OnceLock<Vec<u64>>; 10] = [const { OnceLock::new() }; 10];
    TABLES[usize::from(align)]
        .get_or_init(|| (0..3 * POWERS[8]).map(|row| classify(row, align.into())).collect())
}

fn classify(row: u16, align: u32) -> u64 {
    let holding = |digit| {
        (0..9).filter(|&at| row / POWERS[at] % 3 == digit).map(|at| 1u16 << at).sum::<u16>()
    };
    let own = holding(1);
    let blocked = holding(2);
    // For each cell: the fewest marks that a line through it lacks, how many lines do, and their cells.
    let mut best = [(u32::MAX, 0, 0u16); 9];
    for line in (0..=9 - align)
        .map(|start| ((1u16 << align) - 1) << start)
        .filter(|line| line & blocked == 0)
    {
        let empty = line & !own;
        let lacking = (line & !own).count_ones();
        for cell in (0..9).filter(|cell| empty >> cell & 1 == 1) {
            best[cell] = match best[cell] {
                (fewest, ..) if lacking < fewest => (lacking, 1, empty),
                (fewest, count, cells) if lacking == fewest => (fewest, count + 1, cells | empty),
                kept => kept,
            };
        }
    }
    let class = |(lacking, count, cells): (u32, u8, u16)| match lacking {
        1 => LINE,
        2 if cells.count_ones() > 2 => DOUBLE_THREAT,
        2 => THREAT,
        3 => NEAR - 1 + count.min(3),
        4 => 4 + count.min(4),
        5 => count.min(4),
        _ => count.min(1),
    };
    best.into_iter().enumerate().map(|(cell, best)| u64::from(class(best)) << (4 * cell)).sum()
}

/// The tactical meaning of a combination, one bit each.
pub mod kind {
    /// It makes a line.
    pub const WIN: usize = 0;
    /// It makes two threats.
    pub const FORK: usize = 1;
    /// It makes a threat, and prepares another.
    pub const CHAIN: usize = 2;
    /// It makes a threat.
    pub const THREAT: usize = 3;
    pub const COUNT: usize = 4;
}

/// The combinations of four classes.
pub struct Combinations {
    /// The classes of each, from the highest.
    pub classes: Vec<[LineClass; 4]>,
    /// For four classes in four bits each: their combination, with its kinds in the top four bits.
    pub by_code: Box<[u16; 1 << 16]>,
}

pub static COMBINED: LazyLock<Combinations> = LazyLock::new(|| {
    let mut combinations = Combinations { classes: Vec::new(), by_code: Box::new([0; 1 << 16]) };
    let unpack = |code: u16| [12, 8, 4, 0].map(|shift| (code >> shift & 15) as LineClass);
    let codes = || {
        (0..=u16::MAX)
            .map(|code| (code, unpack(code)))
            .filter(|(_, classes)| !classes.contains(&15))
    };
    for (code, classes) in codes().filter(|(_, classes)| classes.is_sorted_by(|a, b| a >= b)) {
        let [top, next, ..] = classes;
        let kinds = u16::from(top == LINE) << kind::WIN
            | u16::from(top == DOUBLE_THREAT || next >= THREAT) << kind::FORK
            | u16::from(top >= THREAT && next >= NEAR) << kind::CHAIN
            | u16::from(top >= THREAT) << kind::THREAT;
        combinations.by_code[usize::from(code)] = kinds << 12 | combinations.classes.len() as u16;
        combinations.classes.push(classes);
    }
    for (code, mut classes) in codes() {
        classes.sort_unstable();
        let sorted =
            classes.into_iter().rev().fold(0, |code, class| code << 4 | usize::from(class));
        combinations.by_code[usize::from(code)] = combinations.by_code[sorted];
    }
    combinations
});
