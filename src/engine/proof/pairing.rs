//! Pairings: disjoint pairs of cells such that every line holds a pair. The defender answers each
//! move with its partner, so no line is ever made.
//!
//! Overlapping lines of one row can share a pair, so they form a group. Giving each group two
//! cells of its own is a bipartite matching. Where that fails, a group is split, which asks for two
//! more cells but offers more to choose from.

use crate::engine::grid::{Cells, bit, each, first, several};

const MOST_GROUPS: usize = 40;

/// Neighbouring lines, and the cells that they all have.
#[derive(Clone, Copy, Default)]
struct Group {
    from: u8,
    to: u8,
    common: Cells,
    /// The cells that it has been given, two at most.
    own: Cells,
}

/// A pairing, as far as a search needs to know it.
pub struct Pairing {
    /// The cells of this pairing and of those that differ from it by avoiding one cell.
    pub cells: Cells,
    /// The cells that none of those avoids.
    pub essential: Cells,
}

struct Matching<'a> {
    lines: &'a [Cells],
    groups: [Group; MOST_GROUPS],
    count: usize,
    owner: [u8; 81],
    taken: Cells,
}

/// A pairing of these lines, in which those that overlap are neighbours. It may miss one.
pub fn find(lines: &[Cells]) -> Option<Pairing> {
    match_up(lines).map(|matching| matching.summary())
}

/// The same pairing's pairs, each as its two cells.
pub fn pairs(lines: &[Cells]) -> Option<Vec<Cells>> {
    match_up(lines)
        .map(|matching| matching.groups[..matching.count].iter().map(|group| group.own).collect())
}

#[inline(always)]
fn match_up(lines: &[Cells]) -> Option<Matching<'_>> {
    let mut matching = Matching {
        lines,
        groups: [Group::default(); MOST_GROUPS],
        count: 0,
        owner: [0; 81],
        taken: 0,
    };
    let mut all = 0;
    for (index, &line) in lines.iter().enumerate() {
        all |= line;
        match matching.groups[..matching.count].last_mut() {
            Some(group) if several(group.common & line) => {
                group.common &= line;
                group.to += 1;
            }
            _ => matching.push(index as u8, index as u8 + 1)?,
        }
    }
    let most = all.count_ones() as usize / 2;
    while let Some(group) = (0..matching.count).find(|&group| !several(matching.groups[group].own))
    {
        if matching.count > most {
            return None;
        }
        let mut crowded = 0;
        if !matching.find_cell(group, &mut crowded) {
            matching.split_one(crowded | matching.groups[group].own)?;
        }
    }
    Some(matching)
}

impl Matching<'_> {
    fn common(&self, from: u8, to: u8) -> Cells {
        self.lines[from.into()..to.into()].iter().fold(Cells::MAX, |common, line| common & line)
    }

    fn push(&mut self, from: u8, to: u8) -> Option<()> {
        *self.groups.get_mut(self.count)? =
            Group { from, to, common: self.common(from, to), own: 0 };
        self.count += 1;
        Some(())
    }

    /// Gives a group one more cell, moving others aside if need be. `tried` gathers the cells seen.
    fn find_cell(&mut self, group: usize, tried: &mut Cells) -> bool {
        let Group { common, own, .. } = self.groups[group];
        let free = first(common & !self.taken);
        if free != 0 {
            self.taken |= free;
            self.give(free.trailing_zeros() as usize, group);
            return true;
        }
        let others = common & !own & !*tried;
        *tried |= others;
        for cell in each(others) {
            let owner = usize::from(self.owner[cell]);
            if self.find_cell(owner, tried) {
                self.groups[owner].own &= !bit(cell);
                self.give(cell, group);
                return true;
            }
        }
        false
    }

    fn give(&mut self, cell: usize, group: usize) {
        self.groups[group].own |= bit(cell);
        self.owner[cell] = group as u8;
    }

    /// Splits a group that is confined to the crowded cells, so that it needs fewer of them.
    fn split_one(&mut self, crowded: Cells) -> Option<()> {
        let mut best = None;
        for (index, group) in self.groups[..self.count].iter().enumerate() {
            if group.common & crowded == 0 || (several(group.own) && group.own & crowded == 0) {
                continue;
            }
            for cut in group.from + 1..group.to {
                let halves = [self.common(group.from, cut), self.common(cut, group.to)]
                    .map(|half| half & !group.common);
                let outside =
                    halves.map(|half| (half & !crowded).count_ones().min(2)).iter().sum::<u32>();
                let free = ((halves[0] | halves[1]) & !self.taken).count_ones();
                if outside >= 3 {
                    best = best.max(Some((outside + 2 * free, index, cut)));
                }
            }
        }
        let (_, index, cut) = best?;
        let Group { from, to, own, .. } = self.groups[index];
        self.taken &= !own;
        self.groups[index] = Group { from, to: cut, common: self.common(from, cut), own: 0 };
        self.push(cut, to)
    }

    /// A group with a spare cell to move to frees either of its own, which other groups can use in turn.
    fn summary(&self) -> Pairing {
        let mut cells = self.taken;
        let mut essential = self.taken;
        loop {
            let before = essential;
            for group in &self.groups[..self.count] {
                let spare = group.common & !essential & !group.own;
                if spare != 0 && group.own & essential != 0 {
                    cells |= first(if spare & cells != 0 { spare & cells } else { spare });
                    essential &= !group.own;
                }
            }
            if essential == before {
                return Pairing { cells, essential };
            }
        }
    }
}
