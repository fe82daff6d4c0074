//! What a verdict rests on, and what it does to the mark.

use crate::*;

/// A game for two on a grid `g` of rows. `asks` sets `c`, a free cell's name, for the mark `p`.
fn grid_game(asks: &str, won: &str) -> String {
    format!(
        "def show(g):
    for row in g:
        print(*row)
def free(c):
    return len(c) == 2 and c[0] in 'abc' and c[1] in '123' and g['abc'.index(c[0])][int(c[1]) - 1] == '.'
def has_line(p):
    lines = g + [list(c) for c in zip(*g)] + [[g[i][i] for i in range(3)], [g[i][2 - i] for i in range(3)]]
    return [p] * 3 in lines
g = [['.'] * 3 for _ in range(3)]
show(g)
for turn in range(9):
    p = 'XO'[turn % 2]
    c = ''
    while not free(c):
        {asks}
    g['abc'.index(c[0])][int(c[1]) - 1] = p
    show(g)
    if has_line(p):
        print({won})
        break
else:
    print('It is a tie')
"
    )
}

const ASKS: &str = "c = input(p + ', your cell on the grid? ')";
const WON: &str = "p, 'wins'";

/// A game for two, which `a` begins.
fn sticks_game(takes: &str, ending: &str) -> String {
    format!(
        "a, b = 'Player 1', 'Player 2'
n = 18
while n > 0:
    print(n, 'sticks are left')
    t = ''
    while not (t.isdigit() and int(t) in ({takes}) and int(t) <= n):
        t = input(a + ', take {takes}: ')
    n -= int(t)
    a, b = b, a
print({ending})
"
    )
}

const LOST: &str = "b, 'loses'";

#[track_caller]
fn assert_all_pass(game: &str, sources: &[String]) {
    for (report, source) in Class::numbered(sources).check(game).iter().zip(sources) {
        let checks = &of_the_game(report);
        assert!(list(checks).len() > 5, "{source}\n{report}");
        assert_eq!(with_result(checks, "passed").len(), list(checks).len(), "{source}\n{checks}");
    }
}

fn sheet(class: &Class, name: &str) -> String {
    let page = std::fs::read_to_string(class.0.path().join(format!("out/{name}.html"))).unwrap();
    page.split("</style>").last().unwrap().to_owned()
}

#[test]
fn a_move_may_be_a_command_and_come_with_a_mark_or_a_confirmation() {
    if python::is_skipped() {
        return;
    }
    let command = "w = input('Type mark and a cell, as in mark b2: ').split()
        c = w[1] if len(w) == 2 and w[0] == 'mark' else ''";
    let mark_first = "while input('Which sign? ') != p:
            print('It is not its turn')
        c = input('Which cell? ')";
    let mark_after = "c = input('Which cell? ')\n        p = input('Which sign? ')";
    let confirmed = format!("{ASKS}\n        if input('Sure? ') != 'yes':\n            c = ''");
    assert_all_pass(
        "grid",
        &[command, mark_first, mark_after, &confirmed].map(|asks| grid_game(asks, WON)),
    );
    let game = sticks_game("1, 2, 3", LOST);
    let by_command = planted(
        &game,
        "3: ')",
        "3: ').split()\n        t = t[1] if len(t) == 2 and t[0] == 'take' else ''",
    );
    let confirmed =
        planted(&game, "    n -= ", "    if input('Sure? ') != 'y':\n        continue\n    n -= ");
    assert_all_pass("sticks", &[by_command, confirmed]);
}

#[test]
fn takes_are_the_programs_own_and_one_that_it_offers_must_be_accepted() {
    if python::is_skipped() {
        return;
    }
    assert_all_pass("sticks", &[sticks_game("1, 2, 5", LOST), sticks_game("1, 4, 6", LOST)]);
    let refusing = planted(&sticks_game("1, 2, 3", LOST), "in (1, 2, 3)", "in (1, 3)");
    let report = &Class::numbered(&[refusing]).check("sticks")[0];
    assert!(text(&check(report, "turns")["detail"]).contains("refuses \"2\""), "{report}");
}

#[test]
fn a_menu_of_one_two_three_is_no_take_and_a_second_round_is_not_judged() {
    if python::is_skipped() {
        return;
    }
    let game = sticks_game("1, 2, 3", LOST);
    let asks_alike = planted(&game, "t = input(a + ', take 1, 2, 3: ')", "t = ask(a)");
    let menu = format!(
        "def ask(who):\n    print(who)\n    return input('1, 2 or 3? ')\nspeed = ask('Speed')\n{asks_alike}"
    );
    let twice = |game: &str| format!("for round in (1, 2):\n    {}", game.replace('\n', "\n    "));
    assert_all_pass("sticks", &[menu, twice(&game)]);
    assert_all_pass("grid", &[twice(&grid_game(ASKS, WON))]);
}

#[test]
fn a_result_passes_only_if_it_is_read() {
    if python::is_skipped() {
        return;
    }
    let cases = [
        ("'Sorry,', p, 'loses'", "failed"),
        ("'Well played, but', p, 'has lost!'", "failed"),
        ("'Congratulations', 'XO'[1 - turn % 2]", "failed"),
        ("p, 'ameshindwa'", "unclear"),
        ("['Red', 'Blue'][1 - turn % 2], 'wins'", "unclear"),
        ("'Sorry', 'XO'[1 - turn % 2] + ',', p, 'wins'", "passed"),
        ("p, 'beats', 'XO'[1 - turn % 2]", "passed"),
        ("'Player', 1 + turn % 2, 'wins in', turn + 1, 'moves'", "passed"),
    ];
    let json = Class::numbered(&cases.map(|(won, _)| grid_game(ASKS, won))).json("grid .");
    for (at, (won, result)) in cases.into_iter().enumerate() {
        let win = check(&json["programs"][at], "win");
        assert_eq!(win["result"], result, "{won}\n{win}");
        let pupil = &json["pupils"][at];
        let [low, high] = range(pupil);
        let is_open = result == "unclear";
        assert_eq!(
            [low < high, pupil["mark"].is_null(), pupil["to_look_at"] == true],
            [is_open; 3]
        );
        assert_eq!(notes(&json, &format!("{at:02}")).contains("To settle: A win ends"), is_open);
        assert_eq!(win.get("rests_on"), is_open.then_some(&Value::Null));
    }
    let by_tab = sticks_game("1, 2, 3", "a, 'won\\t' + b, 'lost'");
    let to_the_mover = sticks_game("1, 2, 3", "'Won!' if n else 'Lost!'").replace("n > 0", "n > 1");
    assert_all_pass("sticks", &[by_tab, to_the_mover]);
    let unnamed = sticks_game("1, 2, 3", "b, 'wins'").replace("a + ', take", "'Take");
    let echoing = planted(&unnamed, "    n -= int(t)", "    n -= int(t)\n    print(a, 'takes', t)");
    let reports = Class::numbered(&[echoing, unnamed]).check("sticks");
    assert_eq!(with_result(&reports[0]["play"]["checks"], "failed"), ["win"], "{}", reports[0]);
    assert_ne!(check(&reports[1], "win")["result"], "passed", "{}", reports[1]);
}

#[test]
fn two_cells_run_together_are_off_the_grid_and_a_goodbye_is_no_result() {
    if python::is_skipped() {
        return;
    }
    let by_number = "n = input('Cell? ')
        c = 'abc'[(int(n) - 1) // 3] + '312'[int(n) % 3] if n and n in '123456789' else ''";
    let report = &Class::numbered(&[grid_game(by_number, WON)]).check("grid")[0];
    assert_eq!(with_result(&of_the_game(report), "failed"), ["illegal_move"], "{report}");
    let terse = sticks_game("1, 2, 3", "b + ' loses' if t != '2' else ''") + "print('Goodbye')";
    let report = &Class::numbered(&[terse]).check("sticks")[0];
    assert!(text(&check(report, "win")["detail"]).contains("without saying"), "{report}");
}

#[test]
fn a_computer_is_found_behind_a_letter_and_its_hang_at_a_draw_hides_nothing_else() {
    if python::is_skipped() {
        return;
    }
    let reply = "    while solo and not free(c := random.choice('abc') + random.choice('123')):
        pass
    if solo:
        g['abc'.index(c[0])][int(c[1]) - 1] = 'O'
        show(g)
        if has_line('O'):
            print('O wins')
            break
else:";
    let game = planted(&grid_game(ASKS, WON), "else:", reply)
        .replace("turn % 2", "0 if solo else turn % 2");
    let behind_a_letter = format!(
        "import random\nsolo = input('Alone? [Y/N] ')[0] in 'Yy' or input('Really? ') in 'Nn'\n{game}"
    );
    let always_alone = format!("import random\nsolo = True\n{game}");
    let reports = Class::numbered(&[behind_a_letter, always_alone]).check("grid");
    assert_eq!(reports[0]["computer"]["verdict"], "flawed", "{}", reports[0]);
    let checks = &of_the_game(&reports[1]);
    assert_eq!(
        (with_result(checks, "failed"), with_result(checks, "passed").len()),
        (vec!["draw"], 6)
    );
}

#[test]
fn names_are_seen_even_where_the_first_move_ends_the_game() {
    if python::is_skipped() {
        return;
    }
    let aliased = planted(GRID, "g = [[VIDE] * 3 for _ in range(3)]", "g = [[VIDE] * 3] * 3");
    let report = &Class::numbered(&[aliased]).check("grid")[0];
    assert_eq!(check(report, "win")["result"], "failed", "{report}");
    assert_eq!(check(report, "names")["result"], "passed", "{report}");
}

#[test]
fn a_pupils_own_bug_hides_checks_flags_nobody_and_leads_the_advice() {
    if python::is_skipped() {
        return;
    }
    let game = grid_game(ASKS, WON);
    let cases = [
        (
            "grid",
            planted(&game, "[['.'] * 3 for _ in range(3)]", "[['.'] * 3] * 3"),
            "How many different lists",
        ),
        ("grid", planted(&game, "[int(c[1]) - 1] = p", "[c[1]] = p"), "index must be a number"),
        (
            "grid",
            planted(&game, "[int(c[1]) - 1] = p", "[int(c[1]) - 1] == p"),
            "Which variable gets it",
        ),
        ("sticks", planted(STICKS, "situation = msj_", "msj_"), "Which variable gets it"),
    ];
    for (game, source, hint) in cases {
        let class = Class::numbered(&[&source]);
        let json = class.json(&format!("{game} --sheets out 00.py"));
        let report = &json["programs"][0];
        let win = check(report, "win");
        let cause = win["rests_on"].as_str().map_or(win, |name| check(report, name));
        assert_eq!(cause["result"], "failed", "{source}\n{report}");
        let pupil = &json["pupils"][0];
        assert!(pupil["mark"].as_f64().unwrap() <= 10.0 && pupil["to_look_at"] == false, "{json}");
        let sheet = sheet(&class, "00");
        let next = sheet
            .split("<section class=\"next\">")
            .nth(1)
            .unwrap()
            .split("</section>")
            .next()
            .unwrap();
        assert!(next.contains(hint), "{source}\n{sheet}");
    }
}

#[test]
fn a_failed_check_is_titled_by_what_went_wrong_and_a_steady_fault_is_not_occasional() {
    if python::is_skipped() {
        return;
    }
    let source = planted(GRID, "print(\"La pièce montre\", piece)", "print(piece + 1)");
    let late = planted(GRID, "print(\"Match nul\")", "print(nul)");
    let class = Class::numbered(
        &[source, late].map(|source| source.replace("def ordinateur", "def autre(x): pass\ndef _")),
    );
    let json = class.json("grid --sheets out .");
    for (report, name) in list(&json["programs"]).iter().zip(["toss", "draw"]) {
        let detail = text(&check(report, name)["detail"]);
        assert!(detail.contains("Error") && !detail.contains("some runs"), "{detail}");
    }
    let sheet = sheet(&class, "01");
    assert!(sheet.contains("<h3>A full grid doesn't end in a draw</h3>"), "{sheet}");
}

#[test]
fn a_missing_colon_costs_less_than_three_unwritten_functions() {
    if python::is_skipped() {
        return;
    }
    let colon = planted(STICKS, "situation: int) -> bool:", "situation: int) -> bool");
    let bodies = ["return situation > 0", "return min(situation, 3)", "return situation - choix"];
    let unwritten =
        bodies.iter().fold(STICKS.to_owned(), |source, body| planted(&source, body, "pass"));
    let json = Class::numbered(&[colon, unwritten]).json("sticks .");
    let [colon, unwritten] = [0, 1].map(|at| json["pupils"][at]["mark"].as_f64().unwrap());
    assert!(unwritten < colon && colon <= 10.0, "{json}");
}

#[test]
fn a_pair_is_marked_on_its_game_for_two() {
    if python::is_skipped() {
        return;
    }
    let buggy = planted(&sticks_game("1, 2, 3", "a, 'loses'"), " and int(t) <= n", "");
    let solo = planted(
        &sticks_game("1, 2, 3", "'The computer loses' if b == 'Player 2' else 'You lose'"),
        "    t = ''\n",
        "    t = '1' if a == 'Player 2' else ''\n",
    );
    let json = Class::of([
        ("ann/boyard_a_b.py", buggy.as_bytes()),
        ("bob/boyard_a_b.py", buggy.as_bytes()),
        ("bob/boyard_a_b_ordi.py", solo.as_bytes()),
        ("cyd/boyard_a_b.py", buggy.as_bytes()),
        ("cyd/boyard_a_b_2.py", STICKS.as_bytes()),
    ])
    .json("sticks .");
    for name in ["bob", "cyd"] {
        assert_eq!(range(pupil(&json, name)), range(pupil(&json, "ann")), "{json}");
    }
}

#[test]
fn a_program_that_we_cannot_follow_gets_a_range_and_no_verdict_on_its_computer() {
    if python::is_skipped() {
        return;
    }
    let asks = "c = input('Your cell on the grid, backwards, then @? ')[-2::-1]";
    let json = Class::numbered(&[grid_game(asks, WON)]).json("grid .");
    let report = &json["programs"][0];
    assert!(text(&check(report, "win")["detail"]).contains("couldn't follow"), "{report}");
    assert_eq!(report["computer"]["verdict"], "unclear");
    assert_eq!(range(&json["pupils"][0]), [1.0, 20.0]);
}

#[test]
fn a_bare_name_is_no_message_and_choisir_meets_short_answers() {
    if python::is_skipped() {
        return;
    }
    let mut bare = STICKS.to_owned();
    for words in ["\"Au tour de\", ", "\"en a pris\", ", ", \"a perdu\""] {
        bare = planted(&bare, words, "");
    }
    let report = &Class::numbered(&[bare]).check("sticks")[0];
    let failed = with_result(&report["functions"], "failed");
    assert_eq!(failed, ["affiche_joueur", "affiche_choix", "affiche_fin_partie"]);
    let functions = GRID.split("def jouer").next().unwrap();
    let sources = [0, 1].map(|at| {
        planted(functions, "while case not", &format!("while not case[{at}] or case not"))
    });
    for report in Class::numbered(&sources).check("grid") {
        assert_eq!(not_passed(&report), ["choisir"]);
    }
}

/// A process that is stopped for a while has used no time, as on a machine that is starved.
#[cfg(target_os = "linux")]
#[test]
fn a_program_that_is_kept_waiting_gets_the_same_report() {
    use std::os::unix::process::CommandExt;
    use std::time::Duration;
    if python::is_skipped() {
        return;
    }
    let class =
        Class::numbered(&[format!("sum(range(300_000))\n{}", sticks_game("1, 2, 3", LOST))]);
    let mut command = class.command("--lang en check sticks . --json");
    let check = command.process_group(0).stdout(std::process::Stdio::piped()).spawn().unwrap();
    let signal = |name: &str| {
        let group = format!("kill -s {name} -- -{}", check.id());
        assert!(Command::new("sh").args(["-c", &group]).status().unwrap().success());
    };
    for _ in 0..2 {
        std::thread::sleep(Duration::from_millis(500));
        signal("STOP");
        std::thread::sleep(Duration::from_millis(3500));
        signal("CONT");
    }
    let waited: Value = serde_json::from_slice(&check.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(waited, class.json("sticks ."));
    assert_eq!(with_result(&waited["programs"][0]["play"]["checks"], "passed").len(), 6);
}

#[test]
fn a_crash_on_our_own_nonsense_is_no_fault_of_a_program_that_we_cannot_follow() {
    if python::is_skipped() {
        return;
    }
    let tiny = "sticks = 4
while sticks > 0:
    print('|' * sticks)
    sticks -= eval(input('How many sticks? '))
print('You lose')
";
    let reports = Class::numbered(&[tiny.to_owned()]).check("sticks");
    let checks = &reports[0]["play"]["checks"];
    assert!(with_result(checks, "unclear").contains(&"turns"), "{checks}");
    assert!(with_result(checks, "failed").is_empty(), "{checks}");
}

#[test]
fn a_refused_cell_is_named_and_a_draw_that_is_only_an_end_does_not_pass() {
    if python::is_skipped() {
        return;
    }
    let game = grid_game(ASKS, WON);
    let refusing = planted(&game, "while not free(c)", "while not free(c) or c == 'c3'");
    let vague = planted(&game, "It is a tie", "That is all");
    assert_all_pass(
        "grid",
        &["Nobody wins", "Pas de gagnant"].map(|draw| planted(&game, "It is a tie", draw)),
    );
    let reports = Class::numbered(&[refusing, vague]).check("grid");
    assert_eq!(with_result(&of_the_game(&reports[0]), "failed"), ["turns"], "{}", reports[0]);
    assert!(text(&check(&reports[0], "turns")["detail"]).contains("refuses \"c3\""));
    assert_eq!(with_result(&of_the_game(&reports[1]), "unclear"), ["draw"], "{}", reports[1]);
}

#[test]
fn a_limit_that_follows_the_last_take_is_not_blamed() {
    if python::is_skipped() {
        return;
    }
    let doubling = "sticks, most = 30, 2
while sticks > 0:
    take = 0
    while not 1 <= take <= min(most, sticks):
        print(sticks, 'sticks are left, and you may take from 1 to', min(most, sticks))
        take = int(input('How many? '))
    sticks -= take
    reply = min(sticks, 2 * take)
    print('I take', reply)
    sticks, most = sticks - reply, 2 * reply
print('You win' if reply else 'You lose')
";
    let report = &Class::numbered(&[doubling]).check("sticks")[0];
    assert_eq!(check(report, "turns")["result"], "unclear", "{report}");
    assert!(with_result(&report["play"]["checks"], "failed").is_empty(), "{report}");
}

#[test]
fn a_toss_that_we_cannot_read_and_a_short_game_in_a_window_are_left_to_the_teacher() {
    if python::is_skipped() {
        return;
    }
    let toss =
        "import random\nfirst = random.randint(0, 1)\nprint(['Red', 'Blue'][first], 'opens')\n";
    let unread = toss.to_owned() + &grid_game("c = input('Your cell on the grid? ')", WON);
    let window = "import tkinter\nboard = tkinter.Tk()\nboard.mainloop()\n".to_owned();
    let json = Class::numbered(&[unread, window]).json("grid .");
    let doubts = with_result(&json["programs"][0]["play"]["checks"], "unclear");
    assert!(doubts.contains(&"toss"), "{json}");
    assert!(text(&check(&json["programs"][1], "win")["detail"]).contains("window"), "{json}");
    assert_eq!(range(&json["pupils"][1])[1], 19.5, "{json}");
}
