//! The dialogs, which lie over the window until closed.

mod help;
mod licences;
mod more;
mod settings;

use super::View;
use super::kit::layout::{Cut, card, row};
use super::kit::{Button, Icon, Words};
use super::parts::toolbar;
use super::theme::{self, Palette};
use crate::app::{Action, Dialog};
use crate::text::t;
use egui::{Align2, Area, Color32, Frame, Id, Modal, Order, ScrollArea, Sense, Ui, UiKind, Vec2};

/// Draws the open dialog, if there is one.
pub fn show(ui: &mut Ui, view: &mut View) {
    let Some(dialog) = view.app.dialog() else { return };
    let palette = Palette::of(ui);
    let window = ui.content_rect().size();
    let (title, contents): (String, fn(&mut Ui, &mut View)) = match dialog {
        Dialog::More => return menu(ui, view),
        Dialog::Erase => (t!(view.text, "erase-title"), erase),
        Dialog::Unsaved => (t!(view.text, "unsaved-title"), unsaved),
        Dialog::Settings => (t!(view.text, "settings"), settings::show),
        Dialog::Licences => (t!(view.text, "licences"), licences::show),
        Dialog::Help => (t!(view.text, "help"), help::show),
    };
    // One of a question's answers already closes it.
    let is_question = matches!(dialog, Dialog::Erase | Dialog::Unsaved);
    let frame = Frame::NONE
        .fill(palette.card)
        .corner_radius(theme::CARD_RADIUS)
        .shadow(palette.drop_shadow(16));
    let id = Id::unique(("dialog", dialog as u8));
    let area = Modal::default_area(id).accessible_name(&title).fade_in(!theme::is_still(ui));
    let modal =
        Modal::new(id).area(area).frame(frame.inner_margin(theme::MARGIN)).show(ui.ctx(), |ui| {
            ui.set_width(theme::DIALOG.min(window.x - 4.0 * theme::MARGIN));
            let mut top = row(ui, theme::BUTTON).shrink2(Vec2::X * theme::GAP);
            let close = Button::new("close", t!(view.text, "close")).icon(Icon::Close).home(true);
            let place = top.cut_right(if is_question { 0.0 } else { close.width(ui) }, theme::GAP);
            Words::heading(&title).size(theme::TITLE[0]).show(ui, top);
            let closed = !is_question && close.show(ui, place);
            let height = window.y - theme::BUTTON - 6.0 * theme::MARGIN;
            let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll.content_margin(theme::GAP).show(ui, |ui| contents(ui, view));
            closed
        });
    view.ask_if(modal.inner || modal.should_close(), Action::Show(None));
}

fn unsaved(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    ui.add(Words::new(&t!(text, "unsaved-warning")));
    if Button::new("elsewhere", t!(text, "unsaved-elsewhere")).primary().home(true).pressed_in(ui) {
        super::files::save(ui, view);
    }
    view.buttons(
        ui,
        [
            (Button::new("stay", t!(text, "unsaved-stay")), Action::Show(None)),
            (Button::new("leave", t!(text, "unsaved-leave")), Action::CloseAnyway),
        ],
    );
}

fn erase(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    ui.add(Words::new(&t!(text, "erase-warning")));
    let confirm = Button::new("confirm", t!(text, "erase-confirm")).fill(Palette::of(ui).alert);
    view.buttons(
        ui,
        [
            (Button::new("keep", t!(text, "erase-cancel")).home(true), Action::Show(None)),
            (confirm, Action::EraseEverything),
        ],
    );
}

/// The game's menu stands on the button that opened it, and hides nothing else.
fn menu(ui: &mut Ui, view: &mut View) {
    let id = Id::unique("menu");
    let window = ui.content_rect();
    let button = ui.read_response(toolbar::more_id()).map_or(window, |response| response.rect);
    let area = Area::new(id)
        .kind(UiKind::Modal)
        .accessible_name(t!(view.text, "more"))
        .sense(Sense::hover())
        .order(Order::Foreground)
        .fade_in(!theme::is_still(ui));
    let area =
        area.pivot(Align2::RIGHT_BOTTOM).fixed_pos(button.right_top() - Vec2::Y * theme::GAP);
    let frame = card(ui).shadow(Palette::of(ui).drop_shadow(10)).inner_margin(theme::MARGIN);
    let modal = Modal::new(id).area(area).frame(frame).backdrop_color(Color32::TRANSPARENT).show(
        ui.ctx(),
        |ui| {
            ui.set_width(theme::SIDE_PANEL[0]);
            more::show(ui, view);
        },
    );
    view.ask_if(modal.should_close(), Action::Show(None));
}
