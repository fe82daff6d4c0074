//! Messages for when there is no window to put them in.

use crate::ui::TITLE;
use std::io::Write;

/// Whether there is a screen to open a window on.
pub fn has_display() -> bool {
    let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(set)
}

/// Whether anybody can read what is printed. A Windows program has no console of its own.
pub fn has_console() -> bool {
    #[cfg(windows)]
    return !std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null();
    #[cfg(not(windows))]
    true
}

/// Writes to standard error, which may be closed.
pub fn print(message: &str) {
    _ = writeln!(std::io::stderr(), "{message}");
}

/// Shows a message in the system's own box, and waits until it is closed.
#[cfg(windows)]
pub fn show(message: &str) {
    rfd::MessageDialog::new().set_title(TITLE).set_description(message).show();
}

/// Shows a message from another process, and waits until it is closed. A box of our own would need
/// the main thread, which may be the one that has crashed and is waiting for the box.
#[cfg(target_os = "macos")]
pub fn show(message: &str) {
    let script =
        ["on run argv", "display alert (item 1 of argv) message (item 2 of argv)", "end run"];
    let lines = script.into_iter().flat_map(|line| ["-e", line]);
    _ = std::process::Command::new("/usr/bin/osascript")
        .args(lines)
        .args([TITLE, message])
        .output();
}

/// Shows a message with the first program that can, since no desktop has them all.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn show(message: &str) {
    use std::process::{Command, Stdio};

    let wrapped = wrap(message);
    let ways: [&[&str]; 4] = [
        &["zenity", "--error", "--no-markup", "--title", TITLE, "--text", &wrapped],
        &["kdialog", "--title", TITLE, "--error", message],
        &["xmessage", "-center", "-xrm", "*international: true", "-title", "Tete-a-tete", &wrapped],
        &["notify-send", "--urgency=critical", TITLE, message],
    ];
    for way in ways {
        let status = Command::new(way[0])
            .args(&way[1..])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        if status.is_ok_and(|status| status.success()) {
            return;
        }
    }
}

/// Not all of those programs break long lines.
#[cfg(not(any(windows, target_os = "macos")))]
fn wrap(message: &str) -> String {
    let words: Vec<&str> = message.split(' ').collect();
    words.chunks(10).map(|line| line.join(" ")).collect::<Vec<_>>().join("\n")
}
