//! Code, in a fixed-width face and just as it was typed.

use super::UiExt;
use crate::ui::theme::{self, Palette};
use egui::{FontId, Response, Sense, Ui, Vec2, Widget};

pub struct CodeBlock<'a>(pub &'a str);

impl Widget for CodeBlock<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let width = ui.available_width() - 2.0 * theme::GAP;
        let font = FontId::monospace(theme::CODE);
        let galley = ui.painter().layout(self.0.to_owned(), font, palette.ink, width);
        let rect = ui.row(galley.size().y + 2.0 * theme::GAP);
        ui.painter().rect_filled(rect, theme::RADIUS, palette.panel);
        ui.painter().galley(rect.min + Vec2::splat(theme::GAP), galley, palette.ink);
        ui.describe(rect, self.0);
        ui.allocate_rect(rect, Sense::hover())
    }
}
