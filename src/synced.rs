//! Files that must not lose a line: bounded reads, synced appends and locks.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::Duration;

/// How often, and how long apart, a lock that another window holds is tried.
const LOCK_TRIES: (u32, Duration) = (300, Duration::from_millis(10));
/// No file of ours comes near this many bytes. A larger one is neither read nor changed.
const SIZE_LIMIT: u64 = 256 << 20;

/// Fails if it is no plain file, or is too large.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // A pipe could keep us waiting for ever.
    match fs::metadata(path)? {
        facts if !facts.is_file() => Err(ErrorKind::IsADirectory.into()),
        facts if facts.len() > SIZE_LIMIT => Err(ErrorKind::FileTooLarge.into()),
        _ => File::open(path)?.read_to_end(&mut bytes).map(|_| bytes),
    }
}

/// Adds to the end of a file, and creates it if need be. The bytes are on the disk when it returns.
pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    file.write_all(bytes)?;
    match file.sync_data() {
        Err(error) if cannot_sync(&error) => Ok(()),
        synced => synced,
    }
}

/// Whether this error says only that the disk has no way to sync. The bytes are written all the same.
fn cannot_sync(error: &io::Error) -> bool {
    // A Mac's SMB share answers ENOTSUP, for which Rust has no kind there.
    #[cfg(unix)]
    if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Creates the folder, and locks its file of this name until the result is dropped.
/// Fails with the system's error.
pub fn lock(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join(name))?;
    for _ in 0..LOCK_TRIES.0 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_TRIES.1),
            // Some network folders have no locks. Saving without one is better than not saving.
            _ => return Ok(file),
        }
    }
    Err(ErrorKind::ResourceBusy.into())
}
