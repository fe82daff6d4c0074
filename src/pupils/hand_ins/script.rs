//! A program of a hand-in.

use super::bundle::Bundle;
use super::code::{Code, CodeCell};
use super::item::Content;
use super::{loose, source};
use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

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

    /// The rest of its name, with the last `/`.
    pub fn folder(&self) -> &str {
        self.name.trim_end_matches(|c| c != '/')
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

    /// The cells of each notebook of the hand-in, by its path in the copy.
    pub fn notebooks(&self) -> BTreeMap<&str, &[CodeCell]> {
        let notebooks = self.programs().filter(|(_, code)| !code.cells.is_empty());
        notebooks.map(|(path, code)| (path, code.cells.as_slice())).collect()
    }

    /// The name by which another program would import it.
    pub fn module(&self) -> &str {
        source::stem(self.path.rsplit('/').next().unwrap_or_default())
    }

    /// Whether it is a game by itself, and no module of one.
    pub fn is_game(&self) -> bool {
        loose::is_game(self.source())
    }

    /// Whether its name makes it an extension of another file, as `boyard_a_b_2.py` is.
    pub fn is_extension(&self) -> bool {
        loose::extended(self.module()).is_some()
    }

    /// The same for a game's file and for its extensions.
    pub fn family(&self) -> (&str, &str) {
        (self.folder(), loose::extended(self.module()).unwrap_or(self.module()))
    }

    /// Changes with the code of its copy, and with the names of the other files.
    pub fn checksum(&self) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        for (path, _) in &self.bundle.files {
            checksum.update(path.as_bytes());
            checksum.update(self.source_of(path).unwrap_or_default().as_bytes());
        }
        checksum.finalize()
    }

    /// Fills an empty folder with the hand-in.
    /// Fails if the folder can't be written to.
    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        self.bundle.copy_to(folder)
    }

    fn source_of(&self, wanted: &str) -> Option<&str> {
        self.programs().find(|(path, _)| *path == wanted).map(|(_, code)| code.text.as_str())
    }

    fn programs(&self) -> impl Iterator<Item = (&str, &Code)> {
        self.bundle.files.iter().filter_map(|(path, content)| match content {
            Content::Code(code) => Some((path.as_str(), &**code)),
            Content::Data(_) => None,
        })
    }
}
