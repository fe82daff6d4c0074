//! What can go wrong with a pupil's code, as facts that each language puts into words.

use serde::{Deserialize, Serialize};

/// The kind of a [`Problem`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    /// It returned the wrong value.
    Gave,
    /// It returned `None`.
    Nothing,
    /// What it printed lacks a fact.
    Printed,
    /// It printed more takes than are allowed.
    Excess,
    /// Its game doesn't last 18 sticks.
    Length,
    /// Its game allows a take of more sticks than are left.
    Overdraws,
    /// It printed nothing.
    Silent,
    /// It asked for more input than there was.
    Asks,
    /// It ended with input left over.
    Unasked,
    /// Its draw favours one name.
    Biased,
    /// Its coin doesn't have two faces.
    Unfair,
    /// It counts down without a pause.
    Hasty,
    /// The same player moves twice.
    SamePlayer,
    /// It doesn't name the loser.
    Loser,
    /// It returned something that is no legal move.
    Illegal,
    Raised,
    Syntax,
    TooSlow,
    TooLarge,
    Flood,
    Memory,
    Exit,
    Forbidden,
    /// The process died.
    #[default]
    Crash,
    /// There is no computer player in the file.
    NoComputer,
    NoPython,
    Cancelled,
}

/// A line of the pupil's code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    pub line: Option<u32>,
    /// Empty, unless the line is in an imported file.
    pub file: String,
}

/// Something that went wrong. All its texts are Python's, in no human language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Problem {
    pub kind: ProblemKind,
    /// The call, as the pupil would type it.
    pub call: String,
    /// The answers to `input`.
    pub typed: Vec<String>,
    /// What `randint` was made to give.
    pub coin: Option<u8>,
    pub got: String,
    pub expected: String,
    #[serde(flatten)]
    pub place: Place,
}

/// A result of running a pupil's code.
pub type Tried<T> = Result<T, Box<Problem>>;

impl ProblemKind {
    /// A problem of which no more is known.
    pub fn alone(self) -> Box<Problem> {
        Box::new(Problem { kind: self, ..Problem::default() })
    }
}
