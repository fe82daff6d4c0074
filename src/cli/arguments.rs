//! The command line. Its help is in `usage.ftl`.

use super::subject::{GameName, Rules, Subject};
use crate::engine::{Budget, Engine, Step};
use crate::pupils::python::{Confinement, Conventions};
use crate::text::Language;
use crate::usage::{Expected, between};
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Parser)]
#[command(name = "tete-a-tete-engine", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Verb>,
    #[command(flatten)]
    pub protocol: Protocol,
    #[arg(long, alias = "licenses", help_heading = None::<&str>)]
    pub licences: bool,
    #[arg(long, global = true, help_heading = None::<&str>)]
    pub lang: Option<Language>,
}

#[derive(Args)]
#[command(next_help_heading = "gomocup")]
pub struct Protocol {
    #[arg(long, value_name = "K", value_parser = between::<u8>(3, 9))]
    pub align: Option<u8>,
    #[arg(long, default_value = "expert", value_parser = level)]
    pub level: Step,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Subcommand)]
pub enum Verb {
    Analyse(Query),
    Move {
        #[command(flatten)]
        subject: Subject,
        #[arg(long, default_value = "expert", value_parser = level)]
        level: Step,
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        limits: Limits,
    },
    Solve {
        #[command(flatten)]
        question: Query,
        #[arg(long, value_name = "FILE", help_heading = None::<&str>)]
        proof: Option<PathBuf>,
    },
    Verify {
        file: PathBuf,
    },
    #[command(subcommand)]
    Book(BookTask),
    Check(CheckOptions),
    Match(MatchOptions),
    Openings(OpeningsOptions),
    Bench(Bench),
}

#[derive(Subcommand)]
pub enum BookTask {
    Make { file: PathBuf },
    Check { file: Option<PathBuf> },
    Certify { file: PathBuf },
}

fn level(code: &str) -> Result<Step, Expected> {
    Step::from_code(code).ok_or(Expected::Level)
}

#[derive(Args)]
pub struct Query {
    #[command(flatten)]
    pub subject: Subject,
    #[command(flatten)]
    pub limits: Limits,
    #[arg(long, help_heading = None::<&str>)]
    pub json: bool,
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "budget")]
pub struct Limits {
    #[arg(long, value_name = "N")]
    pub time_ms: Option<u64>,
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    #[arg(long, value_name = "N", value_parser = between::<u16>(1, 256))]
    pub threads: Option<u16>,
    #[arg(long, value_name = "N", value_parser = between::<u32>(1, u32::MAX))]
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
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    #[arg(long, value_name = "TEXT")]
    empty: Option<String>,
    #[arg(long, value_name = "PATH")]
    give: Vec<PathBuf>,
    #[arg(long, conflicts_with = "unconfined")]
    grant_python_folder: bool,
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
    pub game: GameName,
    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten)]
    pub python: PythonOptions,
    #[arg(required = true, value_name = "FILE|FOLDER|ZIP")]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "NAME")]
    pub assignment: Option<String>,
    #[arg(long, value_name = "DIR")]
    pub sheets: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[arg(long, help_heading = None::<&str>)]
    pub json: bool,
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Args)]
pub struct MatchOptions {
    pub game: GameName,
    #[command(flatten)]
    pub rules: Rules,
    pub player: String,
    pub opponent: String,
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = between::<u32>(1, 1_000_000))]
    pub openings: u32,
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = between::<u8>(0, 20))]
    pub opening_moves: u8,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["openings", "opening_moves"])]
    pub from: Option<PathBuf>,
    #[arg(long, value_name = "RATIO", value_parser = ratio)]
    pub sequential: Option<f64>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[arg(long, help_heading = None::<&str>)]
    pub json: bool,
    #[command(flatten)]
    pub python: PythonOptions,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct OpeningsOptions {
    pub player: String,
    pub opponent: String,
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub tries: u32,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub limits: Limits,
}

fn ratio(typed: &str) -> Result<f64, Expected> {
    let ratio = typed.replace(',', ".").parse().ok();
    ratio.filter(|ratio| (1.01..=100.0).contains(ratio)).ok_or(Expected::Ratio)
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Figure {
    Boards,
    Threads,
    Cancel,
    Levels,
    Ground,
    Wins,
    Reviews,
    Reasons,
    Puzzles,
    Expert,
}

#[derive(Args)]
pub struct Bench {
    pub figures: Vec<Figure>,
    #[arg(long, value_name = "FILE")]
    pub positions: Option<PathBuf>,
}
