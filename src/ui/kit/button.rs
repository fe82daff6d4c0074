//! Buttons.

use super::layout::{Cut, row};
use super::{Icon, Words, focus, is_clicked, paint, pressed};
use crate::ui::theme::ICON;
use crate::ui::theme::{self, Palette, ease};
use egui::accesskit::Role;
use egui::{
    AsIdSalt, Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Widget,
    WidgetInfo, vec2,
};

/// An empty card that is a button, for the caller to fill. Says whether it was pressed.
pub fn card_button(ui: &Ui, id: Id, rect: Rect, name: &str, enabled: bool) -> bool {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, name));
    paint::card(ui, rect);
    if enabled && response.hovered() {
        let edge = Stroke::new(2.0, Palette::of(ui).strong);
        ui.painter().rect_stroke(rect, theme::CARD_RADIUS, edge, StrokeKind::Inside);
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    focus::ring(ui, &response, rect, theme::CARD_RADIUS);
    enabled && pressed(&response)
}

/// A button with a label, an icon or both.
pub struct Button {
    id: Id,
    label: String,
    name: Option<String>,
    description: Option<String>,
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
            description: None,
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

    /// What a screen reader adds to the name, and says again when it changes.
    pub fn described(self, description: String) -> Self {
        Self { description: Some(description), ..self }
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
        if self.icon_only { theme::BUTTON } else { self.content_width(ui) + 2.0 * theme::MARGIN }
    }

    /// Adds the button to a panel, and says whether it was pressed.
    pub fn pressed_in(self, ui: &mut Ui) -> bool {
        let is_enabled = self.enabled;
        let is_pressed = self.press_rule();
        is_pressed(&ui.add(self)) && is_enabled
    }

    fn press_rule(&self) -> fn(&Response) -> bool {
        if self.repeats { is_clicked } else { pressed }
    }

    /// Whether these buttons fit in equal columns.
    pub fn fit_row<T>(ui: &Ui, buttons: &[(Self, T)]) -> bool {
        let column = (ui.available_width() + theme::GAP) / buttons.len() as f32 - theme::GAP;
        buttons.iter().all(|(button, _)| button.content_width(ui) + theme::GAP <= column)
    }

    /// Adds buttons side by side if they fit, or else one above the other. Returns what goes with
    /// the one that was pressed.
    pub fn add_row<T>(ui: &mut Ui, buttons: Vec<(Self, T)>) -> Option<T> {
        ui.columns(if Self::fit_row(ui, &buttons) { buttons.len() } else { 1 }, |columns| {
            let mut pressed = None;
            for (index, (button, value)) in buttons.into_iter().enumerate() {
                if button.pressed_in(&mut columns[index % columns.len()]) {
                    pressed = Some(value);
                }
            }
            pressed
        })
    }

    /// Draws the button, and says whether it was pressed.
    pub fn show(self, ui: &Ui, rect: Rect) -> bool {
        let enabled = self.enabled;
        self.show_refusable(ui, rect) && enabled
    }

    /// As [`Self::show`], but a press counts when disabled too, so that it can be refused with a reason.
    pub fn show_refusable(self, ui: &Ui, rect: Rect) -> bool {
        self.press_rule()(&self.draw(ui, rect))
    }

    fn draw(&self, ui: &Ui, rect: Rect) -> Response {
        let palette = Palette::of(ui);
        let mut response = ui.interact(rect, self.id, Sense::click());
        let name = self.name.as_ref().unwrap_or(&self.label);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled, name));
        if let Some(description) = &self.description {
            ui.accesskit_node_builder(self.id, |node| node.set_description(description.as_str()));
        }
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
            // Not `on_hover_text`, which would have a screen reader say the label twice.
            response = response.on_hover_ui(|ui| {
                ui.label(&self.label);
            });
        }
        response
    }

    fn words(&self) -> Words<'_> {
        let words = Words::small(&self.label);
        if self.primary { words.bold() } else { words }
    }

    fn icon_width(&self) -> f32 {
        self.icon.map_or(0.0, |_| ICON.0 + ICON.1)
    }

    fn content_width(&self, ui: &Ui) -> f32 {
        if self.icon_only { ICON.0 } else { self.icon_width() + self.words().width(ui) }
    }

    fn paint_content(&self, ui: &Ui, rect: Rect, ink: Color32) {
        let width = self.content_width(ui).min(rect.width() - theme::GAP);
        let mut content =
            Rect::from_center_size(rect.center(), vec2(width, rect.height() - theme::GAP));
        if let Some(icon) = self.icon {
            let square = Rect::from_center_size(
                content.cut_left(ICON.0, ICON.1).center(),
                vec2(ICON.0, ICON.0),
            );
            icon.paint(ui.painter(), square, ink);
        }
        if !self.icon_only {
            self.words().colour(ink).centred().paint(ui, content);
        }
    }
}

/// It is as wide as the panel, on as many lines as its label needs.
impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let room = ui.available_width() - theme::GAP - self.icon_width();
        let height = if self.icon_only { 0.0 } else { self.words().measure(ui, room).y };
        let rect = row(ui, (height + theme::MARGIN).max(theme::ROW));
        self.draw(ui, rect)
    }
}
