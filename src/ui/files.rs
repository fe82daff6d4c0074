//! The system's file dialogs, the clipboard, and files dropped on the window.

use super::View;
use crate::app::{Action, FileAction};
use crate::text::t;
use egui::{Context, Event, Id, Ui};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// A dialog that gives nothing sooner than this was never shown: nobody cancels that fast.
const TOO_QUICK: Duration = Duration::from_millis(400);

/// The answer of the dialog that is open, once it has one. `Some(None)` is a cancel.
type Answer = Arc<Mutex<Option<Option<FileAction>>>>;

fn dialog_id() -> Id {
    Id::unique("file dialog")
}

/// Runs a dialog on its own thread, so that the window stays live. One is open at a time.
fn ask(
    ctx: &Context,
    view: &View,
    dialog: impl FnOnce() -> Option<PathBuf> + Send + 'static,
    then: impl FnOnce(PathBuf) -> FileAction + Send + 'static,
) {
    if ctx.data(|data| data.get_temp::<Answer>(dialog_id())).is_some() {
        return;
    }
    let (answer, ctx, on_desktop) = (Answer::default(), ctx.clone(), view.on_desktop);
    let no_dialog = FileAction::Refused(t!(view.text, "no-dialog"));
    ctx.data_mut(|data| data.insert_temp(dialog_id(), answer.clone()));
    std::thread::spawn(move || {
        let start = Instant::now();
        let action = on_desktop
            .then(dialog)
            .flatten()
            .map(then)
            .or_else(|| (start.elapsed() < TOO_QUICK).then_some(no_dialog));
        _ = answer.lock().map(|mut answer| *answer = Some(action));
        ctx.request_repaint();
    });
}

/// Asks for a game to open.
pub fn open(ui: &Ui, view: &mut View) {
    let dialog = rfd::FileDialog::new().set_title(t!(view.text, "open-game"));
    let dialog = dialog
        .add_filter(t!(view.text, "games"), &["sgf", "sticks", "txt"])
        .add_filter(t!(view.text, "all-files"), &["*"]);
    ask(ui.ctx(), view, || dialog.pick_file(), FileAction::Open);
}

/// Asks where to write a file, given its suggested name and its text.
pub fn export(ui: &Ui, view: &View, title: String, (name, text): (String, String)) {
    let dialog = rfd::FileDialog::new().set_title(title).set_file_name(name);
    ask(ui.ctx(), view, || dialog.save_file(), |path| FileAction::Export(path, text));
}

/// Asks where to save the game in view.
pub fn save(ui: &Ui, view: &mut View) {
    match view.app.game_file() {
        Ok(file) => export(ui, view, t!(view.text, "save-game"), file),
        Err(reason) => view.actions.push(FileAction::Refused(reason).into()),
    }
}

/// Puts the game's code on the clipboard.
pub fn copy(ui: &Ui, view: &mut View) {
    let code = view.app.game_code().inspect(|code| ui.copy_text(code.clone()));
    view.actions.push(code.map_or_else(FileAction::Refused, FileAction::Copied).into());
}

/// Turns this frame's dialog answers, dropped files, copies and pastes into actions.
pub fn listen(ui: &Ui, view: &mut View) {
    let open = ui.data(|data| data.get_temp::<Answer>(dialog_id()));
    if let Some(answer) = open.and_then(|answer| answer.lock().ok()?.take()) {
        ui.data_mut(|data| data.remove::<Answer>(dialog_id()));
        view.ask_some(answer);
    }
    let dropped =
        ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    view.ask_some(dropped.map(FileAction::Open));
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
