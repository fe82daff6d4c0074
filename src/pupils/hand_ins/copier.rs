//! What goes into the copy in which a hand-in runs: its own files, and those given to all.

use super::bundle::{Bundle, create};
use super::item::{Content, Item};
use super::owners::Author;
use super::{NoFiles, Script, Why, source};
use crate::pupils::temporary::{TempFolder, is_full};
use std::collections::BTreeSet;
use std::fs::File;
use std::sync::Arc;

/// The most data in the copy of one hand-in.
const MOST_DATA_BYTES: u64 = 32 << 20;
/// More programs than this are a library that came along, and would hold the class up.
const MOST_OWN_SCRIPTS: usize = 200;

/// What there is to check of one pupil's, and what there isn't.
#[derive(Default)]
pub struct Sorted {
    pub scripts: Vec<Script>,
    pub left_out: Vec<(String, Why)>,
}

pub struct Copier {
    given: Vec<Item>,
    unpacked: Arc<TempFolder>,
}

impl Copier {
    pub fn new(given: Vec<Item>, unpacked: TempFolder) -> Self {
        Self { given, unpacked: unpacked.into() }
    }

    /// Fails if the folder for temporary files can't be used.
    pub fn sort_out(&self, pupil: &Author) -> Result<Sorted, NoFiles> {
        let mut work = Sorted::default();
        let count = pupil.items.iter().filter_map(Item::code).count();
        if count == 0 {
            work.left_out.extend(pupil.items.iter().map(Item::left_out));
            return Ok(work);
        }
        if count > MOST_OWN_SCRIPTS {
            work.left_out.push((pupil.name.clone(), Why::TooManyFiles));
            return Ok(work);
        }
        let mut trial = Trial::new()?;
        let mut scripts = Vec::new();
        for item in &pupil.items {
            match trial.add(item, "")? {
                Ok(path) if item.code().is_some() => scripts.push((item.name.clone(), path)),
                Ok(_) if item.is_document() => work.left_out.push(item.left_out()),
                Ok(_) | Err(Why::Empty) => {}
                Err(why) => work.left_out.push((item.name.clone(), why)),
            }
        }
        let folders: BTreeSet<_> = scripts.iter().map(|(_, path)| folder_of(path)).collect();
        for folder in folders {
            for item in &self.given {
                if !trial.has(&path_of(item, folder))
                    && let Err(why) = trial.add(item, folder)?
                {
                    work.left_out.push((item.name.clone(), why));
                }
            }
        }
        let bundle = Arc::new(Bundle { files: trial.files, _unpacked: self.unpacked.clone() });
        for (name, path) in scripts {
            work.scripts.push(Script { name, path, bundle: bundle.clone() });
        }
        Ok(work)
    }
}

/// With its last `/`.
fn folder_of(path: &str) -> &str {
    path.trim_end_matches(|c| c != '/')
}

/// A program's path ends in `.py`, however it was saved.
fn path_of(item: &Item, under: &str) -> String {
    let path = under.to_owned() + &item.inner.join("/");
    if item.code().is_none() {
        return path;
    }
    format!("{}{}.py", folder_of(&path), source::stem(item.file_name()))
}

/// A copy with empty files. Only the system knows which names it takes.
struct Trial {
    folder: TempFolder,
    files: Vec<(String, Content)>,
    /// In lower case, since most systems take `jeu` and `Jeu` for one name.
    paths: BTreeSet<String>,
    data_bytes: u64,
}

impl Trial {
    fn new() -> Result<Self, NoFiles> {
        let folder = TempFolder::new().map_err(NoFiles::no_scratch)?;
        Ok(Self { folder, files: Vec::new(), paths: BTreeSet::new(), data_bytes: 0 })
    }

    fn has(&self, path: &str) -> bool {
        self.paths.contains(&path.to_lowercase())
    }

    /// The item's path in the copy, or why it can't be in it. Fails if the disk is at fault.
    fn add(&mut self, item: &Item, under: &str) -> Result<Result<String, Why>, NoFiles> {
        let content = match &item.content {
            Ok(content) => content,
            Err(why) => return Ok(Err(*why)),
        };
        let mut path = path_of(item, under);
        let mut size = 0;
        match content {
            // `jeu.py` and `jeu.py.txt` may both be there.
            Content::Code(_) => {
                while self.has(&path) {
                    path.insert(path.len() - ".py".len(), '_');
                }
            }
            Content::Data(location) => {
                match File::open(location).and_then(|file| file.metadata()) {
                    Ok(metadata) => size = metadata.len(),
                    Err(error) => return Ok(Err(Why::Unreadable(error.kind()))),
                }
            }
        }
        if self.data_bytes + size > MOST_DATA_BYTES {
            return Ok(Err(Why::TooLarge));
        }
        match create(self.folder.path(), &path).and_then(|file| file.metadata()) {
            Ok(metadata) if metadata.is_file() => {}
            Err(error) if is_full(&error) => return Err(NoFiles::no_scratch(error)),
            // On Windows, `con.py` may open as a device.
            _ => return Ok(Err(Why::RefusedName)),
        }
        self.data_bytes += size;
        self.paths.insert(path.to_lowercase());
        self.files.push((path.clone(), content.clone()));
        Ok(Ok(path))
    }
}
