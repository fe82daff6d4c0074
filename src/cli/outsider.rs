//! Another Gomocup program, as a player in a match.

use super::Failure;
use super::gomocup::{lines, parse_point, point};
use crate::rules::{Cell, Grid};
use crate::text::{Text, t};
use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

/// How long past its time a program may stay silent.
const PATIENCE: Duration = Duration::from_secs(10);

/// A running program. Dropping it ends it.
pub struct Outsider<'a> {
    path: &'a str,
    text: &'a Text,
    process: Child,
    replies: Receiver<String>,
    time: Duration,
    /// The position after its last move in this game.
    known: Option<Grid>,
}

impl<'a> Outsider<'a> {
    /// Starts the program for one game.
    pub fn start(
        path: &'a str,
        grid: &Grid,
        time: Duration,
        threads: usize,
        text: &'a Text,
    ) -> Result<Self, Failure> {
        let process = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut process = process
            .map_err(|error| t!(text, "cli-no-player", path = path, cause = error.to_string()))?;
        let (output, (sender, replies)) = (process.stdout.take(), sync_channel(64));
        std::thread::spawn(move || {
            lines(BufReader::new(output?)).try_for_each(|line| sender.send(line).ok())
        });
        let mut outsider = Self { path, text, process, replies, time, known: None };
        let (size, ms) = (grid.variant().size(), time.as_millis());
        let hello = format!(
            "INFO rule 0\nINFO thread_num {threads}\nINFO timeout_match 0\nINFO timeout_turn {ms}\nSTART {size}"
        );
        outsider.ask(&hello, |reply| (reply == "OK").then_some(()))?;
        Ok(outsider)
    }

    /// Its move, which is legal.
    pub fn choose(&mut self, grid: &Grid) -> Result<Cell, Failure> {
        let request = match self
            .known
            .and_then(|known| grid.marks().find(|&(cell, _)| known.mark(cell).is_none()))
        {
            Some((cell, _)) => format!("TURN {}", point(cell)),
            None if grid.marks().next().is_none() => "BEGIN".to_owned(),
            None => board(grid),
        };
        let legal = |reply: &str| {
            parse_point(reply, grid.variant()).and_then(|cell| Some((cell, grid.play(cell).ok()?)))
        };
        let (cell, next) = self.ask(&request, legal)?;
        self.known = Some(next);
        Ok(cell)
    }

    fn ask<T>(&mut self, request: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, Failure> {
        // Some programs ignore what arrives in the instant after they have answered.
        std::thread::sleep(Duration::from_millis(3));
        // If it has gone, the reading below says so.
        _ = self.process.stdin.as_mut().map(|input| writeln!(input, "{request}"));
        let (asked, limit) = (Instant::now(), self.time.saturating_add(PATIENCE));
        while let Some(reply) =
            limit.checked_sub(asked.elapsed()).and_then(|left| self.replies.recv_timeout(left).ok())
        {
            if !reply.is_empty() && !reply.starts_with("MESSAGE") && !reply.starts_with("DEBUG") {
                return read(&reply).ok_or_else(|| {
                    t!(self.text, "cli-bad-reply", path = self.path, reply = &reply)
                });
            }
        }
        Err(t!(self.text, "cli-silent", path = self.path))
    }
}

/// The `BOARD` command. The marks alternate, as some programs require.
fn board(grid: &Grid) -> String {
    let mut counts = [0, 0];
    let mut marks: Vec<_> = grid.marks().collect();
    marks.sort_by_cached_key(|&(_, side)| {
        counts[side as usize] += 1;
        (counts[side as usize], side as u8)
    });
    let lines = marks.iter().map(|&(cell, side)| {
        format!("{},{}\n", point(cell), if side == grid.turn() { 1 } else { 2 })
    });
    format!("BOARD\n{}DONE", lines.collect::<String>())
}

impl Drop for Outsider<'_> {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
