//! A class's folder, from the console.

use crate::*;
use std::fs;

impl Class {
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_late_hand_in_joins_the_marks_and_only_it_is_printed() {
    if python::is_skipped() {
        return;
    }
    let class = Class::of([("in/Ada.py", ONE), ("in/Max.py", ONE), ("late/Lou.py", ONE)]);
    class.json("sticks --sheets in in");
    assert_eq!(roll(&class.json("sticks --sheets in late")), "Lou 1");
    assert_eq!(class.read("in/marks.csv").lines().count(), 4);
    // What we keep beside the pupils' files is never taken for theirs.
    assert_eq!(roll(&class.json("sticks --sheets in in")), "Ada 1, Max 1");
    let other_game = class.run("--lang en check grid --sheets in late");
    assert!(String::from_utf8_lossy(&other_game.stderr).contains("holds a class of sticks"));
    assert_eq!(other_game.status.code(), Some(2));
}

#[test]
fn namesakes_keep_their_own_sheets() {
    if python::is_skipped() {
        return;
    }
    let class = Class::of([
        ("a/Lea_11_assignsubmission_file/eleven.py", ONE),
        ("a/Lea_12_assignsubmission_file/twelve.py", ONE),
        ("b/Lea_10_assignsubmission_file/ten.py", ONE),
        ("b/Lea_12_assignsubmission_file/again.py", ONE),
    ]);
    class.json("sticks --sheets out a");
    class.json("sticks --sheets out b");
    for (sheet, name, file) in [
        ("Lea", "Lea (11)", "eleven"),
        ("Lea (2)", "Lea (12)", "again"),
        ("Lea (3)", "Lea (10)", "ten"),
    ] {
        let sheet = class.read(&format!("out/{sheet}.html"));
        assert!(sheet.contains(&format!("<h1>{name}</h1><p><code>{file}.py")), "{name}");
    }
}

#[test]
fn the_marks_in_a_folder_of_sheets_alone_are_kept() {
    if python::is_skipped() {
        return;
    }
    let class = Class::of([("Lou.py", ONE)]);
    let out = class.0.path().join("out");
    fs::create_dir(&out).unwrap();
    for file in fs::read_dir("tests/samples/sheets").unwrap().flatten() {
        fs::copy(file.path(), out.join(file.file_name())).unwrap();
    }
    let before = [class.read("out/marks.csv"), class.read("out/Zoé.html")];
    class.json("sticks --sheets out Lou.py");
    assert_eq!([class.read("out/marks (before).csv"), class.read("out/Zoé.html")], before);
    let marks = class.read("out/marks.csv");
    for row in before[0].lines().skip(1) {
        let cells: Vec<_> = row.split(';').collect();
        assert!(
            marks.contains(&format!("\n{},{},", cells[0], cells[1].replace(',', "."))),
            "{marks}"
        );
    }
    assert_eq!(marks.lines().count(), before[0].lines().count() + 1);
}

#[test]
fn a_sound_game_on_a_grid_gets_sixteen_and_each_part_of_its_opening_counts() {
    if python::is_skipped() {
        return;
    }
    let game = GRID.split("def ordinateur").next().unwrap().to_owned() + "jouer()\n";
    let class = Class::numbered(&[
        game.clone(),
        GRID.to_owned() + "jouer()\n",
        planted(&game, "j1, j2 = creation_joueur()", "j1, j2 = 'Un', 'Deux'"),
        planted(&game, "joueurs = toss(j1, j2)", "joueurs = j1, j2"),
        planted(&game, "print(lettre, *ligne)", "print(*ligne)"),
    ]);
    let json = class.json("grid .");
    let failed = |report: &Value| with_result(&report["play"]["checks"], "failed").join(" ");
    let failed: Vec<_> = list(&json["programs"]).iter().map(failed).collect();
    assert_eq!(failed, ["", "", "names", "toss", "labels"]);
    let marks: Vec<_> = list(&json["pupils"]).iter().map(range).collect();
    // With names of the program's own, we can't tell whom the toss has chosen.
    assert_eq!(marks, [[16.0; 2], [18.0; 2], [14.0, 15.0], [14.5; 2], [15.5; 2]]);
}

#[test]
fn one_slip_is_charged_once() {
    if python::is_skipped() {
        return;
    }
    let in_function = planted(STICKS, "\"| \" * situation", "\"| \" * (situation + 1)");
    let in_main =
        STICKS.replace("affiche_situation(situation)\n", "affiche_situation(situation + 1)\n");
    let json = Class::numbered(&[in_function, in_main]).json("sticks .");
    assert_eq!(check(&json["programs"][0], "affiche_situation")["result"], "failed");
    assert_eq!(check(&json["programs"][1], "affiche_situation")["result"], "passed");
    assert_eq!(json["pupils"][0]["range"], json["pupils"][1]["range"]);
    assert!(range(&json["pupils"][0])[1] < 19.0, "{json}");
}
