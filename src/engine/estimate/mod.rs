//! Guesses, for positions that are out of reach of a proof: an alpha-beta search over a small
//! learned evaluation. Nothing here is ever reported as proven.

mod board;
mod network;
mod patterns;
mod queue;
mod search;
mod train;

pub use board::{PatternBoard, Tables};
pub use network::Network;
pub use search::{Guess, Searcher};
pub use train::train;
