//! A file that takes another's place only once it is whole.

use std::io;
use std::path::Path;
use tempfile::NamedTempFile;

/// An empty file in the folder of `path`, with the rights of any new file. Dropping it removes it.
/// Fails with the system's error.
pub fn beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))
}

/// Fails with the system's error.
pub fn keep(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.persist(path).map(drop).map_err(|refused| refused.error)
}
