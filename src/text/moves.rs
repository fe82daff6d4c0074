//! Moves, and why one is refused, as sentences.

use super::{Text, t};
use crate::rules::{BadRules, BadSetup, Cell, Move, Position, Refusal};

impl Text {
    /// Says how many sticks may be taken.
    #[doc(alias = "affiche_coups")]
    pub fn reach(&self, most: u8) -> String {
        let takes: Vec<String> = (1..=most).map(|take| take.to_string()).collect();
        t!(self, "reach", most = most, takes = self.either(&takes))
    }

    /// Says what a player did.
    #[doc(alias = "affiche_choix")]
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn played(&self, name: &str, played: Move) -> String {
        match played {
            Move::Take(count) => t!(self, "takes", name = name, count = count),
            Move::Mark(cell) => t!(self, "marks", name = name, cell = cell.to_string()),
        }
    }

    /// Says why a move was not played in this position.
    pub fn refusal(&self, refusal: Refusal, position: &Position) -> String {
        let last = match position {
            Position::Grid(grid) => grid.variant().cells().last(),
            Position::Sticks(_) => None,
        };
        match refusal {
            Refusal::GameOver => t!(self, "refused-over"),
            Refusal::OutOfReach(most) => t!(self, "refused-reach", reach = self.reach(most)),
            Refusal::NotACell => t!(self, "refused-not-a-cell"),
            Refusal::NoSuchRow(row) => {
                let last = last.map_or('A', Cell::row_letter);
                t!(self, "refused-row", row = row.to_string(), last = last.to_string())
            }
            Refusal::NoSuchColumn(column) => {
                t!(self, "refused-column", column = column, last = last.map_or(0, Cell::column))
            }
            Refusal::Taken(cell) => t!(self, "refused-taken", cell = cell.to_string()),
        }
    }

    /// Says which setting is out of range.
    pub fn bad_rules(&self, bad: BadRules) -> String {
        match bad {
            BadRules::GridSize => t!(self, "bad-grid-size"),
            BadRules::Align => t!(self, "bad-align"),
            BadRules::Count => t!(self, "bad-count"),
            BadRules::MaxTake => t!(self, "bad-max-take"),
        }
    }

    /// Says why no game leads to these marks.
    pub fn bad_setup(&self, bad: BadSetup) -> String {
        match bad {
            BadSetup::Misplaced(cell) => t!(self, "setup-misplaced", cell = cell.to_string()),
            BadSetup::Counts { x, o } => t!(self, "setup-counts", x = x, o = o),
            BadSetup::TwoWinners => t!(self, "setup-two-winners"),
            BadSetup::PlayedOn(side) => t!(self, "setup-played-on", mark = side.letter()),
        }
    }
}
