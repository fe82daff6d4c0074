//! Makes a book from nothing. The result depends on no clock and no chance.

use super::{Book, BookAnswer, forecast};
use crate::certificate::blocking::Blockade;
use crate::engine::budget::Meter;
use crate::engine::grid::{Cells, bit, several};
use crate::engine::proof::blocking::{self, Settled};
use crate::engine::{Budget, Engine};
use crate::rules::Variant;
use std::collections::HashMap;

/// A claim that meets the goal, or the cells with which the attacker wins.
type Blocked = Result<Blockade, Cells>;

struct Maker<'a> {
    book: Book,
    /// The most nodes that the proof of an end may take.
    live: u64,
    lost: HashMap<Blockade, Cells>,
    progress: &'a mut dyn FnMut(usize),
}

impl Book {
    /// A book whose ends were each proven within `live` nodes, from an empty memory. `progress` is
    /// told the number of claims so far. `None` if blocking alone doesn't hold this grid.
    pub fn make(variant: Variant, live: u64, progress: &mut dyn FnMut(usize)) -> Option<Self> {
        let mut maker = Maker { book: Self::new(variant)?, live, lost: HashMap::new(), progress };
        maker.block(maker.book.whole()).ok().map(|_| maker.book)
    }

    /// The verdict of a search from an empty memory, if it ends within `most` nodes, and its nodes.
    pub fn prove_live(&self, goal: Blockade, most: u64) -> (Option<Settled>, u64) {
        let engine = Engine::new_small().with_memory_mib(16);
        let budget = Budget::unlimited().nodes(most);
        let meter = Meter::start(&budget, &engine.nodes);
        let verdict =
            blocking::solve_lines(&self.goals.lines(goal), &mut engine.context(&meter, false));
        (verdict.ok(), engine.nodes())
    }
}

impl Maker<'_> {
    fn block(&mut self, goal: Blockade) -> Blocked {
        if let Some(&zone) = self.lost.get(&goal) {
            return Err(zone);
        }
        let found = match self.book.prove_live(goal, self.live).0 {
            Some(Settled { blocked: true, zone, .. }) => Ok(self.widen(Blockade { zone, ..goal })),
            Some(Settled { zone, .. }) => Err(zone),
            None => self.answer_all(goal),
        };
        match found {
            Ok(claim) => self.book.claims.push(claim),
            Err(zone) => _ = self.lost.insert(goal, zone),
        }
        (self.progress)(self.book.claims.len());
        found
    }

    /// Adds the lines that hold all that the zone has of a blocked line.
    fn widen(&self, claim: Blockade) -> Blockade {
        let blocked = self.book.goals.lines(claim);
        let holds_one = |line: Cells| blocked.iter().any(|cells| cells & !line == 0);
        Blockade { lines: self.book.goals.targets.select(holds_one), ..claim }
    }

    fn answer_all(&mut self, goal: Blockade) -> Blocked {
        let ranking = blocking::ranking(&self.book.goals.lines(goal));
        let mut left = goal.zone;
        let mut replies = Vec::new();
        while let Some(taken) = ranking.best(left) {
            let attacked = Blockade { zone: goal.zone & !bit(taken), ..goal };
            let (cell, claim) = self.reply(attacked).map_err(|zone| zone | bit(taken))?;
            left &= claim.zone | bit(cell.into());
            replies.push((cell, claim));
        }
        self.book.goals.targets.replies(&replies).ok_or(goal.zone)
    }

    /// The defender's turn: an answer from the book if it has one, or else a new one.
    fn reply(&mut self, goal: Blockade) -> Result<(u8, Blockade), Cells> {
        let known = self.book.answers(goal, self.book.claims.len());
        let cells_needed = |answer: &BookAnswer| self.book.claims[answer.number].zone.count_ones();
        if let Some(answer) = known.min_by_key(cells_needed) {
            return Ok(self.book.follow(answer));
        }
        let lines = self.book.goals.lines(goal);
        let mut zone = 0;
        let mut moves = lines.iter().copied().find(|&line| !several(line)).unwrap_or(goal.zone);
        while let Some(cell) = forecast::easiest_reply(&lines, moves) {
            match self.block(self.book.goals.after_reply(goal, cell)) {
                Ok(claim) => return Ok((cell as u8, claim)),
                Err(won) => (zone, moves) = (zone | won | bit(cell), moves & won & !bit(cell)),
            }
        }
        Err(zone)
    }
}
