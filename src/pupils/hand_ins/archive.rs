//! Lists a zip or a tar, and takes files out of it.

use super::Why;
use flate2::read::MultiGzDecoder;
use oem_cp::code_table::DECODING_TABLE_CP850;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use zip::ZipArchive;

/// All that may come out of a class's archives.
pub const MOST_UNPACKED_BYTES: u64 = 2 << 30;
/// The most entries of one archive, litter included.
const MOST_ENTRIES: usize = 500_000;
/// No real file above a mebibyte shrinks this much.
const HIGHEST_RATIO: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Zip,
    Tar,
    GzippedTar,
    /// One that we know by its name, and can't open.
    Unknown,
}

const ENDINGS: [(&str, Packing); 9] = [
    (".zip", Packing::Zip),
    (".tar", Packing::Tar),
    (".tar.gz", Packing::GzippedTar),
    (".tgz", Packing::GzippedTar),
    (".tar.bz2", Packing::Unknown),
    (".tar.xz", Packing::Unknown),
    (".tar.zst", Packing::Unknown),
    (".rar", Packing::Unknown),
    (".7z", Packing::Unknown),
];

/// An archive's name without its ending, and the format that the ending tells.
pub fn split_name(name: &str) -> Option<(&str, Packing)> {
    let lowered = name.to_ascii_lowercase();
    let (ending, format) = ENDINGS.into_iter().find(|(ending, _)| lowered.ends_with(ending))?;
    Some((&name[..name.len() - ending.len()], format))
}

/// Whether its name says that it is an archive.
pub fn is_archive(path: &Path) -> bool {
    split_name(&path.to_string_lossy()).is_some()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    Link,
}

pub struct Member {
    pub index: usize,
    pub name: String,
    pub kind: Kind,
    pub size: u64,
    /// Whether it has shrunk more than a real file does.
    pub is_inflated: bool,
}

pub struct Archive<'a> {
    pub location: &'a Path,
    pub format: Packing,
}

impl Archive<'_> {
    /// Fails if it can't be opened, or holds too much.
    pub fn entries(&self) -> Result<Vec<Member>, Why> {
        let entries = match self.format {
            Packing::Zip => self.zip_entries()?,
            Packing::Tar | Packing::GzippedTar => self.tar_entries()?,
            Packing::Unknown => return Err(Why::UnknownArchive),
        };
        if entries.len() > MOST_ENTRIES {
            return Err(Why::TooManyFiles);
        }
        Ok(entries)
    }

    /// Writes these entries into a folder, under names of ours, so that their own can lead nowhere.
    /// Gives each one's place by its index. A damaged one has none.
    /// Fails only if the folder can't be written to.
    pub fn extract(
        &self,
        wanted: &[&Member],
        folder: &Path,
    ) -> io::Result<BTreeMap<usize, PathBuf>> {
        let mut places = BTreeMap::new();
        let mut keep = |entry: &Member, content: &mut dyn Read| -> io::Result<()> {
            let place = write_out(content, entry.size, folder)?;
            places.extend(place.map(|place| (entry.index, place)));
            Ok(())
        };
        if self.format == Packing::Zip {
            let Ok(mut zip) = self.open_zip() else { return Ok(places) };
            for entry in wanted {
                if let Ok(mut content) = zip.by_index(entry.index) {
                    keep(entry, &mut content)?;
                }
            }
        } else {
            let Ok(mut tar) = self.open_tar() else { return Ok(places) };
            let mut wanted = wanted.iter().peekable();
            let contents = tar.entries().into_iter().flatten().map_while(Result::ok);
            for (index, mut content) in contents.enumerate() {
                if let Some(entry) = wanted.next_if(|entry| entry.index == index) {
                    keep(entry, &mut content)?;
                }
            }
        }
        Ok(places)
    }

    fn open(&self) -> Result<BufReader<File>, Why> {
        File::open(self.location).map(BufReader::new).map_err(|error| Why::Unreadable(error.kind()))
    }

    fn open_zip(&self) -> Result<ZipArchive<BufReader<File>>, Why> {
        ZipArchive::new(self.open()?).map_err(|_| Why::Damaged)
    }

    /// A tar can't be passed over without unpacking it, so the limits are on the whole.
    fn open_tar(&self) -> Result<tar::Archive<io::Take<Box<dyn Read>>>, Why> {
        let file = self.open()?;
        let packed = self.location.metadata().map_or(0, |metadata| metadata.len());
        let stream: Box<dyn Read> = match self.format {
            Packing::GzippedTar => Box::new(MultiGzDecoder::new(file)),
            _ => Box::new(file),
        };
        Ok(tar::Archive::new(stream.take(most_unpacked(packed).min(MOST_UNPACKED_BYTES))))
    }

    fn zip_entries(&self) -> Result<Vec<Member>, Why> {
        let zip = self.open_zip()?;
        let mut entries = Vec::new();
        for index in 0..zip.len().min(MOST_ENTRIES + 1) {
            let entry = zip.by_index_data(index).map_err(|_| Why::Damaged)?;
            entries.push(Member {
                index,
                name: zip_name(entry.name_raw()),
                kind: kind(entry.is_dir(), entry.is_symlink()),
                size: entry.size(),
                is_inflated: entry.size() > most_unpacked(entry.compressed_size()),
            });
        }
        Ok(entries)
    }

    fn tar_entries(&self) -> Result<Vec<Member>, Why> {
        let mut tar = self.open_tar()?;
        let entries = read_tar(&mut tar);
        if tar.into_inner().limit() == 0 {
            return Err(Why::TooLarge);
        }
        entries.map_err(|_| Why::Damaged)
    }
}

fn read_tar(tar: &mut tar::Archive<impl Read>) -> io::Result<Vec<Member>> {
    let mut entries = Vec::new();
    for (index, entry) in tar.entries()?.enumerate().take(MOST_ENTRIES + 1) {
        let entry = entry?;
        let entry_type = entry.header().entry_type();
        if entry_type.is_pax_global_extensions() {
            continue;
        }
        entries.push(Member {
            index,
            name: crate::notation::encoding::as_text(&entry.path_bytes()).into_owned(),
            kind: kind(entry_type.is_dir(), entry_type.is_symlink() || entry_type.is_hard_link()),
            size: entry.size(),
            is_inflated: false,
        });
    }
    Ok(entries)
}

fn kind(is_folder: bool, is_link: bool) -> Kind {
    if is_folder {
        Kind::Folder
    } else if is_link {
        Kind::Link
    } else {
        Kind::File
    }
}

fn most_unpacked(packed: u64) -> u64 {
    packed.saturating_mul(HIGHEST_RATIO).max(1 << 20)
}

/// Windows writes names in its console's code page, which in Western Europe is CP850.
fn zip_name(raw: &[u8]) -> String {
    match str::from_utf8(raw) {
        Ok(name) => name.to_owned(),
        Err(_) => oem_cp::decode_string_complete_table(raw, &DECODING_TABLE_CP850),
    }
}

/// `None` if the content is damaged. Not `io::copy`, whose errors don't say which side failed.
fn write_out(content: &mut dyn Read, size: u64, folder: &Path) -> io::Result<Option<PathBuf>> {
    let (mut file, place) = tempfile::NamedTempFile::new_in(folder)?.keep()?;
    let mut content = content.take(size + 1);
    let mut buffer = [0; 16 << 10];
    while let Ok(count) = content.read(&mut buffer) {
        if count == 0 {
            return Ok((content.limit() == 1).then_some(place));
        }
        file.write_all(&buffer[..count])?;
    }
    Ok(None)
}
