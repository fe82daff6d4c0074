//! A pupil's program that the teacher plays, confined as it is for the checks.

use crate::engine::{Budget, Engine};
use crate::jobs::{Job, Worker};
use crate::pupils::hand_ins::NoFiles;
use crate::pupils::python::{Halt, Program, Run, Terms};
use crate::pupils::roll::Replay;
use crate::pupils::{Class, Script, Setup};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

/// Where the program is.
#[derive(Clone)]
pub enum Source {
    Open(Script),
    /// In this copy of a class's folder, at this path.
    Kept(PathBuf, String),
}

/// Why it didn't start.
pub enum Unstarted {
    NoFiles(NoFiles),
    Halt(Halt),
}

#[derive(Clone)]
pub struct Startup {
    pub source: Source,
    pub setup: Setup,
    pub terms: Terms,
}

impl Startup {
    fn open(&self, budget: &Budget) -> Result<Program, Unstarted> {
        let script = match &self.source {
            Source::Open(script) => script.clone(),
            Source::Kept(copy, path) => Class::read_copy(copy, path).map_err(Unstarted::NoFiles)?,
        };
        let python = self.terms.prepare(budget).map_err(Unstarted::Halt)?;
        let mut program = self.setup.open(&python, &script, budget).map_err(Unstarted::Halt)?;
        program.remembers = false;
        Ok(program)
    }
}

pub struct Terminal {
    /// As far as it has got.
    pub run: Option<Run>,
    start: Startup,
    /// With all that has been typed.
    replay: Replay,
    program: Arc<Mutex<Option<Program>>>,
    worker: Worker<Engine>,
    job: Option<Job<Result<Run, Unstarted>>>,
}

impl Terminal {
    /// Starts the program, and types the replay's keys.
    pub fn new(start: Startup, replay: Replay, worker: &Worker<Engine>) -> Self {
        let worker = worker.sibling();
        let mut console =
            Self { run: None, start, replay, program: Arc::default(), worker, job: None };
        console.advance();
        console
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the program waits for an answer, or may be about to.
    pub fn takes_answers(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.question().is_some())
    }

    pub fn answer(&mut self, key: String) {
        if self.takes_answers() {
            self.replay.keys.push(key);
            if !self.is_busy() {
                self.advance();
            }
        }
    }

    fn advance(&mut self) {
        let start = self.start.clone();
        let replay = self.replay.clone();
        let kept = self.program.clone();
        self.job = Some(self.worker.start(move |_, reply| {
            let budget = reply.budget();
            let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
            let program = kept.take().map_or_else(|| start.open(&budget), Ok);
            reply.send(program.and_then(|program| {
                let program = kept.insert(program);
                program.runner.budget = budget.clone();
                let run = program.converse(&replay.entry(), &replay.dice, &replay.keys);
                run.map_err(Unstarted::Halt)
            }));
        }));
    }

    /// What the program has just printed, or why it didn't start.
    pub fn hear(&mut self) -> Option<Result<String, Unstarted>> {
        let answer = self.job.as_ref()?.latest()?;
        self.job = None;
        let run = match answer {
            Ok(run) => self.run.insert(run),
            Err(why) => return Some(Err(why)),
        };
        let printed = run.last_screen().text.clone();
        // What was typed while it was busy.
        if run.question().is_some() && run.keys.len() < self.replay.keys.len() {
            self.advance();
        }
        Some(Ok(printed))
    }
}
