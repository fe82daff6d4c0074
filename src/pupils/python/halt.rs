//! Why the checks can't go on. It is never a pupil's fault.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

/// The result of anything that runs Python.
pub type Tried<T> = Result<T, Halt>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    NoPython,
    /// A person has pointed to this file, whose name is not a Python's.
    NotPython(PathBuf),
    NoStart(NoStart),
    /// Python runs, but not under a confinement that can be trusted.
    Unconfined {
        breach: Breach,
        /// The folders of that Python's that a container can't read until their rights are changed.
        closed: Vec<PathBuf>,
    },
    /// The folder for temporary files can't be used, or is full.
    NoScratch(ErrorKind),
    Cancelled,
}

impl Halt {
    pub(super) fn no_scratch(error: io::Error) -> Self {
        Self::NoScratch(error.kind())
    }

    pub(super) fn unconfined(breach: Breach) -> Self {
        Self::Unconfined { breach, closed: Vec::new() }
    }

    /// Whether another Python may do better.
    pub fn is_about_python(&self) -> bool {
        !matches!(self, Self::NoScratch(_) | Self::Cancelled)
    }

    /// The folders whose rights a person may let us change.
    pub fn closed_folders(&self) -> &[PathBuf] {
        match self {
            Self::Unconfined { closed, .. } => closed,
            _ => &[],
        }
    }
}

/// A Python that didn't get as far as answering.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoStart {
    pub python: PathBuf,
    pub cause: Stall,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stall {
    /// Its last words, or the system's.
    Words(String),
    Slow,
    /// It has this version.
    TooOld(String),
}

/// Why the confinement can't be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The system has none, or Python doesn't run in it.
    NoStart(NoStart),
    Reads,
    Writes,
    /// The probe could not write even to its own folder.
    NoWriting,
    Connects,
}
