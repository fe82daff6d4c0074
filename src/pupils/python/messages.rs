//! What the harness reports. All its texts are Python's, in no human language.

use super::Draw;
use serde::{Deserialize, Serialize};

/// A line of the pupil's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceLine {
    /// Its path in the hand-in.
    pub file: String,
    /// For a notebook, this counts the lines of all its cells of code.
    pub line: u32,
    pub cell: Option<CellLine>,
}

impl SourceLine {
    /// The line's number as the pupil sees it: in its file, or in its cell.
    pub fn shown(&self) -> u32 {
        self.cell.map_or(self.line, |cell| cell.line)
    }
}

/// Where a line is in a notebook. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellLine {
    pub number: u32,
    pub line: u32,
}

/// What code has asked for and not found, whether or not it could go on without it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lack {
    File(String),
    Module(String),
}

/// How code ended, other than by returning.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Accident {
    Raised {
        error: String,
        at: Option<SourceLine>,
    },
    Syntax {
        error: String,
        at: SourceLine,
    },
    /// It asked for input where there was none to give.
    Asks {
        at: Option<SourceLine>,
    },
    Exit {
        at: Option<SourceLine>,
    },
    TooSlow {
        seconds: f64,
        at: Option<SourceLine>,
    },
    Flood {
        at: Option<SourceLine>,
    },
    Memory {
        at: Option<SourceLine>,
    },
    /// It wrote more to its folder than it may.
    FillsFolder,
    /// The process died.
    Crash,
    /// The confinement refused something.
    Blocked {
        error: String,
        at: Option<SourceLine>,
    },
    NeedsFile {
        name: String,
        at: Option<SourceLine>,
    },
    NeedsModule {
        name: String,
        at: Option<SourceLine>,
    },
    Window {
        at: Option<SourceLine>,
    },
    /// The machine gave it too little time to tell whether it is slow.
    Busy {
        at: Option<SourceLine>,
    },
}

impl Accident {
    /// The pupil's innermost line.
    pub fn at(&self) -> Option<&SourceLine> {
        match self {
            Self::Syntax { at, .. } => Some(at),
            Self::FillsFolder | Self::Crash => None,
            Self::Raised { at, .. }
            | Self::Asks { at }
            | Self::Exit { at }
            | Self::TooSlow { at, .. }
            | Self::Flood { at }
            | Self::Memory { at }
            | Self::Blocked { at, .. }
            | Self::NeedsFile { at, .. }
            | Self::NeedsModule { at, .. }
            | Self::Window { at }
            | Self::Busy { at } => at.as_ref(),
        }
    }

    /// Whether it comes from how or where we run the code, so that the pupil might not see it.
    pub fn is_ours(&self) -> bool {
        matches!(
            self,
            Self::Blocked { .. }
                | Self::NeedsFile { .. }
                | Self::NeedsModule { .. }
                | Self::Window { .. }
                | Self::Busy { .. }
        )
    }

    /// The exception's type and message, if it is one.
    pub fn error(&self) -> Option<&str> {
        match self {
            Self::Raised { error, .. } | Self::Syntax { error, .. } => Some(error),
            _ => None,
        }
    }

    /// The name that a `NameError` is about.
    pub fn undefined_name(&self) -> Option<&str> {
        self.error()?.strip_prefix("NameError: name '")?.split('\'').next()
    }
}

/// What a function returned.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct PyValue {
    /// A tuple is a list here, and what JSON can't hold is `{}`.
    pub data: serde_json::Value,
    pub repr: String,
    #[serde(rename = "type")]
    pub type_name: String,
}

/// A call of `input`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Question {
    pub prompt: String,
    /// The same for two questions that the same lines lead to.
    pub site: u32,
    /// The line of the `input` itself, and the function that has it.
    pub line: u32,
    pub function: String,
}

/// What happened from one answer to the next question, or to the end.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Screen {
    /// All that was printed, with the prompt.
    pub text: String,
    pub draws: Vec<Draw>,
    pub sleeps: u32,
    /// The calls of `input` whose answer the program throws away. Each got an empty line.
    pub pauses: u32,
    pub question: Option<Question>,
    /// The processor time that it took.
    pub seconds: f64,
}

impl Screen {
    pub fn text_of(screens: &[Self]) -> String {
        screens.iter().map(|screen| screen.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunEnd {
    Returned(PyValue),
    Accident(Accident),
    /// It waits for the answer to its last screen's question.
    Waiting,
}

/// A state of the program's variables, which the harness can bring back.
pub type StateId = u32;

/// The end of a call or a run.
#[derive(Clone, Debug, Deserialize)]
pub struct Called {
    pub screen: Screen,
    pub ending: RunEnd,
    /// The arguments afterwards, if the call changed them.
    pub changed_arguments: Option<Vec<serde_json::Value>>,
    /// `None` if the state can't be saved.
    pub state: Option<StateId>,
}

/// How a function is called.
#[derive(Clone, Debug, Deserialize)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<String>,
    /// Those of the last parameters.
    pub defaults: Vec<serde_json::Value>,
    pub is_variadic: bool,
}

impl Signature {
    pub fn required(&self) -> usize {
        self.parameters.len().saturating_sub(self.defaults.len())
    }

    pub fn takes(&self, arguments: usize) -> bool {
        self.required() <= arguments && (self.is_variadic || arguments <= self.parameters.len())
    }
}

/// A top-level statement that didn't finish.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Skipped {
    pub at: SourceLine,
    pub accident: Accident,
}

/// What running a file's top level has shown.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Loaded {
    pub functions: Vec<Signature>,
    pub skipped: Vec<Skipped>,
    pub draws: Vec<Draw>,
    pub state: Option<StateId>,
}

impl Loaded {
    pub fn signature(&self, name: &str) -> Option<&Signature> {
        self.functions.iter().find(|function| function.name == name)
    }
}
