//! The Gomocup protocol, by which tournament managers and boards drive an engine.

use super::arguments::{Limits, Protocol};
use super::{Failure, USUAL_TIME, say};
use crate::chance::{self, Chance};
use crate::engine::{Budget, Engine};
use crate::rules::{Cell, Grid, Side, Variant};
use crate::strategy::gomocup::{assumed_align, lines, parse_point, point};
use crate::text::{Language, Text, t};
use rand::RngExt;
use std::io::BufRead;
use std::time::Duration;

/// What the program needs beside its table of proofs, in MiB.
const OVERHEAD_MIB: u64 = 16;

/// Answers commands until `END`, or the end of the input.
pub fn serve(input: impl BufRead, options: &Protocol) {
    // Managers show errors as they come, in no known encoding.
    let text = &Text::new(Language::ENGLISH);
    let mut brain = Brain {
        options,
        text,
        variant: None,
        marks: Vec::new(),
        limits: Limits::default(),
        engine: Limits::default().engine(),
        clock: TimeLimits::default(),
        other_rule: false,
        chance: chance::seeded(options.seed.unwrap_or_else(chance::fresh_seed)),
    };
    let mut lines = lines(input);
    while let Some(line) = lines.next() {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let reply = match command.to_ascii_uppercase().as_str() {
            "END" => return,
            "INFO" => {
                brain.note(rest.trim());
                continue;
            }
            "ABOUT" => {
                Ok(format!("name=\"tete-a-tete\", version=\"{}\"", env!("CARGO_PKG_VERSION")))
            }
            "START" => brain.start(rest.trim()),
            "RESTART" => brain.restart(),
            "BEGIN" => brain.reply_to(Vec::new()),
            "TURN" => brain.turn(rest),
            "TAKEBACK" => brain.take_back(rest),
            "BOARD" => {
                brain.board(lines.by_ref().take_while(|line| !line.eq_ignore_ascii_case("DONE")))
            }
            // Its lines are no commands, and must get no answers.
            "SWAP2BOARD" => {
                lines.find(|line| line.eq_ignore_ascii_case("DONE"));
                Ok("UNKNOWN".to_owned())
            }
            _ => Ok("UNKNOWN".to_owned()),
        };
        say(&reply.unwrap_or_else(|reason| {
            format!("ERROR {}", reason.0.replace('×', "x").replace(|c: char| !c.is_ascii(), "?"))
        }));
    }
}

/// Whose a mark is. The protocol doesn't say who is X.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Ours,
    Theirs,
}

/// The manager's limits, in milliseconds.
#[derive(Default)]
struct TimeLimits {
    turn: Option<u64>,
    whole_match: Option<u64>,
    left: Option<u64>,
}

impl TimeLimits {
    fn budget(&self, free_cells: u64) -> Budget {
        let left = self.left.or(self.whole_match).filter(|_| self.whole_match != Some(0));
        let turn = self.turn.unwrap_or(USUAL_TIME.as_millis() as u64);
        let allowed = turn.min(left.map_or(u64::MAX, |left| left / (free_cells / 4 + 2)));
        // The margin covers the stop and the pipe.
        Budget::unlimited()
            .time(Duration::from_millis(allowed.saturating_sub(2 + allowed / 100).max(1)))
    }
}

struct Brain<'a> {
    options: &'a Protocol,
    text: &'a Text,
    variant: Option<Variant>,
    marks: Vec<(Cell, Owner)>,
    limits: Limits,
    engine: Engine,
    clock: TimeLimits,
    other_rule: bool,
    chance: Chance,
}

impl Brain<'_> {
    fn note(&mut self, info: &str) {
        let Some((key, value)) = info.split_once(char::is_whitespace) else { return };
        let Ok(value) = value.trim().parse::<i64>().map(|value| value.max(0) as u64) else {
            return;
        };
        let before = (self.limits.threads, self.limits.memory_mib);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.clock.turn = Some(value),
            "timeout_match" => self.clock.whole_match = Some(value),
            "time_left" => self.clock.left = Some(value),
            // Each bit changes the game: exactly five, continuous play, renju, caro.
            "rule" => self.other_rule = value != 0,
            "thread_num" => self.limits.threads = (value > 0).then_some(value.min(256) as u16),
            "max_memory" => {
                self.limits.memory_mib = (value > 0)
                    .then_some((value >> 20).saturating_sub(OVERHEAD_MIB).min(4096) as u32);
            }
            _ => {}
        }
        if before != (self.limits.threads, self.limits.memory_mib) {
            self.engine = self.limits.engine();
        }
    }

    fn start(&mut self, size: &str) -> Result<String, Failure> {
        let size = size.parse().unwrap_or(0);
        let variant = Variant::new(size, self.options.align.unwrap_or(assumed_align(size)));
        self.variant = variant.ok();
        variant.map_err(|bad| self.text.bad_rules(bad))?;
        self.restart()
    }

    fn restart(&mut self) -> Result<String, Failure> {
        self.variant()?;
        self.marks.clear();
        self.engine.forget();
        Ok("OK".to_owned())
    }

    fn variant(&self) -> Result<Variant, Failure> {
        self.variant.ok_or_else(|| Failure(t!(self.text, "cli-start-first")))
    }

    fn cell(&self, point: &str) -> Result<Cell, Failure> {
        let variant = self.variant()?;
        parse_point(point, variant)
            .ok_or_else(|| Failure(t!(self.text, "cli-bad-point", last = variant.size() - 1)))
    }

    fn turn(&mut self, point: &str) -> Result<String, Failure> {
        let cell = self.cell(point)?;
        if self.marks.iter().any(|mark| mark.0 == cell) {
            return Err(Failure(t!(self.text, "refused-taken", cell = self::point(cell))));
        }
        self.reply_to([&self.marks[..], &[(cell, Owner::Theirs)]].concat())
    }

    fn take_back(&mut self, point: &str) -> Result<String, Failure> {
        let cell = self.cell(point)?;
        let index = self.marks.iter().position(|mark| mark.0 == cell);
        self.marks.remove(index.ok_or_else(|| t!(self.text, "cli-nothing-there"))?);
        Ok("OK".to_owned())
    }

    fn board(&mut self, mut lines: impl Iterator<Item = String>) -> Result<String, Failure> {
        let mark = |line: String| match line
            .rsplit_once(',')
            .map(|(point, owner)| (point, owner.trim()))
        {
            Some((point, "1")) => Ok((self.cell(point)?, Owner::Ours)),
            Some((point, "2")) => Ok((self.cell(point)?, Owner::Theirs)),
            _ => Err(Failure(t!(self.text, "cli-bad-board-line"))),
        };
        // One more than any grid holds is enough to be refused. The rest is read, to stay in step.
        let marks: Vec<_> = lines.by_ref().take(82).map(mark).collect();
        lines.for_each(drop);
        self.reply_to(marks.into_iter().collect::<Result<_, _>>()?)
    }

    /// Moves in this position. On an error, the position stays as it was.
    fn reply_to(&mut self, mut marks: Vec<(Cell, Owner)>) -> Result<String, Failure> {
        if self.other_rule {
            return Err(Failure(t!(self.text, "cli-other-rule")));
        }
        let ours = if marks.len().is_multiple_of(2) { Side::First } else { Side::Second };
        let sides = marks
            .iter()
            .map(|&(cell, owner)| (cell, if owner == Owner::Ours { ours } else { ours.other() }));
        let grid = Grid::set_up(self.variant()?, sides).map_err(|bad| self.text.bad_setup(bad))?;
        let budget = self.clock.budget(grid.free_cells().count() as u64);
        let position = crate::rules::Position::Grid(grid);
        let chosen =
            self.engine.choose_as(&position, self.options.level, self.chance.random(), &budget);
        let cell =
            chosen.and_then(|played| played.cell()).ok_or_else(|| t!(self.text, "refused-over"))?;
        marks.push((cell, Owner::Ours));
        self.marks = marks;
        Ok(point(cell))
    }
}
