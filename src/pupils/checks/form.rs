//! What the assignments ask of the code's form, read from its outline.

use crate::pupils::assignment::{self, Check, ENTRY, Form, Task};
use crate::pupils::hand_ins::Script;
use crate::pupils::play::Playtest;
use crate::pupils::play::dialect::Dialect;
use crate::pupils::python::{Function, Outline};
use crate::pupils::verdict::{Example, Problem, Reason, Sighting, Verdict};
use crate::rules::{GameKind, LastStick, SticksRules};
use std::ops::Range;

pub const LONGEST_MAIN: usize = 25;
/// The zones after that of the imports, as places among the assignment's functions.
const ZONES: [Range<usize>; 4] = [0..5, 5..7, 7..11, 11..12];

pub fn judge(
    script: &Script,
    outline: &Outline,
    play: Option<&Playtest>,
    game: GameKind,
) -> Vec<(Form, Verdict)> {
    let verdict = |form| {
        let problem = match form {
            Form::FileName => file_name(script),
            Form::Zones => zones(outline),
            Form::Names => names(outline),
            Form::Docstrings => docstrings(outline),
            Form::NoPass => {
                let at = written_tasks(outline).find_map(|function| function.pass_at.clone());
                at.map(|at| Problem::PassLeft { at })
            }
            Form::Reuse if outline.is_broken(ENTRY) => return Verdict::blocked_by_function(ENTRY),
            Form::Reuse => reuse(outline),
            Form::Rules => return rules(play),
            Form::MainLength if outline.has_broken_main() => {
                return Verdict::blocked_by(Check::Runs);
            }
            Form::MainLength => main_length(outline),
            Form::Functions => functions(outline),
        };
        of_problem(problem)
    };
    Form::of(game).iter().map(|&form| (form, verdict(form))).collect()
}

fn of_problem(problem: Option<Problem>) -> Verdict {
    Verdict::of_one(
        problem.map_or(Sighting::Right, |problem| Sighting::Wrong(problem, Example::None)),
    )
}

/// Only a whole game shows them.
fn rules(play: Option<&Playtest>) -> Verdict {
    match play {
        Some(Playtest { dialect: Some(dialect), finishes, .. }) if finishes.is_passed() => {
            of_problem(other_rules(dialect))
        }
        Some(Playtest { finishes: blocked @ Verdict::Blocked { .. }, .. }) => blocked.clone(),
        Some(_) => Verdict::unclear(Reason::NotReached, Example::None),
        None => Verdict::blocked_by_function(ENTRY),
    }
}

/// How a program's sticks differ from the assignment's, if they do.
pub fn other_rules(dialect: &Dialect) -> Option<Problem> {
    let rules = dialect.heap()?.rules();
    let usual = SticksRules::default();
    // A heap that the players choose is an extension.
    let is_usual = (dialect.has_chosen_heap() || dialect.has_usual_heap())
        && rules.max_take() == usual.max_take()
        && rules.last() == usual.last()
        && !dialect.has_gaps();
    if is_usual {
        return None;
    }
    let last_wins = rules.last() == LastStick::Wins;
    Some(Problem::OtherRules { count: rules.count(), max_take: rules.max_take(), last_wins })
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
        let has_header =
            outline.function(task.name).is_some_and(|function| has_header(task, function));
        !has_header && !outline.is_broken(task.name)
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
    let broken = outline.broken.iter().filter(|broken| broken.function.is_some()).count();
    (written + broken < 2).then_some(Problem::NoFunctions)
}
