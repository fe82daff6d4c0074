//! Checks a proof of a position's value. `docs/proofs.md` gives the format.
//!
//! It uses the rules and nothing else. It makes no search: each new position takes a byte to prove.

use crate::rules::{Cell, Grid, LastStick, Outcome, Position, Side, SticksRules, Variant};
use std::collections::HashSet;
use std::io::{BufRead, Read};

/// The first line of a certificate.
pub const MAGIC: &str = "tete-a-tete proof 1\n";
/// The most lines that claims can speak of.
pub const MOST_LINES: usize = 128;

/// The first byte of each step in a proof that a side can't win.
pub mod tag {
    /// Go on to the moves.
    pub const MOVES: u8 = 0;
    /// A claim covers this position.
    pub const BLOCKED: u8 = 1;
    pub const PAIRS: u8 = 2;
    pub const POTENTIAL: u8 = 3;
    pub const SWAP: u8 = 4;
    pub const REPLIES: u8 = 5;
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
pub enum Flaw {
    /// It doesn't start as a certificate of this version does.
    Foreign,
    /// It ends before its proof does.
    CutShort,
    /// The step that ends at this byte, counted after the two lines, doesn't hold.
    False(u64),
}

/// Moving second, and needing only the cells of `zone`, the defender marks each of `lines`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Claim {
    pub zone: u128,
    pub lines: u128,
}

/// The lines that one side can still make at the start, and the rules that make claims about them.
pub struct Targets {
    /// The cells of each line.
    pub lines: Vec<u128>,
    /// The lines through each cell.
    pub through: [u128; 256],
}

fn cells(grid: &Grid, wanted: impl Fn(Cell) -> bool) -> u128 {
    grid.variant()
        .cells()
        .enumerate()
        .filter(|&(_, cell)| wanted(cell))
        .map(|(index, _)| 1 << index)
        .sum()
}

impl Targets {
    /// With too many lines, or in sticks, there are none, and no claim can be used.
    pub fn new(start: &Position, attacker: Side) -> Option<Self> {
        let Position::Grid(grid) = start else { return None };
        let blocked = cells(grid, |cell| grid.mark(cell) == Some(attacker.other()));
        let all = grid.variant().lines().map(|line| cells(grid, |cell| line.contains(&cell)));
        let lines: Vec<u128> = all.filter(|line| line & blocked == 0).collect();
        let through = |cell| {
            (0..lines.len())
                .filter(|&at| cell < 81 && lines[at] >> cell & 1 == 1)
                .map(|at| 1 << at)
                .sum()
        };
        (lines.len() <= MOST_LINES)
            .then(|| std::array::from_fn(through))
            .map(|through| Self { lines, through })
    }

    /// The empty cells, and the lines that the attacker can still make.
    pub fn at(&self, grid: &Grid, attacker: Side) -> Claim {
        let blocked = cells(grid, |cell| grid.mark(cell) == Some(attacker.other()));
        let lines = (0..self.lines.len())
            .filter(|&at| self.lines[at] & blocked == 0)
            .map(|at| 1 << at)
            .sum();
        Claim { zone: cells(grid, |cell| grid.mark(cell).is_none()), lines }
    }

    /// When the attacker takes one of two fresh cells, the defender takes the other.
    pub fn pair(&self, claim: Claim, a: u8, b: u8) -> Option<Claim> {
        let (cells, lines) =
            (bit(a)? | bit(b)?, self.through[usize::from(a)] & self.through[usize::from(b)]);
        (a != b && claim.zone & cells == 0)
            .then_some(Claim { zone: claim.zone | cells, lines: claim.lines | lines })
    }

    /// Erdős and Selfridge: the claim holds if 2^-(cells in the zone), over its lines, sums to under ½.
    pub fn potential(&self, claim: Claim) -> Option<Claim> {
        let own = (0..self.lines.len()).filter(|at| claim.lines >> at & 1 == 1);
        let sum: u32 = own.map(|at| 512 >> (self.lines[at] & claim.zone).count_ones()).sum();
        (sum < 256).then_some(claim)
    }

    /// The fresh cell `new` takes the role of `old`. Lines through `old` alone are given up.
    pub fn swap(&self, claim: Claim, old: u8, new: u8) -> Option<Claim> {
        let lines =
            claim.lines & (!self.through[usize::from(old)] | self.through[usize::from(new)]);
        let zone = claim.zone & !bit(old)? | bit(new)?;
        (claim.zone & bit(new)? == 0).then_some(Claim { zone, lines })
    }

    /// Each reply is a cell and the claim that follows it. Whichever cell the attacker takes, one
    /// of them must not need it.
    pub fn replies(&self, replies: &[(u8, Claim)]) -> Option<Claim> {
        let (mut whole, mut needed_by_all) = (Claim { zone: 0, lines: u128::MAX }, u128::MAX);
        for &(cell, claim) in replies {
            whole.zone |= claim.zone | bit(cell)?;
            whole.lines &= claim.lines | self.through[usize::from(cell)];
            needed_by_all &= claim.zone | bit(cell)?;
        }
        (needed_by_all == 0).then_some(whole)
    }
}

fn bit(cell: u8) -> Option<u128> {
    (cell < 81).then(|| 1 << cell)
}

/// Whether the side to move wins by playing these cells, each of which forces the reply.
pub fn threats_win(position: &Position, threats: &[u8]) -> bool {
    let (Position::Grid(mut grid), attacker, None) =
        (*position, position.turn(), position.outcome())
    else {
        return false;
    };
    for &index in threats {
        if grid.winning_cells(attacker).next().is_some() {
            return true;
        }
        let Some(Ok(next)) = grid.variant().cells().nth(index.into()).map(|cell| grid.play(cell))
        else {
            return false;
        };
        let Some(Ok(blocked)) = next.winning_cells(attacker).next().map(|cell| next.play(cell))
        else {
            return false;
        };
        if next.winning_cells(attacker.other()).next().is_some() {
            return false;
        }
        grid = blocked;
    }
    grid.winning_cells(attacker).next().is_some()
}

/// One proof about one side.
struct Checker<'a, R> {
    input: &'a mut R,
    offset: &'a mut u64,
    attacker: Side,
    /// A position is proven where it is first met. No game returns to one, so there is no circle.
    seen: HashSet<Position>,
    targets: Option<Targets>,
    claims: Vec<Claim>,
}

impl<R: BufRead> Checker<'_, R> {
    fn byte(&mut self) -> Result<u8, Flaw> {
        let mut byte = [0];
        *self.offset += 1;
        self.input.read_exact(&mut byte).map(|()| byte[0]).map_err(|_| Flaw::CutShort)
    }

    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Flaw> {
        let mut bytes = [0; N];
        bytes.iter_mut().try_for_each(|byte| self.byte().map(|read| *byte = read)).map(|()| bytes)
    }

    fn need<T>(&self, step: Option<T>) -> Result<T, Flaw> {
        step.ok_or(Flaw::False(*self.offset))
    }

    fn claim(&mut self) -> Result<Claim, Flaw> {
        let number = u32::from_le_bytes(self.bytes()?);
        self.need(self.claims.get(number as usize).copied())
    }

    /// The position after the move that the file chooses.
    fn chosen(&mut self, position: &Position) -> Result<Position, Flaw> {
        let played = position.moves().get(usize::from(self.byte()?)).copied();
        self.need(played.and_then(|played| position.play(played).ok()))
    }

    /// The attacker wins from here.
    fn wins(&mut self, position: Position) -> Result<(), Flaw> {
        if let Some(outcome) = position.outcome() {
            return self.need((outcome == Outcome::Won(self.attacker)).then_some(()));
        } else if !self.seen.insert(position) {
            return Ok(());
        } else if position.turn() == self.attacker {
            return self.chosen(&position).and_then(|next| self.wins(next));
        }
        let threats = (0..self.byte()?).map(|_| self.byte()).collect::<Result<Vec<_>, _>>()?;
        position
            .successors()
            .filter(|next| !threats_win(next, &threats))
            .try_for_each(|next| self.wins(next))
    }

    /// The attacker can't force a win from here.
    fn holds(&mut self, position: Position) -> Result<(), Flaw> {
        if let Some(outcome) = position.outcome() {
            return self.need((outcome != Outcome::Won(self.attacker)).then_some(()));
        } else if !self.seen.insert(position) {
            return Ok(());
        }
        loop {
            match self.byte()? {
                tag::MOVES if position.turn() == self.attacker => {
                    return position.successors().try_for_each(|next| self.holds(next));
                }
                tag::MOVES => return self.chosen(&position).and_then(|next| self.holds(next)),
                tag::BLOCKED => {
                    let claim = self.claim()?;
                    let (Some(targets), Position::Grid(grid)) = (&self.targets, position) else {
                        return self.need(None);
                    };
                    let here = targets.at(&grid, self.attacker);
                    return self.need(
                        (claim.zone & !here.zone == 0 && here.lines & !claim.lines == 0)
                            .then_some(()),
                    );
                }
                rule => self.derive(rule).map(|claim| self.claims.push(claim))?,
            }
        }
    }

    fn apply(&self, rule: impl FnOnce(&Targets) -> Option<Claim>) -> Result<Claim, Flaw> {
        self.need(self.targets.as_ref().and_then(rule))
    }

    fn derive(&mut self, rule: u8) -> Result<Claim, Flaw> {
        match rule {
            tag::PAIRS => {
                let claim = self.claim()?;
                (0..self.byte()?).try_fold(claim, |claim, _| {
                    self.bytes().and_then(|[a, b]| self.apply(|targets| targets.pair(claim, a, b)))
                })
            }
            tag::POTENTIAL => {
                let (zone, lines) =
                    (u128::from_le_bytes(self.bytes()?), u128::from_le_bytes(self.bytes()?));
                self.apply(|targets| targets.potential(Claim { zone, lines }))
            }
            tag::SWAP => {
                let (claim, [old, new]) = (self.claim()?, self.bytes()?);
                self.apply(|targets| targets.swap(claim, old, new))
            }
            tag::REPLIES => {
                let replies = (0..self.byte()?)
                    .map(|_| Ok((self.byte()?, self.claim()?)))
                    .collect::<Result<Vec<_>, _>>()?;
                self.apply(|targets| targets.replies(&replies))
            }
            _ => self.need(None),
        }
    }
}

/// The second line: the position, then the value.
fn statement(line: &str) -> Option<(Position, Proven)> {
    let (position, value): (Position, _) =
        match line.strip_suffix('\n')?.split(' ').collect::<Vec<_>>()[..] {
            ["grid", size, align, marks, value] => {
                let variant = Variant::new(size.parse().ok()?, align.parse().ok()?).ok()?;
                let side = |sign| {
                    [('X', Side::First), ('O', Side::Second)]
                        .into_iter()
                        .find(|&(letter, _)| letter == sign)
                };
                let placed = variant
                    .cells()
                    .zip(marks.chars())
                    .filter_map(|(cell, sign)| Some((cell, side(sign)?.1)));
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

/// The position and the value that a certificate proves, or why it proves nothing.
pub fn verify(mut input: impl BufRead) -> Result<(Position, Proven), Flaw> {
    let mut line = || {
        let mut line = String::new();
        input.by_ref().take(200).read_line(&mut line).ok().map(|_| line)
    };
    line().filter(|line| line == MAGIC).ok_or(Flaw::Foreign)?;
    let (position, value) = line().as_deref().and_then(statement).ok_or(Flaw::Foreign)?;
    let (mover, offset) = (position.turn(), &mut 0);
    for attacker in [mover, mover.other()] {
        let (targets, claims) = (Targets::new(&position, attacker), vec![Claim::default()]);
        let mut checker =
            Checker { input: &mut input, offset, attacker, seen: HashSet::new(), targets, claims };
        match (value, attacker == mover) {
            (Proven::Draw, _) => checker.holds(position)?,
            (Proven::Win, true) | (Proven::Loss, false) => checker.wins(position)?,
            _ => {}
        }
    }
    input.bytes().next().map_or(Ok((position, value)), |_| Err(Flaw::False(*offset + 1)))
}
