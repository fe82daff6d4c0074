//! The computer in one seat, or both.

use crate::driver::Driver;
use egui::Key;
use std::collections::HashSet;

impl Driver {
    /// Seats Expert as this player.
    pub fn expert(&mut self, player: u8) -> &mut Self {
        self.click(&format!("Player {player}: computer")).level(player, "Expert")
    }

    /// Chooses which computer has this place.
    pub fn level(&mut self, player: u8, level: &str) -> &mut Self {
        let rungs = [
            "Step 1, Chick, Easy",
            "Step 6, Sheep, Medium",
            "Step 9, Fox, Hard",
            "Step 12, Owl, Expert",
        ];
        let rung = rungs.into_iter().find(|rung| rung.ends_with(level)).unwrap_or(level);
        self.click(&format!("Player {player}: opponent")).answer(rung)
    }

    /// Waits until this many moves are in the list.
    #[track_caller]
    pub fn await_moves(&mut self, count: usize) -> &mut Self {
        self.until(|driver| driver.moves().len() >= count)
    }
}

#[test]
fn a_new_computer_is_an_even_match_and_every_level_plays() {
    let mut game = Driver::grid(3, 3, "");
    game.click("Player 2: computer");
    game.see("Player 2: opponent, Even match");
    for level in ["Easy", "Medium", "Hard", "Expert"] {
        game.level(2, level).click("New game").play("B1").await_moves(2);
    }
}

#[test]
fn expert_wins_rather_than_blocks() {
    Driver::grid(3, 3, "A0 B0 A1 B1").expert(1).await_moves(5).see("A2, X").see("Owl wins");
}

#[test]
fn expert_blocks_even_when_lost() {
    Driver::grid(7, 4, "A0 G0 A1 G2 A3 G4 A4").expert(2).await_moves(8).see("A2, O");
    Driver::grid(3, 3, "A0 A1 B0").expert(2).await_moves(4).see("C0, O").see("Lea to play");
}

#[test]
fn expert_wins_sticks_from_eighteen() {
    let mut game = Driver::at("Sticks");
    game.expert(1);
    for (left, take) in [
        ("17 sticks", "1"),
        ("13 sticks", "3"),
        ("9 sticks", "2"),
        ("5 sticks", "1"),
        ("1 stick", "1"),
    ] {
        game.await_text("Bob to play").see(&format!("{left} left")).play(take);
    }
    game.see("Owl wins");
}

#[test]
fn the_computer_pauses_and_its_turn_ignores_clicks() {
    let mut game = Driver::at("Sticks");
    game.expert(2).play("2");
    game.harness.state().await_jobs();
    game.play("1").see("Wait: Owl has to move").wait(0.2).see("16 sticks left");
    game.await_moves(2).settle().see("13 sticks left").see("Lea to play");
}

#[test]
fn a_reply_to_a_position_that_is_gone_never_lands() {
    for control in ["New game", "Undo", "Grid size: less"] {
        let mut game = Driver::grid(4, 3, "");
        game.expert(2).play("B1").click(control).settle();
        assert_eq!(game.moves(), [""; 0], "{control}");
    }
    let mut game = Driver::grid(4, 3, "");
    game.expert(2).play("B1").click("Sticks").settle().see("18 sticks left");
    assert_eq!(game.click("Tic-tac-toe").moves(), ["Lea plays B1"]);
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_restores_the_reply() {
    let mut game = Driver::at("Sticks");
    game.set("Number of sticks", 6).expert(1).await_moves(1);
    assert!(!game.is_enabled("Undo"));
    let played = game.play("2").await_moves(3).moves();
    game.click("Undo").settle().see("Bob to play").see("5 sticks left");
    assert_eq!(game.click("Redo").moves(), played);

    let mut game = Driver::grid(3, 3, "A0 B0 A1 B1");
    game.expert(1)
        .await_text("Owl wins")
        .click("Undo")
        .settle()
        .see("Bob to play")
        .see("B1, empty");
}

#[test]
fn two_computers_wait_for_the_coin_and_can_be_paused_and_stepped() {
    let mut game = Driver::new();
    game.expert(1).expert(2).settle().see("Heads or tails?").click("Heads");
    game.await_moves(2).click("Undo");
    let paused = game.moves().len();
    assert_eq!(game.settle().see("Paused").moves().len(), paused);
    assert_eq!(game.click("One move").await_moves(paused + 1).settle().moves().len(), paused + 1);
    game.click("Resume").await_text("Draw");
}

#[test]
fn expert_varies_among_equal_moves() {
    let mut game = Driver::grid(3, 3, "");
    game.expert(2);
    let reply = |_| game.click("New game").play("B1").await_moves(2).moves().remove(1);
    assert!((0..10).map(reply).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn two_computers_do_not_finish_the_game_that_people_left_on_the_other_table() {
    let mut game = Driver::grid(3, 3, "B1");
    game.click("Sticks").expert(1).expert(2).click("Tic-tac-toe").settle().see("Bob to play");
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn the_ladder_works_from_the_keyboard_and_says_how_each_plays() {
    let mut game = Driver::grid(6, 4, "");
    game.click("Player 2: computer").settle().control("Player 2 name").focus();
    game.wait(0.1).key(Key::Tab).wait(0.1).key(Key::Tab).wait(0.1).key(Key::Enter).wait(0.3);
    assert_eq!(game.see("whoever starts can always win. If Owl starts").focus(), "Even match");
    game.key(Key::ArrowDown).wait(0.1).key(Key::ArrowRight).wait(0.1);
    assert_eq!(game.see("Often hops away from its own line").focus(), "Step 2, Frog");
    game.key(Key::Enter).wait(0.3).miss("Step 2, Frog").play("C2").await_text("Frog plays");
}

#[test]
fn a_first_win_leads_to_the_next_character_and_shows_on_the_persons_card() {
    let mut game = Driver::grid(3, 3, "");
    game.click("Sticks").set("Number of sticks", 6).click("Player 2: computer").level(2, "Easy");
    let win = |game: &mut Driver| {
        let reply = game.play("1").await_moves(2).settle().moves().remove(1);
        let taken: u8 = reply.chars().find_map(|c| c.to_digit(10)).unwrap() as u8;
        game.play(&(4 - taken).to_string()).await_text("Lea wins").settle();
    };
    win(&mut game);
    game.await_text("Your first win over Chick!").see("Play Frog");
    game.click("Scores and games").await_text("1 game kept").click("Scores and games: People");
    game.see("Sticks: has beaten Chick").see("Tic-tac-toe: nobody beaten yet");
}

#[test]
fn a_person_offers_a_draw_to_a_person_or_to_the_computer() {
    let mut game = Driver::grid(3, 3, "B1 A0");
    game.more("Offer a draw").see("Lea offers a draw").play("C2").miss("offers a draw");
    game.more("Offer a draw").click("Accept the draw").see("1 drawn game");
    let mut game = Driver::grid(6, 4, "C2 C3");
    game.expert(2).more("Offer a draw").see("Owl would rather play on").see("Lea to play");
}
