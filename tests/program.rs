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
#[cfg(target_os = "linux")]
fn without_a_display_it_says_so_in_one_line() {
    let output = run(&["--lang", "fr"]);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1));
    assert!(message.contains("pas d'écran"), "{message}");
}
