//! What systems and tools leave among a pupil's files. It is passed over, and never counted.

use std::path::Path;

const NAMES: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "Thumbs.db",
    "desktop.ini",
    "site-packages",
    "venv",
    "$RECYCLE.BIN",
    "System Volume Information",
];
/// The file that makes a folder a virtual environment, whatever its name.
pub const VENV_MARK: &str = "pyvenv.cfg";
/// A pupil's own files may lie beside these.
const VENV_PARTS: [&str; 7] = [VENV_MARK, "bin", "include", "lib", "lib64", "scripts", "share"];

/// Whether a file or a folder of this name is litter. `is_in_venv` says whether the folder that
/// holds it has a [`VENV_MARK`].
pub fn is_litter(name: &str, is_in_venv: impl FnOnce() -> bool) -> bool {
    if name.starts_with('.') || name.starts_with("~$") || NAMES.contains(&name) {
        return true;
    }
    VENV_PARTS.iter().any(|part| part.eq_ignore_ascii_case(name)) && is_in_venv()
}

/// The file that makes a folder a class's, and the folders that we write beside it.
pub const JOURNAL: &str = "tete-a-tete-class.jsonl";
pub const COPIES: &str = "hand-ins";
pub const HANDED_BACK: [&str; 2] = ["print", "moodle"];

/// Whether this is a class's folder, or what we keep in one. Pupils' files may lie there too.
pub fn is_kept_class(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_ours = [JOURNAL, COPIES].contains(&&*name)
        || HANDED_BACK.contains(&&*name)
        || name.ends_with(".html")
        || (name.starts_with("marks") && name.ends_with(".csv"));
    path.join(JOURNAL).is_file() || (is_ours && path.with_file_name(JOURNAL).is_file())
}
