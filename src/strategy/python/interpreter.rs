//! Finding the machine's own Python.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// How long a candidate may take to say what it is.
const PATIENCE: Duration = Duration::from_secs(10);
/// Prints the interpreter's own path, so that no launcher stands between us and the process.
const PROBE: &str = "import sys; sys.exit(sys.version_info < (3, 8) or print(sys.executable))";

/// A command that opens no console window, and reads and writes UTF-8.
pub fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    // A fixed hash seed makes a loop over a set repeat.
    command.env("PYTHONUTF8", "1").env("PYTHONHASHSEED", "0").env_remove("PYTHONIOENCODING");
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

/// Python 3.8 or later. A search that fails is made again, since it may have been installed since.
pub fn find() -> Option<PathBuf> {
    static FOUND: Mutex<Option<PathBuf>> = Mutex::new(None);
    let mut found = FOUND.lock().ok()?;
    if found.is_none() {
        *found = candidates().iter().find_map(|candidate| probe(candidate));
    }
    found.clone()
}

fn candidates() -> Vec<PathBuf> {
    if let Some(named) = env::var_os("TETE_A_TETE_PYTHON").filter(|named| !named.is_empty()) {
        return vec![named.into()];
    }
    let under = |variable, rest| env::var_os(variable).map(|base| PathBuf::from(base).join(rest));
    let in_bundle = "Thonny.app/Contents/Frameworks/Python.framework/Versions/Current/bin/python3";
    let thonny = [
        under("LOCALAPPDATA", "Programs/Thonny/python.exe"),
        under("ProgramFiles", "Thonny/python.exe"),
        under("ProgramFiles(x86)", "Thonny/python.exe"),
        Some(PathBuf::from("/Applications").join(in_bundle)),
        under("HOME", "Applications").map(|folder| folder.join(in_bundle)),
        under("HOME", "apps/thonny/bin/python3"),
    ];
    let thonny = thonny.into_iter().flatten().flat_map(with_other_versions);
    ["python3", "python", "py"].map(PathBuf::from).into_iter().chain(thonny).collect()
}

/// A bundle may lack the links `Current` and `python3`, and have only `3.10/bin/python3.10`.
fn with_other_versions(path: PathBuf) -> Vec<PathBuf> {
    let versions = path.ancestors().find(|folder| folder.ends_with("Versions"));
    let entries =
        versions.and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let named = entries.map(|version| {
        version.path().join(format!("bin/python{}", version.file_name().to_string_lossy()))
    });
    named.chain([path.clone()]).collect()
}

/// Given arguments, the stub that Windows calls `python` fails, and opens no Store.
fn probe(candidate: &Path) -> Option<PathBuf> {
    let mut child = command(candidate).args(["-c", PROBE]).stdin(Stdio::null()).spawn().ok()?;
    let start = Instant::now();
    while child.try_wait().ok()?.is_none() {
        if start.elapsed() > PATIENCE {
            _ = child.kill();
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    let output = child.wait_with_output().ok().filter(|output| output.status.success())?;
    Some(PathBuf::from(String::from_utf8(output.stdout).ok()?.trim())).filter(|path| path.is_file())
}
