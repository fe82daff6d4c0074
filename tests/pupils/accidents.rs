//! An accident in a function costs that function its result, and nothing more.

use crate::*;

#[test]
fn each_accident_is_named_and_contained() {
    if python::is_skipped() {
        return;
    }
    let mut cases = vec![
        ("while True: pass", "failed", "still running after 2 s (line 3)"),
        ("x = 9**9**9", "failed", "still running after 2 s"),
        ("__import__('threading').Event().wait()", "failed", "still running after 2 s"),
        ("while True: print('|' * 99)", "failed", "a million characters"),
        ("exit()", "failed", "called exit()"),
        ("os._exit(3)", "failed", "made Python stop"),
        (
            "while True:\n        try: return int(input())\n        except: pass",
            "failed",
            "asks for input",
        ),
        ("return affiche_joueur(nom)", "failed", "RecursionError"),
        ("for n in range(9**9): open(str(n), 'w').write('x' * 9**7)", "failed", "wrote too much"),
        ("import no_such_package", "unclear", "needs no_such_package"),
        ("import turtle; turtle.forward(9)", "unclear", "opens a window"),
    ];
    if cfg!(not(target_os = "macos")) {
        // Too much at one go: a slow machine would run out of time while it filled the memory.
        cases.push(("l = [0] * (2 * 10 ** 8)", "failed", "too much memory"));
    }
    let rest = STICKS
        .replacen("def affiche_joueur", "def unused", 1)
        .replace("affiche_joueur(joueur)", "unused(joueur)");
    let source = |&(body, ..): &(&str, _, _)| {
        format!("import os\ndef affiche_joueur(nom):\n    {body}\n{rest}")
    };
    let sources: Vec<_> = cases.iter().map(source).collect();
    for (report, (_, result, detail)) in Class::numbered(&sources).check("sticks").iter().zip(cases)
    {
        let function = check(report, "affiche_joueur");
        assert!(
            function["result"] == result && text(&function["detail"]).contains(detail),
            "{detail}: {function}"
        );
        assert_eq!(not_passed(report), ["affiche_joueur"]);
        assert_eq!(report["computer"]["verdict"], "flawless");
    }
}

#[test]
fn a_statement_that_never_ends_is_skipped_and_reported() {
    if python::is_skipped() {
        return;
    }
    let source =
        format!("while True: pass\nwhile True:\n    try: input()\n    except: pass\n{STICKS}");
    let report = &Class::numbered(&[source]).check("sticks")[0];
    assert_eq!(
        (&report["skipped"][0]["line"], &report["skipped"][1]["line"]),
        (&1.into(), &2.into())
    );
    assert_eq!(not_passed(report), [""; 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_python_outlives_a_killed_check() {
    if python::is_skipped() {
        return;
    }
    let class = Class::numbered(&["def ordinateur(n):\n    open('thinking', 'w')\n    9**9**9"]);
    let scratch = tempfile::tempdir().unwrap();
    let mut check = class.command("check sticks .").env("TMPDIR", scratch.path()).spawn().unwrap();
    let works_there = |process: std::fs::DirEntry| {
        process
            .path()
            .join("cwd")
            .read_link()
            .is_ok_and(|folder| folder.starts_with(scratch.path()))
    };
    let becomes = |is_running| {
        (0..1000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            std::fs::read_dir("/proc").unwrap().flatten().any(works_there) == is_running
        })
    };
    assert!(becomes(true));
    // The computer says that it runs by leaving a file in its folder.
    let is_thinking = || {
        scratch
            .path()
            .read_dir()
            .unwrap()
            .flatten()
            .any(|folder| folder.path().join("thinking").exists())
    };
    while !is_thinking() {
        std::thread::yield_now();
    }
    check.kill().and_then(|()| check.wait()).unwrap();
    assert!(becomes(false));
}
