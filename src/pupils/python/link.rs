//! A running Python and its three pipes, none of which can block us. Dropping it ends it.

use super::child::{Child, Spawned};
use super::{Halt, NoStart, Stall, Tried};
use crate::engine::Budget;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::time::{Duration, Instant};

/// How long Python may take to start, with an antivirus looking on.
pub const START_SECONDS: u64 = 60;
/// How often a wait looks whether it was cancelled.
pub const POLL: Duration = Duration::from_millis(20);
/// The longest line, in bytes.
const LINE_LIMIT: u64 = 16 << 20;
/// How much of the end of its errors is kept, and how many of their lines are quoted.
const KEPT_ERROR_BYTES: usize = 2048;
const QUOTED_LINES: usize = 4;
/// How long its errors may take to arrive, once it has ended.
const LAST_WORDS_TIME: Duration = Duration::from_secs(1);

pub struct Link {
    python: PathBuf,
    child: Box<dyn Child>,
    requests: Sender<String>,
    lines: Receiver<Vec<u8>>,
    errors: Receiver<Vec<u8>>,
}

impl Link {
    /// Fails if `spawn` does.
    pub fn open(
        python: &Path,
        spawn: impl FnOnce() -> io::Result<Spawned> + Send + 'static,
    ) -> Tried<Self> {
        let (started, start) = channel();
        let (line_sender, lines) = sync_channel(64);
        // On Linux the child ends with the thread that made it, so that must be the one that reads.
        std::thread::spawn(move || match spawn() {
            Ok(Spawned { child, input, output, errors }) => {
                _ = started.send(Ok((child, input, errors)));
                read_lines(output, &line_sender);
            }
            Err(error) => _ = started.send(Err(error)),
        });
        let spawned = start.recv().map_err(io::Error::other).flatten();
        let (child, input, error_output) = spawned.map_err(|error| {
            Halt::NoStart(NoStart { python: python.into(), cause: Stall::Words(error.to_string()) })
        })?;
        let (requests, to_write) = channel();
        std::thread::spawn(move || write_lines(input, &to_write));
        let (error_sender, errors) = channel();
        std::thread::spawn(move || error_sender.send(read_end(error_output)));
        Ok(Self { python: python.into(), child, requests, lines, errors })
    }

    pub fn child(&self) -> &dyn Child {
        &*self.child
    }

    /// Sends a line. If the process is dead, the next wait says so.
    pub fn send(&self, request: &serde_json::Value) {
        _ = self.requests.send(format!("{request}\n"));
    }

    /// The next line, if one comes within [`POLL`].
    pub fn poll(&self) -> Result<Vec<u8>, RecvTimeoutError> {
        self.lines.recv_timeout(POLL)
    }

    /// Waits for a step of its start: the first line that `read` takes. An installation may print
    /// others of its own. Fails if Python ends first, or is too slow.
    pub fn await_step<T>(
        &mut self,
        budget: &Budget,
        read: impl Fn(&[u8]) -> Option<T>,
    ) -> Tried<T> {
        let deadline = Instant::now() + Duration::from_secs(START_SECONDS);
        let cause = loop {
            if budget.is_cancelled() {
                return Err(Halt::Cancelled);
            }
            if Instant::now() > deadline {
                break Stall::Slow;
            }
            match self.poll().map(|line| read(line.trim_ascii())) {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break Stall::Words(self.last_words()),
            }
        };
        Err(Halt::NoStart(NoStart { python: self.python.clone(), cause }))
    }

    /// The end of its errors, without the indented lines of a traceback, or else how it ended.
    fn last_words(&mut self) -> String {
        let errors = self.errors.recv_timeout(LAST_WORDS_TIME).unwrap_or_default();
        let errors = crate::notation::encoding::as_text(&errors);
        let is_said = |line: &&str| line.starts_with(|c: char| !c.is_whitespace());
        let lines: Vec<_> = errors.lines().filter(is_said).collect();
        let words = lines[lines.len().saturating_sub(QUOTED_LINES)..].join(" ");
        if !words.is_empty() {
            return words.replace(char::is_control, " ");
        }
        match self.child.end() {
            Ok(status) => status.to_string(),
            Err(error) => error.to_string(),
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        if let Err(error) = self.child.end() {
            log::warn!("Python could not be ended: {error}");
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

fn read_end(mut errors: impl Read) -> Vec<u8> {
    let mut end = Vec::new();
    let mut buffer = [0; KEPT_ERROR_BYTES];
    while let Ok(count @ 1..) = errors.read(&mut buffer) {
        end.extend(&buffer[..count]);
        end.drain(..end.len().saturating_sub(KEPT_ERROR_BYTES));
    }
    end
}
