//! From what a teacher opens to each pupil's files. Nothing here runs one.

mod loose;
mod owners;
mod script;
mod source;
mod unpack;

pub use script::Script;
pub use source::is_script;
pub use unpack::{Stamps, is_zip, stamps};

use crate::collation;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The most programs in a class.
pub const MOST_SCRIPTS: usize = 2000;
/// The most files of any kind, those in archives included.
pub const MOST_FILES: usize = 20_000;

/// What a pupil, or a pair, has handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub pupil: String,
    /// Places in the class's scripts. There is none if nothing of theirs can be checked.
    pub scripts: Vec<usize>,
}

/// A file that isn't used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub file: String,
    pub why: Why,
    /// Its owner's place among the hand-ins.
    pub hand_in: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    NotPython,
    TooLarge,
    TooDeep,
    Link,
    /// Its name in an archive leads out of the archive.
    Escapes,
    /// It is an archive or a notebook that is damaged, locked, or of a kind that we can't open.
    Damaged,
    /// Teams keeps it as a working copy.
    Draft,
    Unreadable(ErrorKind),
}

/// Why there is nothing to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoFiles {
    Unreadable(PathBuf, ErrorKind),
    /// There is no program, and these files are left out.
    Empty(Vec<LeftOut>),
    TooMany,
    NoScratch(ErrorKind),
}

/// All that was opened.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// By name.
    pub scripts: Vec<Script>,
    /// In the order of a class list.
    pub hand_ins: Vec<HandIn>,
    pub left_out: Vec<LeftOut>,
}

impl Class {
    /// Reads these files, folders and zips.
    /// Fails if one can't be read, or if there is no program or too many.
    pub fn read(paths: &[PathBuf]) -> Result<Self, NoFiles> {
        let mut owners = owners::sort_out(unpack::gather(paths)?)?;
        owners.pupils.sort_by(|one, other| collation::compare(&one.name, &other.name));
        let mut class = Self::default();
        for pupil in &owners.pupils {
            class.scripts.extend(pupil.scripts.iter().cloned());
        }
        class
            .scripts
            .sort_by_cached_key(|script| (script.name().to_lowercase(), script.name().to_owned()));
        class.scripts.dedup_by(|one, other| one.name() == other.name());
        for (place, pupil) in owners.pupils.into_iter().enumerate() {
            let is_theirs = |&at: &usize| {
                pupil.scripts.iter().any(|script| script.name() == class.scripts[at].name())
            };
            let scripts = (0..class.scripts.len()).filter(is_theirs).collect();
            class.hand_ins.push(HandIn { pupil: pupil.name, scripts });
            let theirs = pupil.left_out.into_iter();
            class.left_out.extend(theirs.map(|(file, why)| LeftOut {
                file,
                why,
                hand_in: Some(place),
            }));
        }
        let others = owners.left_out.into_iter();
        class.left_out.extend(others.map(|(file, why)| LeftOut { file, why, hand_in: None }));
        if class.scripts.is_empty() {
            return Err(NoFiles::Empty(class.left_out));
        }
        Ok(class)
    }

    /// One file, with the neighbours that it uses.
    /// Fails if it can't be read as a program.
    pub fn read_script(path: &Path) -> Result<Script, NoFiles> {
        Self::read(&[path.into()]).map(|mut class| class.scripts.swap_remove(0))
    }
}
