//! A line on the terminal that shows that long work is going on.

use crate::engine::Engine;
use crate::text::{Text, t};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

const SEARCH_INTERVAL: Duration = Duration::from_millis(1100);

/// It shows only if standard error is a terminal, and is cleared when it is dropped.
pub struct ProgressLine(ProgressBar);

impl ProgressLine {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
        Self(ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, line: String) {
        self.0.set_message(line);
    }
}

/// Runs `work`, showing the engine's progress every second or so.
pub fn watch<T: Send>(engine: &Engine, text: &Text, work: impl FnOnce() -> T + Send) -> T {
    let progress = ProgressLine::new();
    if progress.0.is_hidden() {
        return work();
    }
    let (sender, result) = channel();
    std::thread::scope(|scope| {
        scope.spawn(move || sender.send(work()));
        loop {
            match result.recv_timeout(SEARCH_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => {
                    let seconds = progress.0.elapsed().as_secs();
                    progress.show(t!(
                        text,
                        "cli-progress",
                        seconds = seconds,
                        nodes = engine.nodes()
                    ));
                }
                answer => return answer.expect("the search has panicked"),
            }
        }
    })
}
