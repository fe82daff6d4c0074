//! Writes the certificate of a position's value, in the order in which the checker walks it.
//!
//! The searches only say which moves to make. Each step is worked out with the checker's own rules,
//! so a search that is wrong gives no certificate.

mod claims;
mod holding;
mod outline;
#[cfg(test)]
mod tests;
mod winning;

use super::book::Book;
use super::budget::{Meter, Stopped};
use super::grid::Board;
use super::proof::is_open;
use super::{Budget, Engine, Value};
use crate::certificate::MAGIC;
use crate::rules::{LastStick, Position};
use holding::Holding;
use std::io::{self, Write};

/// Why no certificate was written.
#[derive(Debug)]
pub enum Uncertified {
    /// The value is not proven, or the budget ran out.
    Unproven,
    Unwritten(io::Error),
}

use Uncertified::Unproven;

impl From<Stopped> for Uncertified {
    fn from(_: Stopped) -> Self {
        Unproven
    }
}

impl From<io::Error> for Uncertified {
    fn from(error: io::Error) -> Self {
        Self::Unwritten(error)
    }
}

impl Engine {
    /// Writes the certificate of a value, as a stream. After a failure, `out` holds only its start.
    pub(crate) fn certify(
        &self,
        position: &Position,
        value: Value,
        budget: &Budget,
        out: &mut dyn Write,
    ) -> Result<(), Uncertified> {
        let (word, side) = match value {
            Value::Draw if *position == Book::variant().into() => {
                return self.certify_draw(Book::built_in(), budget, out);
            }
            Value::Win { .. } => ("win", position.turn()),
            Value::Draw => ("draw", position.turn()),
            Value::Loss { .. } => ("loss", position.turn().other()),
            Value::Unknown { .. } => return Err(Unproven),
        };
        writeln!(out, "{MAGIC}{} {word}", name(position))?;
        let meter = Meter::start(budget, &self.nodes);
        match (value, position) {
            (Value::Draw, _) => Holding::new(self, &meter, out).write_draw(*position),
            (_, Position::Sticks(_)) => {
                Holding::new(self, &meter, out).write(*position, side.other())
            }
            (_, Position::Grid(grid)) => {
                winning::write(grid, side, is_open(&Board::of(grid), side), (self, &meter), out)
                    .map(drop)
            }
        }
    }

    /// The same for the draw of a book's empty grid, in pieces.
    pub(super) fn certify_draw(
        &self,
        book: &Book,
        budget: &Budget,
        out: &mut dyn Write,
    ) -> Result<(), Uncertified> {
        let meter = Meter::start(budget, &self.nodes);
        let start = Position::Grid(book.start);
        writeln!(out, "{MAGIC}{} draw", name(&start))?;
        let mut holding = Holding::new(self, &meter, out);
        holding.follow(book)?;
        holding.write_draw(start)
    }
}

/// The position, as a certificate's second line gives it.
fn name(position: &Position) -> String {
    match position {
        Position::Grid(grid) => {
            let marks = grid.signs();
            format!("grid {} {} {marks}", grid.variant().size(), grid.variant().align())
        }
        Position::Sticks(pile) => {
            let last = if pile.rules().last() == LastStick::Wins { "wins" } else { "loses" };
            format!(
                "sticks {} {} {last} {}",
                pile.rules().count(),
                pile.rules().max_take(),
                pile.left()
            )
        }
    }
}
