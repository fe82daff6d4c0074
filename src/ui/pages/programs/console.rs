//! The console in which the teacher plays a pupil's program.

use crate::app::pages::programs::Terminal;
use crate::app::pages::{ProgramsAction, ProgramsPage};
use crate::pupils::python::RunEnd;
use crate::pupils::roll::Row;
use crate::text::{self, t};
use crate::ui::View;
use crate::ui::kit::{Button, CodeBlock, Field, Icon, UiExt};
use egui::{Id, Ui};

/// The last lines that are kept in view.
const MOST_LINES: usize = 400;
const ANSWER_LIMIT: usize = 200;

pub fn show(ui: &mut Ui, view: &mut View, page: &ProgramsPage, row: &Row) {
    let text = view.text;
    let Some(file) = row.file() else { return ui.paragraph(&t!(text, "console-no-file")) };
    let Some(console) = &page.console else {
        let start = Button::new("start", t!(text, "console-start", file = &file.name));
        return view.button(ui, start.icon(Icon::Play).primary(), ProgramsAction::Start(None));
    };
    if let Some(run) = &console.run {
        ui.add(CodeBlock(&text::console(run, MOST_LINES)));
    }
    if console.takes_answers() {
        answer(ui, view, console);
    } else {
        ui.paragraph(&match console.run.as_ref().map(|run| &run.ending) {
            None => t!(text, "progress-starting"),
            Some(RunEnd::Accident(accident)) => text.stopped_on(accident),
            Some(RunEnd::Returned(value)) if !value.data.is_null() => {
                t!(text, "console-returned", value = &value.repr)
            }
            Some(_) => t!(text, "console-ended"),
        });
    }
    let again = Button::new("start", t!(text, "console-again")).icon(Icon::Again).home(true);
    let response = ui.add(again);
    let screens = console.run.as_ref().map(|run| run.screens.len());
    if ui.remember(Id::unique("followed screen"), screens) != Some(screens) {
        response.scroll_to_me(None);
    }
    view.on(response, ProgramsAction::Start(None));
}

fn answer(ui: &mut Ui, view: &mut View, console: &Terminal) {
    let id = Id::unique("console answer");
    let name = t!(view.text, "console-answer");
    let field = ui.add(Field::new(id, &name, ANSWER_LIMIT));
    let screens = console.run.as_ref().map(|run| run.screens.len());
    let is_new = ui.recall(Id::unique("followed screen")) != Some(screens);
    if Field::is_entered(&field) {
        view.actions.push(ProgramsAction::Answer(Field::text(ui, id)).into());
        Field::set_text(ui, id, "");
        field.request_focus();
    } else if is_new && !ui.text_edit_focused() {
        field.request_focus();
    }
}
