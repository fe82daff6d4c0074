//! Measures the figures in `docs/engine.md`. The rows are in English, as that page is.

mod coach;
mod expert;
mod ground;
mod learners;
mod levels;
mod positions;
mod reasons;
mod speed;
mod wins;

use super::Failure;
use super::arguments::{Bench, Figure};
use crate::rules::{Position, Variant};
use crate::text::Text;

/// Measures what was asked for.
/// Fails if the file of positions can't be read, or a player gives no legal move.
pub fn run(options: &Bench, text: &Text) -> Result<(), Failure> {
    let usual = [Figure::Boards, Figure::Threads, Figure::Cancel, Figure::Levels];
    let nothing_asked = options.figures.is_empty() && options.positions.is_none();
    for figure in if nothing_asked { &usual[..] } else { &options.figures } {
        match figure {
            Figure::Boards => speed::boards(),
            Figure::Threads => speed::threads(),
            Figure::Cancel => speed::cancel(),
            Figure::Levels => levels::run(text)?,
            Figure::Ground => ground::run(),
            Figure::Wins => wins::run(),
            Figure::Reviews => coach::reviews(),
            Figure::Reasons => reasons::run(),
            Figure::Puzzles => coach::puzzles(),
            Figure::Expert => expert::run(text)?,
        }
    }
    options.positions.as_deref().map_or(Ok(()), |path| positions::run(path, text))
}

fn grid(size: u8, align: u8) -> Position {
    Variant::new(size, align).expect("a legal variant").into()
}

fn name(variant: Variant) -> String {
    format!("{0}x{0} K{1}", variant.size(), variant.align())
}
