//! Pupils' programs: the class list, beside one pupil or what concerns them all.

mod class;
mod code;
mod console;
mod findings;
mod halt;
mod hand_back;
mod item;
mod list;
mod points;
mod pupil;
mod settings;
mod tournament;

use crate::app::pages::programs::{Arrival, Pane, class_folder};
use crate::app::pages::{ProgramsAction, ProgramsPage};
use crate::text::t;
use crate::ui::kit::layout::card;
use crate::ui::kit::{Button, UiExt, Words};
use crate::ui::parts::panes;
use crate::ui::{View, theme};
use egui::{Rect, ScrollArea, Ui, vec2};
use std::path::PathBuf;

/// Wide enough for a line of code.
const WIDEST: f32 = 980.0;

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let head = |ui: &mut Ui, view: &mut View| list::head(ui, view, page);
    let title = t!(view.text, "programs");
    panes::titled_side_under(ui, view, &title, head, |ui, view| list::show(ui, view, page));
    panes::centre(ui, view, |ui, view, room| {
        let widest = if page.chosen().is_some() { WIDEST } else { theme::LIST };
        let room =
            Rect::from_center_size(room.center(), vec2(room.width().min(widest), room.height()));
        let key = ("programs", &page.pane, page.tab);
        panes::scrolled(ui, key, room, ScrollArea::vertical(), |ui| centre(ui, view, page));
    });
}

fn section(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    card(ui).inner_margin(theme::MARGIN).show(ui, contents);
}

/// A titled card of lines, unless there is none.
fn lines(ui: &mut Ui, title: &str, lines: Vec<String>) {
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

/// A title that opens and closes what is under it. Returns whether that is open.
fn fold(ui: &mut Ui, key: impl egui::AsIdSalt, title: String) -> bool {
    let id = egui::Id::unique(("fold", key));
    let is_open = ui.recall(id).unwrap_or(false);
    let is_pressed = ui.add(Button::new(id, title).quiet().unfolds(is_open)).changed();
    ui.remember(id, is_open != is_pressed);
    is_open != is_pressed
}

/// A class must not read each other's marks.
fn is_private(view: &View) -> bool {
    !view.app.is_projecting()
}

fn centre(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    if let Some(notice) = view.context.voice.notice().filter(|at| at.alarming || is_private(view)) {
        let colour = if notice.alarming { ui.palette().alert } else { ui.palette().ink };
        section(ui, |ui| _ = ui.add(Words::new(&notice.words).colour(colour)));
    }
    if let Some(paths) = &page.offered {
        return section(ui, |ui| question(ui, view, page, paths));
    }
    if let Some(halt) = &page.python.halt {
        section(ui, |ui| halt::show(ui, view, halt));
    }
    if page.roll.is_empty() {
        return welcome(ui, view);
    }
    if page.chosen().is_none() || page.roll.rows().len() == 1 {
        settings::assignments(ui, view, page);
    }
    match (&page.pane, page.chosen()) {
        (Pane::Pupil(_), Some(row)) => pupil::show(ui, view, page, row),
        (Pane::Games(pupil), _) => tournament::games_of(ui, view, &page.checks, pupil),
        (Pane::Tournament, _) => tournament::show(ui, view, &page.checks),
        (Pane::Points, _) => points::show(ui, view, &page.roll),
        (Pane::HandBack, _) if is_private(view) => hand_back::show(ui, view, &page.roll),
        _ => class::show(ui, view, page),
    }
}

/// Asks what was meant by opening these while a class is in view.
fn question(ui: &mut Ui, view: &mut View, page: &ProgramsPage, paths: &[PathBuf]) {
    let text = view.text;
    ui.section(&t!(text, "class-offered"));
    for path in paths.iter().take(3) {
        ui.caption(&path.display().to_string());
    }
    let open = |arrival| ProgramsAction::Open(paths.to_vec(), arrival);
    if class_folder(paths).is_none() {
        let join = Button::new("join", t!(text, "class-offered-late")).primary().home(true);
        view.button(ui, join, open(Arrival::Late));
    }
    let label = if page.has_unkept_decisions() {
        t!(text, "class-offered-lose")
    } else {
        t!(text, "class-offered-new")
    };
    view.button(ui, Button::new("new class", label), open(Arrival::NewClass));
    view.button(ui, Button::new("decline", t!(text, "class-offered-no")), ProgramsAction::Decline);
}

fn welcome(ui: &mut Ui, view: &View) {
    let text = view.text;
    ui.add(Words::new(&t!(text, "programs-welcome")).size(view.size(theme::TITLE)).bold());
    for step in [
        t!(text, "programs-step-starter"),
        t!(text, "programs-step-open"),
        t!(text, "programs-step-run"),
        t!(text, "programs-step-decide"),
    ] {
        section(ui, |ui| ui.paragraph(&step));
    }
}
