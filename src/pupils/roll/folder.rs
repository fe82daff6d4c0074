//! A class's folder. Its journal has one edit on each line, and is only ever added to, so that a
//! kill or a second window can't undo what was saved. `docs/formats.md` has the format.

use super::{ClassEdit, Roll, Work, earlier};
use crate::notation::format::{self, Format, Unusable};
use crate::pupils::hand_ins::{COPIES, HANDED_BACK, JOURNAL};
use crate::pupils::{Script, sheets};
use crate::rules::GameKind;
use crate::synced;
use serde::{Deserialize, Serialize};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const LOCK: &str = ".tete-a-tete-class.lock";

#[derive(Serialize, Deserialize)]
struct Line {
    version: u64,
    edit: ClassEdit,
}

impl Format for Line {
    const VERSION: u64 = 1;
}

/// An edit that is to be saved. A hand-in comes with any of its scripts, which knows its files.
#[derive(Clone, Debug)]
pub struct Amendment {
    pub edit: ClassEdit,
    pub files: Option<Script>,
}

impl From<ClassEdit> for Amendment {
    fn from(edit: ClassEdit) -> Self {
        Self { edit, files: None }
    }
}

/// Why a folder can't be a class's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unopened {
    System(ErrorKind),
    /// A later release has saved in it.
    Newer,
    /// It holds a class of this other game.
    OtherGame(GameKind),
}

impl From<io::Error> for Unopened {
    fn from(error: io::Error) -> Self {
        Self::System(error.kind())
    }
}

/// A class as its folder has it.
#[derive(Clone, Debug, Default)]
pub struct OpenClass {
    pub roll: Roll,
    /// The lines that could not be read. They stay in the journal.
    pub damaged: usize,
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub sheets: Sheets,
}

/// How what was handed back stands to the class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sheets {
    #[default]
    None,
    Current,
    /// The class has changed since.
    Old,
}

impl Sheets {
    fn of(folder: &Path) -> Self {
        let changed = |path: PathBuf| path.metadata().and_then(|file| file.modified());
        match (changed(folder.join(sheets::LEDGER)), changed(folder.join(JOURNAL))) {
            (Err(_), _) => Self::None,
            (Ok(sheets), Ok(class)) if sheets < class => Self::Old,
            (Ok(_), _) => Self::Current,
        }
    }
}

/// Whether a class's folder would have this in it. A file dialog easily lands on one.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub fn is_part(path: &Path) -> bool {
    [JOURNAL, COPIES].iter().chain(&HANDED_BACK).any(|name| path.ends_with(name))
}

#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub fn is_journal(path: &Path) -> bool {
    path.ends_with(JOURNAL)
}

pub fn holds_class(folder: &Path) -> bool {
    folder.join(JOURNAL).is_file()
}

/// Reads the class, which is empty if the folder has none. Nothing is run, or written.
pub fn open(folder: &Path) -> Result<OpenClass, Unopened> {
    let bytes = match synced::read(&folder.join(JOURNAL)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        bytes => bytes?,
    };
    let mut opened = OpenClass { sheets: Sheets::of(folder), ..OpenClass::default() };
    for line in format::lines(&bytes) {
        match Line::read(line) {
            Ok(line) => opened.roll.apply(line.edit),
            Err(Unusable::Damaged) => opened.damaged += 1,
            Err(Unusable::Newer) => return Err(Unopened::Newer),
        }
    }
    Ok(opened)
}

/// Reads the class that hand-ins of this game are about to join. A folder that has only the sheets
/// of an earlier release first gets their marks as a class.
pub fn open_for(folder: &Path, game: GameKind) -> Result<OpenClass, Unopened> {
    if !holds_class(folder) {
        let marks = earlier::take_marks(folder, game)?;
        save(folder, &marks.into_iter().map(Amendment::from).collect::<Vec<_>>())?;
    }
    let opened = open(folder)?;
    if opened.roll.game != game && !opened.roll.is_empty() {
        return Err(Unopened::OtherGame(opened.roll.game));
    }
    Ok(opened)
}

/// Adds these changes. They are on the disk when it returns, and saving them twice does no harm.
/// Fails with the system's error.
pub fn save(folder: &Path, changes: &[Amendment]) -> io::Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    let _lock = synced::lock(folder, LOCK)?;
    // A write that was cut short has left its line open.
    let mut lines = "\n".to_owned();
    for Amendment { edit, files } in changes {
        if let (ClassEdit::HandIn { work, .. }, Some(files)) = (edit, files)
            && let Some(copy) = copy_of(folder, work)
        {
            keep_copy(files, &copy)?;
        }
        lines += &format::line(&Line { version: Line::VERSION, edit: edit.clone() });
    }
    synced::append(&folder.join(JOURNAL), lines.as_bytes())
}

/// Where the files of this work are. A name that leads anywhere else is none of ours.
pub fn copy_of(folder: &Path, work: &Work) -> Option<PathBuf> {
    let name = work.copy.as_deref()?;
    let is_plain = Path::new(name).file_name().is_some_and(|last| last == name);
    is_plain.then(|| folder.join(COPIES).join(name))
}

/// A copy gets its name only once it is whole.
fn keep_copy(files: &Script, copy: &Path) -> io::Result<()> {
    let Some(copies) = copy.parent().filter(|_| !copy.is_dir()) else { return Ok(()) };
    std::fs::create_dir_all(copies)?;
    let draft = tempfile::tempdir_in(copies)?;
    files.copy_to(draft.path())?;
    std::fs::rename(draft.path(), copy)
}
