//! A Python process that runs our harness in a scratch folder. Dropping it ends it.

use super::harness::HARNESS;
use super::link::{Link, POLL};
use super::scratch::Scratch;
use super::{Accident, Breach, Halt, Lack, Python, Screen, SourceLine, Tried, confine};
use crate::engine::Budget;
use crate::pupils::hand_ins::Script;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Instant;

/// The harness keeps the time limits. It is killed this much later, if one operation has frozen it.
const GRACE_SECONDS: f64 = 1.0;
/// The last resort: by the clock, a frozen harness gets this many times as long.
const MOST_EXTENSIONS: f64 = 60.0;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message<T> {
    /// A top-level statement begins.
    At(SourceLine),
    /// The time is up, but the machine has given the code too little of it.
    Busy(()),
    /// The code has asked for what it doesn't have.
    Lacks(Lack),
    /// The code was told that the disk is full.
    DiskFull(()),
    /// A question had its answer ready.
    Answered(Screen),
    Asks(Screen),
    Done(T),
    Fatal(Accident),
}

/// How a request has ended, for now.
pub enum Response<T> {
    Done(T),
    /// The code waits for an answer to this screen's question.
    Asks(Screen),
    /// The process is of no more use.
    Fatal(Accident),
}

/// A running harness.
pub struct Process {
    /// It comes before the folder, so that it ends before that is removed.
    link: Link,
    pub scratch: Scratch,
    next_look_at_folder: Instant,
    /// The last top-level statement that began.
    pub statement: Option<SourceLine>,
    /// The screens that have come since they were last taken, before any reply.
    pub answered: Vec<Screen>,
    /// The same for what the code has lacked.
    pub lacks: Vec<Lack>,
}

impl Process {
    /// Starts the harness on a copy of a hand-in, or for the probe, on an empty folder. No pupil's
    /// code runs yet. Fails if the harness doesn't get as far as waiting for a request.
    pub fn start(
        python: &Python,
        script: Option<&Script>,
        hash_seed: u32,
        budget: &Budget,
    ) -> Tried<Self> {
        let scratch = Scratch::holding(script).map_err(Halt::no_scratch)?;
        let launch = confine::Spawn::new(python, scratch.path(), hash_seed);
        let opening = json!({
            "file": script.map_or("probe.py", Script::path),
            "notebooks": script.map(Script::notebooks).unwrap_or_default(),
            "limits": confine::resource_limits(),
            "is_confined": python.is_confined,
        });
        let greet = |mut link: Link| {
            link.send(&json!(HARNESS));
            link.await_step(budget, |line| line.ends_with(b"ready").then_some(()))?;
            link.send(&opening);
            link.await_step(budget, done::<()>)?;
            Ok(link)
        };
        let link = Link::open(&python.interpreter.executable, move || launch.spawn());
        Ok(Self {
            link: link.and_then(greet).map_err(|halt| python.explain(halt))?,
            scratch,
            next_look_at_folder: Instant::now(),
            statement: None,
            answered: Vec::new(),
            lacks: Vec::new(),
        })
    }

    /// Sends a request. If the process is dead, [`Self::receive`] says so.
    pub fn send(&self, request: &serde_json::Value) {
        self.link.send(request);
    }

    /// The answer to a request that runs no pupil's code. Fails with Python's last words.
    pub fn receive_own<T: DeserializeOwned>(&mut self, budget: &Budget) -> Tried<T> {
        self.link.await_step(budget, done)
    }

    /// The next reply, of code that has `seconds` for each step.
    /// Fails if `budget` is cancelled, or if the code has met a full disk.
    pub fn receive<T: DeserializeOwned>(
        &mut self,
        seconds: f64,
        budget: &Budget,
    ) -> Tried<Response<T>> {
        let mut time_left = seconds;
        loop {
            let line = match self.next_line(time_left, budget)? {
                Ok(line) => line,
                Err(Accident::TooSlow { at, .. }) => {
                    return Ok(Response::Fatal(Accident::TooSlow { seconds, at }));
                }
                Err(accident) => return Ok(Response::Fatal(accident)),
            };
            match serde_json::from_slice(&line) {
                Ok(Message::At(line)) => {
                    self.statement = Some(line);
                    time_left = seconds;
                }
                Ok(Message::Answered(screen)) => {
                    self.answered.push(screen);
                    time_left = seconds;
                }
                Ok(Message::Lacks(lack)) => self.lacks.push(lack),
                Ok(Message::DiskFull(())) => Scratch::ensure_room().map_err(Halt::no_scratch)?,
                Ok(Message::Busy(())) => time_left = GRACE_SECONDS,
                Ok(Message::Asks(screen)) => return Ok(Response::Asks(screen)),
                Ok(Message::Done(answer)) => return Ok(Response::Done(answer)),
                Ok(Message::Fatal(accident)) => return Ok(Response::Fatal(accident)),
                Err(error) => {
                    log::warn!("the harness sent what can't be read: {error}");
                    return Ok(Response::Fatal(Accident::Crash));
                }
            }
        }
    }

    fn next_line(&mut self, seconds: f64, budget: &Budget) -> Tried<Result<Vec<u8>, Accident>> {
        let allowed = seconds + GRACE_SECONDS;
        let start = Instant::now();
        let mut processor_start = None;
        loop {
            if budget.is_cancelled() {
                return Err(Halt::Cancelled);
            }
            if Instant::now() > self.next_look_at_folder {
                if self.scratch.is_overfull(self.link.child().own_folder()) {
                    return Ok(Err(Accident::FillsFolder));
                }
                self.next_look_at_folder = Instant::now() + POLL;
            }
            match self.link.poll() {
                Ok(line) => return Ok(Ok(line)),
                Err(RecvTimeoutError::Disconnected) => return Ok(Err(Accident::Crash)),
                Err(RecvTimeoutError::Timeout) => {}
            }
            let waited = start.elapsed().as_secs_f64();
            let used = match self.link.child().processor_seconds() {
                Some(now) => now - *processor_start.get_or_insert(now),
                None => waited,
            };
            if used > allowed {
                return Ok(Err(Accident::TooSlow { seconds, at: None }));
            }
            if waited > allowed * MOST_EXTENSIONS {
                return Ok(Err(Accident::Busy { at: None }));
            }
        }
    }
}

fn done<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    match serde_json::from_slice(line) {
        Ok(Message::Done(answer)) => Some(answer),
        _ => None,
    }
}

impl Python {
    /// This Python has answered unconfined, so the confinement is what keeps it from starting.
    pub(super) fn explain(&self, halt: Halt) -> Halt {
        match halt {
            Halt::NoStart(no_start) if self.is_confined => Halt::Unconfined {
                breach: Breach::NoStart(no_start),
                closed: confine::closed_folders(&self.interpreter),
            },
            halt => halt,
        }
    }
}
