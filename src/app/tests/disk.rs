//! The window says only what the disk has confirmed, and two windows share a folder.

use crate::app::pages::*;
use crate::app::*;
use crate::learn::MachineKind::{self, Cups, Matchboxes};
use crate::store::Trouble;
use crate::table::{Command, Player};
use std::fs;
use std::path::Path;
use tempfile::tempdir;

const X_WINS: &str = "A0 B0 A1 B1 A2";

fn kept(app: &mut App) -> usize {
    app.sync().context.store.records().len()
}

fn trained(app: &mut App, kind: MachineKind) -> usize {
    app.ask(Action::Open(LearnPage::open)).sync().context.store.machine(kind).games()
}

fn train(app: &mut App, kind: MachineKind, games: usize) {
    app.ask(Action::Open(LearnPage::open))
        .sync()
        .ask(LearnAction::Machine(kind))
        .ask(LessonAction::Train(games));
    for _ in 0..25 {
        _ = app.tick(app.context.runtime.now);
    }
    app.sync();
}

/// Makes every write fail, whoever runs the test: a folder stands where the lock should be.
fn jam(home: &Path) -> impl FnOnce() {
    let lock = home.join("games.lock");
    _ = fs::remove_file(&lock);
    fs::create_dir(&lock).unwrap();
    move || fs::remove_dir(lock).unwrap()
}

#[test]
fn a_game_that_reached_the_library_just_before_a_kill_counts_once() {
    let home = tempdir().unwrap();
    let mut app = App::launched(Some(home.path()));
    app.moves("A0 B0 A1 B1").sync();
    let before = fs::read(home.path().join("state.jsonl")).unwrap();
    app.moves("A2");
    drop(app);
    fs::write(home.path().join("state.jsonl"), before).unwrap();
    assert_eq!(kept(App::launched(Some(home.path())).moves("A2")), 1);
}

#[test]
fn a_result_waits_unlisted_while_writes_fail_and_is_written_unasked_or_on_closing() {
    let home = tempdir().unwrap();
    let mend = jam(home.path());
    let mut app = App::launched(Some(home.path()));
    assert_eq!(kept(app.moves(X_WINS)), 0);
    assert_eq!(app.play.score().wins.0, [1, 0]);
    assert!(matches!(
        app.ask(Action::Open(LibraryPage::open)).wait().context.store.trouble(),
        Some(Trouble::CannotSave(_))
    ));
    mend();
    assert_eq!((kept(&mut app), app.context.store.trouble()), (1, None));

    let mend = jam(home.path());
    app.ask(Action::Back).ask(Command::Rematch).moves(X_WINS).sync();
    mend();
    drop(app);
    assert_eq!(kept(&mut App::launched(Some(home.path()))), 2);
}

#[test]
fn a_deletion_or_an_erasure_that_fails_says_so_and_changes_nothing() {
    let home = tempdir().unwrap();
    let mut app = App::launched(Some(home.path()));
    let id = app.name(Player::One, "Lea").moves(X_WINS).sync().round().facts().result_id;
    let _jammed = jam(home.path());
    assert!(
        app.ask(Action::Open(LibraryPage::open))
            .ask(LibraryAction::DeleteGame(id))
            .sync()
            .notice()
            .contains("deletion failed")
    );
    assert!(app.ask(Action::EraseEverything).sync().notice().contains("Erasing failed"));
    assert_eq!(
        (kept(&mut app), app.seated()[0].as_str(), app.context.store.can_restore()),
        (1, "Lea", false)
    );
}

#[test]
fn two_windows_keep_their_lessons_their_games_and_each_setting() {
    let home = tempdir().unwrap();
    let [mut one, mut two] = [(); 2].map(|()| App::launched(Some(home.path())));
    one.ask(SettingChange::Muted(true)).moves("A0").sync();
    two.ask(SettingChange::Zoom(120)).moves("C2").sync();
    train(&mut one, Cups, 10);
    train(&mut two, Matchboxes, 20);
    train(&mut two, Cups, 3);
    one.ask(LessonAction::Train(1)).sync();
    drop((one, two));
    let mut app = App::launched(Some(home.path()));
    let codes = [app.game_code().unwrap(), app.ask(Command::EarlierGame).game_code().unwrap()];
    assert_eq!(codes, ["3x3k3 C2", "3x3k3 A0"]);
    assert_eq!((app.context.settings.muted, app.context.settings.zoom_percent), (true, 120));
    assert_eq!([Cups, Matchboxes].map(|kind| trained(&mut app, kind)), [14, 20]);
}

#[test]
fn what_one_window_deletes_or_erases_is_gone_in_the_other_and_stays_gone() {
    let home = tempdir().unwrap();
    let [mut one, mut two] = [(); 2].map(|()| App::launched(Some(home.path())));
    let id = one.name(Player::One, "Lea").moves(X_WINS).sync().round().facts().result_id;
    two.sync().ask(Action::Open(LibraryPage::open)).ask(LibraryAction::DeleteGame(id)).sync();
    assert_eq!(kept(one.ask(Command::Undo).ask(Command::Redo)), 0);
    train(one.ask(Command::Rematch).moves(X_WINS), Cups, 5);
    assert!(two.ask(Action::EraseEverything).sync().notice().contains("erased"));
    assert_eq!(kept(one.ask(LessonAction::Train(1)).ask(SettingChange::Muted(true))), 0);
    assert_eq!(one.moves("B1").seated()[0], "Player 1");
    drop((one, two));
    let mut app = App::launched(Some(home.path()));
    assert_eq!((kept(&mut app), trained(&mut app, Cups)), (0, 0));
    assert!(!fs::read_to_string(home.path().join("state.jsonl")).unwrap().contains("Lea"));
}

#[test]
fn closing_in_mid_training_keeps_the_games_so_far() {
    let home = tempdir().unwrap();
    let mut app = App::launched(Some(home.path()));
    app.ask(Action::Open(LearnPage::open))
        .ask(LearnAction::Machine(Cups))
        .ask(LessonAction::Train(10_000));
    let games = app.wait().context.store.machine(Cups).games();
    drop(app);
    assert!((1..10_000).contains(&games));
    assert_eq!(trained(&mut App::launched(Some(home.path())), Cups), games);
}

#[test]
fn data_files_open_whole_however_notepad_saves_them() {
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ansi = |text: &str| text.chars().map(|c| c as u8).collect();
    for encode in [utf16 as fn(&str) -> Vec<u8>, ansi] {
        let home = tempdir().unwrap();
        train(App::launched(Some(home.path())).name(Player::One, "Léa").moves(X_WINS), Cups, 4);
        for path in
            ["state.jsonl", "games.jsonl", "lesson.jsonl"].map(|name| home.path().join(name))
        {
            fs::write(
                &path,
                encode(&fs::read_to_string(&path).unwrap().trim_end().replace('\n', "\r\n")),
            )
            .unwrap();
        }
        App::launched(Some(home.path())).ask(Command::NewGame).moves(X_WINS);
        let mut app = App::launched(Some(home.path()));
        assert_eq!((trained(&mut app, Cups), app.seated()[0].as_str()), (4, "Léa"));
        app.ask(Action::Back).ask(Action::Back).sync();
        assert_eq!((app.play.score().wins.0, app.context.store.set_aside().len()), ([2, 0], 0));
    }
}
