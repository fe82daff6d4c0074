//! The search of the real game, in which both sides make threats.

use super::{Agenda, SearchContext, blocking, forcing_win};
use crate::engine::budget::Stopped;
use crate::engine::grid::{Board, Cells, Ranking, bit, each, several};
use crate::engine::memory::Key;
use crate::rules::Side;

/// Below this potential, in 512ths, blocking alone may well hold, and is tried first.
const BLOCKABLE: u32 = 1600;
/// From this potential up, a quick win by threats is likely enough to look for.
const DANGEROUS: u32 = 1000;
/// More moves than any game has.
const ENDLESS: u8 = 99;

/// Which wins a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Every win in at most this many of the attacker's moves.
    Within(u8),
    /// Wins in which each move threatens a forced sequence, with at most this many free moves.
    /// Finding none proves nothing.
    Threats(u8),
    /// Every win.
    All,
}

impl Reach {
    /// How many moves the attacker may make.
    fn moves(self) -> u8 {
        if let Self::Within(moves) = self { moves } else { ENDLESS }
    }

    fn after_move(self, forced: bool) -> Self {
        match self {
            Self::Within(moves) => Self::Within(moves - 1),
            Self::Threats(moves) if !forced => Self::Threats(moves - 1),
            _ => self,
        }
    }
}

/// The most plies that the attacker needs to win, or `None` if there is no win within reach.
pub type Answer = Result<Option<u8>, Stopped>;

/// What memory holds about a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The attacker wins within this many plies; 0 if no win is known.
    plies: u8,
    /// There is no win within this many moves.
    safe_for: u8,
    /// There is no win by threats with fewer free moves than this.
    threats_tried: u8,
}

impl Known {
    fn unpack(content: u128) -> Self {
        let [plies, safe_for, threats_tried, ..] = content.to_le_bytes();
        Self { plies, safe_for, threats_tried }
    }

    fn pack(self) -> u128 {
        u32::from_le_bytes([self.plies, self.safe_for, self.threats_tried, 0]).into()
    }
}

/// Asks whether one side can force a line.
pub struct Prover<'a, 'w> {
    attacker: Side,
    context: &'a mut SearchContext<'w>,
    /// Whether a search by threats failed somewhere only for want of moves.
    cut_short: bool,
}

impl<'a, 'w> Prover<'a, 'w> {
    pub fn new(attacker: Side, context: &'a mut SearchContext<'w>) -> Self {
        Self { attacker, context, cut_short: false }
    }

    /// Searches a board on which nobody has a line yet.
    /// Fails if the pacer stops it.
    pub fn search(&mut self, board: &Board, to_move: Side, reach: Reach) -> Answer {
        if to_move == self.attacker { self.attack(board, reach) } else { self.defend(board, reach) }
    }

    /// Searches by threats, with more and more free moves up to `most`.
    /// Fails if the pacer stops it.
    pub fn search_threats(&mut self, board: &Board, to_move: Side, most: u8) -> Answer {
        for moves in 1..=most {
            self.cut_short = false;
            let found = self.search(board, to_move, Reach::Threats(moves))?;
            if found.is_some() || !self.cut_short {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn attack(&mut self, board: &Board, reach: Reach) -> Answer {
        self.context.pacer.tick()?;
        if let Some(win) =
            forcing_win(board, self.attacker, reach.moves(), &mut self.context.pacer)?
        {
            return Ok(Some(win.plies));
        }
        let blocks = board.wins(self.attacker.other());
        if reach.moves() <= 2
            || several(blocks)
            || board.lacking_at_most(self.attacker, reach.moves()).is_empty()
        {
            return Ok(None);
        }
        if blocks != 0 {
            let next = board.play(self.attacker, blocks.trailing_zeros() as usize);
            return Ok(self.defend(&next, reach.after_move(true))?.map(|plies| plies + 1));
        }
        if reach == Reach::Threats(0) {
            self.cut_short = true;
            return Ok(None);
        }
        let key = board.key(self.attacker as u64);
        let mut known = self.context.memory.get(key).map(Known::unpack).unwrap_or_default();
        if known.plies != 0 && known.plies / 2 < reach.moves() {
            return Ok(Some(known.plies));
        }
        if known.safe_for >= reach.moves() {
            return Ok(None);
        }
        if matches!(reach, Reach::Threats(moves) if moves < known.threats_tried) {
            self.cut_short |= known.threats_tried < ENDLESS;
            return Ok(None);
        }

        let start = self.context.pacer.count();
        let cut_before = std::mem::take(&mut self.cut_short);
        let found = self.try_attacks(board, reach, key)?;
        match (found, reach) {
            (Some(plies), _) => known.plies = plies,
            (None, Reach::Threats(moves)) => {
                known.threats_tried = if self.cut_short { moves + 1 } else { ENDLESS }
            }
            (None, _) => known.safe_for = reach.moves(),
        }
        self.cut_short |= cut_before;
        let SearchContext { memory, pacer, .. } = self.context;
        memory.put(key, known.pack(), pacer.count() - start, pacer.meter);
        Ok(found)
    }

    fn try_attacks(&mut self, board: &Board, reach: Reach, key: Key) -> Answer {
        let attacker = self.attacker;
        if reach == Reach::All {
            let potential = board.potential(attacker);
            // The first two moves are left to this search, which knows their symmetries.
            if potential < BLOCKABLE
                && board.open(attacker).len() as usize <= blocking::MOST_LINES
                && board.placed() >= 2
                && blocking::solve(board, attacker, self.context)?.blocked
            {
                return Ok(None);
            }
            if potential >= DANGEROUS
                && let Some(plies) = self.search_threats(board, attacker, 2)?
            {
                return Ok(Some(plies));
            }
        }
        let mut ranking = Ranking::EMPTY;
        board.rank(attacker, 2, &mut ranking);
        board.rank(attacker.other(), 1, &mut ranking);
        let mut agenda = Agenda::new(match reach {
            Reach::Threats(_) => board.cells_of(board.lacking_at_most(attacker, 3)),
            _ => useful_cells(board, reach),
        });
        let shared =
            (self.context.shared && reach == Reach::All).then_some((self.context.memory, key));
        let candidates = agenda.left;
        while let Some((cell, _claim)) = agenda.next(&ranking, shared) {
            if is_outdone(board, cell, candidates) {
                continue;
            }
            if let Some(plies) =
                self.defend(&board.play(attacker, cell), reach.after_move(false))?
            {
                return Ok(Some(plies + 1));
            }
        }
        Ok(None)
    }

    fn defend(&mut self, board: &Board, reach: Reach) -> Answer {
        self.context.pacer.tick()?;
        let attacker = self.attacker;
        let defender = self.attacker.other();
        if reach.moves() == 0 || !board.lacking(defender, 1).is_empty() {
            return Ok(None);
        }
        let threats = board.wins(attacker);
        if several(threats) {
            return Ok(Some(2));
        }
        if threats != 0 {
            let next = board.play(defender, threats.trailing_zeros() as usize);
            return Ok(self.attack(&next, reach)?.map(|plies| plies + 1));
        }
        // What would win after a pass wins after every move outside its zone.
        let (mut moves, mut longest) =
            match forcing_win(board, attacker, reach.moves(), &mut self.context.pacer)? {
                Some(threat) => (threat.zone, threat.plies),
                None if reach.moves() <= 2 || matches!(reach, Reach::Threats(_)) => {
                    return Ok(None);
                }
                None if board.lacking_at_most(attacker, reach.moves()).is_empty() => {
                    return Ok(None);
                }
                None => (useful_cells(board, reach), 0),
            };
        if forcing_win(board, defender, ENDLESS, &mut self.context.pacer)?.is_some() {
            return Ok(None);
        }
        let mut ranking = Ranking::EMPTY;
        board.rank(attacker, 2, &mut ranking);
        board.rank(defender, 1, &mut ranking);
        let candidates = moves;
        while let Some(cell) = ranking.best(moves) {
            moves &= !bit(cell);
            if is_outdone(board, cell, candidates) {
                continue;
            }
            match self.attack(&board.play(defender, cell), reach)? {
                Some(plies) => longest = longest.max(plies),
                None => return Ok(None),
            }
        }
        Ok(Some(longest + 1))
    }
}

/// The cells of lines that either side could finish in time. A mark anywhere else is a pass.
fn useful_cells(board: &Board, reach: Reach) -> Cells {
    let [first, second] = Side::BOTH.map(|side| board.lacking_at_most(side, reach.moves()));
    board.cells_of(first | second)
}

/// Whether another candidate is at least as good. Of equally good ones, the lowest stays.
fn is_outdone(board: &Board, cell: usize, candidates: Cells) -> bool {
    each(board.betters(cell) & candidates)
        .any(|other| other < cell || board.betters(other) & bit(cell) == 0)
}
