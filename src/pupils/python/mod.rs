//! Finds the machine's Python, confines it, and runs a pupil's file in it. Nothing here judges.

mod confine;
mod dice;
mod interpreter;
mod messages;
mod outline;
mod player;
mod process;
mod program;
mod scratch;

pub use confine::{Breach, become_python_if_asked, set_launcher};
pub use dice::{Dice, Draw, Outcomes};
pub use messages::{Accident, Called, Ending, Loaded, Question, Screen, SourceLine, Value};
pub use outline::{Function, Outline, Pattern};
pub use player::{Computer, Conventions, Mishap, Player, cells};
pub use program::{Call, Entry, MOVE_SECONDS, Program, Run};

use crate::engine::Budget;
use interpreter::Interpreter;
use std::io::ErrorKind;

/// Why the checks can't go on. It is never a pupil's fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    NoPython,
    /// The scratch folder can't be made or filled.
    NoScratch(ErrorKind),
    /// Python doesn't start, for the reason that the system gives.
    NoStart(String),
    Unconfined(Breach),
    Cancelled,
}

/// The result of anything that runs Python.
pub type Tried<T> = Result<T, Halt>;

/// Whether the system must confine pupils' code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Confinement {
    #[default]
    Required,
    /// A person has agreed to run it with their own rights.
    Waived,
}

/// A Python in which pupils' code may run: its confinement is proven, or waived.
#[derive(Clone, Debug)]
pub struct Python {
    interpreter: Interpreter,
    confinement: Confinement,
}

impl Python {
    /// Finds Python, and has a probe try to leave the confinement.
    /// Fails if there is no Python, or if the probe gets out or doesn't run.
    pub fn prepare(confinement: Confinement, budget: &Budget) -> Tried<Self> {
        let interpreter = interpreter::find().ok_or(Halt::NoPython)?;
        let python = Self { interpreter, confinement };
        if confinement == Confinement::Required {
            confine::prove(&python, budget)?;
        }
        Ok(python)
    }

    /// Whether there is a Python to run.
    pub fn is_installed() -> bool {
        interpreter::find().is_some()
    }
}
