//! The system's file dialogs, the clipboard, and files dropped on the window.

use super::View;
use crate::app::pages::ProgramsAction;
use crate::app::pages::programs::{Arrival, Purpose};
use crate::app::{Action, FileAction};
use crate::text::t;
use egui::{Event, Id, Ui};
use rfd::FileDialog;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A dialog that gives nothing sooner than this was never shown: nobody cancels that fast.
const TOO_QUICK: Duration = Duration::from_millis(400);

/// How the dialog that was opened last stands.
#[derive(Clone)]
enum Asking {
    Closed,
    Open,
    Answered(Action),
}

fn dialog_id() -> Id {
    Id::unique("file dialog")
}

/// Runs a dialog on its own thread, so that the window stays live. One is open at a time.
fn ask<A: Into<Action>>(
    ui: &Ui,
    view: &mut View,
    title: String,
    show: impl FnOnce(FileDialog) -> Option<A> + Send + 'static,
) {
    if matches!(ui.data(|data| data.get_temp(dialog_id())), Some(Asking::Open)) {
        return view.actions.push(FileAction::Inform(t!(view.text, "dialog-open")).into());
    }
    let dialog = view.desktop.map(|window| FileDialog::new().set_title(title).set_parent(window));
    let ctx = ui.ctx().clone();
    ctx.data_mut(|data| data.insert_temp(dialog_id(), Asking::Open));
    std::thread::spawn(move || {
        let start = Instant::now();
        let asking = match dialog.and_then(show) {
            Some(action) => Asking::Answered(action.into()),
            None if start.elapsed() < TOO_QUICK => Asking::Answered(FileAction::NoDialog.into()),
            None => Asking::Closed,
        };
        ctx.data_mut(|data| data.insert_temp(dialog_id(), asking));
        ctx.request_repaint();
    });
}

/// Asks for a game to open.
pub fn open(ui: &Ui, view: &mut View) {
    let games = t!(view.text, "games");
    let all = t!(view.text, "all-files");
    ask(ui, view, t!(view.text, "open-game"), |dialog| {
        // A Mac's dialog merges the filters, and takes `*` for an extension, so it gets none.
        let dialog = if cfg!(target_os = "macos") {
            dialog
        } else {
            dialog.add_filter(games, &["sgf", "sticks", "txt"]).add_filter(all, &["*"])
        };
        dialog.pick_file().map(|path| FileAction::Open(vec![path]))
    });
}

/// Asks for pupils' files. There is no filter, since they come with any extension.
pub fn open_programs(ui: &Ui, view: &mut View) {
    ask(ui, view, t!(view.text, "programs-open-file"), |dialog| {
        dialog.pick_files().map(FileAction::Open)
    });
}

/// Asks for a folder of pupils' files.
pub fn open_class(ui: &Ui, view: &mut View) {
    ask(ui, view, t!(view.text, "programs-open-folder"), |dialog| {
        dialog.pick_folder().map(|path| FileAction::Open(vec![path]))
    });
}

/// Asks for the files that every program is to get.
pub fn give(ui: &Ui, view: &mut View) {
    ask(ui, view, t!(view.text, "programs-give"), |dialog| {
        dialog.pick_files().map(ProgramsAction::Give)
    });
}

/// Asks for Python's own program.
pub fn choose_python(ui: &Ui, view: &mut View) {
    ask(ui, view, t!(view.text, "programs-python-choose"), |dialog| {
        dialog.pick_file().map(ProgramsAction::UsePython)
    });
}

/// Asks for the folder that is to hold the class and its sheets.
pub fn keep_class(ui: &Ui, view: &mut View, purpose: Purpose) {
    ask(ui, view, t!(view.text, "class-folder"), move |dialog| {
        let folder = dialog.set_can_create_directories(true).pick_folder()?;
        Some(ProgramsAction::KeepIn(folder, purpose))
    });
}

/// Asks for files that are to join the class in view.
pub fn add_late_files(ui: &Ui, view: &mut View) {
    ask(ui, view, t!(view.text, "class-late-file"), |dialog| {
        dialog.pick_files().map(|paths| ProgramsAction::Open(paths, Arrival::Late))
    });
}

/// The same for a folder.
pub fn add_late_folder(ui: &Ui, view: &mut View) {
    ask(ui, view, t!(view.text, "class-late-folder"), |dialog| {
        dialog.pick_folder().map(|path| ProgramsAction::Open(vec![path], Arrival::Late))
    });
}

/// Asks where to write a file, given its suggested name and its text.
pub fn export(ui: &Ui, view: &mut View, title: String, (name, text): (String, String)) {
    ask(ui, view, title, move |dialog| {
        Some(FileAction::Export(
            with_extension_of(&name, dialog.set_file_name(&name).save_file()?),
            text,
        ))
    });
}

/// The typed path, with the suggested name's extension if it lacks one. The dialog has not asked
/// about replacing a file of that longer name, so one that is there is left alone.
fn with_extension_of(suggested: &str, typed: PathBuf) -> PathBuf {
    let extension = Path::new(suggested).extension().unwrap_or_default();
    // In `round 1.5` or `Mr. Martin`, what follows the dot is no extension.
    let is_extension = |end: &str| !end.is_empty() && end.chars().all(|c| c.is_ascii_alphabetic());
    if typed.extension().and_then(|end| end.to_str()).is_some_and(is_extension) {
        return typed;
    }
    let names = (1..1000).map(|copy| {
        let mut name = typed.clone().into_os_string();
        name.push(if copy == 1 { ".".to_owned() } else { format!(" ({copy}).") });
        name.push(extension);
        PathBuf::from(name)
    });
    names.into_iter().find(|path| !path.exists()).unwrap_or(typed)
}

/// Asks where to save the game in view.
pub fn save(ui: &Ui, view: &mut View) {
    match view.app.game_file() {
        Ok(file) => export(ui, view, t!(view.text, "save-game"), file),
        Err(why) => view.actions.push(FileAction::NoGame(why).into()),
    }
}

/// Puts the game's code on the clipboard.
pub fn copy(ui: &Ui, view: &mut View) {
    let code = view.app.game_code().inspect(|code| ui.copy_text(code.clone()));
    view.actions.push(code.map_or_else(FileAction::NoGame, FileAction::Copied).into());
}

/// Turns this frame's dialog answers, dropped files, copies and pastes into actions.
pub fn listen(ui: &Ui, view: &mut View) {
    if let Some(Asking::Answered(action)) = ui.data(|data| data.get_temp(dialog_id())) {
        ui.data_mut(|data| data.insert_temp(dialog_id(), Asking::Closed));
        view.actions.push(action);
    }
    let dropped: Vec<_> = ui
        .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    view.ask_if(!dropped.is_empty(), FileAction::Open(dropped));
    let is_clipboard = |event: &&Event| matches!(event, Event::Copy | Event::Paste(_));
    match ui
        .input(|input| input.events.iter().find(is_clipboard).cloned())
        .filter(|_| !ui.text_edit_focused())
    {
        Some(Event::Paste(text)) => view.actions.push(Action::File(FileAction::Paste(text))),
        Some(_) => copy(ui, view),
        None => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_gets_an_extension_and_replaces_nothing_unasked() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("old.sgf"), "").unwrap();
        for (typed, saved) in [
            ("final", "final.sgf"),
            ("round 1.5", "round 1.5.sgf"),
            ("a.txt", "a.txt"),
            ("old", "old (2).sgf"),
        ] {
            assert_eq!(
                with_extension_of("x.sgf", home.path().join(typed)),
                home.path().join(saved)
            );
        }
    }
}
