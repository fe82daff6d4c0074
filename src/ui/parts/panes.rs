//! The side panel and the centre.

use crate::app::Action;
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Icon, UiExt, Words};
use crate::ui::{View, theme};
use egui::{CentralPanel, Frame, Margin, Panel, Rect, ScrollArea, Ui};

/// The side panel. `contents` gets all of it, margins included.
pub fn side(ui: &mut Ui, view: &mut View, contents: impl FnOnce(&mut Ui, &mut View)) {
    let panel = Panel::left("side").resizable(false).exact_size(view.side_panel());
    panel.frame(Frame::NONE.fill(ui.palette().panel)).show(ui, |ui| contents(ui, view));
}

/// The side panel of a page that Back leaves, under its title.
pub fn titled_side(
    ui: &mut Ui,
    view: &mut View,
    title: &str,
    contents: impl FnOnce(&mut Ui, &mut View),
) {
    titled_side_under(ui, view, title, |_, _| {}, contents);
}

/// The same, with a head that stays in view while the contents scroll.
pub fn titled_side_under(
    ui: &mut Ui,
    view: &mut View,
    title: &str,
    head: impl FnOnce(&mut Ui, &mut View),
    contents: impl FnOnce(&mut Ui, &mut View),
) {
    let margin = Margin::same(theme::MARGIN as i8);
    side(ui, view, |ui, view| {
        Frame::NONE.inner_margin(Margin { bottom: -(theme::SMALL_GAP as i8), ..margin }).show(
            ui,
            |ui| {
                let words = Words::heading(title).level(1);
                let room = ui.available_width() - theme::BUTTON - theme::GAP;
                let mut row = ui.row(words.measure(ui, room).y.max(theme::BUTTON));
                let place = row.cut_left(theme::BUTTON, theme::GAP);
                let back =
                    Button::new("back", t!(view.text, "back")).icon(Icon::Back).icon_only(true);
                view.on(
                    ui.place(place.with_max_y(place.min.y + theme::BUTTON), back.home(true)),
                    Action::Back,
                );
                ui.place(row, words);
                head(ui, view);
            },
        );
        let scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        scroll.content_margin(Margin { top: theme::SMALL_GAP as i8, ..margin }).show(ui, |ui| {
            contents(ui, view);
            if view.app.is_projecting() {
                view.buttons(ui, [leave_projector(view)]);
            }
        });
    });
}

/// The rest of the window, which was cleared to the colour of the table.
pub fn centre(ui: &mut Ui, view: &mut View, contents: impl FnOnce(&mut Ui, &mut View, Rect)) {
    CentralPanel::no_frame().show(ui, |ui| {
        let room = ui.max_rect().shrink(view.size(theme::CENTRE_MARGIN));
        contents(ui, view, room);
    });
}

/// A part of the centre that scrolls. Its bar stands beside `room`, clear of what is in it.
pub fn scrolled(
    ui: &mut Ui,
    key: impl egui::AsIdSalt,
    room: Rect,
    scroll: ScrollArea,
    contents: impl FnOnce(&mut Ui),
) {
    let margin = Margin { right: theme::GAP as i8, ..Margin::ZERO };
    let ui = &mut ui.within(key, room.with_max_x(room.max.x + theme::GAP));
    scroll.auto_shrink(false).content_margin(margin).show(ui, contents);
}

/// The button that leaves the projector.
pub fn leave_projector(view: &View) -> (Button, Action) {
    (
        Button::new("leave projector", t!(view.text, "projector-leave")).icon(Icon::Close),
        Action::Project(false),
    )
}
