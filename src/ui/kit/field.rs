//! Text fields.

use super::typeset::has_right_to_left;
use super::{UiExt, Words, focus, layout};
use crate::ui::fonts::BOLD_FAMILY;
use crate::ui::theme;
use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, Color32, FontId, Frame, Id, Key, Response, Stroke, StrokeKind, TextEdit, Ui, Widget,
    vec2,
};

/// A field. It keeps its own text from frame to frame, which [`Field::text`] reads.
pub struct Field<'a> {
    id: Id,
    name: &'a str,
    placeholder: &'a str,
    limit: usize,
    colour: Option<Color32>,
}

impl<'a> Field<'a> {
    /// An empty field shows `name`, which is what a screen reader calls it. It takes `limit`
    /// characters at most.
    pub fn new(id: Id, name: &'a str, limit: usize) -> Self {
        Self { id, name, placeholder: name, limit, colour: None }
    }

    /// What it shows while it is empty, in place of its name.
    pub fn placeholder(self, placeholder: &'a str) -> Self {
        Self { placeholder, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// What the field with this id holds.
    pub fn text(ui: &Ui, id: Id) -> String {
        ui.recall(id).unwrap_or_default()
    }

    pub fn set_text(ui: &Ui, id: Id, text: &str) {
        ui.remember(id, text.to_owned());
    }

    /// Whether Enter has just been pressed in a field.
    pub fn is_entered(field: &Response) -> bool {
        field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
    }

    /// What a field holds, if Enter or its button was pressed. The text then stays, selected: typing
    /// replaces it, and a mistake can be mended.
    pub fn submitted(ui: &Ui, field: &Response, button: &Response) -> Option<String> {
        if Self::is_entered(field) {
            field.request_focus();
        } else if !button.changed() {
            return None;
        }
        let typed = Self::text(ui, field.id);
        if let Some(mut state) = TextEdit::load_state(ui.ctx(), field.id) {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(typed.chars().count()));
            state.cursor.set_char_range(Some(all));
            state.store(ui.ctx(), field.id);
        }
        Some(typed).filter(|typed| !typed.trim().is_empty())
    }
}

impl Widget for Field<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = ui.palette();
        let colour = self.colour.unwrap_or(palette.ink);
        let rect = ui.room_for(|_, _| theme::TARGET);
        let edge = Stroke::new(theme::HAIRLINE, palette.line);
        ui.painter().rect(rect, theme::RADIUS, palette.card, edge, StrokeKind::Inside);
        let inner = rect.shrink2(vec2(theme::GAP, 0.0));
        let mut content = Self::text(ui, self.id);
        // The editor knows only one direction and no ellipsis, so at rest a text that needs either is
        // drawn as any other is.
        let is_redrawn = focus::focused(ui) != Some(self.id)
            && (has_right_to_left(&content)
                || Words::new(&content).bold().width(ui) > inner.width());
        let edit = TextEdit::singleline(&mut content)
            .id(self.id)
            .char_limit(self.limit)
            .font(FontId::new(theme::BODY, BOLD_FAMILY.clone()))
            .text_color(if is_redrawn { Color32::TRANSPARENT } else { colour })
            .align(Align2::LEFT_CENTER)
            .frame(Frame::NONE)
            .min_size(inner.size())
            .desired_width(inner.width());
        let response = ui.place(inner.translate(vec2(0.0, -1.5)), edit).accessible_name(self.name);
        let line = inner.shrink2(vec2(0.0, (inner.height() - theme::CAPTION) / 2.0));
        if is_redrawn {
            Words::new(&content).bold().colour(colour).paint(ui, line);
        } else if content.is_empty() {
            Words::new(self.placeholder).colour(palette.soft_ink).paint(ui, line);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.has_focus() {
            focus::outline(ui, rect.shrink(theme::HAIRLINE), theme::RADIUS - theme::HAIRLINE);
        }
        ui.remember(self.id, content);
        response
    }
}

/// A field of several lines, which grows with its text.
pub struct Paragraphs<'a> {
    pub id: Id,
    /// What a screen reader calls it.
    pub name: &'a str,
    pub placeholder: &'a str,
    pub limit: usize,
    pub text: &'a mut String,
}

impl Widget for Paragraphs<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = ui.palette();
        let is_empty = self.text.is_empty();
        let edit = TextEdit::multiline(self.text)
            .id(self.id)
            .char_limit(self.limit)
            .font(FontId::proportional(theme::BODY))
            .text_color(palette.ink)
            .frame(Frame::NONE)
            .desired_rows(1)
            .desired_width(f32::INFINITY);
        let frame = layout::card(ui).corner_radius(theme::RADIUS);
        let shown = frame.show(ui, |ui| ui.add(edit).accessible_name(self.name));
        if is_empty {
            Words::new(self.placeholder).colour(palette.soft_ink).paint(ui, shown.inner.rect);
        }
        if shown.inner.has_focus() {
            focus::outline(ui, shown.response.rect.shrink(theme::HAIRLINE), theme::RADIUS);
        }
        shown.inner
    }
}
