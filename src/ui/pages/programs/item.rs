//! One finding, and how to see it for oneself.

use crate::app::FileAction;
use crate::app::pages::ProgramsAction;
use crate::pupils::roll::{Exhibit, Worded};
use crate::rules::Side;
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, CodeBlock, Icon, UiExt, Words};
use crate::ui::{View, theme};
use egui::Ui;

/// The share of the width that a console takes, beside our board.
const CONSOLE: f32 = 0.6;

/// What was found, and the hint at its cause.
pub fn words(ui: &mut Ui, item: &Worded) {
    if !item.detail.is_empty() {
        ui.paragraph(&item.detail);
    }
    if let Some(hint) = &item.hint {
        ui.add(Words::new(hint).colour(ui.palette().strong));
    }
}

/// Its line, and the ways to see it. The rest is folded, so that the next finding stays in view.
pub fn evidence(ui: &mut Ui, view: &mut View, item: &Worded) {
    let text = view.text;
    let Exhibit { line, call, keys, console, board, .. } = &item.evidence;
    if let Some(line) = line {
        ui.add(CodeBlock(line));
    }
    ways_to_see(ui, view, item);
    let has_more = call.is_some() || keys.is_some() || console.is_some() || board.is_some();
    if !has_more || !super::fold(ui, ("evidence", &item.title), t!(text, "evidence-more")) {
        return;
    }
    for (label, code) in [(t!(text, "evidence-call"), call), (t!(text, "evidence-keys"), keys)] {
        if let Some(code) = code {
            copyable(ui, view, &item.title, &label, code);
        }
    }
    let console = console.clone().map(|console| (t!(text, "evidence-console"), console));
    let labelled = |ui: &mut Ui, (label, code): &(String, String)| {
        ui.add(Words::small(label).colour(ui.palette().soft_ink));
        ui.add(CodeBlock(code));
    };
    let width = ui.available_width() - theme::GAP;
    match (&console, board) {
        (Some(console), Some(board)) if view.wide => {
            ui.horizontal_top(|ui| {
                for (part, share) in [(console, CONSOLE), (board, 1.0 - CONSOLE)] {
                    ui.vertical(|ui| {
                        ui.set_width(width * share);
                        labelled(ui, part);
                    });
                }
            });
        }
        _ => console.iter().chain(board).for_each(|part| labelled(ui, part)),
    }
}

fn ways_to_see(ui: &mut Ui, view: &mut View, Worded { title, evidence, .. }: &Worded) {
    let text = view.text;
    let button = |key, label| Button::new((key, title), label).described(title.clone());
    let mut ways = Vec::new();
    if let Some(replay) = &evidence.replay {
        let button = button("replay", t!(text, "console-replay")).icon(Icon::Play);
        ways.push((button, ProgramsAction::Start(Some(replay.clone()))));
    }
    if let Some(game) = &evidence.game {
        let side = evidence
            .has_computer_first
            .map(|is_first| if is_first { Side::First } else { Side::Second });
        ways.push((
            button("review", t!(text, "report-game")),
            ProgramsAction::Review(game.clone(), side),
        ));
    }
    if !ways.is_empty() {
        view.ask_some(ui.buttons(ways));
    }
}

fn copyable(ui: &mut Ui, view: &mut View, title: &str, label: &str, code: &str) {
    let text = view.text;
    let copy = t!(text, "evidence-copy");
    let name = t!(text, "labelled", label = &copy, value = format!("{title}, {label}"));
    let button = Button::new(("copy", title, label), copy).named(name);
    let mut line = ui.row(theme::TARGET);
    let place = line.cut_right(button.width(ui), theme::GAP);
    ui.place(line, Words::small(label).colour(ui.palette().soft_ink));
    ui.add(CodeBlock(code));
    if ui.place(place, button).changed() {
        ui.copy_text(code.to_owned());
        view.actions.push(FileAction::Inform(t!(text, "evidence-copied")).into());
    }
}
