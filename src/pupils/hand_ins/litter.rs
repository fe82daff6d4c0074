//! What systems and tools leave among a pupil's files. It is passed over, and never counted.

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
