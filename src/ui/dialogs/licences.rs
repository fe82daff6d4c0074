//! The licences of all that the program contains.

use crate::notices::{self, NOTICES};
use crate::ui::kit::{UiExt, Words, focus};
use crate::ui::{View, theme};
use egui::{Id, Ui};
use std::sync::LazyLock;

static PARAGRAPHS: LazyLock<Vec<String>> = LazyLock::new(|| notices::paragraphs(NOTICES));

/// About as many bytes as fill a line.
const LINE: usize = 80;

/// The dialog's contents. It is long, so the lines are measured once and only those in view are drawn.
pub fn show(ui: &mut Ui, _: &mut View) {
    let id = Id::unique(("licences", ui.available_width() as u32));
    let width = ui.available_width();
    let mut heights: Vec<Option<f32>> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    heights.resize(PARAGRAPHS.len(), None);
    for (paragraph, height) in PARAGRAPHS.iter().zip(&mut heights) {
        // A guess stands in for the height until the paragraph comes into view.
        let guess = paragraph.len().div_ceil(LINE) as f32 * theme::CAPTION;
        let rect = ui.row(height.unwrap_or(guess));
        if ui.is_rect_visible(rect) {
            let words = Words::small(paragraph).align(egui::Align2::LEFT_TOP);
            let measured = words.measure(ui, width).y;
            if height.replace(measured).is_none() {
                ui.request_repaint();
            }
            ui.place(rect.with_max_y(rect.min.y + measured), words);
        }
    }
    ui.data_mut(|data| data.insert_temp(id, heights));
    focus::scroll_by_keys(ui);
}
