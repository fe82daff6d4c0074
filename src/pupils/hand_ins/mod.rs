//! From what a teacher opens to each pupil's files. Nothing here runs one.

mod archive;
mod bundle;
mod code;
mod copier;
mod item;
mod listing;
mod litter;
mod loose;
mod notebook;
mod online_text;
mod owners;
mod platforms;
mod script;
mod source;

pub use archive::is_archive;
#[cfg(feature = "window")]
pub use listing::{Stamps, stamps};
pub use litter::{COPIES, HANDED_BACK, JOURNAL};
pub use script::Script;
pub use source::{MOST_LINES, is_script};

use crate::collation;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The most programs in a class.
pub const MOST_SCRIPTS: usize = 2000;
/// The most files of any kind, those in archives included.
pub const MOST_FILES: usize = 20_000;

/// What a person has opened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Files, folders and archives.
    pub paths: Vec<PathBuf>,
    /// The one to read, of a download that holds several.
    pub assignment: Option<String>,
}

impl Selection {
    pub fn of(paths: Vec<PathBuf>) -> Self {
        Self { paths, assignment: None }
    }
}

/// What a pupil, or a pair, has handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub pupil: String,
    /// How Moodle begins their folder's name: `Full Name_123`.
    pub moodle: Option<String>,
    /// Places in the class's scripts. There is none if nothing of theirs can be checked.
    pub scripts: Vec<usize>,
}

impl HandIn {
    /// Their name, with nothing added where Moodle's number tells them from a namesake.
    pub fn plain_name(&self) -> &str {
        self.moodle.as_deref().map_or(&self.pupil, platforms::moodle_name)
    }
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
    /// It is a folder or an archive with nothing in it.
    Empty,
    TooLarge,
    TooManyLines,
    TooManyFiles,
    TooDeep,
    Link,
    /// Its name in an archive leads out of the archive.
    Escapes,
    /// The system takes no file of this name.
    RefusedName,
    /// It is an archive or a notebook that is damaged or locked.
    Damaged,
    /// It is an archive of a kind that we can't open.
    UnknownArchive,
    /// Teams keeps it as a working copy.
    Draft,
    /// A later version was handed in.
    Superseded,
    /// It lies at the top of a class, and is no pupil's.
    Nobodys,
    Unreadable(ErrorKind),
}

/// Why there is nothing to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoFiles {
    Unreadable(PathBuf, ErrorKind),
    /// There is no program, and these files are left out.
    Empty(Vec<LeftOut>),
    TooMany,
    /// The assignment that was asked for isn't among these.
    NoAssignment(Vec<String>),
    NoScratch(ErrorKind),
}

impl NoFiles {
    fn no_scratch(error: io::Error) -> Self {
        Self::NoScratch(error.kind())
    }
}

/// All that was opened.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// By name.
    pub scripts: Vec<Script>,
    /// In the order of a class list.
    pub hand_ins: Vec<HandIn>,
    pub left_out: Vec<LeftOut>,
    /// The assignments that the download tells apart, and for which it has a program.
    pub assignments: Vec<String>,
}

impl Class {
    /// Reads what was opened. Every program also gets the `given` files and folders.
    /// Fails if one can't be read, or if there is no program or too many.
    pub fn read(selection: &Selection, given: &[PathBuf]) -> Result<Self, NoFiles> {
        let listing = listing::list(&selection.paths, given)?;
        let copier = copier::Copier::new(item::read_given(listing.given), listing.unpacked);
        let mut owners = owners::sort_out(item::read_all(listing.roots)?);
        let assignments = owners.name_rows(selection.assignment.as_deref())?;
        owners.pupils.sort_by(|one, other| collation::compare(&one.name, &other.name));

        let mut class = Self { assignments, ..Self::default() };
        let mut scripts = Vec::new();
        for (place, pupil) in owners.pupils.into_iter().enumerate() {
            let work = copier.sort_out(&pupil)?;
            scripts.extend(work.scripts.into_iter().map(|script| (script, place)));
            if scripts.len() > MOST_SCRIPTS {
                return Err(NoFiles::TooMany);
            }
            class.leave_out(work.left_out, Some(place));
            class.hand_ins.push(HandIn {
                pupil: pupil.name,
                moodle: pupil.moodle,
                scripts: Vec::new(),
            });
        }
        class.leave_out(owners.left_out, None);
        if scripts.is_empty() {
            return Err(NoFiles::Empty(class.left_out));
        }
        scripts.sort_by_cached_key(|(script, _)| (script.name.to_lowercase(), script.name.clone()));
        tell_apart(scripts.iter_mut().map(|(script, _)| &mut script.name), str::to_owned);
        for (script, place) in scripts {
            class.hand_ins[place].scripts.push(class.scripts.len());
            class.scripts.push(script);
        }
        Ok(class)
    }

    /// One file, with nothing but what is `given`.
    /// Fails if it can't be read as a program.
    pub fn read_script(path: &Path, given: &[PathBuf]) -> Result<Script, NoFiles> {
        let mut class = Self::read(&Selection::of(vec![path.into()]), given)?;
        Ok(class.scripts.swap_remove(0))
    }

    /// The program at this path in a hand-in's copy, with all the files of that copy.
    /// Fails if the copy can't be read, or has no such program.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn read_copy(folder: &Path, path: &str) -> Result<Script, NoFiles> {
        let listing = listing::list(&[folder.into()], &[])?;
        let items =
            item::read_all(listing.roots)?.into_iter().flat_map(|root| root.files).collect();
        let copier = copier::Copier::new(Vec::new(), listing.unpacked);
        let work = copier.sort_out(&owners::Author::new("", items))?;
        let script = work.scripts.into_iter().find(|script| script.path == path);
        script.ok_or(NoFiles::Unreadable(folder.join(path), ErrorKind::NotFound))
    }

    /// The hand-in's games, other than this script and its extensions.
    pub fn other_games(&self, hand_in: usize, script: usize) -> Vec<usize> {
        let family = self.scripts[script].family();
        let is_other = |other: &Script| other.is_game() && other.family() != family;
        let own = self.hand_ins[hand_in].scripts.iter().copied();
        own.filter(|&other| is_other(&self.scripts[other])).collect()
    }

    /// The files of one hand-in that aren't used.
    pub fn left_out_of(&self, hand_in: usize) -> impl Iterator<Item = &LeftOut> {
        self.left_out.iter().filter(move |left_out| left_out.hand_in == Some(hand_in))
    }

    fn leave_out(&mut self, files: Vec<(String, Why)>, hand_in: Option<usize>) {
        self.left_out.extend(files.into_iter().map(|(file, why)| LeftOut { file, why, hand_in }));
    }
}

/// Puts a number after each name that has the same key as an earlier one.
fn tell_apart<'a>(names: impl Iterator<Item = &'a mut String>, key: fn(&str) -> String) {
    let mut seen = BTreeMap::<String, usize>::new();
    for name in names {
        let count = seen.entry(key(name)).or_default();
        *count += 1;
        if *count > 1 {
            *name += &format!(" ({count})");
        }
    }
}
