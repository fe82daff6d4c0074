//! What concerns the whole class.

use super::{fold, is_private, lines, section, settings};
use crate::app::pages::programs::Pane;
use crate::app::pages::{ProgramsAction, ProgramsPage};
use crate::pupils::Results;
use crate::pupils::assignment::Criterion;
use crate::pupils::roll::{ClassEdit, Row};
use crate::text::t;
use crate::ui::kit::{Button, UiExt, Words};
use crate::ui::{View, files, theme};
use egui::Ui;

pub fn show(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let roll = &page.roll;
    ui.add(Words::new(&t!(text, "class-back")).size(view.size(theme::TITLE)).bold().level(2));
    if is_private(view) {
        section(ui, |ui| overview(ui, view, page));
    }
    let line = |&(criterion, count): &(Criterion, usize)| {
        let criterion = match criterion {
            Criterion::Function(name) => t!(text, "class-function", name = name),
            _ => text.criterion(criterion),
        };
        t!(text, "class-failed", criterion = criterion, count = count)
    };
    lines(ui, &t!(text, "class-go-over"), roll.failures().iter().map(line).collect());
    if is_private(view) {
        let names = |group: &Vec<&Row>| {
            group.iter().map(|row| roll.name(row)).collect::<Vec<_>>().join(" · ")
        };
        lines(ui, &t!(text, "class-same"), roll.twins().iter().map(names).collect());
        let left_out = page.checks.class().left_out.iter().map(|file| text.left_out(file));
        lines(ui, &t!(text, "sheet-left-out"), left_out.collect());
    }
    if page.checks.results.as_ref().is_some_and(|results| !results.fixtures.is_empty()) {
        let tournament = Button::new("tournament", t!(text, "class-tournament"));
        view.button(ui, tournament, ProgramsAction::Show(Pane::Tournament));
    }
    if is_private(view) && fold(ui, "computers", t!(text, "programs-computer-settings")) {
        section(ui, |ui| settings::computers(ui, view, page));
    }
    if is_private(view) && fold(ui, "another class", t!(text, "class-another")) {
        section(ui, |ui| settings::ways_to_open(ui, view, page));
    }
}

fn overview(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let checks = &page.checks;
    if let Some(folder) = &page.keeper.folder {
        ui.caption(&t!(text, "class-kept-in", folder = folder.display().to_string()));
    }
    // They are one click from being run, so the wrong folder has to show.
    if let Some(path) = checks.selection.paths.first().filter(|_| checks.results.is_none()) {
        ui.caption(&path.display().to_string());
    }
    if !page.is_settled() {
        settings::game(ui, view, page);
    }
    let benefit = ui.switch("benefit", &t!(text, "class-benefit"), page.roll.has_benefit);
    view.ask_some(benefit.map(|on| ProgramsAction::Edit(ClassEdit::Benefit(on))));
    let late = Button::new("late file", t!(text, "class-late-file"));
    let late_folder = Button::new("late folder", t!(text, "class-late-folder"));
    type Ask = fn(&Ui, &mut View);
    let ways: Vec<(_, Ask)> =
        vec![(late, files::add_late_files), (late_folder, files::add_late_folder)];
    if let Some(ask) = ui.buttons(ways) {
        ask(ui, view);
    }
    if checks.results.as_deref().is_some_and(Results::has_lacks) {
        ui.caption(&t!(text, "class-give"));
    }
    if !checks.is_empty() {
        settings::given(ui, view, page);
    }
}
