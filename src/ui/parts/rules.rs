//! The settings of a game.

use crate::app::RuleChange;
use crate::rules::{LastStick, Position, SticksRules, Variant};
use crate::text::{Text, t};
use crate::ui::kit::{Choice, Stepper, UiExt};
use egui::Ui;

/// Well-known rules for this position's game, one click each.
pub fn presets(ui: &mut Ui, text: &Text, position: &Position) -> Option<RuleChange> {
    let grid = |size, align| Variant::new(size, align).map(Position::from);
    let sticks = |count, last| SticksRules::new(count, 3, last).map(Position::from);
    let presets = match position {
        Position::Grid(_) => [
            (grid(3, 3), t!(text, "preset-classic")),
            (grid(6, 4), t!(text, "preset-four")),
            (grid(9, 5), t!(text, "preset-five")),
        ],
        Position::Sticks(_) => [
            (sticks(18, LastStick::Loses), t!(text, "preset-classic")),
            (sticks(8, LastStick::Loses), t!(text, "preset-quick")),
            (sticks(21, LastStick::Wins), t!(text, "preset-last-wins")),
        ],
    };
    let options = presets.into_iter().filter_map(|(rules, label)| {
        let rules = rules.ok()?;
        Some(Choice { value: rules, name: format!("{label}, {}", text.short_rules(&rules)), label })
    });
    ui.choose("preset", options.collect(), &position.fresh()).map(RuleChange::Preset)
}

/// One row for each rule of this position's game. Returns the change that was asked for.
pub fn show(ui: &mut Ui, text: &Text, position: &Position) -> Option<RuleChange> {
    match position {
        Position::Grid(grid) => {
            let size = grid.variant().size();
            let align = grid.variant().align();
            let resized =
                ui.stepper(Stepper::new(text, "size", t!(text, "grid-size"), size, Variant::SIZES));
            let align = ui.stepper(Stepper::new(
                text,
                "align",
                t!(text, "marks-in-a-row"),
                align,
                3..=size,
            ));
            resized.map(RuleChange::GridSize).or(align.map(RuleChange::Align))
        }
        Position::Sticks(sticks) => {
            let rules = sticks.rules();
            let title = t!(text, "last-stick");
            let count = Stepper::new(
                text,
                "count",
                t!(text, "stick-count"),
                rules.count(),
                SticksRules::COUNTS,
            );
            let most = Stepper::new(
                text,
                "most",
                t!(text, "max-take"),
                rules.max_take(),
                SticksRules::MAX_TAKES,
            );
            let count = ui.stepper(count);
            let most = ui.stepper(most);
            let options = [
                (LastStick::Loses, t!(text, "last-loses")),
                (LastStick::Wins, t!(text, "last-wins")),
            ];
            let last =
                ui.choose_beside(&title, Choice::titled(text, &title, options), &rules.last());
            count
                .map(RuleChange::Count)
                .or(most.map(RuleChange::MaxTake))
                .or(last.map(RuleChange::Last))
        }
    }
}
