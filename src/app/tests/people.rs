//! What is a person's follows them, and a game counts once.

use crate::app::pages::review::Detour;
use crate::app::pages::{
    LibraryAction, LibraryPage, PersonAction, PuzzleAction, PuzzlePage, ReviewAction,
};
use crate::app::*;
use crate::coach::{Drill, Track};
use crate::engine::{Level, Step};
use crate::notation::code;
use crate::rules::{GameKind, Position, Variant};
use crate::store::Record;
use crate::table::Player::{One, Two};
use crate::table::{ByPlayer, Round};
use crate::table::{Command, Seat};
use std::path::Path;

const X_WINS: &str = "A0 B0 A1 B1 A2";

impl App {
    fn open_page_of(&mut self, name: &str) -> &mut Self {
        let id = self.id_of(name);
        self.ask(Action::Open(LibraryPage::open)).ask(LibraryAction::OpenPerson(id))
    }

    /// Plays the answers of the puzzle in view.
    fn solve_puzzle(&mut self) -> &mut Self {
        while !self.wait().puzzles().is_solved() {
            let Position::Sticks(sticks) = self.scene().unwrap().position else { panic!("a grid") };
            let take = (sticks.left() + 3) % 4;
            self.moves(&take.to_string());
        }
        self
    }

    fn puzzles(&self) -> &PuzzlePage {
        let Some(Page::Puzzle(page)) = self.page() else { panic!("another page") };
        page
    }
}

#[test]
fn lea_finds_her_game_and_her_step_after_hugo_has_played() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::against_even_match(Some(home.path()), "Lea");
    app.moves("A0").ask(Command::Resign(One)).ask(Command::NewGame);
    app.open_page_of("Lea").ask(PersonAction::SetStep(Step::nearest(9)));
    app.ask(Action::Back).ask(Action::Back);
    let left = app.moves("B1").wait().code();
    assert_eq!(
        (app.name(One, "Lea").step(), app.name(One, "Hugo").code().as_str(), app.step()),
        (9, "3x3k3", 4)
    );
    assert!(!app.ask(Command::Undo).round().in_progress(), "Hugo reached Lea's game");
    app.moves("A0").wait();
    drop(app);
    let mut app = App::launched(Some(home.path()));
    assert_eq!((app.sync().name(One, "léa ").code(), app.step()), (left, 9));
    assert!(app.name(One, "Hugo").code().starts_with("3x3k3 A0"));
}

#[test]
fn naming_an_empty_card_and_mending_case_or_accents_keep_the_game() {
    let mut app = App::launched(None);
    app.sync().moves("B1").type_name(One, "Ines d'Or").ask(Action::ShowValues(true));
    for name in ["Inès d’Or", "Ine\u{300}s\u{200b} d'Or", "INES D'OR"] {
        assert_eq!((app.type_name(One, name).code().as_str(), app.dialog()), ("3x3k3 B1", None));
    }
    assert_eq!(app.everybody(), ["INES D'OR"]);
    assert!(app.shows_values());
}

#[test]
fn a_new_name_on_a_game_under_way_is_asked_about_however_it_is_spelt() {
    for (old, new) in [("Lea", "Leo"), ("Louis", "Louise"), ("Lea", "Maximilien")] {
        let asked = || {
            let mut app = App::against_even_match(None, old);
            let code = app.moves("B1").wait().code();
            assert_eq!(app.type_name(One, new).dialog(), Some(&Dialog::NewName(One, new.into())));
            // The click that left the field must not play for either.
            assert_eq!(app.moves("A0 C2").ask(Action::Open(PuzzlePage::open)).code(), code);
            (app, code)
        };
        let (mut app, code) = asked();
        assert_eq!(app.ask(PlayAction::SomebodyElse(One, new.into())).code(), "3x3k3");
        assert_eq!((app.type_name(One, old).code(), app.dialog()), (code, None));

        let (mut app, code) = asked();
        assert_eq!(app.ask(PlayAction::CorrectName(One, new.into())).code(), code);
        assert_eq!((app.everybody(), app.seated()[0].as_str()), (vec![new], new));

        let (mut app, code) = asked();
        assert_eq!((app.ask(Action::Show(None)).code(), app.seated()[0].as_str()), (code, old));
    }
}

#[test]
fn a_name_that_is_only_typed_is_nobody_and_nobody_has_two_places() {
    let mut app = App::launched(None);
    app.name(One, "Lae").name(One, "Lea").name(Two, "Bob").moves("B1");
    assert_eq!(app.everybody(), ["Bob", "Lea"]);
    assert_eq!(app.name(One, "bob").seated(), ["Bob", "Player 2"]);
    assert_eq!(
        (app.name(Two, "Lea").code().as_str(), app.seated()),
        ("3x3k3 B1", ["Bob".into(), "Lea".into()])
    );
    assert_eq!(app.status().title, "Bob to play");
}

#[test]
fn those_who_sit_down_at_one_game_meet_nobody_elses_at_the_other() {
    let mut app = App::against_even_match(None, "Lea");
    let hers = app.moves("B1").wait().code();
    app.ask(PlayAction::Choose(GameKind::Sticks))
        .ask(PlayAction::Seat(Two, Seat::Person))
        .name(Two, "Bob");
    app.ask(PlayAction::Choose(GameKind::Grid));
    assert_eq!((app.code().as_str(), app.seated()), ("3x3k3", ["Lea".into(), "Bob".into()]));
    assert_eq!(app.ask(PlayAction::Seat(Two, Seat::Even(None))).code(), hers);
}

#[test]
fn a_first_game_with_no_name_is_theirs_once_they_type_one() {
    let mut app = App::launched(None);
    app.ask(PlayAction::Seat(Two, Seat::Even(None))).sync().moves("A0").ask(Command::Resign(One));
    assert_eq!(app.name(One, "Lea").sync().seated()[0], "Lea");
    assert_eq!((app.games_kept(), app.play.score().wins.0), (1, [0, 1]));
    assert_eq!(app.ask(Command::NewGame).step(), 3);
    assert_eq!(app.name(One, "").step(), 4);
    // Lea has played before, so the next game with no name is not taken for hers.
    app.moves("A0").ask(Command::Resign(One)).name(One, "Lea").sync();
    assert_eq!((app.code().as_str(), app.play.score().wins.0), ("3x3k3", [0, 1]));
}

#[test]
fn on_the_first_evening_nobody_takes_over_a_game_by_name_or_by_the_seat() {
    let mut app = App::against_even_match(None, "Zoé");
    let hers = app.moves("B1").wait().code();
    assert_eq!(app.name(One, "Théo").code(), "3x3k3");
    assert_eq!((app.name(One, "ZOE").code(), app.seated()[0].as_str()), (hers.clone(), "Zoé"));
    assert_eq!(app.ask(PlayAction::Seat(Two, Seat::Person)).name(Two, "Théo").code(), "3x3k3");
    assert_eq!(app.ask(PlayAction::Seat(Two, Seat::Even(None))).code(), hers);
    assert_eq!(app.ask(PlayAction::Seat(Two, Seat::Person)).name(Two, "Théo").code(), "3x3k3");
    assert_eq!(app.seated(), ["Zoé", "Théo"]);
}

#[test]
fn aids_and_puzzles_are_each_persons_own() {
    let mut app = App::launched(None);
    app.name(One, "Lea")
        .ask(Action::ShowValues(true))
        .moves("A0 B1 C1 A1 C0 A2 B2 B0")
        .ask(Command::Resign(One));
    app.ask(Command::NewGame).moves("A0 B1 B0 C0 C2 A2").sync();
    assert!(app.ask(Action::Open(PuzzlePage::open)).wait().puzzles().is_own_mistake());
    app.ask(PuzzleAction::Choose(4)).wait().ask(Action::Back);
    app.name(One, "Hugo").moves("B1 A0").wait();
    assert!(!app.shows_values() && !app.round().is_helped(One));
    app.ask(Action::Open(PuzzlePage::open)).wait();
    assert!(!app.puzzles().is_own_mistake() && app.puzzles().stage(&app.context) == 1);
    app.ask(Action::Back).name(One, "Lea").ask(Action::Open(PuzzlePage::open)).wait();
    assert!(!app.shows_values() && app.puzzles().stage(&app.context) == 4);
    assert!(app.ask(Action::Back).shows_values());
}

#[test]
fn an_unsolved_puzzle_waits_through_other_tracks_and_a_new_launch() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::launched(Some(home.path()));
    app.ask(Action::Open(PuzzlePage::open)).wait();
    let puzzle = app.ask(PuzzleAction::Choose(3)).wait().ask(PuzzleAction::Next).wait().code();
    assert!(app.ask(PuzzleAction::Follow(Track::Sticks)).wait().code().starts_with("sticks"));
    assert_eq!(app.ask(PuzzleAction::Follow(Track::Grid)).wait().code(), puzzle);
    drop(app);
    assert_eq!(
        App::launched(Some(home.path())).ask(Action::Open(PuzzlePage::open)).wait().code(),
        puzzle
    );
}

#[test]
fn a_game_counts_once_whatever_is_undone_renamed_or_finished_twice() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::launched(Some(home.path()));
    app.name(One, "lea").moves(X_WINS).sync().ask(Command::Undo).name(One, "Lea").moves("A2");
    assert_eq!((app.games_kept(), app.play.score().wins.0), (1, [1, 0]));
    app.ask(Command::NewGame).moves("A0 B0 A1 B1").sync();
    let mut other = App::launched(Some(home.path()));
    other.sync();
    app.moves("A2").sync();
    // The other window was only behind, so it has nothing left to play.
    assert_eq!(other.sync().moves("C2 B2").status().title, "Lea wins");
    assert_eq!([app.games_kept(), other.games_kept()], [2, 2]);
}

#[test]
fn a_game_that_two_windows_play_on_in_different_ways_is_two_games() {
    let home = tempfile::tempdir().unwrap();
    App::launched(Some(home.path())).moves("A0 B0 A1 B1");
    let [mut one, mut two] = [(); 2].map(|()| App::launched(Some(home.path())));
    two.sync().moves("C2").sync();
    one.sync().moves("A2").sync();
    two.sync().moves("B2").sync();
    assert_eq!((one.games_kept(), one.play.score().wins.0), (2, [1, 1]));
}

#[test]
fn a_pair_gets_back_the_game_in_which_one_had_lent_their_place() {
    let mut app = App::launched(None);
    app.name(One, "Lea")
        .name(Two, "Bob")
        .moves("A0 B1")
        .ask(PlayAction::Seat(Two, Seat::Even(None)));
    assert!(app.notice().starts_with("The computer plays for Bob"));
    assert_eq!(
        app.name(One, "Papa").context.voice.announcement().trim(),
        "Lea and Bob's game is waiting"
    );
    // A person's name on the computer's card seats that person.
    app.name(Two, "Lea").name(One, "Bob");
    assert_eq!((app.code().as_str(), app.seated()), ("3x3k3 A0 B1", ["Bob".into(), "Lea".into()]));
}

#[test]
fn a_first_loss_lowers_the_step_gently_and_says_so_even_with_hints() {
    let mut app = App::against_even_match(None, "Lea");
    app.ask(Action::Hint).moves("A0").ask(Command::Resign(One)).sync();
    assert!(
        app.round().is_helped(One) && app.status().details[1].ends_with("easier: step 3"),
        "{:?}",
        app.status()
    );
    assert_eq!(app.ask(Command::NewGame).step(), 3);
}

#[test]
fn steps_follow_the_order_of_play_whatever_the_clock_said() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::against_even_match(Some(home.path()), "Lea");
    for _ in 0..2 {
        app.moves("A0").ask(Command::Resign(One)).sync().ask(Command::NewGame);
    }
    let step = app.step();
    drop(app);
    set_clock_of_first_game(home.path());
    assert!(step < 3);
    assert_eq!(App::against_even_match(Some(home.path()), "Lea").step(), step);
}

fn set_clock_of_first_game(folder: &Path) {
    let Ok(games) = std::fs::read_to_string(folder.join("games.jsonl")) else { return };
    let Some(at) = games.find("\"date\":\"") else { return };
    std::fs::write(
        folder.join("games.jsonl"),
        format!("{}2931{}", &games[..at + 8], &games[at + 12..]),
    )
    .unwrap();
}

#[test]
fn a_move_made_before_the_library_is_read_meets_the_players_own_step() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::against_even_match(Some(home.path()), "Lea");
    app.moves("A0")
        .ask(Command::Resign(One))
        .sync()
        .ask(Command::NewGame)
        .ask(PlayAction::Seat(Two, Seat::Person));
    drop(app);
    let mut app = App::launched(Some(home.path()));
    app.ask(PlayAction::Seat(Two, Seat::Even(None))).moves("B1").wait().wait().wait();
    assert_eq!(
        (app.round().game().steps(), app.round().players()[Two].seat),
        (2, Seat::Even(Some(Step::nearest(3))))
    );
}

#[test]
fn each_set_of_rules_has_its_score_and_either_person_can_resign() {
    let mut app = App::launched(None);
    let large = Position::from(Variant::new(9, 5).unwrap());
    app.moves(X_WINS).ask(PlayAction::Rules(RuleChange::Preset(large)));
    assert_eq!(app.sync().play.score().wins.0, [0, 0]);
    assert_eq!(app.moves("E4").ask(Command::Resign(One)).sync().play.score().wins.0, [0, 1]);
}

#[test]
fn a_larger_grid_is_suggested_once() {
    let mut app = App::launched(None);
    let draw = |_| {
        app.ask(Command::NewGame)
            .moves("B1 A0 A2 C0 B0 B2 A1 C1 C2")
            .sync()
            .play
            .suggested_grid()
            .is_some()
    };
    assert_eq!([1, 2, 3, 4].map(draw), [false, false, true, false]);
}

#[test]
fn a_file_of_a_game_against_the_computer_reopens_against_it() {
    for (kind, first) in [(GameKind::Grid, "B1"), (GameKind::Sticks, "1")] {
        let mut app = App::launched(None);
        app.ask(PlayAction::Choose(kind))
            .name(One, "Lea")
            .ask(PlayAction::Seat(Two, Seat::Computer(Level::Hard.into())));
        let (_, file) = app.moves(first).wait().game_file().unwrap();
        assert_eq!(App::launched(None).paste(&file).seated(), ["Lea", "Fox (Hard)"]);
    }
}

#[test]
fn people_merge_and_a_deleted_one_comes_back_whole_and_seated() {
    let mut app = App::launched(None);
    app.name(One, "Lea")
        .moves(X_WINS)
        .name(One, "Lili")
        .moves(X_WINS)
        .ask(Command::NewGame)
        .moves("C2");
    app.ask(PeopleAction::Merge { from: app.id_of("Lili"), into: app.id_of("Lea") }).sync();
    assert_eq!((app.everybody(), app.play.score().wins.0), (vec!["Lea"], [2, 0]));
    let lea = app.id_of("Lea");
    app.open_page_of("Lea").ask(PeopleAction::Delete(lea));
    assert_eq!(app.page().map(Page::name), Some("Library"));
    assert!(!app.ask(Action::Back).ask(Command::Undo).round().in_progress());
    assert_eq!(
        (app.games_kept(), app.everybody().len(), app.seated()[0].as_str()),
        (0, 0, "Player 1")
    );
    app.ask(PeopleAction::Restore);
    assert_eq!(
        (app.games_kept(), app.code().as_str(), app.seated()[0].as_str()),
        (2, "3x3k3 C2", "Lea")
    );
}

#[test]
fn deleting_lea_takes_nothing_from_bob_and_closing_leaves_no_trace_of_her_name() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::launched(Some(home.path()));
    app.ask(PlayAction::Seat(Two, Seat::Even(None))).sync();
    for name in ["Lea", "Bob"] {
        app.name(One, name).moves("A0").ask(Command::Resign(One));
    }
    app.ask(Command::NewGame)
        .ask(PlayAction::Seat(Two, Seat::Person))
        .name(Two, "Lea")
        .moves(X_WINS);
    app.ask(PlayAction::RestartScore).ask(Command::NewGame).moves("C2").sync();
    let losses = Losses { own_games: 1, shared_games: 1, puzzles: 0 };
    let lea = app.id_of("Lea");
    app.open_page_of("Lea").ask(PersonAction::AskToDelete);
    assert_eq!(app.dialog(), Some(&Dialog::Delete(lea, losses)));
    assert_eq!(app.ask(PeopleAction::Delete(lea)).games_kept(), 2);
    drop(app);
    for file in ["state.jsonl", "games.jsonl"] {
        assert!(
            !std::fs::read_to_string(home.path().join(file)).unwrap().contains("Lea"),
            "{file}"
        );
    }
    let mut app = App::launched(Some(home.path()));
    assert_eq!(
        (app.games_kept(), app.everybody(), app.context.store.can_restore()),
        (2, vec!["Bob"], false)
    );
    assert_eq!(
        (app.code().as_str(), app.seated()),
        ("3x3k3 C2", ["Bob".into(), "Somebody".into()])
    );
    // Another Lea gets none of it.
    assert_eq!(
        (app.name(Two, "Lea").sync().code().as_str(), app.play.score().wins.0),
        ("3x3k3", [0, 0])
    );
    assert_eq!(app.ask(PlayAction::Seat(Two, Seat::Even(None))).step(), 3);
}

#[test]
fn somebody_who_is_brought_back_is_not_taken_for_a_newcomer_with_their_name() {
    let mut app = App::launched(None);
    let lea = app.name(One, "Lea").moves(X_WINS).id_of("Lea");
    app.ask(PeopleAction::Delete(lea));
    app.name(One, "Lea").moves("B1").ask(PeopleAction::Restore).sync();
    assert_eq!((app.everybody(), app.play.score().wins.0), (vec!["Lea", "Lea 2"], [0, 0]));
}

#[test]
fn puzzles_solved_in_two_windows_add_up_and_each_follows_a_rename() {
    let home = tempfile::tempdir().unwrap();
    let [mut one, mut two] = [(); 2].map(|()| App::launched(Some(home.path())));
    for window in [&mut one, &mut two] {
        window.name(One, "Lea").ask(PlayAction::Choose(GameKind::Sticks));
    }
    one.ask(Action::Open(PuzzlePage::open)).solve_puzzle().ask(PuzzleAction::Next).solve_puzzle();
    two.ask(Action::Open(PuzzlePage::open)).solve_puzzle().ask(Action::Back);
    one.sync();
    assert_eq!(one.puzzles().progress(&one.context).solved, 3);
    one.ask(PeopleAction::Rename(one.id_of("Lea"), "Léonie".into())).sync();
    two.moves("1").ask(Command::Resign(Two)).sync();
    assert_eq!((two.seated()[0].as_str(), two.everybody()), ("Léonie", vec!["Léonie"]));
    assert_eq!(one.sync().context.store.records()[0].players[One].name, "Léonie");
}

#[test]
fn a_damaged_line_of_a_person_leaves_them_their_games_and_step() {
    let home = tempfile::tempdir().unwrap();
    App::against_even_match(Some(home.path()), "Lea").moves("A0").ask(Command::Resign(One));
    std::fs::write(home.path().join("state.jsonl"), "{oops").unwrap();
    let mut app = App::against_even_match(Some(home.path()), "Lea");
    assert_eq!((app.step(), app.everybody()), (3, vec!["Lea"]));
}

#[test]
fn the_course_ends_with_its_last_star_and_leads_to_a_game() {
    let mut app = App::launched(None);
    let finish = Drill::all().next().unwrap();
    app.context.store.change_progress(&Contestant::default(), |progress| {
        let solved = |drill: Drill| (drill.code().to_owned(), if drill == finish { 2 } else { 3 });
        progress.puzzles.ideas = Drill::all().map(solved).collect();
    });
    app.ask(Action::Open(PuzzlePage::open_course)).ask(PuzzleAction::Next).wait();
    let Position::Grid(grid) = app.scene().unwrap().position else { panic!("sticks") };
    app.moves(&grid.winning_cells(grid.turn()).next().unwrap().to_string()).wait();
    assert_eq!(app.status().title, "You have finished the course!");
    assert_eq!(app.ask(PuzzleAction::Graduate).code(), "9x9k5");
}

impl App {
    /// Keeps this game, which Lea began against the computer at this step, and opens her page.
    fn after_leas_game(code: &str, step: Step) -> Self {
        let mut app = App::launched(None);
        let lea = app.name(One, "Lea").round().players()[One].clone();
        let players = ByPlayer([lea, Contestant::new("", Seat::Computer(step))]);
        let round = Round::new(code::read_whole(code).unwrap(), Some(One), players.into());
        app.context.store.add(Record::of(&round, jiff::Timestamp::now()).unwrap());
        app.sync().open_page_of("Lea").ask(PersonAction::Show(round.game().start()));
        app
    }
}

#[test]
fn the_next_goal_is_never_a_step_that_has_been_passed() {
    let status = App::after_leas_game("3x3k3 A0 B0 A1 B1 A2", Step::nearest(6)).status();
    assert!(status.details[0].starts_with("Next goal: beat step 7"), "{status:?}");
}

#[test]
fn trying_a_move_again_keeps_the_persons_side_and_the_computers_name() {
    let mut app = App::after_leas_game("3x3k3 B1 A0 C2 A2 A1 C1 B0 B2 C0", Step::LAST);
    let game = app.context.store.records()[0].id;
    app.ask(PersonAction::Review(game)).wait();
    // Her own move is made again, and after the computer's she goes on.
    for (number, code) in [(3, "3x3k3 B1 A0"), (4, "3x3k3 B1 A0 C2 A2")] {
        app.ask(ReviewAction::Seek(number)).ask(ReviewAction::Take(Detour::TryAgain));
        assert_eq!((app.status().title.as_str(), app.code().as_str()), ("Lea to play", code));
        assert_eq!(app.scene().unwrap().names.labels.0, ["Lea", "Owl"]);
    }
}
