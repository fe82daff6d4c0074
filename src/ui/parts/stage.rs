//! A board with all that goes around it. Their places are fixed, so that the board never moves.

use super::{cell_field, coin, header, note};
use crate::app::{Action, Scene};
use crate::rules::Position;
use crate::table::{Command, Event};
use crate::ui::board::{self, Click};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, UiExt, paint};
use crate::ui::{View, theme};
use egui::{Rect, Ui, vec2};

/// The least share of the room's height that a grid must keep for a column to stand beside it.
const LEAST_BOARD: f32 = 0.8;
/// The widest that the sticks' board is, over its height.
const WIDEST_PILE: f32 = 1.5;

/// What is left for the page.
pub struct Places {
    pub board: Rect,
    /// What the status has left of the column beside the board, if there is one.
    pub aside: Option<Rect>,
}

/// Whether the window has room for a column beside the board.
pub fn has_aside(ui: &Ui, view: &View) -> bool {
    let window = ui.content_rect().size();
    let taken = view.side_panel() + theme::ASIDE + 2.0 * theme::SECTION + theme::MARGIN;
    view.wide && window.x - taken >= LEAST_BOARD * window.y
}

/// The status and the board. These buttons answer the status.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    mut room: Rect,
    buttons: Vec<(Button, Action)>,
) -> Places {
    if !has_aside(ui, view) {
        let top = room.cut_top(view.size(theme::HEADER), theme::SMALL_GAP);
        board(ui, view, room, true);
        header::show(ui, view, top, buttons);
        return Places { board: room, aside: None };
    }
    let width = room.width().min(room.height() * WIDEST_PILE + theme::ASIDE);
    let mut room = Rect::from_center_size(room.center(), vec2(width, room.height()));
    let mut aside = room.cut_right(theme::ASIDE, theme::SECTION);
    let top = room.cut_top(view.size(theme::STATUS), theme::GAP);
    header::title(ui, view, top);
    board(ui, view, room, true);
    aside.min.y = room.min.y;
    let column = &mut ui.within("note", aside);
    note::show(column, view, buttons);
    if let Some(scene) = view.scene {
        board::legend(column, view.text, scene);
    }
    Places { board: room, aside: Some(column.available_rect_before_wrap()) }
}

/// The board, and under the sticks their buttons if they are wanted.
pub fn board(ui: &mut Ui, view: &mut View, mut room: Rect, with_takes: bool) {
    let Some(scene) = view.scene else { return };
    let has_takes = with_takes && matches!(scene.position, Position::Sticks(_));
    let takes = has_takes
        .then(|| room.cut_bottom(view.size(theme::TAKE), view.size([theme::GAP, theme::MARGIN])));
    let outline = board::outline(scene, room);
    paint::shadow(ui, outline, theme::BOARD_HEIGHT, 1.0 - coin::dimness(ui, scene));
    let is_pointed_out = matches!(view.context.voice.refused(), Some((Event::TooFar, _)));
    match board::show(ui, view.text, scene, outline, !with_takes || is_pointed_out) {
        Some(Click::Move(played)) => view.actions.push(Command::Play(played).into()),
        Some(Click::Miss) => view.actions.push(Action::Miss),
        None => {}
    }
    coin::veil(ui, view, scene, outline);
    board::celebrate(ui, scene, view.context.runtime.now, outline);
    if let Some(row) = takes {
        take_buttons(ui, view, scene, row);
    }
    cell_field::show(ui, view, outline);
}

/// Their row stays empty at the end, so that the board doesn't move.
fn take_buttons(ui: &mut Ui, view: &mut View, scene: &Scene, row: Rect) {
    if let (Position::Sticks(sticks), None) = (scene.position, scene.round.game().outcome()) {
        let taken =
            ui.region("takes", |ui| board::take_buttons(ui, view.text, scene, &sticks, row));
        view.ask_some(taken.map(Command::Play));
    }
}
