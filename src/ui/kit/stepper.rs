//! A number with a button on each side.

use super::layout::Cut;
use super::{Button, Icon, Words, focus};
use crate::text::{Text, t};
use crate::ui::theme;
use egui::accesskit::{Action, ActionData, Role};
use egui::{AsIdSalt, Id, Rect, Response, Sense, Ui, Widget, WidgetInfo};
use std::ops::RangeInclusive;

/// A labelled number that can't leave its range.
pub struct Stepper<'a> {
    pub text: &'a Text,
    pub id: Id,
    pub label: String,
    pub value: u8,
    pub range: RangeInclusive<u8>,
    pub step: u8,
}

impl<'a> Stepper<'a> {
    /// A number that moves by one.
    pub fn new(
        text: &'a Text,
        key: impl AsIdSalt,
        label: String,
        value: u8,
        range: RangeInclusive<u8>,
    ) -> Self {
        Self { text, id: Id::unique(key), label, value, range, step: 1 }
    }

    fn draw(&self, ui: &mut Ui) -> (Response, Option<u8>) {
        let text = self.text;
        let mut rect = Words::small(&self.label).beside(ui, 3.0 * theme::TARGET + theme::SMALL_GAP);
        let more = rect.cut_right(theme::TARGET, 0.0);
        let middle = rect.cut_right(theme::TARGET + theme::SMALL_GAP, 0.0);
        let less = rect.cut_right(theme::TARGET, theme::SMALL_GAP);

        let button = |ui: &mut Ui, icon, word: String, end: &u8, place| {
            let name = t!(text, "labelled", label = &self.label, value = &word);
            let button = Button::new((self.id, icon == Icon::Plus), word).named(name).icon(icon);
            // A screen reader stays on the button, and would not hear the number change.
            let button = button.described(self.value.to_string());
            let button =
                button.icon_only(true).repeats().enabled(self.value != *end).out_of_tab_order();
            i32::from(ui.place(place, button).changed())
        };
        let mut steps = -button(ui, Icon::Minus, t!(text, "step-down"), self.range.start(), less);
        let id = self.id;
        let response = self.value_box(ui, id, middle);
        steps += focus::steps(ui, &response);
        steps += button(ui, Icon::Plus, t!(text, "step-up"), self.range.end(), more);

        let stepped =
            (steps != 0).then(|| f64::from(i32::from(self.value) + steps * i32::from(self.step)));
        let in_range =
            |wanted: f64| (wanted.round() as u8).clamp(*self.range.start(), *self.range.end());
        (response, set_by_reader(ui, id).or(stepped).map(in_range))
    }

    /// The number itself, which arrows and a screen reader can step.
    fn value_box(&self, ui: &Ui, id: Id, rect: Rect) -> Response {
        let response = ui.interact(rect, id, Sense::focusable_noninteractive());
        response.widget_info(|| WidgetInfo {
            value: Some(self.value.into()),
            ..WidgetInfo::labeled(Role::SpinButton, true, &self.label)
        });
        ui.accesskit_node_builder(id, |node| {
            node.set_min_numeric_value((*self.range.start()).into());
            node.set_max_numeric_value((*self.range.end()).into());
            node.set_numeric_value_step(self.step.into());
            for action in [Action::SetValue, Action::Increment, Action::Decrement] {
                node.add_action(action);
            }
        });
        Words::new(&self.value.to_string()).bold().centred().paint(ui, rect);
        focus::ring(ui, &response, rect.shrink(3.0), theme::RADIUS);
        response
    }
}

/// It changes the stepper's value. The number is its one Tab stop.
impl Widget for &mut Stepper<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (mut response, wanted) = self.draw(ui);
        if let Some(wanted) = wanted {
            self.value = wanted;
            response.mark_changed();
        }
        response
    }
}

fn set_by_reader(ui: &Ui, id: Id) -> Option<f64> {
    ui.input(|input| {
        input.accesskit_action_requests(id, Action::SetValue).find_map(|request| {
            match &request.data {
                Some(ActionData::NumericValue(value)) => Some(*value),
                Some(ActionData::Value(digits)) => digits.trim().parse().ok(),
                _ => None,
            }
        })
    })
}
