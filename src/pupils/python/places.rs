//! Where the machine may have a Python.

use std::env;
use std::path::{Path, PathBuf};

/// In the order in which they are tried.
pub fn candidates() -> Vec<PathBuf> {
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
