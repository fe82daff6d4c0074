//! The lessons, the presets and the projector.

use crate::driver::Driver;
use egui::{Key, vec2};

#[test]
fn the_cup_machine_is_stepped_trained_kept_and_reset() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Driver::in_folder(home.path());
    game.click("Learn")
        .click("Cup machine")
        .see("8 sticks left")
        .see("0 games played")
        .see("Positions right: 0 of 6");
    game.click("Next step").see("From cup 8, the machine draws token");
    while !game.has("1 game played") {
        game.click("Next step");
    }
    game.click("Start over")
        .click("Train 100 games")
        .await_text("100 games played")
        .see("Cup 5: empty")
        .see("Won 100%");
    game.wait(0.2);
    drop(game);
    let mut game = Driver::in_folder(home.path());
    game.click("Learn")
        .click("Cup machine")
        .await_text("100 games played")
        .click("Start over")
        .see("0 games played");
}

#[test]
fn the_class_plays_the_matchboxes_by_hand_and_the_real_game_stays() {
    let mut game = Driver::grid(3, 3, "A0");
    game.click("Learn")
        .click("Matchbox machine")
        .see("all 304")
        .see("Matchbox: A0: 4, A1: 4, B1: 4");
    game.click("Machine: It replies")
        .click("Play against it yourself")
        .play("B1")
        .await_text("draws a bead");
    game.click("Train 10,000 games").await_text("10,000 games played");
    game.key(Key::Escape).key(Key::Escape).see("A0, X").see("Bob to play");
}

#[test]
fn the_strip_is_coloured_a_step_at_a_time() {
    let mut game = Driver::new();
    game.click("Learn")
        .click("Winning numbers")
        .click("Next number")
        .see("1 is a losing number")
        .miss("2 is a");
    game.click("Next number")
        .see("Take 1, and the other player faces 1")
        .click("Show all")
        .see("17 is a losing number");
    game.click("Last stick: Wins")
        .click("Show all")
        .see("16 is a losing number")
        .see("17 is a winning number");
}

#[test]
fn the_tree_unfolds_with_values_and_counts() {
    let mut game = Driver::new();
    game.click("Learn")
        .click("The game tree")
        .await_text("Draw, 255,168 games")
        .see("X plays A0, Draw, 27,732 games");
    game.click("X plays B1").await_text("O plays A1, X wins");
}

#[test]
fn presets_start_games_and_say_what_is_proven() {
    let mut game = Driver::new();
    game.click("Learn")
        .click("A first game")
        .click("What does perfect play give?")
        .await_text("Not proven");
    let verdicts: Vec<_> = game
        .texts()
        .into_iter()
        .filter(|text| text.ends_with("player wins") || text == "Draw")
        .map(|text| text[..1].to_owned())
        .collect();
    assert_eq!(verdicts.concat(), "FFFSDFDF");
    game.click("6×6").see("F5, empty").see("get 4 in a row");
}

#[test]
fn the_projector_shows_only_the_game_and_a_contest_hides_the_coach() {
    let mut game = Driver::new();
    game.resize(vec2(1024.0, 768.0))
        .click("Learn")
        .click("Contest: no hints or values")
        .click("Back")
        .miss("Hint");
    game.key(Key::F5).wait(0.2).miss("Settings").see("Player 1: 0");
    for control in ["Heads", "Skip", "A0", "B0", "A1", "B1"] {
        game.control(control).click_accesskit();
        game.wait(0.2);
    }
    game.key(Key::F4).key(Key::F4).settle().miss("A2 finishes").miss("advised");
    game.control("A2").click_accesskit();
    game.wait(0.2).see("Rematch").key(Key::Escape).wait(0.2).see("Settings").miss("Review");
}

#[test]
fn the_curve_explains_its_mark_and_starts_again_with_another_count() {
    let mut game = Driver::new();
    game.click("Learn").click("Cup machine").miss("Seed").click("Train 100 games");
    game.await_text("100 games played").see("2 others never come up in its games").see("100%");
    game.set("Number of sticks", 16).miss("100%").see("Train it to see its curve");
    game.click("Back").click("Cup machine").see("16 sticks left").miss("100%");
    game.press("Rewards and seed").see("Seed");
}

#[test]
fn the_projector_leads_back_to_the_lessons_and_a_contest_says_why_it_closes_one() {
    let mut game = Driver::new();
    game.key(Key::F5).wait(0.2).press("Learn").press("Contest: no hints or values");
    assert!(!game.see("Winning numbers, Closed during a contest").is_enabled("Winning numbers"));
}

#[test]
fn the_tree_starts_from_three_by_three_unless_a_game_is_under_way_and_offers_the_other() {
    let mut game = Driver::grid(4, 3, "");
    game.click("Learn").click("The game tree").await_text("255,168 games");
    game.click("Start from: Your game").await_text("X plays D3");
    let mut game = Driver::grid(3, 3, "B1");
    game.click("Learn").click("The game tree").await_text("O plays A0");
    game.click("Start from: The empty 3×3").await_text("255,168 games");
}
