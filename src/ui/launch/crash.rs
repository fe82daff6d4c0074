//! A crash leaves a report, and says so.

use super::alert;
use crate::text::{Language, Text, t};
use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::{fs, process, thread};

/// Makes a panic on any thread write a report, show a message and end the program.
pub fn install(folder: Option<PathBuf>, language: impl Fn() -> Language + Send + Sync + 'static) {
    std::panic::set_hook(Box::new(move |panic| {
        let version = env!("CARGO_PKG_VERSION");
        let report = format!(
            "Tête-à-tête {version} on {OS} {ARCH}\n{panic}\n\n{}\n",
            Backtrace::force_capture()
        );
        let cause = panic.payload_as_str().unwrap_or_default();
        let message = explain(&Text::new(language()), cause, &report, folder.as_deref());
        alert::print(&message);
        // On its own thread, so that the box doesn't feed events to the window that just broke.
        _ = thread::Builder::new().spawn(move || alert::show(&message)).map(|shown| shown.join());
        crate::pupils::temporary::remove_all();
        process::exit(101);
    }));
}

/// Writes the report in the data folder, or else the temporary one, and gives the message.
fn explain(text: &Text, cause: &str, report: &str, folder: Option<&Path>) -> String {
    let name = format!("crash-{}.txt", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S"));
    let write = |folder: &Path| {
        let path = folder.join(&name);
        fs::create_dir_all(folder).and_then(|()| fs::write(&path, report)).ok().map(|()| path)
    };
    let crashed = t!(text, "crashed", cause = cause.chars().take(300).collect::<String>());
    match folder.and_then(write).or_else(|| write(&std::env::temp_dir())) {
        Some(path) => {
            format!("{crashed}\n{}", t!(text, "crash-report", path = path.display().to_string()))
        }
        None => crashed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_message_names_the_cause_and_the_report() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("dossier élève");
        let message =
            explain(&Text::new(Language::negotiate(["fr"])), "boom", "the report", Some(&folder));
        let report = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
        assert_eq!(fs::read_to_string(&report).unwrap(), "the report");
        assert!(
            message.contains("boom") && message.contains(report.to_str().unwrap()),
            "{message}"
        );
    }
}
