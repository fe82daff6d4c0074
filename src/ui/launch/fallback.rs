//! A second way to draw, for drivers whose OpenGL is too old.

use crate::app::Launch;
use std::process::ExitCode;

/// Runs the window through Direct3D, which has a software adapter on every Windows 10.
/// `None` if that fails too.
#[cfg(windows)]
pub fn retry(launch: &Launch) -> Option<ExitCode> {
    use crate::logging::OrLog;

    super::open(launch, eframe::Renderer::Wgpu)
        .or_log("draw with Direct3D")
        .map(|()| ExitCode::SUCCESS)
}

/// Runs the program again on Mesa's software OpenGL, which is chosen when the library loads.
/// `None` if this run already is that one.
#[cfg(not(windows))]
pub fn retry(_: &Launch) -> Option<ExitCode> {
    use std::env;
    use std::os::unix::process::CommandExt;

    const SOFTWARE: &str = "LIBGL_ALWAYS_SOFTWARE";
    if cfg!(target_os = "macos") || env::var_os(SOFTWARE).is_some_and(|value| value == "1") {
        return None;
    }
    // This returns only if it failed.
    let error = std::process::Command::new(env::current_exe().ok()?)
        .args(env::args_os().skip(1))
        .env(SOFTWARE, "1")
        .env("__GLX_VENDOR_LIBRARY_NAME", "mesa")
        .exec();
    log::error!("could not start again with software drawing: {error}");
    None
}
