//! Why no pupil's code can run, and each way on.

use crate::app::pages::ProgramsAction;
use crate::pupils::python::Halt;
use crate::text::t;
use crate::ui::kit::{Button, UiExt, Words};
use crate::ui::theme;
use crate::ui::{View, files};
use egui::Ui;
use std::path::PathBuf;

/// The safest way comes first.
pub fn show(ui: &mut Ui, view: &mut View, halt: &Halt) {
    let text = view.text;
    let (summary, detail) = text.halt_in_parts(halt);
    ui.add(Words::new(&summary).bold());
    if let Some(detail) = detail {
        ui.add(Words::small(&detail).colour(ui.palette().soft_ink));
    }
    if !halt.closed_folders().is_empty() {
        explain(ui, &text.grant_question(halt.closed_folders()));
        let grant = Button::new("grant", t!(text, "programs-grant")).primary();
        view.button(ui, grant, ProgramsAction::Grant);
    }
    if halt.is_about_python() {
        other_python(ui, view);
    }
    if matches!(halt, Halt::Unconfined { .. }) {
        explain(ui, &t!(text, "programs-consent-risk"));
        let consent = Button::new("consent", t!(text, "programs-consent"));
        view.button(ui, consent, ProgramsAction::Consent);
    }
}

fn explain(ui: &mut Ui, words: &str) {
    ui.add_space(theme::GAP);
    ui.paragraph(words);
}

fn other_python(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    explain(ui, &t!(text, "programs-python-elsewhere"));
    if ui.add(Button::new("choose python", t!(text, "programs-python-choose"))).changed() {
        files::choose_python(ui, view);
    }
    // The data folder may be shared, so a path in it runs only once a person has read it.
    if let Some(last) = &view.context.settings.python {
        let again = Button::new("last python", t!(text, "programs-python-again"));
        let path = t!(text, "programs-python-last", path = last);
        explain(ui, &path);
        view.button(ui, again.described(path), ProgramsAction::UsePython(PathBuf::from(last)));
    }
}
