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
fn a_hint_gives_the_idea_then_the_place_then_the_move_and_goes_with_the_position() {
    let mut game = Driver::grid(3, 3, "A2 B1 B2");
    game.click("Hint").await_text("Lea has an almost finished line").miss("column 2");
    game.click("Hint").see("Look at column 2").miss("advised");
    game.click("Hint").see("C2 is the only block").see("C2, empty, advised");
    assert!(game.announcement().starts_with("C2 is the only block"));
    game.more("Show all moves").key(Key::Escape).await_text("C2, empty, advised, draws");
    game.play("C2").settle().miss("only block").miss("advised");
    let mut sticks = Driver::at("Sticks");
    sticks.key(Key::F4).await_text("Count the sticks in groups of 4");
    sticks.key(Key::F4).see("You can count 4 groups of 4 and the last stick");
    sticks.key(Key::F4).see("Take 1, which leaves 4 groups of 4 and the last stick");
}

#[test]
fn where_nothing_is_at_stake_a_hint_says_what_the_move_builds() {
    let mut game = Driver::grid(3, 3, "");
    game.click("Hint").await_text("room for many lines").click("Hint").click("Hint");
    game.see("B1 starts lines in 4 directions. Best play is a draw");
}

#[test]
fn an_open_three_has_one_name_in_a_hint_the_review_and_the_course() {
    let mut game = Driver::grid(9, 5, "F7 D4 D6 E3 E5 F4 F5 C5");
    game.click("Hint").await_text("Bob has an open three");
    game.play("A0 B6 C3 A7").click("Review").await_text("found").see("Why Lea lost");
    assert!(game.announcement().starts_with("Why Lea lost. Move 9 ignores an open three"));
    game.see("blocks an open three").see("Next time, block an open three at once");
    game.click("Show why").await_text("This ignores an open three");
    for words in ["makes two threats at once", "can't stop every threat", "makes 5 in a row"] {
        assert!(game.press("Next move").see(words).announcement().contains(words));
    }
    game.click("Back to the review").click("Practise: Block an open three");
    game.see("O has an open three");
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
    game.see("Why Bob lost").see("Move 2 allows a win by").see("Better: ");
    let better = game.cell_with("advised");
    game.click("Try again").see("Bob to play").play("B0").await_text("Not yet: B0");
    game.click("Try again").miss("mended").play(&better).await_text("That fixes it").await_moves(3);
    game.click("Back to the review").see("into a loss, mended").control("Who was winning").focus();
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
    game.see("make 3 in a row").click("Hint").click("Hint").click("Hint").await_text("advised");
    let wrong = game.texts().into_iter().rfind(|text| text.ends_with(", empty")).unwrap();
    game.play(&wrong[..2]).await_text("Not quite").see("and then you can't win in");
    game.click("Try again");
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
    game.see("You won with").see("3 puzzles solved").click("Play it again");
    while !game.has("Solved!") {
        solve_one_move(&mut game);
    }
    game.see("3 puzzles solved");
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
    game.see("This makes 3 in a row, and wins")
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
        .await_text("You stopped an almost finished line");
    game.click("Back")
        .click("Puzzles")
        .click("Player: Bob")
        .await_text("Win in 2")
        .miss("one of your last games");
    game.click("Choose the grid").set("Grid size", 9).await_text("9 by 9 grid, 5 in a row");
    game.await_text("make 5 in a row");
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
fn a_lone_fork_is_called_two_threats_at_once_and_no_chain() {
    let mut game = Driver::grid(3, 3, "C1 B1 A0 A2 C0 C2 B0");
    game.click("Review")
        .await_text("mistake found")
        .see("allows two threats at once")
        .miss("chain");
}

#[test]
fn a_review_opens_on_the_persons_mistake() {
    let mut game = Driver::at("Sticks");
    game.set("Number of sticks", 11).play("1 2").expert(1);
    game.await_text("5 sticks left").play("1").await_text("1 stick left").play("1");
    game.click("Review").await_text("2 mistakes found").see("10 sticks left");
    game.see("leaves 1 group of 4 and the last stick, but also 3 more")
        .see("Practise: Leave whole groups");
}

#[test]
fn in_a_review_the_played_move_steps_on_and_a_typed_one_starts_a_side_line() {
    let mut game = Driver::grid(3, 3, LOST);
    game.click("Review").await_text("1 mistake found").click("Move 3: Lea plays A0").play("C2");
    game.see("After move 4 of 7").miss("Side line");
    game.send([Event::Text("b".into())]).send([Event::Text("2".into())]).key(Key::Enter);
    game.see("Side line, from move 5: B2");
}

#[test]
fn home_brings_the_first_move_of_a_long_review_into_view() {
    let moves: Vec<_> =
        (0..54).map(|at| format!("{}{}", char::from(b'A' + at / 9), at % 9)).collect();
    let mut game = Driver::grid(9, 9, &moves.join(" "));
    game.more("Resign").click("Review").await_text("found").key(Key::End).wait(1.0);
    let last = game.place("Move 54: Bob plays F8");
    game.key(Key::Home).wait(1.0);
    let first = game.place("Move 1: Lea plays A0");
    assert!(first.top() > 0.0 && first.top() < last.top(), "{first} {last}");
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
    assert_eq!(
        game.announcement().trim(),
        "Lea takes 2 sticks. This leaves 4 sticks: an easy win for the other side."
    );
    game.click("Back").click("Back").setting("Language: Français").click("Analyser");
    game.await_text("erreur trouvée")
        .click("Montrer pourquoi")
        .await_text("Ce coup laisse 4 bâtonnets");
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
    Driver::grid(3, 3, "B1 B2 C2 A0 C1")
        .click("Hint")
        .await_text("Lea has more threats than you can block");
}

#[test]
fn a_mistake_leads_to_its_lesson_whose_puzzles_master_the_idea() {
    let mut game = Driver::grid(3, 3, "B1 A0 A1 C0 C1");
    game.click("Review")
        .await_text("1 mistake found")
        .click("Practise: Block a line")
        .see("Take that cell first");
    game.key(Key::Space).see("X plays D5. This is the only block").click("Your turn");
    for count in ["1 of 3 solved", "2 of 3 solved", "You have earned the star"] {
        game.await_text("O has a four: block it");
        let answer = cell_that_o_lacks(&game);
        game.play(&answer).await_text("Solved!").see(count);
        game.click(if game.has("Next lesson") { "Next lesson" } else { "Next puzzle" });
    }
    game.see("The four, 1 star of 2").see("1 star of 14").see("An open three has both ends free");
}

#[test]
fn after_a_wrong_move_in_a_lesson_another_move_is_a_new_try() {
    let mut game = Driver::grid(3, 3, "B1 A0 A1 C0 C1");
    game.click("Review").await_text("1 mistake found").click("Practise: Block a line");
    game.key(Key::Space).click("Your turn").await_text("O has a four: block it");
    let answer = cell_that_o_lacks(&game);
    let is_wrong = |text: &String| text.ends_with(", empty") && !text.starts_with(&answer);
    let wrong = game.texts().into_iter().find(is_wrong).unwrap();
    game.play(&wrong[..2]).await_text("Not quite").see("This ignores a four").see("O then wins");
    game.play(&answer).await_text("Solved!").see("You stopped a four").see("to earn the star");
}

#[test]
fn the_review_advises_blocking_an_open_three_and_no_four_that_only_delays() {
    let mut game = Driver::grid(9, 5, "E4 D4 E5 D5 E3 D3 A0 E2 F4 D6 D7 D2");
    game.click("Review").await_text("mistakes found").click("Mistake, F4, 9. Lea plays F4");
    game.see("blocks an open three");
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

#[test]
fn a_solved_puzzle_stays_away_while_there_are_others() {
    let mut game = Driver::new();
    let mut piles = Vec::new();
    game.click("Sticks").click("Puzzles");
    for _ in 0..3 {
        game.await_text("you can win");
        let left = game.texts().iter().filter(|text| text.starts_with("Stick ")).count();
        game.play(&(left - 1).to_string()).await_text("Solved!").click("Back").click("Puzzles");
        piles.push(left);
    }
    piles.sort();
    assert_eq!(piles, [2, 3, 4]);
}

#[test]
fn a_persons_page_names_what_they_miss_most_and_leads_to_its_puzzles() {
    let mut game = Driver::grid(3, 3, "B1 A0 A1 C0 C1");
    game.click("Scores and games").click("Scores and games: People").click("Bob");
    game.await_text("missed once in your last games: Block a line").click("Practise it");
    game.see("Take that cell first").click("Back").click("Back").click("Lea").settle();
    game.miss("To work on");
}

#[test]
fn the_course_is_under_learn_too() {
    let mut game = Driver::new();
    game.click("Learn").click("Course: five in a row").see("Finish a line").see("0 stars of 14");
    game.click("Two open threes").click("Course: Defend").see("Prevent two open threes");
}
