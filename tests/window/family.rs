//! What brings a child back: an even opponent, a clear start and end, and a calm screen.

use crate::driver::Driver;
use egui::{Event, Key, Shape, vec2};

/// Plays sticks without a fault, to the end.
fn play_perfectly(game: &mut Driver) {
    while !game.until(|game| game.has("Lea to play") || game.has("Rematch")).has("Rematch") {
        let left = game.texts().iter().filter(|text| text.starts_with("Stick ")).count();
        game.play(&((left + 3) % 4).max(1).to_string());
    }
}

#[test]
fn even_match_rises_after_a_win_but_not_after_a_helped_one() {
    let mut game = Driver::at("Sticks");
    game.click("Player 2: computer").see("step 4 of 12");
    play_perfectly(&mut game);
    game.await_text("Up to step 7!").click("New game").await_text("step 7 of 12");
    game.click("Hint");
    play_perfectly(&mut game);
    game.see("Lea wins").settle().miss("Up to step").click("New game").see("step 7 of 12");
}

#[test]
fn starting_the_score_again_deletes_no_game() {
    let mut game = Driver::grid(3, 3, "A0 B0 A1 B1 A2");
    game.await_text("Lea: 1 game won")
        .press("More")
        .press("Start the score again")
        .await_text("Lea: 0 games won");
    game.click("New game").play("A0 B0 A1 B1 A2").await_text("Lea: 1 game won");
    game.click("Scores and games").await_text("2 games kept");
}

#[test]
fn in_the_smallest_window_the_panel_folds_so_that_cells_and_text_are_large_enough() {
    let mut game = Driver::grid(9, 5, "E4");
    game.resize(vec2(640.0, 480.0)).miss("Player 1 name").see("5 in a row");
    let zoom = game.harness.ctx.zoom_factor();
    assert!(game.place("E5").width() * zoom >= 32.0, "{}", game.place("E5"));
    for clipped in &game.harness.output().shapes {
        let Shape::Text(text) = &clipped.shape else { continue };
        for section in &text.galley.job.sections {
            assert!(section.format.font_id.size * zoom >= 15.0, "{}", text.galley.text());
        }
    }
    game.press("Players and rules")
        .see("Player 1 name")
        .press("Back to the board")
        .miss("Player 1 name");
}

#[test]
fn a_typed_letter_opens_the_cell_field() {
    let mut game = Driver::grid(3, 3, "A0");
    game.send([Event::Text("b".into())])
        .send([Event::Text("1".into())])
        .key(Key::Enter)
        .see("B1, O");
}

#[test]
fn the_library_filters_by_player_and_by_game() {
    let mut game = Driver::grid(3, 3, "A0 B0 A1 B1 A2");
    game.fill("Player 2 name", "Zoé").click("Sticks").set("Number of sticks", 5).play("3 1 1");
    game.click("Scores and games").await_text("2 games kept").click("Scores and games: Games");
    game.see("Lea beat Bob").see("Zoé beat Lea");
    game.press("Player: Bob").see("Lea beat Bob").miss("Zoé beat Lea");
    game.press("Game: Sticks").see("No game matches");
}

#[test]
fn a_code_opens_with_talk_of_a_time_after_it() {
    Driver::new()
        .send([Event::Paste("3x3k3 B1 A0. See you at 5".into())])
        .see("B1, X")
        .see("A0, O");
}
