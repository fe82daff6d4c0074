//! A table by itself. Time moves only when a test moves it.

use super::*;
use crate::chance;
use crate::engine::{Engine, Level, Step};
use crate::jobs::Worker;
use crate::rules::Variant;
use std::sync::Arc;

const EASY: Seat = Seat::Computer(Step::FIRST);
const EXPERT: Seat = Seat::Computer(Step::LAST);

struct Sitting {
    table: Table,
    runtime: Runtime,
}

impl Sitting {
    /// Lea, as X, and Papa on 3×3, after these moves.
    fn after(moves: &str) -> Self {
        let players = ByPlayer(["Lea", "Papa"].map(|name| Contestant::new(name, Seat::Person)));
        let round =
            Round::new(Game::new(Variant::CLASSIC.into()), Some(Player::One), players.into());
        let runtime = Runtime {
            roster: Roster::default(),
            now: Duration::ZERO,
            is_contest: false,
            chance: chance::seeded(1),
            worker: Worker::new(Engine::beside_window, Arc::new(|| {})),
        };
        let mut sitting = Self { table: Table::new(round), runtime };
        sitting.play(moves);
        sitting
    }

    fn command(&mut self, command: Command) -> &mut Self {
        self.table.command(command, &mut self.runtime);
        self
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        moves
            .split_whitespace()
            .fold(self, |sitting, name| sitting.command(Command::Type(name.to_owned())))
    }

    fn seat(&mut self, player: Player, seat: Seat) -> &mut Self {
        let mut players = self.table.round().players().clone();
        players.reseat(player, seat);
        self.table.seat(players);
        self
    }

    /// Lets the computer think to the end, and this much time pass. Returns the number of moves.
    fn wait(&mut self, milliseconds: u64) -> usize {
        self.table.tick(WhoStarts::Toss, &mut self.runtime);
        self.runtime.worker.finish();
        self.runtime.now += Duration::from_millis(milliseconds);
        self.table.tick(WhoStarts::Toss, &mut self.runtime);
        self.table.round().game().moves().len()
    }

    /// Player 2 in the result, and whether that was helped.
    fn result(&mut self) -> (Contestant, bool) {
        let round = self.table.take_result().unwrap();
        (round.contestants()[Player::Two].clone(), round.is_helped(Player::Two))
    }
}

#[test]
fn the_computer_waits_half_a_second_and_its_turn_is_nobody_elses() {
    let mut sitting = Sitting::after("B1");
    assert_eq!(sitting.seat(Player::Two, EXPERT).play("A0").wait(500), 1);
    assert_eq!(sitting.table.take_events().last(), Some(&Event::NotYourTurn(Player::Two)));
    assert_eq!(sitting.wait(100), 2);
}

#[test]
fn a_level_that_sits_down_for_the_last_move_is_not_the_one_that_was_beaten() {
    let mut sitting = Sitting::after("A0 B0 A1 B1");
    assert_eq!(
        sitting.seat(Player::Two, EXPERT).play("A2").result(),
        (Contestant::new("Papa", Seat::Person), false)
    );
    assert!(sitting.table.take_result().is_none());
}

#[test]
fn a_place_that_changed_hands_gives_a_helped_result_to_whoever_finished() {
    let mut sitting = Sitting::after("A0 B0 A1 B1 C2");
    sitting.seat(Player::Two, EXPERT).wait(600);
    assert_eq!(sitting.result(), (Contestant::new("", EXPERT), true));
    let round = sitting.seat(Player::Two, Seat::Person).table.round();
    assert_eq!([3, 5].map(|step| round.occupant(Player::Two, step).name.as_str()), ["Papa", ""]);
    assert_eq!(
        (round.players()[Player::Two].name.as_str(), round.contestants()[Player::Two].seat),
        ("Papa", EXPERT)
    );
}

#[test]
fn standing_up_and_sitting_down_again_changes_nothing() {
    let mut sitting = Sitting::after("A0 B0");
    sitting
        .seat(Player::Two, EASY)
        .seat(Player::Two, Seat::Person)
        .table
        .round_mut()
        .identify(Player::Two, Contestant::new("Dad", Seat::Person));
    assert_eq!(sitting.play("A1 B1 A2").result(), (Contestant::new("Dad", Seat::Person), false));
}

#[test]
fn moves_that_replace_undone_ones_belong_to_who_sits_there_now() {
    let mut sitting = Sitting::after("A0 B0 A1 B1");
    sitting.seat(Player::Two, EASY).command(Command::Undo).command(Command::Redo);
    assert_eq!(sitting.table.round().occupant(Player::Two, 3).name, "Papa");
    sitting.command(Command::Undo).play("C2").wait(600);
    assert_eq!(
        [1, 3].map(|step| sitting.table.round().occupant(Player::Two, step).seat),
        [Seat::Person, EASY]
    );
}

#[test]
fn a_pause_belongs_to_its_game_and_one_move_leaves_the_worker_free() {
    let mut sitting = Sitting::after("");
    sitting.seat(Player::One, EASY).seat(Player::Two, EASY).command(Command::Pause(true));
    sitting.command(Command::Step).wait(0);
    assert_eq!((sitting.wait(600), sitting.table.waiting_position().is_some()), (1, true));
    assert_eq!(sitting.command(Command::Step).table.waiting_position(), None);
    assert_eq!([sitting.wait(0), sitting.wait(600)], [2, 2]);
    assert_eq!(sitting.command(Command::Rematch).wait(600), 1);
    assert!(sitting.command(Command::EarlierGame).table.round().is_paused());
    assert!(!sitting.seat(Player::One, Seat::Person).table.round().is_paused());
}

#[test]
fn the_coin_waits_for_a_person_whoever_is_seated() {
    let mut sitting = Sitting::after("");
    let round = Round::new(
        Game::new(Variant::CLASSIC.into()),
        None,
        sitting.table.round().players().clone(),
    );
    sitting.table.begin(round, &sitting.runtime);
    sitting.seat(Player::Two, EASY).seat(Player::One, EASY).wait(9000);
    assert_eq!(sitting.table.round().phase(), Phase::Calling);
    sitting
        .seat(Player::Two, Seat::Person)
        .command(Command::Call(Face::Heads))
        .command(Command::SkipToss);
    let Phase::Playing { first, toss: Some(toss) } = sitting.table.round().phase() else {
        panic!("no toss")
    };
    assert_eq!(first == Player::Two, toss.face == Face::Heads);
}

#[test]
fn a_lifeless_game_gets_one_offer_of_a_draw_which_lapses_if_play_goes_on() {
    for accepts in [true, false] {
        let mut sitting = Sitting::after("");
        let players = sitting.seat(Player::Two, EXPERT).table.round().players().clone();
        let round =
            Round::new(Game::new(Variant::new(7, 6).unwrap().into()), Some(Player::One), players);
        sitting.table.begin(round, &sitting.runtime);
        let engine = crate::engine::Engine::new_small();
        let mut offers = Vec::new();
        while let Some(played) = engine.choose(
            &sitting.table.round().game().position(),
            Level::Expert,
            1,
            &crate::engine::Budget::unlimited().nodes(20_000),
        ) {
            if sitting.table.offers_draw() {
                offers.push(sitting.table.round().game().cursor());
                if accepts {
                    break;
                }
            }
            sitting.command(Command::Play(played)).wait(600);
            sitting.wait(0);
        }
        assert!(matches!(offers[..], [14..40]), "{offers:?}");
        let game = &sitting.command(Command::AgreeDraw).table.round().game();
        assert_eq!(game.ending(), accepts.then_some(Ending::AgreedDraw));
    }
}

#[test]
fn the_computer_takes_a_draw_that_it_cannot_beat_but_never_tells_a_contest_so() {
    let answer = |moves, is_contest| {
        let mut sitting = Sitting::after(moves);
        sitting.runtime.is_contest = is_contest;
        sitting.seat(Player::Two, EXPERT).command(Command::OfferDraw);
        sitting.table.round().game().ending()
    };
    let drawn = "B1 A0 A2 C0 B0 B2";
    assert_eq!(answer(drawn, false), Some(Ending::AgreedDraw));
    assert_eq!(answer(drawn, true), None);
    // O has two threats.
    assert_eq!(answer("A1 B1 C1 A0 C2 C0", false), None);
}

#[test]
fn a_contest_withdraws_the_offer_that_the_computer_had_made() {
    let mut sitting = Sitting::after("B1 A0");
    sitting.seat(Player::Two, EXPERT).table.round_mut().offer_draw();
    sitting.wait(0);
    assert!(sitting.table.offers_draw());
    sitting.runtime.is_contest = true;
    sitting.wait(0);
    assert_eq!(sitting.command(Command::AgreeDraw).table.round().game().ending(), None);
}
