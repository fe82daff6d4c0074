//! A process of ours, and its pipes.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

/// A process, however it was started.
pub trait Child: Send {
    /// Ends it, unless it has ended by itself. Fails with the system's error.
    fn end(&mut self) -> io::Result<ExitStatus>;

    /// A folder in which the system lets it write, besides its scratch folder.
    fn own_folder(&self) -> Option<&Path> {
        None
    }

    /// The processor time that it has used, where the system tells.
    fn processor_seconds(&self) -> Option<f64> {
        None
    }
}

struct Plain(std::process::Child);

impl Child for Plain {
    fn end(&mut self) -> io::Result<ExitStatus> {
        self.0.kill()?;
        self.0.wait()
    }

    #[cfg(target_os = "linux")]
    fn processor_seconds(&self) -> Option<f64> {
        const TICKS_IN_A_SECOND: f64 = 100.0;
        let status = std::fs::read_to_string(format!("/proc/{}/stat", self.0.id())).ok()?;
        // Its time in user mode and in the kernel come 12th and 13th after its name.
        let (_, fields) = status.rsplit_once(')')?;
        let ticks = fields.split_whitespace().skip(11).take(2).map(str::parse::<f64>);
        Some(ticks.sum::<Result<f64, _>>().ok()? / TICKS_IN_A_SECOND)
    }
}

/// A process that has just started, and its pipes.
pub struct Spawned {
    pub child: Box<dyn Child>,
    pub input: Box<dyn Write + Send>,
    pub output: Box<dyn Read + Send>,
    pub errors: Box<dyn Read + Send>,
}

impl Spawned {
    /// Fails with the system's error.
    pub fn of(command: &mut Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn()?;
        Ok(Self {
            input: Box::new(child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?),
            output: Box::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?),
            errors: Box::new(child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?),
            child: Box::new(Plain(child)),
        })
    }
}
