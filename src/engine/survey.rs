//! Proves what it can about each move of a grid position, on all threads.
//!
//! Every open question gets a number of nodes in turn, and the number grows with each round. Memory
//! keeps what an unfinished attempt settled, so easy questions are answered first and little is lost.

use super::budget::{Meter, Stopped};
use super::grid::{Board, Cells, Ranking, bit};
use super::proof::{Line, Prover, Reach, SearchContext, TRACTABLE, forces_line};
use super::{Engine, Value};
use crate::rules::{Grid, Side};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The nodes of each question in the first round.
const FIRST_ALLOWANCE: u64 = 256;

/// How much a survey has to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// One move that doesn't lose.
    Safety,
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

    /// Records that it was proven elsewhere not to lose.
    pub fn learn_safe(&self) {
        self.learn(OTHER, None);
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
        Self::of(Board::of(grid), grid.turn())
    }

    /// The same, for marks that no game may lead to.
    pub fn of(board: Board, turn: Side) -> Self {
        let mut ranking = Ranking::EMPTY;
        board.rank(turn, 3, &mut ranking);
        board.rank(turn.other(), 2, &mut ranking);
        // Even in a lost position, a block comes before any other move.
        ranking.add(board.wins(turn.other()), 1 << 20);
        let mut left = board.empty();
        let mut candidates = Vec::new();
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
        let is_safe = || !all(|candidate| !candidate.cannot_lose());
        all(|candidate| candidate.value().is_some())
            || match scope {
                Scope::Safety => is_safe(),
                Scope::Value => {
                    self.quickest_win().is_some() || all(Candidate::cannot_win) && is_safe()
                }
                Scope::EveryMove => false,
            }
    }

    /// Works until all in the scope is known or the meter runs out.
    pub fn prove(&self, scope: Scope, engine: &Engine, meter: &Meter) {
        let meter = meter.part(1.0);
        // Starting threads costs more than most small positions do.
        self.work(scope, 0..2, false, &mut engine.context(&meter, false));
        if !meter.is_spent() {
            engine.on_all_threads(&meter, |thread, context| {
                self.work(scope, 2..u32::MAX, thread % 2 == 1, context)
            });
        }
    }

    /// Looks for the shortest form of each proven win and loss, as far as `allowance` nodes each go.
    pub fn shorten(&self, allowance: u64, context: &mut SearchContext) {
        for (candidate, side) in
            self.candidates.iter().flat_map(|candidate| [(candidate, MOVER), (candidate, OTHER)])
        {
            context.pacer.allow(allowance);
            for moves in 1..candidate.facts[side].plies().map_or(0, |plies| plies.div_ceil(2)) {
                if context.pacer.meter.is_spent()
                    || self.wins_within(candidate, side, moves, context) != Ok(false)
                {
                    break;
                }
            }
        }
    }

    /// Once a win is proven, looks at every move for wins that are as quick or quicker.
    /// Fails if the pacer stops it.
    pub fn find_quickest(&self, context: &mut SearchContext) -> Result<(), Stopped> {
        let mut moves = 1;
        while self.quickest_win().is_some_and(|plies| moves <= plies / 2) {
            for candidate in self.candidates.iter().filter(|candidate| !candidate.cannot_win()) {
                self.wins_within(candidate, MOVER, moves, context)?;
            }
            moves += 1;
        }
        Ok(())
    }

    /// The candidates that stand for any of these cells.
    pub fn among(&self, cells: Cells) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(move |candidate| candidate.twins & cells != 0)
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

    fn wins_within(
        &self,
        candidate: &Candidate,
        side: usize,
        moves: u8,
        context: &mut SearchContext,
    ) -> Result<bool, Stopped> {
        let mut prover = Prover::new([self.turn, self.turn.other()][side], context);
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
        context: &mut SearchContext,
    ) {
        let meter = context.pacer.meter;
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
                _ = self.ask(index, side, allowance.saturating_mul(share), context);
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
            Scope::Value | Scope::Safety => questions.extend(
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
        context: &mut SearchContext,
    ) -> Result<(), Stopped> {
        let attacker = [self.turn, self.turn.other()][side];
        let (board, to_move, fact) = match index.map(|index| &self.candidates[index]) {
            Some(candidate) => (&candidate.after, self.turn.other(), &candidate.facts[side]),
            None => (&self.board, attacker, &self.overall[side]),
        };
        if fact.is_known() {
            return Ok(());
        }
        let found = forces_line(board, attacker, to_move, allowance, context)?;
        let plies = found.map(|win| win.plies);
        match index {
            Some(index) => self.candidates[index].learn(side, plies),
            None => {
                fact.learn(plies);
                // A side that can't win when it moves first can't win after the other has moved.
                if plies.is_none() {
                    for candidate in &self.candidates {
                        candidate.learn(side, None);
                    }
                }
                if let (Some(Line { plies, start: Some(start) }), MOVER) = (found, side) {
                    for candidate in self.among(bit(start)) {
                        candidate.learn(MOVER, Some(plies - 1));
                    }
                }
            }
        }
        Ok(())
    }
}
