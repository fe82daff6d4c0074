//! `sandbox-exec`, with a profile that denies by default.

use super::super::interpreter::Interpreter;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// A framework's `python3` replaces itself with the one in `Python.app`, so it may execute what is
/// under its own prefix. It can't fork.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow signal (target self))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.os")
    (sysctl-name "kern.hostname" "kern.version" "kern.usrstack64" "kern.argmax"))
(allow file-read-metadata)
(allow file-read* file-map-executable
    (subpath "/usr/lib") (subpath "/System/Library") (subpath "/System/Cryptexes")
    (subpath "/System/Volumes/Preboot/Cryptexes") (subpath "/private/var/db/dyld")
    (subpath "/opt/homebrew/Cellar") (subpath "/usr/local/Cellar"))
(allow file-read*
    (literal "/") (literal "/dev/urandom") (literal "/private/etc/localtime")
    (subpath "/usr/share/locale") (subpath "/usr/share/zoneinfo") (subpath "/private/var/db/timezone"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-write* (subpath (param "SCRATCH")))
(deny file-write-create (vnode-type SYMLINK))
"#;

/// A command that runs Python in the sandbox. Paths go as parameters, so none needs escaping.
pub fn command(interpreter: &Interpreter, scratch: &Path) -> Command {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut define = |name: &str, path: &Path| {
        let mut definition = OsString::from(format!("{name}="));
        definition.push(path.canonicalize().unwrap_or_else(|_| path.into()));
        command.arg("-D").arg(definition);
    };
    define("SCRATCH", scratch);
    let mut profile = PROFILE.to_owned();
    let own = interpreter.prefixes.iter().chain(&interpreter.packages);
    for (number, path) in own.chain([&interpreter.executable]).enumerate() {
        define(&format!("OWN{number}"), path);
        profile += &format!(
            "(allow file-read* file-map-executable process-exec (subpath (param \"OWN{number}\")))\n"
        );
    }
    command.arg("-p").arg(profile).arg(&interpreter.executable);
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_path_is_written_into_the_profile() {
        let odd = Path::new("/nowhere/a\") (allow default) (\"b");
        let interpreter = Interpreter {
            executable: odd.join("python3"),
            prefixes: vec![odd.into()],
            packages: Vec::new(),
            user_base: odd.into(),
        };
        let command = command(&interpreter, odd);
        let arguments: Vec<_> = command.get_args().map(|each| each.to_string_lossy()).collect();
        let profile = &arguments[arguments.len() - 2];
        assert!(profile.contains("(deny default)") && !profile.contains("nowhere"), "{profile}");
        assert!(arguments.contains(&format!("OWN0={}", odd.display()).into()));
    }
}
