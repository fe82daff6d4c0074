//! The result of a check. To fail, it needs evidence that the pupil can repeat. To pass, it needs
//! to have seen the right thing happen. All else is unclear.

use super::assignment::Check;
use super::python::{Accident, Call, Dice, EntryPoint, Run, SourceLine};
use crate::rules::Game;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Verdict {
    Passed(Seen),
    Failed(Box<Failure>),
    /// The pupil's own fault hides it. It earns nothing, and the teacher has nothing to decide.
    Blocked {
        by: Premise,
    },
    /// Our own limit hides it, so the teacher decides.
    Unclear(Box<Doubt>),
    /// The function isn't there, or has no body yet.
    Missing,
}

/// Stands for whole, read evidence. Only [`Verdict::of`] makes one.
#[derive(Clone, Debug)]
pub struct Seen {
    remark: Option<Remark>,
}

/// What one piece of evidence says of a check.
#[derive(Clone, Debug)]
pub enum Sighting {
    Right,
    Wrong(Problem, Example),
    Unread(Reason, Example),
}

impl Sighting {
    /// A fault, unless the accident comes from how we run the code.
    pub fn of_accident(accident: &Accident, example: Example) -> Self {
        if accident.is_ours() {
            Self::Unread(Reason::Accident(accident.clone()), example)
        } else {
            Self::Wrong(Problem::Accident(accident.clone()), example)
        }
    }
}

/// Whether all the evidence that was planned has been gathered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    Complete,
    Cut,
}

impl Coverage {
    pub fn and(self, other: Self) -> Self {
        if self == Self::Complete { other } else { Self::Cut }
    }
}

/// What has failed, and hides another check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Premise {
    Check(Check),
    Function(String),
}

impl Premise {
    /// Its name in JSON.
    pub fn code(&self) -> &str {
        match self {
            Self::Check(check) => check.code(),
            Self::Function(name) => name,
        }
    }
}

impl Verdict {
    /// The shortest fault if there is one. A pass needs complete evidence, all of it read, and some
    /// of it right.
    pub fn of(sightings: impl IntoIterator<Item = Sighting>, coverage: Coverage) -> Self {
        let gravity = |sighting: &Sighting| match sighting {
            Sighting::Wrong(_, example) => (0, example.length()),
            Sighting::Unread(_, example) => (1, example.length()),
            Sighting::Right => (2, 0),
        };
        match (sightings.into_iter().min_by_key(gravity), coverage) {
            (Some(Sighting::Wrong(problem, example)), _) => Self::failed(problem, example),
            (_, Coverage::Cut) => Self::unclear(Reason::GaveUp, Example::None),
            (Some(Sighting::Unread(reason, example)), _) => Self::unclear(reason, example),
            (None, _) => Self::unclear(Reason::NotReached, Example::None),
            (Some(Sighting::Right), Coverage::Complete) => Self::Passed(Seen { remark: None }),
        }
    }

    /// For a check that one sighting settles.
    pub fn of_one(sighting: Sighting) -> Self {
        Self::of([sighting], Coverage::Complete)
    }

    pub fn failed(problem: Problem, example: impl Into<Example>) -> Self {
        Self::Failed(Failure { problem, example: example.into(), is_occasional: false }.into())
    }

    pub fn unclear(reason: Reason, example: impl Into<Example>) -> Self {
        Self::Unclear(Doubt { reason, example: example.into() }.into())
    }

    /// A failure, unless the accident comes from how we run the code.
    pub fn of_accident(accident: &Accident, example: impl Into<Example>) -> Self {
        Self::of_one(Sighting::of_accident(accident, example.into()))
    }

    pub fn blocked_by(check: Check) -> Self {
        Self::Blocked { by: Premise::Check(check) }
    }

    pub fn blocked_by_function(name: &str) -> Self {
        Self::Blocked { by: Premise::Function(name.to_owned()) }
    }

    /// The same, with this said of a pass.
    pub fn with_remark(self, remark: Remark) -> Self {
        match self {
            Self::Passed(_) => Self::Passed(Seen { remark: Some(remark) }),
            verdict => verdict,
        }
    }

    pub fn remark(&self) -> Option<Remark> {
        match self {
            Self::Passed(seen) => seen.remark,
            _ => None,
        }
    }

    pub fn is_passed(&self) -> bool {
        matches!(self, Self::Passed(_))
    }

    pub fn is_unclear(&self) -> bool {
        matches!(self, Self::Unclear(_))
    }

    /// Whether the pupil has something to mend here.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::Missing)
    }

    pub fn premise(&self) -> Option<&Premise> {
        match self {
            Self::Blocked { by } => Some(by),
            _ => None,
        }
    }

    pub fn reason(&self) -> Option<&Reason> {
        match self {
            Self::Unclear(doubt) => Some(&doubt.reason),
            _ => None,
        }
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
            Self::Passed(_) | Self::Blocked { .. } | Self::Missing => &Example::None,
        }
    }

    /// Its name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Passed(_) => "passed",
            Self::Failed(_) => "failed",
            Self::Blocked { .. } | Self::Unclear(_) => "unclear",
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
    Transcript(Arc<Transcript>),
}

impl Example {
    pub fn transcript(&self) -> Option<&Transcript> {
        match self {
            Self::Transcript(transcript) => Some(transcript),
            _ => None,
        }
    }

    /// How many answers it takes.
    fn length(&self) -> usize {
        self.transcript().map_or(0, |transcript| transcript.run.keys.len())
    }

    /// A transcript as it was after this many keys and this many moves.
    pub fn up_to(&self, keys: usize, moves: usize) -> Self {
        let Self::Transcript(whole) = self else { return self.clone() };
        Self::from(Transcript {
            entry: whole.entry.clone(),
            dice: whole.dice.clone(),
            run: whole.run.up_to(keys),
            game: whole.game.as_ref().map(|game| game.up_to(moves)),
        })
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
    pub entry: EntryPoint,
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
    /// It prints a name or a number, and no word about it.
    NoMessage {
        printed: String,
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
    /// What it shows before a move is the same, however many sticks are left.
    HeapNotShown,
    /// What it shows before a move is the same for two different grids.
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
    NoLabels,
    /// Its computer fails, or makes a move that the rules refuse.
    UnreliableComputer,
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
    /// We stopped before all was tried.
    GaveUp,
}
