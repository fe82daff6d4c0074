//! Whole programs, played.

use crate::*;
use std::io::Write;
use std::process::Stdio;

fn game() -> String {
    GRID.split("def ordinateur").next().unwrap().to_owned() + "jouer()\n"
}

#[test]
fn one_slip_in_the_main_program_fails_one_check() {
    if python::is_skipped() {
        return;
    }
    let cases = [
        ("choisir(joueur, g))", "choisir(g, joueur))", "runs"),
        ("joueurs = toss(j1, j2)", "toss(j1, j2); joueurs = j1, j2", "toss"),
        ("joueurs = toss(j1, j2)", "joueurs = toss(j1, j2)[::-1]", "toss"),
        ("\"XO\"[tour % 2]", "\"X\"", "turns"),
        ("in range(9):", "in range(99):", "draw"),
        ("print(\"Match nul\")", "print(joueur, \"a gagné\")", "draw"),
        ("if test_victoire(g, pion):", "if tour < 8 and test_victoire(g, pion):", "win"),
        ("print(joueur, \"a gagné\")", "print(joueurs[1 - tour % 2], \"a gagné\")", "win"),
        (
            "        g = positionner(g, pion, choisir(joueur, g))\n        affichage(g)",
            "        c = choisir(joueur, g)\n        affichage(g)\n        g = positionner(g, pion, c)",
            "display",
        ),
    ];
    let sources = cases.map(|(old, new, _)| planted(&game(), old, new));
    for (report, (_, slip, failed)) in Class::numbered(&sources).check("grid").iter().zip(cases) {
        assert_eq!(
            with_result(&report["play"]["checks"], "failed"),
            [failed],
            "{slip}\n{}",
            report["play"]
        );
        assert_eq!(not_passed(report), [""; 0]);
    }
}

#[test]
fn the_keys_of_a_failure_repeat_it_in_plain_python() {
    if python::is_skipped() {
        return;
    }
    let source = planted(
        &game(),
        "while case not in libres(g):",
        "while g['ABC'.index(case[0])][int(case[1])] != VIDE:",
    );
    let class = Class::numbered(&[planted(
        &source,
        "    j1, j2 = creation_joueur()",
        "    input('Entrée')\n    j1, j2 = creation_joueur()",
    )]);
    let reports = class.check("grid");
    for name in ["illegal_move", "typo"] {
        let failed = check(&reports[0], name);
        let keys: String =
            list(&failed["typed"]).iter().map(|key| format!("{}\n", text(key))).collect();
        let mut python = Command::new("python3");
        python
            .args(["-c", "import time, runpy; time.sleep = id; runpy.run_path('00.py')"])
            .current_dir(class.0.path());
        let mut python = python
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        python.stdin.take().unwrap().write_all(keys.as_bytes()).unwrap();
        let errors = String::from_utf8(python.wait_with_output().unwrap().stderr).unwrap();
        let error = errors.lines().last().unwrap();
        assert!(
            error.contains("Error") && text(&failed["detail"]).contains(error),
            "{error}\n{failed}"
        );
    }
}

#[test]
fn what_is_no_console_game_passes_nothing_and_is_blamed_for_nothing() {
    if python::is_skipped() {
        return;
    }
    let class = Class::numbered(&[
        "from tkinter import *\ngrille = Tk()\ngrille.mainloop()",
        "import pygame\npygame.init()\nboard = ['O']",
        "notes = [float(input('Note : ')) for _ in range(5)]\nprint('|' * int(sum(notes) / 5))",
        "while int(input('Devine : ')) != 37:\n    print('Non')",
        "import no_such_package\nboard = input('X or O? ')",
    ]);
    for game in ["grid", "sticks"] {
        let json = class.json(&format!("{game} ."));
        for report in list(&json["programs"]) {
            assert!(
                checks(report).all(|check| matches!(text(&check["result"]), "unclear" | "missing")),
                "{report}"
            );
        }
        assert!(list(&json["pupils"]).iter().all(|pupil| pupil["mark"].is_null()));
    }
}

#[test]
fn a_plain_minimax_inside_a_program_is_proven_flawless() {
    if python::is_skipped() {
        return;
    }
    let game = "
g = [['#'] * 3 for _ in range(3)]
for tour in range(9):
    if tour % 2:
        i, j = ordi(g, 'O')
    else:
        while (case := input('Case ? ')) not in [str(n + 1) for n in range(9) if g[n // 3][n % 3] == '#']:
            pass
        i, j = divmod(int(case) - 1, 3)
    g[i][j] = 'XO'[tour % 2]
    print(*map(' '.join, g), sep='\\n')
    if gagne(g, g[i][j]):
        print(g[i][j], 'gagne')
        break
else:
    print('Match nul')
";
    let perfect = include_str!("minimax.py").replace("def ordinateur", "def ordi") + game;
    let careless = planted(
        &perfect,
        "ordi(g, 'O')",
        "(0, 1) if g[0] == ['#', '#', 'X'] and tour == 1 else ordi(g, 'O')",
    );
    let reports = Class::numbered(&[perfect, careless]).check("grid");
    assert_eq!(reports[0]["computer"]["verdict"], "flawless", "{}", reports[0]);
    assert_eq!(reports[1]["computer"]["verdict"], "flawed");
    assert!(text(&reports[1]["computer"]["game"]).starts_with("3x3k3 A2 A1 "));
}
