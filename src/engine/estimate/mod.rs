//! Guesses, for positions that are out of reach of a proof: an alpha-beta search over a small
//! learned evaluation. Nothing here is ever reported as proven.

mod network;
mod patterns;
mod search;
mod state;
mod train;

pub use network::Network;
pub use search::{Guess, Searcher};
pub use state::{Setting, State};
pub use train::train;
