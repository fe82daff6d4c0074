//! Where the failures go that stop nothing, but that somebody might ask about.

#[cfg(feature = "window")]
mod file;

#[cfg(feature = "window")]
pub use file::{LOG, OrLog, to_folder};

use env_logger::{Builder, Target};
use log::LevelFilter;

fn start(target: Target) {
    let mut builder = Builder::new();
    builder.filter_module("tete_a_tete", LevelFilter::Warn).target(target);
    // A second start keeps the first logger.
    builder.try_init().unwrap_or_default();
}

/// For the console program.
pub fn to_console() {
    start(Target::Stderr);
}
