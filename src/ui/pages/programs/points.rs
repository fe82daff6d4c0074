//! The weight of each criterion.

use super::section;
use crate::app::pages::ProgramsAction;
use crate::pupils::assignment::Criterion;
use crate::pupils::roll::{ClassEdit, Roll};
use crate::rules::GameKind;
use crate::text::t;
use crate::ui::kit::{Button, Icon, Stepper, UiExt, Words};
use crate::ui::{View, theme};
use egui::Ui;

const HEAVIEST: u8 = 99;

pub fn show(ui: &mut Ui, view: &mut View, roll: &Roll) {
    let text = view.text;
    ui.add(Words::new(&t!(text, "class-weights")).size(view.size(theme::TITLE)).bold().level(2));
    ui.caption(&t!(text, "points-about"));
    let functions = match roll.game {
        GameKind::Sticks => t!(text, "class-functions"),
        GameKind::Grid => t!(text, "points-guide"),
    };
    type IsIn = fn(Criterion) -> bool;
    let groups: [(String, IsIn); 4] = [
        (t!(text, "points-play"), |each| {
            matches!(each, Criterion::Play(_) | Criterion::Finishes) && !each.is_extension()
        }),
        (t!(text, "points-form"), |each| matches!(each, Criterion::Form(_))),
        (t!(text, "sheet-extensions"), Criterion::is_extension),
        (functions, |each| matches!(each, Criterion::Function(_))),
    ];
    for (title, is_in) in groups {
        section(ui, |ui| {
            ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
            ui.section(&title);
            for criterion in Criterion::all(roll.game).into_iter().filter(|&each| is_in(each)) {
                let code = criterion.code();
                let label = text.criterion(criterion);
                let stepper =
                    Stepper::new(text, &code, label, roll.weight(criterion), 0..=HEAVIEST);
                let weigh = |weight| {
                    ProgramsAction::Edit(ClassEdit::Weigh { criterion: code.clone(), weight })
                };
                view.ask_some(ui.stepper(stepper).map(weigh));
            }
        });
    }
    let reset = Button::new("reset points", t!(text, "points-reset")).icon(Icon::Undo);
    view.button(
        ui,
        reset.enabled(roll.has_own_weights()),
        ProgramsAction::Edit(ClassEdit::ResetWeights),
    );
}
