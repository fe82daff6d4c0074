//! The settings of the game in view.

use crate::app::RuleChange;
use crate::rules::{LastStick, Position, SticksRules, Variant};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{Cut, row};
use crate::ui::kit::{Choice, Stepper, Words, choose};
use crate::ui::theme;
use egui::Ui;

/// One row for each rule that can be changed.
pub fn show(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    let mut stepper = |stepper: Stepper, change: fn(u8) -> RuleChange| {
        let rect = row(ui, theme::TARGET);
        stepper.show(ui, text, rect).map(change)
    };
    let changes = match view.scene.position {
        Position::Grid(grid) => {
            let (size, align) = (grid.variant().size(), grid.variant().align());
            vec![
                stepper(
                    Stepper::new("size", t!(text, "grid-size"), size, Variant::SIZES),
                    RuleChange::GridSize,
                ),
                stepper(
                    Stepper::new("align", t!(text, "marks-in-a-row"), align, 3..=size),
                    RuleChange::Align,
                ),
            ]
        }
        Position::Sticks(sticks) => {
            let rules = sticks.rules();
            let count =
                Stepper::new("count", t!(text, "stick-count"), rules.count(), SticksRules::COUNTS);
            let most = Stepper::new(
                "most",
                t!(text, "max-take"),
                rules.max_take(),
                SticksRules::MAX_TAKES,
            );
            vec![
                stepper(count, RuleChange::Count),
                stepper(most, RuleChange::MaxTake),
                last_stick(ui, view, rules.last()).map(RuleChange::Last),
            ]
        }
    };
    view.ask_some(changes.into_iter().flatten().next());
}

fn last_stick(ui: &mut Ui, view: &View, last: LastStick) -> Option<LastStick> {
    let (text, mut rect) = (view.text, row(ui, theme::TARGET));
    let title = t!(text, "last-stick");
    let options =
        [(LastStick::Loses, t!(text, "last-loses")), (LastStick::Wins, t!(text, "last-wins"))];
    let options = Choice::titled(text, &title, options);
    let picked = choose(ui, "last", rect.cut_right(132.0, theme::GAP), options, &last);
    Words::small(&title).paint(ui, rect);
    picked
}
