//! What the window asks of the disk, and what it hears back.

use super::{Edit, Library, People, Record, Snapshot};
use crate::learn::Machine;
use crate::notation::{Opened, Unplayable};
use crate::table::GameId;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

/// Something to write. It is kept, and tried again, until that succeeds.
pub enum Change {
    Snapshot(Box<Snapshot>),
    Result(Arc<Record>),
    People(Edit),
    /// A machine as this window last knew it, and as it is now.
    Lesson(Box<[Machine; 2]>),
}

/// Something that is done at once, or fails and says so.
pub enum Request {
    Delete(Vec<Arc<Record>>),
    Restore(Vec<Arc<Record>>),
    Erase,
    ReadMachines,
}

/// Why what is to write has not been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A later release wrote a file, which is left alone.
    Newer,
    CannotSave(ErrorKind),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::CannotSave(error.kind())
    }
}

/// What the disk has confirmed, or refused.
pub enum DiskNews {
    /// The games on disk, and how many more of this window's results are now among them.
    Library(Arc<Library>, usize),
    /// The people on disk, and how many more of this window's edits they now include.
    People(People, usize),
    Machines(Vec<Machine>),
    /// Another window went on with the same game, so ours has this new id.
    Forked {
        old: GameId,
        new: GameId,
    },
    /// Whether anything is kept from being written, from now on.
    Saving(Option<Trouble>),
    /// A damaged file was copied to this name.
    SetAside(String),
    Deleted(Result<Vec<Arc<Record>>, ErrorKind>),
    Restored(Vec<Arc<Record>>, Result<(), ErrorKind>),
    /// By this window or by another.
    Erased(Result<(), ErrorKind>),
    Opened(PathBuf, Box<Result<Opened, Unplayable>>),
    Exported(PathBuf, Result<(), ErrorKind>),
}
