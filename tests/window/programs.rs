//! Pupils' programs in the window.

#[cfg(target_os = "linux")]
#[path = "../pupils/stand_in.rs"]
mod stand_in;

use crate::driver::Driver;
use crate::python;
use egui::Key;
use std::fs;
use std::path::Path;
use tete_a_tete::internal::{Language, Launch};

pub fn open(path: &Path, home: &Path) -> Driver {
    let file = Some(path.into());
    let folder = Some(home.into());
    let mut game = Driver::launch(Launch { file, folder, ..Driver::options(Language::ENGLISH, 1) });
    game.await_text("not checked yet");
    game
}

fn write(path: &Path, take: &str) {
    fs::write(path, format!("def ordinateur(situation):\n    return {take}\n")).unwrap();
}

#[test]
fn a_file_is_checked_when_asked_and_again_when_saved() {
    if python::is_skipped() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lea.py");
    write(&file, "1");
    let mut game = open(&file, &folder.path().join("home"));
    game.settle().miss("flawed").click("Run the checks").await_text("Computer: flawed");
    game.press("See the game that shows it")
        .await_text("found")
        .see("lea takes 1 stick")
        .click("Back");
    write(&file, "(situation - 1) % 4 or 1");
    game.await_text("Computer: flawless");
    write(&file, "[0 for _ in iter(int, 1) if _]");
    game.await_text("Stop").click("Stop").settle().see("Run the checks");
}

#[test]
fn at_the_table_the_next_game_uses_the_saved_file_and_a_relaunch_waits() {
    if python::is_skipped() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lea.py");
    let home = folder.path().join("home");
    write(&file, "2");
    let mut game = open(&file, &home);
    game.click("Play against it")
        .setting("Who starts: Player 1")
        .play("1")
        .await_text("lea takes 2 sticks");
    write(&file, "1 / 0");
    game.click("New game").play("1").await_text("ZeroDivisionError: division by zero (line 2)");
    write(&file, "3");
    drop(game);
    Driver::in_folder(&home).settle().see("It waits for you to start it").see("17 sticks left");
    let mut game = open(&file, &home);
    game.click("Play against it").await_text("14 sticks left");
    game.click("Player 2: person").click("New game").miss("lea:");
}

#[test]
fn a_class_is_ranked_and_its_games_can_be_reviewed_and_watched() {
    if python::is_skipped() {
        return;
    }
    let class = tempfile::tempdir().unwrap();
    let home = tempfile::tempdir().unwrap();
    for (name, take) in [("a.py", "1"), ("b.py", "(situation - 1) % 4 or 1")] {
        fs::write(class.path().join(name), format!("def ia(situation):\n    return {take}\n"))
            .unwrap();
    }
    let mut game = open(class.path(), home.path());
    game.click("Run the checks").await_text("2 pupils checked").press("Tournament");
    game.see("b, Rank: 1, Points: 2, Computer: flawless")
        .see("a, Rank: –, Points: 0, Computer: flawed");
    game.click("b, Rank: 1").press("a: Replying: won").await_text("found").click("Back");
    game.press("a: Watch").await_text("b wins");
    game.press("Learn").press("A first game").press("8 sticks").miss("b: ").see("Heads");
}

#[test]
fn a_watched_program_that_fails_leaves_a_way_on() {
    if python::is_skipped() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lea.py");
    write(&file, "4");
    let mut game = open(&file, &folder.path().join("home"));
    game.press("Watch it play against: Easy").await_text("lea can't go on").see("Rematch");
}

#[test]
fn a_class_is_followed_by_ear_and_by_keyboard() {
    if python::is_skipped() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let home = tempfile::tempdir().unwrap();
    write(&folder.path().join("a.py"), "1");
    write(&folder.path().join("b.py"), "(situation - 1) % 4 or 1");
    let mut game = open(folder.path(), home.path());
    game.see(&folder.path().display().to_string())
        .click("Run the checks")
        .await_text("2 pupils checked");
    game.control("b").focus();
    game.wait(0.1).key(Key::Enter).wait(0.2);
    assert!(
        game.announcement().starts_with("b. No mark. Computer: flawless"),
        "{}",
        game.announcement()
    );
    assert!(game.key(Key::Escape).wait(0.2).focus().starts_with("b,"));
}

const STICKS: &str = include_str!("../pupils/sticks.py");

#[test]
fn a_class_becomes_marks_and_sheets_and_a_late_hand_in_joins_it() {
    if python::is_skipped() {
        return;
    }
    let [class, home, sheets] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    fs::write(class.path().join("Zoe.py"), STICKS).unwrap();
    fs::write(class.path().join("adam.py"), STICKS.replace("situation > 0", "situation >= 0"))
        .unwrap();
    let mut game = open(class.path(), home.path());
    game.click("Run the checks")
        .await_text("2 pupils checked")
        .see("1 pupil missed this: The function existe_coup");
    game.see("Zoe, Mark out of 20: 19")
        .key(Key::F5)
        .wait(0.2)
        .miss("Mark out of 20")
        .key(Key::F5)
        .wait(0.2);
    game.click("adam")
        .see("What is wrong")
        .see("existe_coup(0) gave True, not False")
        .click("Back");

    game.harness.state_mut().save_sheets_in(sheets.path());
    game.await_text("marks.csv are in");
    let marks = fs::read_to_string(sheets.path().join("marks.csv")).unwrap();
    assert!(marks.lines().nth(1).unwrap().starts_with("adam"), "{marks}");
    assert!(
        fs::read_to_string(sheets.path().join("adam.html")).unwrap().contains("existe_coup(0)")
    );

    game.click("The whole class").press("Settings for the computer players");
    game.set("Number of sticks", 20).see("These results are old").see("Zoe, Mark");
    fs::write(class.path().join("Émile.py"), STICKS).unwrap();
    game.click("Run the checks").await_text("3 pupils checked").see("Émile · Zoe");
}

#[test]
fn a_class_chooses_its_game_and_a_borrowed_name_is_nothing_to_go_over() {
    if python::is_skipped() {
        return;
    }
    let [class, home] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let source = "def positionner(t, n, p):
    t[n] = p
L = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
t = ['.'] * 9
for p in 'XOXOXOXOX':
    c = ''
    while c not in list('012345678') or t[int(c)] != '.':
        c = input(p + ' ? ')
    positionner(t, int(c), p)
    print(*t[:3], '\\n' + ' '.join(t[3:6]), '\\n' + ' '.join(t[6:]))
    if any(all(t[i] == p for i in l) for l in L):
        print(p, 'gagne')
        break
";
    for name in ["a.py", "b.py"] {
        fs::write(class.path().join(name), source).unwrap();
    }
    open(class.path(), home.path())
        .click("Run the checks")
        .await_text("2 pupils checked")
        .see("2 pupils missed this: A full grid is a draw")
        .miss("missed this: positionner");
}

#[test]
fn a_failure_in_play_opens_in_review_and_a_programs_own_computer_sits_at_the_table() {
    if python::is_skipped() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("allumettes.py");
    let source = "n = 13\nwhile n > 0:\n    print('Reste', n)\n    k = int(input('Combien ? '))\n    if not 0 < k <= 3:\n        continue\n    n -= k\n    if n <= 0:\n        print('Tu as perdu')\n        break\n    print('Reste', n)\n    n -= 1\n    if n == 0:\n        print('Tu as gagné')\n";
    fs::write(&file, source).unwrap();
    let mut game = open(&file, &folder.path().join("home"));
    game.click("Run the checks")
        .await_text("Computer: flawed")
        .see("ends the game: it should be asked again");
    game.press("See the game that shows it").await_text("found").click("Back");
    game.press("Play against it")
        .await_text("13 sticks left")
        .play("3")
        .await_text("9 sticks left");
    game.click("Undo").await_text("13 sticks left").play("2").await_text("10 sticks left");
}

#[test]
fn a_row_says_what_is_missing_and_a_file_can_be_given_to_all() {
    if python::is_skipped() {
        return;
    }
    let [class, home] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    write(&class.path().join("adam.py"), "int(open('prise.txt').read())");
    write(&class.path().join("bob.py"), "__import__('adam').ordinateur(situation)");
    fs::write(class.path().join("Eva.rar"), "Rar!").unwrap();
    fs::write(class.path().join("prise.txt"), "1").unwrap();
    let mut game = open(class.path(), home.path());
    game.click("Run the checks").await_text("3 pupils checked");
    game.click("adam").see("It asked for prise.txt").click("Eva").see("Eva.rar: it is an archive");
    game.click("bob").see("It uses adam.py");
    game.key(Key::F5)
        .wait(0.2)
        .miss("It uses adam.py")
        .key(Key::F5)
        .wait(0.2)
        .click("The whole class");

    game.harness.state_mut().give(&class.path().join("prise.txt"));
    game.wait(0.2).see("Every program gets: prise.txt").see("These results are old");
    game.click("Run the checks").click("adam").await_text("Computer: flawed").miss("It asked for");
    game.click("The whole class").press("Take them back").click("Run the checks").click("adam");
    game.await_text("It asked for prise.txt");
}

#[test]
fn a_download_with_two_assignments_asks_which_to_check() {
    let [class, home] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for work in ["Lea/Loops", "Lea/Sticks", "Tom/Sticks"] {
        let folder = class.path().join("Submitted files").join(work).join("Version 1");
        fs::create_dir_all(&folder).unwrap();
        write(&folder.join("jeu.py"), "1");
    }
    let mut game = open(class.path(), home.path());
    game.see("Which one is to be checked?").see("Lea (Loops)").see("3 pupils");
    game.press("Assignment: Sticks").await_text("2 pupils").miss("Lea (").see("Tom");
    game.press("Assignment: Loops").await_text("1 pupil,").press("Assignment: Sticks");
    game.await_text("2 pupils");
}

/// Runs the present test again in a process of its own, with this variable set, or skips it for
/// lack of Python. Returns false inside that process.
#[cfg(target_os = "linux")]
fn has_run_with(variable: &str, value: &Path) -> bool {
    const INSIDE: &str = "TETE_A_TETE_TEST_INSIDE";
    if std::env::var_os(INSIDE).is_some() {
        return false;
    }
    if python::is_skipped() {
        return true;
    }
    let test = std::thread::current().name().unwrap().to_owned();
    let mut command = std::process::Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", &test]).env(INSIDE, "1").env(variable, value);
    let output = command.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(" 1 passed"), "{output:?}");
    true
}

#[cfg(target_os = "linux")]
#[test]
fn where_no_python_can_be_confined_the_window_quotes_it_and_offers_the_consent() {
    if python::is_skipped() {
        return;
    }
    let python = stand_in::unconfinable_python();
    if has_run_with("TETE_A_TETE_PYTHON", &stand_in::program(&python)) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("lea.py"), "1");
    let mut game = open(&folder.path().join("lea.py"), &folder.path().join("home"));
    game.click("Run the checks").await_text("Walled in").see("Choose a Python…").miss("flawed");
    game.press("Run them with my own rights").await_text("Computer: flawed");
}

#[cfg(target_os = "linux")]
#[test]
fn a_teacher_points_to_a_python_and_is_offered_it_again_after_a_relaunch() {
    if has_run_with("TETE_A_TETE_PYTHON", Path::new("nowhere")) {
        return;
    }
    let python = stand_in::python_with("");
    let folder = tempfile::tempdir().unwrap();
    let [file, home] = ["python_lea.py", "home"].map(|name| folder.path().join(name));
    write(&file, "1");
    let mut game = open(&file, &home);
    game.await_text("was not found").see("Choose a Python…");
    game.harness.state_mut().point_to_python(&file);
    game.await_text("is not Python itself").see("was not found");
    game.harness.state_mut().point_to_python(&stand_in::program(&python));
    game.await_text("The checks will use").miss("was not found");
    game.click("Run the checks").await_text("Computer: flawed");
    drop(game);

    let mut game = open(&file, &home);
    game.await_text("was not found").press("Use that Python again").await_text("will use");
    game.click("Run the checks").await_text("Computer: flawed");
}

#[cfg(target_os = "linux")]
#[test]
fn closing_the_window_during_a_check_leaves_no_pupils_file() {
    let temporary = tempfile::tempdir().unwrap();
    if has_run_with("TMPDIR", temporary.path()) {
        return assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
    }
    let holds = |name: &str| {
        let mut entries = walkdir::WalkDir::new(std::env::temp_dir()).into_iter().flatten();
        entries.any(|entry| entry.file_name() == name)
    };
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    write(&folder.path().join("lea.py"), "open('thinking', 'w') and 9**9**9");
    let mut game = open(&folder.path().join("lea.py"), &folder.path().join("home"));
    game.click("Run the checks").until(|_| holds("thinking"));
    eframe::App::on_exit(game.harness.state_mut(), None);
    assert!(!holds("lea.py"));
}
