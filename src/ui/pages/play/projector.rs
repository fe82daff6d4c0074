//! The game alone, for the back of a classroom.

use crate::app::pages::LearnPage;
use crate::app::{Action, Scene};
use crate::rules::Position;
use crate::table::Player;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Icon, Words, paint};
use crate::ui::parts::{header, panes, stage};
use crate::ui::theme::{self, Palette};
use egui::{Rect, Ui, vec2};

/// The turn, the board, the names with the score, and the ways to the lessons and out.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    scene: &Scene,
    mut room: Rect,
    banner: Vec<(Button, Action)>,
) {
    let palette = Palette::of(ui);
    let top = room.cut_top(view.size(theme::HEADER), theme::SMALL_GAP);
    let mut foot = room.cut_bottom(theme::BUTTON, theme::GAP);
    stage::board(ui, view, scene, room, false);
    header::show(ui, view, top, banner);
    let (exit, action) = panes::leave_projector(view);
    let lessons = Button::new("lessons", t!(view.text, "learn")).icon(Icon::Book).icon_only(true);
    let width = exit.width(ui) + theme::BUTTON + theme::GAP;
    let side = (foot.width() - width) / 2.0 - theme::GAP;
    let names = [foot.cut_left(side, theme::GAP), foot.cut_right(side, theme::GAP)];
    let mut place = Rect::from_center_size(foot.center(), vec2(width, foot.height()));
    view.ask_if(
        lessons.show(ui, place.cut_left(theme::BUTTON, theme::GAP)),
        Action::Open(LearnPage::open),
    );
    for (player, mut place) in Player::BOTH.into_iter().zip(names) {
        let score = t!(
            view.text,
            "labelled",
            label = &scene.names.labels[player],
            value = view.app.play().score().wins[player]
        );
        let words = Words::new(&score).size(theme::TITLE[0]).bold().colour(palette.players[player]);
        place = place.shrink2(vec2(((place.width() - words.width(ui)) / 2.0 - 20.0).max(0.0), 0.0));
        let mark = place.cut_left(26.0, theme::GAP).center();
        if let (Position::Grid(_), Some(first)) = (scene.position, scene.round.first()) {
            paint::mark(ui.painter(), player.side(first), mark, 24.0, palette.players[player], 1.0);
        }
        words.show(ui, place);
    }
    view.ask_if(exit.show(ui, place), action);
}
