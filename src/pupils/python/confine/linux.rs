//! Landlock for files, seccomp for all else, and limits on memory and on the size of files.

use super::super::interpreter::Interpreter;
use super::super::scratch::MOST_BYTES;
use super::{LAUNCHER, MOST_MEMORY, MOST_OPEN_FILES, syscalls};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, Signal, set_parent_process_death_signal, setrlimit};
use std::convert::Infallible;
use std::error::Error;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Then come the paths that Python may read, `--`, and Python's own command.
const HIDDEN_ARGUMENT: &str = "--become-confined-python";

/// The libraries that Python loads, and the system's tables that they read.
const SYSTEM_FILES: [&str; 13] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/nix/store",
    "/gnu/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/usr/share/zoneinfo",
    "/usr/share/locale",
    "/dev/urandom",
    "/dev/null",
];

/// A command that becomes a confined Python, in its current folder.
pub fn command(interpreter: &Interpreter) -> Command {
    let launcher = LAUNCHER.get().map_or(Path::new("/proc/self/exe"), PathBuf::as_path);
    let mut command = Command::new(launcher);
    command.arg(HIDDEN_ARGUMENT).args(&interpreter.packages);
    for prefix in &interpreter.prefixes {
        command.args(["lib", "lib64", "pyvenv.cfg"].map(|part| prefix.join(part)));
    }
    command.arg("--").arg(&interpreter.executable);
    command
}

pub fn become_python_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == HIDDEN_ARGUMENT) {
        let readable: Vec<_> = arguments.by_ref().take_while(|path| path != "--").collect();
        let python = arguments.next().unwrap_or_default();
        let Err(error) = become_python(&readable, &python, arguments);
        // The game quotes this line in place of Python's last words.
        eprintln!("{error}");
        std::process::exit(2);
    }
}

fn become_python(
    readable: &[OsString],
    python: &OsString,
    arguments: impl Iterator<Item = OsString>,
) -> Result<Infallible, Box<dyn Error>> {
    set_parent_process_death_signal(Some(Signal::KILL))?;
    for (resource, most) in [
        (Resource::As, MOST_MEMORY),
        (Resource::Fsize, MOST_BYTES),
        (Resource::Nofile, MOST_OPEN_FILES),
        (Resource::Core, 0),
    ] {
        // A limit that is lower already can't be raised, and needn't be.
        let present = rustix::process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
        let most = Some(most.min(present));
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    restrict_files(readable, python)?;
    syscalls::restrict()?;
    Err(Command::new(python).args(arguments).exec().into())
}

fn restrict_files(readable: &[OsString], python: &OsString) -> Result<(), Box<dyn Error>> {
    // Older kernels enforce the rights that they know, and seccomp refuses the rest.
    let abi = ABI::V5;
    let read = AccessFs::from_read(abi);
    let work = AccessFs::ReadFile
        | AccessFs::ReadDir
        | AccessFs::WriteFile
        | AccessFs::Truncate
        | AccessFs::MakeReg
        | AccessFs::MakeDir
        | AccessFs::RemoveFile
        | AccessFs::RemoveDir
        | AccessFs::Refer;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM_FILES, read))?
        .add_rules(path_beneath_rules(readable.iter().chain([python]), read))?
        .add_rules(path_beneath_rules(["/dev/null", "."], work))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("Landlock (Linux 5.13)".into());
    }
    Ok(())
}
