//! Pupils' programs, through the console program.

mod accidents;
mod classes;
#[path = "../common/mod.rs"]
mod common;
mod computers;
mod confinement;
mod downloads;
mod fairness;
mod folders;
mod generated;
mod given;
mod notebooks;
mod omissions;
mod play;
mod python;
mod refusals;
mod slips;
#[cfg(target_os = "linux")]
mod stand_in;
#[cfg(target_os = "linux")]
mod starting;
#[cfg(target_os = "linux")]
mod temporary;
mod verdicts;

use serde_json::Value;
use std::process::{Command, Output};
use tempfile::TempDir;

const STICKS: &str = include_str!("sticks.py");
const GRID: &str = include_str!("grid.py");

const ONE: &[u8] = b"def msj_situation(choix, situation):\n    return situation - choix\n";

type Files<'a> = &'a [(&'a str, &'a [u8])];

/// A folder of hand-ins.
struct Class(TempDir);

impl Class {
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, source) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, source).unwrap();
        }
        Self(folder)
    }

    /// Files that are named by their place.
    fn numbered(sources: &[impl AsRef<str>]) -> Self {
        let names: Vec<_> = (0..sources.len()).map(|at| format!("{at:02}.py")).collect();
        Self::of(
            names
                .iter()
                .zip(sources)
                .map(|(name, source)| (name.as_str(), source.as_ref().as_bytes())),
        )
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tete-a-tete-engine"));
        command.env("LC_ALL", "C").current_dir(self.0.path()).args(arguments.split(' '));
        command
    }

    fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// All that `check` says with these arguments.
    fn json(&self, arguments: &str) -> Value {
        let output = self.run(&format!("--lang en check {arguments} --json"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// The report on each file, in the order of their names.
    fn check(&self, rules: &str) -> Vec<Value> {
        list(&self.json(&format!("{rules} ."))["programs"]).to_vec()
    }
}

/// A bare Python, which reads and writes UTF-8 on every system.
fn bare_python() -> Command {
    let mut python = Command::new(python::NAME.as_ref().unwrap());
    python.args(["-B", "-X", "utf8"]);
    python
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Each pupil with their number of files, then the files that are left out.
fn roll(json: &Value) -> String {
    let pupils = list(&json["pupils"])
        .iter()
        .map(|pupil| format!("{} {}", text(&pupil["name"]), list(&pupil["files"]).len()));
    let left_out = list(&json["left_out"])
        .iter()
        .map(|each| format!("-{}", text(&each["file"]).rsplit('/').next().unwrap()));
    pupils.chain(left_out).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn pupil<'a>(json: &'a Value, name: &str) -> &'a Value {
    let found = list(&json["pupils"]).iter().find(|pupil| pupil["name"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {}", roll(json)))
}

/// The lowest and the highest mark of a pupil who has made an attempt.
#[track_caller]
fn range(pupil: &Value) -> [f64; 2] {
    [0, 1].map(|end| pupil["range"][end].as_f64().unwrap_or_else(|| panic!("no range in {pupil}")))
}

/// All that a pupil's row says beside their mark.
#[track_caller]
fn notes(json: &Value, name: &str) -> String {
    list(&pupil(json, name)["notes"]).iter().map(text).collect::<Vec<_>>().join(" ")
}

/// The function, the check of play or the criterion of form that has this name.
fn check<'a>(report: &'a Value, name: &str) -> &'a Value {
    checks(report)
        .find(|check| check["name"] == name)
        .unwrap_or_else(|| panic!("no {name} in {report}"))
}

fn checks(report: &Value) -> impl Iterator<Item = &Value> {
    [&report["functions"], &report["play"]["checks"], &report["form"]].into_iter().flat_map(list)
}

/// The names of these checks that have this result.
fn with_result<'a>(checks: &'a Value, result: &str) -> Vec<&'a str> {
    list(checks)
        .iter()
        .filter(|check| check["result"] == result)
        .map(|check| text(&check["name"]))
        .collect()
}

/// The checks of play, less the toss, the names and the labels, which a short program leaves out.
fn of_the_game(report: &Value) -> Value {
    let is_of_the_opening =
        |check: &&Value| matches!(text(&check["name"]), "toss" | "names" | "labels");
    list(&report["play"]["checks"])
        .iter()
        .filter(|check| !is_of_the_opening(check))
        .cloned()
        .collect()
}

/// The source with one text replaced, which must be there.
#[track_caller]
fn planted(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "no {old:?}");
    source.replacen(old, new, 1)
}

/// The names of the functions that did not pass.
fn not_passed(report: &Value) -> Vec<&str> {
    let functions = report["functions"].as_array().unwrap().iter();
    functions
        .filter(|function| function["result"] != "passed")
        .map(|function| text(&function["name"]))
        .collect()
}

#[test]
fn the_right_answers_pass_and_the_starters_are_unwritten() {
    if python::is_skipped() {
        return;
    }
    for (game, right) in [("sticks", STICKS), ("grid", GRID)] {
        let starter = |language| {
            std::fs::read_to_string(format!("assets/python/starters/{game}_{language}.py")).unwrap()
        };
        let reports = Class::numbered(&[right, &starter("en"), &starter("fr")]).check(game);
        assert_eq!(not_passed(&reports[0]), [""; 0], "{}", reports[0]);
        for report in &reports[1..] {
            assert!(
                report["functions"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|function| function["result"] == "missing")
            );
            assert_eq!(report["computer"]["verdict"], "missing");
            assert!(text(&report["computer"]["detail"]).contains("\ndef ordinateur("));
        }
    }
}

#[test]
fn without_python_or_without_a_file_it_says_so_and_exits_with_two() {
    let no_python = Class::numbered(&[STICKS])
        .command("--lang en check sticks .")
        .env("TETE_A_TETE_PYTHON", "nowhere")
        .output();
    let class = Class::of([]);
    for (output, message) in [
        (no_python.unwrap(), "Install Thonny"),
        (class.run("--lang en check sticks ."), "no Python program"),
        (class.run("--lang fr check sticks lea.py"), "Impossible de lire lea.py"),
        (Class::numbered(&[""; 2001]).run("--lang en check sticks ."), "2,000 programs"),
    ] {
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
    }
}

#[test]
fn a_french_spreadsheet_gets_its_own_signs_and_no_formula() {
    if python::is_skipped() {
        return;
    }
    let drawn = "def ordinateur(g):\n    return next(c for c in ['B1','A0','A1','C1','B0','B2','C0','A2','C2'] if g[ord(c[0])-65][int(c[1])] == '#')";
    let class = Class::of([
        ("=1+1.py", drawn.as_bytes()),
        ("a;b.py", drawn.as_bytes()),
        ("zoé.py", b"def ordinateur(g):\n    return 0"),
    ]);
    let csv = String::from_utf8(class.run("--lang fr check grid --csv .").stdout).unwrap();
    assert!(
        csv.starts_with("\u{feff}Fichier;Fonctions;Ordinateur;Points;creation_joueur;"),
        "{csv}"
    );
    for row in [
        "\r\n'=1+1.py;0;battable;3;pas écrite;",
        "\r\n\"a;b.py\";0;battable;3;",
        "\r\nzoé.py;0;coup interdit;0;",
    ] {
        assert!(csv.contains(row), "{csv}");
    }
}
