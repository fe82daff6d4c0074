//! Pupils' programs in the window.

use crate::driver::Driver;
use crate::python;
use egui::Key;
use std::fs;
use std::path::Path;
use tete_a_tete::internal::{Language, Launch};

fn open(path: &Path, home: &Path) -> Driver {
    let (file, folder) = (Some(path.into()), Some(home.into()));
    let mut game = Driver::launch(Launch { file, folder, ..Driver::options(Language::ENGLISH, 1) });
    game.await_text("not checked yet");
    game
}

fn write(path: &Path, take: &str) {
    fs::write(path, format!("def ordinateur(situation):\n    return {take}\n")).unwrap();
}

#[test]
fn a_file_is_checked_when_asked_and_again_when_saved() {
    if python::is_skipped() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lea.py");
    write(&file, "1");
    let mut game = open(&file, &folder.path().join("home"));
    game.linger()
        .miss("flawed")
        .see("with your rights")
        .click("Run the checks")
        .await_text("Computer: flawed");
    game.click("See the game that shows it")
        .await_text("found")
        .see("lea.py takes 1 stick")
        .click("Back");
    write(&file, "(situation - 1) % 4 or 1");
    game.await_text("Computer: flawless");
    write(&file, "[0 for _ in iter(int, 1) if _]");
    game.await_text("Stop").click("Stop").linger().see("Run the checks");
}

#[test]
fn at_the_table_the_next_game_uses_the_saved_file_and_a_relaunch_waits() {
    if python::is_skipped() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (file, home) = (folder.path().join("lea.py"), folder.path().join("home"));
    write(&file, "2");
    let mut game = open(&file, &home);
    game.click("Play against it")
        .setting("Who starts: Player 1")
        .play("1")
        .await_text("lea.py takes 2 sticks");
    write(&file, "1 / 0");
    game.click("New game").play("1").await_text("ZeroDivisionError: division by zero (line 2)");
    write(&file, "3");
    drop(game);
    Driver::in_folder(&home).linger().see("It waits for you to start it").see("17 sticks left");
    let mut game = open(&file, &home);
    game.click("Play against it").await_text("14 sticks left");
    game.click("Player 2: person").click("New game").miss("lea.py");
}

#[test]
fn a_class_is_ranked_and_its_games_can_be_reviewed_and_watched() {
    if python::is_skipped() {
        return;
    }
    let (class, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for (name, take) in [("a.py", "1"), ("b.py", "(situation - 1) % 4 or 1")] {
        fs::write(class.path().join(name), format!("def ia(situation):\n    return {take}\n"))
            .unwrap();
    }
    let mut game = open(class.path(), home.path());
    game.click("Run the checks")
        .await_text("Computer: missing")
        .press("The computer's function: ia");
    game.click("Run the checks")
        .await_text("b.py, Functions: 0 / 12, Computer: flawless, Points: 2, Rank: 1")
        .see("Points: 0, Rank: 2");
    game.click("b.py").press("a.py: Replying: won").await_text("found").click("Back");
    game.press("a.py: Watch").await_text("b.py wins");
    game.press("Learn").press("A first game").press("8 sticks").miss("b.py").see("Heads");
}

#[test]
fn a_watched_program_that_fails_leaves_a_way_on() {
    if python::is_skipped() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lea.py");
    write(&file, "4");
    let mut game = open(&file, &folder.path().join("home"));
    game.press("Watch it play against: Easy").await_text("lea.py can't go on").see("Rematch");
}

#[test]
fn a_class_is_followed_by_ear_and_by_keyboard() {
    if python::is_skipped() {
        return;
    }
    let (folder, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    write(&folder.path().join("a.py"), "1");
    write(&folder.path().join("b.py"), "(situation - 1) % 4 or 1");
    let mut game = open(folder.path(), home.path());
    game.see(&folder.path().display().to_string())
        .click("Run the checks")
        .await_text("checked again");
    assert!(game.announcement().contains("Ranked first: b.py"));
    game.control("a.py").focus();
    assert_eq!(game.wait(0.1).key(Key::Enter).wait(0.2).focus(), "Play against it");
    assert!(game.announcement().starts_with("a.py. Computer: flawed"));
    assert!(game.key(Key::Escape).wait(0.2).focus().starts_with("a.py"));
}
