//! The Python files among what was opened. Nothing here runs one.

use crate::strategy::python::is_python;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The most files in a class.
pub const MOST_FILES: usize = 100;

/// A pupil's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub path: PathBuf,
    /// Its name, after that of its folder if it has one of its own.
    pub name: String,
}

/// Why there is nothing to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoFiles {
    Unreadable(PathBuf, ErrorKind),
    Empty,
    TooMany,
}

/// The files named, and the Python files in the folders named and in their own folders, by name.
/// Fails if a path can't be read, or there is no file or too many.
pub fn list(paths: &[PathBuf]) -> Result<Vec<HandIn>, NoFiles> {
    let mut files = Vec::new();
    for path in paths {
        let unreadable = |error: std::io::Error| NoFiles::Unreadable(path.clone(), error.kind());
        if !path.metadata().map_err(unreadable)?.is_dir() {
            files
                .extend(path.is_file().then(|| HandIn { path: path.clone(), name: name_of(path) }));
            continue;
        }
        for entry in visible(path).map_err(unreadable)? {
            let inner = visible(&entry).unwrap_or_default().into_iter();
            let inner = inner.map(|path| HandIn {
                name: format!("{}/{}", name_of(&entry), name_of(&path)),
                path,
            });
            let found = inner.chain([HandIn { name: name_of(&entry), path: entry.clone() }]);
            files.extend(found.filter(|file| is_python(&file.path) && file.path.is_file()));
            if files.len() > MOST_FILES {
                break;
            }
        }
    }
    files.sort_by_cached_key(|file| (file.name.to_lowercase(), file.path.clone()));
    files.dedup();
    match files.len() {
        0 => Err(NoFiles::Empty),
        count if count > MOST_FILES => Err(NoFiles::TooMany),
        _ => Ok(files),
    }
}

/// A folder's entries, without those that macOS and Python leave there.
fn visible(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let paths = folder.read_dir()?.flatten().map(|entry| entry.path());
    Ok(paths
        .filter(|path| !name_of(path).starts_with('.') && !name_of(path).starts_with("__"))
        .collect())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, " ")
}

/// When each file was saved, and its size.
pub type Stamps = Vec<Option<(SystemTime, u64)>>;

/// The files' stamps now.
pub fn stamps(files: &[HandIn]) -> Stamps {
    let stamp = |file: &HandIn| {
        file.path.metadata().and_then(|data| Ok((data.modified()?, data.len()))).ok()
    };
    files.iter().map(stamp).collect()
}
