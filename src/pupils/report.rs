//! What is found out about one file.

use crate::engine::Level;
use crate::rules::{Game, Move, Position, Side};
use crate::strategy::python::{Contents, Problem, ProblemKind};
use serde::Serialize;

/// The result of one function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Passed,
    Failed(Box<Problem>),
    Missing,
}

/// What a computer player is worth. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Error,
    Missing,
    TooSlow,
    Illegal,
    Flawed,
    Flawless,
    Unbeaten,
}

impl Verdict {
    /// The verdict that a problem leads to.
    pub fn of(problem: &Problem) -> Self {
        match problem.kind {
            ProblemKind::NoComputer => Self::Missing,
            ProblemKind::TooSlow => Self::TooSlow,
            ProblemKind::Illegal => Self::Illegal,
            _ => Self::Error,
        }
    }
}

/// The reason for a verdict.
#[derive(Clone, Debug)]
pub enum Finding {
    Problem(Box<Problem>),
    /// In this position it made a move that loses, where another doesn't.
    Slip {
        position: Position,
        played: Move,
        better: Move,
    },
    /// Each position that it can meet was tried: at least `tries` times, where it used chance.
    Flawless {
        positions: usize,
        tries: Option<usize>,
    },
    /// Its half-points out of `games` games against each level, and whether a loss was its fault.
    Sparred {
        half_points: Vec<(Level, usize)>,
        games: usize,
        is_beaten: bool,
    },
}

/// A computer player's verdict, with its evidence.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub finding: Finding,
    /// A shortest game that shows the fault, and the program's side in it.
    pub game: Option<(Game, Side)>,
}

impl Judgement {
    /// The verdict that the finding amounts to.
    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Problem(problem) => Verdict::of(problem),
            Finding::Slip { .. } | Finding::Sparred { is_beaten: true, .. } => Verdict::Flawed,
            Finding::Flawless { .. } => Verdict::Flawless,
            Finding::Sparred { .. } => Verdict::Unbeaten,
        }
    }
}

/// All that is known of one file.
#[derive(Clone, Debug)]
pub struct Report {
    pub contents: Contents,
    /// In the order of the assignment's functions.
    pub marks: Vec<(&'static str, Mark)>,
    pub computer: Judgement,
    /// In the tournament: two for a win, one for a draw.
    pub half_points: usize,
}

impl Report {
    /// Whether the file failed as a whole, before any function could be tried.
    pub fn is_unreadable(&self) -> bool {
        self.contents.functions.is_empty() && self.computer.verdict() == Verdict::Error
    }

    /// How many functions passed.
    pub fn passed(&self) -> usize {
        self.marks.iter().filter(|(_, mark)| *mark == Mark::Passed).count()
    }
}
