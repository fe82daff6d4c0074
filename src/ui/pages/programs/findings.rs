//! A pupil's criteria: what is open or wrong comes first, and what works is folded.

use super::pupil::decide;
use super::{fold, is_private, item, lines, section};
use crate::app::pages::programs::Opponent;
use crate::app::pages::{ProgramsAction, ProgramsPage};
use crate::engine::Level;
use crate::pupils::assignment::Criterion;
use crate::pupils::roll::{Decision, Grade, Row, Showing, Worded};
use crate::text::{Text, t};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Choice, Icon, UiExt, Words};
use crate::ui::{View, theme};
use egui::Ui;

/// With less width than this, a criterion's choice goes under its name.
const BESIDE: f32 = 620.0;

/// Where a criterion stands. It goes by our finding, so that a decision moves nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Open,
    Wrong,
    Hidden,
    Free,
    Extension,
    Works,
}

impl Part {
    fn of(grade: &Grade) -> Self {
        let counts = grade.weight > 0 || grade.criterion.is_premise_of_play();
        match grade.finding.outcome {
            Showing::Unclear if grade.weight > 0 => Self::Open,
            _ if grade.criterion.is_extension() => Self::Extension,
            Showing::Passed => Self::Works,
            Showing::Blocked => Self::Hidden,
            Showing::Failed | Showing::Missing if counts => Self::Wrong,
            _ => Self::Free,
        }
    }
}

pub fn show(ui: &mut Ui, view: &mut View, page: &ProgramsPage, row: &Row) {
    let text = view.text;
    let grades = page.roll.grades(row);
    let part = |part| grades.iter().filter(|grade| Part::of(grade) == part).copied().collect();
    for (title, which) in [
        (t!(text, "findings-open"), Part::Open),
        (t!(text, "findings-wrong"), Part::Wrong),
        (t!(text, "sheet-blocked"), Part::Hidden),
        (t!(text, "sheet-remarks"), Part::Free),
    ] {
        findings(ui, view, row, &title, part(which));
    }
    let works: Vec<_> = part(Part::Works);
    if !works.is_empty() && fold(ui, "works", t!(text, "findings-works", count = works.len())) {
        section(ui, |ui| {
            for grade in &works {
                decision(ui, view, row, grade);
            }
        });
    }
    extensions(ui, view, page, row, part(Part::Extension));
    lines(ui, &t!(text, "sheet-left-out"), text.kept(&row.work.left_out));
    if is_private(view) {
        let left_out =
            ui.switch("left out", &t!(text, "field-left-out"), row.decisions.is_left_out);
        view.ask_some(left_out.map(|is_out| decide(row, Decision::LeftOut(is_out))));
    }
}

/// One cause is told once, under all the criteria that it is about.
fn findings(ui: &mut Ui, view: &mut View, row: &Row, title: &str, grades: Vec<Grade>) {
    let mut causes: Vec<(Worded, Vec<Grade>)> = Vec::new();
    for grade in grades {
        let item = view.text.found(&grade);
        match causes.iter_mut().find(|(told, _)| told.detail == item.detail && item.hint.is_none())
        {
            Some((_, alike)) => alike.push(grade),
            None => causes.push((item, vec![grade])),
        }
    }
    if !causes.is_empty() {
        ui.section(title);
    }
    for (cause, grades) in causes {
        section(ui, |ui| {
            for grade in grades.iter().filter(|grade| has_failed(grade)) {
                ui.add(Words::new(&fault(view.text, grade)).bold());
            }
            item::words(ui, &cause);
            for grade in &grades {
                decision(ui, view, row, grade);
            }
            item::evidence(ui, view, &cause);
        });
    }
}

fn has_failed(grade: &Grade) -> bool {
    matches!(grade.finding.outcome, Showing::Failed | Showing::Missing)
        && !grade.criterion.is_extension()
}

/// What went wrong.
fn fault(text: &Text, grade: &Grade) -> String {
    let title = text.finding_title(grade.criterion, true);
    if grade.finding.is_charged_in_play {
        return t!(text, "findings-charged-in-play", title = title);
    }
    title
}

/// A criterion's name, and our proposal beside the teacher's two other choices.
fn decision(ui: &mut Ui, view: &mut View, row: &Row, grade: &Grade) {
    let text = view.text;
    let name = text.criterion(grade.criterion);
    let title = Words::small(&name);
    if !is_private(view) || grade.weight == 0 {
        if !has_failed(grade) {
            ui.add(title);
        }
        return;
    }
    let proposal = match grade.finding.outcome {
        Showing::Passed => t!(text, "proposal-met"),
        Showing::Unclear if grade.is_met.is_some() && grade.decided.is_none() => {
            t!(text, "proposal-benefit")
        }
        Showing::Unclear => t!(text, "proposal-open"),
        _ => t!(text, "proposal-not-met"),
    };
    let options =
        [(None, proposal), (Some(true), t!(text, "met")), (Some(false), t!(text, "not-met"))];
    let options = Choice::titled(text, &name, options);
    let criterion = grade.criterion.code();
    let key = ("criterion", criterion.clone());
    let picked = if ui.available_width() < BESIDE {
        ui.add(title);
        ui.choose(key, options, &grade.decided)
    } else {
        let mut line = ui.row(theme::TARGET + theme::GAP);
        let place =
            line.cut_right(BESIDE * 0.6, theme::GAP).shrink2(egui::Vec2::Y * theme::SMALL_GAP);
        ui.place(line, title);
        ui.within(&key, place).choose(&key, options, &grade.decided)
    };
    view.ask_some(picked.map(|is_met| decide(row, Decision::Criterion { criterion, is_met })));
}

/// Larger grids and the computer. A pupil who has none is shown how to begin one.
fn extensions(ui: &mut Ui, view: &mut View, page: &ProgramsPage, row: &Row, grades: Vec<Grade>) {
    let text = view.text;
    let extras = text.extras_of(row);
    let hand_in = page.checks.hand_in_of(&row.pupil.id);
    let can_play = hand_in.is_some_and(|hand_in| page.checks.computer_of(hand_in).is_some());
    if grades.is_empty() && extras.computer.is_none() && !can_play {
        return;
    }
    ui.section(&t!(text, "sheet-extensions"));
    let (computer, others): (Vec<_>, Vec<_>) =
        grades.into_iter().partition(|grade| grade.criterion == Criterion::Computer);
    for grade in others {
        section(ui, |ui| {
            let found = text.found(&grade);
            if grade.finding.outcome != Showing::Missing {
                item::words(ui, &found);
            }
            decision(ui, view, row, &grade);
            item::evidence(ui, view, &found);
        });
    }
    section(ui, |ui| {
        if let Some(found) = &extras.computer {
            ui.add(Words::new(&found.title).bold());
            item::words(ui, found);
            for grade in computer.iter().filter(|grade| grade.weight > 0) {
                decision(ui, view, row, grade);
            }
            item::evidence(ui, view, found);
        }
        if can_play {
            ways_to_play(ui, view);
        }
        for line in &extras.other_files {
            ui.caption(line);
        }
    });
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
