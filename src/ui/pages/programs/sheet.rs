//! One pupil's sheet: what works, the next thing to fix, the rest, and their computer.

use super::class::list;
use super::section;
use crate::app::FileAction;
use crate::app::pages::ProgramsAction;
use crate::app::pages::programs::{OpenFiles, Opponent};
use crate::engine::Level;
use crate::pupils::marks::{Graded, Marked};
use crate::text::{Evidence, Item, Sheet, spoken, t};
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Code, Icon, UiExt, Words};
use crate::ui::theme;
use egui::Ui;

/// The share of the width that a console takes, beside our board.
const CONSOLE: f32 = 0.6;

pub fn show(ui: &mut Ui, view: &mut View, files: &OpenFiles, hand_in: usize) {
    let text = view.text;
    let can_play = files.computer_of(hand_in).is_some();
    let Some(results) = &files.results else {
        let class = files.class();
        ui.add(Words::new(&class.hand_ins[hand_in].pupil).size(view.size(theme::TITLE)).bold());
        for &script in &class.hand_ins[hand_in].scripts {
            ui.caption(class.scripts[script].name());
        }
        if can_play {
            section(ui, |ui| ways_to_play(ui, view));
        }
        return;
    };
    let sheet = text.sheet(results, hand_in);
    header(ui, view, &sheet);
    if !view.app.is_projecting() {
        list(ui, &t!(text, "sheet-warnings"), sheet.warnings);
    }
    if !sheet.works.is_empty() {
        section(ui, |ui| {
            ui.add(Words::heading(&t!(text, "sheet-works")).colour(ui.palette().good));
            ui.caption(&sheet.works.join("  ·  "));
        });
    }
    items(ui, view, &t!(text, "sheet-next"), sheet.next_fix.as_slice());
    items(ui, view, &t!(text, "sheet-then"), &sheet.other_fixes);
    items(ui, view, &t!(text, "sheet-blocked"), &sheet.blocked);
    items(ui, view, &t!(text, "sheet-unclear"), &sheet.unclear);
    items(ui, view, &t!(text, "sheet-remarks"), &sheet.remarks);
    let main = results.marked[hand_in]
        .main
        .filter(|_| sheet.next_fix.is_none() && !sheet.works.is_empty());
    // A pupil who has nothing left to fix is shown how to begin a computer.
    if let Some(computer) =
        sheet.computer.or_else(|| main.map(|main| text.computer_item(results, main)))
    {
        section(ui, |ui| {
            item(ui, view, &computer);
            if can_play {
                ways_to_play(ui, view);
            }
        });
    }
    list(ui, &t!(text, "sheet-extensions"), sheet.extensions);
    list(ui, &t!(text, "sheet-left-out"), sheet.left_out);
    if !view.app.is_projecting() {
        weights(ui, view, &results.marked[hand_in]);
    }
}

fn header(ui: &mut Ui, view: &View, sheet: &Sheet) {
    let size = view.size(theme::TITLE);
    let shows_mark = !view.app.is_projecting();
    let mut line = ui.row(view.size(theme::STATUS));
    let mark = Words::new(&sheet.mark).size(size).bold();
    let place = line.cut_right(mark.width(ui), theme::GAP);
    ui.place(line, Words::new(&sheet.pupil).size(size).bold().level(2));
    if shows_mark {
        ui.place(place, mark);
        let notes = spoken([sheet.file.clone()].into_iter().chain(sheet.notes.clone()));
        ui.add(Words::small(&notes).colour(ui.palette().soft_ink));
    }
}

fn items(ui: &mut Ui, view: &mut View, title: &str, items: &[Item]) {
    if items.is_empty() {
        return;
    }
    section(ui, |ui| {
        ui.section(title);
        for each in items {
            item(ui, view, each);
        }
    });
}

fn item(ui: &mut Ui, view: &mut View, item: &Item) {
    let text = view.text;
    let Evidence { line, call, keys, console, game, computer } = &item.evidence;
    ui.add(Words::new(&item.title).bold());
    ui.paragraph(&item.detail);
    if let Some(hint) = &item.hint {
        ui.add(Words::new(hint).colour(ui.palette().strong));
    }
    for (label, code) in [
        (t!(text, "evidence-line"), line),
        (t!(text, "evidence-call"), call),
        (t!(text, "evidence-keys"), keys),
    ] {
        if let Some(code) = code {
            copyable(ui, view, &item.title, &label, code);
        }
    }
    let board = game.as_ref().map(|(_, board)| board);
    let parts = [
        (t!(text, "evidence-console"), console.as_ref()),
        (text.board_caption(&item.evidence), board),
    ];
    let width = ui.available_width() - theme::GAP;
    let labelled = |ui: &mut Ui, label: &str, code: &str| {
        ui.add(Words::small(label).colour(ui.palette().soft_ink));
        ui.add(Code(code));
    };
    match parts {
        [(label, Some(console)), (board_label, Some(board))] if view.wide => {
            ui.horizontal_top(|ui| {
                for (label, code, share) in
                    [(label, console, CONSOLE), (board_label, board, 1.0 - CONSOLE)]
                {
                    ui.vertical(|ui| {
                        ui.set_width(width * share);
                        labelled(ui, &label, code);
                    });
                }
            });
        }
        parts => {
            for (label, code) in parts {
                if let Some(code) = code {
                    labelled(ui, &label, code);
                }
            }
        }
    }
    if let Some((game, _)) = game.as_ref().filter(|(game, _)| game.steps() > 0) {
        let label = t!(text, "report-game");
        let button =
            Button::new(("review", &item.title), label.clone()).described(item.title.clone());
        view.button(ui, button, ProgramsAction::Review(game.clone(), *computer));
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
    ui.add(Code(code));
    if ui.place(place, button).changed() {
        ui.copy_text(code.to_owned());
        view.actions.push(FileAction::Inform(t!(text, "evidence-copied")).into());
    }
}

fn ways_to_play(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    let play = Button::new("play", t!(text, "report-play")).icon(Icon::Play);
    view.button(ui, play, ProgramsAction::Play(Opponent::Person));
    let title = t!(text, "report-watch");
    ui.caption(&title);
    let levels = Level::ALL.iter().map(|&level| {
        let name = t!(text, "labelled", label = &title, value = text.level(level));
        let button = Button::new(("watch", level), text.level(level)).named(name);
        (button, ProgramsAction::Play(Opponent::Level(level)))
    });
    view.ask_some(ui.buttons(levels.collect()));
}

fn weights(ui: &mut Ui, view: &View, marked: &Marked) {
    let text = view.text;
    let line = |graded: &Graded| {
        let criterion = text.criterion(graded.criterion);
        t!(
            text,
            "class-weight",
            criterion = criterion,
            verdict = text.verdict(&graded.verdict),
            weight = graded.weight
        )
    };
    if marked.range().is_some() {
        list(
            ui,
            &t!(text, "class-weights"),
            marked.graded.iter().filter(|graded| graded.weight > 0).map(line).collect(),
        );
    }
}
