//! Pupils' programs, from a class's download to marks. Python runs them, and Rust judges.

pub mod assignment;
pub mod checks;
mod class;
mod guest;
pub mod hand_ins;
pub mod marks;
pub mod python;
pub mod sheets;
pub mod temporary;

pub use checks::{Report, Setup};
pub use class::{Progress, Results, check_class};
pub use guest::Guest;
pub use hand_ins::{Class, Script};
