//! Resuming, the library, files and codes.

use crate::driver::Driver;
use egui::{Event, Key};
use std::fs;
use std::path::Path;
use tempfile::{TempDir, tempdir};
use tete_a_tete::internal::{Language, Launch};

impl Driver {
    /// A launch with this data folder. Dropping the driver closes the window.
    pub fn in_folder(folder: &Path) -> Self {
        Self::launch(Launch { folder: Some(folder.into()), ..Self::options(Language::ENGLISH, 1) })
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send([Event::Paste(text.to_owned())])
    }

    fn win(&mut self) -> &mut Self {
        self.paste("3x3k3 A0 B0 A1 B1").play("A2")
    }
}

/// A copy of the data folder that release 0.1 wrote.
pub fn sample() -> TempDir {
    copy_of("v1/data")
}

fn copy_of(sample: &str) -> TempDir {
    let home = tempdir().unwrap();
    for entry in fs::read_dir(Path::new("tests/samples").join(sample)).unwrap().map(Result::unwrap)
    {
        fs::copy(entry.path(), home.path().join(entry.file_name())).unwrap();
    }
    home
}

#[test]
fn games_of_the_first_version_take_their_players_from_its_settings() {
    let home = copy_of("v1/against-computer");
    let mut game = Driver::in_folder(home.path());
    game.see("Hal plays C2").see("Lea to play").see("Medium").miss("damaged");
    game.click("Sticks").see("14 sticks left").see("Medium");
    game.click("Player 2: person").see("Hal: 0 games won");
}

#[test]
fn everything_comes_back_at_the_next_launch() {
    let home = tempfile::Builder::new().prefix("dossier élève ").tempdir().unwrap();
    let mut game = Driver::in_folder(home.path());
    game.fill("Player 1 name", "Zoé ]\\ {x}").win().paste("5x5k4 C2 B1 D3").click("Undo");
    game.paste("sticks 21 max4 1 3")
        .click("New game")
        .click("Heads")
        .click("Skip")
        .click("Player 2: computer");
    drop(game);
    let mut game = Driver::in_folder(home.path());
    game.see("Even match").click("Player 2: person").see("Zoé ]\\ {x}: 0 games won");
    game.see("17 sticks left").see("Take 4");
    game.click("Tic-tac-toe")
        .see("D3, empty")
        .click("Redo")
        .see("D3, X")
        .click("Classic")
        .await_text("Zoé ]\\ {x}: 1 game won");
}

#[test]
fn the_first_version_of_each_format_still_opens() {
    let home = sample();
    let mut game = Driver::in_folder(home.path());
    game.see("C2, X").click("Redo").see("B1, O").click("Sticks").see("14 sticks left");
    game.click("Scores and games")
        .await_text("2 games kept")
        .see("Lea against Bob: won 1")
        .miss("damaged");
    game.click("Back").click("Learn").click("Cup machine").await_text("11 games played");
    game.click("Back").click("Matchbox machine").see("100 games played").see("A0: 127");
    for (file, shown) in [
        ("resigned.sgf", "Bob resigned"),
        ("game.sticks", "17 sticks left"),
        ("code.txt", "agreed to a draw"),
    ] {
        let file = Some(Path::new("tests/samples/v1").join(file));
        Driver::launch(Launch { file, ..Driver::options(Language::ENGLISH, 1) }).await_text(shown);
    }
}

#[test]
fn the_second_version_of_the_state_and_the_library_still_opens() {
    let home = copy_of("v2/data");
    let mut game = Driver::in_folder(home.path());
    game.see("Lea has taken 1 stick").await_text("Even match, step 5").click("Scores and games");
    game.await_text("10 games kept")
        .see("won 2, drawn 0, lost 3, 18 sticks")
        .see("won 4, drawn 0, lost 1, 6×6")
        .miss("damaged");
}

#[test]
fn the_third_version_gives_each_person_their_game_and_step() {
    let home = copy_of("v3/data");
    let mut game = Driver::in_folder(home.path());
    game.see("Hugo to play").see("3 sticks left").miss("damaged");
    game.click("Tic-tac-toe").fill("Player 1 name", "Lea");
    game.await_text("A0, X").see("B1, O").click("New game").await_text("Even match, step 7");
    game.click("Scores and games").await_text("1 game kept");
}

#[test]
fn the_fourth_version_keeps_a_renamed_persons_games_and_a_deleted_ones_opponents() {
    let home = copy_of("v4/data");
    let mut game = Driver::in_folder(home.path());
    game.see("Léonie to play").await_text("Even match, step 3").miss("damaged");
    game.click("Scores and games").await_text("2 games kept").click("Scores and games: Games");
    game.see("Léonie beat Somebody").see("Somebody had help").see("beat Léonie");
}

#[test]
fn a_game_counts_once_and_can_be_reviewed_deleted_and_restored() {
    let home = tempdir().unwrap();
    let mut game = Driver::in_folder(home.path());
    game.win().click("Undo").click("Redo").click("Undo").play("A2");
    game.click("Scores and games")
        .settle()
        .see("Player 1 against Player 2: won 1, drawn 0, lost 0");
    game.click("Scores and games: Games")
        .click("Delete")
        .await_text("1 game deleted")
        .see("0 games kept")
        .click("Undo the deletion")
        .await_text("1 game kept");
    game.see("Player 1 beat Player 2").see("helped");
    game.click("Review").await_text("mistakes found").click("Back");
    game.click("Delete").settle().see("0 games kept");
    drop(game);
    assert_eq!(fs::read_to_string(home.path().join("games.jsonl")).unwrap(), "");
}

#[test]
fn erasing_asks_first_and_leaves_nothing_of_ours() {
    let home = sample();
    let users = [
        "homework.txt",
        "games.jsonl.bak",
        ".games.jsonl.backup",
        "state.old.jsonl",
        "crash-course.txt",
    ];
    for name in users {
        fs::write(home.path().join(name), "mine").unwrap();
    }
    fs::write(home.path().join(".state.jsonl.012345"), "stale").unwrap();
    let mut game = Driver::in_folder(home.path());
    game.click("Settings").wait(0.1).press("Erase everything…").press("No, keep it all");
    game.click("Scores and games").await_text("2 games kept").click("Back");
    game.click("Settings").wait(0.1).press("Erase everything…").press("Yes, erase everything");
    game.settle()
        .see("Everything was erased")
        .click("Scores and games")
        .settle()
        .miss("Lea against");
    drop(game);
    let left = fs::read_dir(home.path())
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    assert_eq!(left.collect::<String>(), "mine".repeat(users.len()));
}

#[test]
fn a_game_that_one_window_finishes_is_finished_in_the_other() {
    let home = tempdir().unwrap();
    Driver::in_folder(home.path()).paste("3x3k3 A0 B0 A1 B1");
    let mut one = Driver::in_folder(home.path());
    let mut two = Driver::in_folder(home.path());
    two.settle();
    one.play("A2").settle();
    two.await_text("finished in another window").see("Player 1 wins").see("Player 1: 1 game won");
}

#[test]
fn a_damaged_save_is_set_aside_and_the_rest_is_kept() {
    let home = sample();
    let damaged = ["state.jsonl", "games.jsonl"].map(|name| {
        let whole = fs::read(home.path().join(name)).unwrap();
        fs::write(home.path().join(name), &whole[..whole.len() - 20]).unwrap();
        whole[..whole.len() - 20].to_vec()
    });
    let mut game = Driver::in_folder(home.path());
    game.await_text("were damaged")
        .click("Sticks")
        .see("14 sticks left")
        .click("Tic-tac-toe")
        .await_text("Lea: 1 game won");
    drop(game);
    assert_eq!(
        ["state", "games"]
            .map(|name| fs::read(home.path().join(format!("{name}.damaged-1.jsonl"))).unwrap()),
        damaged
    );
}

#[test]
fn a_newer_save_is_left_alone() {
    let home = tempdir().unwrap();
    let newer = "{\"version\":99}\n{\"hologram\":true}\n";
    fs::write(home.path().join("state.jsonl"), newer).unwrap();
    Driver::in_folder(home.path()).await_text("newer version").win().see("Player 1 wins");
    assert_eq!(fs::read_to_string(home.path().join("state.jsonl")).unwrap(), newer);
}

#[test]
fn while_nothing_can_be_saved_every_page_says_so_and_play_goes_on() {
    let mut game = Driver::in_folder(Path::new("Cargo.toml/data"));
    // Windows takes this folder for one that isn't there yet, until something is written.
    if !cfg!(windows) {
        game.await_text("Games can't be saved");
    }
    game.win().await_text("Games can't be saved");
    game.settle().see("Player 1: 1 game won").see("can't be saved");
    game.key(Key::F5).see("can't be saved").key(Key::F5).wait(0.2);
    game.click("Learn").click("The game tree").settle().see("can't be saved");
}

#[test]
fn each_damaged_file_is_named_on_screen_until_that_is_closed() {
    let home = sample();
    ["state.jsonl", "lesson.jsonl"]
        .iter()
        .for_each(|name| fs::write(home.path().join(name), "{oops").unwrap());
    let mut game = Driver::in_folder(home.path());
    game.click("Learn").await_text("state.damaged-1.jsonl, lesson.damaged-1.jsonl");
    game.click("Cup machine").see("damaged").click("Close").miss("damaged");
}

#[test]
fn a_bad_code_leaves_the_game_untouched_and_a_good_one_can_be_undone() {
    let mut game = Driver::grid(3, 3, "A0");
    game.paste("3x3k3 B1 B1").see("Game code: Move 2, B1: B1 is already taken").see("A0, X");
    game.click("More")
        .wait(0.1)
        .fill("Game code", "5×5 K4 : c2, b1, d3")
        .see("D3, X")
        .key(Key::Escape);
    game.send([Event::Copy])
        .see("Copied: 5x5k4 C2 B1 D3")
        .click("Back to the previous game")
        .see("A0, X");
}

#[test]
fn a_result_stays_with_the_pair_that_played_it() {
    let mut game = Driver::grid(3, 3, "A0 B0 A1 B1 A2");
    game.click("Undo")
        .fill("Player 2 name", "Enzo")
        .answer("Somebody else")
        .see("A0, empty")
        .click("Scores and games");
    game.await_text("Lea against Bob: won 1").miss("against Enzo");
}

#[test]
fn the_players_come_back_with_the_game_that_a_file_replaced() {
    let mut game = Driver::grid(3, 3, "A0 B0");
    game.expert(2).paste("(;GM[4]SZ[3]PB[Hugo]PW[Inès];B[bb])").see("Inès to play").miss("Expert");
    game.click("Back to the previous game").see("Lea to play").see("Expert");
    game.click("Redo").see("Inès to play");
}

#[derive(Debug)]
struct Dropped(&'static str);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        Path::new(self.0)
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn without_a_file_dialog_the_game_says_so_and_a_dropped_file_still_opens() {
    let mut game = Driver::new();
    game.more("Save the game…").await_text("There is no file dialog here");
    for (file, shown) in [
        ("LICENSE-MIT", "LICENSE-MIT: that is not a game"),
        ("tests/samples/v1/resigned.sgf", "Bob resigned"),
    ] {
        game.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(file)));
        game.await_text(shown);
    }
}

#[test]
fn an_opened_game_says_so_and_how_to_get_the_computer_back() {
    let mut game = Driver::at("Tic-tac-toe");
    game.click("Player 2: computer")
        .send([egui::Event::Paste("(;GM[4]SZ[3]PB[Ann]PW[Tom];B[bb])".into())]);
    game.wait(0.1).see("Tom to play").see("choose Computer");
    assert!(game.announcement().starts_with("Game opened. To play on"));
    game.click("Player 2: computer").await_text("Ann to play");
}
