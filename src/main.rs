//! Opens the window.

// A release build on Windows must not open a console behind the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    tete_a_tete::internal::run_window()
}
