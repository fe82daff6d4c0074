//! Programs that the seeded generators write: right in many ways, or with one slip.

use crate::common::cases;
use crate::*;

/// The files that a generator writes, what it says of each, and our report on each.
fn generate(generator: &str, game: &str, count: u64) -> Vec<(String, Value, Value)> {
    let class = Class::of([]);
    let mut python = Command::new("python3");
    python.arg("-B").arg(format!("tests/pupils/{generator}.py")).args([
        game,
        "1",
        &count.to_string(),
    ]);
    let output = python.arg(class.0.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let truth: Value = serde_json::from_slice(&output.stdout).unwrap();
    let with_truth = |report: Value| {
        let source = std::fs::read_to_string(class.0.path().join(text(&report["file"]))).unwrap();
        (source, truth[text(&report["file"])].clone(), report)
    };
    class.check(game).into_iter().map(with_truth).collect()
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
    for (source, _, report) in &files {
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
        unclear += usize::from(judged().any(|check| check["result"] == "unclear"));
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
        let checks = &report["play"]["checks"];
        let failed = with_result(checks, "failed");
        assert!(failed.iter().all(|name| truth["slip"] == *name), "{source}\n{truth}\n{report}");
        let verdict = text(&report["computer"]["verdict"]);
        assert!(
            truth["computer"] == verdict || matches!(verdict, "missing" | "unclear" | "unbeaten"),
            "{source}\n{truth}\n{report}"
        );
        let is_judged = match text(&truth["slip"]) {
            "" => !list(checks).is_empty() && with_result(checks, "unclear").is_empty(),
            slip => failed == [slip],
        };
        partly_judged += usize::from(!is_judged || truth["computer"] != verdict);
    }
    at_most_one_in_twenty("not judged fully", partly_judged, files.len());
}
