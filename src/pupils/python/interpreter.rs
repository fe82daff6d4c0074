//! Asks a Python what it is, and where its files are.

use super::child::Spawned;
use super::link::Link;
use super::{Halt, NoStart, Stall, Tried};
use crate::engine::Budget;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Gives the interpreter's own path, so that no launcher stands between us and the process.
const DESCRIBE: &str = "import json, site, sys
if sys.version_info < (3, 8):
    print(json.dumps({'too_old': sys.version.split()[0]}))
    sys.exit()
executable = sys.executable
if sys.platform == 'win32':
    executable = getattr(sys, '_base_executable', executable)
print()
print(json.dumps({'found': {
    'executable': executable,
    'prefixes': [sys.prefix, sys.base_prefix],
    'packages': site.getsitepackages() + [site.getusersitepackages()],
    'user_base': site.getuserbase()}}))";

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Description {
    Found(Interpreter),
    TooOld(String),
}

/// A Python of 3.8 or later, and where its files are.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Interpreter {
    pub executable: PathBuf,
    /// Its virtual environment if it has one, and its installation.
    pub prefixes: Vec<PathBuf>,
    /// The folders of installed packages.
    pub packages: Vec<PathBuf>,
    /// Under which the person's own packages are installed.
    pub user_base: PathBuf,
}

/// A command that opens no console window.
pub fn command(program: &Path) -> Command {
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut command = Command::new(program);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

/// Fails if there is no such program, or if it is no Python of 3.8 or later.
pub fn describe(candidate: &Path, budget: &Budget) -> Tried<Interpreter> {
    let mut command = command(candidate);
    // `-I` ignores the current folder and the `PYTHON` variables. Given arguments, the stub that
    // Windows calls `python` fails, and opens no Store.
    command
        .args(["-I", "-c", DESCRIBE])
        .env("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false")
        .env_remove("PYLAUNCHER_ALLOW_INSTALL")
        .env_remove("PYLAUNCHER_ALWAYS_INSTALL");
    // Windows' aliases have no metadata that can be followed.
    let is_there = || candidate.symlink_metadata().is_ok();
    if candidate.is_absolute() && !is_there() {
        return Err(Halt::NoPython);
    }
    let link = Link::open(candidate, move || Spawned::of(&mut command));
    let mut link = link.map_err(|halt| if is_there() { halt } else { Halt::NoPython })?;
    match link.await_step(budget, |line| serde_json::from_slice(line).ok())? {
        Description::Found(interpreter) => Ok(interpreter),
        Description::TooOld(version) => {
            Err(Halt::NoStart(NoStart { python: candidate.into(), cause: Stall::TooOld(version) }))
        }
    }
}
