//! Each page keeps to its own table.

use crate::app::pages::*;
use crate::app::*;
use crate::learn::MachineKind;
use crate::rules::{BadSetup, Move, Side, Variant};
use crate::table::Command;

fn mark(name: &str) -> Command {
    Command::Play(Move::Mark(Variant::CLASSIC.parse_cell(name).unwrap()))
}

#[test]
fn no_command_on_any_page_reaches_the_real_game_and_back_returns_to_it() {
    let pages = [
        ReviewPage::open,
        PuzzlePage::open,
        SetupPage::open,
        LibraryPage::open,
        LearnPage::open,
        NumbersPage::open,
    ];
    for open in pages {
        let mut app = App::launched(None);
        let before = app.moves("A0 B0").round().clone();
        app.ask(Action::Open(open)).wait();
        for command in [
            mark("C2"),
            Command::Undo,
            Command::NewGame,
            Command::Rematch,
            Command::Resign(crate::table::Player::One),
        ] {
            app.ask(command).wait();
        }
        // In the review, a move starts a side line, which the first Back leaves.
        if matches!(app.page(), Some(Page::Review(review)) if review.detour().is_some()) {
            app.ask(Action::Back);
        }
        assert!(app.ask(Action::Back).page().is_none());
        assert_eq!((app.round(), app.context.store.records().len()), (&before, 0));
    }
}

#[test]
fn a_kept_game_is_copied_whole_at_any_step_and_back_goes_down_the_stack() {
    let mut app = App::launched(None);
    let id = app.moves("A0 B0 A1 B1 A2").round().facts().result_id;
    app.ask(Command::Rematch)
        .sync()
        .ask(Action::Open(LibraryPage::open))
        .ask(LibraryAction::Review(id));
    // Once B0 is known for a mistake, the position before it is the one to try again.
    app.wait().ask(ReviewAction::Seek(2));
    assert_eq!(app.game_code().unwrap(), "3x3k3 A0 B0 A1 B1 A2");
    assert!(app.game_file().unwrap().1.contains(";B[ca]"));
    assert_eq!(
        app.ask(ReviewAction::Take(review::Detour::TryAgain)).moves("C2").game_code().unwrap(),
        "3x3k3 A0 C2"
    );
    let pages = [(); 3].map(|()| app.ask(Action::Back).page().map(Page::name));
    assert_eq!(pages, [Some("Review"), Some("Library"), None]);
}

#[test]
fn with_no_game_in_view_there_is_nothing_to_copy_and_a_reason() {
    for open in [LibraryPage::open, LearnPage::open, NumbersPage::open, TreePage::open] {
        let mut app = App::launched(None);
        app.moves("B1").ask(Action::Open(open));
        assert!(app.game_code() == Err(NoGame::NoneInView) && app.game_file().is_err());
    }
    let mut app = App::launched(None);
    app.ask(Action::Open(SetupPage::open)).ask(mark("A0")).ask(mark("A1"));
    assert_eq!(app.game_code(), Err(NoGame::Unreachable(BadSetup::Counts { x: 2, o: 0 })));
    app.ask(SetupAction::Pick(Side::Second)).ask(mark("C2"));
    assert_eq!(app.game_code().unwrap(), "3x3k3 x=A0 x=A1 o=C2");
}

#[test]
fn a_lessons_game_teaches_once_and_is_never_scored() {
    let mut app = App::launched(None);
    app.ask(Action::Open(LearnPage::open)).sync().ask(LearnAction::Machine(MachineKind::Cups));
    for _ in 0..8 {
        if !app.status().finished {
            app.ask(LessonAction::Step);
        }
    }
    let store = &app.wait().context.store;
    assert_eq!((store.machine(MachineKind::Cups).games(), store.records().len()), (1, 0));
}

#[test]
fn a_file_opened_from_a_page_comes_into_view_and_a_refused_one_leaves_the_page() {
    let mut app = App::launched(None);
    app.ask(Action::Open(LearnPage::open)).ask(Action::Open(TreePage::open));
    assert!(app.paste("3x3k3 B1 B1").page().is_some() && app.notice().contains("already taken"));
    assert!(app.paste("sticks 9 1").page().is_none());
    assert_eq!(app.game_code().unwrap(), "sticks 9 1");
}
