//! A one-line text field.

use super::typeset::has_right_to_left;
use super::{Words, focus};
use crate::ui::fonts::BOLD_FAMILY;
use crate::ui::theme::{self, Palette};
use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, Color32, FontId, Frame, Id, Rect, Response, Stroke, StrokeKind, TextEdit, Ui, vec2,
};

/// A field, and what it says while it is empty.
pub struct Field<'a> {
    pub id: Id,
    /// What a screen reader calls it.
    pub name: &'a str,
    pub placeholder: &'a str,
    /// The most characters that it takes.
    pub limit: usize,
    pub colour: Color32,
}

impl Field<'_> {
    /// A field that keeps its own text, and hands it over on Enter or when `submitted`. The
    /// text is then selected: typing replaces it, and a mistake can be mended.
    pub fn show_entry(self, ui: &mut Ui, rect: Rect, submitted: bool) -> Option<String> {
        let id = self.id;
        let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let response = self.show(ui, rect, &mut typed);
        let entered =
            response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if entered {
            response.request_focus();
        }
        let handed = (entered || submitted).then(|| typed.clone());
        if let (Some(_), Some(mut state)) = (&handed, TextEdit::load_state(ui.ctx(), id)) {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(typed.chars().count()));
            state.cursor.set_char_range(Some(all));
            state.store(ui.ctx(), id);
        }
        ui.data_mut(|data| data.insert_temp(id, typed));
        handed.filter(|text| !text.trim().is_empty())
    }

    /// Draws the field, which edits `content`.
    pub fn show(self, ui: &mut Ui, rect: Rect, content: &mut String) -> Response {
        let palette = Palette::of(ui);
        ui.painter().rect(
            rect,
            theme::RADIUS,
            palette.card,
            Stroke::new(1.0, palette.line),
            StrokeKind::Inside,
        );
        let inner = rect.shrink2(vec2(theme::GAP, 0.0));
        // The editor knows only one direction and no ellipsis, so at rest a text that needs either is
        // drawn as any other is.
        let is_redrawn = !ui.memory(|memory| memory.has_focus(self.id))
            && (has_right_to_left(content) || Words::new(content).bold().width(ui) > inner.width());
        let edit = TextEdit::singleline(content)
            .id(self.id)
            .char_limit(self.limit)
            .font(FontId::new(theme::BODY, BOLD_FAMILY.clone()))
            .text_color(if is_redrawn { Color32::TRANSPARENT } else { self.colour })
            .align(Align2::LEFT_CENTER)
            .frame(Frame::NONE)
            .min_size(inner.size())
            .desired_width(inner.width());
        let response = ui.place(inner.translate(vec2(0.0, -1.5)), edit).accessible_name(self.name);
        if is_redrawn {
            Words::new(content).bold().colour(self.colour).paint(ui, inner.shrink2(vec2(0.0, 6.0)));
        } else if content.is_empty() {
            Words::new(self.placeholder)
                .colour(palette.soft_ink)
                .paint(ui, inner.shrink2(vec2(1.0, 6.0)));
        }
        focus::ring(ui, &response, rect.shrink(1.0), theme::RADIUS - 1.0);
        response
    }
}
