//! A result belongs to its game, and help to whoever had it.

use crate::app::pages::{SetupAction, SetupPage};
use crate::app::*;
use crate::engine::{Engine, Level};
use crate::rules::Side;
use crate::strategy::even;
use crate::table::Player::{One, Two};
use crate::table::{Command, Seat};

const X_WINS: &str = "A0 B0 A1 B1 A2";

fn helped_in_last_game(app: &mut App) -> [bool; 2] {
    app.sync().context.store.records().last().unwrap().helped.0
}

#[test]
fn help_is_counted_for_whoever_had_it() {
    let mut app = App::launched(None);
    app.moves("A0").ask(Action::Hint).moves("B0 A1 B1 A2");
    assert_eq!(helped_in_last_game(&mut app), [false, true]);
    app.ask(Command::NewGame).moves("C2").ask(Command::Undo).moves(X_WINS);
    assert_eq!(helped_in_last_game(&mut app), [true, false]);
    app.ask(Command::NewGame).moves("A0 C2").ask(Command::Undo).moves("B0 A1 B1 A2");
    assert_eq!(helped_in_last_game(&mut app), [false, true]);
}

#[test]
fn lending_a_place_is_help_for_the_lender_alone() {
    let mut app = App::launched(None);
    app.moves("A0 B0 C2").ask(PlayAction::Seat(Two, Seat::Computer(Level::Expert.into()))).wait();
    app.ask(PlayAction::Seat(Two, Seat::Person)).ask(Command::Resign(Two));
    assert_eq!(helped_in_last_game(&mut app), [false, true]);
}

#[test]
fn the_values_of_an_analysis_and_a_hint_end_with_their_game() {
    let mut app = App::launched(None);
    app.moves("B1").ask(Action::Open(SetupPage::open)).ask(SetupAction::Play { with_values: true });
    assert!(app.wait().scene().unwrap().overlay.values.is_some());
    app.ask(Command::NewGame).ask(Action::Hint).ask(Action::Hint).ask(Action::Hint).wait();
    assert!(app.scene().unwrap().overlay.advised.is_some());
    let overlay = app.ask(Command::NewGame).wait().scene().unwrap().overlay;
    assert!(overlay.values.is_none() && overlay.advised.is_none());
    assert_eq!(helped_in_last_game(app.moves(X_WINS)), [false, false]);
}

#[test]
fn the_banner_tells_of_the_game_in_view() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::against_even_match(Some(home.path()), "Lea");
    let banner: Vec<_> = app.moves("A0").ask(Command::Resign(One)).status().lines().collect();
    assert_eq!(banner.last().unwrap(), "Next game will be a little easier: step 3");
    for seat in [Seat::Person, Seat::Computer(Level::Hard.into()), Seat::Even(None)] {
        assert!(app.ask(PlayAction::Seat(Two, seat)).sync().status().lines().eq(banner.clone()));
    }
    drop(app);
    let mut app = App::launched(Some(home.path()));
    assert!(app.status().lines().eq(banner));
    let file =
        r#"{"version":1,"game":"sticks 5 3 1 1","players":["","Sam"],"computers":["even9",null]}"#;
    let lines: Vec<_> = app.paste(file).sync().status().lines().collect();
    assert_eq!(lines, ["Sam wins", "Fox took the last stick and loses"]);
}

#[test]
fn a_game_that_ends_before_the_library_is_read_still_moves_the_step() {
    let home = tempfile::tempdir().unwrap();
    App::against_even_match(Some(home.path()), "Lea").moves("A0");
    let launch = Launch { folder: Some(home.path().into()), ..Launch::default() };
    let mut app = App::new(&launch, std::sync::Arc::new(|| {}));
    assert!(app.context.store.library().is_none());
    app.ask(Command::Resign(One)).sync();
    assert_eq!((app.games_kept(), app.ask(Command::NewGame).step()), (1, 3));
}

#[test]
fn a_game_that_could_not_be_won_leaves_the_step_and_the_banner_says_why() {
    let lost = |game: &str| {
        let game = crate::notation::code::read_whole(game).unwrap();
        even::was_unwinnable(&game, Side::First, &Engine::new_small())
    };
    assert!(lost("sticks 6 1 2 2 1"));
    // The computer slipped at its first move, and then it began from a loss.
    assert!(!lost("sticks 6 2 1 2 1"));
    assert!(!lost("sticks 5 1 1 2 1"));

    let mut app = App::launched(None);
    let file =
        r#"{"version":1,"game":"sticks 6 1 2 2","players":["",""],"computers":["even4",null]}"#;
    let banner: Vec<_> = app.paste(file).moves("1").wait().sync().status().lines().collect();
    assert_eq!(banner.last().unwrap(), "It had a sure win and never slipped, so your step stays");
}
