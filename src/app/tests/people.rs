//! What is a person's follows them, and a game counts once.

use crate::app::pages::puzzle::Track;
use crate::app::pages::{PersonAction, PuzzleAction, PuzzlePage};
use crate::app::*;
use crate::engine::{Level, Step};
use crate::rules::{GameKind, Position, Variant};
use crate::table::Player::{self, One, Two};
use crate::table::{Command, GameId, PersonKey, Seat};
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;

const X_WINS: &str = "A0 B0 A1 B1 A2";

impl App {
    fn against_even_match(folder: Option<&Path>, name: &str) -> Self {
        let mut app = Self::launched(folder);
        app.name(One, name)
            .ask(PlayAction::Seat(Two, Seat::Even(None)))
            .ask(Action::Open(pages::LibraryPage::open))
            .sync()
            .ask(Action::Back);
        app
    }

    fn step(&mut self) -> u8 {
        self.sync().play.step(Two).unwrap().number()
    }

    fn code(&self) -> String {
        self.game_code().unwrap()
    }

    fn games_kept(&mut self) -> usize {
        self.context.store.refresh_games();
        self.sync().sync().context.store.records().len()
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
    app.ask(Action::OpenPerson("Lea".into()))
        .ask(PersonAction::SetStep(Step::nearest(9)))
        .ask(Action::Back);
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
fn naming_a_seat_and_mending_a_new_name_keep_the_game() {
    let mut app = App::launched(None);
    app.sync().moves("B1").name(One, "Inse").ask(Action::ShowValues(true));
    for name in ["Inse", "Inès", "Ine\u{300}s", "INES"] {
        assert_eq!(app.name(One, name).code(), "3x3k3 B1", "{name}");
    }
    assert_eq!(known_people(&app.play, &app.context), ["INES"]);
    assert!(app.is_asked_for_values());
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
    assert!(!app.is_asked_for_values() && !app.round().is_helped());
    app.ask(Action::Open(PuzzlePage::open)).wait();
    assert!(!app.puzzles().is_own_mistake() && app.puzzles().stage(&app.context) == 1);
    app.ask(Action::Back).name(One, "Lea").ask(Action::Open(PuzzlePage::open)).wait();
    assert!(app.is_asked_for_values() && app.puzzles().stage(&app.context) == 4);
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
    app.moves("A2").sync();
    other.moves("C2 B2").sync();
    assert_eq!([app.games_kept(), other.games_kept()], [2, 2]);
}

#[test]
fn a_first_loss_lowers_the_step_gently_and_says_so_even_with_hints() {
    let mut app = App::against_even_match(None, "Lea");
    app.ask(Action::Hint).moves("A0").ask(Command::Resign(One)).sync();
    assert!(
        app.round().is_helped() && app.status().details[1].ends_with("easier: step 3"),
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
            .ask(PlayAction::Seat(Two, Seat::Computer(Level::Hard)));
        let (_, file) = app.moves(first).wait().game_file().unwrap();
        assert_eq!(App::launched(None).paste(&file).seated(), ["Lea", "Computer (Hard)"]);
    }
}

#[test]
fn people_merge_and_a_deleted_one_comes_back_whole() {
    let mut app = App::launched(None);
    app.name(One, "Lea")
        .moves(X_WINS)
        .sync()
        .name(One, "Lili")
        .ask(Command::NewGame)
        .moves(X_WINS)
        .sync();
    app.ask(Command::NewGame)
        .moves("C2")
        .ask(PeopleAction::Rename { from: "Lili".into(), to: "Lea".into() })
        .sync();
    assert_eq!(
        (known_people(&app.play, &app.context), app.play.score().wins.0),
        (vec!["Lea".to_owned()], [2, 0])
    );
    app.ask(PeopleAction::Delete("Lea".into()));
    assert_eq!((app.games_kept(), known_people(&app.play, &app.context).len()), (0, 0));
    app.ask(PeopleAction::Restore);
    assert_eq!((app.games_kept(), app.name(One, "Lea").code().as_str()), (2, "3x3k3 C2"));
}

/// What a watcher writes down about a game: whose it is, and whether it has ever ended.
type Watched = HashMap<GameId, (BTreeSet<PersonKey>, bool)>;

#[test]
fn no_game_changes_hands_unasked_none_counts_twice_and_none_is_lost() {
    const NAMES: [&str; 4] = ["Lea", "Hugo", "Inès", "Papa"];
    let mut finished = 0;
    for seed in 0..8 {
        let home = tempfile::tempdir().unwrap();
        let chance = &mut crate::chance::seeded(seed);
        let mut app = App::launched(Some(home.path()));
        let mut watched = Watched::new();
        // Each has a past, so that typing another's name is never taken for a correction.
        for name in NAMES {
            app.context.people.get_mut(name).puzzles.solved = 1;
        }
        app.name(One, "Lea").name(Two, "Papa").sync();
        for _ in 0..150 {
            let player = *Player::BOTH.choose(chance).unwrap();
            let name = *NAMES.choose(chance).unwrap();
            let seated = app.round().players().people();
            match chance.random_range(0..30) {
                0..4 if !seated.contains(&PersonKey::of(name)) => {
                    app.name(
                        player,
                        &if chance.random() { name.to_uppercase() } else { name.to_owned() },
                    );
                }
                4 => merge_at_random(&mut app, &mut watched, name, NAMES.choose(chance).unwrap()),
                5 | 6 if app.round().game().cursor() > 1 => {
                    app.ask(Command::UndoMove);
                }
                7 => {
                    app.sync();
                    drop(app);
                    set_clock_of_first_game(home.path());
                    app = App::launched(Some(home.path()));
                    app.sync();
                }
                8 if app.sync().round().in_progress() => {
                    let mut other = App::launched(Some(home.path()));
                    for window in [&mut other, &mut app] {
                        window.ask(Command::Resign(player)).sync();
                    }
                }
                _ if app.round().game().outcome().is_some() => {
                    app.ask(Command::Rematch);
                }
                _ => {
                    let played = *app.round().game().position().moves().choose(chance).unwrap();
                    app.ask(Command::Play(played));
                }
            }
            watch(&app, &mut watched, seed);
        }
        app.sync();
        drop(app);
        let mut app = App::launched(Some(home.path()));
        let count = app.games_kept();
        assert_eq!(
            count,
            watched.values().filter(|(_, has_ended)| *has_ended).count(),
            "seed {seed}"
        );
        for (id, (owners, has_ended)) in &watched {
            let record = app
                .context
                .store
                .records()
                .iter()
                .find(|record| record.id == *id)
                .map(|record| record.round());
            let kept = if *has_ended {
                record
            } else {
                app.play.unfinished().find(|round| round.facts().result_id == *id).cloned()
            };
            assert_eq!(
                kept.map(|round| round.players().people()).as_ref(),
                Some(owners),
                "seed {seed}"
            );
        }
        finished += count;
    }
    assert!(finished > 50, "{finished}");
}

/// Makes two people one, unless they have ever played each other.
fn merge_at_random(app: &mut App, watched: &mut Watched, from: &str, to: &str) {
    let both = BTreeSet::from([from, to].map(PersonKey::of));
    if both.len() < 2
        || app.round().players().people() == both
        || watched.values().any(|(owners, _)| *owners == both)
    {
        return;
    }
    app.ask(PeopleAction::Rename { from: from.into(), to: to.into() }).sync();
    app.context.people.get_mut(from).puzzles.solved = 1;
    for (owners, _) in watched.values_mut() {
        if owners.remove(&PersonKey::of(from)) {
            owners.insert(PersonKey::of(to));
        }
    }
}

fn watch(app: &App, watched: &mut Watched, seed: u64) {
    let round = app.round();
    if round.game().steps() > 0 {
        let people = round.players().people();
        let (owners, has_ended) =
            watched.entry(round.facts().result_id).or_insert((people.clone(), false));
        assert_eq!(*owners, people, "seed {seed}");
        *has_ended |= round.game().outcome().is_some();
    }
}
