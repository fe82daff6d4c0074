//! Pictures. Each fills the rectangle that it is given, so their numbers are proportions, not sizes.

pub mod animals;
pub mod coin;
pub mod face;
pub mod games;
pub mod lessons;
pub mod machines;
