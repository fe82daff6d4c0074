//! A game on the disk.

use crate::notation::file::{SIZE_LIMIT_MIB, read};
use crate::notation::{Opened, Unplayable};
use std::io::{self, Read};
use std::path::Path;

/// Opens a game file.
/// Fails if it can't be read or is too large, or as [`read`] does.
pub fn open(path: &Path) -> Result<Opened, Unplayable> {
    read(&bytes(path)?)
}

/// The bytes of a file of games, and one more than the limit if it is too large.
/// Fails if it can't be read.
pub fn bytes(path: &Path) -> Result<Vec<u8>, Unplayable> {
    let unreadable = |error: io::Error| Unplayable::Unreadable(error.kind());
    // A pipe or a device could keep us waiting for ever.
    if !std::fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(Unplayable::NotAGame);
    }
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).map_err(unreadable)?;
    file.take((SIZE_LIMIT_MIB << 20) + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}
