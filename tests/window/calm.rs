//! A calm table: few controls, a large board, nothing that moves, and a short way by keyboard.

use crate::driver::Driver;
use egui::accesskit::{Action, Role};
use egui::{Color32, Event, Key, Modifiers, Shape, vec2};
use egui_kittest::kittest::NodeT;

const SIZES: [egui::Vec2; 4] =
    [vec2(640.0, 480.0), vec2(800.0, 600.0), vec2(1220.0, 690.0), vec2(1366.0, 768.0)];

impl Driver {
    fn side_panels_controls(&self) -> Vec<String> {
        let edge = self.place("Tic-tac-toe").right();
        let nodes = self.nodes().into_iter().filter(|node| {
            let actions = node.accesskit_node().data().clone();
            (actions.supports_action(Action::Click) || actions.supports_action(Action::Focus))
                && node.accesskit_node().role() != Role::Label
                && node.accesskit_node().label().is_some()
                && node.rect().right() <= edge + 1.0
        });
        nodes.filter_map(|node| node.accesskit_node().label()).collect()
    }

    /// The names at which Tab stops, once round.
    fn tab_stops(&mut self) -> Vec<String> {
        let mut stops = vec![self.key(Key::Tab).focus()];
        loop {
            let stop = self.key(Key::Tab).focus();
            if stops.contains(&stop) {
                return stops;
            }
            stops.push(stop);
        }
    }

    /// How many gold stars are drawn.
    fn stars(&self) -> usize {
        let is_star =
            |shape: &Shape| matches!(shape, Shape::Mesh(mesh) if mesh.vertices.len() == 11);
        self.harness.output().shapes.iter().filter(|clipped| is_star(&clipped.shape)).count()
    }

    /// The colour of the text that holds these words.
    fn ink_of(&self, words: &str) -> Color32 {
        let ink = self.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text().contains(words) => Some(text.fallback_color),
            _ => None,
        });
        ink.expect("those words")
    }

    fn paste_code(&mut self, code: &str) -> &mut Self {
        self.send([Event::Paste(code.to_owned())]).wait(0.1)
    }

    fn type_cell(&mut self, cell: &str) -> &mut Self {
        self.send([Event::Text(cell.to_owned())]).key(Key::Enter).wait(0.1)
    }
}

#[test]
fn during_a_game_the_side_panel_has_eight_controls_at_most_and_nothing_has_moved() {
    let fixed = [
        "Sticks",
        "Tic-tac-toe",
        "Player 1 name",
        "Player 2 name",
        "A0",
        "New game",
        "Undo",
        "Hint",
    ];
    for size in SIZES {
        let mut game = Driver::new();
        game.resize(size).click("Player 1: computer").see("Grid size").see("Marks in a row");
        let before = fixed.map(|name| game.place(name));
        for step in ["Heads", "Skip"] {
            let controls = game.click(step).wait(0.5).miss("Grid size").side_panels_controls();
            assert!((4..=8).contains(&controls.len()), "{controls:?}");
            assert_eq!(fixed.map(|name| game.place(name)), before, "after {step} in {size}");
        }
        let fold = game.place("Players and rules");
        assert_eq!(
            game.click("Players and rules").see("Grid size").place("Players and rules"),
            fold
        );
        assert_eq!(fixed.map(|name| game.place(name)), before, "{size}");
    }
}

#[test]
fn the_cells_take_four_fifths_of_the_height_and_no_setting_needs_scrolling() {
    for size in &SIZES[2..] {
        let mut game = Driver::new();
        game.resize(*size).click("Player 2: computer").click("5 in a row");
        let height = game.place("I8").bottom() - game.place("A0").top();
        assert!(height >= 0.8 * size.y, "{height} of {size}");
        game.click("Sticks").click("Player 1: computer");
        assert!(game.place("Last stick: Wins").bottom() < game.place("Settings").top());
    }
}

#[test]
fn redo_comes_when_there_is_something_to_redo_and_moves_no_other_button() {
    for size in SIZES {
        let mut game = Driver::grid(3, 3, "A0");
        let before =
            ["Undo", "Hint", "More"].map(|name| game.resize(size).miss("Redo").place(name));
        game.click("Undo").see("Redo");
        assert_eq!(["Undo", "Hint", "More"].map(|name| game.place(name)), before);
    }
}

#[test]
fn sticks_have_no_list_of_moves() {
    Driver::grid(3, 3, "A0").see("Move 1: Lea plays A0").click("Sticks").play("2").miss("Move 1");
}

#[test]
fn enter_three_times_makes_a_first_move_at_either_game() {
    for tab in [None, Some("Sticks")] {
        let home = tempfile::tempdir().unwrap();
        if let Some(tab) = tab {
            Driver::in_folder(home.path()).click(tab);
        }
        let mut game = Driver::in_folder(home.path());
        for _ in 0..3 {
            game.key(Key::Enter);
        }
        assert_eq!(game.moves().len(), 1, "{tab:?}");
    }
    let mut game = Driver::new();
    assert_eq!(game.click("Tails").wait(3.2).focus(), "B1, empty");
}

#[test]
fn typed_cells_and_arrows_mix_and_the_end_leads_to_rematch_and_review() {
    let mut game = Driver::grid(5, 3, "");
    assert_eq!(game.type_cell("c3").key(Key::ArrowLeft).focus(), "C2, empty");
    game.type_cell("e4").see("C3, X").see("E4, O");
    for cell in ["c2", "a0", "c1"] {
        game.type_cell(cell);
    }
    assert_eq!(game.see("Lea wins").focus(), "Rematch");
    game.key(Key::Tab).key(Key::Enter).await_text("After move");
}

#[test]
fn each_region_is_one_tab_stop_with_arrows_inside() {
    let mut game = Driver::new();
    assert_eq!(game.key(Key::ArrowRight).focus(), "Tails");
    let stops = game.tab_stops();
    assert!(stops.len() <= 14, "{stops:?}");
    for region in [
        &["Heads", "Tails"][..],
        &["New game", "Undo", "Hint", "More"],
        &["Puzzles", "Scores and games", "Learn"],
        &["Player 1: person", "Player 1: computer"],
        &["Grid size: less", "Grid size", "Grid size: more"],
    ] {
        assert_eq!(
            stops.iter().filter(|stop| region.contains(&stop.as_str())).count(),
            1,
            "{stops:?}"
        );
    }
    game.control("Player 2 name").focus();
    assert_eq!(game.wait(0.1).key(Key::Tab).wait(0.1).focus(), "Player 2: person");
    game.key(Key::ArrowRight).key(Key::Enter).see("Player 2: opponent").key(Key::Tab);
    assert_eq!(game.chord(Modifiers::SHIFT, Key::Tab).focus(), "Player 2: computer");
    assert_eq!(game.chord(Modifiers::SHIFT, Key::Tab).focus(), "Player 2 name");
}

#[test]
fn every_page_has_a_heading() {
    for route in crate::routes::ROUTES.iter() {
        let mut game = Driver::new();
        let nodes = game.visit(route).nodes();
        assert!(
            nodes.iter().any(|node| node.accesskit_node().role() == Role::Heading),
            "{route:?}"
        );
    }
}

#[test]
fn a_click_in_the_middle_of_the_row_shows_what_can_be_taken_and_is_not_red() {
    let mut game = Driver::at("Sticks");
    let calm = game
        .click("Stick 9")
        .see("18 sticks left")
        .miss("You may take")
        .ink_of("Take from the end");
    assert_ne!(calm, game.key(Key::Num4).ink_of("Not allowed"));
    let is_numbered =
        |game: &Driver| {
            game.harness.output().shapes.iter().any(
                |clipped| matches!(&clipped.shape, Shape::Text(text) if text.galley.text() == "3"),
            )
        };
    assert!(!is_numbered(game.play("1").wait(0.5)) && is_numbered(game.click("Stick 9")));
}

#[test]
fn only_a_persons_win_and_a_last_stick_that_wins_have_a_star() {
    let mut game = Driver::at("Sticks");
    assert_eq!(game.stars(), 0);
    assert_eq!(game.click("Last stick: Wins").stars(), 1);
    assert!(game.paste_code("sticks 5 3 1").play("1").wait(3.0).stars() > 0);
    game.paste_code("sticks 5 3").expert(2).await_moves(2).play("1").see("Owl wins");
    assert_eq!(game.wait(3.0).stars(), 0);
}

#[test]
fn a_refusal_after_the_end_leaves_the_banner_as_it_was() {
    for size in SIZES {
        let mut game = Driver::grid(3, 3, "A0 B0 A1 B1 A2");
        game.resize(size).paste_code("3x3k3 B1 B1").see("already taken");
        game.see("Lea wins").see("3 in a row, from A0 to A2").see("Rematch");
    }
}

#[test]
fn who_starts_applies_at_once_before_the_first_move_only() {
    let mut game = Driver::at("Sticks");
    game.setting("Who starts: Player 2")
        .see("Bob to play")
        .setting("Who starts: Coin toss")
        .see("Heads or tails?");
    game.setting("Who starts: Player 1")
        .play("1")
        .setting("Who starts: Player 2")
        .see("Lea takes 1");
}

#[test]
fn a_draft_outlasts_escape_clearing_and_a_smaller_grid() {
    let mut game = Driver::grid(5, 4, "");
    game.more("Set up a position").play("E4").click("Mark to place: O").play("A0").key(Key::Escape);
    game.wait(0.2).more("Set up a position").see("E4, X").see("A0, O");
    game.click("Clear the grid").see("A0, empty").click("Undo").set("Grid size", 3).miss("E4");
    game.click("Undo")
        .see("E4, X")
        .chord(Modifiers::COMMAND, Key::Z)
        .see("A0, empty")
        .click("Redo")
        .see("A0, O");
}

#[test]
fn the_person_has_the_move_after_a_set_up_and_a_rematch_swaps_the_sides() {
    let mut game = Driver::grid(3, 3, "");
    game.expert(2).more("Set up a position").play("B1").click("Play from here").settle();
    game.see("Lea to play")
        .see("Lea has O")
        .more("Resign")
        .click("Rematch")
        .see("B1, X")
        .see("Lea has X");
    game.await_moves(1).more("Set up a position").click("Who plays X next: Owl");
    game.click("Play from here").see("Lea has O").await_moves(1);
}

#[test]
fn a_game_that_was_put_aside_has_a_card_that_brings_it_back() {
    let mut game = Driver::grid(3, 3, "");
    game.expert(2).play("B1").await_moves(2).fill("Player 1 name", "Hugo").answer("Somebody else");
    game.play("A0").await_moves(2).click("Lea's game is waiting").see("B1, X").see("Lea to play");
    game.see("Hugo's game is waiting").click("Scores and games").click("Scores and games: People");
    game.await_text("Hugo, a game is waiting");
}
