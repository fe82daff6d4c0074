//! Turns a win of the blocking game into the claims of a certificate.

use crate::certificate::blocking::{Blockade, Targets};
use crate::certificate::tag;
use crate::engine::grid::{Cells, bit, each};
use crate::engine::proof::{Goals, SearchContext, blocking};
use std::collections::HashMap;
use std::io::{self, Write};

/// A defender's cell, and the number of the claim that holds after it.
pub type Retort = (u8, u32);

/// The claims that have been made about one side's lines. Each method that makes one returns its
/// number, or `None` if the checker would refuse it.
pub struct Claims {
    pub goals: Goals,
    made: Vec<Blockade>,
    /// The claim that covers each goal that was met.
    covering: HashMap<Blockade, u32>,
    unwritten: Vec<u8>,
}

impl Claims {
    pub fn new(goals: Goals) -> Self {
        Self {
            goals,
            made: vec![Blockade::default()],
            covering: HashMap::new(),
            unwritten: Vec::new(),
        }
    }

    /// Writes the steps made since the last call.
    /// Fails if `out` does.
    pub fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&std::mem::take(&mut self.unwritten))
    }

    /// The number that the next claim gets.
    pub fn next_number(&self) -> u32 {
        self.made.len() as u32
    }

    /// A claim that covers `goal`. There is none either if the search is stopped.
    pub fn cover(&mut self, goal: Blockade, context: &mut SearchContext) -> Option<u32> {
        let lines = self.goals.lines(goal);
        let goal = Blockade { zone: lines.iter().fold(0, |cells, line| cells | line), ..goal };
        if goal.lines == 0 || lines.contains(&0) {
            return (goal.lines == 0).then_some(0);
        }
        if let Some(&known) = self.covering.get(&goal) {
            return Some(known);
        }
        let pairs = self.pairs(goal, &lines);
        let number = if !pairs.is_empty() {
            let add = |targets: &Targets, claim| {
                pairs.iter().try_fold(claim, |claim, &[a, b]| targets.pair(claim, a, b))
            };
            let paired = add(&self.goals.targets, Blockade::default())?;
            let rest =
                Blockade { zone: goal.zone & !paired.zone, lines: goal.lines & !paired.lines };
            let rest = self.cover(rest, context)?;
            self.keep(
                add(&self.goals.targets, self.get(rest))?,
                &[&[tag::PAIRS], &rest.to_le_bytes(), &[pairs.len() as u8], pairs.as_flattened()],
            )
        } else if self.goals.targets.potential(goal).is_some() {
            self.keep(
                goal,
                &[&[tag::POTENTIAL], &goal.zone.to_le_bytes(), &goal.lines.to_le_bytes()],
            )
        } else {
            self.answer_all(goal, &lines, context)?
        };
        self.covering.insert(goal, number);
        Some(number)
    }

    pub fn mirror(&mut self, number: u32, way: u8) -> u32 {
        let image = self.goals.targets.mirror(self.get(number), way);
        self.keep(image, &[&[tag::MIRROR], &number.to_le_bytes(), &[way]])
    }

    /// The claim that these replies make together.
    pub fn combine(&mut self, replies: &[Retort]) -> Option<u32> {
        let claims: Vec<_> =
            replies.iter().map(|&(cell, number)| (cell, self.get(number))).collect();
        let whole = self.goals.targets.replies(&claims)?;
        self.unwritten.extend([tag::REPLIES, replies.len() as u8]);
        for &(cell, number) in replies {
            self.unwritten.push(cell);
            self.unwritten.extend(number.to_le_bytes());
        }
        Some(self.keep(whole, &[]))
    }

    /// Forgets the claims from `first` on, but for `kept`, which covers `goal` and becomes `first`.
    pub fn forget(&mut self, first: u32, kept: u32, goal: Blockade) {
        let claim = self.get(kept);
        self.made.truncate(first as usize);
        self.keep(claim, &[&[tag::FORGET], &kept.to_le_bytes(), &first.to_le_bytes()]);
        self.covering = HashMap::from([(goal, first)]);
    }

    fn get(&self, number: u32) -> Blockade {
        self.made[number as usize]
    }

    fn keep(&mut self, claim: Blockade, step: &[&[u8]]) -> u32 {
        for bytes in step.iter() {
            self.unwritten.extend_from_slice(bytes);
        }
        self.made.push(claim);
        self.next_number() - 1
    }

    /// A pairing of all the lines, or else pairs of cells that lie on the same lines, which cost nothing.
    fn pairs(&self, goal: Blockade, lines: &[Cells]) -> Vec<[u8; 2]> {
        let named = |pair: Cells| [pair.trailing_zeros() as u8, pair.ilog2() as u8];
        blocking::pairs(lines).map(|pairs| pairs.into_iter().map(named).collect()).unwrap_or_else(
            || {
                let on = |cell: usize| self.goals.targets.through[cell] & goal.lines;
                let mut free = goal.zone;
                let mut pairs = Vec::new();
                while let Some(cell) = each(free).next() {
                    free &= !bit(cell);
                    if let Some(twin) = each(free).find(|&other| on(other) == on(cell)) {
                        free = each(free).filter(|&other| on(other) != on(cell)).map(bit).sum();
                        pairs.push([cell as u8, twin as u8]);
                    }
                }
                pairs
            },
        )
    }

    /// Replies until no cell is needed by all of them.
    fn answer_all(
        &mut self,
        goal: Blockade,
        lines: &[Cells],
        context: &mut SearchContext,
    ) -> Option<u32> {
        let ranking = blocking::ranking(lines);
        let mut unanswered = goal.zone;
        let mut replies = Vec::new();
        while let Some(taken) = ranking.best(unanswered) {
            let attacked = Blockade { zone: goal.zone & !bit(taken), ..goal };
            let known =
                self.swapped(&replies, lines, taken).or_else(|| self.mirrored(&replies, attacked));
            let (cell, number) = known.or_else(|| {
                let cell = blocking::reply(lines, taken, context).ok()??;
                Some((cell as u8, self.cover(self.goals.after_reply(attacked, cell), context)?))
            })?;
            unanswered &= (self.get(number).zone | bit(cell.into())) & !bit(taken);
            replies.push((cell, number));
        }
        self.combine(&replies)
    }

    /// An earlier reply that can do without `taken`, because it has no use for a cell on all its lines.
    fn swapped(&mut self, replies: &[Retort], lines: &[Cells], taken: usize) -> Option<Retort> {
        let own = lines.iter().filter(|&line| line & bit(taken) != 0);
        let stronger = own.fold(Cells::MAX, |cells, line| cells & line);
        let (cell, number, spare) = replies.iter().find_map(|&(cell, number)| {
            let spare = each(stronger & !self.get(number).zone & !bit(cell.into())).next()?;
            Some((cell, number, spare as u8))
        })?;
        if usize::from(cell) == taken {
            return Some((spare, number));
        }
        let claim = self.goals.targets.swap(self.get(number), taken as u8, spare)?;
        Some((
            cell,
            self.keep(claim, &[&[tag::SWAP], &number.to_le_bytes(), &[taken as u8, spare]]),
        ))
    }

    /// Against the first move on an empty grid, the mirror image of an earlier reply.
    fn mirrored(&mut self, replies: &[Retort], attacked: Blockade) -> Option<Retort> {
        let targets = &self.goals.targets;
        if attacked.lines.count_ones() as usize != targets.lines.len() {
            return None;
        }
        let mut images = replies.iter().flat_map(|&reply| (1..8).map(move |way| (reply, way)));
        let (cell, number, way) = images.find_map(|((cell, number), way)| {
            let mark = targets.mirror(Blockade { zone: bit(cell.into()), lines: 0 }, way).zone;
            let cell = each(mark & attacked.zone).next()?;
            let holds = targets
                .mirror(self.get(number), way)
                .covers(self.goals.after_reply(attacked, cell));
            holds.then_some((cell as u8, number, way))
        })?;
        Some((cell, self.mirror(number, way)))
    }
}
