//! Sticks between two people.

use crate::driver::Driver;
use egui::{Key, Modifiers, vec2};

#[test]
fn whoever_takes_the_last_of_eighteen_loses() {
    let mut game = Driver::at("Sticks");
    game.see("18 sticks left")
        .see("Stick 18")
        .click("Stick 16")
        .see("15 sticks left")
        .miss("Stick 16");
    game.play("2").see("13 sticks left").play("3 3 2").see("5 sticks left");
    assert_eq!(game.texts().iter().filter(|text| text.starts_with("Stick ")).count(), 5);
    game.play("3 1").see("1 stick left").play("1");
    game.see("Bob took the last stick and loses").see("Lea wins");
}

#[test]
fn the_french_sentences_agree_in_number() {
    let mut game = Driver::at("Sticks");
    game.set("Number of sticks", 6).setting("Language: Français");
    game.click("Prendre 2").see("Lea prend 2 bâtonnets").see("À Bob de jouer");
    game.click("Prendre 1")
        .see("Bob prend 1 bâtonnet")
        .miss("prend 1 bâtonnets")
        .see("À Lea de jouer");
    game.click("Prendre 1");
    game.see("Vous pouvez prendre 1 ou 2 bâtonnets").click("Prendre 1");
    game.see("Vous ne pouvez prendre qu'un seul bâtonnet").fill("Nom du joueur 1", "Enzo");
    game.answer("Corriger le nom")
        .click("Prendre 1")
        .see("Enzo a pris le dernier bâtonnet et a perdu !");
}

#[test]
fn a_take_out_of_reach_is_refused_and_the_turn_stays() {
    let mut game = Driver::at("Sticks");
    game.key(Key::Num0)
        .key(Key::Num4)
        .see("Not allowed. You may take 1, 2 or 3 sticks")
        .see("18 sticks left")
        .see("Lea to play");
    game.set("Number of sticks", 2).play("3").see("Not allowed. You may take 1 or 2 sticks");
    game.see("2 sticks left").see("Lea to play");
    assert!(!game.is_enabled("Take 3"));
}

#[test]
fn other_rules_can_be_set() {
    let mut game = Driver::at("Sticks");
    game.set("Number of sticks", 10).set("Most per turn", 9).click("Last stick: Wins");
    game.key(Key::Num9).play("1").see("Bob took the last stick and wins").see("Bob wins");
}

#[test]
fn a_double_click_is_one_take() {
    for control in ["Take 2", "Stick 17"] {
        let mut game = Driver::at("Sticks");
        let pos = game.place(control).center();
        game.click_at(pos).click_at(pos).see("16 sticks left").see("Bob to play");
    }
}

#[test]
fn a_held_key_is_one_take() {
    for key in [Key::Num3, Key::Enter] {
        let mut game = Driver::at("Sticks");
        game.control("Take 3").focus();
        game.wait(0.1);
        for _ in 0..5 {
            game.send([Driver::key_event(key, key, true, Modifiers::NONE)]);
        }
        game.see("15 sticks left");
    }
}

#[test]
fn the_top_row_of_azerty_takes_sticks_and_a_keypad_arrow_does_not() {
    let mut game = Driver::at("Sticks");
    for (key, physical) in
        [(Key::Num1, Key::Num1), (Key::Quote, Key::Num3), (Key::ArrowDown, Key::Num2)]
    {
        game.send(
            [true, false].map(|down| Driver::key_event(key, physical, down, Modifiers::NONE)),
        );
    }
    game.see("14 sticks left");
}

#[test]
fn a_digit_in_a_name_takes_nothing_and_the_game_goes_on() {
    let mut game = Driver::at("Sticks");
    game.play("1")
        .fill("Player 2 name", "R2D1")
        .answer("Correct the name")
        .see("R2D1 to play")
        .see("17 sticks left");
}

#[test]
fn sticks_wrap_in_a_narrow_window() {
    let mut game = Driver::at("Sticks");
    assert_eq!(game.place("Stick 1").top(), game.place("Stick 18").top());
    game.resize(vec2(640.0, 480.0));
    assert!(game.place("Stick 1").bottom() <= game.place("Stick 18").top() + 0.1);
}

#[test]
fn the_smallest_window_keeps_the_rule_in_view_and_ends_with_the_score() {
    let mut game = Driver::at("Sticks");
    game.set("Number of sticks", 3).play("1").resize(egui::vec2(640.0, 480.0)).wait(1.0);
    game.see("The last stick loses").play("1 1").wait(0.2).see("Lea: 0").see("Bob: 1");
}
