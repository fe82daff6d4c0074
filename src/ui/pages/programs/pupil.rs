//! One pupil: their mark, the teacher's word, and the three tabs.

use super::{code, console, findings, is_private};
use crate::app::pages::programs::PupilTab;
use crate::app::pages::{ProgramsAction, ProgramsPage};
use crate::pupils::roll::{ClassEdit, Decision, Mark, Need, Row};
use crate::text::{spoken, t};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Choice, Field, Paragraphs, UiExt, Words, focus};
use crate::ui::{View, theme};
use egui::{Id, Ui};

const MARK_LIMIT: usize = 8;
const MARK_WIDTH: f32 = 92.0;
const COMMENT_LIMIT: usize = 4000;

pub fn decide(row: &Row, decision: Decision) -> ProgramsAction {
    ProgramsAction::Edit(ClassEdit::Decide { pupil: row.pupil.id.clone(), decision })
}

pub fn show(ui: &mut Ui, view: &mut View, page: &ProgramsPage, row: &Row) {
    let text = view.text;
    header(ui, view, page, row);
    if is_private(view) {
        mark(ui, view, page, row);
        comment(ui, view, row);
        notes(ui, view, page, row);
    }
    let tabs = [
        (PupilTab::Findings, t!(text, "tab-findings")),
        (PupilTab::Code, t!(text, "tab-code")),
        (PupilTab::Play, t!(text, "tab-play")),
    ];
    let tabs = tabs.map(|(value, label)| Choice { value, name: label.clone(), label });
    view.ask_some(ui.choose("tab", tabs.into(), &page.tab).map(ProgramsAction::Tab));
    match page.tab {
        PupilTab::Findings => findings::show(ui, view, page, row),
        PupilTab::Code => code::show(ui, view, &page.roll, row),
        PupilTab::Play => console::show(ui, view, page, row),
    }
}

fn header(ui: &mut Ui, view: &View, page: &ProgramsPage, row: &Row) {
    let size = view.size(theme::TITLE);
    let mut line = ui.row(theme::BUTTON);
    let mark = view.text.pupil_mark(view.text.mark_or_range(&page.roll, row));
    let mark = Words::new(&mark).size(size).bold();
    let place = line.cut_right(mark.width(ui), theme::GAP);
    ui.place(line, Words::new(&page.roll.name(row)).size(size).bold().level(2));
    if is_private(view) {
        ui.place(place, mark);
    }
}

/// The field for a mark of the teacher's own, beside what the criteria come to.
fn mark(ui: &mut Ui, view: &mut View, page: &ProgramsPage, row: &Row) {
    let text = view.text;
    let id = Id::unique(("mark", &row.pupil.id));
    let is_refused = |typed: &str| !typed.trim().is_empty() && Mark::parse(typed).is_none();
    let before = Field::text(ui, id);
    if focus::focused(ui) != Some(id) && !is_refused(&before) {
        Field::set_text(
            ui,
            id,
            &row.decisions.mark.map(|mark| text.mark(mark)).unwrap_or_default(),
        );
    }
    let name = t!(text, "field-mark");
    let mut line = ui.row(theme::TARGET + theme::SMALL_GAP);
    let label = Words::small(&name).bold();
    label.paint(ui, line.cut_left(label.width(ui), theme::GAP));
    let field = Field::new(id, &name, MARK_LIMIT).placeholder("/ 20");
    let is_changed = ui.place(line.cut_left(MARK_WIDTH, theme::MARGIN), field).changed();
    let typed = Field::text(ui, id);
    // What is no mark leaves none, so that the 2 of a mistyped 25 doesn't stand.
    view.ask_if(is_changed, decide(row, Decision::Mark(Mark::parse(&typed))));
    let (words, colour) = match text.proposal(&page.roll, row) {
        _ if is_refused(&typed) => (t!(text, "field-mark-refused"), ui.palette().alert),
        Some(mark) => (t!(text, "field-mark-proposal", mark = mark), ui.palette().soft_ink),
        None => (t!(text, "field-mark-no-proposal"), ui.palette().soft_ink),
    };
    ui.place(line, Words::small(&words).colour(colour));
}

fn comment(ui: &mut Ui, view: &mut View, row: &Row) {
    let mut comment = row.decisions.comment.clone();
    let field = Paragraphs {
        id: Id::unique(("comment", &row.pupil.id)),
        name: &t!(view.text, "field-comment"),
        placeholder: &t!(view.text, "field-comment-hint"),
        limit: COMMENT_LIMIT,
        text: &mut comment,
    };
    let is_changed = ui.add(field).changed();
    view.ask_if(is_changed, decide(row, Decision::Comment(comment)));
}

/// What holds for the hand-in as a whole, and the way to say that it has been seen.
fn notes(ui: &mut Ui, view: &mut View, page: &ProgramsPage, row: &Row) {
    let text = view.text;
    let need = page.roll.need(row);
    let mut notes = [text.extras_of(row).notes, text.kept(&row.work.why_empty)].concat();
    notes.extend(row.decisions.are_stale.then(|| t!(text, "note-new-version")));
    for note in notes {
        ui.add(Words::small(&spoken([note])).colour(ui.palette().alert));
    }
    let is_seen = row.decisions.is_seen;
    if is_seen || matches!(need, Some(Need::Flagged(_) | Need::NewVersion)) {
        let seen = ui.switch("seen", &t!(text, "field-seen"), is_seen);
        view.ask_some(seen.map(|seen| decide(row, Decision::Seen(seen))));
    }
}
