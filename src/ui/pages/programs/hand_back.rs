//! What has been handed back, and the column of marks.

use super::section;
use crate::app::FileAction;
use crate::app::pages::ProgramsAction;
use crate::pupils::roll::{ClassEdit, NameOrder, Roll};
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Choice, UiExt, Words};
use crate::ui::{View, theme};
use egui::Ui;

pub fn show(ui: &mut Ui, view: &mut View, roll: &Roll) {
    let text = view.text;
    ui.add(Words::new(&t!(text, "class-hand-back")).size(view.size(theme::TITLE)).bold().level(2));
    section(ui, |ui| {
        ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
        ui.caption(&t!(text, "hand-back-sheets"));
        ui.caption(&t!(text, "hand-back-print"));
        ui.caption(&t!(text, "hand-back-table"));
        if roll.pupils().iter().any(|row| row.pupil.moodle.is_some()) {
            ui.caption(&t!(text, "hand-back-moodle"));
        }
    });
    let title = t!(text, "hand-back-order");
    let orders = [
        (NameOrder::FirstWord, t!(text, "hand-back-first")),
        (NameOrder::LastWord, t!(text, "hand-back-last")),
    ];
    if let Some(order) = ui.choose_beside(&title, Choice::titled(text, &title, orders), &roll.order)
    {
        view.actions.push(ProgramsAction::Edit(ClassEdit::Order(order)).into());
        view.actions.push(ProgramsAction::HandBack.into());
    }
    if ui.add(Button::new("copy marks", t!(text, "hand-back-copy"))).changed() {
        ui.copy_text(text.column_of_marks(roll));
        let said = [t!(text, "evidence-copied")].into_iter().chain(text.still_open(roll));
        view.actions.push(FileAction::Inform(crate::text::spoken(said)).into());
    }
    section(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in roll.pupils() {
            let mut line = ui.row(theme::LINE);
            let mark = roll.mark(row).map(|mark| text.mark(mark));
            let need = roll.need(row).map(|need| text.need(need));
            let colour = if need.is_some() { ui.palette().alert } else { ui.palette().ink };
            let value = need.into_iter().chain(mark).collect::<Vec<_>>().join("  ·  ");
            ui.describe(line, &t!(text, "labelled", label = roll.name(row), value = &value));
            let words = Words::small(&value).bold().colour(colour);
            words.paint(ui, line.cut_right(words.width(ui), theme::GAP));
            Words::small(&roll.name(row)).paint(ui, line);
        }
    });
}
