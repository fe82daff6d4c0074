//! Pythons that go wrong as those of other machines do.

use std::path::PathBuf;
use std::process::Command;

/// The start of a line of Python whose rest runs only when the harness is about to. When a Python
/// is first asked what it is, it is isolated.
pub const IN_HARNESS: &str = "import os, sys; sys.flags.isolated or ";

/// A virtual environment, whose `bin/python3` runs this line each time that it starts.
pub fn python_with(line: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut venv = Command::new("python3");
    assert!(
        venv.args(["-m", "venv", "--without-pip"]).arg(folder.path()).status().unwrap().success()
    );
    let version = folder.path().join("lib").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::write(version.join("site-packages/stand_in.pth"), line).unwrap();
    folder
}

/// A Python that ends, with last words, where it can't list the root of the disk.
pub fn unconfinable_python() -> tempfile::TempDir {
    let stop = "try: os.listdir('/')\\nexcept OSError: os.write(2, b'Walled in'); os._exit(1)";
    python_with(&format!("{IN_HARNESS}exec(\"{stop}\")"))
}

pub fn program(python: &tempfile::TempDir) -> PathBuf {
    python.path().join("bin/python3")
}
