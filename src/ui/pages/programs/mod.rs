//! Pupils' programs: the controls, beside the class, its tournament or one pupil's sheet.

mod class;
mod halt;
mod sheet;
mod tournament;

use crate::app::Action;
use crate::app::pages::programs::Tab;
use crate::app::pages::{ProgramsAction, ProgramsPage};
use crate::pupils::python::{Confinement, Conventions};
use crate::pupils::{Progress, assignment};
use crate::rules::GameKind;
use crate::text::t;
use crate::ui::kit::layout::{Cut, card};
use crate::ui::kit::{Button, Choice, Field, Icon, UiExt, Words};
use crate::ui::parts::{panes, rules};
use crate::ui::theme;
use crate::ui::{View, files};
use egui::{Id, Rect, ScrollArea, Ui, vec2};

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    panes::titled_side(ui, view, &t!(view.text, "programs"), |ui, view| side(ui, view, page));
    panes::centre(ui, view, |ui, view, room| {
        let room = Rect::from_center_size(
            room.center(),
            vec2(room.width().min(theme::LIST), room.height()),
        );
        let key = ("programs", page.files.chosen, page.tab);
        panes::scrolled(ui, key, room, ScrollArea::vertical(), |ui| centre(ui, view, page));
    });
}

fn section(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    card(ui).inner_margin(theme::MARGIN).show(ui, contents);
}

fn centre(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    if let Some(notice) = view.context.voice.notice() {
        let palette = ui.palette();
        ui.add(Words::new(&notice.words).colour(if notice.alarming {
            palette.alert
        } else {
            palette.ink
        }));
    }
    if let Some(halt) = &page.halt {
        section(ui, |ui| halt::show(ui, view, halt));
    }
    if page.files.is_empty() {
        return welcome(ui, view);
    }
    if page.files.chosen.is_none() || page.files.class().hand_ins.len() == 1 {
        assignments(ui, view, page);
    }
    let results = page.files.results.as_deref();
    let tournament = results.filter(|results| !results.fixtures.is_empty());
    if let (Some(_), None) = (tournament, page.files.chosen) {
        let tabs =
            [(Tab::Class, t!(text, "class-tab")), (Tab::Tournament, t!(text, "class-tournament"))];
        let tabs = tabs.map(|(value, label)| Choice { value, name: label.clone(), label });
        view.ask_some(ui.choose("tab", tabs.into(), &page.tab).map(ProgramsAction::Show));
    }
    if page.files.chosen.is_some() && page.files.class().hand_ins.len() > 1 {
        let back = Button::new("to the class", t!(text, "class-back")).icon(Icon::Back).home(true);
        let place = ui.row(theme::ROW).cut_left(back.width(ui), 0.0);
        view.on(ui.place(place, back), Action::Back);
    }
    match (tournament.filter(|_| page.tab == Tab::Tournament), page.files.chosen) {
        (Some(results), Some(hand_in)) => tournament::games_of(ui, view, results, hand_in),
        (Some(results), None) => tournament::show(ui, view, results, page.left),
        (None, Some(hand_in)) => sheet::show(ui, view, &page.files, hand_in),
        (None, None) => class::show(ui, view, page),
    }
}

/// Asks which assignment to check, where a download holds several.
fn assignments(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let names = &page.files.class().assignments;
    if names.len() < 2 {
        return;
    }
    let each = names.iter().map(|name| (Some(name.clone()), name.clone()));
    let options = each.chain([(None, t!(text, "class-all-assignments"))]);
    let options = Choice::titled(text, &t!(text, "class-assignment"), options);
    section(ui, |ui| {
        ui.add(Words::new(&t!(text, "class-assignments")).bold());
        let picked = ui.choose("assignment", options, &page.files.selection.assignment);
        view.ask_some(picked.map(ProgramsAction::Assignment));
    });
}

fn welcome(ui: &mut Ui, view: &View) {
    let text = view.text;
    ui.add(Words::new(&t!(text, "programs-welcome")).size(view.size(theme::TITLE)).bold());
    for step in [
        t!(text, "programs-step-starter"),
        t!(text, "programs-step-open"),
        t!(text, "programs-step-run"),
    ] {
        section(ui, |ui| {
            ui.paragraph(&step);
        });
    }
}

fn side(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let start = page.setup.start;
    let has_files = !page.files.is_empty();
    let games = [(GameKind::Sticks, t!(text, "sticks")), (GameKind::Grid, t!(text, "tic-tac-toe"))];
    let games = games.map(|(value, label)| Choice { value, name: label.clone(), label });
    view.ask_some(ui.choose("game", games.into(), &start.kind()).map(ProgramsAction::Game));
    if has_files {
        run(ui, view, page);
    }
    if page.files.results.is_some()
        && ui.add(Button::new("sheets", t!(text, "programs-sheets")).icon(Icon::Disk)).changed()
    {
        files::save_sheets(ui, view);
    }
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
    if has_files && !view.app.is_projecting() {
        given(ui, view, page);
        ui.add_space(theme::GAP);
        ui.subheading(&t!(text, "programs-computer-settings"));
        view.ask_some(rules::show(ui, text, &start).map(ProgramsAction::Rules));
        conventions(ui, view, page);
    }
}

/// Run or Stop, and how far it has got.
fn run(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let palette = ui.palette();
    let (label, icon, action) = match page.progress {
        Some(_) => (t!(text, "programs-stop"), Icon::Close, ProgramsAction::Stop),
        None => (t!(text, "programs-run"), Icon::Play, ProgramsAction::Run),
    };
    view.button(ui, Button::new("run", label).icon(icon).primary(), action);
    if let Some(Progress::Files(done, total) | Progress::Games(done, total)) = page.progress {
        let bar = ui.row(theme::SMALL_GAP);
        let filled = bar.with_max_x(bar.left() + bar.width() * done as f32 / total as f32);
        ui.painter().rect_filled(bar, theme::SMALL_GAP, palette.line);
        ui.painter().rect_filled(filled, theme::SMALL_GAP, palette.strong);
    }
    let state = page.state(view.context);
    let words = Words::small(&state);
    ui.add(if page.has_old_results() { words.bold() } else { words.colour(palette.soft_ink) });
    if page.files.confinement == Confinement::Waived {
        ui.add(Words::small(&t!(text, "programs-unconfined")).colour(palette.alert));
    }
}

/// The files that every program gets.
fn given(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let conventions = &page.setup.conventions;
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

/// The computer player's name and the sign of an empty cell, for the whole class.
fn conventions(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let mut wanted = page.setup.conventions.clone();
    let title = t!(text, "programs-function");
    let id = Id::unique("function");
    ui.caption(&title);
    Field::set_text(ui, id, wanted.function.as_deref().unwrap_or_default());
    ui.add(Field::new(id, &title, FUNCTION_LIMIT).placeholder("ordinateur"));
    let name = Field::text(ui, id);
    wanted.function = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    if page.setup.start.kind() == GameKind::Grid {
        let title = t!(text, "programs-empty");
        ui.caption(&title);
        let signs =
            ["#", " ", ".", "-", "_", ""].map(|sign| (sign.to_owned(), format!("\"{sign}\"")));
        if let Some(sign) = ui.choose("empty", Choice::titled(text, &title, signs), &wanted.empty) {
            wanted.empty = sign;
        }
    }
    view.ask_if(wanted != page.setup.conventions, ProgramsAction::Conventions(wanted));
}
