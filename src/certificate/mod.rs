//! Checks a proof of a position's value. `docs/proofs.md` gives the format.
//!
//! It uses the rules and nothing else. It makes no search: each new position takes a byte to prove.

pub mod blocking;
mod version1;
pub mod winning;

use crate::rules::{Grid, LastStick, Outcome, Position, Side, SticksRules, Variant};
use blocking::{Blockade, Targets};
use std::collections::HashSet;
use std::io::{BufRead, Read};

/// The first line of a certificate.
pub const MAGIC: &str = "tete-a-tete proof 2\n";
const FIRST_MAGIC: &str = "tete-a-tete proof 1\n";

/// The first byte of each step in a proof that a side can't win.
pub mod tag {
    pub const MOVES: u8 = 0;
    pub const BLOCKED: u8 = 1;
    pub const PAIRS: u8 = 2;
    pub const POTENTIAL: u8 = 3;
    pub const SWAP: u8 = 4;
    pub const REPLIES: u8 = 5;
    pub const MIRROR: u8 = 6;
    pub const FORGET: u8 = 7;
}

/// What is proven, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proven {
    /// They can force a win.
    Win,
    /// Neither side can.
    Draw,
    /// The other side can.
    Loss,
}

/// Why a file proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unproven {
    /// It doesn't start as a certificate of a known version does.
    Foreign,
    /// It ends before its proof does.
    CutShort,
    /// It goes on after its proof.
    RunsOn,
    /// The step that ends at this byte, counted after the two lines, doesn't hold.
    False(u64),
}

fn bit(cell: u8) -> Option<u128> {
    (cell < 81).then(|| 1 << cell)
}

/// The cells that hold this mark, or none.
fn cells(grid: &Grid, mark: Option<Side>) -> u128 {
    let all = grid.variant().cells().zip(0..);
    all.filter(|&(cell, _)| grid.mark(cell) == mark).map(|(_, at)| 1 << at).sum()
}

/// The cells of each line, in the rules' order.
pub fn lines_of(grid: &Grid) -> Vec<u128> {
    let size = grid.variant().size();
    let lines = grid.variant().lines();
    lines.map(|line| line.iter().map(|at| 1 << (at.row() * size + at.column())).sum()).collect()
}

/// The bytes of a proof, and how many have been read.
pub struct Input<R>(R, u64);

impl<R: BufRead> Input<R> {
    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Unproven> {
        let mut bytes = [0; N];
        self.1 += N as u64;
        self.0.read_exact(&mut bytes).map(|()| bytes).map_err(|_| Unproven::CutShort)
    }

    fn byte(&mut self) -> Result<u8, Unproven> {
        self.bytes().map(|[byte]| byte)
    }

    fn need<T>(&self, step: Option<T>) -> Result<T, Unproven> {
        step.ok_or(Unproven::False(self.1))
    }
}

/// Reads proofs that a side can't win.
struct Checker<R> {
    input: Input<R>,
    /// A position is proven where it is first met. No game returns to one, so there is no circle.
    seen: HashSet<Position>,
    targets: Option<Targets>,
    claims: Vec<Blockade>,
}

impl<R: BufRead> Checker<R> {
    /// Claims are kept from the proof before, if they are about the same lines.
    fn cannot_win(&mut self, start: Position, attacker: Side) -> Result<(), Unproven> {
        let targets =
            if let Position::Grid(grid) = start { Targets::new(&grid, attacker) } else { None };
        if targets != self.targets {
            self.targets = targets;
            self.claims = vec![Blockade::default()];
        }
        self.seen.clear();
        self.holds(start, attacker)
    }

    fn holds(&mut self, position: Position, attacker: Side) -> Result<(), Unproven> {
        if let Some(outcome) = position.outcome() {
            return self.input.need((outcome != Outcome::Won(attacker)).then_some(()));
        } else if !self.seen.insert(position) {
            return Ok(());
        }
        loop {
            match (self.input.byte()?, position) {
                (tag::MOVES, _) if position.turn() == attacker => {
                    return position.successors().try_for_each(|next| self.holds(next, attacker));
                }
                (tag::MOVES, _) => {
                    let next = position.successors().nth(self.input.byte()?.into());
                    return self.holds(self.input.need(next)?, attacker);
                }
                (tag::BLOCKED, Position::Grid(grid)) => {
                    let claim = self.claim()?;
                    let here = self.apply(|targets| Some(targets.at(&grid, attacker)))?;
                    return self.input.need(claim.covers(here).then_some(()));
                }
                (rule, _) => self.derive(rule).map(|claim| self.claims.push(claim))?,
            }
        }
    }

    fn claim(&mut self) -> Result<Blockade, Unproven> {
        let number = u32::from_le_bytes(self.input.bytes()?);
        self.input.need(self.claims.get(number as usize).copied())
    }

    fn apply(&self, rule: impl FnOnce(&Targets) -> Option<Blockade>) -> Result<Blockade, Unproven> {
        self.input.need(self.targets.as_ref().and_then(rule))
    }

    fn derive(&mut self, rule: u8) -> Result<Blockade, Unproven> {
        match rule {
            tag::PAIRS => {
                let claim = self.claim()?;
                (0..self.input.byte()?).try_fold(claim, |claim, _| {
                    let [a, b] = self.input.bytes()?;
                    self.apply(|targets| targets.pair(claim, a, b))
                })
            }
            tag::POTENTIAL => {
                let [zone, lines] =
                    [self.input.bytes()?, self.input.bytes()?].map(u128::from_le_bytes);
                self.apply(|targets| targets.potential(Blockade { zone, lines }))
            }
            tag::SWAP => {
                let claim = self.claim()?;
                let [old, new] = self.input.bytes()?;
                self.apply(|targets| targets.swap(claim, old, new))
            }
            tag::REPLIES => {
                let replies = (0..self.input.byte()?)
                    .map(|_| Ok((self.input.byte()?, self.claim()?)))
                    .collect::<Result<Vec<_>, _>>()?;
                self.apply(|targets| targets.replies(&replies))
            }
            tag::MIRROR => {
                let claim = self.claim()?;
                let way = self.input.byte()?;
                self.apply(|targets| Some(targets.mirror(claim, way)))
            }
            tag::FORGET => {
                let kept = self.claim()?;
                self.claims.truncate(u32::from_le_bytes(self.input.bytes()?) as usize);
                Ok(kept)
            }
            _ => self.input.need(None),
        }
    }
}

/// The second line: the position, then the value.
fn statement(line: &str) -> Option<(Position, Proven)> {
    let (position, value): (Position, _) =
        match line.strip_suffix('\n')?.split(' ').collect::<Vec<_>>()[..] {
            ["grid", size, align, marks, value] => {
                let variant = Variant::new(size.parse().ok()?, align.parse().ok()?).ok()?;
                if marks.len() != variant.cells().count() {
                    return None;
                }
                let mut placed = Vec::new();
                for (cell, sign) in variant.cells().zip(marks.chars()) {
                    match sign {
                        'X' => placed.push((cell, Side::First)),
                        'O' => placed.push((cell, Side::Second)),
                        '.' => {}
                        _ => return None,
                    }
                }
                (Position::Grid(Grid::set_up(variant, placed).ok()?), value)
            }
            ["sticks", count, most, last, left, value] => {
                let last = [("wins", LastStick::Wins), ("loses", LastStick::Loses)]
                    .into_iter()
                    .find(|&(word, _)| word == last)?
                    .1;
                let rules = SticksRules::new(count.parse().ok()?, most.parse().ok()?, last).ok()?;
                let taken = rules.count().checked_sub(left.parse().ok()?)?;
                (
                    (0..taken)
                        .try_fold(rules.into(), |pile: Position, _| pile.successors().next())?,
                    value,
                )
            }
            _ => return None,
        };
    let values = [("win", Proven::Win), ("draw", Proven::Draw), ("loss", Proven::Loss)];
    Some((position, values.into_iter().find(|&(word, _)| word == value)?.1))
}

/// The position and the value that a certificate proves.
///
/// # Errors
///
/// Why the file proves nothing. An error of reading counts as its end.
pub fn verify(mut input: impl BufRead) -> Result<(Position, Proven), Unproven> {
    let mut line = || {
        let mut line = String::new();
        input.by_ref().take(200).read_line(&mut line).ok().map(|_| line)
    };
    let is_first =
        line().filter(|line| line == MAGIC || line == FIRST_MAGIC).ok_or(Unproven::Foreign)?
            != MAGIC;
    let (position, value) = line().as_deref().and_then(statement).ok_or(Unproven::Foreign)?;
    let input = Input(input, 0);
    let seen = HashSet::new();
    let mut checker = Checker { input, seen, targets: None, claims: Vec::new() };
    let side = if value == Proven::Loss { position.turn().other() } else { position.turn() };
    match (value, position) {
        (Proven::Draw, _) => [side, side.other()].into_iter().try_for_each(|side| {
            if is_first {
                checker.targets = None;
            }
            checker.cannot_win(position, side)
        }),
        _ if is_first => version1::wins(&mut checker.input, position, side, &mut checker.seen),
        // Sticks has no draws.
        (_, Position::Sticks(_)) => checker.cannot_win(position, side.other()),
        (_, Position::Grid(grid)) => winning::check(&mut checker.input, &grid, side),
    }?;
    checker.input.byte().map_or(Ok((position, value)), |_| Err(Unproven::RunsOn))
}
