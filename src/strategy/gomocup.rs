//! The Gomocup protocol's lines and points, and an outside program that speaks it.

use super::{Fault, Strategy};
use crate::chance::Chance;
use crate::engine::Budget;
use crate::rules::{Cell, Grid, Move, Position, Variant};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

/// The longest line that is read, in bytes. The rest of a longer one is dropped.
const LINE_LIMIT: usize = 4096;
/// How long past its time a program may stay silent.
const GRACE: Duration = Duration::from_secs(10);
/// How long a program gets to close by itself.
const FAREWELL: Duration = Duration::from_millis(500);
/// How often a wait looks whether it was cancelled.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The lines of a stream that hold something, whatever their bytes. CR, LF and CRLF all end one.
pub fn lines(input: impl BufRead) -> impl Iterator<Item = String> {
    let mut bytes = input.bytes().map_while(Result::ok).peekable();
    let lines = std::iter::from_fn(move || {
        bytes.peek()?;
        let mut rest = bytes.by_ref().take_while(|byte| !matches!(byte, b'\r' | b'\n')).fuse();
        let line: Vec<u8> = rest.by_ref().take(LINE_LIMIT).collect();
        rest.for_each(drop);
        Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    });
    lines.filter(|line| !line.is_empty())
}

/// Reads `x,y`: column, then row.
pub fn parse_point(point: &str, variant: Variant) -> Option<Cell> {
    let (x, y) = point.split_once(',')?;
    variant.cell(y.trim().parse().ok()?, x.trim().parse().ok()?)
}

/// Writes `x,y`.
pub fn point(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}

/// The marks in a row that a program takes for granted, since the protocol has no word for them.
pub fn assumed_align(size: u8) -> u8 {
    size.min(5)
}

/// A running program, for one game. Dropping it ends it.
pub struct GomocupProgram {
    process: Child,
    replies: Receiver<String>,
    time: Duration,
    /// The position after its last move.
    known: Option<Grid>,
}

impl GomocupProgram {
    /// Starts the program, and gives it the grid and its limits for each move.
    /// Fails if it doesn't start, or doesn't accept the grid.
    pub fn start(
        path: &str,
        variant: Variant,
        time: Duration,
        threads: usize,
    ) -> Result<Self, Fault> {
        let process = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut process = process.map_err(|error| Fault::NoStart(error.to_string()))?;
        let output = process.stdout.take();
        let (sender, replies) = sync_channel(64);
        std::thread::spawn(move || {
            lines(BufReader::new(output?)).try_for_each(|line| sender.send(line).ok())
        });
        let mut program = Self { process, replies, time, known: None };
        let size = variant.size();
        let ms = time.as_millis();
        let hello = format!(
            "INFO rule 0\nINFO thread_num {threads}\nINFO timeout_match 0\nINFO timeout_turn {ms}\nSTART {size}"
        );
        match program.ask(&hello, &Budget::unlimited())? {
            reply if reply == "OK" => Ok(program),
            reply => Err(Fault::Illegal(reply)),
        }
    }

    fn send(&mut self, request: &str) {
        // Some programs ignore what arrives in the instant after they have answered.
        std::thread::sleep(Duration::from_millis(3));
        let request = request.replace('\n', "\r\n") + "\r\n";
        // If it has gone, the next reading says so.
        _ = self.process.stdin.as_mut().map(|input| input.write_all(request.as_bytes()));
    }

    fn ask(&mut self, request: &str, budget: &Budget) -> Result<String, Fault> {
        self.send(request);
        let asked = Instant::now();
        while asked.elapsed() < self.time.saturating_add(GRACE) {
            match self.replies.recv_timeout(POLL_INTERVAL) {
                _ if budget.is_cancelled() => return Err(Fault::Cancelled),
                Ok(reply) if reply.starts_with("MESSAGE") || reply.starts_with("DEBUG") => {}
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Err(Fault::Silent)
    }
}

impl Strategy for GomocupProgram {
    fn choose(
        &mut self,
        position: &Position,
        budget: &Budget,
        _: &mut Chance,
    ) -> Result<Move, Fault> {
        let Position::Grid(grid) = position else { return Err(Fault::WrongGame) };
        let newest = |known: Grid| grid.marks().find(|&(cell, _)| known.mark(cell).is_none());
        let request = match self.known.and_then(newest) {
            Some((cell, _)) => format!("TURN {}", point(cell)),
            None if grid.marks().next().is_none() => "BEGIN".to_owned(),
            None => board(grid),
        };
        let mut reply = self.ask(&request, budget)?;
        // A suggestion counts only once the manager has told the program to play it.
        if let Some(suggested) = reply.strip_prefix("SUGGEST") {
            reply = self.ask(&format!("PLAY {}", suggested.trim()), budget)?;
        }
        let cell = parse_point(&reply, grid.variant());
        self.known = cell.and_then(|cell| grid.play(cell).ok());
        self.known.and(cell).map(Move::Mark).ok_or(Fault::Illegal(reply))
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

impl Drop for GomocupProgram {
    fn drop(&mut self) {
        self.send("END");
        self.process.stdin = None;
        let asked = Instant::now();
        while asked.elapsed() < FAREWELL && matches!(self.process.try_wait(), Ok(None)) {
            std::thread::sleep(Duration::from_millis(2));
        }
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
