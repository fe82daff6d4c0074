//! Tic-tac-toe between two people.

use crate::driver::Driver;
use egui::Event;

#[test]
fn a_line_on_the_last_free_cell_is_a_win_and_scores_once() {
    let mut game = Driver::grid(3, 3, "A0 A1 A2 B0 B1 B2 C1 C0 C2");
    game.see("Lea wins").miss("Draw").see("Lea: 1 game won");
    game.play("A0 C2").see("The game is over").see("Lea: 1 game won");
    assert_eq!(game.moves().len(), 9);
}

#[test]
fn a_full_grid_without_a_line_is_a_draw() {
    Driver::grid(3, 3, "B1 A0 A2 C0 B0 B2 A1 C1 C2").see("Draw").see("1 drawn game").miss("wins");
}

#[test]
fn a_diagonal_off_the_main_one_wins() {
    Driver::grid(5, 4, "A1 A0 B2 B0 C3 C0 D4").see("Lea wins").see("4 in a row, from A1 to D4");
}

#[test]
fn a_gap_or_an_edge_breaks_a_line() {
    Driver::grid(5, 4, "A0 C0 A1 C1 A3 E4 A4").see("Bob to play");
    Driver::grid(4, 3, "A2 D0 A3 D3 B0").see("Bob to play");
}

#[test]
fn two_joined_runs_are_shown_whole() {
    let mut game = Driver::grid(7, 4, "A0 G0 A1 G2 A3 G4 A4 E6 A2");
    game.see("5 in a row, from A0 to A4");
    assert_eq!(game.texts().iter().filter(|text| text.ends_with("in the winning line")).count(), 5);
}

#[test]
fn a_taken_cell_is_refused_and_the_turn_stays() {
    Driver::grid(3, 3, "B1 B1").see("B1 is already taken").see("Bob to play").see("B1, X");
}

#[test]
fn typed_cells_are_played_or_refused_with_the_reason() {
    let mut game = Driver::grid(3, 3, "");
    for (typed, reason) in [
        ("A3", "There is no column 3: columns go from 0 to 2"),
        ("D1", "There is no row D: rows go from A to C"),
        ("A11", "There is no column 11"),
        ("1A", "A cell is a letter, then a number"),
    ] {
        game.fill("Type a cell", typed).see(reason).see("Lea to play");
    }
    game.fill("Type a cell", " b 2 ").see("B2, X").fill("Type a cell", "a0").see("A0, O");
    game.send([Event::Text("c1".to_owned())]).key(egui::Key::Enter).see("C1, X");
    Driver::grid(9, 5, "").fill("Type a cell", "H2").see("H2, X");
}

#[test]
fn rows_are_letters_from_the_top_and_columns_numbers_from_the_left() {
    let game = Driver::new();
    let [a0, b1, a2, c0] = ["A0", "B1", "A2", "C0"].map(|cell| game.place(cell).center());
    assert!(a0.x < a2.x && a0.y < c0.y);
    assert!(b1.distance(a2.lerp(c0, 0.5)) < 1.0);
}

#[test]
fn marks_in_a_row_follow_the_size_until_they_are_set() {
    let mut game = Driver::new();
    for (size, align) in [(4, 4), (6, 4), (7, 5), (9, 5), (3, 3)] {
        game.set("Grid size", size).see(&format!("get {align} in a row"));
    }
    game.set("Grid size", 9).set("Marks in a row", 7).set("Grid size", 8).see("get 7 in a row");
    game.set("Grid size", 3).see("get 3 in a row").set("Marks in a row", 9).set("Grid size", 99);
    assert_eq!((game.value("Grid size"), game.value("Marks in a row")), (Some(9.0), Some(3.0)));
}

#[test]
fn a_change_of_rules_starts_a_new_game_with_a_way_back() {
    let mut game = Driver::grid(5, 4, "A0 C0 A1 C1 A2");
    game.set("Marks in a row", 3).miss("wins").see("A0, empty").set("Grid size", 6);
    game.click("Back to the previous game").see("A2, X").see("4 in a row").see("Bob to play");
}

#[test]
fn a_press_on_one_cell_and_a_release_on_another_plays_nothing() {
    let mut game = Driver::grid(3, 3, "");
    let corner = game.place("A0").max - egui::Vec2::splat(2.0);
    for (down, up) in [
        (game.place("A0").center(), game.place("B1").center()),
        (corner, corner + egui::Vec2::splat(5.0)),
    ] {
        game.send([Event::PointerMoved(down), Driver::button(down, true)]);
        game.send([Event::PointerMoved(up), Driver::button(up, false)]);
    }
    assert!(game.moves().is_empty());
}

#[test]
fn the_newest_of_forty_marks_is_the_only_one_marked() {
    let cells = (0..40).map(|n| format!("{}{}", char::from(b'A' + n / 9), n % 9));
    let game = Driver::grid(9, 9, &cells.collect::<Vec<_>>().join(" "));
    let marked: Vec<_> =
        game.texts().into_iter().filter(|text| text.contains("last move")).collect();
    assert_eq!(marked, ["E3, O, last move"]);
}
