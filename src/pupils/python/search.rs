//! Tries each Python in turn, until one will do.

use super::{Confinement, Halt, Interpreter, NoStart, Python, Stall, Tried};
use super::{confine, interpreter, places, probe};
use crate::engine::Budget;
use crate::pupils::hand_ins::is_script;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What a person has said about how pupils' code is run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// A Python to try before the others.
    pub python: Option<PathBuf>,
    pub confinement: Confinement,
}

/// The Python that last did, so that each game at the table needn't search.
fn last_found() -> MutexGuard<'static, Option<(Terms, Python)>> {
    static FOUND: Mutex<Option<(Terms, Python)>> = Mutex::new(None);
    FOUND.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Terms {
    /// The first Python that passes the probe. Fails with the cause that offers the best way on.
    pub fn prepare(&self, budget: &Budget) -> Tried<Python> {
        let known = last_found().clone().filter(|(terms, _)| terms == self);
        if let Some((_, python)) = known
            && probe::run(&python, budget).is_ok()
        {
            return Ok(python);
        }
        let python = match self.search(budget) {
            Err(halt) if self.may_grant(&halt) => self.search_after_grant(&halt, budget),
            found => found,
        }?;
        *last_found() = Some((self.clone(), python.clone()));
        Ok(python)
    }

    fn may_grant(&self, halt: &Halt) -> bool {
        self.confinement == Confinement::WithGrant && !halt.closed_folders().is_empty()
    }

    fn search_after_grant(&self, halt: &Halt, budget: &Budget) -> Tried<Python> {
        confine::open_folders(halt.closed_folders());
        self.search(budget).map_err(|halt| match halt {
            // To ask again would lead nowhere.
            Halt::Unconfined { breach, .. } => Halt::unconfined(breach),
            halt => halt,
        })
    }

    fn search(&self, budget: &Budget) -> Tried<Python> {
        let is_confined = self.confinement != Confinement::Waived;
        first_that(self.python.as_deref(), budget, |interpreter| {
            let python = Python { interpreter, is_confined };
            probe::run(&python, budget).map(|()| python)
        })
    }
}

/// Fails if no Python answers. None is confined yet.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub fn look_for_python(first: Option<&Path>, budget: &Budget) -> Tried<()> {
    if last_found().as_ref().is_some_and(|(terms, _)| terms.python.as_deref() == first) {
        return Ok(());
    }
    first_that(first, budget, |_| Ok(()))
}

/// Fails if the file that a person has pointed to is no Python that answers.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub fn try_python(path: &Path, budget: &Budget) -> Tried<()> {
    // A pupil's file that was picked by mistake would run unconfined.
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    if !name.starts_with("py") || is_script(path) {
        return Err(Halt::NotPython(path.into()));
    }
    interpreter::describe(path, budget).map(drop)
}

fn first_that<T>(
    first: Option<&Path>,
    budget: &Budget,
    attempt: impl Fn(Interpreter) -> Tried<T>,
) -> Tried<T> {
    let mut best = Halt::NoPython;
    let mut tried = Vec::new();
    for candidate in first.map(PathBuf::from).into_iter().chain(places::candidates()) {
        let outcome = match interpreter::describe(&candidate, budget) {
            // One Python has many names.
            Ok(interpreter) if tried.contains(&interpreter) => continue,
            Ok(interpreter) => {
                tried.push(interpreter.clone());
                attempt(interpreter)
            }
            Err(halt) => Err(halt),
        };
        match outcome {
            Err(halt) if halt.is_about_python() => {
                log::info!("{} will not do: {halt:?}", candidate.display());
                if promise(&halt) > promise(&best) {
                    best = halt;
                }
            }
            outcome => return outcome,
        }
    }
    Err(best)
}

/// How near a Python that failed so has come to running a class.
fn promise(halt: &Halt) -> u8 {
    match halt {
        Halt::Unconfined { closed, .. } if !closed.is_empty() => 4,
        Halt::Unconfined { .. } => 3,
        Halt::NoStart(NoStart { cause: Stall::Slow, .. }) => 2,
        Halt::NoStart(_) => 1,
        _ => 0,
    }
}
