//! Writes files into a teacher's folder, and never over one that isn't ours or that has changed since.

use crate::draft;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::Path;

/// Lists the files that we have written there, with their checksums.
const LEDGER: &str = ".tete-a-tete-sheets.json";
const LONGEST_STEM: usize = 50;
/// Windows keeps these names for devices.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A file to write.
pub struct Document {
    /// Any text. What a file's name can't hold is replaced.
    pub stem: String,
    pub extension: &'static str,
    pub text: String,
}

/// Writes each document under its own name, or beside a file that has it, as `Lea (2).html`.
/// Returns how many went beside another. Fails with the system's error.
pub fn write(folder: &Path, documents: impl IntoIterator<Item = Document>) -> io::Result<usize> {
    std::fs::create_dir_all(folder)?;
    let ledger_path = folder.join(LEDGER);
    let ledger =
        std::fs::read(&ledger_path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let mut ledger: BTreeMap<String, u32> = ledger.unwrap_or_default();
    let mut written = BTreeSet::new();
    let mut displaced = 0;
    for document in documents {
        let stem = safe_stem(&document.stem);
        let mut has_met_another = false;
        for copy in 1.. {
            let suffix = if copy == 1 { String::new() } else { format!(" ({copy})") };
            let name = format!("{stem}{suffix}.{}", document.extension);
            // Most systems take `lea` and `Lea` for one name.
            if written.contains(&name.to_lowercase()) {
                continue;
            }
            let path = folder.join(&name);
            if !may_replace(&path, ledger.get(&name)) {
                has_met_another = true;
                continue;
            }
            replace(&path, document.text.as_bytes())?;
            written.insert(name.to_lowercase());
            ledger.insert(name, crc32fast::hash(document.text.as_bytes()));
            break;
        }
        displaced += usize::from(has_met_another);
    }
    replace(&ledger_path, &serde_json::to_vec(&ledger)?)?;
    Ok(displaced)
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

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft::beside(path)?;
    draft.write_all(bytes)?;
    draft::keep(draft, path)
}

fn safe_stem(name: &str) -> String {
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
