//! The Python that the tests run, if there is one.

use std::io::Write;
use std::process::Command;
use std::sync::LazyLock;

/// Systems differ in what they call it.
pub static NAME: LazyLock<Option<String>> = LazyLock::new(|| {
    let named = std::env::var("TETE_A_TETE_PYTHON").ok();
    let names = named.as_deref().map_or(vec!["python3", "python", "py"], |name| vec![name]);
    let works = |name: &&str| {
        let probe = "import sys; sys.exit(sys.version_info < (3, 8))";
        Command::new(name).args(["-c", probe]).output().is_ok_and(|output| output.status.success())
    };
    names.into_iter().find(works).map(str::to_owned)
});

/// Whether this test has to be skipped, which it says. With `NEED_PYTHON` set, it fails instead.
pub fn is_skipped() -> bool {
    if NAME.is_none() {
        assert!(std::env::var_os("NEED_PYTHON").is_none(), "there is no Python");
        // Not `eprintln`, which a passing test would hide.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        _ = writeln!(std::io::stderr(), "skipped for lack of Python 3.8: {test}");
    }
    NAME.is_none()
}
