//! The game alone, for the back of a classroom.

use super::kit::layout::Cut;
use super::kit::{Button, Icon, Words, paint};
use super::theme::{self, Palette};
use super::{View, header, pages, play};
use crate::app::Action;
use crate::rules::Position;
use crate::table::Player;
use crate::text::t;
use egui::{Rect, Ui, UiBuilder, vec2};

/// The button that leaves the projector.
pub fn exit_button(view: &View) -> (Button, Action) {
    (
        Button::new("leave projector", t!(view.text, "projector-leave")).icon(Icon::Close),
        Action::Project(false),
    )
}

/// The turn, the board, the names with the score, the coin when it is due, and the way out.
pub fn show(ui: &mut Ui, view: &mut View, mut room: Rect) {
    let palette = Palette::of(ui);
    let top = room.cut_top(view.size(theme::HEADER), theme::SMALL_GAP);
    let mut foot = room.cut_bottom(theme::BUTTON, theme::GAP);
    if view.scene.first.is_none() {
        let card =
            Rect::from_center_size(room.cut_top(76.0, theme::GAP).center(), vec2(300.0, 76.0));
        play::coin::show(&mut ui.new_child(UiBuilder::new().id_salt("coin").max_rect(card)), view);
    }
    play::playing_board(ui, view, room, false);
    header::show(ui, view, top, &view.app.status(), pages::banner_buttons(view));
    let (exit, action) = exit_button(view);
    let (width, side) = (exit.width(ui), (foot.width() - exit.width(ui)) / 2.0 - theme::GAP);
    let names = [foot.cut_left(side, theme::GAP), foot.cut_right(side, theme::GAP)];
    let place = Rect::from_center_size(foot.center(), vec2(width, foot.height()));
    for (player, mut place) in Player::BOTH.into_iter().zip(names) {
        let score = t!(
            view.text,
            "labelled",
            label = &view.scene.names[player],
            value = view.app.score().wins[player]
        );
        let words = Words::new(&score).size(theme::TITLE[0]).bold().colour(palette.players[player]);
        place = place.shrink2(vec2(((place.width() - words.width(ui)) / 2.0 - 20.0).max(0.0), 0.0));
        let mark = place.cut_left(26.0, theme::GAP).center();
        if let (Position::Grid(_), Some(first)) = (view.scene.position, view.scene.first) {
            paint::mark(ui.painter(), player.side(first), mark, 24.0, palette.players[player], 1.0);
        }
        words.show(ui, place);
    }
    view.ask_if(exit.show(ui, place), action);
    play::offer_coin(ui, view);
}
