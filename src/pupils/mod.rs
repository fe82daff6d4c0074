//! Pupils' programs, from a class's download to marks. Python runs them, and Rust judges.

pub mod assignment;
pub mod checks;
mod class;
mod guest;
pub mod hand_ins;
pub mod marks;
pub mod play;
pub mod python;
pub mod roll;
mod setup;
pub mod sheets;
pub mod temporary;
pub mod verdict;

pub use checks::Report;
pub use class::{Headway, Results, check_class};
pub use guest::Visitor;
pub use hand_ins::{Class, Script};
pub use setup::Setup;
