//! Checks pupils' programs, and prints or saves the results.

mod json;

use super::arguments::CheckOptions;
use super::progress::ProgressLine;
use super::{Failure, say, warn};
use crate::engine::Budget;
use crate::notation::code;
use crate::pupils::assignment::Criterion;
use crate::pupils::checks::Judgement;
use crate::pupils::hand_ins::Selection;
use crate::pupils::python::{Accident, Halt, SourceLine, Terms};
use crate::pupils::roll::folder::{self, Unopened};
use crate::pupils::roll::{Roll, Row, Showing};
use crate::pupils::verdict::Verdict;
use crate::pupils::{self, Class, Report, Results, Script, Setup};
use crate::rules::GameKind;
use crate::text::{Reporter, Text, spoken, t};
use std::path::Path;

/// Runs the checks. The pupils' faults are results, not failures.
/// Fails if the rules are illegal, or there is no file, no Python or no way to confine it.
pub fn run(options: &CheckOptions, text: &Text) -> Result<(), Failure> {
    let start = options.rules.start(options.game, text)?;
    let setup = Setup { start, conventions: options.python.conventions(), seed: options.seed };
    let selection =
        Selection { paths: options.files.clone(), assignment: options.assignment.clone() };
    let class = Class::read(&selection, &setup.conventions.given);
    let class = class.map_err(|why| text.no_files(&why))?;
    if class.assignments.len() > 1 && selection.assignment.is_none() {
        warn(&t!(text, "cli-assignments", names = class.assignments.join(", ")));
    }
    let mut roll = match &options.sheets {
        Some(folder) => open_class(folder, start.kind(), text)?,
        None => Roll::default(),
    };
    let terms = Terms { python: None, confinement: options.python.confinement() };
    let (sender, news) = std::sync::mpsc::channel();
    let results = std::thread::scope(|scope| {
        let tell = move |done| _ = sender.send(done);
        let check =
            scope.spawn(|| pupils::check_class(class, &setup, &terms, &Budget::unlimited(), tell));
        let progress = ProgressLine::new();
        for done in news.iter() {
            progress.show(text.class_progress(done));
        }
        check.join().expect("the checks have panicked")
    });
    let results = results.map_err(|halt| halted(&halt, text))?;
    let works = Reporter::new().checked(&results);
    let (pupils, changes) = roll.enrol(start.kind(), &results.class, works);
    if let Some(folder) = &options.sheets {
        let saved = folder::save(folder, &changes).map_err(Unopened::from);
        let written = saved.and_then(|()| text.hand_back(folder));
        warn(&written.map_err(|why| text.unopened(folder, why))?);
    }
    let rows: Vec<_> = pupils.iter().filter_map(|pupil| roll.row(pupil)).collect();
    if options.json {
        say(&json::write(&results, &roll, &rows, text));
    } else if options.csv {
        say(text.files_csv(&results).trim_end_matches('\n'));
    } else {
        say(&plain(&results, &roll, &rows, text));
    }
    Ok(())
}

fn open_class(folder: &Path, game: GameKind, text: &Text) -> Result<Roll, Failure> {
    let opened = folder::open_for(folder, game).map_err(|why| text.unopened(folder, why))?;
    if opened.damaged > 0 {
        warn(&t!(text, "class-damaged", count = opened.damaged));
    }
    Ok(opened.roll)
}

/// Why nothing has run, and on the console, how to go on.
pub fn halted(halt: &Halt, text: &Text) -> Failure {
    let mut sentences = vec![text.halt(halt)];
    if !halt.closed_folders().is_empty() {
        sentences.extend([text.grant_question(halt.closed_folders()), t!(text, "cli-grant")]);
    }
    if halt.is_about_python() {
        sentences.push(t!(text, "cli-other-python"));
    }
    if matches!(halt, Halt::Unconfined { .. }) {
        sentences.push(t!(text, "cli-unconfined"));
    }
    Failure(spoken(sentences))
}

/// The top-level statements that didn't run, those that Python can't read first.
fn skipped(report: &Report) -> impl Iterator<Item = (&SourceLine, &Accident)> {
    let broken = report
        .outline
        .broken
        .iter()
        .filter_map(|broken| Some((broken.accident.at()?, &broken.accident)));
    broken.chain(report.loaded.skipped.iter().map(|skipped| (&skipped.at, &skipped.accident)))
}

fn game_code(judgement: &Judgement) -> Option<String> {
    judgement.game.as_ref().map(|(game, _)| code::write(game))
}

fn plain(results: &Results, roll: &Roll, rows: &[&Row], text: &Text) -> String {
    let mut lines = Vec::new();
    for script in results.ranking() {
        lines.push(results.class.scripts[script].name().to_owned());
        lines.extend(plain_report(results, script, text).iter().map(|line| format!("  {line}")));
    }
    lines.extend([String::new(), t!(text, "class-marks")]);
    for (hand_in, row) in results.class.hand_ins.iter().zip(rows) {
        let mut mark = text.pupil_mark(text.mark_or_range(roll, row));
        if let Some(need) = roll.need(row) {
            mark += &format!(" ({})", text.need(need));
        }
        lines.push(format!("  {}", t!(text, "labelled", label = &hand_in.pupil, value = mark)));
        lines.extend(text.row_notes(roll, row).iter().map(|note| format!("    {note}")));
    }
    if results.has_lacks() {
        lines.extend([String::new(), t!(text, "cli-give")]);
    }
    if !results.class.left_out.is_empty() {
        lines.extend([String::new(), t!(text, "sheet-left-out")]);
        lines.extend(
            results.class.left_out.iter().map(|left_out| format!("  {}", text.left_out(left_out))),
        );
    }
    // What a pupil's code printed must not steer the terminal.
    let lines: Vec<_> = lines.iter().map(|line| line.replace(char::is_control, " ")).collect();
    lines.join("\n")
}

fn plain_report(results: &Results, at: usize, text: &Text) -> Vec<String> {
    let script = &results.class.scripts[at];
    let report = &results.reports[at];
    let labelled = |label: &str, value: String| t!(text, "labelled", label = label, value = value);
    let mut lines = vec![t!(
        text,
        "report-functions",
        passed = report.passed(),
        count = report.functions.len()
    )];
    for (name, verdict) in &report.functions {
        lines.extend(plain_verdict(name, verdict, script, text));
    }
    // Once the whole program has been played, what was skipped to try its functions is no news.
    let is_played = report.play.as_ref().is_some_and(|play| play.has_begun());
    // A name that a skipped line would have set is missing by our doing.
    let is_ours = |accident: &Accident| {
        accident.undefined_name().is_some_and(|name| report.outline.shared_names.contains(name))
    };
    for (at, accident) in skipped(report).filter(|(_, accident)| !is_played && !is_ours(accident)) {
        lines.push(labelled(&t!(text, "report-skipped"), text.skipped(accident, at, script)));
    }
    lines.dedup();
    if let Some(play) = &report.play {
        let passed = play.checks.iter().filter(|(_, verdict)| verdict.is_passed()).count();
        lines.push(t!(text, "report-play-checks", passed = passed, count = play.checks.len()));
        for (check, verdict) in &play.checks {
            lines.extend(plain_verdict(
                &text.finding_title(Criterion::Play(*check), verdict.is_fault()),
                verdict,
                script,
                text,
            ));
        }
    }
    for (form, verdict) in &report.form {
        lines.extend(plain_verdict(
            &text.finding_title(Criterion::Form(*form), verdict.is_fault()),
            verdict,
            script,
            text,
        ));
    }
    lines.push(labelled(&t!(text, "class-computer"), text.rating(report.computer.rating())));
    lines.extend(
        text.judgement(&report.computer, script, &results.setup).lines().map(str::to_owned),
    );
    lines.extend(game_code(&report.computer).map(|code| labelled(&t!(text, "game-code"), code)));
    lines.push(t!(text, "report-tournament", points = text.points(results.half_points[at])));
    lines
}

fn plain_verdict(name: &str, verdict: &Verdict, script: &Script, text: &Text) -> Vec<String> {
    let detail = text.detail(verdict, script);
    let value = match verdict {
        Verdict::Passed(_) if detail.is_empty() => return Vec::new(),
        Verdict::Missing => text.outcome(Showing::of(verdict)),
        _ => format!("{}. {detail}", text.outcome(Showing::of(verdict))),
    };
    let mut lines = vec![t!(text, "labelled", label = name, value = value)];
    if let Some(transcript) = verdict.example().transcript()
        && verdict.failure().is_some()
    {
        let typed: Vec<_> = transcript.typed().iter().map(|key| format!("\"{key}\"")).collect();
        if !typed.is_empty() {
            lines.push(format!(
                "  {}",
                t!(text, "labelled", label = t!(text, "evidence-keys"), value = typed.join(", "))
            ));
        }
    }
    lines
}
