//! From the command line to an open window, or to a message that says why not.

mod alert;
mod crash;
mod fallback;
mod warm_up;

use super::{Clock, TITLE, Window, theme};
use crate::app::Launch;
use crate::logging;
#[cfg(unix)]
use crate::logging::OrLog;
use crate::store::{Settings, data_folder, peek_settings};
use crate::text::{Language, Text, t};
use crate::usage::{self, Usage};
use clap::Parser;
use eframe::NativeOptions;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread::JoinHandle;
use std::time::Instant;

#[derive(Parser)]
#[command(name = "tete-a-tete", version)]
struct Arguments {
    #[arg(long)]
    lang: Option<Language>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, alias = "licenses")]
    licences: bool,
    file: Option<PathBuf>,
}

/// Reads the arguments, and runs the window until it is closed.
pub fn run_window() -> ExitCode {
    crate::pupils::python::become_python_if_asked();
    let arguments: Arguments = match usage::parse() {
        Ok(arguments) => arguments,
        Err(usage) => return tell_usage(&usage),
    };
    if arguments.licences {
        return print(crate::notices::NOTICES.trim_end());
    }
    survive_file_size_limit();
    let launch = Launch {
        language: arguments.lang,
        seed: arguments.seed,
        folder: data_folder(),
        file: arguments.file,
        on_desktop: true,
    };
    let language = move || arguments.lang.unwrap_or_else(|| Language::preferred(None));
    if let Some(folder) = &launch.folder {
        logging::to_folder(folder.clone());
    }
    crash::install(launch.folder.clone(), language);
    if !alert::has_display() {
        alert::print(&t!(Text::new(language()), "no-display"));
        return ExitCode::FAILURE;
    }

    let message = match open(&launch, eframe::Renderer::Glow)
        .inspect_err(|error| log::error!("could not open the window: {error}"))
    {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) => {
            t!(Text::new(language()), "no-window", cause = cause(&error))
        }
        Err(_) => match fallback::retry(&launch) {
            Some(code) => return code,
            None => t!(Text::new(language()), "no-graphics"),
        },
    };
    alert::print(&message);
    alert::show(&message);
    ExitCode::FAILURE
}

fn tell_usage(usage: &Usage) -> ExitCode {
    if !alert::has_console() {
        alert::show(&usage.text);
    }
    if usage.is_error {
        alert::print(&usage.text);
        return ExitCode::from(2);
    }
    print(&usage.text)
}

/// A reader that has gone away is no error.
fn print(text: &str) -> ExitCode {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => ExitCode::from(2),
        _ => ExitCode::SUCCESS,
    }
}

/// Past a limit on the size of files, the system would end the program. A failed write is enough.
fn survive_file_size_limit() {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())
        .or_log("catch SIGXFSZ");
}

fn options(saved: &Settings) -> NativeOptions {
    let size = saved.window.map_or(theme::FIRST_WINDOW, |size| {
        egui::Vec2::from(size.map(f32::from)).max(theme::MIN_WINDOW / 2.0)
    });
    // The empty icon leaves the Dock the bundle's, which has every size.
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icons/64.png"));
    let icon = icon.ok().filter(|_| !cfg!(target_os = "macos"));
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("tete-a-tete")
        .with_title(TITLE)
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(size)
        .with_min_inner_size(theme::MIN_WINDOW / 2.0);
    NativeOptions {
        viewport,
        system_font_fallback: false,
        // Flat colours have no banding to hide, and dithering is slow in software.
        dithering: false,
        // The usual menu takes Cmd+Q, and quits at once. Without it, egui asks the window to close.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            use winit::platform::macos::EventLoopBuilderExtMacOS;
            builder.with_default_menu(false);
        })),
        ..Default::default()
    }
}

fn open(launch: &Launch, renderer: eframe::Renderer) -> eframe::Result {
    let clock = Clock::Since(Instant::now());
    let saved = launch.folder.clone().map(peek_settings).unwrap_or_default();
    let language =
        launch.language.unwrap_or_else(|| Language::preferred(saved.language.as_deref()));
    let ctx = egui::Context::default();
    let (started, warm_up) = std::sync::mpsc::channel();
    let stage = ctx.clone();
    let theme = saved.theme;
    // Not sooner: X11 reads its table of accents more slowly once there is a second thread.
    let start_threads = move |viewport| {
        super::desktop_theme::start();
        _ = started.send(std::thread::spawn(move || warm_up::run(&stage, language, theme)));
        viewport
    };
    let options = NativeOptions {
        renderer,
        window_builder: Some(Box::new(start_threads)),
        ..options(&saved)
    };
    let create = |creation: &eframe::CreationContext| {
        if let Ok(Err(panic)) = warm_up.recv().map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
        Ok(Box::new(Window::on_themed(&creation.egui_ctx, launch, clock)) as Box<dyn eframe::App>)
    };
    eframe::run_native_ext(TITLE, options, Some(ctx), Box::new(create))
}

/// The last part of the error: what comes before it names crates and their source files.
fn cause(error: &eframe::Error) -> String {
    let whole = error.to_string();
    whole.rsplit(": ").next().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}
