//! Buttons.

use super::layout::Cut;
use super::{Icon, UiExt, Words, focus, is_clicked, paint, pressed};
use crate::ui::theme::{self, ICON, ease};
use egui::accesskit::Role;
use egui::{
    Align2, AsIdSalt, Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    Widget, WidgetInfo, vec2,
};

/// An empty card that is a button, for the caller to fill.
pub struct CardButton<'a> {
    pub id: Id,
    pub name: &'a str,
    pub enabled: bool,
}

impl Widget for CardButton<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let rect = ui.room_for(|_, _| theme::BUTTON);
        let mut response = ui.control(self.id, rect);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled, self.name));
        paint::card(ui, rect);
        if self.enabled && response.hovered() {
            let edge = Stroke::new(theme::EDGE, ui.palette().strong);
            ui.painter().rect_stroke(rect, theme::CARD_RADIUS, edge, StrokeKind::Inside);
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        focus::ring(ui, &response, rect, theme::CARD_RADIUS);
        if pressed(&response) && self.enabled {
            response.mark_changed();
        }
        response
    }
}

/// How much a button asks to be pressed.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// Its label alone, from the left, as in a list.
    Quiet,
    Plain,
    /// Filled with this colour, or with the palette's strong one.
    Primary(Option<Color32>),
}

/// A button with a label, an icon or both.
pub struct Button {
    id: Id,
    label: String,
    name: Option<String>,
    description: Option<String>,
    icon: Option<Icon>,
    icon_only: bool,
    look: Look,
    enabled: bool,
    is_refusable: bool,
    is_tab_stop: bool,
    is_open: Option<bool>,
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
            look: Look::Plain,
            enabled: true,
            is_refusable: false,
            is_tab_stop: true,
            is_open: None,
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
        Self { look: Look::Primary(None), ..self }
    }

    /// A primary button in this colour.
    pub fn fill(self, fill: Color32) -> Self {
        Self { look: Look::Primary(Some(fill)), ..self }
    }

    /// A button that stays in the background.
    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    /// A button that unfolds something, which is now open or not.
    pub fn unfolds(self, is_open: bool) -> Self {
        Self { is_open: Some(is_open), ..self }
    }

    /// For a button whose work the keyboard has another way to do.
    pub(super) fn out_of_tab_order(self) -> Self {
        Self { is_tab_stop: false, ..self }
    }

    /// A press counts while it is disabled too, so that it can be refused with a reason.
    pub fn refusable(self) -> Self {
        Self { is_refusable: true, ..self }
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

    /// The width under which the label would have to wrap.
    pub(super) fn least_width(&self, ui: &Ui) -> f32 {
        self.content_width(ui) + theme::GAP
    }

    fn words(&self) -> Words<'_> {
        let words = Words::small(&self.label);
        if let Look::Primary(_) = self.look { words.bold() } else { words }
    }

    /// That of the icon, and of the arrow of a button that unfolds.
    fn icons_width(&self) -> f32 {
        let count = u8::from(self.icon.is_some()) + u8::from(self.is_open.is_some());
        f32::from(count) * (ICON + theme::ICON_GAP)
    }

    fn content_width(&self, ui: &Ui) -> f32 {
        if self.icon_only { ICON } else { self.icons_width() + self.words().width(ui) }
    }

    /// The fill, the edge and the ink, as the pointer makes it `glow`.
    fn colours(&self, ui: &Ui, glow: f32) -> [Color32; 3] {
        let palette = ui.palette();
        match self.look {
            _ if !self.enabled => [
                Color32::TRANSPARENT,
                palette.line,
                palette.soft_ink.lerp_to_gamma(palette.line, 0.55),
            ],
            Look::Quiet => {
                [palette.line.gamma_multiply(glow * 0.4), Color32::TRANSPARENT, palette.soft_ink]
            }
            Look::Plain => {
                [palette.card.lerp_to_gamma(palette.line, glow * 0.4), palette.line, palette.ink]
            }
            Look::Primary(fill) => {
                let fill = fill.unwrap_or(palette.strong).lerp_to_gamma(palette.ink, glow * 0.22);
                [fill, fill, palette.on_strong]
            }
        }
    }

    fn paint_content(&self, ui: &Ui, rect: Rect, ink: Color32) {
        let room = rect.shrink(theme::SMALL_GAP);
        let is_listed = self.look == Look::Quiet && !self.icon_only;
        let mut content = if is_listed {
            room.shrink2(Vec2::X * theme::SMALL_GAP)
        } else {
            let width = self.content_width(ui).min(room.width());
            Rect::from_center_size(room.center(), vec2(width, room.height()))
        };
        let square = |place: Rect| Rect::from_center_size(place.center(), Vec2::splat(ICON));
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), square(content.cut_left(ICON, theme::ICON_GAP)), ink);
        }
        if let Some(is_open) = self.is_open {
            let arrow = if is_open { Icon::Up } else { Icon::Down };
            arrow.paint(ui.painter(), square(content.cut_right(ICON, theme::ICON_GAP)), ink);
        }
        if !self.icon_only {
            let align = if is_listed { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
            self.words().colour(ink).align(align).paint(ui, content);
        }
    }
}

/// In a panel it is as wide as that, on as many lines as its label needs.
impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let rect = ui.room_for(|ui, width| {
            let padding = if self.look == Look::Quiet { 2.0 * theme::GAP } else { theme::GAP };
            let room = width - padding - self.icons_width();
            let height = if self.icon_only { 0.0 } else { self.words().measure(ui, room).y };
            (height + theme::MARGIN).max(theme::ROW)
        });
        let mut response = if self.is_tab_stop {
            ui.control(self.id, rect)
        } else {
            ui.interact(rect, self.id, Sense::CLICK)
        };
        let name = self.name.as_ref().unwrap_or(&self.label);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled, name));
        ui.accesskit_node_builder(self.id, |node| {
            if let Some(description) = &self.description {
                node.set_description(description.as_str());
            }
            if let Some(is_open) = self.is_open {
                node.set_expanded(is_open);
            }
        });
        if self.home {
            focus::offer_home(ui, self.id);
        }
        let is_lit = self.enabled && response.hovered();
        let depth = if response.is_pointer_button_down_on() { 2.0 } else { 1.0 };
        let [fill, edge, ink] = self.colours(ui, ease(ui, self.id, is_lit, theme::QUICK) * depth);
        let edge = Stroke::new(theme::HAIRLINE, edge);
        ui.painter().rect(rect, theme::RADIUS, fill, edge, StrokeKind::Inside);
        self.paint_content(ui, rect, ink);
        focus::ring(ui, &response, rect, theme::RADIUS);
        if is_lit {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        let is_pressed = if self.repeats { is_clicked(&response) } else { pressed(&response) };
        if is_pressed && (self.enabled || self.is_refusable) {
            response.mark_changed();
        }
        if self.icon_only {
            // Not `on_hover_text`, which would have a screen reader say the label twice.
            response = response.on_hover_ui(|ui| _ = ui.label(&self.label));
        }
        response
    }
}
