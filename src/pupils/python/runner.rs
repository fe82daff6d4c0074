//! Keeps a process for one pupil's file, and counts its work. One that dies is replaced when next
//! needed.

use super::process::{Process, Response};
use super::scratch::Scratch;
use super::{Accident, Halt, Lack, Outline, Python, Screen, SourceLine, Tried};
use crate::engine::Budget;
use crate::pupils::hand_ins::Script;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use std::collections::BTreeSet;

/// The time to read a file's outline.
const OUTLINE_SECONDS: f64 = 12.0;

/// How much a program is made to do. A budget counts requests, which every machine counts alike.
/// Its processor time is only a last resort, for a slow program.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub requests: usize,
    pub seconds: f64,
}

pub struct Runner {
    python: Python,
    pub script: Script,
    pub outline: Outline,
    /// What stops it.
    pub budget: Budget,
    hash_seed: u32,
    process: Option<Process>,
    lacks: BTreeSet<Lack>,
    /// An error once a process that wrote to its folder has left the disk full.
    room: Tried<()>,
    /// How many calls and runs the present process has had.
    pub(super) uses: usize,
    pub(super) done: Effort,
}

impl Runner {
    /// It has no process yet, and so no outline.
    pub(super) fn new(python: &Python, script: &Script, hash_seed: u32, budget: &Budget) -> Self {
        Self {
            python: python.clone(),
            script: script.clone(),
            outline: Outline::default(),
            budget: budget.clone(),
            hash_seed,
            process: None,
            lacks: BTreeSet::new(),
            room: Ok(()),
            uses: 0,
            done: Effort::default(),
        }
    }

    /// The same file, for a process of its own.
    pub(super) fn twin(&self) -> Self {
        let fresh = Self::new(&self.python, &self.script, self.hash_seed, &self.budget);
        Self { outline: self.outline.clone(), done: self.done, ..fresh }
    }

    /// Ends it, and gives what its code has asked for and not found.
    /// Fails if the code may have met a full disk, since nothing that it did can then be trusted.
    pub fn finish(mut self) -> Tried<BTreeSet<Lack>> {
        self.stop(self.hash_seed);
        self.room.map(|()| self.lacks)
    }

    /// What it will have done after this much more.
    pub fn work_after(&self, more: Effort) -> Effort {
        Effort {
            requests: self.done.requests + more.requests,
            seconds: self.done.seconds + more.seconds,
        }
    }

    pub fn has_done(&self, work: Effort) -> bool {
        self.done.requests >= work.requests || self.done.seconds >= work.seconds
    }

    pub fn hash_seed(&self) -> u32 {
        self.hash_seed
    }

    pub fn is_running(&self) -> bool {
        self.process.is_some()
    }

    /// Whether the last call or run was the first of its process.
    pub fn was_fresh(&self) -> bool {
        self.uses <= 1
    }

    /// Whether the program has written to its folder since the process began.
    pub fn has_written(&self) -> bool {
        self.process.as_ref().is_some_and(|process| process.scratch.has_changed())
    }

    /// Ends the process. The next one has this hash seed.
    pub(super) fn stop(&mut self, hash_seed: u32) {
        // Python says nothing of a write that fails as an unclosed file is let go.
        if self.room.is_ok() && self.has_written() {
            self.room = Scratch::ensure_room().map_err(Halt::no_scratch);
        }
        self.process = None;
        self.hash_seed = hash_seed;
    }

    /// Ends the process, and gives the top-level statement that it had come to.
    pub(super) fn stop_at_statement(&mut self) -> Option<SourceLine> {
        self.process.take()?.statement
    }

    /// The screens whose questions had their answers ready, since the last call.
    pub(super) fn take_answered(&mut self) -> Vec<Screen> {
        let answered = self.process.as_mut().map(|process| std::mem::take(&mut process.answered));
        answered.unwrap_or_default()
    }

    /// The process, which is started if there is none.
    pub(super) fn process(&mut self) -> Tried<&mut Process> {
        let process = match self.process.take() {
            Some(process) => process,
            None => self.start_process()?,
        };
        Ok(self.process.insert(process))
    }

    fn start_process(&mut self) -> Tried<Process> {
        self.room.clone()?;
        let mut process =
            Process::start(&self.python, Some(&self.script), self.hash_seed, &self.budget)?;
        self.uses = 0;
        process.send(&json!({"do": "outline", "seconds": OUTLINE_SECONDS}));
        match process.receive(OUTLINE_SECONDS, &self.budget)? {
            Response::Done(outline) => self.outline = outline,
            _ => log::warn!("{} has no outline", self.script.name()),
        }
        Ok(process)
    }

    /// Sends a request, and waits for its reply.
    pub(super) fn exchange<T: DeserializeOwned>(
        &mut self,
        request: &Json,
        seconds: f64,
    ) -> Tried<Response<T>> {
        let budget = self.budget.clone();
        let process = self.process()?;
        process.send(request);
        let reply = process.receive(seconds, &budget);
        let lacks = std::mem::take(&mut process.lacks);
        self.lacks.extend(lacks);
        self.done.requests += 1;
        if let Ok(Response::Fatal(Accident::TooSlow { seconds, .. })) = reply {
            self.done.seconds += seconds;
        }
        reply
    }
}
