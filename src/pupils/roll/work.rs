//! What is kept of a hand-in. The findings are kept as they were worded, so that a later release,
//! whose checks are other, still shows the class as it was.

use super::Mark;
use crate::pupils::checks::Rating;
use crate::pupils::hand_ins::Class;
use crate::pupils::marks::Flag;
use crate::pupils::python::{Call, Dice, EntryPoint};
use crate::pupils::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The same thing in each language, by its code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Translated<T>(pub BTreeMap<String, T>);

impl<T> Translated<T> {
    /// In this language, or else in any.
    pub fn get(&self, language: &str) -> Option<&T> {
        self.0.get(language).or(self.0.values().next())
    }
}

/// One version of a pupil's work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Changes when any of its programs does.
    pub version: u32,
    /// The name of its copy, among the folder's hand-ins.
    pub copy: Option<String>,
    pub is_checked: bool,
    pub files: Vec<File>,
    /// The place among them of the one that we propose to mark.
    pub main: usize,
    pub computer: Option<Rating>,
    /// The files that aren't used, each with its reason.
    pub left_out: Translated<Vec<String>>,
    /// The same in short, for a row that has no program.
    pub why_empty: Translated<Vec<String>>,
    /// Its mark in a folder of sheets that kept nothing else.
    pub earlier_mark: Option<Mark>,
}

impl Work {
    /// One of the class's hand-ins, before any check.
    pub fn of(class: &Class, hand_in: usize) -> Self {
        let scripts = class.hand_ins[hand_in].scripts.iter().map(|&script| &class.scripts[script]);
        let mut version = crc32fast::Hasher::new();
        for script in scripts.clone() {
            version.update(script.path().as_bytes());
            version.update(script.source().as_bytes());
        }
        let stem = crate::pupils::sheets::safe_stem(class.hand_ins[hand_in].plain_name());
        let copy = scripts.clone().next().map(|script| format!("{stem} {:08x}", script.checksum()));
        let files = scripts.map(|script| File {
            name: script.file_name().to_owned(),
            path: script.path().to_owned(),
            source: script.source().to_owned(),
            ..File::default()
        });
        Self { version: version.finalize(), copy, files: files.collect(), ..Self::default() }
    }
}

/// A program, and what was found with it as the one that is marked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct File {
    pub name: String,
    /// Its path in the hand-in's copy.
    pub path: String,
    pub source: String,
    /// The function that starts the game, where the file doesn't.
    pub entry: Option<String>,
    /// The same for two files that differ only in names and comments.
    pub shape: Option<u32>,
    /// In the order in which to mend them. There is none if it is no attempt at the game.
    pub findings: Vec<Assessment>,
    pub flag: Option<Flag>,
    pub extras: Translated<Extras>,
}

/// What is said of a file besides its criteria.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// What holds for the hand-in as a whole.
    pub notes: Vec<String>,
    pub computer: Option<Worded>,
    pub other_files: Vec<String>,
}

/// What the checks say of one criterion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// Its code.
    pub criterion: String,
    pub outcome: Showing,
    /// Whether it is part of this file's mark.
    pub weighs: bool,
    /// Whether its fault is charged in play, and so not here as well.
    pub is_charged_in_play: bool,
    /// Nothing is said of most passes.
    pub item: Translated<Worded>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Showing {
    Passed,
    Failed,
    Missing,
    Blocked,
    Unclear,
}

impl Showing {
    pub fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Passed(_) => Self::Passed,
            Verdict::Failed(_) => Self::Failed,
            Verdict::Missing => Self::Missing,
            Verdict::Blocked { .. } => Self::Blocked,
            Verdict::Unclear(_) => Self::Unclear,
        }
    }

    /// Whether the criterion is met, unless we can't tell.
    pub fn is_met(self) -> Option<bool> {
        (self != Self::Unclear).then_some(self == Self::Passed)
    }
}

/// One finding, in words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Worded {
    pub title: String,
    pub detail: String,
    pub hint: Option<String>,
    pub evidence: Exhibit,
}

/// How to see a finding for oneself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exhibit {
    /// The path of the file that it is in, and its line there, from 1.
    pub place: Option<(String, u32)>,
    /// That line, after the number that the pupil sees.
    pub line: Option<String>,
    /// What to type in Python's shell.
    pub call: Option<String>,
    /// What to answer then.
    pub keys: Option<String>,
    /// The end of the console, with the answers in it.
    pub console: Option<String>,
    /// The code of the true game, if it has a move.
    pub game: Option<String>,
    /// The true position, under its caption.
    pub board: Option<(String, String)>,
    /// Whether the pupil's computer has the first side in that game, if it plays.
    pub has_computer_first: Option<bool>,
    pub replay: Option<Replay>,
}

/// How to start a program, and what to type in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Replay {
    /// The file's path, where it is not the one that is marked.
    pub path: Option<String>,
    pub function: Option<String>,
    /// With them, the file is only loaded for its functions.
    pub arguments: Option<Vec<serde_json::Value>>,
    pub dice: Dice,
    pub keys: Vec<String>,
}

impl Replay {
    pub fn new(entry: &EntryPoint, dice: &Dice, keys: &[String]) -> Self {
        let (function, arguments) = match entry.clone() {
            EntryPoint::Whole(function) => (function, None),
            EntryPoint::Function(function, arguments) => (Some(function), Some(arguments)),
        };
        Self { path: None, function, arguments, dice: dice.clone(), keys: keys.to_vec() }
    }

    pub fn of_call(call: &Call) -> Self {
        let entry = EntryPoint::Function(call.function.clone(), call.arguments.clone());
        Self::new(&entry, &call.dice, &call.keys)
    }

    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn entry(&self) -> EntryPoint {
        match (self.function.clone(), self.arguments.clone()) {
            (Some(function), Some(arguments)) => EntryPoint::Function(function, arguments),
            (function, _) => EntryPoint::Whole(function),
        }
    }
}
