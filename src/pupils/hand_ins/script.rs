//! A program, and all that goes into its scratch folder.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

#[derive(Clone, Debug)]
pub enum Content {
    /// Python, already decoded.
    Code(Arc<str>),
    /// Any other file, where it is on the disk.
    Data(PathBuf),
}

/// The files of a copy, by their paths in it.
#[derive(Debug)]
pub struct Bundle {
    pub files: Vec<(String, Content)>,
    /// Keeps what came out of archives on the disk.
    pub _unpacked: Option<Arc<TempDir>>,
}

/// A Python file of a hand-in. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Script {
    pub(super) name: String,
    pub(super) path: String,
    pub(super) bundle: Arc<Bundle>,
}

impl Script {
    /// Its path in what was opened, which no other script has.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The last part of its name.
    pub fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    /// Its path in the copy.
    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn source(&self) -> &str {
        self.source_of(&self.path).unwrap_or_default()
    }

    /// A line of this file or of another of the hand-in, from 1.
    pub fn line(&self, path: &str, number: u32) -> Option<&str> {
        self.source_of(path)?.lines().nth((number as usize).checked_sub(1)?)
    }

    fn source_of(&self, wanted: &str) -> Option<&str> {
        self.bundle.files.iter().find_map(|(path, content)| match content {
            Content::Code(source) if path == wanted => Some(&**source),
            _ => None,
        })
    }

    /// Fills an empty folder.
    /// Fails if the folder can't be written to.
    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        for (path, content) in &self.bundle.files {
            let target = folder.join(path);
            std::fs::create_dir_all(target.parent().unwrap_or(folder))?;
            match content {
                Content::Code(source) => std::fs::write(target, source.as_bytes())?,
                // Not `fs::copy`, which would keep a file read-only.
                Content::Data(location) => match std::fs::File::open(location) {
                    Ok(mut file) => drop(io::copy(&mut file, &mut std::fs::File::create(target)?)?),
                    Err(error) => log::warn!("{} was not copied: {error}", location.display()),
                },
            }
        }
        Ok(())
    }
}
