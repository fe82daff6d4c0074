//! A pupil's Python file: its functions, and its computer player.

mod interpreter;
mod problem;
mod process;

pub use interpreter::find as find_python;
pub use problem::{Problem, ProblemKind, Tried};

use super::{Fault, Strategy};
use crate::chance::Chance;
use crate::engine::Budget;
use crate::rules::{GameKind, LastStick, Move, Position};
use process::Process;
use rand::RngExt;
use serde::Deserialize;
use serde_json::json;
use std::path::{Path, PathBuf};

/// The most top-level statements that may each end the process.
const MOST_RESTARTS: usize = 8;

/// What a class was told to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conventions {
    /// The computer player's name, in place of `ordinateur` or `computer`.
    pub function: Option<String>,
    /// What stands for an empty cell.
    pub empty: String,
}

impl Conventions {
    /// The names that are looked for when none is given, in order.
    pub const USUAL_NAMES: [&str; 2] = ["ordinateur", "computer"];
}

impl Default for Conventions {
    fn default() -> Self {
        Self { function: None, empty: "#".to_owned() }
    }
}

/// What running a file's top level has shown.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Contents {
    /// The functions that have a body.
    pub functions: Vec<String>,
    pub skipped: Vec<Problem>,
    /// The computer player's name, if there is one, and how many parameters it has.
    pub computer: Option<String>,
    pub parameters: usize,
}

/// What the computer player did in one position.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// The legal move of each try.
    pub moves: Vec<Move>,
    pub uses_chance: bool,
    pub problem: Option<Box<Problem>>,
}

#[derive(Deserialize)]
struct RawAnswer {
    call: String,
    moves: Vec<String>,
    uses_chance: bool,
    problem: Option<Box<Problem>>,
}

/// Whether a path names a Python file.
pub fn is_python(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
}

/// A file, and the process that runs it. None starts until it is needed, and one that dies is replaced.
pub struct Program {
    path: PathBuf,
    conventions: Conventions,
    running: Option<(Process, Contents)>,
    /// The top-level statements that have ended a process.
    fatal: Vec<Problem>,
}

impl Program {
    /// Nothing runs yet.
    pub fn new(path: &Path, conventions: &Conventions) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        Self { path, conventions: conventions.clone(), running: None, fatal: Vec::new() }
    }

    /// Ends the process, so that the file is read again when it is next needed.
    pub fn forget(&mut self) {
        (self.running, self.fatal) = (None, Vec::new());
    }

    /// Runs the file's top level, unless that is done.
    pub fn load(&mut self, budget: &Budget) -> Tried<&Contents> {
        let running = self.take_running(budget)?;
        Ok(&self.running.insert(running).1)
    }

    fn take_running(&mut self, budget: &Budget) -> Tried<(Process, Contents)> {
        if let Some(running) = self.running.take() {
            return Ok(running);
        }
        let Conventions { function, empty } = &self.conventions;
        let computer =
            function.as_deref().map_or(Conventions::USUAL_NAMES.to_vec(), |name| vec![name]);
        loop {
            let (mut process, path) = (Process::start(budget)?, self.path.to_string_lossy());
            process.send(&json!({"path": path, "empty": empty, "computer": computer, "fatal": self.fatal, "seed": 0}));
            match (process.receive(budget), process.statement.take()) {
                (Ok(contents), _) => return Ok((process, contents)),
                (Err(problem), Some(place))
                    if !budget.is_cancelled() && self.fatal.len() < MOST_RESTARTS =>
                {
                    self.fatal.push(Problem { place, ..*problem });
                }
                (Err(problem), _) => return Err(problem),
            }
        }
    }

    /// Checks one of the assignment's functions, which the file must have.
    pub fn check(&mut self, game: GameKind, name: &str, seed: u64, budget: &Budget) -> Tried<()> {
        let (mut process, contents) = self.take_running(budget)?;
        process.send(&json!({"check": name, "grid": game == GameKind::Grid, "seed": seed}));
        let finding: Option<Box<Problem>> = process.receive(budget)?;
        self.running = Some((process, contents));
        finding.map_or(Ok(()), Err)
    }

    /// Asks the computer player about each position, up to `tries` times if it uses chance. If the
    /// process ends, so does the list, with that problem in its last answer.
    pub fn answers(
        &mut self,
        positions: &[Position],
        tries: usize,
        seed: u64,
        budget: &Budget,
    ) -> Vec<Answer> {
        let mut answers = Vec::new();
        let mut ask = || {
            let (mut process, contents) = self.take_running(budget)?;
            contents.computer.as_ref().ok_or_else(|| ProblemKind::NoComputer.alone())?;
            let asked: Vec<_> = positions.iter().map(arguments).collect();
            process.send(&json!({"positions": asked, "tries": tries, "seed": seed}));
            for position in positions {
                answers.push(read_answer(process.receive(budget)?, position));
            }
            self.running = Some((process, contents));
            Ok(())
        };
        let problem = ask().err();
        answers
            .extend(problem.map(|problem| Answer { problem: Some(problem), ..Answer::default() }));
        answers
    }

    /// Whether its process is alive.
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }
}

/// What the computer player may be told. A grid goes as one character for each cell.
fn arguments(position: &Position) -> serde_json::Value {
    match position {
        Position::Sticks(pile) => {
            json!([pile.left(), pile.rules().max_take(), pile.rules().last() == LastStick::Wins])
        }
        Position::Grid(grid) => {
            json!([grid.signs(), grid.turn().letter(), grid.variant().align()])
        }
    }
}

fn read_answer(raw: RawAnswer, position: &Position) -> Answer {
    let RawAnswer { call, moves, uses_chance, problem } = raw;
    let mut answer = Answer { moves: Vec::new(), uses_chance, problem };
    for name in moves {
        let played = position.parse_move(&name).ok().filter(|_| !name.starts_with('?'));
        match played.filter(|&played| position.play(played).is_ok()) {
            Some(played) => answer.moves.push(played),
            None => {
                let (call, got) = (call.clone(), name.trim_start_matches('?').to_owned());
                let illegal =
                    Problem { kind: ProblemKind::Illegal, call, got, ..Problem::default() };
                answer.problem.get_or_insert(illegal.into());
            }
        }
    }
    answer
}

impl Strategy for Program {
    fn choose(
        &mut self,
        position: &Position,
        budget: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        let answer =
            self.answers(&[*position], 1, chance.random(), budget).pop().unwrap_or_default();
        match answer.problem {
            Some(problem) if problem.kind == ProblemKind::Cancelled => Err(Fault::Cancelled),
            Some(problem) => Err(Fault::Python(problem)),
            None => answer.moves.first().copied().ok_or(Fault::Silent),
        }
    }
}
