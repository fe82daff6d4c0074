//! Turns a win of the blocking game into the claims of a certificate.

use super::{Workshop, blocking};
use crate::certificate::{Claim, Targets, tag};
use crate::engine::grid::{Cells, Shape, bit, each};
use std::collections::HashMap;

/// The claims that have been written about one side's lines.
pub struct Claims {
    pub targets: Targets,
    /// The lines in the order that the search needs: those that overlap are neighbours.
    order: Vec<usize>,
    written: Vec<Claim>,
    /// The claim that covers some open lines and their empty cells.
    covering: HashMap<(u128, Cells), u32>,
}

impl Claims {
    pub fn new(targets: Targets, shape: &Shape) -> Self {
        let order = shape
            .lines
            .iter()
            .filter_map(|line| targets.lines.iter().position(|target| target == line))
            .collect();
        Self { targets, order, written: vec![Claim::default()], covering: HashMap::new() }
    }

    /// The number of a claim that covers `goal`, after writing all that it needs. `None` if the
    /// search that said there is one was wrong, or was stopped.
    pub fn cover(
        &mut self,
        goal: Claim,
        out: &mut Vec<u8>,
        workshop: &mut Workshop,
    ) -> Option<u32> {
        let lines: Vec<Cells> = self
            .order
            .iter()
            .filter(|&line| goal.lines >> line & 1 == 1)
            .map(|&line| self.targets.lines[line] & goal.zone)
            .collect();
        let goal = Claim { zone: lines.iter().fold(0, |cells, line| cells | line), ..goal };
        if goal.lines == 0 || lines.contains(&0) {
            return (goal.lines == 0).then_some(0);
        }
        if let Some(&known) = self.covering.get(&(goal.lines, goal.zone)) {
            return Some(known);
        }
        let pairs = self.pairs(goal, &lines);
        let number = if !pairs.is_empty() {
            let paired = pairs
                .iter()
                .try_fold(Claim::default(), |claim, &[a, b]| self.targets.pair(claim, a, b))?;
            let rest = self.cover(
                Claim { zone: goal.zone & !paired.zone, lines: goal.lines & !paired.lines },
                out,
                workshop,
            )?;
            out.extend(
                [
                    [tag::PAIRS].as_slice(),
                    &rest.to_le_bytes(),
                    &[pairs.len() as u8],
                    pairs.as_flattened(),
                ]
                .concat(),
            );
            self.keep(pairs.iter().try_fold(self.written[rest as usize], |claim, &[a, b]| {
                self.targets.pair(claim, a, b)
            }))?
        } else if self.targets.potential(goal).is_some() {
            out.extend(
                [[tag::POTENTIAL].as_slice(), &goal.zone.to_le_bytes(), &goal.lines.to_le_bytes()]
                    .concat(),
            );
            self.keep(Some(goal))?
        } else {
            self.answer_all(goal, &lines, out, workshop)?
        };
        self.covering.insert((goal.lines, goal.zone), number);
        Some(number)
    }

    fn keep(&mut self, claim: Option<Claim>) -> Option<u32> {
        self.written.push(claim?);
        u32::try_from(self.written.len() - 1).ok()
    }

    /// A pairing of all the lines, or else pairs of cells that lie on the same lines, which cost nothing.
    fn pairs(&self, goal: Claim, lines: &[Cells]) -> Vec<[u8; 2]> {
        let named = |pair: Cells| [pair.trailing_zeros() as u8, pair.ilog2() as u8];
        blocking::pairs(lines).map(|pairs| pairs.into_iter().map(named).collect()).unwrap_or_else(
            || {
                let (on, mut free, mut pairs) =
                    (|cell: usize| self.targets.through[cell] & goal.lines, goal.zone, Vec::new());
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
        goal: Claim,
        lines: &[Cells],
        out: &mut Vec<u8>,
        workshop: &mut Workshop,
    ) -> Option<u32> {
        let (ranking, mut unanswered, mut replies) =
            (blocking::ranking(lines), goal.zone, Vec::<(usize, u32)>::new());
        while let Some(taken) = ranking.best(unanswered) {
            let stronger = lines
                .iter()
                .filter(|&line| line & bit(taken) != 0)
                .fold(goal.zone, |cells, line| cells & line);
            let spared = replies.iter().find_map(|&(cell, number)| {
                Some((
                    cell,
                    number,
                    each(stronger & !self.written[number as usize].zone & !bit(cell)).next()?,
                ))
            });
            let (cell, number) = match spared {
                Some((cell, number, spare)) if cell == taken => (spare, number),
                Some((cell, number, spare)) => {
                    out.extend(
                        [
                            [tag::SWAP].as_slice(),
                            &number.to_le_bytes(),
                            &[taken as u8, spare as u8],
                        ]
                        .concat(),
                    );
                    (
                        cell,
                        self.keep(self.targets.swap(
                            self.written[number as usize],
                            taken as u8,
                            spare as u8,
                        ))?,
                    )
                }
                None => {
                    let cell = blocking::reply(lines, taken, workshop).ok()??;
                    let next = Claim {
                        zone: goal.zone & !bit(taken) & !bit(cell),
                        lines: goal.lines & !self.targets.through[cell],
                    };
                    (cell, self.cover(next, out, workshop)?)
                }
            };
            unanswered &= (self.written[number as usize].zone | bit(cell)) & !bit(taken);
            replies.push((cell, number));
        }
        out.extend([tag::REPLIES, replies.len() as u8]);
        replies.iter().for_each(|&(cell, number)| {
            out.extend([[cell as u8].as_slice(), &number.to_le_bytes()].concat())
        });
        let replies: Vec<_> = replies
            .iter()
            .map(|&(cell, number)| (cell as u8, self.written[number as usize]))
            .collect();
        self.keep(self.targets.replies(&replies))
    }
}
