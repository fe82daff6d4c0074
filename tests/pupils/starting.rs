//! Python starts, or we say why and offer a way on.

use crate::stand_in::{IN_HARNESS, program, python_with, unconfinable_python};
use crate::*;

/// The start of a line of Python whose rest runs only when Python is first asked what it is.
const WHEN_ASKED: &str = "import sys, time; sys.flags.isolated and ";

/// Checks one right answer, with these Pythons on the path and no other.
fn check_with(pythons: &[&TempDir], flags: &str) -> Output {
    let folders = pythons.iter().map(|python| python.path().join("bin"));
    let class = Class::numbered(&[STICKS]);
    let mut command = class.command(&format!("--lang en check sticks .{flags}"));
    command.env("PATH", std::env::join_paths(folders).unwrap()).env("HOME", class.0.path());
    command.env_remove("TETE_A_TETE_PYTHON").output().unwrap()
}

#[track_caller]
fn assert_marked(output: &Output) {
    assert!(String::from_utf8_lossy(&output.stdout).contains("19 / 20"), "{output:?}");
}

#[track_caller]
fn assert_halted(output: &Output, words: &[&str]) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
}

#[test]
fn a_python_with_no_null_device_or_with_a_greeting_marks_the_class() {
    if python::is_skipped() {
        return;
    }
    for line in ["import os; os.devnull = '/nowhere/nul'", "import sys; print('Welcome', end='')"] {
        assert_marked(&check_with(&[&python_with(line)], ""));
    }
}

#[test]
fn a_python_that_will_not_do_gives_way_to_the_next() {
    if python::is_skipped() {
        return;
    }
    let good = python_with("");
    // The probe itself needs no `threading`.
    let no_harness = python_with(&format!("{IN_HARNESS}sys.modules.update(threading=None)"));
    let dead = python_with("import os; os._exit(1)");
    for first in [unconfinable_python(), no_harness, dead] {
        assert_marked(&check_with(&[&first, &good], ""));
    }
}

#[test]
fn where_python_cannot_be_confined_its_last_words_come_with_a_way_on() {
    if python::is_skipped() {
        return;
    }
    let python = unconfinable_python();
    let dead = python_with("import os; os._exit(1)");
    let path = program(&python).display().to_string();
    assert_halted(&check_with(&[&dead, &python], ""), &[&path, "Walled in", "--unconfined"]);
    assert_marked(&check_with(&[&dead, &python], " --unconfined"));

    let class = Class::numbered(&[STICKS]);
    let play = |flag| {
        let mut command = class.command(&format!("--lang en match sticks 00.py easy{flag}"));
        command.env("TETE_A_TETE_PYTHON", &path).output().unwrap()
    };
    assert_halted(&play(""), &["Walled in", "--unconfined"]);
    assert!(play(" --unconfined").status.success());
}

#[test]
fn a_harness_that_fails_at_any_step_is_quoted_and_no_pupil_is_blamed() {
    if python::is_skipped() {
        return;
    }
    for (fault, words) in [
        ("sys.modules.update(threading=None)", "import of threading halted"),
        ("sys.modules.update(resource=None)", "import of resource halted"),
        ("sys.modules.update(socket=None)", "import of socket halted"),
        ("os._exit(7)", "exit status: 7"),
    ] {
        let python = python_with(&format!("{IN_HARNESS}{fault}"));
        assert_halted(&check_with(&[&python], ""), &[words, "--unconfined"]);
    }
    let old = python_with("import sys; sys.version_info = (3, 7); sys.version = '3.7.9 '");
    assert_halted(&check_with(&[&old], ""), &["3.7.9, which is too old", "TETE_A_TETE_PYTHON"]);
}

#[test]
fn a_slow_python_is_waited_for_and_then_called_slow() {
    if python::is_skipped() {
        return;
    }
    assert_marked(&check_with(&[&python_with(&format!("{WHEN_ASKED}time.sleep(11)"))], ""));
    for _ in 0..common::cases(0, 1) {
        let stuck = python_with(&format!("{WHEN_ASKED}time.sleep(99)"));
        let class = Class::numbered(&[STICKS]);
        let output = class
            .command("--lang en check sticks .")
            .env("TETE_A_TETE_PYTHON", program(&stuck))
            .output();
        assert_halted(&output.unwrap(), &["too slow", "60 s"]);
    }
}
