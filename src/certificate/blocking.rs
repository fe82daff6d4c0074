//! The rules that show a side's lines can all be blocked.

use super::{bit, cells, lines_of};
use crate::rules::{Grid, Side};

/// Moving second, and needing only the cells of `zone`, the defender marks each of `lines`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Blockade {
    pub zone: u128,
    pub lines: u128,
}

impl Blockade {
    /// Whether this says all that `goal` does.
    pub fn covers(self, goal: Self) -> bool {
        self.zone & !goal.zone == 0 && goal.lines & !self.lines == 0
    }
}

/// The lines that one side can still make at the start. Each rule is `None` where it doesn't apply.
#[derive(PartialEq)]
pub struct Targets {
    size: u8,
    /// The cells of each line.
    pub lines: Vec<u128>,
    /// The lines through each cell.
    pub through: [u128; 256],
}

impl Targets {
    /// `None` with more than 128 lines.
    pub fn new(start: &Grid, attacker: Side) -> Option<Self> {
        let blocked = cells(start, Some(attacker.other()));
        let lines = lines_of(start).into_iter().filter(|line| line & blocked == 0).collect();
        let mut targets = Self { size: start.variant().size(), lines, through: [0; 256] };
        for cell in 0..81 {
            targets.through[cell] = targets.select(|line| line >> cell & 1 == 1);
        }
        (targets.lines.len() <= 128).then_some(targets)
    }

    /// The lines whose cells pass a test.
    pub fn select(&self, test: impl Fn(u128) -> bool) -> u128 {
        self.lines.iter().zip(0..128).filter(|&(&line, _)| test(line)).map(|(_, at)| 1 << at).sum()
    }

    /// The cells of each of these lines.
    pub fn cells_of(&self, lines: u128) -> impl Iterator<Item = u128> {
        self.lines
            .iter()
            .zip(0..)
            .filter(move |(_, at)| lines >> at & 1 == 1)
            .map(|(&line, _)| line)
    }

    /// The empty cells, and the lines that the attacker can still make.
    pub fn at(&self, grid: &Grid, attacker: Side) -> Blockade {
        let blocked = cells(grid, Some(attacker.other()));
        Blockade { zone: cells(grid, None), lines: self.select(|line| line & blocked == 0) }
    }

    /// When the attacker takes one of two fresh cells, the defender takes the other.
    pub fn pair(&self, claim: Blockade, a: u8, b: u8) -> Option<Blockade> {
        let zone = bit(a)? | bit(b)?;
        let both = self.on(a) & self.on(b);
        let paired = Blockade { zone: claim.zone | zone, lines: claim.lines | both };
        (a != b && claim.zone & zone == 0).then_some(paired)
    }

    /// Erdős and Selfridge: it holds if 2^-(cells in the zone), over its lines, sums to under ½.
    pub fn potential(&self, claim: Blockade) -> Option<Blockade> {
        let weights =
            self.cells_of(claim.lines).map(|line| 512 >> (line & claim.zone).count_ones());
        (weights.sum::<u32>() < 256).then_some(claim)
    }

    /// The fresh cell `new` takes the role of `old`. Lines through `old` alone are given up.
    pub fn swap(&self, claim: Blockade, old: u8, new: u8) -> Option<Blockade> {
        let lines = claim.lines & (!self.on(old) | self.on(new));
        let zone = claim.zone & !bit(old)? | bit(new)?;
        (claim.zone & bit(new)? == 0).then_some(Blockade { zone, lines })
    }

    /// Each reply is a cell and the claim that follows it. Whichever cell the attacker takes, one
    /// of them must not need it.
    pub fn replies(&self, replies: &[(u8, Blockade)]) -> Option<Blockade> {
        let mut whole = Blockade { zone: 0, lines: u128::MAX };
        let mut needed_by_all = u128::MAX;
        for &(cell, claim) in replies {
            whole.zone |= claim.zone | bit(cell)?;
            whole.lines &= claim.lines | self.on(cell);
            needed_by_all &= claim.zone | bit(cell)?;
        }
        (needed_by_all == 0).then_some(whole)
    }

    /// The claim upside down if bit 0 is set, then left to right for bit 1, then transposed for bit 2.
    pub fn mirror(&self, claim: Blockade, way: u8) -> Blockade {
        let flip = |at: u8, on: u8| if way & on == 0 { at } else { self.size - 1 - at };
        let image = |cells: u128| -> u128 {
            let own = (0..self.size.pow(2)).filter(|cell| cells >> cell & 1 == 1);
            own.map(|cell| (flip(cell / self.size, 1), flip(cell % self.size, 2)))
                .map(|(row, column)| if way & 4 == 0 { (row, column) } else { (column, row) })
                .map(|(row, column)| 1 << (row * self.size + column))
                .sum()
        };
        let lines: Vec<u128> = self.cells_of(claim.lines).map(image).collect();
        Blockade { zone: image(claim.zone), lines: self.select(|line| lines.contains(&line)) }
    }

    fn on(&self, cell: u8) -> u128 {
        self.through[usize::from(cell)]
    }
}
