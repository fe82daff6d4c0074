//! What both games share: the toss, names, undo and the score.

use crate::driver::Driver;
use egui::{Key, Modifiers, vec2};
use tete_a_tete::internal::Language;

#[test]
fn the_board_waits_for_the_coin_which_counts_three_seconds() {
    let mut game = Driver::new();
    game.click("B1").see("First choose heads or tails").click("Heads").click("A0");
    for count in ["3", "2", "1"] {
        assert!(game.texts().contains(&count.to_owned()), "{count}");
        game.miss("to play").wait(1.0);
    }
    game.see("to play").see("A0, empty").see("B1, empty");
}

#[test]
fn a_right_call_gives_player_one_the_start_and_x() {
    let mut right_calls = 0;
    for seed in 0..8 {
        let mut game = Driver::launch(Driver::options(Language::ENGLISH, seed));
        let starter = if game.click("Tails").click("Skip").has("Tails!") { 1 } else { 2 };
        game.see(&format!("Player {starter} to play")).see(&format!("Player {starter} has X"));
        right_calls += 2 - starter;
    }
    assert!((1..8).contains(&right_calls));
}

#[test]
fn the_toss_is_told_once_in_a_window_of_any_size() {
    for size in [vec2(640.0, 480.0), vec2(900.0, 700.0), vec2(1366.0, 700.0)] {
        let mut game = Driver::new();
        game.harness.set_size(size);
        game.wait(0.2).click("Tails").click("Skip").wait(0.2);
        let told = game.texts().iter().filter(|text| text.ends_with(" starts")).count();
        assert_eq!(told, 1, "{size}");
    }
}

#[test]
fn the_toss_outlasts_the_first_move_of_a_computer_that_won_it() {
    let tossed = |seed| {
        let mut game = Driver::launch(Driver::options(Language::ENGLISH, seed));
        game.click("Player 2: computer").resize(vec2(640.0, 480.0)).click("Tails").click("Skip");
        game
    };
    let mut game = (0..8).map(tossed).find(|game| game.has("Rabbit starts")).unwrap();
    game.await_text("Rabbit plays").see("Heads! Rabbit starts");
}

#[test]
fn rematch_swaps_the_start_and_new_game_tosses_again() {
    let mut game = Driver::grid(3, 3, "A0 B0 A1 B1 A2");
    game.setting("Who starts: Coin toss").click("Rematch").see("Bob to play").see("Bob has X");
    game.click("New game").see("Heads or tails?").see("Lea: 1 game won");
}

#[test]
fn the_toss_can_be_replaced() {
    let mut game = Driver::at("Sticks");
    game.setting("Who starts: Player 2").click("New game").see("Bob to play").play("1");
    game.setting("Who starts: In turn").click("New game").see("Lea to play").play("1");
    game.click("New game").see("Bob to play");
    game.setting("Who starts: At random").click("New game").see("to play");
}

#[test]
fn undo_and_redo_walk_the_moves_and_the_score() {
    let mut game = Driver::grid(3, 3, "A0 B0 A1 B1 A2");
    game.click("Undo").see("Lea to play").see("Lea: 0 games won");
    game.chord(Modifiers::COMMAND, Key::Y).see("Lea: 1 game won");
    game.chord(Modifiers::COMMAND, Key::Z)
        .play("C2 B2")
        .see("Bob: 1 game won")
        .see("Lea: 0 games won");
    game.miss("Redo");
}

#[test]
fn a_new_game_can_be_undone_and_redone() {
    let mut game = Driver::grid(3, 3, "A0 B0");
    game.click("New game").play("C2").click("New game").click("Undo").see("C2, X");
    game.click("Back to the previous game").see("B0, O").click("Redo").see("C2, X");
}

#[test]
fn a_held_undo_stops_at_the_start_of_the_game_in_view() {
    let mut game = Driver::grid(3, 3, "A0 B0");
    game.click("New game").play("C2 C1");
    for _ in 0..6 {
        game.send([Driver::key_event(Key::Z, Key::Z, true, Modifiers::COMMAND)]);
    }
    game.see("C2, empty").see("A0, empty");
}

#[test]
fn each_game_keeps_its_position() {
    let mut game = Driver::grid(3, 3, "B1");
    game.click("Sticks")
        .play("3")
        .click("Tic-tac-toe")
        .see("B1, X")
        .click("Sticks")
        .see("15 sticks left");
}

#[test]
fn each_pair_has_its_own_score() {
    let mut game = Driver::grid(3, 3, "A0 B0 A1 B1 A2");
    game.fill("Player 2 name", "Enzo").see("Lea: 0 games won");
    game.fill("Player 2 name", "Lea")
        .fill("Player 1 name", "Bob")
        .see("Lea: 1 game won")
        .see("Bob: 0 games won");
}

#[test]
fn names_are_never_empty_equal_or_too_long() {
    let mut game = Driver::grid(3, 3, "");
    game.fill("Player 1 name", "  ").see("Player 1 to play");
    game.fill("Player 1 name", "bob").see("bob has changed places").see("Player 2 has O");
    game.click("Player 2: computer")
        .fill("Player 2 name", "Bob")
        .see("bob (1) to play")
        .see("Bob (2)");
    game.fill("Player 1 name", &"É".repeat(30))
        .see(&format!("{} to play", "É".repeat(24)))
        .miss(&"É".repeat(25));
    game.fill("Player 1 name", "{ $name }").see("{ $name } to play");
}
