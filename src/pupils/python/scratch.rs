//! The folder in which a pupil's code runs, on a copy of its hand-in.

use super::{Halt, Tried};
use crate::pupils::hand_ins::Script;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tempfile::TempDir;
use walkdir::WalkDir;

/// The most that a program may add to its folder.
pub const MOST_BYTES: u64 = 32 << 20;
const MOST_FILES: usize = 1000;

/// Dropping it removes it.
pub struct Scratch {
    _folder: TempDir,
    /// With no link in it, since a confinement compares real paths.
    path: PathBuf,
    as_copied: Contents,
}

#[derive(Default, PartialEq)]
struct Contents {
    files: usize,
    bytes: u64,
    last_write: Option<SystemTime>,
}

impl Scratch {
    /// Fails if there is no folder for temporary files.
    pub fn empty() -> Tried<Self> {
        Self::create().map_err(|error| Halt::NoScratch(error.kind()))
    }

    /// Fails as [`Self::empty`] does, or if the disk is full.
    pub fn holding(script: &Script) -> Tried<Self> {
        let mut scratch = Self::empty()?;
        script.copy_to(&scratch.path).map_err(|error| Halt::NoScratch(error.kind()))?;
        scratch.as_copied = scratch.contents(usize::MAX);
        Ok(scratch)
    }

    fn create() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("tete-a-tete-").tempdir()?;
        let path = if cfg!(unix) { folder.path().canonicalize()? } else { folder.path().into() };
        Ok(Self { _folder: folder, path, as_copied: Contents::default() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the program has written anything.
    pub fn has_changed(&self) -> bool {
        self.contents(self.as_copied.files + 1) != self.as_copied
    }

    /// Whether the program has written more than it may.
    pub fn is_overfull(&self) -> bool {
        let most_files = self.as_copied.files + MOST_FILES;
        let now = self.contents(most_files + 1);
        now.files > most_files || now.bytes > self.as_copied.bytes + MOST_BYTES
    }

    fn contents(&self, most_files: usize) -> Contents {
        let mut contents = Contents::default();
        for entry in WalkDir::new(&self.path).min_depth(1).into_iter().take(most_files) {
            contents.files += 1;
            // The program may have removed it since.
            if let Ok(metadata) = entry.and_then(|entry| entry.metadata())
                && metadata.is_file()
            {
                contents.bytes += metadata.len();
                contents.last_write = contents.last_write.max(metadata.modified().ok());
            }
        }
        contents
    }
}
