//! A teacher reads, decides and hands back.

use crate::driver::Driver;
use crate::programs::open;
use crate::python;
use egui::Key;
use std::fs;
use std::path::{Path, PathBuf};
use tete_a_tete::internal::{Language, Launch};

const STICKS: &str = include_str!("../pupils/sticks.py");
const GRID: &str = include_str!("../pupils/grid.py");
const WINDOW: &str = "from tkinter import *\nbatons = 18\nfenetre = Tk()\ndef existe_coup(situation):\n    return situation > 0\nfenetre.mainloop()\n";

/// A Moodle download, the folder for the class, and the game's own.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new(hand_ins: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (owner, source) in hand_ins {
            desk.hand_in("download", owner, source);
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn hand_in(&self, download: &str, owner: &str, source: &str) {
        let folder = self.path(download).join(format!("{owner}_assignsubmission_file"));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("jeu.py"), source).unwrap();
    }

    fn checked(&self) -> Driver {
        let mut game = open(&self.path("download"), &self.path("home"));
        game.click("Run the checks")
            .await_text(" checked")
            .until(|game| game.has("Run the checks"));
        game
    }

    fn hand_back(&self, game: &mut Driver) {
        game.harness.state_mut().save_sheets_in(&self.path("class"));
        game.wait(0.1).settle().await_text("marks.csv are in").await_text("Everything is saved");
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path("class").join(name)).unwrap()
    }
}

fn reopen(folder: &Path) -> Driver {
    let file = Some(folder.into());
    let mut game = Driver::launch(Launch { file, ..Driver::options(Language::ENGLISH, 1) });
    game.await_text("This class is kept in");
    game
}

fn buggy() -> String {
    STICKS.replace("return situation - choix", "return situation - choi")
}

#[test]
fn decisions_reach_the_sheets_outlast_the_window_and_are_flagged_on_a_new_version() {
    if python::is_skipped() {
        return;
    }
    let desk =
        Desk::new(&[("Ada Zola_1", STICKS), ("Max Fort_2", WINDOW), ("Zoé Émery_3", STICKS)]);
    let mut game = desk.checked();
    desk.hand_back(&mut game);
    game.see("Still waiting for your decision: Max Fort");
    assert!(
        desk.read("marks.csv").contains("Max Fort,,1,")
            && !desk.read("Max Fort.html").contains(" / 20")
    );

    game.key(Key::F6).see("opens a window").fill("Mark", "25").see("no mark from 0 to 20");
    game.fill("Mark", "12,25")
        .fill("Comment", "=1+1 <b>Bien</b>")
        .see("Max Fort, Mark out of 20: 12.25");
    game.miss("Next decision").click("Ada Zola").press("A docstring in each function: Met");
    game.see("Ada Zola, Mark out of 20: 19.5")
        .press("A docstring in each function: Proposed: not met");
    game.see("Ada Zola, Mark out of 20: 19").click("Points").set("A docstring in each function", 0);
    game.see("Zoé Émery, Mark out of 20: 19.5").await_text("Everything is saved");
    game.see("Hand back again");
    drop(game);

    let mut game = reopen(&desk.path("class/hand-ins"));
    game.see("Hand back again")
        .see("Max Fort, Mark out of 20: 12.25")
        .see("Zoé Émery, Mark out of 20: 19.5")
        .miss("Run the checks");
    desk.hand_in("late", "Max Fort_2", STICKS);
    desk.hand_in("late", "Lou Abel_4", &buggy());
    game.harness.state_mut().open(&desk.path("late"));
    game.wait(0.1)
        .click("Late hand-ins: add them to this class")
        .await_text("New in the class: Lou Abel");
    game.click("Run the checks").await_text("4 pupils checked").see("12.25, new version");
    game.click("Max Fort")
        .fill("Mark", "")
        .see("Max Fort, Mark out of 20: 19.5")
        .miss("new version");
    game.click("Hand back")
        .press("Order of the names: By the last word")
        .settle()
        .await_text("are in");
    game.miss("Hand back again");
    let table = desk.read("marks.csv");
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records();
    let names: Vec<_> = rows.map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(names, ["Lou Abel", "Zoé Émery", "Max Fort", "Ada Zola"]);
    assert!(table.contains(",\"'=1+1 <b>Bien</b>"), "{table}");
    assert!(desk.read("Max Fort.html").contains("=1+1 &lt;b&gt;Bien"));
    assert_eq!(desk.read("print/all.html").matches("<article>").count(), 4);
    let zip = zip::ZipArchive::new(fs::File::open(desk.path("class/moodle/feedback.zip")).unwrap());
    assert!(zip.unwrap().by_name("Zoé Émery_3_assignsubmission_file/Zoé Émery.html").is_ok());
}

#[test]
fn an_earlier_versions_mark_is_not_handed_back() {
    if python::is_skipped() {
        return;
    }
    let desk = Desk::new(&[("Ada_1", STICKS), ("Max_2", &buggy())]);
    let mut game = desk.checked();
    game.click("Max").fill("Mark", "8.25");
    desk.hand_in("late", "Max_2", STICKS);
    game.harness.state_mut().open(&desk.path("late"));
    game.wait(0.1).click("Late hand-ins: add them to this class").await_text("replaces the work");
    game.click("Run the checks").await_text("2 pupils checked");
    game.until(|game| game.has("Run the checks"));
    desk.hand_back(&mut game);
    let sheet = desk.read("Max.html");
    assert!(sheet.contains("a new version") && !sheet.contains("8.25"), "{sheet}");
    assert!(desk.read("marks.csv").contains("Max,,1,"));
}

#[test]
fn the_game_that_shows_a_missed_line_opens_on_that_line() {
    if python::is_skipped() {
        return;
    }
    // Its computer would have a game to show too.
    let (game, _) = GRID.split_once("def ordinateur").unwrap();
    let blind =
        game.replace("if test_victoire(g, pion):", "if test_victoire(g, pion) and tour > 4:");
    let desk = Desk::new(&[("Ada_1", &format!("{blind}jouer()\n"))]);
    let mut game = desk.checked();
    game.press("See the game that shows it").await_text("found").see("After move 5 of 5");
}

#[test]
fn one_switch_gives_the_benefit_of_every_doubt() {
    if python::is_skipped() {
        return;
    }
    let desk = Desk::new(&[("Ada_1", WINDOW), ("Max_2", WINDOW)]);
    let mut game = desk.checked();
    game.see("to settle")
        .click("Give the whole class the benefit of every doubt")
        .miss("to settle");
    game.click("Give the whole class the benefit of every doubt").see("to settle");
}

#[test]
fn a_fault_stands_at_its_line_and_is_replayed_from_a_reopened_class() {
    if python::is_skipped() {
        return;
    }
    let desk = Desk::new(&[("Ada_1", STICKS), ("Lou_2", &buggy())]);
    desk.hand_back(&mut desk.checked());
    fs::remove_dir_all(desk.path("download")).unwrap();
    let mut game = reopen(&desk.path("class"));
    let line = buggy().lines().position(|line| line.ends_with("- choi")).unwrap() + 1;
    game.click("Lou").click("Code").see(&format!("Line {line}: ")).see("return situation - choi");
    game.click("Findings")
        .press("Replay these keys")
        .await_text("Start again")
        .await_text("NameError");
    game.click("Ada").click("Start jeu.py");
    for answer in ["Eva", "Tom", "3"] {
        game.await_text("Your answer").fill("Your answer, then Enter", answer).settle();
    }
    game.await_text(&format!("\n{}\n", ["|"; 15].join(" ")));
}

#[test]
fn the_teacher_chooses_which_file_is_marked() {
    if python::is_skipped() {
        return;
    }
    let desk = Desk::new(&[("Ada_1", STICKS)]);
    fs::write(desk.path("download/Ada_1_assignsubmission_file/essai.py"), buggy()).unwrap();
    let mut game = desk.checked();
    game.see("Ada, Mark out of 20: 19, several games").click("Code").press("File: essai.py");
    game.press("Mark this file instead").see("essai.py (marked)").miss("Mark out of 20: 19");
    game.miss("Next decision");
}

#[test]
fn closing_asks_first_while_a_decision_has_no_folder_or_cannot_be_saved() {
    let desk = Desk::new(&[("Ada_1", STICKS), ("Max_2", STICKS)]);
    let mut game = open(&desk.path("download"), &desk.path("home"));
    game.click("Ada").fill("Mark", "14").click("Back").click("Back");
    assert!(!game.ask_to_close());
    game.wait(0.3)
        .see("has no folder yet")
        .click("Back to the class")
        .see("Ada, Mark out of 20: 14");
    desk.hand_back(&mut game);
    assert!(game.ask_to_close());

    fs::rename(desk.path("class"), desk.path("pulled out")).unwrap();
    game.click("Max").fill("Mark", "9").await_text("can't be saved").miss("Everything is saved");
    assert!(!game.ask_to_close());
    fs::rename(desk.path("pulled out"), desk.path("class")).unwrap();
    game.wait(0.3).click("Back to the class").wait(2.5).await_text("Everything is saved");
    reopen(&desk.path("class")).see("Max, Mark out of 20: 9");
}

#[test]
fn the_sample_of_each_version_of_a_class_opens_whole() {
    let mut game = reopen(Path::new("tests/samples/class-v1"));
    game.see("Ada Zola, Mark out of 20: 19.5").see("Max Fort, Mark out of 20: 12.25");
    game.click("Max Fort").see("opens a window").click("Code").see("fenetre.mainloop()");
}
