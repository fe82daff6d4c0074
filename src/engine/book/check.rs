//! Checks that a book leaves the attacker no way out.

use super::{Book, LIVE};

/// An end that takes more nodes than this is no end. Its own cells may take more than the position
/// in which it was first met.
const MOST_NODES: u64 = 4 * LIVE;

/// Why a book doesn't hold its grid.
#[derive(Debug, PartialEq, Eq)]
pub enum Gap {
    /// The claim with this number is neither answered by earlier ones nor true by search.
    Claim(usize),
    /// Its last claim doesn't cover the empty grid.
    Start,
}

impl Book {
    /// Proves each end again, from an empty memory, and returns the nodes that each took.
    /// `progress` is told the number of each claim. Fails at the first gap.
    pub fn check(&self, progress: &mut dyn FnMut(usize)) -> Result<Vec<u64>, Gap> {
        self.claims.last().filter(|last| last.covers(self.whole())).ok_or(Gap::Start)?;
        let ends = (0..self.claims.len())
            .inspect(|&number| progress(number))
            .filter(|&number| self.closure(number).is_none());
        ends.map(|number| match self.prove_live(self.claims[number], MOST_NODES) {
            (Some(verdict), nodes) if verdict.blocked => Ok(nodes),
            _ => Err(Gap::Claim(number)),
        })
        .collect()
    }
}
