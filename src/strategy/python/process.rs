//! A Python process that runs our harness in a scratch folder. Dropping it ends it.

use super::interpreter;
use super::problem::{Place, Problem, ProblemKind, Tried};
use crate::engine::Budget;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

macro_rules! modules {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/python/", $name, ".py")))),*]
    };
}

/// Each comes after those that it imports.
const HARNESS: [(&str, &str); 6] =
    modules!("tat_guard", "tat_loader", "tat_probe", "tat_sticks", "tat_grid", "tat_main");
/// Reads the harness from the first line of input, so that no file of ours is ever written.
const BOOTSTRAP: &str = "import json, sys, types
for name, source in json.loads(sys.stdin.buffer.readline()):
    module = sys.modules[name] = types.ModuleType(name)
    exec(compile(source, name, 'exec'), vars(module))
module.serve()";
/// The harness keeps the time limits. This one is for a harness that can't.
const SILENCE: Duration = Duration::from_secs(240);
/// The harness ends a process that one operation has frozen for a little longer than this:
/// the `FREEZE` of `tat_guard.py`.
const FREEZE: Duration = Duration::from_secs(7);
/// How often a wait looks whether it was cancelled.
const GLANCE: Duration = Duration::from_millis(20);
/// The longest reply, in bytes.
const LINE_LIMIT: u64 = 1 << 22;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply<T> {
    /// A top-level statement begins.
    At(Place),
    Done(T),
    /// The process is of no more use.
    Fatal(Box<Problem>),
}

/// A running harness.
pub struct Process {
    child: Child,
    requests: Sender<String>,
    replies: Receiver<Vec<u8>>,
    scratch: PathBuf,
    /// The last top-level statement that began.
    pub statement: Option<Place>,
}

impl Process {
    /// Starts Python, with no pupil's code in it yet.
    pub fn start(budget: &Budget) -> Tried<Self> {
        let python = interpreter::find().ok_or_else(|| ProblemKind::NoPython.alone())?;
        let scratch =
            std::env::temp_dir().join(format!("tete-a-tete-{:x}", crate::chance::fresh_seed()));
        let mut command = interpreter::command(&python);
        command.args(["-B", "-c", BOOTSTRAP]).current_dir(&scratch).stdin(Stdio::piped());
        let mut child =
            std::fs::create_dir(&scratch).and_then(|()| command.spawn()).map_err(|error| {
                _ = std::fs::remove_dir(&scratch);
                Problem { kind: ProblemKind::Raised, got: error.to_string(), ..Problem::default() }
            })?;
        let (input, output) = (child.stdin.take(), child.stdout.take());
        let ((requests, to_write), (read, replies)) = (channel::<String>(), sync_channel(64));
        // Each pipe has a thread, so that a stuck process never blocks the one who may cancel it.
        std::thread::spawn(move || {
            let mut input = input?;
            to_write.iter().try_for_each(|line| input.write_all(line.as_bytes()).ok())
        });
        std::thread::spawn(move || {
            let mut output = BufReader::new(output?);
            let lines = std::iter::from_fn(|| {
                let mut line = Vec::new();
                (output.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut line).ok()? > 0)
                    .then_some(line)
            });
            lines.into_iter().try_for_each(|line| read.send(line).ok())
        });
        let mut process = Self { child, requests, replies, scratch, statement: None };
        process.send(&json!(HARNESS));
        process.receive::<()>(budget).map(|()| process)
    }

    /// Sends a request. If the process is dead, [`Self::receive`] says so.
    pub fn send(&self, request: &serde_json::Value) {
        _ = self.requests.send(format!("{request}\n"));
    }

    /// The next answer. After an error, the process must be dropped.
    pub fn receive<T: DeserializeOwned>(&mut self, budget: &Budget) -> Tried<T> {
        let mut since = Instant::now();
        while !budget.is_cancelled() {
            let line = match self.replies.recv_timeout(GLANCE) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) if since.elapsed() < SILENCE => continue,
                Err(_) if since.elapsed() < FREEZE => return Err(ProblemKind::Crash.alone()),
                Err(_) => {
                    let expected = since.elapsed().as_secs().to_string();
                    return Err(Problem {
                        kind: ProblemKind::TooSlow,
                        expected,
                        ..Problem::default()
                    }
                    .into());
                }
            };
            match serde_json::from_slice(&line).map_err(|_| ProblemKind::Crash.alone())? {
                Reply::At(place) => (self.statement, since) = (Some(place), Instant::now()),
                Reply::Done(answer) => return Ok(answer),
                Reply::Fatal(problem) => return Err(problem),
            }
        }
        Err(ProblemKind::Cancelled.alone())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
        _ = std::fs::remove_dir_all(&self.scratch);
    }
}
