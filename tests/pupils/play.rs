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
        ("joueurs[tour % 2]", "joueurs[0]", "turns"),
        ("choisir(joueur, g))", "choisir(j2 + ' ' + pion, g))", "turns"),
        ("[VIDE] * 3", "[VIDE] * 2", "turns"),
        ("[VIDE] * 3", "[VIDE] * 4", "display"),
        ("in range(9):", "in range(99):", "draw"),
        ("print(\"Match nul\")", "pass", "draw"),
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
        let mut python = bare_python();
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
            // Form is read off the code, even of a game in a window.
            let mut tried = checks(report).filter(|check| !list(&report["form"]).contains(check));
            assert!(
                tried.all(|check| matches!(text(&check["result"]), "unclear" | "missing")),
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

#[test]
fn a_grid_is_read_with_no_frame_with_tabs_or_with_cells_of_no_width() {
    if python::is_skipped() {
        return;
    }
    let program = |empty: &str, row: &str| {
        format!(
            "g = ['{empty}'] * 9
L = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
for t in range(9):
    p = 'XO'[t % 2]
    c = ''
    while not (c in list('123456789') and g[int(c) - 1] == '{empty}'):
        c = input('Case pour ' + p + ' ? ')
    g[int(c) - 1] = p
    for r in (0, 3, 6):
        print({row})
    if any(all(g[i] == p for i in l) for l in L):
        print(p, 'gagne')
        break
else:
    print('Match nul')
"
        )
    };
    let sources = [
        program(" ", "''.join(g[r:r + 3]) + '\\n'"),
        program("", "' | '.join(g[r:r + 3])"),
        program(".", "' ' * (r > 0) + '\\t' + ' '.join(g[r:r + 3])"),
    ];
    for report in Class::numbered(&sources).check("grid") {
        assert_eq!(with_result(&report["play"]["checks"], "passed").len(), 7, "{}", report["play"]);
    }
}

#[test]
fn a_computer_is_judged_by_the_rules_that_its_program_asks_for_and_plays_by() {
    if python::is_skipped() {
        return;
    }
    let source = "n = int(input('Sticks? '))
m = int(input('At most? '))
while n > 0:
    c = n % (m + 1) or 1
    n -= c
    print('Computer takes', c, '- there remain', n, 'sticks')
    if n == 0:
        print('Computer wins')
        break
    t = 0
    while not 1 <= t <= min(m, n):
        t = int(input('Your take? '))
    n -= t
    print('Now there remain', n, 'sticks')
    if n == 0:
        print('You win')
";
    let report = &Class::numbered(&[source.to_owned()]).check("sticks")[0];
    assert_eq!(with_result(&report["play"]["checks"], "failed"), ["typo"], "{report}");
    assert_eq!(report["computer"]["verdict"], "unbeaten", "{report}");
}

/// A right game for two on a grid of this size, with these pieces of Python in it.
fn grid_program(size: u8, marks: &str, empty: &str, cell: &str, ending: &str) -> String {
    format!(
        "def partie():
    N = {size}
    g = {{}}
    names = {{'ABCD'[r] + str(c + 1): (r, c) for r in range(N) for c in range(N)}}
    R = range(N)
    lines = [[(r, c) for c in R] for r in R] + [[(r, c) for r in R] for c in R]
    lines += [[(r, r) for r in R], [(r, N - 1 - r) for r in R]]
    for t in range(N * N):
        p = '{marks}'[t % 2]
        case = ''
        while case not in names or names[case] in g:
            case = input('Case pour ' + p + ' ? ')
        g[names[case]] = p
        for r in R:
            print('|'.join({cell}.format(g.get((r, c), {empty})) for c in R))
        if any(all(g.get(at) == p for at in line) for line in lines):
            {ending}
    return 'Match nul'
"
    )
}

#[test]
fn right_grids_pass_with_emoji_named_cells_a_fixed_larger_size_or_a_returned_result() {
    if python::is_skipped() {
        return;
    }
    let returns = "return p + ' gagne'";
    let name = "'ABCD'[r] + str(c + 1)";
    let sources = [
        grid_program(3, "❌⭕", "' '", "' {} '", returns),
        grid_program(3, "XO", name, "' {} '", returns),
        grid_program(4, "XO", "'.'", "'{}'", returns),
        grid_program(3, "XO", "'.'", "'{}'", "return 'VOCE GANHOU O JOGO'"),
    ];
    for report in Class::numbered(&sources).check("grid") {
        assert_eq!(with_result(&report["play"]["checks"], "passed").len(), 7, "{report}");
    }
}

#[test]
fn a_computer_is_followed_with_an_unshown_heap_after_long_training_and_past_a_mode_that_hangs() {
    if python::is_skipped() {
        return;
    }
    let program = "import random
n = 18
while n > 0:
    t = ''
    while t not in ['1', '2', '3'][:n]:
        t = input('Combien ? ')
    n -= int(t)
    if n == 0:
        print('Perdu ! Vous avez pris le dernier')
        break
    c = random.randint(1, min(3, n))
    n -= c
    print('Le robot prend', c, 'et il reste', n, 'bâtonnets')
    if n == 0:
        print('Bravo ! Le robot a pris le dernier bâtonnet')
";
    let trained = planted(program, "n = 18", "[random.random() for _ in range(3000)]\nn = 18");
    let menu = "m = ''\nwhile m not in ('1', '3'):\n    m = input('Mode 1 ou 3 ? ')\n";
    let hanging = planted(program, "n = 18", &format!("{menu}while m == '3':\n    pass\nn = 18"));
    for report in Class::numbered(&[program.to_owned(), trained, hanging]).check("sticks") {
        assert_eq!(with_result(&report["play"]["checks"], "passed").len(), 6, "{report}");
        assert_eq!(report["computer"]["verdict"], "flawed", "{report}");
    }
}

#[test]
fn a_name_is_not_given_for_a_mark() {
    if python::is_skipped() {
        return;
    }
    let asks = "m = input('Ton signe, X ou O ? ').upper()\nm = [m, 'O' if m == 'X' else 'X']\n";
    let program = grid_program(3, "XO", "'.'", "' {} '", "return p + ' gagne'");
    let source = asks.to_owned() + &planted(&program, "'XO'[t", "m[t") + "print(partie())\n";
    let report = &Class::numbered(&[source]).check("grid")[0];
    assert_eq!(with_result(&report["play"]["checks"], "passed").len(), 7, "{report}");
}

#[test]
fn sticks_are_never_blamed_for_a_limit_that_we_typed_or_do_not_know() {
    if python::is_skipped() {
        return;
    }
    let game = "p = 0
while n > 0:
    t = ''
    while not (t.isdigit() and 1 <= int(t) <= min(m, n)):
        t = input('Joueur ' + str(p + 1) + ', combien ? ')
    n -= int(t)
    print('Il reste', n, 'allumettes')
    p = 1 - p
print('Joueur', p + 1, 'gagne')
";
    let asks = "n = m = 0
while not 10 <= n <= 60:
    n = int(input('Allumettes ? '))
while not 0 < m < n:
    m = int(input('Au plus ? '))
";
    let doubling = planted(game, "    p = 1 - p", "    p = 1 - p\n    m = 2 * int(t)");
    let sources = [format!("{asks}{game}"), format!("n, m = 20, 19\n{doubling}")];
    let reports = Class::numbered(&sources).check("sticks");
    let [typed, unknown] = [&reports[0], &reports[1]].map(|report| &report["play"]["checks"]);
    assert_eq!(with_result(typed, "passed").len(), 6, "{typed}");
    assert_eq!(with_result(unknown, "unclear").len(), 5, "{unknown}");
}

#[test]
fn a_take_of_four_is_blamed_unless_the_computer_takes_as_many() {
    if python::is_skipped() {
        return;
    }
    let program = |reply: u8| {
        format!(
            "n = 18
print('Prends 1, 2 ou 3 bâtonnets sur', n)
while n > 0:
    t = 0
    while not 1 <= t <= n:
        t = int(input('Combien ? '))
    n -= t
    if n == 0:
        print('Tu as perdu')
        break
    n -= min({reply}, n)
    print('Il reste', n, 'bâtonnets')
    if n == 0:
        print('Tu as gagné')
"
        )
    };
    let reports = Class::numbered(&[program(1), program(5)]).check("sticks");
    assert_eq!(check(&reports[0], "illegal_move")["result"], "failed", "{}", reports[0]);
    assert_eq!(check(&reports[1], "illegal_move")["result"], "unclear", "{}", reports[1]);
}

#[test]
fn a_second_asking_that_forgets_the_edges_of_the_grid_fails() {
    if python::is_skipped() {
        return;
    }
    let program = grid_program(3, "XO", "'.'", "' {} '", "return p + ' gagne'");
    let asks = "while case not in names or names[case] in g:
            case = input('Case pour ' + p + ' ? ')";
    let in_two_parts = "while case not in names:
            case = input('Ligne ? ') + input('Colonne ? ')
        while names[case] in g:
            case = input('Autre ligne ? ') + input('Autre colonne ? ')";
    let forgetful = planted(&program, asks, in_two_parts);
    let careful = planted(&forgetful, "while names[", "while case not in names or names[");
    let reports = Class::numbered(&[forgetful, careful]).check("grid");
    assert_eq!(with_result(&of_the_game(&reports[0]), "failed"), ["illegal_move"]);
    assert_eq!(with_result(&of_the_game(&reports[1]), "passed").len(), 7, "{}", reports[1]);
}
