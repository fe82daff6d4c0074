//! The few things that we ask of a folder, so that a test can stand in for the disk.

use crate::synced;
use std::any::Any;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// Windows take turns by locking this file.
const LOCK: &str = "games.lock";

/// A file's length and time, which change when it does.
pub type Stamp = (u64, SystemTime);

/// A folder. What a call has written is on the disk when it returns.
pub trait Volume: Send {
    /// The files whose names are wanted. A folder that isn't there has none.
    fn list(&self, is_wanted: fn(&str) -> bool) -> io::Result<BTreeMap<String, Stamp>>;
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
    /// Adds to the end of a file, and creates it if need be.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Renames a file, in place of any that has that name, all at once.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// Creates the folder, and keeps other windows out until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>>;

    /// Removes a file that does no harm if it stays.
    fn discard(&self, name: &str) {
        if let Err(error) = self.remove(name)
            && error.kind() != ErrorKind::NotFound
        {
            log::warn!("could not remove {name}: {error}");
        }
    }

    /// Replaces a file, so that it is always either the old one or the new one. It sets no
    /// permission, which SMB shares and some FAT mounts would refuse.
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let temporary = temporary_name(name);
        let written = self.append(&temporary, bytes).and_then(|()| self.rename(&temporary, name));
        if written.is_err() {
            self.discard(&temporary);
        }
        written
    }
}

/// A name under which to prepare this file.
pub fn temporary_name(name: &str) -> String {
    format!(".{name}.{:06}", crate::chance::fresh_seed() % 1_000_000)
}

/// The folder at this path. Without one, nothing outlasts the program.
pub fn at(path: Option<PathBuf>) -> Box<dyn Volume> {
    match path {
        Some(path) => Box::new(OnDisk(path)),
        None => Box::new(InMemory::default()),
    }
}

/// A folder of the system's.
pub struct OnDisk(pub PathBuf);

impl Volume for OnDisk {
    fn list(&self, is_wanted: fn(&str) -> bool) -> io::Result<BTreeMap<String, Stamp>> {
        let entries = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(BTreeMap::new()),
            entries => entries?,
        };
        let mut files = BTreeMap::new();
        for entry in entries {
            let entry = entry?;
            let Some(name) = entry.file_name().into_string().ok().filter(|name| is_wanted(name))
            else {
                continue;
            };
            match fs::metadata(entry.path()) {
                Ok(facts) => {
                    files.insert(name, (facts.len(), facts.modified()?));
                }
                // Another window has just renamed it.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        Ok(files)
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        synced::read(&self.0.join(name))
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        synced::append(&self.0.join(name), bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))?;
        // Not every system can sync a folder, and the file has its name either way.
        _ = File::open(&self.0).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(synced::lock(&self.0, LOCK)?))
    }
}

/// A folder that lasts as long as the program. Its clones are the same folder.
#[derive(Clone, Default)]
pub struct InMemory(Arc<Mutex<Files>>);

type Files = BTreeMap<String, (Vec<u8>, SystemTime)>;

impl InMemory {
    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Volume for InMemory {
    fn list(&self, is_wanted: fn(&str) -> bool) -> io::Result<BTreeMap<String, Stamp>> {
        let files = self.files();
        let wanted = files.iter().filter(|(name, _)| is_wanted(name));
        Ok(wanted
            .map(|(name, (bytes, time))| (name.clone(), (bytes.len() as u64, *time)))
            .collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.files().get(name).ok_or(ErrorKind::NotFound)?.0.clone())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut files = self.files();
        let (before, _) = files.remove(name).unzip();
        files.insert(
            name.to_owned(),
            ([&before.unwrap_or_default(), bytes].concat(), SystemTime::now()),
        );
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut files = self.files();
        let file = files.remove(from).ok_or(ErrorKind::NotFound)?;
        files.insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
