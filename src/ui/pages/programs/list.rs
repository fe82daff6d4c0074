//! The side panel: what to do next, and the class, with those who need a decision first.

use super::{is_private, settings};
use crate::app::pages::programs::{Pane, Purpose};
use crate::app::pages::{ProgramsAction, ProgramsPage};
use crate::pupils::Headway;
use crate::pupils::python::Confinement;
use crate::pupils::roll::folder::Sheets;
use crate::pupils::roll::{Need, Row};
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Icon, UiExt, Words, focus, note_chosen, pressed};
use crate::ui::{View, files, theme};
use egui::accesskit::Role;
use egui::{CursorIcon, Id, Ui, Vec2, WidgetInfo};

/// What stays in view above the list.
pub fn head(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    if page.roll.is_empty() {
        return;
    }
    run(ui, view, page);
    if !is_private(view) {
        return;
    }
    let is_checked = page.roll.pupils().iter().all(|row| row.work.is_checked);
    let next = page.next_decision().filter(|_| is_checked);
    let hand_back = Button::new("hand back", t!(text, "class-hand-back"));
    let hand_back = if is_checked && next.is_none() { hand_back.primary() } else { hand_back };
    let points = Button::new("points", t!(text, "class-weights"));
    match ui.buttons(vec![(points, Pane::Points), (hand_back, Pane::HandBack)]) {
        Some(Pane::HandBack) if page.keeper.folder.is_none() => {
            files::keep_class(ui, view, Purpose::HandBack)
        }
        Some(Pane::HandBack) => view.actions.push(ProgramsAction::HandBack.into()),
        pane => view.ask_some(pane.map(ProgramsAction::Show)),
    }
    if next.is_some() {
        let next = Button::new("next decision", t!(text, "class-next-decision")).primary();
        view.button(ui, next.repeats(), ProgramsAction::NextDecision);
    }
    saving(ui, view, page);
}

/// Run or Stop, and how far it has got.
fn run(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let palette = ui.palette();
    let checks = &page.checks;
    let (label, icon, action) = match checks.progress {
        Some(_) => (t!(text, "programs-stop"), Icon::Close, ProgramsAction::Stop),
        None => (t!(text, "programs-run"), Icon::Play, ProgramsAction::Run),
    };
    let button = Button::new("run", label).icon(icon);
    let is_due = checks.results.is_none() || checks.has_old_results();
    if !checks.is_empty() {
        view.button(ui, if is_due { button.primary() } else { button }, action);
    }
    if let Some(Headway::Files(done, total) | Headway::Games(done, total)) = checks.progress {
        let bar = ui.row(theme::SMALL_GAP);
        let filled = bar.with_max_x(bar.left() + bar.width() * done as f32 / total as f32);
        ui.painter().rect_filled(bar, theme::SMALL_GAP, palette.line);
        ui.painter().rect_filled(filled, theme::SMALL_GAP, palette.strong);
    }
    let state = page.state(view.context);
    let words = Words::small(&state);
    ui.add(if checks.has_old_results() { words.bold() } else { words.colour(palette.soft_ink) });
    if checks.confinement == Confinement::Waived {
        ui.add(Words::small(&t!(text, "programs-unconfined")).colour(palette.alert));
    }
}

/// Whether all is saved. It says so only once the disk has.
fn saving(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    let palette = ui.palette();
    let keeper = &page.keeper;
    let (words, colour) = match (&keeper.folder, keeper.trouble) {
        (None, _) => {
            if ui.add(Button::new("keep", t!(text, "class-keep")).icon(Icon::Disk)).changed() {
                files::keep_class(ui, view, Purpose::Keep);
            }
            return;
        }
        _ if keeper.is_saved() => (t!(text, "class-saved"), palette.soft_ink),
        (_, Some(kind)) => {
            (t!(text, "class-not-saved", cause = text.system_error(kind)), palette.alert)
        }
        (_, None) => (t!(text, "class-saving"), palette.soft_ink),
    };
    ui.add(Words::small(&words).colour(colour));
    // On a line of its own, so that the list doesn't move at each save.
    if keeper.sheets == Sheets::Old {
        ui.add(Words::small(&t!(text, "class-old-sheets")));
    }
}

pub fn show(ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
    let text = view.text;
    if page.roll.is_empty() {
        settings::game(ui, view, page);
        return settings::ways_to_open(ui, view, page);
    }
    let mut rows = page.roll.rows();
    if is_private(view) {
        rows.sort_by_key(|row| (row.decisions.is_left_out, page.roll.need(row).is_none()));
    }
    ui.spacing_mut().item_spacing.y = theme::SLIVER;
    ui.region("class list", |ui| {
        let whole = t!(text, "class-back");
        Line { name: whole, pane: Pane::Class, mark: None, reason: None }.show(ui, view, page);
        for row in rows {
            Line::of(view, page, row).show(ui, view, page);
        }
    });
}

/// A line of the list, and what it opens.
struct Line {
    name: String,
    pane: Pane,
    mark: Option<String>,
    /// Why it waits for a decision, or is no pupil's.
    reason: Option<String>,
}

impl Line {
    fn of(view: &View, page: &ProgramsPage, row: &Row) -> Self {
        let text = view.text;
        // Before the first checks, it would stand on every line.
        let is_news = |need: &Need| {
            *need != Need::Unchecked || page.roll.rows().iter().any(|row| row.work.is_checked)
        };
        let (mark, reason) = match page.roll.need(row).filter(is_news) {
            _ if !is_private(view) => (None, None),
            _ if row.decisions.is_left_out => (None, Some(t!(text, "flag-left-out"))),
            need => (text.mark_or_range(&page.roll, row), need.map(|need| text.need(need))),
        };
        Self { name: page.roll.name(row), pane: Pane::Pupil(row.pupil.id.clone()), mark, reason }
    }

    fn show(self, ui: &mut Ui, view: &mut View, page: &ProgramsPage) {
        let text = view.text;
        let palette = ui.palette();
        let is_chosen = page.pane == self.pane;
        let reason_height = if self.reason.is_some() { theme::CAPTION } else { 0.0 };
        let rect = ui.row(theme::TARGET + reason_height);
        let response = ui.control(Id::unique(("class line", &self.pane)), rect);
        let mark = self.mark.as_ref();
        let mark =
            mark.map(|mark| t!(text, "labelled", label = t!(text, "class-mark"), value = mark));
        let said: Vec<_> =
            [self.name.clone()].into_iter().chain(mark).chain(self.reason.clone()).collect();
        response
            .widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, said.join(", ")));
        if is_chosen {
            note_chosen(ui, response.id);
            if ui.remember(Id::unique("followed pupil"), response.id) != Some(response.id) {
                response.scroll_to_me(None);
            }
        }
        let (fill, ink, reason_ink) = match (is_chosen, response.hovered()) {
            (true, _) => (palette.strong, palette.on_strong, palette.on_strong),
            (false, true) => (palette.well, palette.ink, palette.alert),
            (false, false) => (palette.card, palette.ink, palette.alert),
        };
        ui.painter().rect_filled(rect, theme::RADIUS, fill);
        let mut inside = rect.shrink2(Vec2::new(theme::GAP, theme::SMALL_GAP));
        if let Some(reason) = &self.reason {
            Words::small(reason)
                .colour(reason_ink)
                .paint(ui, inside.cut_bottom(reason_height, 0.0));
        }
        if let Some(mark) = &self.mark {
            let words = Words::small(mark).bold().colour(ink);
            words.paint(ui, inside.cut_right(words.width(ui), theme::GAP));
        }
        Words::small(&self.name).colour(ink).paint(ui, inside);
        focus::ring(ui, &response, rect.shrink(theme::SLIVER), theme::RADIUS);
        let is_pressed = pressed(&response.on_hover_cursor(CursorIcon::PointingHand));
        view.ask_if(is_pressed, ProgramsAction::Show(self.pane));
    }
}
