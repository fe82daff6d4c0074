//! The result of a check. To fail, it needs evidence that the pupil can repeat. To pass, it needs
//! to have seen the right thing happen. All else is unclear.

use crate::pupils::python::{Accident, Call, Dice, Entry, Halt, Run, SourceLine, Tried};
use crate::rules::Game;

#[derive(Clone, Debug)]
pub enum Verdict {
    Passed(Option<Remark>),
    Failed(Box<Failure>),
    Unclear(Box<Doubt>),
    /// The function isn't there, or has no body yet.
    Missing,
}

impl Verdict {
    pub const PASSED: Self = Self::Passed(None);

    pub fn failed(problem: Problem, example: impl Into<Example>) -> Self {
        Self::Failed(Failure { problem, example: example.into(), is_occasional: false }.into())
    }

    pub fn unclear(reason: Reason, example: impl Into<Example>) -> Self {
        Self::Unclear(Doubt { reason, example: example.into() }.into())
    }

    /// A failure, unless the accident comes from how we run the code.
    pub fn of_accident(accident: &Accident, example: impl Into<Example>) -> Self {
        if accident.is_ours() {
            Self::unclear(Reason::Accident(accident.clone()), example)
        } else {
            Self::failed(Problem::Accident(accident.clone()), example)
        }
    }

    pub fn is_passed(&self) -> bool {
        matches!(self, Self::Passed(_))
    }

    pub fn is_unclear(&self) -> bool {
        matches!(self, Self::Unclear(_))
    }

    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Failed(failure) => Some(failure),
            _ => None,
        }
    }

    pub fn example(&self) -> &Example {
        match self {
            Self::Failed(failure) => &failure.example,
            Self::Unclear(doubt) => &doubt.example,
            Self::Passed(_) | Self::Missing => &Example::None,
        }
    }

    /// Its name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Passed(_) => "passed",
            Self::Failed(_) => "failed",
            Self::Unclear(_) => "unclear",
            Self::Missing => "missing",
        }
    }
}

/// Worth saying about what has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    NoneForFalse,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub problem: Problem,
    pub example: Example,
    /// Whether it shows in some runs only, by chance or by the order of a set.
    pub is_occasional: bool,
}

#[derive(Clone, Debug)]
pub struct Doubt {
    pub reason: Reason,
    /// How far we got.
    pub example: Example,
}

/// What to do to see it.
#[derive(Clone, Debug)]
pub enum Example {
    None,
    Call(Call),
    Transcript(Box<Transcript>),
}

impl Example {
    pub fn transcript(&self) -> Option<&Transcript> {
        match self {
            Self::Transcript(transcript) => Some(transcript),
            _ => None,
        }
    }
}

impl From<&Call> for Example {
    fn from(call: &Call) -> Self {
        Self::Call(call.clone())
    }
}

impl From<Transcript> for Example {
    fn from(transcript: Transcript) -> Self {
        Self::Transcript(transcript.into())
    }
}

/// A run of the whole program.
#[derive(Clone, Debug)]
pub struct Transcript {
    pub entry: Entry,
    pub dice: Dice,
    pub run: Run,
    /// The true game, once one has begun.
    pub game: Option<Game>,
}

impl Transcript {
    /// All that a person types to repeat it, with an empty line for each pause.
    pub fn typed(&self) -> Vec<&str> {
        let mut typed = Vec::new();
        for (at, screen) in self.run.screens.iter().enumerate() {
            typed.extend((0..screen.pauses).map(|_| ""));
            typed.extend(self.run.keys.get(at).map(String::as_str));
        }
        typed
    }
}

/// What is wrong. Its texts are Python's or the pupil's, in no language of ours.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Accident(Accident),

    WrongValue {
        got: String,
        expected: String,
    },
    ReturnsNothing {
        expected: String,
        has_printed: bool,
    },
    /// What it printed, which may be nothing, lacks a fact.
    NotShown {
        printed: String,
        expected: String,
    },
    /// It offers a take that isn't allowed, or labels a column that isn't there.
    Excess {
        printed: String,
        expected: String,
    },
    PrintsNone {
        printed: String,
    },
    /// It ended with answers left over.
    Unasked,
    Biased {
        name: String,
        percent: u32,
    },
    /// It counts down without a pause.
    Hasty,
    /// It doesn't show how the coin fell.
    CoinNotShown,
    ChangesArgument {
        after: String,
    },
    /// An empty definition replaces a written one.
    Redefined {
        first: SourceLine,
        second: SourceLine,
    },

    /// The same side moves twice.
    SameSide,
    /// The marks alternate, and this name is called for both.
    SameName {
        name: String,
    },
    RefusesLegalMove {
        key: String,
    },
    WrongDisplay,
    NeverShown,
    GridNotShown,
    /// The grid is drawn with a row or a column beyond those that are played.
    SpareCells,
    /// The game goes on otherwise than if this had not been typed.
    NotAskedAgain(WrongAnswer),
    /// It is refused, and the other player moves next.
    LosesTurn(WrongAnswer),
    EndsOn(WrongAnswer),
    EndsEarly,
    GoesOn,
    WrongResult {
        line: String,
    },
    NoResult,
    DrawNotSaid,
    WinCalledDraw,
    DrawCalledWin,
    /// The same player starts however the toss falls.
    TossIgnored,
    WrongStarter,
    NoToss,
    NoNames,
    /// No game can be played to its end.
    Unfinished,
    /// It plays with this heap and this largest take, or lets the last stick win.
    OtherRules {
        count: u8,
        max_take: u8,
        last_wins: bool,
    },

    FileName,
    Zones,
    /// It lacks these functions, or has other parameters for them.
    OtherNames {
        headers: Vec<String>,
    },
    NoDocstring {
        functions: Vec<String>,
    },
    PassLeft {
        at: SourceLine,
    },
    Unused {
        functions: Vec<String>,
    },
    LongMain {
        lines: usize,
    },
    NoFunctions,
}

impl Problem {
    /// The pupil's line that it is about.
    pub fn at(&self) -> Option<&SourceLine> {
        match self {
            Self::Accident(accident) => accident.at(),
            Self::Redefined { second: at, .. } | Self::PassLeft { at } => Some(at),
            _ => None,
        }
    }
}

/// What was typed for a move, and should be asked again.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongAnswer {
    pub key: String,
    pub flaw: Flaw,
    /// Whether it follows another wrong answer.
    pub is_second: bool,
}

/// Why an answer is no legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Typo,
    Taken,
    OffGrid,
    ForbiddenTake { most: u8 },
}

/// Why we can't tell.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Accident(Accident),
    /// It uses a name that only the rest of the program sets.
    NeedsName(String),
    /// It rests on this check or function, which has failed.
    Premise(String),
    /// It failed once, and not in a fresh process.
    NotRepeated,
    /// Only the words that it printed could tell.
    Wording {
        printed: String,
    },
    /// It has the guide's name, and parameters of its own.
    OwnParameters,
    /// It asks a question that the assignment doesn't have.
    OwnQuestion,
    /// It has cells typed otherwise than by their names.
    OwnNotation,
    OtherChance,
    /// We found no way to play it.
    NoGame,
    /// We lost track of the game.
    LostTrack,
    /// Nothing that it prints says so.
    NotSaid,
    /// The last stick wins, and nothing says whether that is meant.
    UnstatedRule,
    /// No game that we played came to it.
    NotReached,
    OutOfTime,
}

/// Why a check ends before it has passed.
pub enum Stop {
    Verdict(Verdict),
    Halt(Halt),
}

impl From<Verdict> for Stop {
    fn from(verdict: Verdict) -> Self {
        Self::Verdict(verdict)
    }
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// A part of a check. With `?`, a check reads as its specification.
pub type Step<T = ()> = Result<T, Stop>;

/// The verdict of a check that has ended. Fails only if it was halted.
pub fn conclude(check: Step) -> Tried<Verdict> {
    match check {
        Ok(()) => Ok(Verdict::PASSED),
        Err(Stop::Verdict(verdict)) => Ok(verdict),
        Err(Stop::Halt(halt)) => Err(halt),
    }
}
