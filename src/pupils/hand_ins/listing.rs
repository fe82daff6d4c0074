//! Lists every file under what was opened. An archive counts as a folder.

use super::archive::{self, Archive, Kind, MOST_UNPACKED_BYTES, Member};
use super::litter::{VENV_MARK, is_kept_class, is_litter};
use super::{MOST_FILES, NoFiles, Why};
use crate::pupils::temporary::TempFolder;
use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use walkdir::{DirEntry, WalkDir};

const DEEPEST_FOLDER: usize = 32;
const DEEPEST_ARCHIVE: usize = 4;
/// A file in an archive, once unpacked; one that is an archive itself may be as large as the total.
const MOST_ENTRY_BYTES: u64 = 64 << 20;

/// A file, and where it is on the disk unless it is left out.
#[derive(Clone, Debug)]
pub struct Found {
    /// Its folders, then its name.
    pub parts: Vec<String>,
    pub location: Result<PathBuf, Why>,
}

/// A folder or an archive that was opened, or the files of one folder that were opened by name.
pub struct Root<File> {
    pub name: String,
    pub files: Vec<File>,
    /// Whether its files were opened by name.
    pub is_picked: bool,
}

pub struct Listing {
    pub roots: Vec<Root<Found>>,
    /// What every program is given.
    pub given: Vec<Found>,
    /// Holds what came out of archives.
    pub unpacked: TempFolder,
}

/// As text that is safe to print, and that holds no sign to which the system gives a meaning.
fn clean(name: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || c == '\\' || (cfg!(windows) && "<>:\"|?*".contains(c));
    crate::collation::composed(&name.replace(is_unsafe, " "))
}

fn name_of(path: &Path) -> String {
    clean(&crate::notation::encoding::as_text(
        path.file_name().unwrap_or_default().as_encoded_bytes(),
    ))
}

fn real_path(path: &Path) -> Result<PathBuf, NoFiles> {
    let unreadable = |error: io::Error| NoFiles::Unreadable(path.into(), error.kind());
    let real = path.canonicalize().map_err(unreadable)?;
    if real.is_dir() {
        real.read_dir().map_err(unreadable)?;
    }
    Ok(real)
}

/// Fails if a path can't be read, or if there are too many files.
pub fn list(paths: &[PathBuf], given: &[PathBuf]) -> Result<Listing, NoFiles> {
    let unpacked = TempFolder::new().map_err(NoFiles::no_scratch)?;
    let mut lister = Lister::new(unpacked.path());
    for path in given {
        lister.add_given(path)?;
    }
    let given = lister.take();

    let mut roots = Vec::<(PathBuf, Root<Found>)>::new();
    let mut seen = BTreeSet::new();
    for path in paths {
        let real = real_path(path)?;
        if !seen.insert(real.clone()) {
            continue;
        }
        let (folder, root) = lister.root(path, real)?;
        let is_beside = |(other, known): &&mut (PathBuf, Root<Found>)| {
            root.is_picked && known.is_picked && *other == folder
        };
        match roots.iter_mut().find(is_beside) {
            Some((_, known)) => known.files.extend(root.files),
            None => roots.push((folder, root)),
        }
    }
    let mut roots: Vec<_> = roots.into_iter().map(|(_, root)| root).collect();
    // What is given to all is no pupil's work, wherever it lies.
    let places: BTreeSet<_> = given.iter().flat_map(|file| &file.location).collect();
    for root in &mut roots {
        root.files.retain(|file| !file.location.as_ref().is_ok_and(|place| places.contains(place)));
    }
    Ok(Listing { roots, given, unpacked })
}

struct Lister<'a> {
    unpacked: &'a Path,
    files: Vec<Found>,
    /// The folders and archives that were met, so that an empty one can be named.
    folders: BTreeSet<Vec<String>>,
    count: usize,
    unpacked_bytes: u64,
}

impl<'a> Lister<'a> {
    fn new(unpacked: &'a Path) -> Self {
        Self { unpacked, files: Vec::new(), folders: BTreeSet::new(), count: 0, unpacked_bytes: 0 }
    }

    /// What a path holds, and the folder or the archive that this lies in.
    fn root(&mut self, path: &Path, real: PathBuf) -> Result<(PathBuf, Root<Found>), NoFiles> {
        if real.is_dir() {
            self.add_folder(&real, &[])?;
            let root = Root { name: name_of(&real), files: self.take(), is_picked: false };
            return Ok((real, root));
        }
        let name = name_of(path);
        if let Some((_, format)) = archive::split_name(&name).filter(|_| real.is_file()) {
            match self.add_archive(&Archive { location: &real, format }, &[], 1)? {
                Ok(()) => {}
                Err(Why::TooManyFiles) => return Err(NoFiles::TooMany),
                Err(why) => self.add(vec![name.clone()], Err(why))?,
            }
            return Ok((real, Root { name, files: self.take(), is_picked: false }));
        }
        let folder = real.parent().unwrap_or(&real).to_owned();
        let location = if real.is_file() { Ok(real) } else { Err(Why::NotPython) };
        let files = vec![Found { parts: vec![name], location }];
        let root = Root { name: name_of(&folder), files, is_picked: true };
        Ok((folder, root))
    }

    fn add_given(&mut self, path: &Path) -> Result<(), NoFiles> {
        let real = real_path(path)?;
        if real.is_dir() {
            return self.add_folder(&real, &[name_of(&real)]);
        }
        if !real.is_file() {
            return Err(NoFiles::Unreadable(path.into(), ErrorKind::Unsupported));
        }
        self.add(vec![name_of(path)], Ok(real))
    }

    /// The files that were added since the last time, in order, with the empty folders.
    fn take(&mut self) -> Vec<Found> {
        let mut files = std::mem::take(&mut self.files);
        let mut empty = std::mem::take(&mut self.folders);
        let paths = files.iter().map(|file| &file.parts).chain(&empty);
        let holders: BTreeSet<_> =
            paths.flat_map(|parts| (1..parts.len()).map(|end| parts[..end].to_vec())).collect();
        empty.retain(|folder| !folder.is_empty() && !holders.contains(folder));
        files.extend(empty.into_iter().map(|parts| Found { parts, location: Err(Why::Empty) }));
        files.sort_by(|one, other| one.parts.cmp(&other.parts));
        files
    }

    fn count_one(&mut self) -> Result<(), NoFiles> {
        self.count += 1;
        if self.count > MOST_FILES { Err(NoFiles::TooMany) } else { Ok(()) }
    }

    fn add(&mut self, parts: Vec<String>, location: Result<PathBuf, Why>) -> Result<(), NoFiles> {
        self.folders.remove(&parts);
        self.files.push(Found { parts, location });
        self.count_one()
    }

    fn add_folder(&mut self, folder: &Path, under: &[String]) -> Result<(), NoFiles> {
        let parts_of = |path: &Path| {
            let inner = path.strip_prefix(folder).unwrap_or(path).iter();
            let inner = inner.map(|part| name_of(Path::new(part)));
            under.iter().cloned().chain(inner).collect::<Vec<_>>()
        };
        for entry in walk(folder) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let kind = error.io_error().map_or(ErrorKind::Other, io::Error::kind);
                    let parts = parts_of(error.path().unwrap_or(folder));
                    let parts = if parts.is_empty() { vec![name_of(folder)] } else { parts };
                    self.add(parts, Err(Why::Unreadable(kind)))?;
                    continue;
                }
            };
            let parts = parts_of(entry.path());
            let kind = entry.file_type();
            if kind.is_dir() && entry.depth() == DEEPEST_FOLDER {
                self.add(parts, Err(Why::TooDeep))?;
            } else if kind.is_dir() {
                if !entry.path().join(VENV_MARK).is_file() {
                    self.folders.insert(parts);
                }
                self.count_one()?;
            } else if kind.is_symlink() {
                self.add(parts, Err(Why::Link))?;
            } else if kind.is_file() {
                self.add_file(parts, entry.into_path(), 0)?;
            } else {
                self.add(parts, Err(Why::NotPython))?;
            }
        }
        Ok(())
    }

    /// `depth` is the number of archives that the file is in.
    fn add_file(
        &mut self,
        parts: Vec<String>,
        location: PathBuf,
        depth: usize,
    ) -> Result<(), NoFiles> {
        let Some((_, format)) = parts.last().and_then(|name| archive::split_name(name)) else {
            return self.add(parts, Ok(location));
        };
        if depth == DEEPEST_ARCHIVE {
            return self.add(parts, Err(Why::TooDeep));
        }
        match self.add_archive(&Archive { location: &location, format }, &parts, depth + 1)? {
            Ok(()) => Ok(()),
            Err(why) => self.add(parts, Err(why)),
        }
    }

    /// Gives the reason for which the whole archive is left out, if there is one.
    fn add_archive(
        &mut self,
        archive: &Archive,
        under: &[String],
        depth: usize,
    ) -> Result<Result<(), Why>, NoFiles> {
        let entries = match archive.entries() {
            Ok(entries) => entries,
            Err(why) => return Ok(Err(why)),
        };
        let entries = without_litter(&entries);
        if self.count + entries.len() > MOST_FILES {
            return Ok(Err(Why::TooManyFiles));
        }
        self.folders.insert(under.into());
        let mut wanted = Vec::new();
        let mut names = Vec::new();
        for (entry, inner) in entries {
            let mut parts = under.to_vec();
            if escapes(entry, &inner) {
                // As one part, so that none of it is taken for a pupil's folder.
                parts.push(clean(&inner.join("/")));
                self.add(parts, Err(Why::Escapes))?;
                continue;
            }
            parts.extend(inner.iter().map(|part| clean(part)));
            if let Some(why) = self.refusal(entry, &inner) {
                self.add(parts, Err(why))?;
            } else if entry.kind == Kind::Folder {
                self.folders.insert(parts);
                self.count_one()?;
            } else {
                self.unpacked_bytes += entry.size;
                wanted.push(entry);
                names.push(parts);
            }
        }
        let mut places = archive.extract(&wanted, self.unpacked).map_err(NoFiles::no_scratch)?;
        for (entry, parts) in wanted.into_iter().zip(names) {
            match places.remove(&entry.index) {
                Some(location) => self.add_file(parts, location, depth)?,
                None => self.add(parts, Err(Why::Damaged))?,
            }
        }
        Ok(Ok(()))
    }

    fn refusal(&self, entry: &Member, inner: &[&str]) -> Option<Why> {
        let room = MOST_UNPACKED_BYTES - self.unpacked_bytes;
        let is_archive = archive::split_name(&entry.name).is_some();
        let most = if is_archive { room } else { room.min(MOST_ENTRY_BYTES) };
        if entry.kind == Kind::Link {
            Some(Why::Link)
        } else if entry.size > most || entry.is_inflated {
            Some(Why::TooLarge)
        } else if inner.len() > DEEPEST_FOLDER {
            Some(Why::TooDeep)
        } else {
            None
        }
    }
}

fn escapes(entry: &Member, inner: &[&str]) -> bool {
    inner.contains(&"..") || entry.name.starts_with(['/', '\\'])
}

/// The entries that count, each with the parts of its name.
fn without_litter(entries: &[Member]) -> Vec<(&Member, Vec<&str>)> {
    let mut kept = Vec::new();
    let mut venvs = BTreeSet::new();
    for entry in entries {
        // One part past the limit is enough to refuse it.
        let parts = entry.name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
        let inner: Vec<_> = parts.take(DEEPEST_FOLDER + 1).collect();
        let Some((&name, folder)) = inner.split_last() else { continue };
        if name == VENV_MARK {
            venvs.insert(folder.to_vec());
        }
        kept.push((entry, inner));
    }
    kept.retain(|(entry, inner)| {
        let is_litter_at = |at: usize| is_litter(inner[at], || venvs.contains(&inner[..at]));
        let is_litter = venvs.contains(inner) || (0..inner.len()).any(is_litter_at);
        escapes(entry, inner) || !is_litter
    });
    kept
}

/// All that is under a folder, but for the litter.
fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST_FOLDER).sort_by_file_name();
    walk.into_iter().filter_entry(|entry| {
        let is_in_venv = || entry.path().with_file_name(VENV_MARK).is_file();
        !is_litter(&entry.file_name().to_string_lossy(), is_in_venv) && !is_kept_class(entry.path())
    })
}

/// The size of each program and archive under what was opened, and when it was saved.
pub type Stamps = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// The stamps now.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub fn stamps<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Stamps {
    let mut stamps = Stamps::new();
    for path in paths {
        let under = walk(path).take(MOST_FILES).flatten().map(DirEntry::into_path);
        let work = under.filter(|file| super::is_script(file) || super::is_archive(file));
        for file in work.chain([path.clone()]) {
            if let Ok(metadata) = file.metadata()
                && metadata.is_file()
            {
                stamps.push((file, metadata.len(), metadata.modified().ok()));
            }
        }
    }
    stamps
}
