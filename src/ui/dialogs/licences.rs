//! The licences of all that the program contains.

use crate::notices::NOTICES;
use crate::ui::View;
use crate::ui::kit::{UiExt, Words, focus};
use egui::{Id, Ui};

/// The dialog's contents. It is long, so the lines are measured once and only those in view are drawn.
pub fn show(ui: &mut Ui, _: &mut View) {
    let id = Id::unique(("licences", ui.available_width() as u32));
    let width = ui.available_width();
    let paragraphs = || NOTICES.split("\n\n").map(|paragraph| paragraph.trim_matches('\n'));
    let mut heights: Vec<Option<f32>> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    heights.resize(paragraphs().count(), None);
    for (paragraph, height) in paragraphs().zip(&mut heights) {
        // A guess stands in for the height until the paragraph comes into view.
        let rect =
            ui.row(height.unwrap_or(paragraph.lines().count() as f32 * crate::ui::theme::CAPTION));
        if ui.is_rect_visible(rect) {
            let flowing =
                paragraph.split_whitespace().collect::<Vec<_>>().join(" ").replace("=====", "");
            let words = Words::small(&flowing).align(egui::Align2::LEFT_TOP);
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
