//! The folder in which a pupil's code runs, on a copy of its hand-in.

use crate::pupils::hand_ins::Script;
use crate::pupils::temporary::{TempFolder, is_full};
use std::io;
use std::path::Path;
use std::time::SystemTime;
use walkdir::WalkDir;

/// The most that a program may add to its folder.
pub const MOST_BYTES: u64 = 32 << 20;
const MOST_FILES: usize = 1000;
/// A disk that can't take this many bytes more is full.
const LEAST_ROOM: usize = 64 << 10;

/// Dropping it removes it.
pub struct Scratch {
    folder: TempFolder,
    as_copied: Contents,
}

#[derive(Default, PartialEq)]
struct Contents {
    files: usize,
    bytes: u64,
    last_write: Option<SystemTime>,
}

impl Scratch {
    /// A copy of the script's hand-in, or an empty folder. Fails with the system's error.
    pub fn holding(script: Option<&Script>) -> io::Result<Self> {
        let folder = TempFolder::new()?;
        if let Some(script) = script {
            script.copy_to(folder.path())?;
        }
        Ok(Self { as_copied: Contents::of([folder.path()], usize::MAX), folder })
    }

    /// Fails if the disk that holds the folders is full.
    pub fn ensure_room() -> io::Result<()> {
        let write =
            |folder: TempFolder| std::fs::write(folder.path().join("room"), [1; LEAST_ROOM]);
        match TempFolder::new().and_then(write) {
            Err(error) if is_full(&error) => Err(error),
            _ => Ok(()),
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Whether the program has written anything.
    pub fn has_changed(&self) -> bool {
        Contents::of([self.path()], self.as_copied.files + 1) != self.as_copied
    }

    /// Whether the program has written more than it may, here and in the `other` folder that the
    /// system gives it.
    pub fn is_overfull(&self, other: Option<&Path>) -> bool {
        let most_files = self.as_copied.files + MOST_FILES;
        let now = Contents::of([self.path()].into_iter().chain(other), most_files + 1);
        now.files > most_files || now.bytes > self.as_copied.bytes + MOST_BYTES
    }
}

impl Contents {
    fn of<'a>(folders: impl IntoIterator<Item = &'a Path>, most_files: usize) -> Self {
        let mut contents = Self::default();
        let entries = folders.into_iter().flat_map(|folder| WalkDir::new(folder).min_depth(1));
        for entry in entries.take(most_files) {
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
