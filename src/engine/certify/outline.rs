//! Writes a proof too large for memory, piece by piece, with a book as its outline.

use super::Uncertified::{self, Unproven};
use super::claims::Claims;

use crate::engine::book::{Book, BookAnswer};
use crate::engine::budget::{Meter, Pacer};
use crate::engine::memory::Memory;
use crate::engine::proof::SearchContext;
use std::io::Write;

/// The search's memory for one piece.
const PIECE_BYTES: usize = 16 << 20;

/// Proves each claim of the book in turn, and forgets all that its proof needed. The last stays
/// known as the answer to its goal.
/// Fails if `out` does, or a claim isn't proven in time.
pub fn write(
    book: &Book,
    claims: &mut Claims,

    meter: &Meter,
    out: &mut dyn Write,
) -> Result<(), Uncertified> {
    let mut numbers = Vec::new();
    for (place, &claim) in book.claims.iter().enumerate() {
        let first = claims.next_number();
        let number = match book.closure(place) {
            Some(answers) => {
                let reply = |answer: BookAnswer| {
                    (answer.cell(), claims.mirror(numbers[answer.number], answer.way))
                };
                let replies: Vec<_> = answers.into_iter().map(reply).collect();
                claims.combine(&replies)
            }
            None => {
                let memory = &Memory::new(PIECE_BYTES);
                claims.cover(
                    claim,
                    &mut SearchContext { memory, pacer: Pacer::new(meter), shared: false },
                )
            }
        };
        claims.forget(first, number.ok_or(Unproven)?, claim);
        numbers.push(first);
        claims.flush(out)?;
    }
    Ok(())
}
