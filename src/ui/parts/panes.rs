//! The side panel and the centre.

use crate::app::Action;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::within;
use crate::ui::kit::{Button, Icon, Words};
use crate::ui::theme::{self, Palette};
use egui::{CentralPanel, Frame, Margin, Panel, Rect, ScrollArea, Ui, Vec2};

fn panel(ui: &Ui, view: &View) -> Panel {
    let width = if view.app.is_projecting() {
        theme::PROJECTED_PANEL
    } else {
        view.size(theme::SIDE_PANEL)
    };
    Panel::left("side")
        .resizable(false)
        .exact_size(width)
        .frame(Frame::NONE.fill(Palette::of(ui).panel))
}

/// The side panel. `contents` scrolls, above a foot of this height.
pub fn side(
    ui: &mut Ui,
    view: &mut View,
    contents: impl FnOnce(&mut Ui, &mut View),
    (height, foot): (f32, impl FnOnce(&mut Ui, &mut View)),
) {
    panel(ui, view).show(ui, |ui| {
        let scroll = ScrollArea::vertical().auto_shrink(false).content_margin(theme::MARGIN);
        scroll.max_height(ui.available_height() - height).show(ui, |ui| contents(ui, view));
        Frame::NONE.inner_margin(Vec2::X * theme::MARGIN).show(ui, |ui| foot(ui, view));
    });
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
    panel(ui, view).show(ui, |ui| {
        Frame::NONE.inner_margin(Margin { bottom: -(theme::SMALL_GAP as i8), ..margin }).show(
            ui,
            |ui| {
                ui.horizontal(|ui| {
                    let back =
                        Button::new("back", t!(view.text, "back")).icon(Icon::Back).icon_only(true);
                    let place = ui.allocate_space(Vec2::splat(theme::BUTTON)).1;
                    view.ask_if(back.home(true).show(ui, place), Action::Back);
                    ui.add(Words::heading(title));
                });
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
        let room =
            ui.max_rect().shrink(view.size([theme::GAP + 2.0, theme::MARGIN + theme::SMALL_GAP]));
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
    let ui = &mut within(ui, key, room.with_max_x(room.max.x + theme::GAP));
    scroll.auto_shrink(false).content_margin(margin).show(ui, contents);
}

/// The button that leaves the projector.
pub fn leave_projector(view: &View) -> (Button, Action) {
    (
        Button::new("leave projector", t!(view.text, "projector-leave")).icon(Icon::Close),
        Action::Project(false),
    )
}
