//! A class: one row for each file.

use crate::app::pages::ProgramsAction;
use crate::pupils::Verdict;
use crate::text::t;
use crate::ui::kit::layout::{Cut, row};
use crate::ui::kit::{Button, Icon, Words};
use crate::ui::theme::{self, Palette};
use crate::ui::{View, files};
use egui::{Color32, Rect, Ui};

/// The colour of a verdict's word.
pub fn colour(ui: &Ui, verdict: Verdict) -> Color32 {
    match verdict {
        Verdict::Flawless | Verdict::Unbeaten => Palette::of(ui).good,
        Verdict::Flawed | Verdict::Missing => Palette::of(ui).ink,
        Verdict::Error | Verdict::TooSlow | Verdict::Illegal => Palette::of(ui).alert,
    }
}

/// The places of the file, the functions, the verdict and the points.
fn columns(mut rect: Rect) -> [Rect; 4] {
    let width = rect.width();
    let [points, verdict, functions] =
        [0.17, 0.25, 0.25].map(|share| rect.cut_right(width * share, 0.0));
    [rect, functions, verdict, points]
}

/// The files: by name, and once they are checked, by rank.
pub fn show(ui: &mut Ui, view: &mut View) {
    let (text, desk, palette) = (view.text, &view.context.desk, Palette::of(ui));
    if let Some(results) = &desk.results {
        let export = Button::new("export", t!(text, "programs-export")).icon(Icon::Disk);
        if export.add(ui) {
            let file =
                (t!(text, "programs-export-name") + ".csv", text.class_csv(&desk.files, results));
            files::export(ui, view, t!(text, "programs-export"), file);
        }
    }
    ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
    let titles = text.class_titles();
    for (title, place) in titles.iter().zip(columns(row(ui, theme::LINE))) {
        Words::small(title).bold().centred().colour(palette.soft_ink).paint(ui, place);
    }
    let order = desk
        .results
        .as_ref()
        .map_or_else(|| (0..desk.files.len()).collect(), |results| results.ranking());
    for file in order {
        let (name, rect) = (&desk.files[file].name, row(ui, theme::ROW));
        let [place, cells @ ..] = columns(rect);
        let mut spoken = name.clone();
        ui.painter().rect_filled(rect, theme::RADIUS, palette.panel);
        if let Some(report) = desk.results.as_ref().map(|results| &results.reports[file]) {
            let verdict = report.computer.verdict();
            let values = [
                (format!("{} / {}", report.passed(), report.marks.len()), palette.ink),
                (text.verdict(verdict), colour(ui, verdict)),
                (text.points(report.half_points), palette.ink),
            ];
            for (((value, colour), cell), title) in values.iter().zip(cells).zip(&titles[1..]) {
                Words::new(value).bold().centred().colour(*colour).paint(ui, cell);
                spoken += &format!(", {}", t!(text, "labelled", label = title, value = value));
            }
        }
        let button = Button::new(("file", file), name.clone()).named(spoken);
        view.ask_if(button.show(ui, place), ProgramsAction::Choose(file));
    }
}
