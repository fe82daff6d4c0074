//! The window's log, in the data folder.

use env_logger::Target;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

/// The log's name in the data folder.
pub const LOG: &str = "log.txt";
/// Past this many bytes, the log starts again.
const SIZE_LIMIT: u64 = 1 << 20;

/// The file is made only when there is something to write.
pub fn to_folder(folder: PathBuf) {
    super::start(Target::Pipe(Box::new(LogFile(folder))));
}

/// Logs a failure, and goes on.
pub trait OrLog<T> {
    /// `task` completes "could not".
    fn or_log(self, task: &str) -> Option<T>;
}

impl<T, E: std::fmt::Display> OrLog<T> for Result<T, E> {
    fn or_log(self, task: &str) -> Option<T> {
        self.inspect_err(|error| log::warn!("could not {task}: {error}")).ok()
    }
}

/// It is opened for each line, so that erasing and other windows are no trouble.
struct LogFile(PathBuf);

impl Write for LogFile {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        std::fs::create_dir_all(&self.0)?;
        let path = self.0.join(LOG);
        if path.metadata().is_ok_and(|facts| facts.len() > SIZE_LIMIT) {
            std::fs::remove_file(&path)?;
        }
        File::options().create(true).append(true).open(path)?.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_is_made_at_its_first_line_and_starts_again_when_it_is_large() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("data");
        let mut log = LogFile(folder.clone());
        log.write_all(&vec![b'a'; SIZE_LIMIT as usize + 1]).unwrap();
        log.write_all(b"one\n").and_then(|()| log.write_all(b"two\n")).unwrap();
        assert_eq!(std::fs::read_to_string(folder.join(LOG)).unwrap(), "one\ntwo\n");
    }
}
