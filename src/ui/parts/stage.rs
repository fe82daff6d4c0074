//! A board with all that goes around it. Their places are fixed, so that the board never moves.

use super::toolbar::{self, Tools};
use super::{header, moves};
use crate::app::{Action, Scene};
use crate::rules::Position;
use crate::table::Command;
use crate::ui::kit::layout::{Cut, card, within};
use crate::ui::kit::{Button, Words};
use crate::ui::{View, board, theme};
use egui::{Rect, Ui};

/// The status, the board, the rule and the actions. A finished game's banner holds these buttons.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    mut room: Rect,
    banner: Vec<(Button, Action)>,
    tools: Tools,
) {
    let Some(scene) = view.scene else { return header::above(ui, view, &mut room) };
    let rule = view.text.rule(&scene.position);
    let aside = view.wide.then(|| room.cut_right(theme::ASIDE, theme::MARGIN + theme::SMALL_GAP));
    let top = room.cut_top(view.size(theme::HEADER), view.size([theme::SMALL_GAP, theme::MARGIN]));
    let bottom = room
        .cut_bottom(theme::BUTTON, view.size([theme::SMALL_GAP, theme::MARGIN + theme::SMALL_GAP]));
    if !view.wide {
        let words = Words::small(&rule).centred();
        words.show(ui, room.cut_bottom(words.measure(ui, room.width()).y, theme::SMALL_GAP + 2.0));
    }
    board(ui, view, scene, room, true);
    header::show(ui, view, top, banner);
    toolbar::show(ui, view, bottom, tools);
    if let Some(aside) = aside {
        let ui = &mut within(ui, "aside", aside);
        card(ui).inner_margin(theme::MARGIN).show(ui, |ui| Words::new(&rule).flow(ui));
        moves::show(ui, view, scene, ui.available_height());
    }
}

/// The board, and under the sticks their buttons if they are wanted.
pub fn board(ui: &mut Ui, view: &mut View, scene: &Scene, mut room: Rect, with_takes: bool) {
    let takes = match scene.position {
        Position::Sticks(sticks) if with_takes => {
            let (height, gap) =
                (view.size([theme::TARGET, 44.0]), view.size([theme::GAP, theme::MARGIN]));
            Some((sticks, room.cut_bottom(height, gap)))
        }
        _ => None,
    };
    let played = board::show(ui, view.text, scene, room);
    let taken =
        takes.and_then(|(sticks, row)| board::take_buttons(ui, view.text, scene, &sticks, row));
    view.ask_some(played.or(taken).map(Command::Play));
}
