//! One file: its computer player, its functions, what was skipped, and its games.

use super::class;
use crate::app::pages::ProgramsAction;
use crate::app::pages::programs::Rival;
use crate::engine::Level;
use crate::pupils::{Mark, Report, Results};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::card;
use crate::ui::kit::{Button, Icon, Words};
use crate::ui::theme::{self, Palette};
use egui::Ui;

/// Draws the report.
pub fn show(ui: &mut Ui, view: &mut View, file: usize) {
    let desk = &view.context.desk;
    Words::new(&desk.files[file].name).size(view.size(theme::TITLE)).bold().flow(ui);
    let report = desk.results.as_ref().map(|results| &results.reports[file]);
    section(ui, |ui| computer(ui, view, report));
    let (Some(results), Some(report)) = (&desk.results, report) else { return };
    if report.is_unreadable() {
        return;
    }
    section(ui, |ui| functions(ui, view, report));
    if !report.contents.skipped.is_empty() {
        section(ui, |ui| {
            Words::heading(&t!(view.text, "report-skipped")).flow(ui);
            Words::new(&t!(view.text, "report-skipped-why")).flow(ui);
            for problem in &report.contents.skipped {
                Words::small(&view.text.problem(problem)).flow(ui);
            }
        });
    }
    if results.fixtures.iter().any(|fixture| fixture.files.contains(&file)) {
        section(ui, |ui| tournament(ui, view, results, file));
    }
}

fn section(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    card(ui).inner_margin(theme::MARGIN).show(ui, contents);
}

fn computer(ui: &mut Ui, view: &mut View, report: Option<&Report>) {
    let text = view.text;
    if let Some(report) = report {
        let verdict = report.computer.verdict();
        Words::heading(&text.report_title(report)).colour(class::colour(ui, verdict)).flow(ui);
        Words::new(&text.judgement(report, &view.context.desk.setup)).flow(ui);
        if report.computer.game.as_ref().is_some_and(|(game, _)| game.steps() > 0) {
            view.button(
                ui,
                Button::new("fault", t!(text, "report-game")).primary(),
                ProgramsAction::ReviewFault,
            );
        }
        if report.contents.computer.is_none() {
            return;
        }
    }
    let play = Button::new("play", t!(text, "report-play")).icon(Icon::Play).home(true);
    view.button(ui, play, ProgramsAction::Play(Rival::Person));
    let title = t!(text, "report-watch");
    Words::small(&title).flow(ui);
    let levels = Level::ALL.iter().map(|&level| {
        let name = t!(text, "labelled", label = &title, value = text.level(level));
        (
            Button::new(("watch", level), text.level(level)).named(name),
            ProgramsAction::Play(Rival::Level(level)),
        )
    });
    view.ask_some(Button::add_row(ui, levels.collect()));
}

fn functions(ui: &mut Ui, view: &View, report: &Report) {
    let (text, palette) = (view.text, Palette::of(ui));
    ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
    Words::heading(&text.functions_passed(report)).flow(ui);
    for (name, mark) in &report.marks {
        let line = text.function_line(name, mark);
        match mark {
            Mark::Passed => Words::new(&line).colour(palette.good).flow(ui),
            Mark::Missing => Words::new(&line).colour(palette.soft_ink).flow(ui),
            Mark::Failed(problem) => {
                Words::new(&line).bold().colour(palette.alert).flow(ui);
                Words::small(&text.problem(problem)).flow(ui);
            }
        }
    }
}

/// For each opponent: the two games, and a new one to watch.
fn tournament(ui: &mut Ui, view: &mut View, results: &Results, file: usize) {
    let (text, files) = (view.text, &view.context.desk.files);
    let points = text.points(results.reports[file].half_points);
    Words::heading(&t!(text, "report-tournament", points = points)).flow(ui);
    for rival in results.ranking() {
        let named = |label: &str| t!(text, "labelled", label = &files[rival].name, value = label);
        let games = [[file, rival], [rival, file]]
            .map(|pair| results.fixtures.iter().position(|fixture| fixture.files == pair));
        let [Some(first), Some(second)] = games else { continue };
        Words::small(&files[rival].name).bold().flow(ui);
        let [first, second] = [(first, "first"), (second, "second")].map(|(at, side)| {
            let label = t!(
                text,
                "report-fixture",
                side = side,
                points = results.fixtures[at].half_points(file)
            );
            (
                Button::new(("fixture", at), label.clone()).named(named(&label)),
                ProgramsAction::ReviewFixture(at).into(),
            )
        });
        let label = t!(text, "report-watch-file");
        let watch =
            Button::new(("watch file", rival), label.clone()).named(named(&label)).icon(Icon::Play);
        view.buttons(ui, [first, second, (watch, ProgramsAction::Play(Rival::File(rival)).into())]);
    }
}
