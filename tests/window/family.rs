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
    game.click("Player 2: computer").see("Even match, step 4");
    play_perfectly(&mut game);
    game.await_text("Up to step 7!").click("New game").await_text("Even match, step 7");
    game.click("Hint");
    play_perfectly(&mut game);
    game.see("Lea wins").settle().miss("Up to step").click("New game").see("Even match, step 7");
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
fn in_the_smallest_window_cells_and_text_are_large_enough() {
    let mut game = Driver::grid(9, 5, "E4");
    game.resize(vec2(640.0, 480.0)).see("5 in a row");
    let zoom = game.harness.ctx.zoom_factor();
    assert!(game.place("E5").width() * zoom >= 32.0, "{}", game.place("E5"));
    for clipped in &game.harness.output().shapes {
        let Shape::Text(text) = &clipped.shape else { continue };
        for section in &text.galley.job.sections {
            assert!(section.format.font_id.size * zoom >= 15.0, "{}", text.galley.text());
        }
    }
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

#[test]
fn a_name_that_has_played_is_one_click_away_and_brings_its_game_back() {
    let mut game = Driver::grid(3, 3, "A0 B0 A1 B1 A2");
    game.click("New game")
        .play("C2")
        .settle()
        .fill("Player 1 name", "Hugo")
        .wait(0.1)
        .key(Key::Enter)
        .see("C2, empty")
        .see("Lea and Bob's game is waiting");
    game.click("Player 1 name").click("Lea").see("C2, X");
}

#[test]
fn a_persons_page_sets_their_step_and_asks_before_merging() {
    let mut game = Driver::grid(3, 3, "A0 B0 A1 B1 A2");
    game.click("Scores and games")
        .await_text("1 game kept")
        .click("Scores and games: People")
        .click("Lea");
    game.see("Next goal: beat step 4")
        .set("Step", 6)
        .see("Next goal: beat step 6")
        .see("Lea beat Bob");
    game.fill("New name", "bob").see("the same person?").click("Keep them apart");
    game.fill("New name", "Léa B").await_text("Léa B beat Bob");
}

#[test]
fn a_name_left_by_a_click_on_the_board_is_asked_about_and_enter_means_somebody_else() {
    let mut game = Driver::grid(3, 3, "A0 B0");
    game.click("Player 1 name").send([Event::Text("h".into())]).click("C2").wait(0.2);
    game.see("Who is Leah?").see("Correct the name").key(Key::Enter);
    game.see("Leah to play")
        .see("A0, empty")
        .fill("Player 1 name", "Lea")
        .see("A0, X")
        .see("C2, empty");
    game.fill("Player 1 name", "Leo")
        .wait(0.2)
        .click("Correct the name")
        .see("Leo to play")
        .see("A0, X");
}

#[test]
fn deleting_a_person_asks_first_and_leaves_their_opponent_the_game() {
    let mut game = Driver::grid(3, 3, "A0 B0 A1 B1 A2");
    game.click("Scores and games").await_text("1 game kept").click("Scores and games: People");
    game.click("Lea")
        .click("Delete Lea…")
        .wait(0.2)
        .see("1 game stays with the other player")
        .key(Key::Enter);
    game.see("Lea beat Bob")
        .click("Delete Lea…")
        .wait(0.2)
        .click("Yes, delete")
        .see("Lea was deleted");
    game.click("Bob").await_text("Somebody beat Bob").click("Back").click("Undo the deletion");
    game.click("Back").see("Lea to play").await_text("Lea: 1 game won");
}

#[test]
fn only_a_winner_who_had_help_has_a_helped_game() {
    let mut game = Driver::grid(3, 3, "A0");
    game.click("Hint")
        .play("B0 A1 B1 A2")
        .click("Scores and games")
        .click("Scores and games: Games");
    game.await_text("Lea beat Bob").see("Bob had help").miss("helped");
}

#[test]
fn five_in_a_row_is_one_click_and_the_panel_does_not_scroll() {
    let mut game = Driver::at("Tic-tac-toe");
    game.click("Player 2: computer").click("5 in a row").see("9 by 9 grid, 5 in a row");
    assert!(game.place("Marks in a row").bottom() < game.place("Settings").top());
}

#[test]
fn a_click_that_slides_counts_only_within_its_cell() {
    let mut game = Driver::grid(3, 3, "");
    for (cell, slide, marks) in [("A0", 25.0, 1), ("B1", 200.0, 1), ("C0", -25.0, 2)] {
        let from = game.place(cell).center();
        let to = from + vec2(slide, 0.0);
        game.send([Event::PointerMoved(from), Driver::button(from, true)])
            .send([Event::PointerMoved(to)])
            .send([Driver::button(to, false)]);
        assert_eq!(game.moves().len(), marks, "{cell}");
    }
}

#[test]
fn in_the_smallest_window_the_first_move_leaves_the_board_in_place() {
    let mut game = Driver::grid(3, 3, "");
    let before = game.resize(vec2(640.0, 480.0)).place("C2");
    assert_eq!(game.play("A0").wait(0.5).place("C2"), before);
}

#[test]
fn the_end_of_sticks_is_said_once() {
    let mut game = Driver::at("Sticks");
    game.set("Number of sticks", 5)
        .miss("You may take")
        .play("3 1 1")
        .see("Bob wins")
        .miss("Take 1")
        .miss("pile is empty");
    assert_eq!(
        game.announcement().trim(),
        "Lea takes 1 stick. Bob wins. Lea took the last stick and loses."
    );
}

#[test]
fn a_clicker_steps_through_a_lesson() {
    let mut game = Driver::new();
    game.click("Learn").click("Winning numbers");
    for (key, number) in [(Key::ArrowRight, 1), (Key::Space, 2), (Key::PageDown, 3)] {
        assert!(
            game.key(key).announcement().starts_with(&format!("{number} is a")),
            "{}",
            game.announcement()
        );
    }
    game.click("Back")
        .click("Cup machine")
        .key(Key::ArrowRight)
        .see("draws token")
        .key(Key::Space)
        .key(Key::PageDown)
        .see("Next step");
}

#[test]
fn closing_asks_first_only_while_saves_fail() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("file"), "").unwrap();
    for (folder, fails) in [("data", false), ("file/data", true)] {
        let options = Driver::options(tete_a_tete::internal::Language::ENGLISH, 1);
        let mut game = Driver::launch(tete_a_tete::internal::Launch {
            folder: Some(home.path().join(folder)),
            ..options
        });
        assert_eq!(game.click("Sticks").ask_to_close(), !fails);
        if fails {
            game.wait(0.3).see("Save the game elsewhere").press("Close without saving");
            assert!(game.ask_to_close());
        }
    }
}
