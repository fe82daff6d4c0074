//! The verdicts on computer players, the habits of real files, and the tournament.

use crate::*;
use tete_a_tete::rules::{Outcome, Position, SticksRules, Variant};

const FIRST_FREE: &str = "def ordinateur(g):\n    return next((i, j) for i, r in enumerate(g) for j, c in enumerate(r) if c == '#')";

/// The plain minimax, with a memory so that the tests are quick.
fn perfect() -> String {
    let memory = "\nplain, known = minimax, {}\ndef minimax(g, p):\n    key = str(g) + p\n    if key not in known:\n        known[key] = plain(g, p)\n    return known[key]\n";
    include_str!("minimax.py").to_owned() + memory
}

fn verdict(report: &Value) -> (&str, &str) {
    (text(&report["computer"]["verdict"]), text(&report["computer"]["detail"]))
}

/// The number of moves in the report's game, and how it ends.
fn replay(report: &Value, start: Position) -> (usize, Option<Outcome>) {
    let rules = if matches!(start, Position::Sticks(_)) { 2 } else { 1 };
    let moves: Vec<_> = text(&report["computer"]["game"]).split(' ').skip(rules).collect();
    let end = moves
        .iter()
        .fold(start, |position, name| position.play(position.parse_move(name).unwrap()).unwrap());
    (moves.len(), end.outcome())
}

#[test]
fn each_sticks_computer_gets_its_verdict() {
    if python::is_skipped() {
        return;
    }
    let cases = [
        ("(n - 1) % 4 or 1", "flawless", "Each of the 18 positions"),
        ("(n - 1) % 4 or random.randint(1, min(n, 3))", "flawless", "Each of the"),
        ("n % 4 or 1", "flawed", "; taking "),
        (
            "2 if n == 18 else (n - 1) % 4 or 1",
            "flawed",
            "With 18 sticks it takes 2; taking 1 wins",
        ),
        ("2 if n == 14 else (n - 1) % 4 or min(n, 3)", "flawed", "With 14 sticks it takes 2"),
        ("1 if random.random() < 0.001 else (n - 1) % 4 or 1", "flawed", "in some runs only"),
        ("1 if random.randrange(1000) == 617 else (n - 1) % 4 or 1", "flawed", "in some runs only"),
        (
            "(n - 1) % 4 or 1 + (n > 1 and random.random() < 0.5)",
            "unbeaten",
            "not every game or every draw",
        ),
        (
            "{'a': 3, 'b': 1}[{'a', 'b'}.pop()] if n == 4 else (n - 1) % 4 or 1",
            "flawed",
            "in some runs only",
        ),
        ("(n - 1) % 4 or 3", "illegal", "ordinateur(1) gave 3"),
        ("str((n - 1) % 4 or 1)", "illegal", "ordinateur(18) gave '1'"),
        ("1 + 0 // (n - 7)", "error", "ordinateur(7) stopped on ZeroDivisionError"),
        ("(", "error", "SyntaxError"),
    ];
    let sources = cases.map(|(take, ..)| {
        format!("import random\ndef ordinateur(n):\n    print('Je joue')\n    return {take}\n")
    });
    let reports = Class::numbered(&sources).check("sticks");
    for (report, (_, expected, detail)) in reports.iter().zip(cases) {
        assert!(verdict(report).0 == expected && verdict(report).1.contains(detail), "{report}");
    }
    // 2, then 3 to leave 13. It takes 1 from each lost count, and the last stick.
    let start = SticksRules::default().into();
    assert_eq!(replay(&reports[3], start).0, 9);
    assert!(text(&reports[3]["computer"]["game"]).starts_with("sticks 18 2 3 "));
    let points: f64 = reports.iter().map(|report| report["points"].as_f64().unwrap()).sum();
    // Of 12 entrants, three can fail. One does in five of their six games, which give no point.
    assert_eq!((points, reports[12]["points"].as_f64()), (12.0 * 11.0 - 5.0, Some(0.0)));
    let last_wins = Class::numbered(&[
        "def computer(n, most, wins):\n    return (n - 1 + wins) % (most + 1) or 1",
    ]);
    assert_eq!(
        verdict(&last_wins.check("sticks --count 30 --max-take 5 --last-wins")[0]).0,
        "flawless"
    );
}

#[test]
fn on_the_small_grid_a_blocker_loses_to_a_fork_and_a_minimax_is_flawless() {
    if python::is_skipped() {
        return;
    }
    let always_o = perfect() + "def ordinateur(g):\n    return minimax(g, 'O')[1]";
    let scribbles = perfect()
        + "def ordinateur(g, p):\n    i, j = minimax(g, p)[1]\n    g[i][j] = p\n    print(g)\n    return [i, j]";
    let reports =
        Class::numbered(&[GRID, FIRST_FREE, &perfect(), &scribbles, &always_o]).check("grid");
    let verdicts: Vec<_> = reports.iter().map(|report| verdict(report).0).collect();
    assert_eq!(verdicts, ["flawed", "flawed", "flawless", "flawless", "flawed"]);
    let start = Variant::new(3, 3).unwrap().into();
    for (report, length) in reports.iter().zip([7, 5]) {
        assert!(
            matches!(replay(report, start), (moves, Some(Outcome::Won(_))) if moves == length),
            "{report}"
        );
    }
    assert!(verdict(&reports[4]).1.contains("second parameter"), "{}", reports[4]);
    assert!(reports[2]["points"].as_f64() > reports[1]["points"].as_f64());
}

#[test]
fn a_large_grid_is_never_called_flawless_and_match_takes_python_files() {
    if python::is_skipped() {
        return;
    }
    let class = Class::numbered(&[FIRST_FREE, "def ordinateur(g):\n    return 'A0'"]);
    let reports = class.check("grid --size 6 --align 4");
    assert!(
        verdict(&reports[0]).0 == "flawed" && verdict(&reports[0]).1.contains("Expert 0"),
        "{}",
        reports[0]
    );
    assert!(replay(&reports[0], Variant::new(6, 4).unwrap().into()).1.is_some());
    assert_eq!((verdict(&reports[1]).0, reports[0]["points"].as_f64()), ("illegal", Some(2.0)));
    let output = class.run("--lang en match grid --openings 1 00.py expert");
    assert!(
        String::from_utf8_lossy(&output.stdout).starts_with("won 0, drawn 0, lost 2"),
        "{output:?}"
    );
}

#[test]
fn a_class_may_have_its_own_name_and_its_own_empty_sign() {
    if python::is_skipped() {
        return;
    }
    let theirs = |source: &str| source.replace("\"#\"", "\" \"").replace("ordinateur", "coup_ia");
    let class = Class::numbered(&[theirs(GRID), theirs(&perfect())]);
    let output = class
        .command("check grid --json --function coup_ia .")
        .args(["--empty", " "])
        .output()
        .unwrap();
    let reports = &serde_json::from_slice::<Value>(&output.stdout).unwrap()["programs"];
    assert_eq!((not_passed(&reports[0]).len(), verdict(&reports[1]).0), (0, "flawless"));
}

#[test]
fn the_habits_of_real_files_cost_nothing() {
    if python::is_skipped() {
        return;
    }
    let with_game =
        format!("import winsound, no_such_package, math\n{STICKS}\nmath.pi\njouer()\nexit()\n");
    let windows = STICKS.replace('\n', "\r\n");
    let latin: Vec<u8> = windows.chars().map(|c| c as u8).collect();
    let class = Class::of([
        ("a/a.py", with_game.as_bytes()),
        ("a/b.py", b"import no_such_thing\nfrom a import *\n"),
        ("élève.py", format!("\u{feff}{windows}").as_bytes()),
        ("latin.py", &latin),
        ("random.py", STICKS.as_bytes()),
    ]);
    let reports = class.check("sticks");
    for report in &reports {
        assert_eq!((not_passed(report).len(), verdict(report).0), (0, "flawless"), "{report}");
    }
    let skipped = reports[0]["skipped"].to_string();
    assert!(
        ["no_such_package", "asks for input", "exit()"].iter().all(|why| skipped.contains(why)),
        "{skipped}"
    );
    assert!(!skipped.contains("'math'") && reports[1]["skipped"].to_string().contains("of a.py"));
    assert_eq!(std::fs::read_dir(class.0.path()).unwrap().count(), 4);
}

#[test]
fn each_game_starts_afresh_and_a_memory_is_followed_along_real_games() {
    if python::is_skipped() {
        return;
    }
    let with = |code: &str| perfect() + code;
    let cases = [
        // It learns its mark at its first move.
        (
            with(
                "mine = None\ndef ordinateur(g):\n    global mine\n    mine = mine or 'XO'[str(g).count('X')]\n    return minimax(g, mine)[1]",
            ),
            "flawless",
        ),
        (
            with(
                "def ordinateur(g, p, depth=9):\n    return minimax(g, p)[1] if depth == 9 else 'A0'",
            ),
            "flawless",
        ),
        (with("def ordinateur(g, p='O'):\n    return minimax(g, p)[1]"), "flawless"),
        (
            with(
                "def ordinateur(g, p, seen=[]):\n    seen.append(1)\n    return (0, 1) if len(seen) == 1 and g[0][1] == '#' else minimax(g, p)[1]",
            ),
            "flawed",
        ),
        (
            with(
                "turns = (n for n in range(9))\ndef ordinateur(g, p):\n    return (0, 1) if next(turns) == 0 and g[0][1] == '#' else minimax(g, p)[1]",
            ),
            "flawed",
        ),
    ];
    let reports = Class::numbered(&cases.each_ref().map(|(source, _)| source)).check("grid");
    for (report, (source, expected)) in reports.iter().zip(&cases) {
        assert_eq!(verdict(report).0, *expected, "{source}\n{report}");
    }
}

#[test]
fn the_one_function_that_fits_is_guessed_and_the_suggested_lines_play_legally() {
    if python::is_skipped() {
        return;
    }
    let renamed = STICKS.replace("def ordinateur", "def coup_gagnant");
    let two_fit = renamed.clone() + "\ndef coup_lent(n):\n    return 1\n";
    let only_a_helper = "def plus_grand(n):\n    return min(n, 3)\n";
    let reports = Class::numbered(&[&renamed, &two_fit, only_a_helper]).check("sticks");
    assert!(
        verdict(&reports[0]).0 == "flawless"
            && verdict(&reports[0]).1.contains("coup_gagnant was taken")
    );
    assert_eq!([verdict(&reports[1]).0, verdict(&reports[2]).0], ["missing"; 2]);
    for game in ["sticks", "grid"] {
        let advice = Class::numbered(&[""]).check(game).remove(0);
        let (_, lines) = verdict(&advice).1.split_once('\n').unwrap();
        assert_eq!(verdict(&Class::numbered(&[lines]).check(game)[0]).0, "flawed");
    }
}
