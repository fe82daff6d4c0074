//! A Python process that runs our harness in a scratch folder. Dropping it ends it.

use super::confine::{self, Child};
use super::scratch::Scratch;
use super::{Accident, Halt, Python, Screen, SourceLine, Tried};
use crate::engine::Budget;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::time::{Duration, Instant};

/// Python modules by name. Each comes after those that it imports, and the last has `serve`.
pub type Modules = &'static [(&'static str, &'static str)];

macro_rules! modules {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../assets/python/", $name, ".py")))),*]
    };
}

pub const HARNESS: Modules = modules!(
    "tat_wire",
    "tat_chance",
    "tat_limits",
    "tat_console",
    "tat_syntax",
    "tat_outline",
    "tat_state",
    "tat_replay",
    "tat_loader",
    "tat_main"
);
pub const PROBE: Modules = modules!("tat_probe");

/// Reads our modules from the first line of input, so that none is ever written to a disk. Before
/// it imports anything, it takes the pupil's folder off the path.
pub const BOOTSTRAP: &str = "import sys
del sys.path[0]
import json, types
for name, source in json.loads(sys.stdin.buffer.readline()):
    module = sys.modules[name] = types.ModuleType(name)
    exec(compile(source, name, 'exec'), vars(module))
print('ready', flush=True)
module.serve()";

/// How long Python may take to start, with an antivirus looking on.
pub const START_SECONDS: f64 = 60.0;
/// The harness keeps the time limits. It is killed this much later, if one operation has frozen it.
const GRACE: Duration = Duration::from_secs(1);
/// How often a wait looks at the scratch folder, and whether it was cancelled.
const POLL: Duration = Duration::from_millis(20);
/// The longest reply, in bytes.
const LINE_LIMIT: u64 = 16 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message<T> {
    /// A top-level statement begins.
    At(SourceLine),
    /// The time is up, but the machine has given the code too little of it.
    Busy(()),
    /// A question had its answer ready.
    Answered(Screen),
    Asks(Screen),
    Done(T),
    Fatal(Accident),
}

/// How a request has ended, for now.
pub enum Reply<T> {
    Done(T),
    /// The code waits for an answer to this screen's question.
    Asks(Screen),
    /// The process is of no more use.
    Fatal(Accident),
}

/// A running harness.
pub struct Process {
    /// It comes before the folder, so that it ends before that is removed.
    _child: Child,
    pub scratch: Scratch,
    requests: Sender<String>,
    lines: Receiver<Vec<u8>>,
    next_look_at_folder: Instant,
    /// The last top-level statement that began.
    pub statement: Option<SourceLine>,
    /// The screens that have come since they were last taken, before any reply.
    pub answered: Vec<Screen>,
}

impl Process {
    /// Starts Python, with no pupil's code in it yet.
    /// Fails if it doesn't get as far as running our modules.
    pub fn start(
        python: &Python,
        modules: Modules,
        scratch: Scratch,
        hash_seed: u32,
        budget: &Budget,
    ) -> Tried<Self> {
        let (started, start) = channel();
        let (line_sender, lines) = sync_channel(64);
        let launch = confine::Launch::new(python, scratch.path(), hash_seed);
        // On Linux the child ends with the thread that made it, so that must be the one that reads.
        std::thread::spawn(move || match launch.spawn() {
            Ok((child, input, output)) => {
                _ = started.send(Ok((child, input)));
                read_lines(output, &line_sender);
            }
            Err(error) => _ = started.send(Err(error)),
        });
        let spawned = start.recv().map_err(|error| Halt::NoStart(error.to_string()))?;
        let (child, input) = spawned.map_err(|error| Halt::NoStart(error.to_string()))?;
        let (requests, to_write) = channel();
        // A stuck process must never block the one who may cancel it.
        std::thread::spawn(move || write_lines(input, &to_write));
        let mut process = Self {
            _child: child,
            scratch,
            requests,
            lines,
            next_look_at_folder: Instant::now(),
            statement: None,
            answered: Vec::new(),
        };
        process.send(&json!(modules));
        match process.next_line(START_SECONDS, budget)? {
            Ok(line) if line.trim_ascii() == b"ready" => Ok(process),
            Ok(line) => Err(Halt::NoStart(String::from_utf8_lossy(&line).trim().to_owned())),
            Err(_) => Err(Halt::NoStart(python.interpreter.executable.display().to_string())),
        }
    }

    /// Sends a request. If the process is dead, [`Self::receive`] says so.
    pub fn send(&self, request: &serde_json::Value) {
        _ = self.requests.send(format!("{request}\n"));
    }

    /// The next reply, of code that has `seconds` for each step.
    /// Fails if `budget` is cancelled.
    pub fn receive<T: DeserializeOwned>(
        &mut self,
        seconds: f64,
        budget: &Budget,
    ) -> Tried<Reply<T>> {
        let mut time_left = seconds;
        loop {
            let line = match self.next_line(time_left, budget)? {
                Ok(line) => line,
                Err(Accident::TooSlow { at, .. }) => {
                    return Ok(Reply::Fatal(Accident::TooSlow { seconds, at }));
                }
                Err(accident) => return Ok(Reply::Fatal(accident)),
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
                Ok(Message::Busy(())) => time_left = GRACE.as_secs_f64(),
                Ok(Message::Asks(screen)) => return Ok(Reply::Asks(screen)),
                Ok(Message::Done(answer)) => return Ok(Reply::Done(answer)),
                Ok(Message::Fatal(accident)) => return Ok(Reply::Fatal(accident)),
                Err(error) => {
                    log::warn!("the harness sent what can't be read: {error}");
                    return Ok(Reply::Fatal(Accident::Crash));
                }
            }
        }
    }

    fn next_line(&mut self, seconds: f64, budget: &Budget) -> Tried<Result<Vec<u8>, Accident>> {
        let deadline = Instant::now() + Duration::from_secs_f64(seconds) + GRACE;
        loop {
            if budget.is_cancelled() {
                return Err(Halt::Cancelled);
            }
            if Instant::now() > self.next_look_at_folder {
                if self.scratch.is_overfull() {
                    return Ok(Err(Accident::FillsFolder));
                }
                self.next_look_at_folder = Instant::now() + POLL;
            }
            match self.lines.recv_timeout(POLL) {
                Ok(line) => return Ok(Ok(line)),
                Err(RecvTimeoutError::Disconnected) => return Ok(Err(Accident::Crash)),
                Err(RecvTimeoutError::Timeout) if Instant::now() > deadline => {
                    return Ok(Err(Accident::TooSlow { seconds, at: None }));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}

fn read_lines(output: impl Read, lines: &SyncSender<Vec<u8>>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let read = output.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut line);
        if !matches!(read, Ok(1..)) || lines.send(line).is_err() {
            return;
        }
    }
}

fn write_lines(mut input: impl Write, lines: &Receiver<String>) {
    for line in lines {
        if input.write_all(line.as_bytes()).is_err() {
            return;
        }
    }
}
