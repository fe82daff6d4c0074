//! Hints, values, the review, puzzles and setting up.

use crate::driver::Driver;
use egui::{Event, Key};

impl Driver {
    /// Picks something from the More menu.
    pub fn more(&mut self, control: &str) -> &mut Self {
        self.click("More").wait(0.1).click(control).wait(0.1)
    }

    /// The cell whose name holds this remark.
    fn cell_with(&self, remark: &str) -> String {
        self.texts()
            .into_iter()
            .find(|text| text.contains(", empty") && text.contains(remark))
            .unwrap()[..2]
            .to_owned()
    }
}

#[test]
fn a_hint_nudges_then_gives_the_move_and_goes_with_the_position() {
    let mut game = Driver::grid(3, 3, "A2 B1 B2");
    game.click("Hint").await_text("Lea threatens to finish column 2").miss("advised");
    game.click("Hint")
        .see("C2 blocks column 2, which Lea was about to finish")
        .see("C2, empty, advised");
    assert!(game.announcement().starts_with("C2 blocks"));
    game.play("C2").settle().miss("blocks").miss("advised");
    Driver::at("Sticks")
        .key(Key::F4)
        .key(Key::F4)
        .await_text("Take 1 to leave 17: groups of 4 and the last stick");
}

#[test]
fn all_moves_show_proofs_and_estimates_differently() {
    let mut game = Driver::grid(3, 3, "B1");
    game.more("Show all moves")
        .key(Key::Escape)
        .await_text("A0, empty, draws")
        .see("A1, empty, loses in 3 moves");
    game.set("Grid size", 9).set("Marks in a row", 5).await_text("E4, empty, seems");
    game.click("Sticks").await_text("Take 1, wins in 5 moves").see("Take 2, loses in");
}

#[test]
fn review_names_the_mistake_and_trying_again_leaves_the_game_alone() {
    let mut game = Driver::grid(3, 3, "B1 A1 A0 C2 C0 A2 B0");
    game.click("Review").await_text("1 mistake found").see("Mistake, A1, 2. Bob plays A1");
    game.see("and turns a draw into a loss").see("Better: ");
    let better = game.cell_with("advised");
    game.click("Try again").see("Bob to play").play(&better).await_moves(3);
    game.click("Back to the review").control("Who was winning").focus();
    game.wait(0.1).key(Key::ArrowRight).see("After move 3 of 7").see("Lea can force a win");
    game.key(Key::Escape).see("Lea wins").see("Lea: 1 game won");
    assert_eq!(game.moves().len(), 7);
}

#[test]
fn a_puzzle_refutes_a_wrong_move_hides_values_and_gets_harder() {
    let mut game = Driver::new();
    game.more("Show all moves")
        .key(Key::Escape)
        .click("Puzzles")
        .await_text("Win in 2")
        .settle()
        .miss("wins in");
    game.click("Show the answer");
    let answers = game.texts().into_iter().find(|text| text.starts_with("The answer")).unwrap();
    let wrong = game
        .texts()
        .into_iter()
        .rfind(|text| text.ends_with(", empty") && !answers.contains(&text[..2]))
        .unwrap();
    game.play(&wrong[..2])
        .await_text("Not quite")
        .see("and then you can't win in")
        .click("Try again");
    for solved in ["0 puzzles", "1 puzzle", "2 puzzles"] {
        while !game.has("Solved!") {
            solve_one_move(&mut game);
        }
        game.see(solved).click("Next puzzle").await_text("You have");
    }
    // The first one was missed, so two have counted.
    assert_eq!(game.value("Difficulty"), Some(1.0));
    while !game.has("Solved!") {
        solve_one_move(&mut game);
    }
    game.see("You won with a double threat");
}

/// Tries each free cell until one is accepted. After a miss on the second move, it starts over.
fn solve_one_move(game: &mut Driver) {
    let free = |game: &Driver| {
        game.texts()
            .into_iter()
            .filter(|text| text.contains(", empty"))
            .map(|text| text[..2].to_owned())
            .collect::<Vec<_>>()
    };
    let settled = |game: &Driver| {
        game.has("Solved!") || game.has("Not quite") || game.moves().len().is_multiple_of(2)
    };
    for first in free(game) {
        if !game.play(&first).until(settled).has("Not quite") {
            for second in free(game) {
                if game.play(&second).until(settled).has("Solved!") {
                    return;
                }
                game.click("Try again").play(&first).until(settled);
            }
        }
        game.click("Try again");
    }
    panic!("no move solves it");
}

#[test]
fn a_position_is_set_up_or_refused_with_the_reason() {
    let mut game = Driver::grid(3, 3, "B1");
    game.more("Set up a position")
        .click("Mark to place: X")
        .play("A0 A1")
        .click("Play from here")
        .see("There are 3 X and 0 O");
    game.click("Mark to place: O")
        .play("B1 C0")
        .click("Analyse it")
        .see("Lea to play")
        .await_text("A2, empty, wins in 1 move");
    game.click("Back to the previous game").see("B1, X");
}

#[test]
fn a_dead_grid_can_be_drawn_and_a_player_can_resign() {
    let mut game = Driver::grid(3, 3, "B1 A0 A2 C0 B0 B2 A1");
    game.miss("No line")
        .play("C1")
        .see("No line can be completed any more")
        .click("End as a draw")
        .see("1 drawn game");
    game.click("Rematch").play("B1").more("Resign").see("Lea resigned").see("Bob: 1 game won");
    game.click("Undo").see("Lea to play").see("B1, X");
}

#[test]
fn review_shows_why_a_step_at_a_time_and_a_click_explores_with_values() {
    let mut game = Driver::grid(3, 3, "B1 A1 A0 C2 C0 A2 B0");
    game.click("Review")
        .await_text("1 mistake found")
        .see("A1, empty")
        .click("Show why")
        .await_text("A1, O");
    while game.is_enabled("Next move") {
        game.press("Next move");
    }
    game.see("Lea wins")
        .click("Back to the review")
        .play("A0")
        .await_text("C2, empty, draws")
        .see("Lea to play");
    game.see("loses, or seems worse")
        .play("C2")
        .click("Back to the review")
        .see("Mistake, A1, 2. Bob plays A1")
        .click("Back");
    assert_eq!(game.see("Lea: 1 game won").moves().len(), 7);
}

#[test]
fn review_says_when_a_game_was_lost_from_the_start() {
    let mut game = Driver::at("Sticks");
    game.set("Number of sticks", 5).play("2 2 1").click("Review").await_text("No mistake found");
    game.see("Lea was lost before their first move");
}

#[test]
fn ones_own_mistake_comes_back_as_a_puzzle_until_it_is_solved() {
    let mut game = Driver::grid(3, 3, "A0 B1 A1 C2 A2");
    for _ in 0..2 {
        game.click("Puzzles")
            .settle()
            .miss("one of your last games")
            .click("Player: Bob")
            .await_text("one of your last games")
            .see("A1, X")
            .click("Back");
    }
    game.click("Puzzles")
        .click("Player: Bob")
        .await_text("Find the defence")
        .play("A2")
        .await_text("You stopped a line");
    game.click("Back")
        .click("Puzzles")
        .click("Player: Bob")
        .await_text("Win in 2")
        .miss("one of your last games");
    game.click("Choose the grid").set("Grid size", 9).await_text("9 by 9 grid, 5 in a row");
    game.click("Show the answer").press("Next move of the answer").press("Next move of the answer");
    assert!(!game.is_enabled("Next move of the answer"));
}

#[test]
fn a_review_tells_a_resignation_from_a_win_on_the_board() {
    let mut game = Driver::grid(3, 3, "B1 A0");
    game.more("Resign")
        .click("Review")
        .await_text("No mistake found")
        .see("Lea resigned")
        .miss("Bob wins");
}

#[test]
fn a_lone_threat_is_called_a_double_threat_and_no_chain() {
    let mut game = Driver::grid(3, 3, "C1 B1 A0 A2 C0 C2 B0");
    game.click("Review").await_text("mistake found").see("C0 stops a double threat").miss("chain");
}

#[test]
fn a_review_opens_on_the_persons_mistake_and_nobody_tries_again_as_the_computer() {
    let mut game = Driver::at("Sticks");
    game.set("Number of sticks", 11).play("1 2").expert(1);
    game.await_text("5 sticks left").play("1").await_text("1 stick left").play("1");
    game.click("Review").await_text("2 mistakes found").see("10 sticks left");
    game.press("Next move")
        .press("Next move")
        .press("Try again")
        .see("Player 1 to play")
        .miss("Owl (");
}

#[test]
fn show_why_keeps_the_keyboard_on_its_line_and_both_sides_are_yours() {
    let mut game = Driver::at("Sticks");
    game.fill("Player 2 name", "").set("Number of sticks", 6).click("Player 2: computer");
    game.level(2, "Expert").play("2").await_text("Lea to play").play("1");
    game.click("Review").await_text("mistake found").control("Show why").focus();
    assert_eq!(
        game.wait(0.1).key(Key::Enter).await_text("Back to the review").wait(0.2).focus(),
        "Next move"
    );
    assert!(game.announcement().starts_with("5 sticks left"), "{}", game.announcement());
    game.click("Back").click("Back").setting("Language: Français").click("Analyser");
    game.await_text("erreur trouvée").click("Montrer pourquoi").await_text("Au joueur 2 de jouer");
}

const LOST: &str = "B1 A1 A0 C2 C0 A2 B0";

#[test]
fn a_review_is_gone_through_by_clicks_keys_and_the_wheel() {
    let mut game = Driver::grid(3, 3, "B1 A1 A0 C2 B2 B0 A2 C0 C1");
    game.click("Review")
        .await_text("mistakes found")
        .click("Move 4: Bob plays C2")
        .see("After move 4 of 9");
    game.key(Key::Home).see("Before the first move").key(Key::ArrowRight).see("After move 1 of 9");
    game.key(Key::End)
        .see("After move 9 of 9")
        .key(Key::Home)
        .click("Next mistake")
        .see("2. Bob plays A1, and turns a draw");
    game.chord(egui::Modifiers::SHIFT, Key::ArrowRight);
    assert!(
        game.announcement().starts_with("5. Lea plays B2, and lets the win go"),
        "{}",
        game.announcement()
    );
    let over_the_board = Event::PointerMoved(game.place("C1").center());
    let wheel = Event::MouseWheel {
        unit: egui::MouseWheelUnit::Line,
        delta: egui::vec2(0.0, 1.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Default::default(),
    };
    game.send([over_the_board]).send([wheel]).see("After move 4 of 9");
}

#[test]
fn a_side_line_keeps_the_graph_and_is_still_there_after_leaving_it() {
    let mut game = Driver::grid(3, 3, LOST);
    game.click("Review").await_text("1 mistake found").play("A2 C0").see("Who was winning");
    game.click("Back to the review")
        .key(Key::End)
        .click("Side line")
        .see("A2, O")
        .see("C0, X")
        .see("A1, empty");
    game.key(Key::ArrowLeft).see("C0, empty").key(Key::ArrowRight).see("C0, X");
    game.click("Mistake, A1, 2. Bob plays A1").click("Show why").await_text("Back to the review");
    let marks = |game: &Driver| game.texts().iter().filter(|text| text.contains(", empty")).count();
    assert_eq!((marks(&game), marks(game.key(Key::ArrowRight))), (7, 6));
}

#[test]
fn a_hint_says_when_there_are_two_threats() {
    Driver::grid(3, 3, "B1 B2 C2 A0 C1").click("Hint").await_text("Lea has two threats");
}

#[test]
fn a_mistake_leads_to_its_lesson_whose_puzzles_master_the_idea() {
    let mut game = Driver::grid(3, 3, "B1 A0 A1 C0 C1");
    game.click("Review")
        .await_text("1 mistake found")
        .click("Lesson: Block a line")
        .see("Take that cell first");
    game.key(Key::Space).see("X plays F3, and blocks the four").click("Your turn");
    for count in ["1 of 3 solved", "2 of 3 solved", "You have earned the star"] {
        game.await_text("stop O from making five");
        let answer = cell_that_o_lacks(&game);
        game.play(&answer).await_text("Solved!").see(count);
        game.click(if game.has("Next idea") { "Next idea" } else { "Next puzzle" });
    }
    game.see("Block a line, You have earned the star").see("Threaten to win on two cells");
}

#[test]
fn after_a_wrong_move_in_a_lesson_another_move_is_a_new_try() {
    let mut game = Driver::grid(3, 3, "B1 A0 A1 C0 C1");
    game.click("Review").await_text("1 mistake found").click("Lesson: Block a line");
    game.key(Key::Space).click("Your turn").await_text("stop O from making five");
    let answer = cell_that_o_lacks(&game);
    let is_wrong = |text: &String| text.ends_with(", empty") && !text.starts_with(&answer);
    let wrong = game.texts().into_iter().find(is_wrong).unwrap();
    game.play(&wrong[..2]).await_text("Not quite");
    game.play(&answer).await_text("Solved!").see("You stopped a line").see("to earn the star");
}

#[test]
fn the_review_advises_blocking_an_open_three_and_no_four_that_only_delays() {
    let mut game = Driver::grid(9, 5, "E4 D4 E5 D5 E3 D3 A0 E2 F4 D6 D7 D2");
    game.click("Review").await_text("mistakes found").click("Mistake, F4, 9. Lea plays F4");
    game.see("blocks the open three").miss("threatens in turn");
    game.click("Try again").miss("Owl plays E2");
}

fn cell_that_o_lacks(game: &Driver) -> String {
    let texts = game.texts();
    let name = |row: i32, column: i32| format!("{}{column}", char::from((65 + row) as u8));
    let holds = |cell: &str, what: &str| {
        texts.iter().any(|text| text.starts_with(&format!("{cell}, {what}")))
    };
    for start in 0..81 {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let line = (0..5).map(|step| name(start / 9 + down * step, start % 9 + right * step));
            if let [lacking] = &line.filter(|cell| !holds(cell, "O")).collect::<Vec<_>>()[..]
                && holds(lacking, "empty")
            {
                return lacking.clone();
            }
        }
    }
    panic!("O has no four")
}

#[test]
fn puzzles_of_sticks_start_with_leaving_one_and_refute_a_wrong_take() {
    let mut game = Driver::new();
    game.click("Sticks").click("Puzzles").await_text("you can win");
    let left = game.texts().iter().filter(|text| text.starts_with("Stick ")).count();
    game.play(if left == 2 { "2" } else { "1" }).await_text("Not quite").click("Try again");
    game.play(&(left - 1).to_string()).await_text("Solved!").see("1 puzzle solved");
}
