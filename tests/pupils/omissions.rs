//! Whole programs that stop short or leave something out, and right ones that look as if they did.

use crate::*;

#[test]
fn a_game_that_ends_after_one_move_fails_and_is_unfinished() {
    if python::is_skipped() {
        return;
    }
    let sticks = planted(STICKS, "while existe_coup", "if existe_coup");
    let grid = planted(GRID, "in range(9):", "in range(1):");
    for (game, source, keys) in [("sticks", sticks, 3), ("grid", grid, 4)] {
        let json = Class::numbered(&[source]).json(&format!("{game} ."));
        let report = &json["programs"][0];
        assert_eq!(with_result(&report["play"]["checks"], "failed"), ["win"], "{report}");
        assert_eq!(list(&check(report, "win")["typed"]).len(), keys);
        assert!(json["pupils"][0]["mark"].as_f64().unwrap() <= 8.0, "{json}");
    }
}

#[test]
fn a_trial_call_or_a_notation_that_we_lack_is_not_blamed_for_stopping() {
    if python::is_skipped() {
        return;
    }
    let trial = "print(input('Un nom ? '), input('Un autre ? '), choix_coups(3))\n";
    let own_notation = planted(
        STICKS,
        "choix = int(input(\"Combien ? \"))",
        "choix = int(input('Combien ? ').split('@')[1])",
    );
    let reports = Class::numbered(&[STICKS.to_owned() + trial, own_notation]).check("sticks");
    assert_eq!(check(&reports[0], "win")["result"], "passed", "{}", reports[0]);
    assert_eq!(with_result(&reports[1]["play"]["checks"], "unclear").len(), 5, "{}", reports[1]);
}

/// A game for two on cells 1 to 9. `show` prints its `rows`, and `won` and `drawn` end it.
fn numbered_game(show: &str, won: &str, drawn: &str) -> String {
    format!(
        "names = input('Nom ? '), input('Autre nom ? ')
g = ['-'] * 9
L = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
for t in range(9):
    p = 'XO'[t % 2]
    c = ''
    while not (c in list('123456789') and g[int(c) - 1] == '-'):
        c = input('Case pour ' + p + ' ? ')
    g[int(c) - 1] = p
    rows = [' '.join(g[r:r + 3]) for r in (0, 3, 6)]
    {show}
    if any(all(g[i] == p for i in l) for l in L):
        {won}
        break
else:
    {drawn}
input('Rejouer ? ') == 'oui' and print('Relance-moi')
"
    )
}

/// Each source is played, and fails the check beside it and no other, or none if that is empty.
#[track_caller]
fn assert_fails_only(cases: &[(String, &str)]) {
    let sources: Vec<_> = cases.iter().map(|(source, _)| source).collect();
    for (report, (source, failed)) in Class::numbered(&sources).check("grid").iter().zip(cases) {
        let play = &report["play"];
        assert_eq!(check(report, "runs")["result"], "passed", "{source}\n{play}");
        let checks = of_the_game(report);
        assert_eq!(with_result(&checks, "failed").join(" "), *failed, "{source}\n{play}");
        if failed.is_empty() {
            assert!(with_result(&checks, "passed").contains(&"turns"), "{source}\n{play}");
        }
        // None of these programs has a toss.
        assert!(!with_result(&play["checks"], "passed").contains(&"toss"), "{source}\n{play}");
    }
}

const ROWS: &str = "print(*rows, sep='\\n')";
const WON: &str = "print(p, 'gagne')";
const DRAWN: &str = "print('Match nul')";

#[test]
fn an_ending_fails_for_silence_and_never_for_its_way_of_speaking() {
    if python::is_skipped() {
        return;
    }
    assert_fails_only(&[
        (numbered_game(ROWS, WON, "pass"), "draw"),
        (numbered_game(ROWS, "break", DRAWN).replace("input('Rejouer ? ')", "''"), "win"),
        (numbered_game(ROWS, "print('🏆', p)", DRAWN).replace("input('Rejouer ? ')", "''"), ""),
        (numbered_game(ROWS, WON, "print('🤝')"), ""),
        (numbered_game(&format!("t == 8 or {ROWS}"), WON, "print('🤝')"), ""),
        (numbered_game(&format!("{ROWS}; t == 8 or {ROWS}"), WON, "pass"), "draw"),
        (numbered_game(ROWS, WON, "print('0 - 0')"), ""),
        (numbered_game(ROWS, WON, "print('Tasapeli')"), ""),
        (numbered_game(ROWS, "print('Score', 1 - t % 2, t % 2)", "print('Score', 0, 0)"), ""),
        (
            numbered_game(
                &format!("{ROWS}; print('Score', 0)"),
                "print('Score', 1 + t % 2)",
                DRAWN,
            ),
            "",
        ),
        (
            numbered_game(ROWS, "print('Match null' if t == 8 else p + ' gagne')", "print('Fin')"),
            "win",
        ),
        (numbered_game(&format!("{ROWS}; print('Viigid', 0)"), WON, "print('Viigid', 1)"), ""),
    ]);
}

#[test]
fn a_grid_fails_if_it_is_unshown_or_too_large_and_never_for_what_surrounds_it() {
    if python::is_skipped() {
        return;
    }
    let lines = |lines: &str| numbered_game(&format!("print(*{lines}, sep='\\n')"), WON, DRAWN);
    assert_fails_only(&[
        (numbered_game("pass", WON, DRAWN), "display"),
        (lines("[r + ' -' for r in rows]"), "display"),
        (lines("[n + ' ' + r for n, r in zip('abcd', rows + ['- - -'])]"), "display"),
        (lines("[''.join(g)]"), ""),
        (lines("['- ' + r + ' -' for r in rows]"), ""),
        (lines("[r + ' - ' + n for n, r in zip('123', rows)]"), ""),
        (lines("[n + ' ' + r for n, r in zip(' abc ', ['- - -', *rows, '- - -'])]"), ""),
        (lines("(['Partie de ' + names[0]] + rows)"), ""),
        (lines("(rows + [name + ' : 0' for name in names])"), ""),
    ]);
}

#[test]
fn a_title_with_both_names_hides_no_fault() {
    if python::is_skipped() {
        return;
    }
    let titled = numbered_game(&format!("print(*names); {ROWS}"), WON, DRAWN);
    let asking = |whom: &str| planted(&titled, "' + p + '", &format!("' + {whom} + '"));
    assert_fails_only(&[
        (asking("names[0]"), "turns"),
        (asking("names[t % 2]"), ""),
        (asking("''"), ""),
    ]);
}

#[test]
fn a_grid_passes_inside_a_wall_or_with_its_last_move_played_for_us() {
    if python::is_skipped() {
        return;
    }
    let wall = "print('# # # # #', *['# ' + r + ' #' for r in rows], '# # # # #', sep='\\n')";
    let sources = [
        numbered_game(wall, WON, DRAWN),
        planted(&numbered_game(ROWS, WON, DRAWN), "c = ''", "c = str(g.index('-') + 1) * (t == 8)"),
    ];
    for report in Class::numbered(&sources).check("grid") {
        assert_eq!(with_result(&report["play"]["checks"], "passed").len(), 7, "{report}");
    }
}

#[test]
fn the_bars_of_a_frame_are_not_sticks_that_were_left() {
    if python::is_skipped() {
        return;
    }
    let framed = planted(STICKS, "\"| \" * situation", "'|', '|' * situation, '|'");
    let early = planted(STICKS, "while existe_coup(situation)", "while situation > 2");
    let reports = Class::numbered(&[framed, early]).check("sticks");
    assert_eq!(check(&reports[0], "win")["result"], "passed", "{}", reports[0]);
    assert_eq!(check(&reports[1], "win")["result"], "failed", "{}", reports[1]);
}

#[test]
fn a_confirmation_is_no_move_and_a_prompt_by_chance_is_no_toss() {
    if python::is_skipped() {
        return;
    }
    let game = "import random\n".to_owned() + &numbered_game(ROWS, WON, DRAWN);
    let confirms = "if input('Sûr ? ') == 'n':\n        break\n    g[int(c) - 1] = p";
    assert_fails_only(&[
        (planted(&game, "g[int(c) - 1] = p", confirms), ""),
        (planted(&game, "'Case pour ' + p", "random.choice(['Allez ', 'À ']) + names[t % 2]"), ""),
    ]);
}

#[test]
fn right_sticks_are_not_blamed_for_how_they_are_drawn_or_ended() {
    if python::is_skipped() {
        return;
    }
    let game = |show: &str, left: u8, most: &str, ending: &str| {
        format!(
            "a, b = input('Nom ? '), input('Autre nom ? ')
n = len(range(1, 19))
while n > {left}:
    {show}
    t = ''
    while t not in ['1', '2', '3'][:{most}]:
        t = input(a + ', combien ? ')
    n -= int(t)
    a, b = b, a
print({ending})
"
        )
    };
    let bars = "print('|' * n)";
    let numbered = "print(*range(19 - n, 19))";
    let tipped = "print('💣' + '-' * (n - 1))";
    let loser = "a if n else b, 'a perdu'";
    let cases = [
        (game("print('|' * (n + 1) + '\\r' + '|' * n + ' ')", 0, "n", loser), "passed"),
        (game(tipped, 0, "n", loser), "passed"),
        (game(tipped, 1, "n", loser), "passed"),
        (game(numbered, 0, "n", loser), "passed"),
        (game(numbered, 1, "n", loser), "passed"),
        (game(bars, 0, "n", "'La victoire échappe à', b"), "unclear"),
        (game(bars, 1, "n - 1", loser), "passed"),
    ];
    let sources = cases.each_ref().map(|(source, _)| source);
    for (report, (source, win)) in Class::numbered(&sources).check("sticks").iter().zip(&cases) {
        let play = &report["play"];
        assert_eq!(with_result(&play["checks"], "failed"), [""; 0], "{source}\n{play}");
        assert_eq!(check(report, "win")["result"], *win, "{source}\n{play}");
    }
}

#[test]
fn a_digit_in_a_computers_name_is_not_its_take() {
    if python::is_skipped() {
        return;
    }
    let source = "n = 18
while n > 0:
    print('|' * n)
    t = ''
    while t not in ['1', '2', '3'][:n]:
        t = input('Combien ? ')
    n -= int(t)
    if n == 0:
        print('Tu as perdu')
        break
    c = min(2, n)
    n -= c
    print('R2D2 prend', c)
    if n == 0:
        print('R2D2 a perdu')
";
    let report = &Class::numbered(&[source]).check("sticks")[0];
    assert_eq!(report["computer"]["verdict"], "flawed", "{report}");
}
