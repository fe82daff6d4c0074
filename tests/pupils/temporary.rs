//! What becomes of the folder for temporary files, and of Python, when something goes wrong.

use crate::*;
use rustix::process::{Pid, Signal, kill_process};
use std::io::Write;
use std::path::Path;
use std::process::Child;
use std::time::Duration;

fn holds(folder: &Path, name: &str) -> bool {
    walkdir::WalkDir::new(folder).into_iter().flatten().any(|entry| entry.file_name() == name)
}

fn soon(condition: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    })
}

fn has_python(temporary: &Path) -> bool {
    std::fs::read_dir("/proc").unwrap().flatten().any(|process| {
        process.path().join("cwd").read_link().is_ok_and(|folder| folder.starts_with(temporary))
    })
}

/// A check whose pupil's computer has begun to think, for longer than any test.
fn check_under_way(temporary: &Path) -> (Class, Child) {
    let class = Class::numbered(&["def ordinateur(n):\n    open('thinking', 'w')\n    9**9**9"]);
    let check = class.command("check sticks .").env("TMPDIR", temporary).spawn().unwrap();
    assert!(soon(|| holds(temporary, "thinking")) && has_python(temporary));
    (class, check)
}

#[test]
fn an_interrupted_check_leaves_no_file_and_no_python() {
    if python::is_skipped() {
        return;
    }
    for signal in [Signal::INT, Signal::TERM] {
        let temporary = tempfile::tempdir().unwrap();
        let (_class, mut check) = check_under_way(temporary.path());
        kill_process(Pid::from_child(&check), signal).unwrap();
        assert!(!check.wait().unwrap().success());
        assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
        assert!(soon(|| !has_python(temporary.path())));
    }
}

#[test]
fn the_next_check_removes_the_files_of_a_killed_one_and_not_those_of_a_live_one() {
    if python::is_skipped() {
        return;
    }
    let temporary = tempfile::tempdir().unwrap();
    let (_class, mut first) = check_under_way(temporary.path());
    let check_another = || {
        let class = Class::of([("lea.py", ONE)]);
        let output = class.command("check sticks .").env("TMPDIR", temporary.path()).output();
        assert!(output.unwrap().status.success());
    };
    check_another();
    assert!(holds(temporary.path(), "00.py"));
    first.kill().and_then(|()| first.wait()).unwrap();
    assert!(soon(|| !has_python(temporary.path())));
    check_another();
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}

/// Runs `check` with a disk of its own for temporary files, which holds 256 KiB.
fn check_on_a_small_disk(source: &str) -> Option<Output> {
    let class = Class::numbered(&[source]);
    let disk = tempfile::tempdir().unwrap();
    let on_disk = |program: &[&str]| {
        let mut command = Command::new("unshare");
        let mount = "mount -t tmpfs -o size=256k none \"$TMPDIR\" && exec \"$@\"";
        command.args(["-Urm", "sh", "-c", mount, "sh"]).args(program);
        command.env("TMPDIR", disk.path()).current_dir(class.0.path()).output().ok()
    };
    on_disk(&["true"]).filter(|output| output.status.success())?;
    on_disk(&[env!("CARGO_BIN_EXE_tete-a-tete-engine"), "--lang", "en", "check", "sticks", "."])
}

#[test]
fn a_full_disk_stops_the_check_and_fails_no_pupil() {
    if python::is_skipped() {
        return;
    }
    let Some(sound) = check_on_a_small_disk(STICKS) else {
        // Not `eprintln`, which a passing test would hide.
        _ = writeln!(std::io::stderr(), "skipped: this system lets no test mount a disk");
        return;
    };
    assert!(String::from_utf8_lossy(&sound.stdout).contains("19 / 20"), "{sound:?}");
    for write in [
        "open('log', 'w').write('x' * 999999)",
        "try: open('log', 'w').write('x' * 999999)\n    except OSError: return None",
        "for n in range(99): open(str(n), 'w').write('x' * 4000)",
    ] {
        let source =
            planted(STICKS, "return situation > 0", &format!("{write}\n    return situation > 0"));
        let output = check_on_a_small_disk(&source).unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains("temporary files") && message.contains("full"), "{output:?}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    }
}
