//! The data folder: where it is, which files in it are ours, and one turn at using them.

use crate::notation::encoding;
use crate::volume::{OnDisk, Stamp, Volume, temporary_name};
use std::any::Any;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, io};

pub const STATE: &str = "state.jsonl";
pub const GAMES: &str = "games.jsonl";
pub const LESSON: &str = "lesson.jsonl";
/// An empty file that is there while games are being added, so that a line that a crash cut short
/// is not taken for damage.
pub const APPENDING: &str = "games.appending";
/// Erasing leaves an empty file with this before a number, which tells the other windows.
const ERASED: &str = "erased-";

/// `TETE_A_TETE_HOME`, else the `data` folder beside the program if it can be written, else the
/// system's usual one.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = env::var_os("TETE_A_TETE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let portable = || if_writable(env::current_exe().ok()?.with_file_name("data"));
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("tete-a-tete"));
    chosen.or_else(portable).or_else(usual)
}

/// Only trying tells: permissions say nothing of a locked stick or a share. A full one stays ours.
pub(super) fn if_writable(path: PathBuf) -> Option<PathBuf> {
    let folder = OnDisk(path);
    let probe = temporary_name(STATE);
    let is_writable = match std::fs::File::create(folder.0.join(&probe)) {
        Ok(_) => true,
        Err(error) => {
            matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
        }
    };
    folder.discard(&probe);
    is_writable.then_some(folder.0)
}

/// What is between these two, if that is digits and dashes.
fn is_numbered(name: &str, before: &str, after: &str) -> bool {
    let number = name.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
    number.is_some_and(|number| {
        !number.is_empty() && number.chars().all(|c| c.is_ascii_digit() || c == '-')
    })
}

/// Whether an interrupted save left this file.
fn is_temporary(name: &str) -> bool {
    let parts = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
    parts.is_some_and(|(file, tag)| {
        is_data(file) && tag.len() == 6 && tag.chars().all(|c| c.is_ascii_digit())
    })
}

fn is_data(name: &str) -> bool {
    let is_copy = |file: &str| is_numbered(name, &file.replace("jsonl", "damaged-"), ".jsonl");
    [STATE, GAMES, LESSON].into_iter().any(|file| name == file || is_copy(file))
}

fn is_erasure(name: &str) -> bool {
    is_numbered(name, ERASED, "")
}

/// Whether a file is one of ours. The folder may be shared with other things.
fn is_ours(name: &str) -> bool {
    is_data(name)
        || is_temporary(name)
        || is_erasure(name)
        || name == APPENDING
        || name == crate::logging::LOG
        || is_numbered(name, "crash-", ".txt")
}

/// A look at the folder, which may hold the right to change it.
pub struct Folder<'a> {
    pub volume: &'a dyn Volume,
    /// Our files, as they were at the last look.
    pub files: BTreeMap<String, Stamp>,
    lock: io::Result<Box<dyn Any>>,
    /// The names under which damaged files were copied.
    pub set_aside: Vec<String>,
}

impl<'a> Folder<'a> {
    /// Looks without waiting, and without creating anything.
    /// Fails if the folder can't be listed.
    pub fn peek(volume: &'a dyn Volume) -> io::Result<Self> {
        let lock = Err(io::ErrorKind::PermissionDenied.into());
        Ok(Self { volume, files: volume.list(is_ours)?, lock, set_aside: Vec::new() })
    }

    /// Waits for this window's turn. A folder that can't be locked can still be read.
    /// Fails if the folder can't be listed.
    pub fn enter(volume: &'a dyn Volume) -> io::Result<Self> {
        let lock = volume.lock();
        let folder = Self { lock, ..Self::peek(volume)? };
        for name in folder.files.keys().filter(|name| is_temporary(name) && folder.lock.is_ok()) {
            volume.discard(name);
        }
        Ok(folder)
    }

    /// The volume, if this is our turn to write.
    /// Fails with the reason why the lock was not had.
    pub fn writable(&self) -> io::Result<&'a dyn Volume> {
        self.lock.as_ref().map(|_| self.volume).map_err(|error| error.kind().into())
    }

    /// Looks again, after a change of our own.
    /// Fails if the folder can't be listed.
    pub fn look_again(&mut self) -> io::Result<()> {
        self.volume.list(is_ours).map(|files| self.files = files)
    }

    /// The marks that erasing has left.
    pub fn erasures(&self) -> Vec<String> {
        self.files.keys().filter(|name| is_erasure(name)).cloned().collect()
    }

    /// A file's bytes, if it is there.
    /// Fails if it is there and can't be read.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.contains_key(name).then(|| self.volume.read(name)).transpose()
    }

    /// A file as UTF-8, however an editor has saved it.
    /// Fails as [`Self::read`] does.
    pub fn read_text(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.read(name)?.map(|bytes| encoding::data_as_utf8(&bytes).into_owned()))
    }

    /// Copies a damaged file to a free name, unless an earlier try has already done so.
    /// Fails if it can't be read, or the copy written.
    pub fn keep_damaged(&mut self, name: &str) -> io::Result<()> {
        let bytes = self.volume.read(name)?;
        for copy in (1..).map(|number| name.replacen('.', &format!(".damaged-{number}."), 1)) {
            match self.read(&copy)? {
                Some(earlier) if earlier != bytes => continue,
                Some(_) => {}
                None => self.writable()?.replace(&copy, &bytes)?,
            }
            self.set_aside.push(copy);
            break;
        }
        Ok(())
    }

    /// Deletes all that the program has stored, and nothing else. Returns the mark that it leaves.
    /// Fails with the system's error, and some files may then be gone.
    pub fn erase(&self) -> io::Result<String> {
        let volume = self.writable()?;
        let mark = format!("{ERASED}{}", crate::chance::fresh_seed());
        // The note of an unfinished line must outlive the file that has that line.
        let mut names: Vec<_> = self.files.keys().filter(|name| !is_erasure(name)).collect();
        names.sort_by_key(|name| *name == APPENDING);
        for name in names {
            volume.remove(name).or_else(|error| {
                if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }
            })?;
        }
        volume.append(&mark, b"").inspect_err(|_| volume.discard(&mark))?;
        for earlier in self.erasures() {
            volume.discard(&earlier);
        }
        Ok(mark)
    }
}
