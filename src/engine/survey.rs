//! Proves what it can about each move of a grid position, on all threads.
//!
//! Every open question gets a number of nodes in turn, and the number grows with each round. Memory
//! keeps what an unfinished attempt settled, so easy questions are answered first and little is lost.

use super::budget::{Meter, Stopped};
use super::grid::{Board, Cells, Ranking, bit, each};
use super::proof::{Prover, Reach, Workshop, guided_win};
use super::{Engine, Value};
use crate::rules::{Grid, Side};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The potential, in 512ths, below which a draw is usually quick to prove.
const TRACTABLE: u32 = 1100;
/// The nodes of each question in the first round.
const FIRST_ALLOWANCE: u64 = 256;

/// The nodes for finding a win again in memory.
const RECALL: u64 = 4096;

/// On an open grid, the search by threats gives way to the guided one after this many nodes.
const MOST_THREATS: u64 = 50_000;

/// How much a survey has to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The position's value, and one move that keeps it.
    Value,
    /// The value of every move.
    EveryMove,
}

/// Whether a side forces a line, and in how many plies at most. Threads only ever lower it.
struct Fact(AtomicU8);

impl Fact {
    const UNKNOWN: u8 = u8::MAX;
    const NEVER: u8 = u8::MAX - 1;

    fn is_known(&self) -> bool {
        self.0.load(Relaxed) != Self::UNKNOWN
    }

    fn is_never(&self) -> bool {
        self.0.load(Relaxed) == Self::NEVER
    }

    fn plies(&self) -> Option<u8> {
        Some(self.0.load(Relaxed)).filter(|&plies| plies < Self::NEVER)
    }

    fn learn(&self, plies: Option<u8>) {
        self.0.fetch_min(plies.unwrap_or(Self::NEVER), Relaxed);
    }
}

impl Default for Fact {
    fn default() -> Self {
        Self(AtomicU8::new(Self::UNKNOWN))
    }
}

/// Where the facts about the side to move are kept, and those about the other side.
const MOVER: usize = 0;
const OTHER: usize = 1;

/// A move, which stands for its mirror images too.
pub struct Candidate {
    pub cell: usize,
    pub twins: Cells,
    pub after: Board,
    /// For the side that moves, then for the other. Plies count from after the move.
    facts: [Fact; 2],
}

impl Candidate {
    /// The plies of its proven win, the move included.
    pub fn win(&self) -> Option<u8> {
        self.facts[MOVER].plies().map(|plies| plies + 1)
    }

    /// The plies of its proven loss, the move included.
    pub fn loss(&self) -> Option<u8> {
        self.facts[OTHER].plies().map(|plies| plies + 1)
    }

    pub fn cannot_win(&self) -> bool {
        self.facts[MOVER].is_never()
    }

    pub fn cannot_lose(&self) -> bool {
        self.facts[OTHER].is_never()
    }

    /// The value, if it is proven.
    pub fn value(&self) -> Option<Value> {
        let win = self.win().map(|plies| Value::Win { plies });
        let loss = self.loss().map(|plies| Value::Loss { plies });
        win.or(loss).or((self.cannot_win() && self.cannot_lose()).then_some(Value::Draw))
    }

    fn learn(&self, side: usize, plies: Option<u8>) {
        self.facts[side].learn(plies);
        if plies.is_some() {
            self.facts[1 - side].learn(None);
        }
    }
}

/// What is proven about the moves of one position.
pub struct Survey {
    pub board: Board,
    pub turn: Side,
    /// From the most promising.
    pub candidates: Vec<Candidate>,
    pub ranking: Ranking,
    /// Whether each side would force a line if it were to move now. A no settles all moves at once.
    overall: [Fact; 2],
}

impl Survey {
    /// A survey of a position that is still in play, with only wins at once filled in.
    pub fn new(grid: &Grid) -> Self {
        let (board, turn) = (Board::of(grid), grid.turn());
        let mut ranking = Ranking::EMPTY;
        board.rank(turn, 3, &mut ranking);
        board.rank(turn.other(), 2, &mut ranking);
        // Even in a lost position, a block comes before any other move.
        ranking.add(board.wins(turn.other()), 1 << 20);
        let (mut left, mut candidates) = (board.empty(), Vec::new());
        while let Some(cell) = ranking.best(left) {
            let candidate = Candidate {
                cell,
                twins: board.twins(cell),
                after: board.play(turn, cell),
                facts: Default::default(),
            };
            if board.wins(turn) & bit(cell) != 0 {
                candidate.learn(MOVER, Some(0));
            }
            left &= !candidate.twins;
            candidates.push(candidate);
        }
        Self { board, turn, candidates, ranking, overall: Default::default() }
    }

    /// Whether all in the scope is known.
    pub fn knows(&self, scope: Scope) -> bool {
        let all = |test: fn(&Candidate) -> bool| self.candidates.iter().all(test);
        all(|candidate| candidate.value().is_some())
            || scope == Scope::Value
                && (!all(|candidate| candidate.win().is_none())
                    || all(Candidate::cannot_win) && !all(|candidate| !candidate.cannot_lose()))
    }

    /// Works until all in the scope is known or the meter runs out.
    pub fn prove(&self, scope: Scope, engine: &Engine, meter: &Meter) {
        let meter = meter.part(1.0);
        // Starting threads costs more than most small positions do.
        self.work(scope, 0..2, false, &mut engine.workshop(&meter, false));
        if !meter.is_spent() {
            engine.on_all_threads(&meter, |thread, workshop| {
                self.work(scope, 2..u32::MAX, thread % 2 == 1, workshop)
            });
        }
    }

    /// Looks for the shortest form of each proven win and loss, as far as `allowance` nodes each go.
    pub fn shorten(&self, allowance: u64, workshop: &mut Workshop) {
        for (candidate, side) in
            self.candidates.iter().flat_map(|candidate| [(candidate, MOVER), (candidate, OTHER)])
        {
            workshop.pacer.allow(allowance);
            for moves in 1..candidate.facts[side].plies().map_or(0, |plies| plies.div_ceil(2)) {
                if workshop.pacer.meter.is_spent()
                    || self.wins_within(candidate, side, moves, workshop) != Ok(false)
                {
                    break;
                }
            }
        }
    }

    /// Once a win is proven, looks at every move for wins that are as quick or quicker.
    pub fn find_quickest(&self, workshop: &mut Workshop) -> Result<(), Stopped> {
        let mut moves = 1;
        while self.quickest_win().is_some_and(|plies| moves <= plies / 2) {
            for candidate in self.candidates.iter().filter(|candidate| !candidate.cannot_win()) {
                self.wins_within(candidate, MOVER, moves, workshop)?;
            }
            moves += 1;
        }
        Ok(())
    }

    /// The plies of the quickest proven win.
    pub fn quickest_win(&self) -> Option<u8> {
        self.candidates.iter().filter_map(Candidate::win).min()
    }

    /// Whether a proof is likely within a second or so. It is not on a wide-open grid, unless
    /// lines are so short that somebody soon wins.
    pub fn is_tractable(&self) -> bool {
        let potential =
            self.board.potential(self.turn).max(self.board.potential(self.turn.other()));
        self.board.shape.variant.align() < 5 || potential < TRACTABLE
    }

    /// Finds the move of a guided win, whose proof is in memory under that very cell, not its twins.
    fn recall_win(&self, workshop: &mut Workshop) {
        let mut cells = self
            .candidates
            .iter()
            .flat_map(|candidate| each(candidate.twins).map(move |cell| (candidate, cell)));
        cells.find_map(|(candidate, cell)| {
            workshop.pacer.allow(RECALL);
            let plies = guided_win(
                &self.board.play(self.turn, cell),
                self.turn,
                self.turn.other(),
                0,
                workshop,
            )
            .ok()??;
            candidate.learn(MOVER, Some(plies));
            Some(())
        });
    }

    fn wins_within(
        &self,
        candidate: &Candidate,
        side: usize,
        moves: u8,
        workshop: &mut Workshop,
    ) -> Result<bool, Stopped> {
        let mut prover = Prover::new([self.turn, self.turn.other()][side], workshop);
        let plies = prover.search(&candidate.after, self.turn.other(), Reach::Within(moves))?;
        if plies.is_some() {
            candidate.learn(side, plies);
        }
        Ok(plies.is_some())
    }

    fn work(
        &self,
        scope: Scope,
        rounds: std::ops::Range<u32>,
        backwards: bool,
        workshop: &mut Workshop,
    ) {
        let meter = workshop.pacer.meter;
        let is_over = || {
            if self.knows(scope) {
                meter.finish();
            }
            meter.is_spent()
        };
        for round in rounds {
            let allowance = FIRST_ALLOWANCE.saturating_mul(4u64.saturating_pow(round));
            let mut questions = self.questions(scope);
            if backwards && scope == Scope::EveryMove {
                questions.reverse();
            }
            for (index, side, share) in questions {
                if is_over() {
                    return;
                }
                _ = self.ask(index, side, allowance.saturating_mul(share), workshop);
            }
            if is_over() {
                return;
            }
        }
    }

    /// What to ask in one round: a candidate or the whole position, a side, and a share of the nodes.
    fn questions(&self, scope: Scope) -> Vec<(Option<usize>, usize, u64)> {
        let open = |side: usize| {
            (0..self.candidates.len())
                .filter(move |&index| !self.candidates[index].facts[side].is_known())
        };
        let mut questions = Vec::new();
        match scope {
            Scope::EveryMove => {
                questions.extend([MOVER, OTHER].map(|side| (None, side, 2)));
                questions.extend(
                    (0..self.candidates.len())
                        .flat_map(|index| [OTHER, MOVER].map(|side| (Some(index), side, 1))),
                );
            }
            Scope::Value if !self.overall[MOVER].is_known() => questions.push((None, MOVER, 64)),
            // Most of the proof for the move that wins is in memory by now.
            Scope::Value if !self.overall[MOVER].is_never() => {
                questions.extend(open(MOVER).map(|index| (Some(index), MOVER, 1)))
            }
            Scope::Value => questions.extend(
                open(OTHER)
                    .enumerate()
                    .map(|(rank, index)| (Some(index), OTHER, if rank == 0 { 64 } else { 1 })),
            ),
        }
        questions
    }

    fn ask(
        &self,
        index: Option<usize>,
        side: usize,
        allowance: u64,
        workshop: &mut Workshop,
    ) -> Result<(), Stopped> {
        let attacker = [self.turn, self.turn.other()][side];
        let (board, to_move, fact) = match index.map(|index| &self.candidates[index]) {
            Some(candidate) => (&candidate.after, self.turn.other(), &candidate.facts[side]),
            None => (&self.board, attacker, &self.overall[side]),
        };
        if fact.is_known() {
            return Ok(());
        }
        let plies = forces_line(board, attacker, to_move, allowance, workshop)?;
        match index {
            Some(index) => self.candidates[index].learn(side, plies),
            None => {
                fact.learn(plies);
                // A side that can't win when it moves first can't win after the other has moved.
                for candidate in self.candidates.iter().filter(|_| plies.is_none()) {
                    candidate.learn(side, None);
                }
                if plies.is_some() && side == MOVER && is_open(board, attacker) {
                    self.recall_win(workshop);
                }
            }
        }
        Ok(())
    }
}

/// Whether the estimate has to lead the search. Elsewhere the full one settles most questions.
fn is_open(board: &Board, attacker: Side) -> bool {
    let variant = board.shape.variant;
    (variant.size(), variant.align()) == (9, 5) && board.potential(attacker) >= TRACTABLE
}

/// Whether `attacker` forces a line: first by threats, which finds short wins, then as the
/// estimate leads, then in full.
fn forces_line(
    board: &Board,
    attacker: Side,
    to_move: Side,
    allowance: u64,
    workshop: &mut Workshop,
) -> Result<Option<u8>, Stopped> {
    let is_open = is_open(board, attacker);
    let plain = if is_open { allowance / 16 } else { allowance };
    workshop.pacer.allow((allowance / 4).min(if is_open { MOST_THREATS } else { u64::MAX }));
    if let Ok(Some(plies)) = Prover::new(attacker, workshop).search_threats(board, to_move, 20) {
        return Ok(Some(plies));
    }
    workshop.pacer.allow(allowance);
    if is_open
        && let Ok(Some(plies)) = guided_win(board, attacker, to_move, allowance / 8, workshop)
    {
        return Ok(Some(plies));
    }
    workshop.pacer.allow(plain);
    Prover::new(attacker, workshop).search(board, to_move, Reach::All)
}
