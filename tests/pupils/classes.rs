//! From a class's download to marks and sheets.

use crate::*;
use std::fs;

#[test]
fn a_hand_in_gives_the_same_result_however_it_was_saved() {
    if python::is_skipped() {
        return;
    }
    let source = planted(STICKS, "return situation > 0", "return 'é'");
    let windows = source.replace('\n', "\r\n");
    let latin = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    let utf16: Vec<u8> =
        format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let declared = latin(&source.replacen('\n', " # coding: latin-1\n", 1));
    let class = Class::of([
        ("a.py", source.as_bytes()),
        ("b.py", format!("\u{feff}{windows}").as_bytes()),
        ("c.py", &latin(&windows)),
        ("d.py", &utf16),
        ("e.py", source.replace('\n', "\r").replace("    ", "\t").as_bytes()),
        ("f.py", &declared),
    ]);
    #[cfg(target_os = "linux")]
    fs::write(
        class
            .0
            .path()
            .join(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"l\xe9a.py")),
        &source,
    )
    .unwrap();
    let reports = class.check("sticks");
    assert_eq!(reports.len(), 6 + usize::from(cfg!(target_os = "linux")));
    assert!(text(&check(&reports[0], "existe_coup")["detail"]).contains("gave 'é'"));
    assert!(
        reports.iter().all(|report| report["functions"] == reports[0]["functions"]),
        "{reports:?}"
    );
}

/// The starter file, with each `pass` replaced by the right answer's body.
fn completed(game: &str, language: &str, right: &str) -> String {
    let starter =
        fs::read_to_string(format!("assets/python/starters/{game}_{language}.py")).unwrap();
    let blocks: Vec<_> = right.split("\n\n\n").collect();
    let name = |block: &str| Some(block.strip_prefix("def ")?.split('(').next()?.to_owned());
    let mut text = String::new();
    for block in starter.split("\n\n\n") {
        match blocks.iter().find(|own| name(own).is_some() && name(own) == name(block)) {
            Some(own) => text += &block.replace("    pass", own.split_once('\n').unwrap().1),
            None => text += block,
        }
        text += "\n\n\n";
    }
    let helpers = blocks
        .iter()
        .filter(|block| name(block).is_none_or(|name| !starter.contains(&format!("def {name}("))));
    let helpers: Vec<_> =
        helpers.map(|block| block.replace("from __future__ import annotations", "")).collect();
    text.replacen("\n\n\n", &format!("\n{}\n\n\n", helpers.join("\n")), 1)
}

fn marks(json: &Value) -> Vec<f64> {
    list(&json["pupils"]).iter().map(|pupil| pupil["mark"].as_f64().unwrap_or(-1.0)).collect()
}

#[test]
fn a_completed_starter_gets_all_but_the_extensions_and_a_broken_one_costs_nothing() {
    if python::is_skipped() {
        return;
    }
    for (game, right, mark) in [("sticks", STICKS, 20.0), ("grid", GRID, 16.0)] {
        let no_computer = right.split("def ordinateur").next().unwrap().trim_end();
        let bad_computer = format!("{no_computer}\n\n\ndef ordinateur(x):\n    return 1 / 0");
        let sources = [completed(game, "fr", no_computer), completed(game, "en", &bad_computer)];
        let json = Class::numbered(&sources).json(&format!("{game} ."));
        assert_eq!(marks(&json), [mark; 2], "{json}");
    }
}

#[test]
fn a_right_grid_game_gets_sixteen_with_functions_of_its_own() {
    if python::is_skipped() {
        return;
    }
    let game = GRID.split("def ordinateur").next().unwrap();
    let borrowed =
        planted(&planted(game, "    return g\n", ""), "g = positionner(", "positionner(");
    let renamed =
        game.replace("affichage", "montre").replace("toss", "tirage").replace("choisir", "lis");
    assert_eq!(marks(&Class::numbered(&[borrowed, renamed]).json("grid .")), [16.0; 2]);
}

#[test]
fn a_game_with_one_slip_is_above_one_that_cannot_finish_and_each_criterion_of_form_can_fail() {
    if python::is_skipped() {
        return;
    }
    let right = completed("sticks", "en", STICKS);
    let slips = [
        ("# Players", "", "zones"),
        (
            "def existe_coup(situation: int) -> bool:\n",
            "def existe_coup(n: int, situation=0) -> bool:\n    situation = n\n",
            "names",
        ),
        ("    \"\"\"Print whose turn it is.\"\"\"\n", "", "docstrings"),
        ("    return situation - choix", "    pass\n    return situation - choix", "no_pass"),
        ("= msj_situation(choix, situation)", "-= choix", "reuse"),
        ("joueur2), 18", "joueur2), 21", "rules"),
        ("choix < 1 or", "choix < 0 or", "choix_coups"),
        ("    affiche_fin_partie(joueur)", "    affiche_fin_partie(jouer2)", "win"),
    ];
    let json =
        Class::numbered(&slips.map(|(old, new, _)| planted(&right, old, new))).json("sticks .");
    for (report, (.., name)) in list(&json["programs"]).iter().zip(slips) {
        assert_eq!(check(report, name)["result"], "failed", "{name}");
    }
    let marks = marks(&json);
    let (unfinished, finished) = marks.split_last().unwrap();
    assert!(
        *unfinished <= 12.0 && finished.iter().all(|mark| (14.0..20.0).contains(mark)),
        "{marks:?}"
    );

    let long = GRID.split("def ordinateur").next().unwrap().to_owned()
        + &"print()\n\n# a comment\n".repeat(23)
        + "jouer()\n";
    let reports = Class::numbered(&[long.replacen("print()\n", "", 1), long]).check("grid");
    assert_eq!(
        [0, 1].map(|at| text(&check(&reports[at], "main_length")["result"])),
        ["passed", "failed"]
    );
}

#[test]
fn each_known_slip_gets_its_hint_on_the_sheet() {
    if python::is_skipped() {
        return;
    }
    let cases = [
        ("return situation - choix", "print(situation - choix)", "Printing a value"),
        ("return situation > 0", "return str(situation > 0)", "In quotes"),
        (
            "choix < 1 or choix > coups_max",
            "choix != 1 or choix != 2",
            "makes this condition false",
        ),
        (
            "return joueur1 if random() < 0.5 else joueur2",
            "if random() < 0,5: return joueur1",
            "write a half",
        ),
        ("from random import random", "import random", "stand for the module"),
        ("choix = int(input(\"Combien ? \"))", "choix = input()", "a text or a number"),
        ("choix = int(input(\"Encore : \"))", "choix_coups(coups_max); break", "the second answer"),
        ("return min(situation, 3)", "for n in (1, 2, 3):\n        return n", "this loop go round"),
        ("def msj_situation", "def maj_situation", "named maj_situation"),
    ];
    let class = Class::numbered(&cases.map(|(old, new, _)| planted(STICKS, old, new)));
    class.json("sticks --sheets out .");
    for (at, (.., hint)) in cases.iter().enumerate() {
        let sheet = fs::read_to_string(class.0.path().join(format!("out/{at:02}.html"))).unwrap();
        assert!(sheet.contains(hint), "{hint}\n{}", sheet.split("</style>").last().unwrap());
    }
}

#[test]
fn sheets_keep_text_as_text_and_never_overwrite_a_file_that_is_not_ours() {
    if python::is_skipped() {
        return;
    }
    let tagged = planted(STICKS, "return situation > 0", "return '<script>' # <script>");
    let renamed = STICKS
        .replace("situation", "tas")
        .replace("affiche_tas", "affiche_situation")
        .replace("msj_tas", "msj_situation");
    let class = Class::of([
        ("in/=1+1.py", tagged.as_bytes()),
        ("in/Lea.py", STICKS.as_bytes()),
        ("in/Zoe.py", renamed.as_bytes()),
        ("out/Zoe.html", b"mine"),
    ]);
    let read = |name: &str| fs::read_to_string(class.0.path().join("out").join(name)).unwrap();
    let json = class.json("sticks --sheets out in");
    assert_eq!(json["same"], serde_json::json!([["Lea", "Zoe"]]));
    assert!(read("=1+1.html").contains("&lt;script&gt;") && !read("=1+1.html").contains("<script"));
    assert!(!read("Lea.html").contains("Zoe") && read("Zoe (2).html").contains("Zoe"));
    let marks = read("marks.csv");
    assert!(marks.contains("\r\n'=1+1,") && marks.contains("\r\nLea,19,0,1,1,"), "{marks}");

    fs::write(class.0.path().join("out/marks.csv"), "my own weights").unwrap();
    let output = class
        .command("--lang en check sticks --sheets out in")
        .env("LC_ALL", "fr_FR.UTF-8")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("2 files that were there already"));
    assert_eq!(
        (read("Zoe.html"), read("marks.csv")),
        ("mine".to_owned(), "my own weights".to_owned())
    );
    assert!(read("marks (2).csv").contains("\r\nZoe;19;0;"));
    assert!(!class.0.path().join("out/Lea (2).html").exists());
}
