//! A line on the terminal that shows that long work is going on.

use crate::engine::Engine;
use crate::text::{Text, t};
use std::io::{IsTerminal, Write, stderr};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// Rewrites the line, if standard error is a terminal. An empty text clears it.
pub fn show(line: &str) {
    if stderr().is_terminal() {
        _ = write!(stderr(), "\r{line:72}\r");
    }
}

/// Runs `work`, showing the engine's progress every second or so.
pub fn watch<T: Send>(engine: &Engine, text: &Text, work: impl FnOnce() -> T + Send) -> T {
    if !stderr().is_terminal() {
        return work();
    }
    let (start, (sender, result)) = (Instant::now(), channel());
    std::thread::scope(|scope| {
        scope.spawn(move || sender.send(work()));
        loop {
            match result.recv_timeout(Duration::from_millis(1100)) {
                Err(RecvTimeoutError::Timeout) => {
                    show(&t!(
                        text,
                        "cli-progress",
                        seconds = start.elapsed().as_secs(),
                        nodes = engine.nodes()
                    ));
                }
                answer => {
                    show("");
                    return answer.expect("the search has panicked");
                }
            }
        }
    })
}
