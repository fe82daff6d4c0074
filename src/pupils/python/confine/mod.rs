//! Has the system confine Python: it reads its own files and a scratch folder, and writes only there.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", test))]
mod macos;
#[cfg(target_os = "linux")]
mod syscalls;
#[cfg(windows)]
mod windows;

use super::Python;
use super::child::Spawned;
use super::harness::BOOTSTRAP;
use super::interpreter::{self, Interpreter};
use super::scratch::MOST_BYTES;
use serde_json::json;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

const MOST_MEMORY: u64 = 1 << 30;
const MOST_OPEN_FILES: u64 = 64;
/// The variables that Python needs from ours. None holds a secret.
const INHERITED: [&str; 3] = ["LD_LIBRARY_PATH", "SystemRoot", "LOCALAPPDATA"];

/// The limits that a Unix system keeps, by their names in Python.
pub fn resource_limits() -> serde_json::Value {
    json!({
        "RLIMIT_AS": MOST_MEMORY,
        "RLIMIT_FSIZE": MOST_BYTES,
        "RLIMIT_NOFILE": MOST_OPEN_FILES,
        "RLIMIT_CORE": 0,
    })
}

static LAUNCHER: OnceLock<PathBuf> = OnceLock::new();

/// Names a program that calls `become_python_if_asked`, for a test that isn't one itself.
pub fn set_launcher(program: &Path) {
    LAUNCHER.get_or_init(|| program.into());
}

/// The first thing that each of our programs does. On Linux, a process can only be confined from
/// inside, so we start ourselves with a hidden argument, and that copy then becomes Python.
pub fn become_python_if_asked() {
    #[cfg(target_os = "linux")]
    linux::become_python_if_asked();
}

/// The folders of this Python's that a container can't read until [`open_folders`] has run.
pub fn closed_folders(_interpreter: &Interpreter) -> Vec<PathBuf> {
    cfg_select! {
        windows => windows::closed_folders(_interpreter),
        _ => Vec::new(),
    }
}

/// Lets our containers read these folders, for good. A person must have agreed to it.
pub fn open_folders(_folders: &[PathBuf]) {
    #[cfg(windows)]
    windows::open_folders(_folders);
}

/// All that is needed to start Python.
pub struct Spawn {
    interpreter: Interpreter,
    is_confined: bool,
    scratch: PathBuf,
    hash_seed: u32,
}

impl Spawn {
    const ARGUMENTS: [&str; 3] = ["-B", "-c", BOOTSTRAP];

    pub fn new(python: &Python, scratch: &Path, hash_seed: u32) -> Self {
        Self {
            interpreter: python.interpreter.clone(),
            is_confined: python.is_confined,
            scratch: scratch.into(),
            hash_seed,
        }
    }

    /// Fails with the system's error.
    pub fn spawn(&self) -> io::Result<Spawned> {
        if self.is_confined {
            self.spawn_confined()
        } else {
            self.spawn_with(interpreter::command(&self.interpreter.executable))
        }
    }

    fn spawn_confined(&self) -> io::Result<Spawned> {
        cfg_select! {
            target_os = "linux" => self.spawn_with(linux::command(&self.interpreter)),
            target_os = "macos" => self.spawn_with(macos::command(&self.interpreter, &self.scratch)),
            windows => windows::spawn(self),
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    fn spawn_with(&self, mut python: Command) -> io::Result<Spawned> {
        python.args(Self::ARGUMENTS).env_clear().envs(self.environment());
        Spawned::of(python.current_dir(&self.scratch))
    }

    fn environment(&self) -> Vec<(OsString, OsString)> {
        let mut variables: Vec<(&str, OsString)> = vec![
            ("PYTHONHASHSEED", self.hash_seed.to_string().into()),
            ("PYTHONUSERBASE", self.interpreter.user_base.clone().into()),
            // Each of numpy's threads reserves a good part of the memory allowed.
            ("OPENBLAS_NUM_THREADS", "1".into()),
        ];
        for name in ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"] {
            variables.push((name, self.scratch.clone().into()));
        }
        for name in INHERITED {
            variables.extend(std::env::var_os(name).map(|value| (name, value)));
        }
        // On Windows, a pupil's data files open in the system's encoding, as they do for the pupil.
        if cfg!(unix) {
            variables.push(("PYTHONUTF8", "1".into()));
        }
        variables.sort();
        variables.into_iter().map(|(name, value)| (name.into(), value)).collect()
    }
}
