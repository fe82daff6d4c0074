//! The window's program, as far as it goes without a display.

use std::process::{Command, Output};

fn run(arguments: &[&str]) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_tete-a-tete"));
    program.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").args(arguments).output().unwrap()
}

#[test]
fn it_gives_its_version_and_refuses_an_unknown_language() {
    let version = String::from_utf8(run(&["--version"]).stdout).unwrap();
    assert_eq!(version.trim(), concat!("tete-a-tete ", env!("CARGO_PKG_VERSION")));
    assert_eq!(run(&["--lang", "de"]).status.code(), Some(2));
}

#[test]
fn the_argument_that_macos_adds_at_a_first_launch_is_no_error() {
    assert_eq!(run(&["-psn_0_4711", "--version"]).status.code(), Some(0));
}

#[test]
fn every_message_of_the_help_is_shown_in_its_language() {
    let commands = ",analyse,move,solve,verify,book,book make,book check,book certify,check,match,\
        openings,bench";
    for language in ["en", "fr"] {
        let mut shown = run(&["--lang", language, "--help"]).stdout;
        for command in commands.split(',') {
            let mut engine = Command::new(env!("CARGO_BIN_EXE_tete-a-tete-engine"));
            engine.args(["--lang", language]).args(command.split_whitespace()).arg("--help");
            shown.extend(engine.output().unwrap().stdout);
        }
        let shown = String::from_utf8(shown).unwrap();
        let file = std::fs::read_to_string(format!("assets/text/{language}/usage.ftl")).unwrap();
        let (help, _errors) = file.split_once("usage-error").unwrap();
        let messages: Vec<_> = help.lines().filter_map(|line| line.split_once(" = ")).collect();
        assert!(shown.find("  <PLAYER>") < shown.find("  <OPPONENT>"));
        assert!(messages.len() > 70 && !shown.contains("usage-"), "{shown}");
        for (id, words) in messages {
            assert!(shown.contains(words.split('{').next().unwrap()), "{id} in {language}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_says_so_in_one_line() {
    let output = run(&["--lang", "fr"]);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1));
    assert!(message.contains("pas d'écran"), "{message}");
}

#[test]
fn it_prints_the_licence_of_each_crate_at_the_version_that_is_built_in() {
    let notices = String::from_utf8(run(&["--licences"]).stdout).unwrap();
    let lock = include_str!("../Cargo.lock").replace('\r', "");
    let manifest = include_str!("../Cargo.toml");
    let lists = notices
        .split(", for:\n")
        .skip(1)
        .flat_map(|list| list.lines().take_while(|line| !line.is_empty()));
    let crates: Vec<_> = lists.filter_map(|line| line.trim().split_once(' ')).collect();
    assert!(crates.len() > 200 && notices.contains("SIL OPEN FONT LICENSE"));
    for (name, version) in &crates {
        assert!(
            lock.contains(&format!("\"{name}\"\nversion = \"{version}\"")),
            "{name}: run notices.sh"
        );
    }
    let shipped = manifest
        .split("[build-dependencies]")
        .next()
        .unwrap()
        .split("[dependencies]")
        .nth(1)
        .unwrap();
    for (name, _) in shipped
        .lines()
        .filter(|line| !line.starts_with('['))
        .filter_map(|line| line.split_once(" = "))
    {
        assert!(crates.iter().any(|known| known.0 == name), "{name}: run notices.sh");
    }
}
