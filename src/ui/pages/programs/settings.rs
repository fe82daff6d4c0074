//! What is opened, and what the checks are run with.

use super::section;
use crate::app::pages::{ProgramsAction, ProgramsPage};
use crate::pupils::assignment;
use crate::pupils::python::Conventions;
use crate::rules::GameKind;
use crate::text::t;
use crate::ui::kit::{Button, Choice, Field, UiExt, Words};
use crate::ui::parts::rules;
use crate::ui::{View, files};
use egui::{Id, Ui};

pub fn game(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let games = [(GameKind::Sticks, t!(text, "sticks")), (GameKind::Grid, t!(text, "tic-tac-toe"))];
    let games = games.map(|(value, label)| Choice { value, name: label.clone(), label });
    let game = page.checks.setup.start.kind();
    view.ask_some(ui.choose("game", games.into(), &game).map(ProgramsAction::Game));
}

/// Files, a folder, and the starter file.
pub fn ways_to_open(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let start = page.checks.setup.start;
    if ui.add(Button::new("open file", t!(text, "programs-open-file"))).changed() {
        files::open_programs(ui, view);
    }
    if ui.add(Button::new("open folder", t!(text, "programs-open-folder"))).changed() {
        files::open_class(ui, view);
    }
    if ui.add(Button::new("starter", t!(text, "programs-starter"))).changed() {
        let game = if start.kind() == GameKind::Grid { "grid" } else { "sticks" };
        let name = t!(text, "programs-starter-name", game = game) + ".py";
        let source = assignment::starter(start.kind(), text.language().code).to_owned();
        files::export(ui, view, t!(text, "programs-starter"), (name, source));
    }
}

/// Asks which assignment to check, where a download holds several.
pub fn assignments(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let names = &page.checks.class().assignments;
    if names.len() < 2 {
        return;
    }
    let each = names.iter().map(|name| (Some(name.clone()), name.clone()));
    let options = each.chain([(None, t!(text, "class-all-assignments"))]);
    let options = Choice::titled(text, &t!(text, "class-assignment"), options);
    section(ui, |ui| {
        ui.add(Words::new(&t!(text, "class-assignments")).bold());
        let picked = ui.choose("assignment", options, &page.checks.selection.assignment);
        view.ask_some(picked.map(ProgramsAction::Assignment));
    });
}

/// The files that every program gets.
pub fn given(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let conventions = &page.checks.setup.conventions;
    if ui.add(Button::new("give", t!(text, "programs-give"))).changed() {
        files::give(ui, view);
    }
    if conventions.given.is_empty() {
        return;
    }
    let names = conventions.given.iter().filter_map(|path| path.file_name());
    let names: Vec<_> = names.map(|name| name.to_string_lossy()).collect();
    ui.caption(&t!(text, "programs-given", names = names.join(", ")));
    let without = Conventions { given: Vec::new(), ..conventions.clone() };
    let take_back = Button::new("take back", t!(text, "programs-take-back"));
    view.button(ui, take_back, ProgramsAction::Conventions(without));
}

/// The most characters in the name of a computer's function.
const FUNCTION_LIMIT: usize = 60;

/// The computer players' game, their function's name and the sign of an empty cell, for the whole class.
pub fn computers(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    view.ask_some(rules::show(ui, text, &page.checks.setup.start).map(ProgramsAction::Rules));
    let mut wanted = page.checks.setup.conventions.clone();
    let title = t!(text, "programs-function");
    let id = Id::unique("function");
    ui.caption(&title);
    Field::set_text(ui, id, wanted.function.as_deref().unwrap_or_default());
    ui.add(Field::new(id, &title, FUNCTION_LIMIT).placeholder("ordinateur"));
    let name = Field::text(ui, id);
    wanted.function = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    if page.checks.setup.start.kind() == GameKind::Grid {
        let title = t!(text, "programs-empty");
        ui.caption(&title);
        let signs =
            ["#", " ", ".", "-", "_", ""].map(|sign| (sign.to_owned(), format!("\"{sign}\"")));
        if let Some(sign) = ui.choose("empty", Choice::titled(text, &title, signs), &wanted.empty) {
            wanted.empty = sign;
        }
    }
    view.ask_if(wanted != page.checks.setup.conventions, ProgramsAction::Conventions(wanted));
}
