//! Pupils' programs: their functions checked, their computers judged, and a class ranked.

mod assignment;
mod class;
mod exhaustive;
mod hand_ins;
mod report;
mod sparring;
mod tournament;

pub use assignment::{functions, guess_game, starter};
pub use class::{Progress, Results, Setup, check_class};
pub use hand_ins::{HandIn, MOST_FILES, NoFiles, Stamps, list, stamps};
pub use report::{Finding, Mark, Report, Verdict};
