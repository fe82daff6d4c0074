//! An AppContainer of its own for each process, with no network, and a job that caps its memory.

use super::super::interpreter::Interpreter;
use super::{Child, Launch, MOST_MEMORY, Spawned};
use rappct::acl::{AccessMask, ResourcePath, grant_to_capability, grant_to_package};
use rappct::capability::derive_named_capability_sids;
use rappct::{
    AppContainerProfile, JobLimits, LaunchOptions, LaunchedIo, SecurityCapabilitiesBuilder,
    StdioConfig, launch_in_container_with_io,
};
use std::io;
use std::sync::Once;
use std::time::Duration;

/// Each of our containers has it, and Python's folders are opened to those that do.
const CAPABILITY: &str = "teteATetePython";
const READ_AND_EXECUTE: AccessMask = AccessMask(0x0012_00A9);
/// Reading, writing and deleting, but no change of rights.
const MODIFY: AccessMask = AccessMask(0x0013_01BF);

/// A container, and its process once that has started. Dropping it removes both.
pub struct Contained {
    profile: Option<AppContainerProfile>,
    process: Option<LaunchedIo>,
}

impl Drop for Contained {
    fn drop(&mut self) {
        if let Some(mut process) = self.process.take() {
            // Closing the job ends the process.
            process.job_guard = None;
            if let Err(error) = process.wait(Some(Duration::from_secs(5))) {
                log::warn!("Python could not be ended: {error}");
            }
        }
        if let Some(Err(error)) = self.profile.take().map(AppContainerProfile::delete) {
            log::warn!("a container could not be removed: {error}");
        }
    }
}

pub fn spawn(launch: &Launch) -> io::Result<Spawned> {
    // Wine sets this variable, and ends any program that asks it for a container.
    if std::env::var_os("WINECONFIGDIR").is_some() {
        return Err(io::Error::new(io::ErrorKind::Unsupported, "Wine"));
    }
    let name = format!("tete-a-tete.{:x}", crate::chance::fresh_seed());
    let profile = AppContainerProfile::ensure(&name, "Tête-à-tête", Some("Pupils' programs"))
        .map_err(io::Error::other)?;
    let started = start(launch, &profile);
    let mut contained = Contained { profile: Some(profile), process: None };
    let process = contained.process.insert(started.map_err(io::Error::other)?);
    let input = process.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let output = process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
    Ok((Child::Contained(contained), Box::new(input), Box::new(output)))
}

fn start(launch: &Launch, profile: &AppContainerProfile) -> rappct::Result<LaunchedIo> {
    static OPENED: Once = Once::new();
    let capabilities = derive_named_capability_sids(&[CAPABILITY])?;
    OPENED.call_once(|| {
        for capability in &capabilities {
            open_to(&launch.interpreter, &capability.sid_sddl);
        }
    });
    grant_to_package(ResourcePath::Directory(launch.scratch.clone()), &profile.sid, MODIFY)?;
    let security =
        SecurityCapabilitiesBuilder::new(&profile.sid).with_named(&[CAPABILITY]).build()?;
    let executable = windowless(&launch.interpreter.executable);
    // None of the arguments holds a quote or a backslash.
    let arguments = Launch::ARGUMENTS.map(|argument| format!("\"{argument}\"")).join(" ");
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
fn windowless(executable: &std::path::Path) -> std::path::PathBuf {
    let twin = executable.with_file_name("pythonw.exe");
    if twin.is_file() { twin } else { executable.into() }
}

/// A Python installed for one person, as Thonny's is, can't be read from a container until this
/// is done. One under Program Files refuses the change, and can be read already.
fn open_to(interpreter: &Interpreter, capability: &str) {
    let mut folders: Vec<_> = interpreter.prefixes.iter().chain(&interpreter.packages).collect();
    folders.sort();
    folders.dedup_by(|inner, outer| inner.starts_with(outer));
    for folder in folders.into_iter().filter(|folder| folder.is_dir()) {
        let target = ResourcePath::Directory(folder.clone());
        if let Err(error) = grant_to_capability(target, capability, READ_AND_EXECUTE) {
            log::info!("{} was left as it is: {error}", folder.display());
        }
    }
}
