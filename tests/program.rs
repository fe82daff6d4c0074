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
