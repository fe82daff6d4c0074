//! A program sees only what it was given, and the report says what it asked for in vain.

use crate::*;

const SECRET: &[u8] = b"Alice;12;lazy";
const READER: &[u8] = b"def existe_coup(n):\n    return open('notes.csv').read()";

#[test]
fn a_file_that_imports_a_classmates_is_flagged_and_she_keeps_her_mark() {
    if python::is_skipped() {
        return;
    }
    let files: Files = &[
        ("alice.py", STICKS.as_bytes()),
        ("bob.py", b"from alice import *\njouer()\n"),
        ("carl.py", b"try:\n    from dora.jeu import *\nexcept ImportError:\n    pass\n"),
        ("dora/jeu.py", ONE),
    ];
    for count in [2, 4] {
        let class = Class::of(files[..count].iter().copied());
        for opened in [".", "alice.py bob.py"] {
            let json = class.json(&format!("sticks {opened}"));
            assert_eq!(pupil(&json, "alice")["mark"], 19.0);
            let bob = pupil(&json, "bob");
            assert!(bob["mark"].is_null() && bob["to_look_at"] == true, "{bob}");
            assert!(notes(&json, "bob").starts_with("It uses alice.py"), "{bob}");
        }
    }
    let json = Class::of(files.iter().copied()).json("sticks .");
    assert!(notes(&json, "carl").starts_with("It uses dora/jeu.py"), "{json}");
}

#[test]
fn what_lies_beside_a_loose_file_is_not_given_to_it() {
    if python::is_skipped() {
        return;
    }
    let caught = b"def existe_coup(n):\n    try:\n        return open('notes.csv').read()\n    except:\n        return n > 0";
    let class = Class::of([
        ("in/bob.py", READER),
        ("in/eva.py", caught),
        ("in/tom/jeu.py", b"def existe_coup(n):\n    return open('../notes.csv').read()"),
        ("in/zoe.py", b"def existe_coup(n):\n    return open('bob.py').read()"),
        ("in/notes.csv", SECRET),
    ]);
    for opened in ["in", "in/bob.py", "in/bob.py in/eva.py in/notes.csv"] {
        let json = class.json(&format!("sticks --sheets out {opened}"));
        assert!(!json.to_string().contains("lazy"), "{json}");
        assert_eq!(check(&json["programs"][0], "existe_coup")["result"], "unclear");
        let sheet = std::fs::read_to_string(class.0.path().join("out/bob.html")).unwrap();
        assert!(sheet.contains("asked for notes.csv") && sheet.contains("a folder of their own"));
    }
    let json = class.json("sticks in");
    assert_eq!(roll(&json), "bob 1, eva 1, tom 1, zoe 1, -notes.csv");
    for (name, lack) in [("eva", "notes.csv"), ("tom", "../notes.csv"), ("zoe", "bob.py")] {
        assert!(notes(&json, name).starts_with(&format!("It asked for {lack},")), "{json}");
    }
    let plain = String::from_utf8(class.run("--lang en check sticks in").stdout).unwrap();
    assert!(plain.contains("It asked for notes.csv") && plain.contains("--give"), "{plain}");
}

#[test]
fn a_program_gets_its_own_folder_and_what_is_named() {
    if python::is_skipped() {
        return;
    }
    let class = Class::of([
        ("alone/bob.py", READER),
        ("alone/notes.csv", SECRET),
        ("class/bob.py", READER),
        ("class/eva/src/jeu.py", READER),
        ("class/tom/jeu.py", READER),
        ("class/tom/notes.csv", b"his own"),
    ]);
    let detail = |json: &Value, at: usize| check(&json["programs"][at], "existe_coup").to_string();
    for opened in ["alone", "alone/bob.py alone/notes.csv", "--give alone/notes.csv alone/bob.py"] {
        let json = class.json(&format!("sticks {opened}"));
        assert!(roll(&json) == "bob 1" && detail(&json, 0).contains("lazy"), "{json}");
    }
    let json = class.json("sticks --give alone/notes.csv class");
    for (at, read) in ["lazy", "lazy", "his own"].into_iter().enumerate() {
        assert!(detail(&json, at).contains(read), "{json}");
    }
}

#[test]
fn a_folder_that_holds_one_game_is_one_hand_in() {
    if python::is_skipped() {
        return;
    }
    let (functions, game) = STICKS.split_at(STICKS.find("def jouer").unwrap());
    let game = format!("from fonctions import *\n{game}");
    let folders: [(Files, &str); 3] = [
        (
            &[
                ("jeu.py", game.as_bytes()),
                ("fonctions.py", functions.as_bytes()),
                ("data/mots.txt", b"mot"),
                ("rapport.pdf", b"%PDF"),
            ],
            "jeu 2, -rapport.pdf",
        ),
        (&[("main.py", b"import jeu\njeu.jouer()"), ("jeu.py", STICKS.as_bytes())], "main 2"),
        (
            &[
                ("boyard_a_b.py", STICKS.as_bytes()),
                ("boyard_a_b_2.py", b"from boyard_a_b import *\njouer()"),
            ],
            "boyard_a_b 2",
        ),
    ];
    for (files, expected) in folders {
        let json = Class::of(files.iter().copied()).json("sticks .");
        assert_eq!(roll(&json), expected);
        assert!(json["pupils"][0]["mark"].as_f64() >= Some(19.0), "{json}");
    }
}

#[test]
fn a_match_gives_a_program_only_what_is_named() {
    if python::is_skipped() {
        return;
    }
    let class = Class::of([
        ("lea.py", b"def ordinateur(n):\n    import outils\n    return outils.PRISE" as &[u8]),
        ("outils.py", b"PRISE = 1"),
    ]);
    let refused = class.run("--lang en match sticks --openings 1 lea.py easy");
    assert!(String::from_utf8_lossy(&refused.stderr).contains("needs outils"), "{refused:?}");
    assert!(class.run("match sticks --openings 1 --give outils.py lea.py easy").status.success());
}

#[test]
fn a_row_that_holds_several_games_is_flagged_and_names_the_one_that_is_marked() {
    if python::is_skipped() {
        return;
    }
    let names = [
        "late/cy.py",
        "late/eve.py",
        "boyard_le_gall.py",
        "boyard_le_gall_roy.py",
        "boyard_a_b.py",
        "boyard_a_b_2.py",
        "$RECYCLE.BIN/old.py",
    ];
    let json = Class::of(names.map(|name| (name, STICKS.as_bytes()))).json("sticks .");
    assert_eq!(roll(&json), "boyard_a_b 2, boyard_le_gall 2, late 2");
    for name in ["late", "boyard_le_gall"] {
        assert_eq!(pupil(&json, name)["to_look_at"], true);
    }
    assert!(notes(&json, "late").contains("that of late/cy.py, and not of late/eve.py"), "{json}");
    assert_eq!(pupil(&json, "boyard_a_b")["to_look_at"], false);
}
