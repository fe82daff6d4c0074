//! Choices and switches.

use super::layout::{Cut, row};
use super::{Words, focus, is_clicked};
use crate::text::{Text, t};
use crate::ui::theme::{self, Palette, ease};
use egui::accesskit::Role;
use egui::{
    AsIdSalt, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget,
    WidgetInfo, vec2,
};

/// The size of a switch's track.
const TRACK: Vec2 = vec2(42.0, 24.0);

/// One of the options of [`choose`].
pub struct Choice<T> {
    pub value: T,
    pub label: String,
    /// What a screen reader says: the label and what it is a choice of.
    pub name: String,
}

impl<T> Choice<T> {
    /// Labelled values as the options of a choice with this title.
    pub fn titled(
        text: &Text,
        title: &str,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> Vec<Self> {
        let name = |label: &str| t!(text, "labelled", label = title, value = label);
        options
            .into_iter()
            .map(|(value, label)| Self { value, name: name(&label), label })
            .collect()
    }
}

/// The least width of each option.
fn widths<T>(ui: &Ui, options: &[Choice<T>]) -> Vec<f32> {
    options.iter().map(|option| Words::small(&option.label).width(ui) + theme::GAP).collect()
}

/// Adds options of which at most one is `chosen`, on as few rows as hold them. Returns another
/// one, if it was picked.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    key: impl AsIdSalt,
    options: Vec<Choice<T>>,
    chosen: &T,
) -> Option<T> {
    let widths = widths(ui, &options);
    let fits = |&across: &usize| {
        widths.chunks(across).all(|line| line.iter().sum::<f32>() <= ui.available_width())
    };
    let across =
        (1..options.len()).map(|rows| options.len().div_ceil(rows)).find(fits).unwrap_or(1);
    let rect = row(ui, options.len().div_ceil(across) as f32 * theme::TARGET);
    show_options(ui, Id::unique(key), (rect, across), options, chosen)
}

/// As [`choose`], for a few short options beside their title.
pub fn choose_beside<T: PartialEq>(
    ui: &mut Ui,
    title: &str,
    options: Vec<Choice<T>>,
    chosen: &T,
) -> Option<T> {
    let width = widths(ui, &options).iter().map(|width| width + theme::MARGIN).sum();
    let rect = Words::small(title).beside(ui, width);
    show_options(ui, Id::unique(title), (rect, options.len()), options, chosen)
}

fn show_options<T: PartialEq>(
    ui: &Ui,
    id: Id,
    (mut rect, across): (Rect, usize),
    options: Vec<Choice<T>>,
    chosen: &T,
) -> Option<T> {
    let palette = Palette::of(ui);
    let mut places = Vec::new();
    let mut picked = None;
    ui.painter().rect_filled(rect, theme::RADIUS, palette.well);
    for widths in widths(ui, &options).chunks(across) {
        let mut line = rect.cut_top(theme::TARGET, 0.0);
        let count = widths.len() as f32;
        let equal = line.width() / count;
        let spare = (line.width() - widths.iter().sum::<f32>()) / count;
        let all_fit = widths.iter().all(|&width| width <= equal);
        places.extend(
            widths
                .iter()
                .map(|width| line.cut_left(if all_fit { equal } else { width + spare }, 0.0)),
        );
    }
    for (index, (option, place)) in options.into_iter().zip(places).enumerate() {
        let response = ui.interact(place, id.with(index), Sense::click());
        let on = option.value == *chosen;
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, &option.name));
        let hover = ease(ui, response.id, response.hovered(), theme::QUICK);
        let fill =
            if on { palette.strong } else { palette.well.lerp_to_gamma(palette.line, hover * 0.6) };
        ui.painter().rect_filled(place.shrink(2.0), theme::RADIUS - 2.0, fill);
        let ink = if on { palette.on_strong } else { palette.ink };
        Words::small(&option.label).colour(ink).centred().paint(ui, place.shrink2(vec2(2.0, 6.0)));
        focus::ring(ui, &response, place.shrink(1.0), theme::RADIUS - 1.0);
        if is_clicked(&response.on_hover_cursor(CursorIcon::PointingHand)) && !on {
            picked = Some(option.value);
        }
    }
    picked
}

/// A label and an on/off switch. Returns the new state if it was flipped.
pub fn switch(ui: &mut Ui, key: impl AsIdSalt, label: &str, on: bool) -> Option<bool> {
    ui.add(Switch { id: Id::unique(key), label, on }).changed().then_some(!on)
}

struct Switch<'a> {
    id: Id,
    label: &'a str,
    on: bool,
}

impl Widget for Switch<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let Self { id, label, on } = self;
        let palette = Palette::of(ui);
        let corner = ui.cursor().min;
        let place = Words::small(label).beside(ui, TRACK.x);
        let mut response = ui.interact(Rect::from_min_max(corner, place.max), id, Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, label));
        let track = Rect::from_center_size(place.center(), TRACK);
        let travel = ease(ui, response.id, on, theme::QUICK);
        let fill = palette.well.lerp_to_gamma(palette.strong, travel);
        ui.painter().rect(
            track,
            12.0,
            fill,
            Stroke::new(1.0, palette.soft_ink),
            StrokeKind::Inside,
        );
        let knob = track.left_center() + Vec2::X * (12.0 + 18.0 * travel);
        ui.painter().circle_filled(
            knob,
            8.0,
            palette.soft_ink.lerp_to_gamma(palette.on_strong, travel),
        );
        focus::ring(ui, &response, track, 12.0);
        if is_clicked(&response) {
            response.mark_changed();
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}
