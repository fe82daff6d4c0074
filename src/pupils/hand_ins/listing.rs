//! Lists every file under what was opened. An archive counts as a folder.

use super::{MOST_FILES, NoFiles, Why};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use tempfile::TempDir;
use walkdir::WalkDir;
use zip::ZipArchive;

const DEEPEST_FOLDER: usize = 32;
const DEEPEST_ARCHIVE: usize = 4;
/// A file in an archive, once unpacked; one that is an archive itself may be as large as the total.
const MOST_ENTRY_BYTES: u64 = 64 << 20;
const MOST_UNPACKED_BYTES: u64 = 2 << 30;
/// No real file above a mebibyte shrinks this much.
const HIGHEST_RATIO: u64 = 200;
const LITTER: [&str; 6] =
    ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "site-packages", "venv"];

/// A file, and where it is on the disk unless it is left out.
#[derive(Clone, Debug)]
pub struct Found {
    /// Its folders, then its name.
    pub parts: Vec<String>,
    pub location: Result<PathBuf, Why>,
}

/// A folder or an archive that was opened, or the files of one folder that were opened by name.
pub struct Root {
    pub name: String,
    pub files: Vec<Found>,
    /// For files opened by name: their folder, in which they may have helpers.
    pub beside: Option<PathBuf>,
}

pub struct Gathered {
    pub roots: Vec<Root>,
    pub unpacked: Option<Arc<TempDir>>,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || LITTER.contains(&name)
}

/// As text that is safe to print, and that every system takes for a file's name.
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

/// Fails if a path can't be read, or if there are too many files.
pub fn gather(paths: &[PathBuf]) -> Result<Gathered, NoFiles> {
    let mut lister = Lister::default();
    let mut roots: Vec<Root> = Vec::new();
    let mut seen = Vec::new();
    for path in paths {
        let unreadable = |error: io::Error| NoFiles::Unreadable(path.clone(), error.kind());
        let real = path.canonicalize().map_err(unreadable)?;
        if seen.contains(&real) {
            continue;
        }
        seen.push(real.clone());
        if real.is_dir() {
            real.read_dir().map_err(unreadable)?;
            lister.add_folder(&real, &[], true)?;
            roots.push(Root { name: name_of(&real), files: lister.take(), beside: None });
        } else if is_zip(path) && real.is_file() {
            if let Err(why) = lister.add_archive(&real, &[], 1)? {
                lister.add(vec![name_of(path)], Err(why))?;
            }
            roots.push(Root { name: name_of(path), files: lister.take(), beside: None });
        } else {
            let beside = real.parent().map(Path::to_path_buf);
            let location = if real.is_file() { Ok(real) } else { Err(Why::NotPython) };
            let found = Found { parts: vec![name_of(path)], location };
            match roots.iter_mut().find(|root| root.beside == beside) {
                Some(root) => root.files.push(found),
                None => {
                    let name = beside.as_deref().map(name_of).unwrap_or_default();
                    roots.push(Root { name, files: vec![found], beside });
                }
            }
        }
    }
    Ok(Gathered { roots, unpacked: lister.unpacked.map(Arc::new) })
}

/// The entries of a folder for which `is_wanted` holds, with all that is under them.
pub fn neighbours(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<Found> {
    let mut lister = Lister::default();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = name_of(&entry.path());
        if is_litter(&name) || !is_wanted(&name) {
            continue;
        }
        let listed = match entry.file_type() {
            Ok(kind) if kind.is_dir() => lister.add_folder(&entry.path(), &[name], false),
            Ok(kind) if kind.is_file() => lister.add(vec![name], Ok(entry.path())),
            _ => Ok(()),
        };
        if listed.is_err() {
            break;
        }
    }
    lister.take()
}

#[derive(Default)]
struct Lister {
    files: Vec<Found>,
    count: usize,
    unpacked: Option<TempDir>,
    unpacked_bytes: u64,
}

impl Lister {
    fn take(&mut self) -> Vec<Found> {
        let mut files = std::mem::take(&mut self.files);
        files.sort_by(|one, other| one.parts.cmp(&other.parts));
        files
    }

    fn count_one(&mut self) -> Result<(), NoFiles> {
        self.count += 1;
        if self.count > MOST_FILES { Err(NoFiles::TooMany) } else { Ok(()) }
    }

    fn add(&mut self, parts: Vec<String>, location: Result<PathBuf, Why>) -> Result<(), NoFiles> {
        self.files.push(Found { parts, location });
        self.count_one()
    }

    fn add_folder(
        &mut self,
        folder: &Path,
        under: &[String],
        opens_zips: bool,
    ) -> Result<(), NoFiles> {
        let parts_of = |path: &Path| {
            let inner = path.strip_prefix(folder).unwrap_or(path).iter();
            under
                .iter()
                .cloned()
                .chain(inner.map(|part| name_of(Path::new(part))))
                .collect::<Vec<_>>()
        };
        let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST_FOLDER).into_iter();
        for entry in walk.filter_entry(|entry| !is_litter(&name_of(entry.path()))) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let kind = error.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
                    self.add(parts_of(error.path().unwrap_or(folder)), Err(Why::Unreadable(kind)))?;
                    continue;
                }
            };
            let parts = parts_of(entry.path());
            let kind = entry.file_type();
            if kind.is_dir() && entry.depth() == DEEPEST_FOLDER {
                self.add(parts, Err(Why::TooDeep))?;
            } else if kind.is_dir() {
                self.count_one()?;
            } else if kind.is_symlink() {
                self.add(parts, Err(Why::Link))?;
            } else if !kind.is_file() {
                self.add(parts, Err(Why::NotPython))?;
            } else if opens_zips {
                self.add_file(parts, entry.into_path(), 0)?;
            } else {
                self.add(parts, Ok(entry.into_path()))?;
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
        if !parts.last().is_some_and(|name| is_zip(Path::new(name))) {
            return self.add(parts, Ok(location));
        }
        if depth == DEEPEST_ARCHIVE {
            return self.add(parts, Err(Why::TooDeep));
        }
        match self.add_archive(&location, &parts, depth + 1)? {
            Ok(()) => Ok(()),
            Err(why) => self.add(parts, Err(why)),
        }
    }

    fn add_archive(
        &mut self,
        location: &Path,
        under: &[String],
        depth: usize,
    ) -> Result<Result<(), Why>, NoFiles> {
        let file = match File::open(location) {
            Ok(file) => io::BufReader::new(file),
            Err(error) => return Ok(Err(Why::Unreadable(error.kind()))),
        };
        let Ok(mut archive) = ZipArchive::new(file) else { return Ok(Err(Why::Damaged)) };
        for index in 0..archive.len() {
            let Ok(entry) = archive.by_index_raw(index) else { return Ok(Err(Why::Damaged)) };
            let Ok(name) = entry.name().map(String::from) else { return Ok(Err(Why::Damaged)) };
            let inner: Vec<_> =
                name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
            let escapes = inner.contains(&"..") || name.starts_with(['/', '\\']);
            if entry.is_dir()
                || (!escapes && inner.iter().any(|part| is_litter(part)))
                || inner.is_empty()
            {
                self.count_one()?;
                continue;
            }
            let most =
                if is_zip(Path::new(&name)) { MOST_UNPACKED_BYTES } else { MOST_ENTRY_BYTES };
            let most = most
                .min(MOST_UNPACKED_BYTES - self.unpacked_bytes)
                .min(entry.compressed_size().saturating_mul(HIGHEST_RATIO).max(1 << 20));
            let size = entry.size();
            let refusal = if escapes {
                Some(Why::Escapes)
            } else if entry.is_symlink() {
                Some(Why::Link)
            } else if size > most {
                Some(Why::TooLarge)
            } else if inner.len() > DEEPEST_FOLDER {
                Some(Why::TooDeep)
            } else {
                None
            };
            drop(entry);
            let parts = under.iter().cloned().chain(inner.into_iter().map(clean)).collect();
            let unpacked = match (refusal, archive.by_index(index)) {
                (Some(why), _) => Err(why),
                (None, Err(_)) => Err(Why::Damaged),
                (None, Ok(entry)) => self.unpack(entry, size)?,
            };
            match unpacked {
                Ok(location) => self.add_file(parts, location, depth)?,
                Err(why) => self.add(parts, Err(why))?,
            }
        }
        Ok(Ok(()))
    }

    /// Writes an entry under a name of ours, so that its own can lead nowhere.
    fn unpack(&mut self, entry: impl Read, size: u64) -> Result<Result<PathBuf, Why>, NoFiles> {
        let no_scratch = |error: io::Error| NoFiles::NoScratch(error.kind());
        let folder = match self.unpacked.take() {
            Some(folder) => folder,
            None => TempDir::with_prefix("tete-a-tete-").map_err(no_scratch)?,
        };
        let folder = self.unpacked.insert(folder);
        let (mut file, location) = tempfile::NamedTempFile::new_in(folder)
            .and_then(|file| file.keep().map_err(|refused| refused.error))
            .map_err(no_scratch)?;
        self.unpacked_bytes += size;
        match io::copy(&mut entry.take(size + 1), &mut file) {
            Ok(written) if written == size => Ok(Ok(location)),
            Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(no_scratch(error)),
            _ => Ok(Err(Why::Damaged)),
        }
    }
}

/// The size of each file under what was opened, and when it was saved.
pub type Stamps = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// The stamps now. A file opened by name has those of the programs beside it too.
pub fn stamps(paths: &[PathBuf]) -> Stamps {
    let mut stamps = Stamps::new();
    for path in paths {
        let has_helpers = super::is_script(path);
        let walk = match path.parent() {
            Some(folder) if has_helpers => WalkDir::new(Path::new(".").join(folder)).max_depth(1),
            _ => WalkDir::new(path),
        };
        for entry in walk.sort_by_file_name().into_iter().take(MOST_FILES).flatten() {
            if (super::is_script(entry.path()) || is_zip(entry.path()) || entry.path() == path)
                && let Ok(metadata) = entry.metadata()
                && metadata.is_file()
            {
                stamps.push((entry.into_path(), metadata.len(), metadata.modified().ok()));
            }
        }
    }
    stamps
}
