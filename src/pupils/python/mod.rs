//! Finds the machine's Python, confines it, and runs a pupil's file in it. Nothing here judges.

mod call;
mod child;
mod confine;
mod dice;
mod halt;
mod harness;
mod interpreter;
mod link;
mod messages;
mod outline;
mod places;
mod player;
mod probe;
mod process;
mod program;
mod run;
mod runner;
mod scratch;
mod search;

pub use call::{Call, EntryPoint};
pub use confine::{become_python_if_asked, set_launcher};
pub use dice::{Dice, Draw, Outcomes};
pub use halt::{Breach, Halt, NoStart, Stall, Tried};
pub use link::START_SECONDS;
pub use messages::{Accident, Called, Lack, Loaded, PyValue, Question, RunEnd, Screen, SourceLine};
pub use outline::{Function, Outline, Pattern};
pub use player::{Computer, Conventions, Mishap, Proxy, cells};
pub use program::{MOVE_SECONDS, Program};
pub use run::Run;
pub use runner::Effort;
pub use search::Terms;
#[cfg(feature = "window")]
pub use search::{look_for_python, try_python};

use interpreter::Interpreter;

/// Whether the system must confine pupils' code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Confinement {
    #[default]
    Required,
    /// It is required, and a person has agreed that Python's folders be opened to our containers.
    WithGrant,
    /// A person has agreed to run it with their own rights.
    Waived,
}

/// A Python in which pupils' code may run: the harness has started in it, and its confinement is
/// proven or waived. [`Terms::prepare`] finds one.
#[derive(Clone, Debug)]
pub struct Python {
    interpreter: Interpreter,
    is_confined: bool,
}
