//! The keyboard, the screen reader, and small windows.

use crate::driver::Driver;
use egui::accesskit::Role;
use egui::{Key, Modifiers, Rect, pos2, vec2};
use egui_kittest::kittest::NodeT;
use tete_a_tete::internal::{Language, Launch};

#[test]
fn a_whole_game_is_played_by_keyboard() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter};
    let mut game = Driver::new();
    assert_eq!(game.focus(), "Heads");
    assert_eq!(game.key(Enter).wait(0.1).focus(), "Skip");
    assert_eq!(game.key(Enter).wait(0.1).focus(), "B1, empty");
    for step in [ArrowUp, ArrowLeft, ArrowDown] {
        game.key(Enter).key(step);
    }
    game.key(Enter).key(ArrowDown).key(ArrowDown).key(ArrowRight).key(ArrowRight);
    assert_eq!(
        game.key(Enter).see(" wins").see("C2, X, last move, in the winning line").focus(),
        "Rematch"
    );
}

#[test]
fn the_grid_is_one_tab_stop() {
    let mut game = Driver::grid(3, 3, "");
    let first = game.key(Key::Tab).focus();
    let stops: Vec<_> =
        (0..99).map(|_| game.key(Key::Tab).focus()).take_while(|stop| *stop != first).collect();
    assert_eq!(stops.iter().filter(|stop| stop.ends_with(", empty")).count(), 1, "{stops:?}");
}

#[test]
fn moves_refusals_and_results_are_announced() {
    let mut game = Driver::grid(3, 3, "B1");
    assert_eq!(game.announcement().trim(), "Lea plays B1. Bob to play.");
    let refusal = game.play("B1").announcement();
    let again = game.play("B1").announcement();
    assert!(
        refusal != again
            && [refusal, again].iter().all(|said| said.trim() == "B1 is already taken.")
    );
    let position = game.key(Key::F2).announcement();
    assert!(
        position.starts_with("3 by 3 grid, 3 in a row. X on B1. No O. Lea has X."),
        "{position}"
    );
    let repeated = game.key(Key::F3).announcement();
    assert!(repeated != position && repeated.trim() == position.trim());
    assert!(game.play("A0 A1 B0 C1").announcement().starts_with("Lea plays C1. Lea wins."));
    assert!(Driver::new().click("Heads").click("Skip").announcement().contains("starts"));
}

#[test]
fn the_computers_move_is_announced_and_the_focus_stays() {
    let mut game = Driver::grid(3, 3, "");
    game.expert(2).key(Key::ArrowUp).key(Key::Enter).await_moves(2);
    assert!(game.announcement().starts_with("Owl plays"));
    assert_eq!(game.focus(), "B1, X");
}

#[test]
fn help_gives_the_rules_keys_version_and_credits() {
    let mut game = Driver::new();
    game.key(Key::F1).wait(0.1).see("Whoever takes the last one").see("F2: Read out the position");
    game.see(env!("CARGO_PKG_VERSION")).see("Andika").key(Key::Escape).miss("Andika");
}

#[test]
fn a_long_french_status_moves_no_cell() {
    let mut game = Driver::grid(9, 5, "");
    game.setting("Language: Français").resize(vec2(640.0, 480.0));
    let before = game.place("I8");
    game.fill("Nom du joueur 1", &"W".repeat(24))
        .fill("Taper une case", "A11")
        .see("pas de colonne 11");
    assert_eq!(game.place("I8"), before);
}

#[test]
fn the_board_and_its_actions_fit_every_window_at_every_zoom() {
    for size in [vec2(640.0, 480.0), vec2(683.0, 350.0), vec2(1366.0, 700.0), vec2(3840.0, 2160.0)]
    {
        let mut game = Driver::grid(9, 5, "");
        game.resize(size);
        for _ in 0..10 {
            game.chord(Modifiers::COMMAND, Key::Plus);
        }
        let window = Rect::from_min_size(pos2(0.0, 0.0), game.harness.ctx.content_rect().size());
        for control in ["A0", "I8", "New game", "Type a cell", "Player 2 name", "Settings"] {
            assert!(window.contains_rect(game.place(control)), "{control} in {size}");
        }
    }
}

#[test]
fn nothing_is_redrawn_while_nothing_moves() {
    let mut game = Driver::grid(3, 3, "B1");
    game.click("Player 1 name").wait(2.0);
    assert!(!game.harness.ctx.has_requested_repaint(), "{:?}", game.harness.ctx.repaint_causes());
}

#[test]
fn closing_a_page_or_a_dialog_gives_the_keyboard_back_to_its_button() {
    let mut game = Driver::new();
    for opener in ["Puzzles", "Settings", "More", "Learn"] {
        game.control(opener).focus();
        assert_ne!(game.wait(0.1).key(Key::Enter).wait(0.2).focus(), opener);
        assert_eq!(game.key(Key::Escape).wait(0.2).focus(), opener);
    }
    game.key(Key::Enter).wait(0.2).control("Winning numbers").focus();
    game.wait(0.1).key(Key::Enter).wait(0.2).key(Key::Escape).wait(0.2);
    assert!(game.focus().starts_with("Winning numbers"));
    assert_eq!(game.key(Key::Escape).wait(0.2).focus(), "Learn");
    // Whoever uses the pointer gets no ring.
    assert_eq!(game.click("Help").wait(0.2).key(Key::Escape).wait(0.2).focus(), "");
}

#[test]
fn a_dialog_has_a_name_and_takes_the_keyboard_that_opened_it() {
    let mut game = Driver::new();
    assert_eq!(game.key(Key::F1).wait(0.3).focus(), "Close");
    for (opener, first) in [("Settings", "Close"), ("More", "Open a game…")] {
        game.key(Key::Escape).wait(0.2).control(opener).focus();
        assert_eq!(game.wait(0.1).key(Key::Enter).wait(0.3).focus(), first);
        assert_eq!(game.control(opener).accesskit_node().role(), Role::Dialog);
    }
    assert_eq!(game.key(Key::Escape).wait(0.2).click("Help").wait(0.3).focus(), "");
}

#[test]
fn a_screen_reader_is_told_the_position_at_launch_unless_a_key_comes_first() {
    let launch =
        || Driver::launch(Launch { on_desktop: true, ..Driver::options(Language::ENGLISH, 1) });
    assert!(launch().wait(1.5).announcement().contains("Heads or tails?"));
    assert_eq!(launch().key(Key::Tab).wait(1.5).announcement(), "");
}

#[test]
fn both_halves_of_learn_are_announced() {
    let mut game = Driver::new();
    let title = game.click("Learn").click("A first game").announcement();
    assert!(title.starts_with("Start a game"), "{title}");
    assert!(game.click("Back").announcement().starts_with("Learn"));
}

#[test]
fn a_steppers_buttons_tell_its_number() {
    let mut game = Driver::new();
    let more = game.click("Grid size: more").control("Grid size: more");
    assert_eq!(more.accesskit_node().description().as_deref(), Some("4"));
}

#[test]
fn escape_leaves_a_name_field_however_fast_it_is_pressed() {
    let mut game = Driver::new();
    game.control("Player 1 name").focus();
    game.wait(0.1).key(Key::F1).wait(0.3);
    for _ in 0..4 {
        game.key(Key::Escape);
    }
    assert_eq!(game.wait(0.2).focus(), "");
}

#[test]
fn the_hint_key_is_answered_where_there_is_no_hint() {
    let mut game = Driver::new();
    assert!(game.click("Learn").key(Key::F4).announcement().starts_with("There is no hint"));
}
