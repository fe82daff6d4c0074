//! An accident in a function costs that function its result, and nothing more.

use crate::*;

#[test]
fn each_accident_is_named_and_contained() {
    if python::is_skipped() {
        return;
    }
    let cases = [
        ("while True: pass", "still running after 2 s (line 3)"),
        ("while True: print('|' * 99)", "a million characters"),
        // Too much at one go: a slow machine would run out of time while it filled the memory.
        (
            "l = []\n    while True: l.append([0] * (2 * 10 ** 8))",
            if cfg!(target_os = "linux") { "too much memory" } else { "" },
        ),
        ("exit()", "called exit()"),
        ("os._exit(3)", "made Python stop"),
        ("input()", "asks for input"),
        ("while True:\n        try: return int(input())\n        except: pass", "asks for input"),
        ("return affiche_joueur(nom)", "RecursionError"),
        ("open(__file__, 'w')", "blocked here: open"),
        ("os.remove(__file__)", "blocked here: os.remove"),
        ("__import__('socket').socket()", "blocked here: socket"),
        ("__import__('subprocess').run(['true'])", "blocked here: subprocess"),
    ];
    let rest = STICKS
        .replacen("def affiche_joueur", "def unused", 1)
        .replace("affiche_joueur(joueur)", "unused(joueur)");
    let sources =
        cases.map(|(body, _)| format!("import os\ndef affiche_joueur(nom):\n    {body}\n{rest}"));
    let class = Class::numbered(&sources);
    for (report, (_, expected)) in class.check("sticks").iter().zip(cases) {
        assert!(
            text(&function(report, "affiche_joueur")["detail"]).contains(expected),
            "{expected}: {report}"
        );
        assert_eq!(
            (not_passed(report), text(&report["computer"]["verdict"])),
            (vec!["affiche_joueur"], "flawless")
        );
    }
    assert_eq!(std::fs::read_to_string(class.0.path().join("08.py")).unwrap(), sources[8]);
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
    let (class, scratch) = (
        Class::numbered(&["def ordinateur(n):\n    while True: pass"]),
        tempfile::tempdir().unwrap(),
    );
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
    std::thread::sleep(std::time::Duration::from_millis(500));
    check.kill().and_then(|()| check.wait()).unwrap();
    assert!(becomes(false));
}
