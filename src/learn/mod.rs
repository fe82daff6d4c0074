//! Machines that learn a game with tokens, as a class does with cups or matchboxes.
//!
//! A [`Machine`] knows only the rules, through its [`Course`]. The engine's knowledge stays in the
//! [`Examiner`], which plays Expert against it and marks what it has got right.

mod course;
mod examiner;
mod machine;
mod tree;

pub use course::{Course, MOST_CUPS};
pub use examiner::{Examiner, Picker, Sparring};
pub use machine::{Finish, MOST_GAMES, Machine, MachineKind, Pick, Reward, Rewards};
pub use tree::Expansion;
