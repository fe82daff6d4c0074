//! The data folder and its files. Every change is an atomic replacement or one appended line.

use super::format::{Unusable, lines};
use super::{Record, Snapshot, lesson};
use crate::learn::Machine;
use crate::table::GameId;
use atomic_write_file::AtomicWriteFile;
use std::collections::HashSet;
use std::env;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

const STATE: &str = "state.jsonl";
const GAMES: &str = "games.jsonl";
const LESSON: &str = "lesson.jsonl";
const LOCK: &str = "games.lock";
/// How the names of all that we keep begin. An interrupted save leaves one with a dot before it.
const OURS: [&str; 4] = ["state.", "games.", "lesson.", "crash-"];
/// No file of ours comes near this size; a larger one counts as damaged.
const SIZE_LIMIT: u64 = 256 << 20;

/// `TETE_A_TETE_HOME`, else the `data` folder beside the program, else the system's usual one.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = env::var_os("TETE_A_TETE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let portable =
        || Some(env::current_exe().ok()?.with_file_name("data")).filter(|path| path.is_dir());
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("tete-a-tete"));
    chosen.or_else(portable).or_else(usual)
}

/// Something about the data folder that the player should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A damaged file was copied to this name.
    SetAside(String),
    /// A later release wrote a file, which is left alone.
    Newer,
    CannotSave(io::ErrorKind),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::CannotSave(error.kind())
    }
}

/// Replaces a file, so that it is always either the old one or the new one.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(content)?;
    file.commit()
}

/// The folder that holds all that is stored.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// Files that must not be replaced: newer ones, and those that couldn't be read or set aside.
    untouchable: Vec<&'static str>,
}

impl Folder {
    /// The folder at this path, which is created at the first save.
    pub fn new(path: PathBuf) -> Self {
        Self { path, untouchable: Vec::new() }
    }

    /// What was saved, without dealing with any damage.
    pub fn peek_state(&self) -> Snapshot {
        self.read(STATE).ok().flatten().map(|bytes| Snapshot::read(&bytes).0).unwrap_or_default()
    }

    /// What was saved. A damaged file is set aside.
    pub fn load_state(&mut self) -> (Snapshot, Option<Trouble>) {
        self.load(STATE, Snapshot::read, Snapshot::write)
    }

    /// Saves the settings and the tables.
    pub fn save_state(&self, state: &Snapshot) -> io::Result<()> {
        self.save(STATE, &state.write())
    }

    /// What the learning machines know. A damaged file is set aside.
    pub fn load_machines(&mut self) -> (Vec<Machine>, Option<Trouble>) {
        self.load(LESSON, lesson::read, |machines| lesson::write(machines))
    }

    /// Saves what the learning machines know.
    pub fn save_machines(&self, machines: &[Machine]) -> io::Result<()> {
        self.save(LESSON, &lesson::write(machines))
    }

    /// The finished games, with every ending of each. Damaged lines are set aside.
    pub fn load_games(&self) -> (Vec<Record>, Option<Trouble>) {
        let _lock = self.path.join(GAMES).exists().then(|| self.lock());
        let bytes = match self.read(GAMES) {
            Ok(bytes) => bytes.unwrap_or_default(),
            Err(error) => return (Vec::new(), Some(error.into())),
        };
        let read: Vec<_> = lines(&bytes).map(Record::from_line).collect();
        let trouble = if read.contains(&Err(Unusable::Damaged)) {
            let mended = self.set_aside(GAMES).and_then(|name| {
                self.rewrite_games(&bytes, |record| *record != Err(Unusable::Damaged))
                    .map(|()| name)
            });
            Some(mended.map_or_else(Trouble::from, Trouble::SetAside))
        } else {
            read.contains(&Err(Unusable::Newer)).then_some(Trouble::Newer)
        };
        (read.into_iter().flatten().collect(), trouble)
    }

    /// Adds finished games. The cost doesn't depend on how many there already are.
    pub fn add_games(&self, records: &[Record]) -> io::Result<()> {
        let _lock = self.lock()?;
        let mut file =
            File::options().create(true).read(true).append(true).open(self.path.join(GAMES))?;
        // A line that a power cut left unfinished must not swallow the next.
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let break_first = (last != [b'\n']).then(|| "\n".to_owned());
        file.write_all(
            break_first
                .into_iter()
                .chain(records.iter().map(Record::to_line))
                .collect::<String>()
                .as_bytes(),
        )?;
        file.sync_data()
    }

    /// Deletes finished games.
    pub fn remove_games(&self, ids: &HashSet<GameId>) -> io::Result<()> {
        let _lock = self.lock()?;
        let bytes = self.read(GAMES)?.unwrap_or_default();
        self.rewrite_games(&bytes, |record| {
            !record.as_ref().is_ok_and(|record| ids.contains(&record.id))
        })
    }

    /// Deletes all that the program has stored, and nothing else.
    pub fn erase(&mut self) -> io::Result<()> {
        let _lock = self.lock()?;
        self.untouchable.clear();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            if entry.file_name().to_str().is_some_and(is_ours) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    fn load<T: Default>(
        &mut self,
        name: &'static str,
        read: fn(&[u8]) -> (T, Option<Unusable>),
        write: fn(&T) -> String,
    ) -> (T, Option<Trouble>) {
        let (content, trouble) = match self.read(name).map(|bytes| bytes.map(|bytes| read(&bytes)))
        {
            Ok(None) => (T::default(), None),
            Ok(Some((content, None))) => (content, None),
            Ok(Some((content, Some(Unusable::Newer)))) => (content, Some(Trouble::Newer)),
            Ok(Some((content, Some(Unusable::Damaged)))) => {
                let mended = self
                    .set_aside(name)
                    .and_then(|aside| self.save(name, &write(&content)).map(|()| aside));
                (content, Some(mended.map_or_else(Trouble::from, Trouble::SetAside)))
            }
            Err(error) => (T::default(), Some(error.into())),
        };
        if matches!(trouble, Some(Trouble::Newer | Trouble::CannotSave(_))) {
            self.untouchable.push(name);
        }
        (content, trouble)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match File::open(self.path.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            file => file?.take(SIZE_LIMIT).read_to_end(&mut bytes).map(|_| Some(bytes)),
        }
    }

    fn save(&self, name: &str, content: &str) -> io::Result<()> {
        if self.untouchable.contains(&name) {
            return Ok(());
        }
        fs::create_dir_all(&self.path)?;
        replace(&self.path.join(name), content.as_bytes())
    }

    fn rewrite_games(
        &self,
        bytes: &[u8],
        stays: impl Fn(&Result<Record, Unusable>) -> bool,
    ) -> io::Result<()> {
        let kept = lines(bytes).filter(|line| stays(&Record::from_line(line)));
        replace(
            &self.path.join(GAMES),
            &kept.flat_map(|line| [line, b"\n"]).collect::<Vec<_>>().concat(),
        )
    }

    /// Copies a file to a name that is still free, and returns that name.
    fn set_aside(&self, name: &str) -> io::Result<String> {
        let mut names = (1..).map(|number| name.replacen('.', &format!(".damaged-{number}."), 1));
        let aside = names.find(|aside| !self.path.join(aside).exists()).unwrap_or_default();
        fs::copy(self.path.join(name), self.path.join(&aside)).map(|_| aside)
    }

    /// Keeps other windows out of the library's file until the result is dropped.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let file =
            File::options().create(true).append(true).read(true).open(self.path.join(LOCK))?;
        // Some network folders have no locks. Saving without one is better than not saving.
        _ = file.lock();
        Ok(file)
    }
}

/// Whether a file in the folder is one of ours. The folder may be shared with other things.
fn is_ours(name: &str) -> bool {
    let kind = if name.starts_with("crash-") { ".txt" } else { ".jsonl" };
    OURS.iter().any(|start| name.trim_start_matches('.').starts_with(start)) && name.contains(kind)
}
