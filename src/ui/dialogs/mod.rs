//! The dialogs, which lie over the window until closed.

mod help;
mod licences;
mod more;
mod settings;

use super::View;
use super::kit::layout::{Cut, row};
use super::kit::{Button, Icon, Words};
use super::theme::{self, Palette};
use crate::app::{Action, Dialog};
use crate::text::t;
use egui::{Frame, Id, Modal, ScrollArea, Ui, Vec2};

/// Draws the open dialog, if there is one.
pub fn show(ui: &mut Ui, view: &mut View) {
    let Some(dialog) = view.app.dialog() else { return };
    let (palette, window) = (Palette::of(ui), ui.content_rect().size());
    let (title, contents): (String, fn(&mut Ui, &mut View)) = match dialog {
        Dialog::More => (t!(view.text, "more"), more::show),
        Dialog::Erase => (t!(view.text, "erase-title"), erase),
        Dialog::Settings => (t!(view.text, "settings"), settings::show),
        Dialog::Licences => (t!(view.text, "licences"), licences::show),
        Dialog::Help => (t!(view.text, "help"), help::show),
    };
    let frame = Frame::NONE
        .fill(palette.card)
        .corner_radius(theme::CARD_RADIUS)
        .shadow(palette.drop_shadow(16));
    let id = Id::unique(("dialog", dialog as u8));
    let area = Modal::default_area(id).fade_in(!theme::is_still(ui));
    let modal =
        Modal::new(id).area(area).frame(frame.inner_margin(theme::MARGIN)).show(ui.ctx(), |ui| {
            ui.set_width(theme::DIALOG.min(window.x - 4.0 * theme::MARGIN));
            let mut top = row(ui, theme::BUTTON).shrink2(Vec2::X * theme::GAP);
            let close = Button::new("close", t!(view.text, "close")).icon(Icon::Close).home(true);
            let place = top.cut_right(close.width(ui), theme::GAP);
            Words::heading(&title).size(theme::TITLE[0]).show(ui, top);
            let closed = close.show(ui, place);
            let height = window.y - theme::BUTTON - 6.0 * theme::MARGIN;
            let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll.content_margin(theme::GAP).show(ui, |ui| contents(ui, view));
            closed
        });
    view.ask_if(modal.inner || modal.should_close(), Action::Show(None));
}

fn erase(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    Words::new(&t!(text, "erase-warning")).flow(ui);
    let confirm = Button::new("confirm", t!(text, "erase-confirm")).fill(Palette::of(ui).alert);
    view.buttons(
        ui,
        [
            (Button::new("keep", t!(text, "erase-cancel")), Action::Show(None)),
            (confirm, Action::EraseEverything),
        ],
    );
}
