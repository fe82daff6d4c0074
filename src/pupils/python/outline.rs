//! What the harness reads from a file's syntax tree, and from those of the files that it imports.

use super::{Accident, SourceLine};
use serde::Deserialize;
use std::collections::BTreeSet;

/// Names through which code can get chance that we don't control.
const OTHER_CHANCE: [&str; 16] = [
    "time()",
    "time_ns",
    "perf_counter",
    "monotonic",
    "process_time",
    "now",
    "today",
    "urandom",
    "secrets",
    "SystemRandom",
    "uuid4",
    "randbelow",
    "getpid",
    "id()",
    "Thread",
    "default_rng",
];

/// A line that looks like a beginner's slip.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", content = "at", rename_all = "snake_case")]
pub enum Pattern {
    AlwaysTrue(SourceLine),
    TextForNumber(SourceLine),
    RecursionWithoutReturn(SourceLine),
    ReturnInLoop(SourceLine),
    /// A value is computed, and given to no name.
    ResultDropped(SourceLine),
    /// A grid's rows are all one list.
    OneRow(SourceLine),
}

/// The body of a function, or the main program.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Body {
    /// The names and attributes that it mentions, and those that it calls again as `name()`.
    pub names: BTreeSet<String>,
    /// How many nodes its syntax tree has.
    pub size: usize,
    /// The same for two pieces of code that differ only in names and comments.
    pub shape: u32,
    pub patterns: Vec<Pattern>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Function {
    pub name: String,
    pub at: SourceLine,
    pub parameters: Vec<String>,
    /// How many parameters have a default.
    pub defaults: usize,
    pub has_docstring: bool,
    /// Whether it has more than `pass` and a docstring.
    pub is_written: bool,
    pub pass_at: Option<SourceLine>,
    pub code: Body,
}

impl Function {
    pub fn required(&self) -> usize {
        self.parameters.len().saturating_sub(self.defaults)
    }
}

/// A top-level statement with a syntax error.
#[derive(Clone, Debug, Deserialize)]
pub struct Broken {
    pub function: Option<String>,
    pub accident: Accident,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Outline {
    /// Every definition, so that the last of a name is the one that counts.
    pub functions: Vec<Function>,
    pub broken: Vec<Broken>,
    pub main: Body,
    /// The lines of code outside functions and imports.
    pub main_lines: usize,
    /// The lines of the comments in the margin.
    pub headings: Vec<u32>,
    /// The names that the main program sets, or a function declares `global`.
    pub shared_names: BTreeSet<String>,
    pub imports: Vec<String>,
    /// The short constants that it compares or lists.
    pub literals: Vec<String>,
    /// The constants of each table, and those that each name is compared with.
    pub key_lists: Vec<Vec<String>>,
    /// Whether it makes a set, whose order changes from one run to the next.
    pub depends_on_hashes: bool,
}

impl Outline {
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().rfind(|function| function.name == name)
    }

    /// The syntax error in this function, if it has one.
    pub fn syntax_error(&self, function: &str) -> Option<&Accident> {
        let broken = self.broken.iter().find(|broken| broken.function.as_deref() == Some(function));
        broken.map(|broken| &broken.accident)
    }

    pub fn is_broken(&self, function: &str) -> bool {
        self.syntax_error(function).is_some()
    }

    /// Whether it has a function of this name, even one that Python can't read.
    pub fn defines(&self, function: &str) -> bool {
        self.function(function).is_some() || self.is_broken(function)
    }

    /// Whether it has a syntax error outside its functions.
    pub fn has_broken_main(&self) -> bool {
        self.broken.iter().any(|broken| broken.function.is_none())
    }

    /// What this code mentions, itself or through the functions that it mentions.
    pub fn reach<'a>(&'a self, code: &'a Body) -> BTreeSet<&'a str> {
        let mut found = BTreeSet::new();
        let mut waiting = vec![code];
        while let Some(code) = waiting.pop() {
            for name in &code.names {
                if found.insert(name.as_str()) {
                    waiting.extend(self.function(name).map(|function| &function.code));
                }
            }
        }
        found
    }

    /// The same for a function, by its name.
    pub fn reach_of(&self, function: &str) -> BTreeSet<&str> {
        self.function(function).map(|function| self.reach(&function.code)).unwrap_or_default()
    }

    /// Whether any code but the function's own mentions it.
    pub fn is_used(&self, name: &str) -> bool {
        let mut others = self.functions.iter().filter(|function| function.name != name);
        self.main.names.contains(name) || others.any(|other| other.code.names.contains(name))
    }

    /// Whether it has a recursive function that asks nothing, as a minimax is.
    pub fn has_search(&self) -> bool {
        self.functions.iter().any(|function| {
            let reach = self.reach_of(&function.name);
            reach.contains(function.name.as_str()) && !reach.contains("input")
        })
    }

    /// The main program, and the body of each function.
    pub fn codes(&self) -> impl Iterator<Item = &Body> {
        self.functions.iter().map(|function| &function.code).chain([&self.main])
    }

    /// Whether code that mentions these names may read the clock, or chance other than `random`'s.
    pub fn has_other_chance(&self, names: &BTreeSet<&str>) -> bool {
        let imports = |module: &str| self.imports.iter().any(|name| name.starts_with(module));
        let has_numpy_chance = imports("numpy") && names.contains("random");
        has_numpy_chance
            || imports("secrets")
            || OTHER_CHANCE.iter().any(|name| names.contains(name))
    }
}
