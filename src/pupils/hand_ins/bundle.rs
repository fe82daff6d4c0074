//! The copy in which a hand-in runs.

use super::item::Content;
use crate::pupils::temporary::TempFolder;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The files of a copy, by their paths in it.
#[derive(Debug)]
pub struct Bundle {
    pub files: Vec<(String, Content)>,
    /// Keeps what came out of archives on the disk.
    pub _unpacked: Arc<TempFolder>,
}

impl Bundle {
    /// Fills an empty folder. Fails if it can't be written to.
    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        for (path, content) in &self.files {
            let mut target = create(folder, path)?;
            match content {
                Content::Code(code) => target.write_all(code.text.as_bytes())?,
                // Not `fs::copy`, which would keep a file read-only.
                Content::Data(location) => match File::open(location) {
                    Ok(mut file) => drop(io::copy(&mut file, &mut target)?),
                    Err(error) => log::warn!("{} was not copied: {error}", location.display()),
                },
            }
        }
        Ok(())
    }
}

/// Makes a new file under a folder. It never makes that folder again, once it has been removed.
pub fn create(folder: &Path, path: &str) -> io::Result<File> {
    let mut target = PathBuf::from(folder);
    let (folders, name) = path.rsplit_once('/').unwrap_or(("", path));
    for part in folders.split_terminator('/') {
        target.push(part);
        if !target.is_dir() {
            fs::create_dir(&target)?;
        }
    }
    File::create_new(target.join(name))
}
