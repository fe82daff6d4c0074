//! What Windows keeps of a container: an entry in the registry, and a folder.

use super::in_full;
use crate::pupils::temporary::PREFIX;
use rappct::{AppContainerProfile, AppContainerSid};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Once;

/// A file in the folder for temporary files. Whoever makes or removes a profile locks it, since
/// two threads or two programs must not do so at once.
const LOCK: &str = "tete-a-tete.containers.lock";

/// Dropping it removes it.
pub struct Profile {
    profile: AppContainerProfile,
    pub folder: PathBuf,
}

impl Profile {
    /// A profile for the process that runs in this scratch folder. It is named after the folder
    /// above that one, which lasts as long as its program does.
    pub fn create(scratch: &Path) -> io::Result<Self> {
        static FIRST_USE: Once = Once::new();
        FIRST_USE.call_once(remove_abandoned);
        let root = scratch.parent().and_then(Path::file_name).unwrap_or_default();
        let name = format!("{}.{:x}", root.display(), crate::chance::fresh_seed());
        // Not rappct's `folder_path`, which hands Windows a binary SID where it takes a text.
        let folder = packages().ok_or(io::ErrorKind::NotFound)?.join(&name).join("AC");
        Ok(Self { profile: ensure(&name)?, folder })
    }

    pub fn sid(&self) -> &AppContainerSid {
        &self.profile.sid
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        delete(self.profile.clone());
    }
}

/// Each profile has a folder of its name here.
fn packages() -> Option<PathBuf> {
    std::env::var_os("LOCALAPPDATA").map(|data| Path::new(&data).join("Packages"))
}

/// It is held until the file is dropped.
fn lock() -> io::Result<File> {
    let path = std::env::temp_dir().join(LOCK);
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.lock()?;
    Ok(file)
}

fn ensure(name: &str) -> io::Result<AppContainerProfile> {
    let _lock = lock()?;
    AppContainerProfile::ensure(name, "Tête-à-tête", Some("Pupils' programs")).map_err(in_full)
}

fn delete(profile: AppContainerProfile) {
    if let Err(error) = lock().and_then(|_lock| profile.delete().map_err(in_full)) {
        log::warn!("a container could not be removed: {error}");
    }
}

/// Removes the profiles of programs that were killed.
fn remove_abandoned() {
    let Some(packages) = packages() else { return };
    for entry in packages.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if let Some((root, _)) = name.split_once('.')
            && root.starts_with(PREFIX)
            && !std::env::temp_dir().join(root).exists()
            && let Ok(profile) = ensure(&name)
        {
            delete(profile);
        }
    }
}
