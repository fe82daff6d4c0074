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

/// The files: by name, and once they are checked, by rank. The keyboard comes back to `left`.
pub fn show(ui: &mut Ui, view: &mut View, left: Option<usize>) {
    let (text, desk, palette) = (view.text, &view.context.desk, Palette::of(ui));
    heading(ui, view);
    ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
    let titles = text.class_titles();
    let rank_title = t!(text, "class-rank");
    let rank_width = desk
        .results
        .as_ref()
        .map_or(0.0, |_| Words::small(&rank_title).bold().width(ui) + theme::GAP);
    let (mut line, ranked) = (row(ui, theme::LINE), desk.results.is_some());
    let rank = ranked.then(|| (&rank_title, line.cut_left(rank_width, 0.0)));
    for (title, place) in
        titles.iter().zip(columns(line)).take(if ranked { 4 } else { 1 }).chain(rank)
    {
        Words::small(title).bold().centred().colour(palette.soft_ink).paint(ui, place);
    }
    let order: Vec<_> = desk
        .results
        .as_ref()
        .map_or_else(|| (0..desk.files.len()).collect(), |results| results.ranking());
    for (line, file) in order.into_iter().enumerate() {
        let (name, mut rect) = (&desk.files[file].name, row(ui, theme::ROW));
        ui.painter().rect_filled(rect, theme::RADIUS, palette.panel);
        let rank_place = rect.cut_left(rank_width, 0.0);
        let [place, cells @ ..] = columns(rect);
        let mut spoken = name.clone();
        if let Some(results) = &desk.results {
            let (report, rank) = (&results.reports[file], results.rank(file));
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
            Words::new(&rank.to_string()).bold().centred().paint(ui, rank_place);
            spoken += &format!(", {}", t!(text, "labelled", label = &rank_title, value = rank));
        }
        let button = Button::new(("file", file), name.clone())
            .named(spoken)
            .home(line == 0 || left == Some(file));
        view.ask_if(button.show(ui, place), ProgramsAction::Choose(file));
    }
}

/// The table's title, and the way to export it once there are results.
fn heading(ui: &mut Ui, view: &mut View) {
    let (text, desk) = (view.text, &view.context.desk);
    let Some(results) = &desk.results else {
        Words::new(&t!(text, "class-files")).size(view.size(theme::TITLE)).bold().flow(ui);
        // They are one click from being run, so the wrong folder has to show.
        return Words::small(&desk.folder().display().to_string()).flow(ui);
    };
    let export =
        Button::new("export", t!(text, "programs-export")).icon(Icon::Disk).icon_only(!view.wide);
    let mut line = row(ui, theme::BUTTON);
    let place = line.cut_right(export.width(ui), theme::GAP);
    Words::new(&t!(text, "class-results")).size(view.size(theme::TITLE)).bold().show(ui, line);
    if export.show(ui, place) {
        let file =
            (t!(text, "programs-export-name") + ".csv", text.class_csv(&desk.files, results));
        files::export(ui, view, t!(text, "programs-export"), file);
    }
}
