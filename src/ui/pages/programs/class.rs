//! A class: a row for each pupil, and under them what the teacher should know.

use super::section;
use crate::app::pages::{ProgramsAction, ProgramsPage};
use crate::pupils::assignment::Criterion;
use crate::pupils::checks::Rating;
use crate::pupils::{Results, marks};
use crate::text::{spoken, t};
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, UiExt, Words};
use crate::ui::theme;
use egui::{Color32, Frame, Margin, Rect, Ui};

/// The share of a row that each column after the name takes.
const COLUMN: f32 = 0.2;

/// The colour of a rating's word.
pub fn colour(ui: &Ui, rating: Rating) -> Color32 {
    match rating {
        Rating::Flawless | Rating::Unbeaten => ui.palette().good,
        Rating::Flawed | Rating::Missing | Rating::Unclear => ui.palette().ink,
        Rating::Error | Rating::TooSlow | Rating::Illegal => ui.palette().alert,
    }
}

/// The place of the name, then of each column.
fn columns(mut rect: Rect, count: usize) -> (Rect, Vec<Rect>) {
    let width = rect.width() * COLUMN;
    let mut places: Vec<_> = (0..count).map(|_| rect.cut_right(width, 0.0)).collect();
    places.reverse();
    (rect, places)
}

/// The titles of a table of pupils.
pub fn heading(ui: &mut Ui, view: &View, titles: &[String]) {
    let (name, places) = columns(ui.row(theme::LINE), titles.len());
    let pupil = t!(view.text, "class-pupil");
    for (title, place) in titles.iter().zip(places).chain([(&pupil, name)]) {
        Words::small(title).bold().centred().colour(ui.palette().soft_ink).paint(ui, place);
    }
}

/// A pupil's name, which opens their page, and a value under each title.
pub struct Row<'a> {
    pub hand_in: usize,
    pub pupil: &'a str,
    pub titles: &'a [String],
    pub values: Vec<(String, Color32)>,
    /// Whether the keyboard comes here.
    pub is_home: bool,
}

impl Row<'_> {
    pub fn show(self, ui: &mut Ui, view: &mut View) {
        let rect = ui.row(theme::ROW);
        ui.painter().rect_filled(rect, theme::RADIUS, ui.palette().panel);
        let (name, places) = columns(rect, self.titles.len());
        let mut spoken = self.pupil.to_owned();
        for (((value, colour), place), title) in self.values.iter().zip(places).zip(self.titles) {
            Words::new(value).bold().centred().colour(*colour).paint(ui, place);
            if !value.is_empty() {
                spoken += &format!(", {}", t!(view.text, "labelled", label = title, value = value));
            }
        }
        let button = Button::new(("pupil", self.hand_in), self.pupil.to_owned())
            .named(spoken)
            .home(self.is_home);
        view.on(ui.place(name, button), ProgramsAction::Choose(self.hand_in));
    }
}

pub fn show(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let class = page.files.class();
    let results = page.files.results.as_deref();
    // A class must not read each other's marks.
    let is_private = !view.app.is_projecting();
    if results.is_none() {
        // They are one click from being run, so the wrong folder has to show.
        ui.caption(&page.files.selection.paths[0].display().to_string());
    }
    let mut titles = Vec::new();
    if results.is_some() && is_private {
        titles.extend([t!(text, "class-mark"), t!(text, "class-to-look-at")]);
    }
    titles.extend(results.map(|_| t!(text, "class-computer")));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
        heading(ui, view, &titles);
        for (hand_in, each) in class.hand_ins.iter().enumerate() {
            let values = results
                .map(|results| values(ui, view, results, hand_in, is_private))
                .unwrap_or_default();
            let is_home = hand_in == page.left.unwrap_or(0);
            let row = Row { hand_in, pupil: &each.pupil, titles: &titles, values, is_home };
            let notes = results.filter(|_| is_private).map(|all| text.row_notes(all, hand_in));
            with_notes(ui, view, row, &notes.unwrap_or_default());
        }
    });
    if is_private && results.is_some_and(Results::has_lacks) {
        ui.caption(&t!(text, "class-give"));
    }
    if let Some(results) = results {
        let failures = marks::failures(&results.marked, results.setup.start.kind());
        let line = |&(criterion, count): &(Criterion, usize)| {
            t!(text, "class-failed", criterion = text.criterion(criterion), count = count)
        };
        list(ui, &t!(text, "class-go-over"), failures.iter().map(line).collect());
    }
    if !is_private {
        return;
    }
    if let Some(results) = results {
        let names = |group: &Vec<usize>| {
            group
                .iter()
                .map(|&at| class.hand_ins[at].pupil.as_str())
                .collect::<Vec<_>>()
                .join(" · ")
        };
        list(ui, &t!(text, "class-same"), results.twins.iter().map(names).collect());
    }
    list(
        ui,
        &t!(text, "sheet-left-out"),
        class.left_out.iter().map(|left_out| text.left_out(left_out)).collect(),
    );
}

/// A pupil's row, on one panel with what is said of their hand-in.
fn with_notes(ui: &mut Ui, view: &mut View, row: Row, notes: &[String]) {
    let palette = ui.palette();
    Frame::new().fill(palette.panel).corner_radius(theme::RADIUS).show(ui, |ui| {
        row.show(ui, view);
        if notes.is_empty() {
            return;
        }
        let margin = Margin { top: 0, ..Margin::same(theme::GAP as i8) };
        Frame::new().inner_margin(margin).show(ui, |ui| {
            ui.add(Words::small(&spoken(notes.iter().cloned())).colour(palette.soft_ink));
        });
    });
}

fn values(
    ui: &Ui,
    view: &View,
    results: &Results,
    hand_in: usize,
    is_private: bool,
) -> Vec<(String, Color32)> {
    let text = view.text;
    let palette = ui.palette();
    let marked = &results.marked[hand_in];
    let mut values = Vec::new();
    if is_private {
        let mark = marked.range().map_or_else(|| "–".to_owned(), |range| text.mark_range(range));
        let flag = marked.flag().map(|flag| text.flag(flag)).unwrap_or_default();
        values.extend([(mark, palette.ink), (flag, palette.ink)]);
    }
    let rating = marked.computer.map(|script| results.reports[script].computer.rating());
    values.push(rating.map(|rating| (text.rating(rating), colour(ui, rating))).unwrap_or_default());
    values
}

/// A titled card of lines, unless there is none.
pub fn list(ui: &mut Ui, title: &str, lines: Vec<String>) {
    if lines.is_empty() {
        return;
    }
    section(ui, |ui| {
        ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
        ui.section(title);
        for line in &lines {
            ui.paragraph(line);
        }
    });
}
