//! Pupils' programs: the controls, beside the class or one file's report.

mod class;
mod report;

use crate::app::pages::{ProgramsAction, ProgramsPage};
use crate::pupils::{self, Progress};
use crate::rules::GameKind;
use crate::strategy::python::Conventions;
use crate::text::t;
use crate::ui::kit::layout::{card, row};
use crate::ui::kit::{Button, Choice, Field, Icon, Words, choose};
use crate::ui::parts::{panes, rules};
use crate::ui::theme::{self, Palette};
use crate::ui::{View, files};
use egui::{Id, Rect, ScrollArea, Ui, vec2};

/// The functions that are offered for the computer player. The field takes any other.
const MOST_FUNCTIONS: usize = 6;

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let (text, desk) = (view.text, &view.context.desk);
    panes::titled_side(ui, view, &t!(text, "programs"), |ui, view| side(ui, view, page));
    panes::centre(ui, view, |ui, view, room| {
        let room = Rect::from_center_size(
            room.center(),
            vec2(room.width().min(theme::LIST), room.height()),
        );
        panes::scrolled(ui, ("programs", desk.chosen), room, ScrollArea::vertical(), |ui| {
            if let Some(notice) = view.context.voice.notice() {
                let palette = Palette::of(ui);
                Words::new(&notice.words)
                    .colour(if notice.alarming { palette.alert } else { palette.ink })
                    .flow(ui);
            }
            if page.lacks_python {
                card(ui).show(ui, |ui| Words::new(&t!(text, "problem-no-python")).bold().flow(ui));
            }
            match desk.chosen {
                Some(file) => report::show(ui, view, file),
                None if desk.files.is_empty() => welcome(ui, view),
                None => class::show(ui, view, page.left),
            }
        });
    });
}

fn welcome(ui: &mut Ui, view: &View) {
    let text = view.text;
    Words::new(&t!(text, "programs-welcome")).size(view.size(theme::TITLE)).bold().flow(ui);
    for step in [
        t!(text, "programs-step-starter"),
        t!(text, "programs-step-open"),
        t!(text, "programs-step-run"),
    ] {
        card(ui).inner_margin(theme::MARGIN).show(ui, |ui| Words::new(&step).flow(ui));
    }
}

fn side(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let (text, desk) = (view.text, &view.context.desk);
    let start = desk.setup.start;
    if Button::new("open file", t!(text, "programs-open-file")).add(ui) {
        files::open_programs(ui, view);
    }
    if Button::new("open folder", t!(text, "programs-open-folder")).add(ui) {
        files::open_class(ui, view);
    }
    if !desk.files.is_empty() {
        run(ui, view, page);
    }
    let games = [(GameKind::Sticks, t!(text, "sticks")), (GameKind::Grid, t!(text, "tic-tac-toe"))];
    let game = choose(
        ui,
        "game",
        games.map(|(value, label)| Choice { value, name: label.clone(), label }).into(),
        &start.kind(),
    );
    view.ask_some(game.map(ProgramsAction::Game));
    view.ask_some(rules::show(ui, text, &start).map(ProgramsAction::Rules));
    if !desk.files.is_empty() {
        conventions(ui, view);
    }
    if Button::new("starter", t!(text, "programs-starter")).icon(Icon::Disk).add(ui) {
        let name = t!(
            text,
            "programs-starter-name",
            game = if start.kind() == GameKind::Grid { "grid" } else { "sticks" }
        );
        let source = pupils::starter(start.kind(), text.language().code).to_owned();
        files::export(ui, view, t!(text, "programs-starter"), (name + ".py", source));
    }
}

/// Run or Stop, the warning, and how far it has got.
fn run(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let (text, palette) = (view.text, Palette::of(ui));
    let (label, icon, action) = match page.progress {
        Some(_) => (t!(text, "programs-stop"), Icon::Close, ProgramsAction::Stop),
        None => (t!(text, "programs-run"), Icon::Play, ProgramsAction::Run),
    };
    let button = Button::new("run", label).icon(icon).primary();
    view.button(ui, button, action);
    Words::small(&t!(text, "programs-rights")).colour(palette.soft_ink).flow(ui);
    let bar = row(ui, theme::SMALL_GAP);
    if let Some(Progress::Files(done, total) | Progress::Games(done, total)) = page.progress {
        let filled = bar.with_max_x(bar.left() + bar.width() * done as f32 / total as f32);
        ui.painter().rect_filled(bar, theme::SMALL_GAP, palette.line);
        ui.painter().rect_filled(filled, theme::SMALL_GAP, palette.strong);
    }
    Words::small(&page.state(view.context)).bold().flow(ui);
}

/// The computer player's name and the sign of an empty cell, for the whole class.
fn conventions(ui: &mut Ui, view: &mut View) {
    let (text, desk) = (view.text, &view.context.desk);
    let mut wanted = desk.setup.conventions.clone();
    let (title, mut name) =
        (t!(text, "programs-function"), wanted.function.clone().unwrap_or_default());
    Words::small(&title).bold().flow(ui);
    let (rect, colour) = (row(ui, theme::TARGET), Palette::of(ui).ink);
    Field {
        id: Id::unique("function"),
        name: &title,
        placeholder: "ordinateur",
        limit: 60,
        colour,
    }
    .show(ui, rect, &mut name);
    wanted.function = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    let reports = desk.results.iter().flat_map(|results| &results.reports);
    if reports.into_iter().any(|report| report.contents.computer.is_none()) {
        let offered =
            desk.functions.iter().filter(|name| !Conventions::USUAL_NAMES.contains(&name.as_str()));
        let offered = offered.take(MOST_FUNCTIONS).map(|name| (Some(name.clone()), name.clone()));
        let offered = Choice::titled(text, &title, offered);
        if !offered.is_empty() {
            Words::small(&t!(text, "programs-function-others"))
                .colour(Palette::of(ui).soft_ink)
                .flow(ui);
            wanted.function =
                choose(ui, "functions", offered, &wanted.function).unwrap_or(wanted.function);
        }
    }
    if desk.setup.start.kind() == GameKind::Grid {
        let title = t!(text, "programs-empty");
        Words::small(&title).bold().flow(ui);
        let signs =
            ["#", " ", ".", "-", "_", ""].map(|sign| (sign.to_owned(), format!("\"{sign}\"")));
        wanted.empty = choose(ui, "empty", Choice::titled(text, &title, signs), &wanted.empty)
            .unwrap_or(wanted.empty);
    }
    view.ask_if(wanted != desk.setup.conventions, ProgramsAction::Conventions(wanted));
}
