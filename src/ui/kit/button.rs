//! Buttons, choices and switches.

use super::layout::Cut;
use super::{Icon, Words, focus};
use crate::text::{Text, t};
use crate::ui::theme::{self, Palette, ease};
use egui::accesskit::Role;
use egui::{
    AsIdSalt, Color32, CursorIcon, Event, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

const ICON: f32 = 18.0;
const PADDING: f32 = 12.0;

/// Whether a control was pressed on purpose, once: the second half of a double click, a held
/// key and a release outside it don't count.
pub fn pressed(response: &Response) -> bool {
    let held = |event: &Event| matches!(event, Event::Key { pressed: true, repeat: true, .. });
    response.clicked()
        && !response.double_clicked()
        && !response.triple_clicked()
        && response.interact_pointer_pos().is_none_or(|at| response.rect.contains(at))
        && !response.ctx.input(|input| input.events.iter().any(held))
}

/// A button with a label, an icon or both.
pub struct Button {
    id: Id,
    label: String,
    name: Option<String>,
    icon: Option<Icon>,
    icon_only: bool,
    fill: Option<Color32>,
    primary: bool,
    enabled: bool,
    repeats: bool,
    home: bool,
}

impl Button {
    /// `key` keeps the keyboard on the button when its label changes.
    pub fn new(key: impl AsIdSalt, label: String) -> Self {
        Self {
            id: Id::unique(key),
            label,
            name: None,
            icon: None,
            icon_only: false,
            fill: None,
            primary: false,
            enabled: true,
            repeats: false,
            home: false,
        }
    }

    /// What a screen reader says, when the label is not enough.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Leaves the label to a tooltip.
    pub fn icon_only(self, icon_only: bool) -> Self {
        Self { icon_only, ..self }
    }

    /// The button to press next.
    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    /// A primary button in this colour.
    pub fn fill(self, fill: Color32) -> Self {
        Self { fill: Some(fill), ..self.primary() }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Counts every click of a quick series, and a held key.
    pub fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Takes the keyboard when the control that had it goes away.
    pub fn home(self, home: bool) -> Self {
        Self { home, ..self }
    }

    /// The width that the label needs.
    pub fn width(&self, ui: &Ui) -> f32 {
        if self.icon_only { theme::BUTTON } else { self.content_width(ui) + 2.0 * PADDING }
    }

    /// Draws the button, and says whether it was pressed.
    pub fn show(self, ui: &Ui, rect: Rect) -> bool {
        let enabled = self.enabled;
        self.show_refusable(ui, rect) && enabled
    }

    /// As [`Self::show`], but a press counts when disabled too, so that it can be refused with a reason.
    pub fn show_refusable(self, ui: &Ui, rect: Rect) -> bool {
        let palette = Palette::of(ui);
        let mut response = ui.interact(rect, self.id, Sense::click());
        let name = self.name.as_ref().unwrap_or(&self.label);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled, name));
        if self.home {
            focus::offer_home(ui, self.id);
        }
        let lit = self.enabled && response.hovered();
        let glow = ease(ui, self.id, lit, theme::QUICK)
            * if response.is_pointer_button_down_on() { 2.0 } else { 1.0 };
        let (fill, edge, ink) = match (self.enabled, self.primary) {
            (false, _) => (
                Color32::TRANSPARENT,
                palette.line,
                palette.soft_ink.lerp_to_gamma(palette.line, 0.55),
            ),
            (true, true) => {
                let fill =
                    self.fill.unwrap_or(palette.strong).lerp_to_gamma(palette.ink, glow * 0.22);
                (fill, fill, palette.on_strong)
            }
            (true, false) => {
                (palette.card.lerp_to_gamma(palette.line, glow * 0.4), palette.line, palette.ink)
            }
        };
        ui.painter().rect(rect, theme::RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        self.paint_content(ui, rect, ink);
        focus::ring(ui, &response, rect, theme::RADIUS);
        if lit {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        if self.icon_only {
            response = response.on_hover_text(&self.label);
        }
        if self.repeats { response.clicked() } else { pressed(&response) }
    }

    fn words(&self) -> Words<'_> {
        let words = Words::small(&self.label);
        if self.primary { words.bold() } else { words }
    }

    fn content_width(&self, ui: &Ui) -> f32 {
        match (self.icon_only, self.icon) {
            (true, _) => ICON,
            (false, Some(_)) => ICON + 6.0 + self.words().width(ui),
            (false, None) => self.words().width(ui),
        }
    }

    fn paint_content(&self, ui: &Ui, rect: Rect, ink: Color32) {
        let width = self.content_width(ui).min(rect.width() - theme::GAP);
        let mut content = Rect::from_center_size(rect.center(), vec2(width, ICON));
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), content.cut_left(ICON, 6.0), ink);
        }
        if !self.icon_only {
            self.words().colour(ink).centred().paint(ui, content);
        }
    }
}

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

/// A row of options of which at most one is `chosen`. Returns another one, if it was picked.
pub fn choose<T: PartialEq>(
    ui: &Ui,
    key: impl AsIdSalt,
    rect: Rect,
    options: Vec<Choice<T>>,
    chosen: &T,
) -> Option<T> {
    let (palette, id) = (Palette::of(ui), Id::unique(key));
    ui.painter().rect_filled(rect, theme::RADIUS, palette.well);
    let widths: Vec<f32> =
        options.iter().map(|option| Words::small(&option.label).width(ui)).collect();
    let widest = widths.iter().copied().fold(0.0, f32::max);
    let (equal, count) = (rect.width() / options.len() as f32, options.len() as f32);
    let spare = (rect.width() - widths.iter().sum::<f32>()) / count;
    let (mut rest, mut picked) = (rect, None);
    for (index, option) in options.into_iter().enumerate() {
        let width = if widest + theme::GAP <= equal { equal } else { widths[index] + spare };
        let place = rest.cut_left(width, 0.0);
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
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() && !on {
            picked = Some(option.value);
        }
    }
    picked
}

/// A label and an on/off switch. Returns the new state if it was flipped.
pub fn switch(ui: &Ui, key: impl AsIdSalt, rect: Rect, label: &str, on: bool) -> Option<bool> {
    let palette = Palette::of(ui);
    let response = ui.interact(rect, Id::unique(key), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, label));
    let mut rest = rect;
    let track = Rect::from_center_size(rest.cut_right(42.0, theme::GAP).center(), vec2(42.0, 24.0));
    Words::small(label).paint(ui, rest);
    let travel = ease(ui, response.id, on, theme::QUICK);
    let fill = palette.well.lerp_to_gamma(palette.strong, travel);
    ui.painter().rect(track, 12.0, fill, Stroke::new(1.0, palette.soft_ink), StrokeKind::Inside);
    let knob = track.left_center() + Vec2::X * (12.0 + 18.0 * travel);
    ui.painter().circle_filled(
        knob,
        8.0,
        palette.soft_ink.lerp_to_gamma(palette.on_strong, travel),
    );
    focus::ring(ui, &response, track, 12.0);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(!on)
}
