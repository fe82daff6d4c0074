//! The command line.

use super::subject::{GameName, Rules, Subject};
use crate::engine::{Budget, Engine, Step};
use crate::pupils::python::{Confinement, Conventions};
use crate::text::Language;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use std::path::PathBuf;
use std::time::Duration;

/// Proves and plays sticks and tic-tac-toe. With no command, it speaks the Gomocup protocol.
#[derive(Parser)]
#[command(name = "tete-a-tete-engine", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Task>,
    #[command(flatten)]
    pub protocol: Protocol,
    /// Print the licences of the program and of all that it contains
    #[arg(long, alias = "licenses", help_heading = None::<&str>)]
    pub licences: bool,
    /// The language of messages, in place of the system's
    #[arg(long, global = true, help_heading = None::<&str>)]
    pub lang: Option<Language>,
}

#[derive(Args)]
#[command(next_help_heading = "Gomocup options")]
pub struct Protocol {
    /// Marks in a row [default: 5, or the grid's side if smaller]
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(3..=9))]
    pub align: Option<u8>,
    /// easy, medium, hard, expert, or step1 to step12
    #[arg(long, default_value = "expert", value_parser = level)]
    pub level: Step,
    /// Makes the choice among equal moves repeat
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Subcommand)]
pub enum Task {
    /// Give the value of every move (one second by default)
    Analyse(Question),
    /// Print the computer's move (one second by default)
    Move {
        #[command(flatten)]
        subject: Subject,
        /// easy, medium, hard, expert, or step1 to step12
        #[arg(long, default_value = "expert", value_parser = level)]
        level: Step,
        /// Makes the choice repeat
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        limits: Limits,
    },
    /// Prove the position's value (no limit by default)
    Solve {
        #[command(flatten)]
        question: Question,
        /// Write a certificate of the value, which verify can check (- for the standard output)
        #[arg(long, value_name = "FILE", help_heading = None::<&str>)]
        proof: Option<PathBuf>,
    },
    /// Check a certificate, and print what it proves (exit 1 if nothing)
    Verify {
        /// A file that solve --proof wrote, or - for the standard input
        file: PathBuf,
    },
    /// Make or check Expert's book of 8×8 with five in a row
    #[command(subcommand)]
    Book(BookTask),
    /// Check pupils' Python programs, confined, and propose marks
    Check(CheckOptions),
    /// Play a match between levels, Python files or Gomocup programs
    Match(MatchOptions),
    /// Print openings of 9×9 that end differently when each of two players plays itself
    Openings(OpeningsOptions),
    /// Measure the figures that the docs give
    Bench(Bench),
}

#[derive(Subcommand)]
pub enum BookTask {
    /// Make the book from nothing (takes half an hour)
    Make {
        /// Where to write it
        file: PathBuf,
    },
    /// Check that the book is closed under every reply (exit 1 if not; takes half an hour)
    Check {
        /// A book, in place of the program's own
        file: Option<PathBuf>,
    },
    /// Write the certificate of the draw, with the book as its outline (takes hours, and tens of GB)
    Certify {
        /// A file, or - for the standard output
        file: PathBuf,
    },
}

fn level(code: &str) -> Result<Step, &'static str> {
    Step::from_code(code).ok_or("the levels are easy, medium, hard and expert, and step1 to step12")
}

#[derive(Args)]
pub struct Question {
    #[command(flatten)]
    pub subject: Subject,
    #[command(flatten)]
    pub limits: Limits,
    /// Answer in JSON
    #[arg(long, help_heading = None::<&str>)]
    pub json: bool,
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Budget")]
pub struct Limits {
    /// Milliseconds
    #[arg(long, value_name = "N")]
    pub time_ms: Option<u64>,
    /// Positions; with one thread and no time, the answer repeats exactly
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    /// Threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// The most memory for proofs [default: 256]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub memory_mib: Option<u32>,
}

impl Limits {
    /// An engine with nothing in its memory.
    pub fn engine(&self) -> Engine {
        let threads = self.threads.map_or_else(Engine::cores, usize::from);
        Engine::new().with_threads(threads).with_memory_mib(self.memory_mib.unwrap_or(256) as usize)
    }

    /// The budget given, or else the usual time, which is only an aim.
    pub fn budget(&self, usual: Option<Duration>) -> Budget {
        let time =
            self.time_ms.map(Duration::from_millis).or(usual.filter(|_| self.nodes.is_none()));
        let budget = time.into_iter().fold(Budget::unlimited(), Budget::time);
        let budget = if self.time_ms.is_none() { budget.with_overtime() } else { budget };
        self.nodes.into_iter().fold(budget, Budget::nodes)
    }
}

/// What a class was told to write.
#[derive(Args)]
pub struct PythonOptions {
    /// The name of a .py file's computer player [default: ordinateur, else computer]
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// What stands for an empty cell in a .py file's grid [default: #]
    #[arg(long, value_name = "TEXT")]
    empty: Option<String>,
    /// Put this file or folder beside every program; may be repeated
    #[arg(long, value_name = "PATH")]
    give: Vec<PathBuf>,
    /// On Windows, let confined programs read Python's folder; this changes its rights for good
    #[arg(long, conflicts_with = "unconfined")]
    grant_python_folder: bool,
    /// Run pupils' code with your own rights, where the system can't confine it
    #[arg(long)]
    unconfined: bool,
}

impl PythonOptions {
    pub fn confinement(&self) -> Confinement {
        if self.unconfined {
            Confinement::Waived
        } else if self.grant_python_folder {
            Confinement::WithGrant
        } else {
            Confinement::Required
        }
    }

    /// The usual conventions, with those that were given.
    pub fn conventions(&self) -> Conventions {
        let empty = self.empty.clone().unwrap_or(Conventions::default().empty);
        Conventions { function: self.function.clone(), empty, given: self.give.clone() }
    }
}

#[derive(Args)]
pub struct CheckOptions {
    /// The game
    pub game: GameName,
    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten)]
    pub python: PythonOptions,
    /// Python files, or a class's folder or zip
    #[arg(required = true, value_name = "FILE|FOLDER|ZIP")]
    pub files: Vec<PathBuf>,
    /// Of a Teams download with several assignments, check this one alone
    #[arg(long, value_name = "NAME")]
    pub assignment: Option<String>,
    /// Write a page for each pupil, and marks.csv, into this folder
    #[arg(long, value_name = "DIR")]
    pub sheets: Option<PathBuf>,
    /// Makes the programs' chance repeat
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Answer in JSON
    #[arg(long, help_heading = None::<&str>)]
    pub json: bool,
    /// Answer with a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Args)]
pub struct MatchOptions {
    /// The game
    pub game: GameName,
    #[command(flatten)]
    pub rules: Rules,
    /// A level, a .py file, or the path of a Gomocup program. The score is this player's
    pub player: String,
    /// A level, a .py file, or the path of a Gomocup program
    pub opponent: String,
    /// Each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub openings: u32,
    /// Random moves in each opening, on the grid
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=20))]
    pub opening_moves: u8,
    /// Plays the openings of this file, which has a game's code on each line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["openings", "opening_moves"])]
    pub from: Option<PathBuf>,
    /// Stops once it is clear whether the player wins this many pairs for each one lost, or only one
    #[arg(long, value_name = "RATIO", value_parser = ratio)]
    pub sequential: Option<f64>,
    /// Chooses the openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Answer in JSON
    #[arg(long, help_heading = None::<&str>)]
    pub json: bool,
    #[command(flatten)]
    pub python: PythonOptions,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct OpeningsOptions {
    /// A level, a .py file, or the path of a Gomocup program
    pub player: String,
    /// A level, a .py file, or the path of a Gomocup program
    pub opponent: String,
    /// How many random openings are tried
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub tries: u32,
    /// Chooses the openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub limits: Limits,
}

fn ratio(typed: &str) -> Result<f64, &'static str> {
    let ratio = typed.replace(',', ".").parse().ok();
    ratio.filter(|ratio| (1.01..=100.0).contains(ratio)).ok_or("the ratio goes from 1.01 to 100")
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Figure {
    /// Prove each empty board that can be
    Boards,
    /// A long proof on one thread and on two
    Threads,
    /// How soon a search stops when cancelled
    Cancel,
    /// Each level and each step against the one below, and Even match against three learners
    Levels,
    /// Whether Expert proves each move on the known grids when it has no time, and in how many positions
    Ground,
    /// How many of 200 positions of 9×9 that look won are proven so
    Wins,
    /// The blunders of 100 games of 9×9 that the review lists, and whether its claims hold (takes an hour)
    Reviews,
    /// Whether the review says why 200 games of learners were lost (takes minutes)
    Reasons,
    /// How soon a puzzle is ready
    Puzzles,
    /// Expert on every variant, at a second a move (takes minutes)
    Expert,
}

#[derive(Args)]
pub struct Bench {
    /// What to measure [default: boards, threads, cancel and levels]
    pub figures: Vec<Figure>,
    /// Check against known values: lines of N, K, moves and a letter a cell (W, D, L, -), tab-separated
    #[arg(long, value_name = "FILE")]
    pub positions: Option<PathBuf>,
}

#[cfg(test)]
mod tests {
    #[test]
    fn all_the_help_has_its_french() {
        let command = <super::Arguments as clap::CommandFactory>::command();
        assert_eq!(crate::usage::untranslated(&command), Vec::<String>::new());
    }
}
