//! Programs that the seeded generators write: right in many ways, or with one slip.

use crate::common::cases;
use crate::*;

/// The files that a generator writes, and what it says of each.
fn write(generator: &str, game: &str, count: u64) -> (Class, Value) {
    let class = Class::of([]);
    let mut python = bare_python();
    python.arg(format!("tests/pupils/{generator}.py")).args([game, "1", &count.to_string()]);
    let output = python.arg(class.0.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    (class, serde_json::from_slice(&output.stdout).unwrap())
}

/// The same, with our report on each.
fn generate(generator: &str, game: &str, count: u64) -> Vec<(String, Value, Value)> {
    let (class, truth) = write(generator, game, count);
    let with_truth = |report: Value| {
        let source = std::fs::read_to_string(class.0.path().join(text(&report["file"]))).unwrap();
        (source, truth[text(&report["file"])].clone(), report)
    };
    class.check(game).into_iter().map(with_truth).collect()
}

/// The checks that are unclear, but for those that must be: a result in words that we don't know
/// can't pass.
#[track_caller]
fn needless_doubts<'a>(report: &'a Value, truth: &Value) -> Vec<&'a str> {
    let judged = list(&report["functions"]).iter().chain(list(&report["play"]["checks"]));
    let unclear = judged.filter(|check| check["result"] == "unclear");
    let mut names: Vec<_> = unclear.map(|check| text(&check["name"])).collect();
    if truth["has_known_words"] == false {
        assert_ne!(check(report, "win")["result"], "passed", "{report}");
        names.retain(|name| !matches!(*name, "win" | "draw" | "jouer"));
    }
    names
}

fn at_most_one_in_twenty(what: &str, some: usize, all: usize) {
    println!("{what}: {some} of {all}");
    assert!(all > 0 && some * 20 <= all, "{what}: {some} of {all}");
}

#[test]
fn no_right_answer_fails_however_it_is_rewritten() {
    if python::is_skipped() {
        return;
    }
    let files: Vec<_> = ["sticks", "grid"]
        .iter()
        .flat_map(|game| generate("rewrites", game, cases(20, 1000)))
        .collect();
    let mut unclear = 0;
    for (source, truth, report) in &files {
        // Sticks ask nothing about letters, and the rewrites leave the form alone.
        let judged = || {
            list(&report["functions"])
                .iter()
                .chain(list(&report["play"]["checks"]))
                .filter(|check| check["name"] != "typo")
        };
        assert!(
            judged().all(|check| matches!(text(&check["result"]), "passed" | "unclear")),
            "{source}\n{report}"
        );
        unclear += usize::from(!needless_doubts(report, truth).is_empty());
    }
    at_most_one_in_twenty("unclear", unclear, files.len());
}

#[test]
fn each_slip_that_changes_what_is_asked_for_is_caught() {
    if python::is_skipped() {
        return;
    }
    for game in ["sticks", "grid"] {
        let files = generate("mutants", game, cases(20, 1000));
        println!("{game}: {} slips", files.len());
        let is_caught = |report: &Value| {
            checks(report).any(|check| {
                check["result"] == "failed"
                    && !matches!(text(&check["name"]), "file_name" | "zones" | "docstrings")
                    && (game, text(&check["name"])) != ("sticks", "typo")
            })
        };
        let missed: Vec<_> = files
            .iter()
            .filter(|(.., report)| !is_caught(report))
            .map(|(_, slip, _)| text(slip))
            .collect();
        assert!(files.len() >= 20 && missed.is_empty(), "{missed:#?}");
    }
}

#[test]
fn in_any_dialect_no_program_is_falsely_blamed_and_nearly_all_are_judged() {
    if python::is_skipped() {
        return;
    }
    let files: Vec<_> = ["sticks", "grid"]
        .iter()
        .flat_map(|game| generate("dialects", game, cases(25, 500)))
        .collect();
    let mut partly_judged = 0;
    for (source, truth, report) in &files {
        let blamed = with_result(&report["play"]["checks"], "failed");
        let asks_both_names = !source.contains("names = ['") && truth["computer"] == "missing";
        let has_toss = source.contains("random.shuffle(names)");
        assert!(!(asks_both_names && blamed.contains(&"names")), "{source}\n{report}");
        assert!(!(has_toss && blamed.contains(&"toss")), "{source}\n{report}");
        let checks = &of_the_game(report);
        let failed = with_result(checks, "failed");
        assert!(failed.iter().all(|name| truth["slip"] == *name), "{source}\n{truth}\n{report}");
        let verdict = text(&report["computer"]["verdict"]);
        assert!(
            truth["computer"] == verdict || matches!(verdict, "missing" | "unclear" | "unbeaten"),
            "{source}\n{truth}\n{report}"
        );
        let is_judged = match text(&truth["slip"]) {
            "" => !list(checks).is_empty() && needless_doubts(report, truth).is_empty(),
            slip => failed == [slip],
        };
        partly_judged += usize::from(!is_judged || truth["computer"] != verdict);
    }
    at_most_one_in_twenty("not judged fully", partly_judged, files.len());
}

#[test]
fn no_program_with_a_fatal_slip_can_get_above_twelve() {
    if python::is_skipped() {
        return;
    }
    for game in ["sticks", "grid"] {
        let (class, slips) = write("fatal", game, cases(24, 400));
        for pupil in list(&class.json(&format!("{game} ."))["pupils"]) {
            let file = text(&pupil["main"]);
            let source = std::fs::read_to_string(class.0.path().join(file)).unwrap();
            assert!(
                pupil["range"][1].as_f64().is_some_and(|high| high <= 12.0),
                "{source}\n{}\n{pupil}",
                slips[file]
            );
        }
    }
}
