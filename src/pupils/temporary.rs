//! Our part of the folder for temporary files. Pupils' files leave it when we stop, or after a
//! kill, when it is next used.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;
use tempfile::TempDir;

/// How the name of each root begins.
pub const PREFIX: &str = "tete-a-tete-";
/// A file of each root, which is locked for as long as its program lives.
const LOCK: &str = "lock";
/// A thread or a process may still be adding files while a root is removed.
const REMOVALS: usize = 10;
const BETWEEN_REMOVALS: Duration = Duration::from_millis(20);

/// Dropping it removes it.
#[derive(Debug)]
pub struct TempFolder {
    folder: TempDir,
    _root: Arc<Root>,
}

impl TempFolder {
    /// An empty folder. Fails with the system's error.
    pub fn new() -> io::Result<Self> {
        let root = root()?;
        Ok(Self { folder: TempDir::with_prefix_in("", &root.path)?, _root: root })
    }

    /// It has no link in it, since a confinement compares real paths.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Whether the error says that the disk has no more room for us.
pub fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

/// Holds all the folders of this program, and lasts as long as any of them.
#[derive(Debug)]
struct Root {
    _lock: File,
    _folder: TempDir,
    path: PathBuf,
}

struct Shared {
    root: Weak<Root>,
    has_stopped: bool,
}

fn shared() -> MutexGuard<'static, Shared> {
    static SHARED: Mutex<Shared> = Mutex::new(Shared { root: Weak::new(), has_stopped: false });
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn root() -> io::Result<Arc<Root>> {
    let mut shared = shared();
    if shared.has_stopped {
        return Err(io::ErrorKind::Interrupted.into());
    }
    if let Some(root) = shared.root.upgrade().filter(|root| root.path.is_dir()) {
        return Ok(root);
    }
    static FIRST_USE: std::sync::Once = std::sync::Once::new();
    FIRST_USE.call_once(|| {
        remove_abandoned();
        #[cfg(unix)]
        remove_on_signals();
    });
    let root = Arc::new(Root::new()?);
    shared.root = Arc::downgrade(&root);
    Ok(root)
}

impl Root {
    fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir()?;
        let path = if cfg!(unix) { folder.path().canonicalize()? } else { folder.path().into() };
        // It gets its name once it is locked, so that nobody takes this root for an abandoned one.
        let draft = path.join("draft");
        let lock = File::create(&draft)?;
        match lock.lock() {
            Ok(()) => fs::rename(draft, path.join(LOCK))?,
            Err(error) => log::warn!("{} has no lock: {error}", path.display()),
        }
        Ok(Self { _lock: lock, _folder: folder, path })
    }
}

/// Removes all our folders, even those in use, and refuses new ones. It is for a program that is
/// about to end without waiting for its threads.
pub fn remove_all() {
    let mut shared = shared();
    shared.has_stopped = true;
    let Some(root) = shared.root.upgrade() else { return };
    for _ in 0..REMOVALS {
        if remove(&root.path).is_ok() {
            return;
        }
        std::thread::sleep(BETWEEN_REMOVALS);
    }
}

/// Windows keeps the folder in which a process runs, so each is emptied whatever became of the
/// others. The lock goes last, so that what is left is found again.
fn remove(root: &Path) -> io::Result<()> {
    let mut outcome = Ok(());
    for entry in root.read_dir()?.flatten() {
        if entry.file_name() != LOCK {
            outcome = outcome.and(fs::remove_dir_all(entry.path()));
        }
    }
    outcome?;
    fs::remove_dir_all(root)
}

fn remove_abandoned() {
    for entry in std::env::temp_dir().read_dir().into_iter().flatten().flatten() {
        let is_root = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        if is_root
            && is_abandoned(&entry.path())
            && let Err(error) = fs::remove_dir_all(entry.path())
        {
            log::warn!("{} could not be removed: {error}", entry.path().display());
        }
    }
}

fn is_abandoned(root: &Path) -> bool {
    let lock = root.join(LOCK);
    lock.is_file() && File::open(lock).is_ok_and(|file| file.try_lock().is_ok())
}

/// Ctrl+C and the end of a session would otherwise end the program at once.
#[cfg(unix)]
fn remove_on_signals() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = match signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) {
        Ok(signals) => signals,
        Err(error) => return log::warn!("signals can't be caught: {error}"),
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            remove_all();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}
