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
        ("open('mots.txt')", "unclear", "asked for the file mots.txt"),
        ("raise OSError(28, 'not really full')", "unclear", "not really full"),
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
