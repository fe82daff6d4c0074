//! The strip that stays in view, on every page, while something is wrong with the data folder.

use crate::app::Action;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Icon, UiExt, Words};
use crate::ui::theme::{self, ICON};
use egui::{Frame, Panel, Rect, Ui, Vec2, vec2};

/// Draws the strip along the foot of the window, if there is anything to say.
pub fn show(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    let store = &view.context.store;
    let palette = ui.palette();
    let damage = (!store.set_aside().is_empty()).then(|| (text.set_aside(store.set_aside()), true));
    for (words, can_close) in
        store.trouble().map(|trouble| (text.trouble(trouble), false)).into_iter().chain(damage)
    {
        let words = Words::small(&words);
        let frame = Frame::NONE.fill(palette.warning());
        let room = ui.available_width() - 4.0 * theme::MARGIN - ICON - theme::TARGET;
        let height = words.measure(ui, room).y.max(if can_close { theme::TARGET } else { 0.0 });
        let panel = Panel::bottom(("save mark", can_close))
            .resizable(false)
            .exact_size(height + 2.0 * theme::GAP);
        panel.frame(frame.inner_margin(vec2(theme::MARGIN, theme::GAP - theme::HAIRLINE))).show(
            ui,
            |ui| {
                let mut rest = ui.row(height);
                let picture = Rect::from_center_size(
                    rest.cut_left(ICON, theme::GAP).center(),
                    Vec2::splat(ICON),
                );
                Icon::Disk.paint(ui.painter(), picture, palette.ink);
                let place = Rect::from_center_size(
                    rest.cut_right(theme::TARGET, 0.0).center(),
                    Vec2::splat(theme::TARGET),
                );
                ui.place(rest, words);
                let close =
                    Button::new("acknowledge", t!(text, "close")).icon(Icon::Close).icon_only(true);
                if can_close {
                    view.on(ui.place(place, close), Action::Acknowledge);
                }
            },
        );
    }
}
