//! A real folder: a process that is killed, and files that aren't ours to change.

use crate::chance;
use crate::notation::code;
use crate::store::writer::Writer;
use crate::store::*;
use crate::table::{Lineup, Player, Round};
use crate::volume::OnDisk;
use rand::RngExt;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

const SAVER_FOLDER: &str = "TETE_A_TETE_SAVER";

/// The process that the next test kills. It prints the number of each save once that is complete.
#[test]
#[ignore = "run by a_kill_at_any_moment_loses_no_completed_save"]
fn saver() {
    let Some(path) = std::env::var_os(SAVER_FOLDER) else { return };
    let volume = OnDisk(path.into());
    let (mut writer, state) = Writer::open(&volume);
    let mut progress = state.people.progress(None).clone();
    let finished = code::read("3x3k3 A0 B0 A1 B1 A2").unwrap().game;
    for _ in 0..10_000 {
        let before = progress.clone();
        progress.puzzles.solved += 1;
        let round = Round::new(finished.clone(), Some(Player::One), Lineup::default());
        writer.note(Change::Result(Record::of(&round, jiff::Timestamp::now()).unwrap().into()));
        writer.note(Change::People(Edit::Progress(None, [before, progress.clone()].into())));
        writer.sync(&volume).unwrap();
        println!("saved {}", progress.puzzles.solved);
    }
}

#[test]
fn a_kill_at_any_moment_loses_no_completed_save() {
    let home = tempfile::tempdir().unwrap();
    let mut chance = chance::seeded(1);
    for _ in 0..200 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["store::tests::kills::saver", "--exact", "--ignored", "--nocapture"])
            .env(SAVER_FOLDER, home.path());
        let mut saver = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saves = lines.filter_map(|line| line.rsplit_once("saved ")?.1.parse::<u32>().ok());
        let first = saves.next().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(chance.random_range(0..4000)));
        saver.kill().and_then(|()| saver.wait()).unwrap();
        let completed = saves.last().unwrap_or(first);

        let volume = OnDisk(home.path().into());
        let (mut writer, state) = Writer::open(&volume);
        writer.sync(&volume).unwrap();
        let [DiskNews::Library(library, _)] = &writer.take_reports()[..] else {
            panic!("more than the games")
        };
        assert!(
            state.people.progress(None).puzzles.solved >= completed
                && library.records.len() >= completed as usize
        );
        assert_eq!(
            std::fs::read_dir(home.path()).unwrap().count(),
            3,
            "the lock, the state and the games"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_portable_folder_is_used_only_if_it_can_be_written() {
    let home = tempfile::tempdir().unwrap();
    assert!(folder::if_writable(home.path().into()).is_some());
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
    // Not even an administrator can create a file in this one.
    assert_eq!(
        [folder::if_writable("/proc".into()), folder::if_writable(home.path().join("data"))],
        [None, None]
    );
}
