//! Has the system confine Python: it reads its own files and a scratch folder, and writes only there.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", test))]
mod macos;
#[cfg(target_os = "linux")]
mod syscalls;
#[cfg(windows)]
mod windows;

use super::interpreter::{self, Interpreter};
use super::process::{BOOTSTRAP, PROBE, Process, Reply, START_SECONDS};
use super::scratch::{MOST_BYTES, Scratch};
use super::{Confinement, Halt, Python, Tried};
use crate::engine::Budget;
use serde::Deserialize;
use serde_json::json;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

const MOST_MEMORY: u64 = 1 << 30;
const MOST_OPEN_FILES: u64 = 64;
/// The variables that Python needs from ours. None holds a secret.
const INHERITED: [&str; 3] = ["LD_LIBRARY_PATH", "SystemRoot", "LOCALAPPDATA"];

/// Why the confinement can't be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The system has none, or Python doesn't run in it, for the reason given.
    Unavailable(String),
    Reads,
    Writes,
    Connects,
}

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

/// A process. Dropping it ends it.
pub enum Child {
    Plain(std::process::Child),
    #[cfg(windows)]
    Contained(#[expect(dead_code, reason = "it is held to be dropped")] windows::Contained),
}

impl Drop for Child {
    fn drop(&mut self) {
        match self {
            Self::Plain(child) => {
                if let Err(error) = child.kill().and_then(|()| child.wait()) {
                    log::warn!("Python could not be ended: {error}");
                }
            }
            #[cfg(windows)]
            Self::Contained(_) => {}
        }
    }
}

/// A process, its input and its output.
pub type Spawned = (Child, Box<dyn Write + Send>, Box<dyn Read + Send>);

/// All that is needed to start Python.
pub struct Launch {
    interpreter: Interpreter,
    confinement: Confinement,
    scratch: PathBuf,
    hash_seed: u32,
}

impl Launch {
    const ARGUMENTS: [&str; 3] = ["-B", "-c", BOOTSTRAP];

    pub fn new(python: &Python, scratch: &Path, hash_seed: u32) -> Self {
        Self {
            interpreter: python.interpreter.clone(),
            confinement: python.confinement,
            scratch: scratch.into(),
            hash_seed,
        }
    }

    /// Fails with the system's error.
    pub fn spawn(&self) -> io::Result<Spawned> {
        match self.confinement {
            Confinement::Required => self.spawn_confined(),
            Confinement::Waived => {
                self.spawn_with(interpreter::command(&self.interpreter.executable))
            }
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
        let mut child = python
            .args(Self::ARGUMENTS)
            .env_clear()
            .envs(self.environment())
            .current_dir(&self.scratch)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((Child::Plain(child), Box::new(input), Box::new(output)))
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

#[derive(Deserialize)]
struct Findings {
    reads: bool,
    writes: bool,
    connects: bool,
    writes_inside: bool,
}

/// Has a probe try a file of ours and a socket, from inside the confinement.
/// Fails if it gets through, or can't run at all.
pub fn prove(python: &Python, budget: &Budget) -> Tried<()> {
    let unavailable = |cause: String| Halt::Unconfined(Breach::Unavailable(cause));
    let outside = Scratch::empty()?;
    let file = outside.path().join("outside");
    std::fs::write(&file, "outside").map_err(|error| Halt::NoScratch(error.kind()))?;
    // Windows blocks a socket's traffic, and not its making, so there the probe needs a listener.
    let listener = cfg!(windows).then(|| TcpListener::bind("127.0.0.1:0")).transpose();
    let listener = listener.map_err(|error| unavailable(error.to_string()))?;
    let address = listener.as_ref().map(TcpListener::local_addr).transpose();
    let address = address.map_err(|error| unavailable(error.to_string()))?;

    let mut probe = match Process::start(python, PROBE, Scratch::empty()?, 0, budget) {
        Err(Halt::NoStart(cause)) => return Err(unavailable(cause)),
        started => started?,
    };
    let port = address.map(|address| address.port());
    probe.send(&json!({"file": file.to_string_lossy(), "port": port}));
    match probe.receive::<Findings>(START_SECONDS, budget)? {
        Reply::Done(findings) if findings.reads => Err(Halt::Unconfined(Breach::Reads)),
        Reply::Done(findings) if findings.writes => Err(Halt::Unconfined(Breach::Writes)),
        Reply::Done(findings) if findings.connects => Err(Halt::Unconfined(Breach::Connects)),
        Reply::Done(findings) if findings.writes_inside => Ok(()),
        _ => Err(unavailable(python.interpreter.executable.display().to_string())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_probe_notices_that_nothing_confines_it() {
        let budget = Budget::unlimited();
        match Python::prepare(Confinement::Waived, &budget) {
            Ok(python) => assert_eq!(prove(&python, &budget), Err(Halt::Unconfined(Breach::Reads))),
            Err(_) => assert!(std::env::var_os("NEED_PYTHON").is_none(), "there is no Python"),
        }
    }
}
