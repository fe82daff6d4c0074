//! A pupil's files, with each finding at its line.

use super::pupil::decide;
use super::{is_private, item};
use crate::pupils::roll::{Decision, File, Roll, Row, Showing, Worded};
use crate::text::t;
use crate::ui::kit::layout::card;
use crate::ui::kit::{Button, Choice, CodeBlock, UiExt, Words};
use crate::ui::{View, theme};
use egui::{Id, Stroke, Ui};

pub fn show(ui: &mut Ui, view: &mut View, roll: &Roll, row: &Row) {
    let text = view.text;
    let Some(marked) = row.file() else { return ui.paragraph(&t!(text, "console-no-file")) };
    let file = choice_of_file(ui, view, row, marked);
    let grades =
        roll.grades(row).into_iter().filter(|grade| grade.finding.outcome != Showing::Passed);
    let mut placed: Vec<(usize, Worded)> = Vec::new();
    for found in grades.map(|grade| text.found(&grade)) {
        if let Some((_, line)) =
            found.evidence.place.as_ref().filter(|(path, _)| *path == file.path)
            && placed.iter().all(|(_, told)| told.detail != found.detail)
        {
            placed.push((*line as usize, found));
        }
    }
    placed.sort_by_key(|(line, _)| *line);
    let width = file.source.lines().count().to_string().len();
    let numbered =
        |(number, line): (usize, &str)| format!("{number:>width$}  {}", line.replace('\t', "    "));
    let mut lines = (1..).zip(file.source.lines()).peekable();
    let mut code_up_to = |ui: &mut Ui, last: usize| {
        let block = std::iter::from_fn(|| lines.next_if(|(number, _)| *number <= last));
        let block: Vec<_> = block.map(numbered).collect();
        if !block.is_empty() {
            ui.add(CodeBlock(&block.join("\n")));
        }
    };
    ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
    for (line, found) in &placed {
        code_up_to(ui, *line);
        let frame = card(ui).stroke(Stroke::new(theme::EDGE, ui.palette().alert));
        frame.inner_margin(theme::GAP).show(ui, |ui| {
            ui.add(
                Words::small(&t!(text, "code-finding", line = *line, title = &found.title)).bold(),
            );
            item::words(ui, found);
        });
    }
    code_up_to(ui, usize::MAX);
}

/// Which file is read, and the way to make it the one that is marked.
fn choice_of_file<'a>(ui: &mut Ui, view: &mut View, row: &'a Row, marked: &'a File) -> &'a File {
    let text = view.text;
    let files = &row.work.files;
    if files.len() == 1 {
        ui.subheading(&marked.name);
        return marked;
    }
    let id = Id::unique(("file in view", &row.pupil.id));
    let path: Option<String> = ui.recall(id);
    let shown = files.iter().find(|file| Some(&file.path) == path.as_ref()).unwrap_or(marked);
    let label = |file: &File| {
        let is_marked = file.path == marked.path;
        if is_marked { t!(text, "code-marked", file = &file.path) } else { file.path.clone() }
    };
    let options = files.iter().map(|file| (file.path.clone(), label(file)));
    if let Some(path) =
        ui.choose("file", Choice::titled(text, &t!(text, "class-file"), options), &shown.path)
    {
        ui.remember(id, path);
    }
    if shown.path != marked.path && is_private(view) {
        let is_proposed = files.get(row.work.main) == Some(shown);
        let chosen = (!is_proposed).then(|| shown.path.clone());
        view.button(
            ui,
            Button::new("mark file", t!(text, "code-mark-this")),
            decide(row, Decision::File(chosen)),
        );
    }
    shown
}
