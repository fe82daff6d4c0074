//! Whether the tests that need Python can run.

use std::io::Write;
use std::process::Command;

/// Whether this test has to be skipped, which it says. With `NEED_PYTHON` set, it fails instead.
pub fn is_skipped() -> bool {
    let named = std::env::var("TETE_A_TETE_PYTHON").ok();
    let names = named.as_deref().map_or(vec!["python3", "python", "py"], |name| vec![name]);
    let works = |name: &&str| {
        let probe = "import sys; sys.exit(sys.version_info < (3, 8))";
        Command::new(name).args(["-c", probe]).output().is_ok_and(|output| output.status.success())
    };
    let is_missing = !names.iter().any(works);
    if is_missing {
        assert!(std::env::var_os("NEED_PYTHON").is_none(), "there is no Python");
        // Not `eprintln`, which a passing test would hide.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        _ = writeln!(std::io::stderr(), "skipped for lack of Python 3.8: {test}");
    }
    is_missing
}
