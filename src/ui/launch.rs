//! From the command line to an open window.

use super::window::TITLE;
use super::{Clock, Window, theme};
use crate::app::Launch;
use crate::store::Language;
use crate::text::{Text, t};
use clap::Parser;
use std::process::ExitCode;
use std::time::Instant;

/// Sticks and tic-tac-toe, for two people or against the computer.
#[derive(Parser)]
#[command(name = "tete-a-tete", version)]
struct Arguments {
    /// The language, in place of the system's
    #[arg(long)]
    lang: Option<Language>,
    /// Makes the coin and the computer repeat themselves
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Reads the arguments, and runs the window until it is closed.
pub fn run_window() -> ExitCode {
    let arguments = Arguments::parse();
    let launch = Launch { language: arguments.lang, seed: arguments.seed };
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icons/64.png"));
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("tete-a-tete")
        .with_title(TITLE)
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(theme::FIRST_WINDOW)
        .with_min_inner_size(theme::MIN_WINDOW / 2.0);
    let options =
        eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };
    let clock = Clock::Since(Instant::now());
    let open: eframe::AppCreator =
        Box::new(|creation| Ok(Box::new(Window::new(&creation.egui_ctx, &launch, clock))));
    match eframe::run_native(TITLE, options, open) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let text = Text::new(launch.language.unwrap_or_else(Language::of_system));
            eprintln!("{}", t!(text, "no-window", cause = error.to_string()));
            ExitCode::FAILURE
        }
    }
}
