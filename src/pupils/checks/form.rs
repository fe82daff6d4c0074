//! What the assignments ask of the code's form, read from its outline.

use super::{Example, Play, Problem, Reason, Verdict};
use crate::pupils::assignment::{self, ENTRY, Task};
use crate::pupils::hand_ins::Script;
use crate::pupils::python::{Function, Outline};
use crate::rules::GameKind;
use std::ops::Range;

pub const LONGEST_MAIN: usize = 25;
/// The zones after that of the imports, as places among the assignment's functions.
const ZONES: [Range<usize>; 4] = [0..5, 5..7, 7..11, 11..12];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    FileName,
    Zones,
    Names,
    Docstrings,
    NoPass,
    Reuse,
    /// 18 sticks, taken 1 to 3, and the last one loses.
    Rules,
    MainLength,
    Functions,
}

impl Form {
    pub fn of(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Sticks => &[
                Self::FileName,
                Self::Zones,
                Self::Names,
                Self::Docstrings,
                Self::NoPass,
                Self::Reuse,
                Self::Rules,
            ],
            GameKind::Grid => &[Self::MainLength, Self::Functions],
        }
    }

    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::FileName => "file_name",
            Self::Zones => "zones",
            Self::Names => "names",
            Self::Docstrings => "docstrings",
            Self::NoPass => "no_pass",
            Self::Reuse => "reuse",
            Self::Rules => "rules",
            Self::MainLength => "main_length",
            Self::Functions => "functions",
        }
    }
}

/// A file that is no attempt at this assignment has no form to judge.
pub fn judge(
    script: &Script,
    outline: &Outline,
    play: Option<&Play>,
    game: GameKind,
) -> Vec<(Form, Verdict)> {
    let has_a_task = assignment::tasks(game)
        .iter()
        .any(|task| task.name != ENTRY && outline.function(task.name).is_some());
    if !has_a_task && !play.is_some_and(Play::is_the_game) {
        return Vec::new();
    }
    let verdict = |form| {
        let problem = match form {
            Form::FileName => file_name(script),
            _ if !outline.broken.is_empty() => {
                return Verdict::unclear(
                    Reason::Accident(outline.broken[0].accident.clone()),
                    Example::None,
                );
            }
            Form::Zones => zones(outline),
            Form::Names => names(outline),
            Form::Docstrings => docstrings(outline),
            Form::NoPass => {
                let at = written_tasks(outline).find_map(|function| function.pass_at.clone());
                at.map(|at| Problem::PassLeft { at })
            }
            Form::Reuse => reuse(outline),
            Form::Rules => match play.and_then(Play::departure) {
                Some(departure) => departure,
                None => return Verdict::unclear(Reason::NotReached, Example::None),
            },
            Form::MainLength => main_length(outline),
            Form::Functions => functions(outline),
        };
        problem.map_or(Verdict::PASSED, |problem| Verdict::failed(problem, Example::None))
    };
    Form::of(game).iter().map(|&form| (form, verdict(form))).collect()
}

/// The sticks assignment's functions that the file has. Extensions are left alone.
fn written_tasks(outline: &Outline) -> impl Iterator<Item = &Function> {
    assignment::tasks(GameKind::Sticks).iter().filter_map(|task| outline.function(task.name))
}

fn file_name(script: &Script) -> Option<Problem> {
    let name = script.file_name().to_lowercase();
    // Moodle may put the pupil's name before it.
    let names = name.split_once("boyard_").map_or("", |(_, names)| names);
    if names.trim_end_matches(".py").contains(char::is_alphabetic) {
        return None;
    }
    Some(Problem::FileName)
}

/// A comment must stand between each zone's first function and the function before it.
fn zones(outline: &Outline) -> Option<Problem> {
    let tasks = assignment::tasks(GameKind::Sticks);
    // The main file's functions come last. Those that it imports have no zone in it.
    let main_file = outline.functions.last().map(|function| &function.at.file);
    let is_here = |function: &&Function| Some(&function.at.file) == main_file;
    let has_heading = |zone: &Range<usize>| {
        let lines = tasks[zone.clone()].iter().filter_map(|task| outline.function(task.name));
        let Some(first) = lines.filter(is_here).map(|function| function.at.line).min() else {
            return true;
        };
        let above = written_tasks(outline)
            .filter(is_here)
            .map(|function| function.at.line)
            .filter(|&line| line < first)
            .max();
        outline.headings.iter().any(|&line| Some(line) > above && line < first)
    };
    let has_zones = outline.headings.len() > ZONES.len() && ZONES.iter().all(has_heading);
    (!has_zones).then_some(Problem::Zones)
}

fn has_header(task: &Task, function: &Function) -> bool {
    let imposed = function.parameters.iter().take(task.parameters.len().max(function.required()));
    let imposed: Vec<_> = imposed.map(String::as_str).collect();
    // The assignment gives this function's parameters in both orders.
    imposed == task.parameters
        || (task.name == "affiche_choix" && imposed.iter().rev().eq(task.parameters))
}

fn names(outline: &Outline) -> Option<Problem> {
    let is_wrong = |task: &&Task| {
        !outline.function(task.name).is_some_and(|function| has_header(task, function))
    };
    let header = |task: &Task| format!("{}({})", task.name, task.parameters.join(", "));
    let headers: Vec<_> =
        assignment::tasks(GameKind::Sticks).iter().filter(is_wrong).map(header).collect();
    (!headers.is_empty()).then_some(Problem::OtherNames { headers })
}

fn docstrings(outline: &Outline) -> Option<Problem> {
    let mut asked: Vec<_> = written_tasks(outline).collect();
    if asked.is_empty() {
        asked.extend(&outline.functions);
    }
    if asked.is_empty() {
        return Some(Problem::NoFunctions);
    }
    asked.retain(|function| !function.has_docstring);
    let functions: Vec<_> = asked.into_iter().map(|function| function.name.clone()).collect();
    (!functions.is_empty()).then_some(Problem::NoDocstring { functions })
}

fn reuse(outline: &Outline) -> Option<Problem> {
    let used = outline.reach_of(ENTRY);
    let names = assignment::tasks(GameKind::Sticks).iter().map(|task| task.name);
    let unused = names.filter(|name| *name != ENTRY && !used.contains(name));
    let functions: Vec<_> = unused.map(str::to_owned).collect();
    (!functions.is_empty()).then_some(Problem::Unused { functions })
}

fn main_length(outline: &Outline) -> Option<Problem> {
    (outline.main_lines > LONGEST_MAIN).then_some(Problem::LongMain { lines: outline.main_lines })
}

fn functions(outline: &Outline) -> Option<Problem> {
    let written = outline.functions.iter().filter(|function| function.is_written).count();
    (written < 2).then_some(Problem::NoFunctions)
}
