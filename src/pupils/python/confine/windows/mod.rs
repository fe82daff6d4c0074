//! An AppContainer of its own for each process, with no network, and a job that caps its memory.

mod profile;

use super::super::child::{Child, Spawned};
use super::super::interpreter::Interpreter;
use super::{MOST_MEMORY, Spawn};
use profile::Profile;
use rappct::acl::{AccessMask, ResourcePath, grant_to_capability, grant_to_package};
use rappct::capability::derive_named_capability_sids;
use rappct::{
    AcError, JobLimits, LaunchOptions, LaunchedIo, SecurityCapabilitiesBuilder, StdioConfig,
    launch_in_container_with_io,
};
use std::error::Error;
use std::io;
use std::os::windows::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

/// Each of our containers has it, and Python's folders are opened to those that do.
const CAPABILITY: &str = "teteATetePython";
const READ_AND_EXECUTE: AccessMask = AccessMask(0x0012_00A9);
/// Reading, writing and deleting, but no change of rights.
const MODIFY: AccessMask = AccessMask(0x0013_01BF);
/// How long a process may take to end, once its job is closed.
const ENDING_TIME: Duration = Duration::from_secs(5);

/// A process in its container. Once the process has ended, dropping it removes the container.
struct Contained {
    process: Option<LaunchedIo>,
    status: ExitStatus,
    profile: Profile,
}

impl Child for Contained {
    fn end(&mut self) -> io::Result<ExitStatus> {
        if let Some(mut process) = self.process.take() {
            // Closing the job ends the process.
            process.job_guard = None;
            self.status = ExitStatus::from_raw(process.wait(Some(ENDING_TIME)).map_err(in_full)?);
        }
        Ok(self.status)
    }

    /// The container's own folder, to which Windows redirects `TEMP` and `LOCALAPPDATA`.
    fn own_folder(&self) -> Option<&Path> {
        Some(&self.profile.folder)
    }
}

/// With the system's own words, which rappct's message leaves out.
fn in_full(error: AcError) -> io::Error {
    match error.source() {
        Some(source) => io::Error::other(format!("{error}: {source}")),
        None => io::Error::other(error),
    }
}

/// Wine sets this variable, and ends any program that asks it for a container.
fn is_wine() -> bool {
    std::env::var_os("WINECONFIGDIR").is_some()
}

pub fn spawn(launch: &Spawn) -> io::Result<Spawned> {
    if is_wine() {
        return Err(io::Error::new(io::ErrorKind::Unsupported, "Wine"));
    }
    let profile = Profile::create(&launch.scratch)?;
    let mut process = start(launch, &profile).map_err(in_full)?;
    Ok(Spawned {
        input: Box::new(process.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?),
        output: Box::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?),
        errors: Box::new(process.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?),
        child: Box::new(Contained {
            process: Some(process),
            status: ExitStatus::default(),
            profile,
        }),
    })
}

fn start(launch: &Spawn, profile: &Profile) -> rappct::Result<LaunchedIo> {
    grant_to_package(ResourcePath::Directory(launch.scratch.clone()), profile.sid(), MODIFY)?;
    let security =
        SecurityCapabilitiesBuilder::new(profile.sid()).with_named(&[CAPABILITY]).build()?;
    let executable = windowless(&launch.interpreter.executable);
    // None of the arguments holds a quote or a backslash.
    let arguments = Spawn::ARGUMENTS.map(|argument| format!("\"{argument}\"")).join(" ");
    let options = LaunchOptions {
        exe: executable.clone(),
        cmdline: Some(format!("\"{}\" {arguments}", executable.display())),
        cwd: Some(launch.scratch.clone()),
        env: Some(launch.environment()),
        stdio: StdioConfig::Pipe,
        join_job: Some(JobLimits {
            memory_bytes: usize::try_from(MOST_MEMORY).ok(),
            cpu_rate_percent: None,
            kill_on_job_close: true,
        }),
        ..LaunchOptions::default()
    };
    launch_in_container_with_io(&security, &options)
}

/// `pythonw.exe` opens no console, and still has the pipes that it is given.
fn windowless(executable: &Path) -> PathBuf {
    let twin = executable.with_file_name("pythonw.exe");
    if twin.is_file() { twin } else { executable.into() }
}

/// A container reads Program Files already. The Store's Python is there too, and no change of
/// rights would help it.
pub fn closed_folders(interpreter: &Interpreter) -> Vec<PathBuf> {
    let open = ["ProgramFiles", "ProgramFiles(x86)", "ProgramW6432"].map(std::env::var_os);
    let is_closed = |folder: &&PathBuf| {
        folder.is_dir() && !open.iter().flatten().any(|open| folder.starts_with(open))
    };
    if is_wine() || !interpreter.prefixes.iter().any(|prefix| is_closed(&prefix)) {
        return Vec::new();
    }
    let own = interpreter.prefixes.iter().chain(&interpreter.packages);
    let mut folders: Vec<_> = own.filter(is_closed).cloned().collect();
    folders.sort();
    folders.dedup_by(|inner, outer| inner.starts_with(outer));
    folders
}

/// A folder whose rights the person may not change is left as it is, and the next start says so.
pub fn open_folders(folders: &[PathBuf]) {
    for folder in folders {
        if let Err(error) = open_folder(folder) {
            log::warn!("{} was left as it is: {error}", folder.display());
        }
    }
}

fn open_folder(folder: &Path) -> rappct::Result<()> {
    for capability in derive_named_capability_sids(&[CAPABILITY])? {
        let target = ResourcePath::Directory(folder.into());
        grant_to_capability(target, &capability.sid_sddl, READ_AND_EXECUTE)?;
    }
    Ok(())
}
