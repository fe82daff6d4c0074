//! Checks pupils' programs, and prints or saves the results.

use super::arguments::CheckOptions;
use super::{Failure, progress, say};
use crate::engine::Budget;
use crate::notation::code;
use crate::pupils::{self, HandIn, Mark, Report, Setup};
use crate::strategy::python::ProblemKind;
use crate::text::{Text, t};
use serde_json::{Value, json};

/// Runs the checks. The pupils' faults are results, not failures.
/// Fails if the rules are illegal, or there is no file or no Python.
pub fn run(options: &CheckOptions, text: &Text) -> Result<(), Failure> {
    let start = options.rules.start(options.game, text)?;
    let setup = Setup { start, conventions: options.python.conventions(), seed: options.seed };
    let files = pupils::list(&options.files).map_err(|why| text.no_files(&why))?;
    let (sender, news) = std::sync::mpsc::channel();
    let results = std::thread::scope(|scope| {
        let tell = move |done| _ = sender.send(done);
        let check = scope.spawn(|| pupils::check_class(&files, &setup, &Budget::unlimited(), tell));
        news.iter().for_each(|done| progress::show(&text.class_progress(done)));
        check.join().expect("the checks have panicked")
    });
    progress::show("");
    let results = results.map_err(|problem| text.problem(&problem))?;
    if options.json {
        let programs: Vec<_> = files
            .iter()
            .zip(&results.reports)
            .map(|(file, report)| to_json(file, report, &setup, text))
            .collect();
        let games = results.fixtures.iter().map(|fixture| {
            let [first, second] = fixture.files.map(|file| &files[file].name);
            json!({"first": first, "second": second, "game": code::write(&fixture.game)})
        });
        say(&format!("{:#}", json!({"programs": programs, "games": games.collect::<Vec<_>>()})));
    } else if options.csv {
        say(text.class_csv(&files, &results).trim_end_matches('\n'));
    } else {
        for file in results.ranking() {
            say(&plain(&files[file], &results.reports[file], &setup, text));
        }
    }
    Ok(())
}

fn to_json(file: &HandIn, report: &Report, setup: &Setup, text: &Text) -> Value {
    let functions = report.marks.iter().map(|(name, mark)| {
        let (result, detail) = match mark {
            Mark::Passed => ("passed", String::new()),
            Mark::Failed(problem) => ("failed", text.problem(problem)),
            Mark::Missing => ("missing", String::new()),
        };
        json!({"name": name, "result": result, "detail": detail})
    });
    let skipped = report
        .contents
        .skipped
        .iter()
        .map(|problem| json!({"line": problem.place.line, "detail": text.problem(problem)}));
    json!({
        "file": file.name,
        "functions": functions.collect::<Vec<_>>(),
        "skipped": skipped.collect::<Vec<_>>(),
        "computer": {
            "verdict": report.computer.verdict(),
            "game": report.computer.game.as_ref().map(|(game, _)| code::write(game)),
            "detail": text.judgement(report, setup),
        },
        "points": report.half_points as f64 / 2.0,
    })
}

fn plain(file: &HandIn, report: &Report, setup: &Setup, text: &Text) -> String {
    let labelled = |label: &str, value: String| t!(text, "labelled", label = label, value = value);
    let mut lines =
        vec![t!(text, "report-functions", passed = report.passed(), count = report.marks.len())];
    lines.extend(report.marks.iter().filter_map(|(name, mark)| match mark {
        Mark::Passed => None,
        Mark::Failed(problem) if problem.kind == ProblemKind::Syntax => None,
        Mark::Failed(problem) => Some(labelled(name, text.problem(problem))),
        Mark::Missing => Some(labelled(name, text.function_mark(mark))),
    }));
    lines.extend(
        report
            .contents
            .skipped
            .iter()
            .map(|problem| labelled(&t!(text, "report-skipped"), text.problem(problem))),
    );
    lines.push(labelled(&t!(text, "class-computer"), text.verdict(report.computer.verdict())));
    lines.extend(text.judgement(report, setup).lines().map(str::to_owned));
    lines.extend(
        report
            .computer
            .game
            .iter()
            .map(|(game, _)| labelled(&t!(text, "game-code"), code::write(game))),
    );
    lines.push(t!(text, "report-tournament", points = text.points(report.half_points)));
    // What a pupil's code printed must not steer the terminal.
    let lines: Vec<_> = lines.iter().map(|line| line.replace(char::is_control, " ")).collect();
    format!("{}\n  {}", file.name, lines.join("\n  "))
}
