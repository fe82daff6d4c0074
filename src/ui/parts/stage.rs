//! A board with all that goes around it. Their places are fixed, so that the board never moves.

use super::toolbar::{self, Tools};
use super::{coin, header, moves};
use crate::app::{Action, Scene};
use crate::rules::{GameKind, Position};
use crate::table::{Command, Player};
use crate::text::t;
use crate::ui::kit::layout::{Cut, card, within};
use crate::ui::kit::{Button, Words, paint};
use crate::ui::{View, board, theme};
use egui::{Rect, Ui};

/// What a page may want to draw in, or to listen over.
pub struct Places {
    pub board: Rect,
    /// The row of actions.
    pub foot: Rect,
    /// What is left of the column beside the board, in a wide window.
    pub aside: Option<Rect>,
}

/// The status, the board, the rule and the actions. A finished game's banner holds these buttons.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    mut room: Rect,
    banner: Vec<(Button, Action)>,
    tools: Tools,
) -> Places {
    let aside = view.wide.then(|| room.cut_right(theme::ASIDE, theme::MARGIN + theme::SMALL_GAP));
    let top = room.cut_top(view.size(theme::HEADER), view.size([theme::SMALL_GAP, theme::MARGIN]));
    let foot = room
        .cut_bottom(theme::BUTTON, view.size([theme::SMALL_GAP, theme::MARGIN + theme::SMALL_GAP]));
    let Some(scene) = view.scene else {
        header::show(ui, view, top, banner);
        return Places { board: room, foot, aside };
    };
    let has_line_below =
        !view.wide && (!view.is_folded || matches!(scene.position, Position::Sticks(_)));
    let line = has_line_below.then(|| room.cut_bottom(theme::CAPTION, theme::SMALL_GAP));
    board(ui, view, scene, room, true);
    header::show(ui, view, top, banner);
    toolbar::show(ui, view, foot, tools);
    if let Some(line) = line {
        Words::small(&reminder(view, scene, "  ·  ")).centred().show(ui, line);
    }
    let aside = aside.map(|aside| beside(ui, view, scene, aside, tools));
    Places { board: room, foot, aside }
}

/// The rule, the legend and the moves. Returns the room that is left.
fn beside(ui: &mut Ui, view: &mut View, scene: &Scene, aside: Rect, tools: Tools) -> Rect {
    let ui = &mut within(ui, "aside", aside.with_max_y(aside.max.y - tools.room_in_aside()));
    if scene.round.game().cursor() == 0 && tools == Tools::All {
        card(ui).inner_margin(theme::MARGIN).show(ui, |ui| {
            ui.add(Words::new(&view.text.rule(&scene.position)));
        });
    } else if tools != Tools::MovesOnly || scene.position.kind() == GameKind::Grid {
        ui.add(Words::new(&view.text.goal_of(&scene.position)).bold().centred());
    }
    if tools != Tools::Review {
        board::legend(ui, view.text, scene);
        moves::show(ui, view, scene, ui.available_height());
    }
    ui.available_rect_before_wrap()
}

/// What wins the game. Once that is over, the two scores if the panel that has them is folded away.
pub fn reminder(view: &View, scene: &Scene, between: &str) -> String {
    if !view.is_folded || scene.round.game().outcome().is_none() {
        return view.text.goal_of(&scene.position);
    }
    let wins = view.app.play().score().wins;
    Player::BOTH
        .map(|player| {
            t!(view.text, "labelled", label = &scene.names.labels[player], value = wins[player])
        })
        .join(between)
}

/// The board, and under the sticks their buttons if they are wanted.
pub fn board(ui: &mut Ui, view: &mut View, scene: &Scene, mut room: Rect, with_takes: bool) {
    let takes = match scene.position {
        Position::Sticks(sticks) if with_takes => {
            let height = view.size([theme::TARGET, 44.0]);
            let gap = view.size([theme::GAP, theme::MARGIN]);
            Some((sticks, room.cut_bottom(height, gap)))
        }
        _ => None,
    };
    let room = board::outline(scene, room);
    paint::shadow(ui, room, 10, 1.0 - coin::dimness(ui, scene));
    let played = board::show(ui, view.text, scene, room, with_takes);
    coin::veil(ui, view, scene, room);
    board::celebrate(ui, scene, view.context.runtime.now, room);
    // Their row stays empty at the end, so that the board doesn't move.
    let takes = takes.filter(|_| scene.round.game().outcome().is_none());
    let taken =
        takes.and_then(|(sticks, row)| board::take_buttons(ui, view.text, scene, &sticks, row));
    view.ask_some(played.or(taken).map(Command::Play));
}
