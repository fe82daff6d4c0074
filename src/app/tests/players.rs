//! Whose game it is.

use crate::app::*;
use crate::engine::Step;
use crate::rules::GameKind::{self, Grid, Sticks};
use crate::table::Player::{self, One, Two};
use crate::table::{ByPlayer, Command, Contestant, GameId, Seat};
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::collections::HashMap;

const EASY: Seat = Seat::Computer(Step::FIRST);
const EXPERT: Seat = Seat::Computer(Step::LAST);
const X_WINS: &str = "A0 B0 A1 B1 A2";

/// Each line of the score page: two names, and the wins of each.
fn scores(app: &mut App) -> Vec<String> {
    let Context { store, text, .. } =
        &app.ask(Action::Open(pages::LibraryPage::open)).sync().context;
    let line = |pair: &crate::store::Pair| {
        let [one, two] = pair.players.0.each_ref().map(|player| text.identity(player));
        let wins = |player| pair.score.wins[player];
        format!("{one} {}-{} {two}", wins(One), wins(Two))
    };
    let lines = store.library().unwrap().pairs.iter().map(line).collect();
    app.ask(Action::Back);
    lines
}

#[test]
fn a_friends_file_has_its_own_players_and_leaves_ours_alone() {
    let mut app = App::launched(None);
    app.name(One, "Lea")
        .ask(PlayAction::Seat(Two, EASY))
        .ask(PlayAction::Choose(Sticks))
        .moves("1");
    assert_eq!(app.paste("(;GM[4]SZ[3]PB[Ann]PW[Tom];B[bb])").seated(), ["Ann", "Tom"]);
    assert_eq!(app.ask(PlayAction::Choose(Sticks)).seated(), ["Lea", "Chick (Easy)"]);
    assert_eq!(app.ask(PlayAction::Choose(Grid)).ask(Command::Rematch).seated(), ["Ann", "Tom"]);
    assert_eq!(app.ask(Command::NewGame).seated(), ["Lea", "Chick (Easy)"]);
}

#[test]
fn a_name_in_a_file_is_a_guests_until_somebody_takes_that_place() {
    let file = "(;GM[4]SZ[3]PB[Ann]PW[Lea];B[aa];W[ab];B[ba];W[bb])";
    let mut app = App::launched(None);
    app.name(One, "Lea").moves("C2").paste(file).moves("A2");
    assert_eq!(scores(&mut app), ["Ann (guest) 1-0 Lea (guest)"]);
    app.paste(file).name(Two, "Lea").moves("A2");
    assert_eq!(
        (scores(&mut app)[0].as_str(), app.everybody()),
        ("Ann (guest) 1-0 Lea", vec!["Lea"])
    );
}

#[test]
fn changing_easy_to_expert_before_the_winning_move_beats_easy() {
    let mut app = App::launched(None);
    app.ask(PlayAction::Choose(Sticks)).ask(PlayAction::Seat(Two, EASY));
    app.ask(PlayAction::Rules(RuleChange::Last(crate::rules::LastStick::Wins)));
    app.ask(PlayAction::Rules(RuleChange::Count(7)))
        .moves("3")
        .wait()
        .ask(PlayAction::Seat(Two, EXPERT));
    let last = app.round().game().position().moves().last().unwrap().to_string();
    app.moves(&last);
    assert_eq!(scores(&mut app), ["Player 1 1-0 Chick (Easy)"]);
    assert_eq!(app.play.score().wins.0, [0, 0]);
}

#[test]
fn an_expert_seated_only_to_take_the_last_stick_has_not_lost() {
    let mut app = App::launched(None);
    app.ask(PlayAction::Choose(Sticks)).ask(PlayAction::Seat(Two, EASY));
    app.ask(PlayAction::Rules(RuleChange::Count(6))).moves("1").wait();
    let taken: u8 = app.round().game().moves()[1].to_string().parse().unwrap();
    app.ask(PlayAction::Seat(Two, EXPERT)).moves(&(4 - taken).to_string()).wait();
    assert_eq!(scores(&mut app), ["Player 1 1-0 Chick (Easy)"]);
}

#[test]
fn a_game_that_people_left_is_as_they_left_it() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::launched(Some(home.path()));
    app.name(One, "Lea").moves("B1").ask(PlayAction::Choose(Sticks));
    app.ask(PlayAction::Seat(One, EASY))
        .ask(PlayAction::Seat(Two, EASY))
        .wait()
        .ask(Command::Pause(true));
    app.ask(PlayAction::Choose(Grid)).wait();
    drop(app);
    let mut app = App::launched(Some(home.path()));
    assert_eq!(app.wait().wait().seated(), ["Lea", "Player 2"]);
    assert_eq!(app.game_code().unwrap(), "3x3k3 B1");
    assert_eq!(app.ask(PlayAction::Choose(Sticks)).wait().round().game().moves().len(), 1);
}

#[test]
fn the_computer_has_its_own_name_and_papa_gets_his_back() {
    let mut app = App::launched(None);
    app.name(Two, "Papa").moves("A0 B0 A1 B1 C2").ask(PlayAction::Seat(Two, EXPERT)).wait();
    assert_eq!(app.ask(PlayAction::Seat(Two, Seat::Person)).seated(), ["Player 1", "Papa"]);
    assert_eq!(app.status().title, "Owl wins");
    assert_eq!(scores(&mut app), ["Player 1 0-1 Owl (Expert)"]);
    assert_eq!(app.context.text.move_made(app.round(), 1).unwrap(), "Papa plays B0");
}

#[test]
fn case_and_spaces_make_no_new_player_and_each_game_has_its_own_score() {
    let mut app = App::launched(None);
    for name in ["lea", "Lea ", "Lea"] {
        app.ask(Command::NewGame).name(One, name).moves(X_WINS);
    }
    assert_eq!(scores(&mut app), ["Lea 3-0 Player 2"]);
    assert_eq!(app.play.score().wins.0, [3, 0]);
    app.ask(PlayAction::Choose(Sticks)).sync();
    assert_eq!(app.play.score().wins.0, [0, 0]);
}

/// What a watcher writes down about one table: who sits there, and who made each move.
#[derive(Clone, Default)]
struct Notes {
    seated: ByPlayer<Contestant>,
    /// With each move, whether it was the only one.
    movers: Vec<(Player, Contestant, bool)>,
}

/// Somebody else may have sat down, at either table, and found their own game.
fn follow_seating(
    app: &App,
    notes: &mut [Notes; 2],
    by_game: &HashMap<GameId, Vec<(Player, Contestant, bool)>>,
) {
    for kind in GameKind::BOTH {
        let round = app.play.round_of(kind);
        let mut movers = by_game.get(&round.id()).cloned().unwrap_or_default();
        // A pair finds its game whichever way round it sits, and each keeps their side.
        for (step, (place, ..)) in movers.iter_mut().enumerate() {
            *place = round.mover_at(step).unwrap();
        }
        notes[kind as usize] = Notes { seated: round.players().seated.clone(), movers };
    }
}

#[test]
fn a_stored_result_always_belongs_to_those_who_played_it() {
    let mut shared_results = 0;
    for seed in 0..12 {
        let home = tempfile::tempdir().unwrap();
        let chance = &mut crate::chance::seeded(seed);
        let mut app = App::launched(Some(home.path()));
        let mut notes = [Notes::default(), Notes::default()];
        let mut by_game = HashMap::<GameId, Vec<(Player, Contestant, bool)>>::new();
        let mut expected = HashMap::<GameId, (ByPlayer<Contestant>, bool)>::new();
        for _ in 0..250 {
            let before = app.round().clone();
            let player = *Player::BOTH.choose(chance).unwrap();
            let mut is_new_game = false;
            match chance.random_range(0..24) {
                0 | 1 => {
                    app.ask(PlayAction::Seat(
                        player,
                        *[Seat::Person, EASY, EXPERT].choose(chance).unwrap(),
                    ));
                    follow_seating(&app, &mut notes, &by_game);
                }
                2 if before.game().cursor() == 0 || before.game().outcome().is_some() => {
                    let name = ["Lea", "Bob", "Zoé"].choose(chance).unwrap();
                    // Naming an empty card after a game claims that game.
                    if before.players()[player].is_nameless() {
                        app.ask(Command::NewGame);
                    }
                    app.name(player, name);
                    follow_seating(&app, &mut notes, &by_game);
                }
                3 | 4 => {
                    app.ask(PlayAction::Choose(*GameKind::BOTH.choose(chance).unwrap()));
                }
                5 => {
                    let files = [
                        "(;GM[4]SZ[3]PB[Ann]PW[Tom])",
                        r#"{"version":1,"game":"sticks 9","players":["Ann","Tom"]}"#,
                    ];
                    assert_eq!(app.paste(files.choose(chance).unwrap()).seated(), ["Ann", "Tom"]);
                    is_new_game = true;
                }
                6 => {
                    drop(app);
                    app = App::launched(Some(home.path()));
                }
                _ if before.game().outcome().is_some() => {
                    is_new_game = !app.ask(Command::NewGame).status().finished
                }
                _ => {
                    let mover = before.to_move().unwrap();
                    app.ask(Command::Play(
                        *before.game().position().moves().choose(chance).unwrap(),
                    ));
                    if !before.is_person(mover) {
                        app.wait();
                    }
                    let Notes { seated, movers } = &mut notes[app.play.current() as usize];
                    movers.push((
                        mover,
                        seated[mover].clone(),
                        before.game().position().moves().len() == 1,
                    ));
                    if app.round().game().outcome().is_some() {
                        let last = |player| {
                            let own = movers.iter().rev().filter(|(mover, ..)| *mover == player);
                            own.min_by_key(|(.., forced)| forced).unwrap().1.clone()
                        };
                        let pair = ByPlayer::from_fn(last);
                        let shared = movers.iter().any(|(mover, who, _)| *who != pair[*mover]);
                        expected.insert(app.round().facts().result_id, (pair, shared));
                    }
                }
            }
            if is_new_game {
                notes[app.play.current() as usize] =
                    Notes { seated: app.round().players().seated.clone(), movers: Vec::new() };
            }
            for kind in GameKind::BOTH {
                let round = app.play.round_of(kind);
                let notes = &notes[kind as usize];
                by_game.insert(round.id(), notes.movers.clone());
                assert_eq!(
                    (&round.players().seated, round.game().cursor()),
                    (&notes.seated, notes.movers.len()),
                    "seed {seed}"
                );
            }
        }
        drop(app);
        let mut app = App::launched(Some(home.path()));
        let records =
            app.ask(Action::Open(pages::LibraryPage::open)).sync().context.store.records();
        let stored = records
            .iter()
            .map(|record| (record.id, (record.players.clone(), record.helped.0.contains(&true))));
        assert_eq!(stored.collect::<HashMap<_, _>>(), expected, "seed {seed}");
        shared_results += expected.values().filter(|result| result.1).count();
    }
    assert!(shared_results >= 20, "{shared_results}");
}
