//! A board with all that goes around it. Their places are fixed, so that the board never moves.

use super::toolbar::{self, Tools};
use super::{coin, header, moves};
use crate::app::{Action, Scene};
use crate::rules::Position;
use crate::table::{Command, Player};
use crate::text::t;
use crate::ui::kit::layout::{Cut, card, within};
use crate::ui::kit::{Button, Words, paint};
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
    let aside = view.wide.then(|| room.cut_right(theme::ASIDE, theme::MARGIN + theme::SMALL_GAP));
    let rule = (scene.round.game.cursor() == 0 && tools == Tools::All)
        .then(|| view.text.rule(&scene.position));
    let has_goal_below =
        !view.wide && (!view.is_folded || matches!(scene.position, Position::Sticks(_)));
    let line =
        frame(ui, view, room, (banner, tools), if has_goal_below { theme::CAPTION } else { 0.0 });
    if has_goal_below {
        Words::small(&reminder(view, scene, "  ·  ")).centred().show(ui, line);
    }
    if let Some(aside) = aside {
        let ui = &mut within(ui, "aside", aside.with_max_y(aside.max.y - tools.room_in_aside()));
        match rule {
            Some(rule) => {
                _ = card(ui).inner_margin(theme::MARGIN).show(ui, |ui| Words::new(&rule).flow(ui))
            }
            None => Words::new(&view.text.goal_of(&scene.position)).bold().centred().flow(ui),
        }
        board::legend(ui, view.text, scene);
        moves::show(ui, view, scene, ui.available_height());
    }
}

/// What wins the game. Once that is over, the two scores if the panel that has them is folded away.
pub fn reminder(view: &View, scene: &Scene, between: &str) -> String {
    if !view.is_folded || scene.round.game.outcome().is_none() {
        return view.text.goal_of(&scene.position);
    }
    let wins = view.app.play().score().wins;
    Player::BOTH
        .map(|player| {
            t!(view.text, "labelled", label = &scene.names.labels[player], value = wins[player])
        })
        .join(between)
}

/// The status, the board and the actions. Returns a line of this height that it leaves under the board.
fn frame(
    ui: &mut Ui,
    view: &mut View,
    mut room: Rect,
    (banner, tools): (Vec<(Button, Action)>, Tools),
    height: f32,
) -> Rect {
    let top = room.cut_top(view.size(theme::HEADER), view.size([theme::SMALL_GAP, theme::MARGIN]));
    let bottom = room
        .cut_bottom(theme::BUTTON, view.size([theme::SMALL_GAP, theme::MARGIN + theme::SMALL_GAP]));
    let line = room.cut_bottom(height, height.min(theme::SMALL_GAP));
    if let Some(scene) = view.scene {
        board(ui, view, scene, room, true);
    }
    header::show(ui, view, top, banner);
    toolbar::show(ui, view, bottom, tools);
    line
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
    let room = board::outline(scene, room);
    paint::shadow(ui, room, 10, 1.0 - coin::dimness(ui, scene));
    let played = board::show(ui, view.text, scene, room);
    coin::veil(ui, view, scene, room);
    board::celebrate(ui, scene, view.context.runtime.now, room);
    let taken =
        takes.and_then(|(sticks, row)| board::take_buttons(ui, view.text, scene, &sticks, row));
    view.ask_some(played.or(taken).map(Command::Play));
}
