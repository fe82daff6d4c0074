//! The dialogs, which lie over the window until closed.

mod help;
mod licences;
mod more;
mod questions;
mod settings;

use super::View;
use super::kit::layout::{Cut, card};
use super::kit::{Button, Icon, UiExt, Words, focus};
use super::pages::play;
use super::parts::toolbar;
use super::theme;
use crate::app::{Action, Dialog};
use crate::text::t;
use egui::{Align2, Area, Color32, Frame, Id, Modal, Order, ScrollArea, Sense, Ui, UiKind, Vec2};

/// The least space between a dialog's contents and the window's edge.
const AROUND: f32 = 2.0 * theme::MARGIN;

/// Draws the open dialog, if there is one.
pub fn show(ui: &mut Ui, view: &mut View) {
    let Some(dialog) = view.app.dialog() else { return };
    let palette = ui.palette();
    let window = ui.content_rect().size();
    let title = match dialog {
        Dialog::More => {
            return menu(ui, view, dialog, toolbar::more_id(), &t!(view.text, "more"));
        }
        Dialog::Opponent(player) => {
            let name = t!(
                view.text,
                "player-choice",
                number = player.number(),
                choice = t!(view.text, "opponent")
            );
            return menu(ui, view, dialog, play::opponent_id(*player), &name);
        }
        Dialog::Settings => t!(view.text, "settings"),
        Dialog::Licences => t!(view.text, "licences"),
        Dialog::Help => t!(view.text, "help"),
        Dialog::Erase => t!(view.text, "erase-title"),
        Dialog::Unsaved | Dialog::UnsavedPage(_) => t!(view.text, "unsaved-title"),
        Dialog::NewName(_, typed) => t!(view.text, "name-question", name = typed),
        Dialog::Delete(person, _) => {
            t!(
                view.text,
                "delete-title",
                name = view.context.store.people().contestant(*person).name
            )
        }
    };
    // One of a question's answers already closes it.
    let is_question = !matches!(dialog, Dialog::Settings | Dialog::Licences | Dialog::Help);
    let frame = Frame::NONE
        .fill(palette.card)
        .corner_radius(theme::CARD_RADIUS)
        .shadow(palette.drop_shadow(theme::DIALOG_HEIGHT));
    let id = Id::unique(("dialog", std::mem::discriminant(dialog)));
    let area = Modal::default_area(id).accessible_name(&title).fade_in(!theme::is_still(ui));
    let modal =
        Modal::new(id).area(area).frame(frame.inner_margin(theme::MARGIN)).show(ui.ctx(), |ui| {
            ui.set_width(theme::DIALOG.min(window.x - 2.0 * AROUND));
            let mut top = ui.row(theme::BUTTON).shrink2(Vec2::X * theme::GAP);
            let close = Button::new("close", t!(view.text, "close")).icon(Icon::Close).home(true);
            let place = top.cut_right(if is_question { 0.0 } else { close.width(ui) }, theme::GAP);
            ui.place(top, Words::heading(&title).size(theme::TITLE[0]).level(1));
            let closed = !is_question && ui.place(place, close).changed();
            let height = window.y - theme::BUTTON - 2.0 * (AROUND + theme::MARGIN);
            let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll.content_margin(theme::GAP).show(ui, |ui| contents(ui, view, dialog));
            closed
        });
    // Enter answers a question, even one that the pointer has raised.
    if is_question && ui.memory(|memory| memory.focused()).is_none() {
        focus::settle(ui.ctx(), true);
    }
    view.ask_if(modal.inner || modal.should_close(), Action::Show(None));
}

fn contents(ui: &mut Ui, view: &mut View, dialog: &Dialog) {
    match dialog {
        Dialog::More => more::show(ui, view),
        Dialog::Opponent(player) => play::ladder::show(ui, view, *player),
        Dialog::Settings => settings::show(ui, view),
        Dialog::Licences => licences::show(ui, view),
        Dialog::Help => help::show(ui, view),
        Dialog::Erase => questions::erase(ui, view),
        Dialog::Unsaved => questions::unsaved(ui, view),
        Dialog::UnsavedPage(warning) => questions::unsaved_page(ui, view, warning),
        Dialog::Delete(person, losses) => questions::delete(ui, view, *person, *losses),
        Dialog::NewName(place, typed) => questions::new_name(ui, view, *place, typed),
    }
}

/// A menu stands on the button that opened it, or hangs from it, and hides nothing else.
fn menu(ui: &mut Ui, view: &mut View, dialog: &Dialog, opener: Id, name: &str) {
    let id = opener.with("menu");
    let window = ui.content_rect();
    let button = ui.read_response(opener).map_or(window, |response| response.rect);
    let (pivot, corner, width) = if *dialog == Dialog::More {
        (Align2::RIGHT_BOTTOM, button.right_top() - Vec2::Y * theme::GAP, theme::MENU)
    } else {
        (
            Align2::LEFT_TOP,
            button.left_bottom() + Vec2::Y * theme::SMALL_GAP,
            view.size(play::ladder::LADDER),
        )
    };
    let area = Area::new(id).kind(UiKind::Modal).accessible_name(name).sense(Sense::hover());
    let area =
        area.order(Order::Foreground).fade_in(!theme::is_still(ui)).pivot(pivot).fixed_pos(corner);
    let frame =
        card(ui).shadow(ui.palette().drop_shadow(theme::BOARD_HEIGHT)).inner_margin(theme::MARGIN);
    let modal = Modal::new(id).area(area).frame(frame).backdrop_color(Color32::TRANSPARENT);
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width);
        contents(ui, view, dialog);
    });
    view.ask_if(shown.should_close(), Action::Show(None));
}
