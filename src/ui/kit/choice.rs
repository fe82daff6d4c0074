//! Choices and switches.

use super::layout::Cut;
use super::{UiExt, Words, focus, is_clicked, region};
use crate::text::{Text, t};
use crate::ui::theme::{self, ease};
use egui::accesskit::Role;
use egui::{
    CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, WidgetInfo, vec2,
};

/// The size of a switch's track.
const TRACK: Vec2 = vec2(42.0, 24.0);

/// One of the options of [`UiExt::choose`].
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

/// Options on as few rows as hold them.
pub(super) struct Options<'a, T> {
    pub id: Id,
    pub options: Vec<Choice<T>>,
    pub chosen: &'a T,
    pub picked: &'a mut Option<T>,
}

impl<T> Options<'_, T> {
    /// The least width of each option.
    fn widths(&self, ui: &Ui) -> Vec<f32> {
        self.options
            .iter()
            .map(|option| Words::small(&option.label).width(ui) + theme::GAP)
            .collect()
    }

    /// The width that suits them on one row.
    pub fn width(&self, ui: &Ui) -> f32 {
        self.widths(ui).iter().map(|width| width + theme::MARGIN).sum()
    }

    /// Their track, and the place of each on it.
    fn lay_out(&self, ui: &mut Ui) -> (Rect, Vec<Rect>) {
        let widths = self.widths(ui);
        let fits = |&across: &usize| {
            widths.chunks(across).all(|line| line.iter().sum::<f32>() <= ui.available_width())
        };
        let across =
            (1..widths.len()).map(|rows| widths.len().div_ceil(rows)).find(fits).unwrap_or(1);
        let track = ui.room_for(|_, _| widths.len().div_ceil(across) as f32 * theme::TARGET);
        let mut rest = track;
        let mut places = Vec::new();
        for widths in widths.chunks(across) {
            let mut line = rest.cut_top(theme::TARGET, 0.0);
            let count = widths.len() as f32;
            let equal = line.width() / count;
            let spare = (line.width() - widths.iter().sum::<f32>()) / count;
            let all_fit = widths.iter().all(|&width| width <= equal);
            for width in widths {
                places.push(line.cut_left(if all_fit { equal } else { width + spare }, 0.0));
            }
        }
        (track, places)
    }
}

impl<T: PartialEq> Widget for Options<'_, T> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (track, places) = self.lay_out(ui);
        let mut response = ui.interact(track, self.id, Sense::hover());
        ui.painter().rect_filled(track, theme::RADIUS, ui.palette().well);
        ui.region(self.id, |ui| {
            for (index, (option, place)) in self.options.into_iter().zip(places).enumerate() {
                let is_chosen = option.value == *self.chosen;
                if is_clicked(&show_option(ui, self.id.with(index), &option, is_chosen, place))
                    && !is_chosen
                {
                    *self.picked = Some(option.value);
                    response.mark_changed();
                }
            }
        });
        response
    }
}

fn show_option<T>(ui: &Ui, id: Id, option: &Choice<T>, is_chosen: bool, place: Rect) -> Response {
    let palette = ui.palette();
    let response = ui.control(id, place);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &option.name));
    let hover = ease(ui, id, response.hovered(), theme::QUICK);
    let (fill, ink) = if is_chosen {
        region::note_chosen(ui, id);
        (palette.strong, palette.on_strong)
    } else {
        (palette.well.lerp_to_gamma(palette.line, hover * 0.6), palette.ink)
    };
    ui.painter().rect_filled(place.shrink(theme::SLIVER), theme::RADIUS - theme::SLIVER, fill);
    let room = place.shrink2(vec2(theme::SLIVER, theme::ICON_GAP));
    Words::small(&option.label).colour(ink).centred().paint(ui, room);
    focus::ring(ui, &response, place.shrink(theme::HAIRLINE), theme::RADIUS - theme::HAIRLINE);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

pub(super) struct Switch<'a> {
    pub id: Id,
    pub label: &'a str,
    pub on: bool,
}

impl Widget for Switch<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let Self { id, label, on } = self;
        let palette = ui.palette();
        let corner = ui.cursor().min;
        let place = Words::small(label).beside(ui, TRACK.x);
        let mut response = ui.control(id, Rect::from_min_max(corner, place.max));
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
