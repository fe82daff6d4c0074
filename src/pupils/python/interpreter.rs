//! Finding the machine's own Python.

use serde::Deserialize;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use wait_timeout::ChildExt;

/// How long a candidate may take to describe itself.
const TIMEOUT: Duration = Duration::from_secs(10);

/// Gives the interpreter's own path, so that no launcher stands between us and the process.
const DESCRIBE: &str = "import json, site, sys
assert sys.version_info >= (3, 8)
executable = sys.executable
if sys.platform == 'win32':
    executable = getattr(sys, '_base_executable', executable)
print(json.dumps({
    'executable': executable,
    'prefixes': [sys.prefix, sys.base_prefix],
    'packages': site.getsitepackages() + [site.getusersitepackages()],
    'user_base': site.getuserbase()}))";

/// A Python of 3.8 or later, and where its files are.
#[derive(Clone, Debug, Deserialize)]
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

/// A search that fails is made again, since Python may have been installed since.
pub fn find() -> Option<Interpreter> {
    static FOUND: Mutex<Option<Interpreter>> = Mutex::new(None);
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if found.is_none() {
        *found = candidates().iter().find_map(|candidate| describe(candidate));
    }
    found.clone()
}

fn candidates() -> Vec<PathBuf> {
    match env::var_os("TETE_A_TETE_PYTHON") {
        Some(named) if !named.is_empty() => vec![named.into()],
        _ => {
            let mut candidates = on_the_path();
            candidates.extend(usual_places());
            candidates.retain(|candidate| !is_apple_stub(candidate));
            candidates
        }
    }
}

/// Relative folders of the path are left out: the current one may hold a class's files.
fn on_the_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders: Vec<_> = env::split_paths(&path).filter(|folder| folder.is_absolute()).collect();
    let mut found = Vec::new();
    for name in ["python3", "python", "py"] {
        let name = format!("{name}{}", env::consts::EXE_SUFFIX);
        found.extend(folders.iter().map(|folder| folder.join(&name)));
    }
    // Windows' aliases have no metadata that can be followed.
    found.retain(|candidate| candidate.symlink_metadata().is_ok());
    found
}

/// Without Apple's developer tools, `/usr/bin/python3` only offers to install them.
fn is_apple_stub(candidate: &Path) -> bool {
    cfg!(target_os = "macos") && candidate.starts_with("/usr/bin")
}

/// Where editors and installers put a Python that may not be on the path.
fn usual_places() -> Vec<PathBuf> {
    let under = |variable, rest| env::var_os(variable).map(|base| PathBuf::from(base).join(rest));
    let mut places = Vec::new();
    if cfg!(windows) {
        for variable in ["ProgramFiles", "ProgramFiles(x86)"] {
            places.extend(under(variable, "Thonny/python.exe"));
        }
        places.extend(under("LOCALAPPDATA", "Programs/Thonny/python.exe"));
        places.push(r"C:\EduPython\App\python.exe".into());
        let per_user = under("LOCALAPPDATA", "Programs/Python").unwrap_or_default();
        places.extend(subfolders(&per_user).iter().map(|folder| folder.join("python.exe")));
    } else if cfg!(target_os = "macos") {
        let thonny = "Applications/Thonny.app/Contents/Frameworks";
        let mut frameworks = vec![Path::new("/").join(thonny)];
        frameworks.extend(under("HOME", thonny));
        frameworks.push("/Library/Frameworks".into());
        places.extend(frameworks.iter().flat_map(|folder| framework_pythons(folder)));
        places.extend(
            [
                "/opt/homebrew/bin/python3",
                "/usr/local/bin/python3",
                "/Library/Developer/CommandLineTools/usr/bin/python3",
                "/Applications/Xcode.app/Contents/Developer/usr/bin/python3",
            ]
            .map(PathBuf::from),
        );
    } else {
        places.extend(under("HOME", "apps/thonny/bin/python3"));
    }
    places
}

/// A bundle may lack the links `Current` and `python3`, and have only `3.10/bin/python3.10`.
fn framework_pythons(frameworks: &Path) -> Vec<PathBuf> {
    let versions = subfolders(&frameworks.join("Python.framework/Versions"));
    let executable = |version: &PathBuf| {
        let number = version.file_name().unwrap_or_default().display();
        version.join(format!("bin/python{number}"))
    };
    versions.iter().map(executable).collect()
}

fn subfolders(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

/// `-I` ignores the current folder and the `PYTHON` variables. Given arguments, the stub that
/// Windows calls `python` fails, and opens no Store.
fn describe(candidate: &Path) -> Option<Interpreter> {
    let mut child = command(candidate)
        .args(["-I", "-c", DESCRIBE])
        .env("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false")
        .env_remove("PYLAUNCHER_ALLOW_INSTALL")
        .env_remove("PYLAUNCHER_ALWAYS_INSTALL")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    if child.wait_timeout(TIMEOUT).ok()?.is_none() {
        log::warn!("{} did not answer in time", candidate.display());
        child.kill().and_then(|()| child.wait()).ok()?;
        return None;
    }
    serde_json::from_reader(child.stdout?).ok()
}
