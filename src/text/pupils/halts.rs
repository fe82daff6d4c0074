//! Why nothing could be checked.

use crate::pupils::hand_ins::{MOST_FILES, MOST_SCRIPTS, NoFiles};
use crate::pupils::python::{Breach, Halt, NoStart, START_SECONDS, Stall};
use crate::text::{Text, spoken, t};
use std::path::PathBuf;

impl Text {
    /// Why no pupil's code has run.
    pub fn halt(&self, halt: &Halt) -> String {
        match self.halt_in_parts(halt) {
            (summary, None) => summary,
            (summary, Some(detail)) => spoken([summary, detail]),
        }
    }

    /// The same, with what Python or the system has said apart.
    pub fn halt_in_parts(&self, halt: &Halt) -> (String, Option<String>) {
        match halt {
            Halt::NoPython => (t!(self, "halt-no-python"), None),
            Halt::NotPython(path) => {
                (t!(self, "halt-not-python", path = path.display().to_string()), None)
            }
            Halt::NoStart(no_start) => {
                let summary = match no_start.cause {
                    Stall::Slow => t!(self, "halt-slow"),
                    _ => t!(self, "halt-no-start"),
                };
                (summary, Some(self.no_start(no_start)))
            }
            Halt::Unconfined { breach, .. } => {
                (t!(self, "halt-unconfined"), Some(self.breach(breach)))
            }
            Halt::NoScratch(kind) => {
                (t!(self, "halt-no-scratch", cause = self.system_error(*kind)), None)
            }
            Halt::Cancelled => (t!(self, "halt-cancelled"), None),
        }
    }

    fn breach(&self, breach: &Breach) -> String {
        match breach {
            Breach::NoStart(no_start) => self.no_start(no_start),
            Breach::Reads => t!(self, "breach-reads"),
            Breach::Writes => t!(self, "breach-writes"),
            Breach::NoWriting => t!(self, "breach-no-writing"),
            Breach::Connects => t!(self, "breach-connects"),
        }
    }

    fn no_start(&self, no_start: &NoStart) -> String {
        let path = no_start.python.display().to_string();
        match &no_start.cause {
            Stall::Words(words) => t!(self, "python-stopped", path = path, words = words),
            Stall::Slow => t!(self, "python-slow", path = path, seconds = START_SECONDS as usize),
            Stall::TooOld(version) => t!(self, "python-too-old", path = path, version = version),
        }
    }

    /// What a person agrees to, if they let us change the rights of these folders.
    pub fn grant_question(&self, folders: &[PathBuf]) -> String {
        let folders: Vec<_> = folders.iter().map(|folder| folder.display().to_string()).collect();
        t!(self, "grant-question", folders = folders.join(", "))
    }

    /// Why there is nothing to check.
    pub fn no_files(&self, why: &NoFiles) -> String {
        match why {
            NoFiles::Unreadable(path, kind) => self.unreadable(path, *kind),
            NoFiles::Empty(left_out) => {
                let causes = left_out.iter().take(3).map(|left_out| self.left_out(left_out));
                spoken([t!(self, "programs-none")].into_iter().chain(causes))
            }
            NoFiles::TooMany => {
                t!(self, "programs-too-many", scripts = MOST_SCRIPTS, files = MOST_FILES)
            }
            NoFiles::NoAssignment(names) => {
                t!(self, "programs-no-assignment", count = names.len(), names = names.join(", "))
            }
            NoFiles::NoScratch(kind) => self.halt(&Halt::NoScratch(*kind)),
        }
    }
}
