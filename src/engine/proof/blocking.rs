//! The game in which the defender only blocks. If blocking is enough, the attacker can't win the
//! real game either. If it is not, nothing follows: the defender may have threats of their own.
//!
//! A position here is just the empty cells of each of the attacker's open lines. Every answer comes
//! with a zone: the winner wins even if the loser is given all other cells. So once one move has
//! failed, only the moves inside its zone are still worth trying.

use super::{Agenda, SearchContext, pairing};
use crate::engine::budget::Stopped;
use crate::engine::grid::{Board, Cells, Ranking, bit, each, first, several};
use crate::engine::memory::{Key, scramble};
use crate::rules::Side;

/// The most open lines that this game is tried with.
pub const MOST_LINES: usize = 112;
/// A potential of 1.
const WHOLE: u32 = 512;
/// Above this potential a pairing is too rare to look for.
const PAIRABLE: u32 = 900;
const BLOCKED_FLAG: u128 = 1 << 81;

/// Who wins the blocking game, and with which cells.
#[derive(Clone, Copy, Debug)]
pub struct Settled {
    pub blocked: bool,
    pub zone: Cells,
    /// The part of the zone in which a single mark of the loser could matter.
    pub core: Cells,
}

impl Settled {
    fn new(blocked: bool, zone: Cells) -> Self {
        Self { blocked, zone, core: zone }
    }

    fn with(self, cells: Cells) -> Self {
        Self { zone: self.zone | cells, core: self.core | cells, ..self }
    }
}

/// The empty cells of each open line, with lines that overlap next to each other.
struct OpenLines {
    lines: [Cells; MOST_LINES],
    count: usize,
}

impl OpenLines {
    fn new() -> Self {
        Self { lines: [0; MOST_LINES], count: 0 }
    }

    fn of(lines: &[Cells]) -> Self {
        let mut position = Self::new();
        for &line in lines.iter() {
            position.push(line);
        }
        position
    }

    fn on(board: &Board, attacker: Side) -> Self {
        let mut position = Self::new();
        board
            .open(attacker)
            .for_each(|line| position.push(board.shape.lines[line] & board.empty()));
        position
    }

    fn potential(&self) -> u32 {
        self.lines().iter().map(|&line| weight(line)).sum()
    }

    fn lines(&self) -> &[Cells] {
        &self.lines[..self.count]
    }

    /// Adds a line. Of two lines, one within the other, only the shorter matters.
    fn push(&mut self, line: Cells) {
        while let Some(&last) = self.lines().last() {
            if last & !line == 0 {
                return;
            }
            if line & !last != 0 {
                break;
            }
            self.count -= 1;
        }
        self.lines[self.count] = line;
        self.count += 1;
    }

    /// Gives cells to the attacker and to the defender.
    fn play(&mut self, attacker: Cells, defender: Cells) {
        for index in 0..std::mem::take(&mut self.count) {
            if self.lines[index] & defender == 0 {
                self.push(self.lines[index] & !attacker);
            }
        }
    }

    fn after(&self, attacker: Cells, defender: Cells) -> Self {
        let mut next = Self::new();
        self.lines()
            .iter()
            .filter(|&line| line & defender == 0)
            .for_each(|line| next.push(line & !attacker));
        next
    }

    /// Settles lines that can be settled without search, with the attacker to move. Returns the cells
    /// used up, or, if the attacker wins on the way, `Err` with the cells of that win.
    fn simplify(&mut self) -> Result<Cells, Cells> {
        let mut used = 0;
        loop {
            let mut once = 0;
            let mut twice = 0;
            let mut short = 0;
            for &line in self.lines() {
                if !several(line) {
                    return Err(used | line);
                }
                twice |= once & line;
                once |= line;
                if !several(line ^ first(line)) {
                    if short & line != 0 {
                        let crossing = self
                            .lines()
                            .iter()
                            .find(|&&other| other & line != 0 && other.count_ones() == 2);
                        return Err(used | line | crossing.unwrap_or(&0));
                    }
                    short |= line;
                }
            }
            let mut gained = 0;
            let mut paired = 0;
            for &line in self.lines() {
                let lone = line & !twice;
                if several(lone) {
                    // Two cells on no other line are a pair that costs nothing.
                    paired |= first(lone) | first(lone ^ first(lone));
                } else if lone != 0 && line & !short == 0 && !several(line ^ lone) && gained == 0 {
                    // The attacker threatens for free, since the forced reply is on no other line.
                    gained = line ^ lone;
                    paired |= lone;
                }
            }
            if paired == 0 {
                return Ok(used);
            }
            used |= gained | paired;
            self.play(gained, paired);
        }
    }

    fn key(&self) -> Key {
        self.lines().iter().fold(0, |key: Key, &line| key.wrapping_add(scramble(line, 3)))
    }
}

/// The potential of a line with these empty cells, in 512ths.
pub fn weight(line: Cells) -> u32 {
    WHOLE >> line.count_ones()
}

/// How much a line draws both sides' moves, by the marks that it lacks. This falls more slowly
/// than the potential does, which makes proofs several times smaller.
fn pull(line: Cells) -> u32 {
    [1024, 1024, 520, 345, 310, 207, 120, 32, 16, 8][line.count_ones() as usize]
}

/// What each cell is worth.
struct CellWeights {
    cells: Cells,
    ranking: Ranking,
    /// The cells that lie on all of a cell's lines, itself included.
    common: [Cells; 81],
}

impl CellWeights {
    fn of(position: &OpenLines) -> Self {
        let mut weights = Self { cells: 0, ranking: Ranking::EMPTY, common: [Cells::MAX; 81] };
        for &line in position.lines() {
            weights.cells |= line;
            let weight = pull(line);
            for cell in each(line) {
                weights.ranking.0[cell] += weight;
                weights.common[cell] &= line;
            }
        }
        weights
    }

    /// Pairs of cells that lie on exactly the same lines. Pairing them off changes no result.
    fn twins(&self) -> Cells {
        let mut paired = 0;
        for cell in each(self.cells) {
            let others = self.common[cell] & !bit(cell) & !paired;
            if paired & bit(cell) == 0
                && let Some(twin) = each(others).find(|&other| self.common[other] & bit(cell) != 0)
            {
                paired |= bit(cell) | bit(twin);
            }
        }
        paired
    }

    /// The cells of `among` for which no other cell of `among` is on all of their lines.
    fn undominated(&self, among: Cells) -> Cells {
        each(among).filter(|&cell| self.common[cell] & among == bit(cell)).map(bit).sum()
    }
}

/// Solves the blocking game with the attacker to move. The board must have few enough open lines.
/// Fails if the pacer stops it.
pub fn solve(
    board: &Board,
    attacker: Side,
    context: &mut SearchContext,
) -> Result<Settled, Stopped> {
    attack(&mut OpenLines::on(board, attacker), context)
}

/// The same with the defender to move: a cell that holds, if one does.
/// Fails if the pacer stops it.
pub fn defence(
    board: &Board,
    attacker: Side,
    context: &mut SearchContext,
) -> Result<Option<usize>, Stopped> {
    let position = OpenLines::on(board, attacker);
    Ok(defend(&position, &CellWeights::of(&position), 0, context)?.1)
}

/// The same, where these are the open lines' empty cells.
/// Fails if the pacer stops it.
pub fn solve_lines(lines: &[Cells], context: &mut SearchContext) -> Result<Settled, Stopped> {
    attack(&mut OpenLines::of(lines), context)
}

/// The defender's reply to `taken` that holds, where these are the open lines' empty cells.
/// Fails if the pacer stops it.
pub fn reply(
    lines: &[Cells],
    taken: usize,
    context: &mut SearchContext,
) -> Result<Option<usize>, Stopped> {
    let position = OpenLines::of(lines);
    Ok(defend(&position, &CellWeights::of(&position), bit(taken), context)?.1)
}

/// The pairs of a pairing of these lines, wherever the search would find one.
pub fn pairs(lines: &[Cells]) -> Option<Vec<Cells>> {
    let position = OpenLines::of(lines);
    (position.potential() < PAIRABLE).then(|| pairing::pairs(position.lines()))?
}

/// Ranks the cells of these lines, as the search does.
pub fn ranking(lines: &[Cells]) -> Ranking {
    CellWeights::of(&OpenLines::of(lines)).ranking
}

fn attack(position: &mut OpenLines, context: &mut SearchContext) -> Result<Settled, Stopped> {
    context.pacer.tick()?;
    let used = match position.simplify() {
        Ok(used) => used,
        Err(zone) => return Ok(Settled::new(false, zone)),
    };
    let potential = position.potential();
    if potential < PAIRABLE
        && let Some(pairing) = pairing::find(position.lines())
    {
        return Ok(
            Settled { blocked: true, zone: pairing.cells, core: pairing.essential }.with(used)
        );
    }
    if potential < WHOLE / 2 {
        return Ok(Settled::new(
            true,
            position.lines().iter().fold(used, |cells, line| cells | line),
        ));
    }
    let key = position.key();
    if let Some(known) = context.memory.get(key) {
        return Ok(Settled::new(known & BLOCKED_FLAG != 0, known & !BLOCKED_FLAG).with(used));
    }
    let start = context.pacer.count();
    let weights = CellWeights::of(position);
    let verdict = match weights.twins() {
        0 => try_attacks(position, &weights, key, context)?,
        twins => {
            position.play(0, twins);
            let verdict = attack(position, context)?;
            verdict.with(if verdict.blocked { twins } else { 0 })
        }
    };
    let content = verdict.zone | if verdict.blocked { BLOCKED_FLAG } else { 0 };
    context.memory.put(key, content, context.pacer.count() - start, context.pacer.meter);
    Ok(verdict.with(used))
}

fn try_attacks(
    position: &OpenLines,
    weights: &CellWeights,
    key: Key,
    context: &mut SearchContext,
) -> Result<Settled, Stopped> {
    let strongest = weights.undominated(weights.cells);
    let mut agenda = Agenda::new(strongest);
    let mut zone = 0;
    let mut unanswered = weights.cells;
    while let Some((cell, _claim)) =
        agenda.next(&weights.ranking, context.shared.then_some((context.memory, key)))
    {
        let (verdict, _) = defend(position, weights, bit(cell), context)?;
        if !verdict.blocked {
            return Ok(Settled::new(false, verdict.zone | bit(cell)));
        }
        zone |= verdict.zone;
        unanswered &= verdict.core;
        agenda.left &= verdict.core;
    }
    // A weaker cell is answered as a stronger one would be, with the two cells swapping roles.
    let zone =
        each(unanswered).fold(zone, |zone, cell| zone | first(weights.common[cell] & strongest));
    Ok(Settled::new(true, zone))
}

/// The defender's turn, after the attacker took the cell in `taken`: the verdict, and the reply that holds.
fn defend(
    position: &OpenLines,
    weights: &CellWeights,
    taken: Cells,
    context: &mut SearchContext,
) -> Result<(Settled, Option<usize>), Stopped> {
    let mut ranking = weights.ranking.clone();
    let mut moves = weights.cells & !taken;
    let mut zone = 0;
    for &line in position.lines().iter().filter(|&line| line & taken != 0) {
        let rest = line ^ taken;
        ranking.add(rest, pull(rest) - pull(line));
        if !several(rest) {
            moves = rest;
            zone = rest;
        }
    }
    while let Some(cell) = ranking.best(moves) {
        moves &= !bit(cell);
        if weights.common[cell] & moves != 0 {
            continue;
        }
        let verdict = attack(&mut position.after(taken, bit(cell)), context)?;
        if verdict.blocked {
            return Ok((verdict.with(bit(cell)), Some(cell)));
        }
        zone |= verdict.zone;
        moves &= verdict.zone;
    }
    Ok((Settled::new(false, zone), None))
}
