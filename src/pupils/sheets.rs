//! Writes files into a teacher's folder, and never over one that isn't ours or that has changed since.

use crate::draft;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::Path;

/// Lists the files that we have written there, with their checksums.
pub const LEDGER: &str = ".tete-a-tete-sheets.json";
const LONGEST_STEM: usize = 50;
/// Windows keeps these names for devices.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A file to write.
pub struct Document {
    /// Its path in the folder, less its extension.
    stem: String,
    extension: &'static str,
    bytes: Vec<u8>,
}

impl Document {
    /// `stem` is one that a file can have.
    pub fn new(stem: &str, extension: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { stem: stem.to_owned(), extension, bytes: bytes.into() }
    }

    pub fn under(self, folder: &str) -> Self {
        Self { stem: format!("{folder}/{}", self.stem), ..self }
    }
}

fn read_ledger(folder: &Path) -> BTreeMap<String, u32> {
    let bytes = std::fs::read(folder.join(LEDGER)).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

/// Whether we wrote this file, and nobody has changed it.
pub fn is_as_written(folder: &Path, name: &str) -> bool {
    let path = folder.join(name);
    path.exists() && may_replace(&path, read_ledger(folder).get(name))
}

/// Writes each document under its own name, or beside a file that has it, as `Lea (2).html`.
/// Returns how many went beside another. Fails with the system's error.
pub fn write(folder: &Path, documents: Vec<Document>) -> io::Result<usize> {
    let mut ledger = read_ledger(folder);
    // Most systems take `lea` and `Lea` for one name.
    let own_name = |each: &Document| format!("{}.{}", each.stem, each.extension).to_lowercase();
    let mut taken: BTreeSet<_> = documents.iter().map(own_name).collect();
    let mut displaced = 0;
    for Document { stem, extension, bytes } in documents {
        let mut name = format!("{stem}.{extension}");
        let is_free = |name: &String| may_replace(&folder.join(name), ledger.get(name));
        if !is_free(&name) {
            let mut others = (2..).map(|copy| format!("{stem} ({copy}).{extension}"));
            let other = others.find(|name| is_free(name) && taken.insert(name.to_lowercase()));
            name = other.expect("the numbers never end");
            displaced += 1;
        }
        replace(&folder.join(&name), &bytes)?;
        ledger.insert(name, crc32fast::hash(&bytes));
        // At once, so that a failure further on leaves this file known as ours.
        replace(&folder.join(LEDGER), &serde_json::to_vec(&ledger)?)?;
    }
    Ok(displaced)
}

/// A zip of these texts, each at its path. Fails with the system's error.
pub fn zip(files: &[(String, String)]) -> io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(path, zip::write::SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn may_replace(path: &Path, checksum: Option<&u32>) -> bool {
    match path.symlink_metadata() {
        Ok(metadata) => {
            metadata.is_file()
                && std::fs::read(path).is_ok_and(|bytes| Some(&crc32fast::hash(&bytes)) == checksum)
        }
        // If the folder is at fault, writing says so.
        Err(_) => true,
    }
}

/// Fails with the system's error.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut draft = draft::beside(path)?;
    draft.write_all(bytes)?;
    draft::keep(draft, path)
}

/// The name, with what a file's name can't hold replaced.
pub fn safe_stem(name: &str) -> String {
    let safe = |c: char| if c.is_control() || "/\\:*?\"<>|".contains(c) { '_' } else { c };
    let stem: String = name.chars().map(safe).take(LONGEST_STEM).collect();
    let stem = stem.trim_matches(['.', ' ']);
    let device =
        stem.split('.').next().unwrap_or_default().trim_end_matches(|c: char| c.is_ascii_digit());
    if stem.is_empty() || DEVICES.contains(&device.to_lowercase().as_str()) {
        return format!("_{stem}");
    }
    stem.to_owned()
}
