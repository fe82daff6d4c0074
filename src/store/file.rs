//! Files that a person names.

use crate::volume::{OnDisk, Volume};
use std::io;
use std::path::Path;

/// Writes a file that the player has named.
/// Fails with the system's error.
pub fn save(path: &Path, text: &str) -> io::Result<()> {
    match (path.parent(), path.file_name().and_then(|name| name.to_str())) {
        (Some(folder), Some(name)) if !path.is_symlink() => {
            OnDisk(folder.into()).replace(name, text.as_bytes())
        }
        _ => std::fs::write(path, text),
    }
}
