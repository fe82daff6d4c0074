//! The playing screen.

pub mod coin;
mod moves;
mod players;
pub mod rules;
mod tabs;
mod toolbar;

pub use toolbar::cell_field_id;

use super::kit::layout::{Cut, row};
use super::kit::{Button, Icon, Words, focus, paint};
use super::{View, board, header, pages, theme};
use crate::app::{Action, LearnAction, Sheet};
use crate::rules::Position;
use crate::table::Command;
use crate::text::t;
use egui::{Rect, Ui};

/// The side panel: the game, the players, the coin and the settings.
pub fn side(ui: &mut Ui, view: &mut View) {
    tabs::show(ui, view);
    players::show(ui, view);
    coin::show(ui, view);
    rules::show(ui, view);
    if !view.wide {
        let list = row(ui, 150.0);
        moves::show(ui, view, list);
    }
}

/// The ways to the other pages, at the foot of the side panel: two rows of labels, or one of icons.
pub fn doors(ui: &mut Ui, view: &mut View) {
    let door = |label, icon: Icon, action| {
        (Button::new(("door", icon as u8), label).icon(icon).icon_only(!view.wide), action)
    };
    let [learn, more, settings, help] = [
        door(t!(view.text, "learn"), Icon::Book, LearnAction::Menu.into()),
        door(t!(view.text, "more"), Icon::More, Action::Show(Some(Sheet::More))),
        door(t!(view.text, "settings"), Icon::Settings, Action::Show(Some(Sheet::Settings))),
        door(t!(view.text, "help"), Icon::Help, Action::Show(Some(Sheet::Help))),
    ];
    if view.wide {
        view.buttons(ui, [learn, more]);
        view.buttons(ui, [settings, help]);
    } else {
        view.buttons(ui, [learn, more, settings, help]);
    }
}

/// The status, the board, the rule and the actions.
pub fn centre(ui: &mut Ui, view: &mut View, mut room: Rect) {
    let rule = view.text.rule(&view.scene.position);
    let aside = view.wide.then(|| room.cut_right(theme::ASIDE, theme::MARGIN + theme::SMALL_GAP));
    let top = room.cut_top(view.size(theme::HEADER), view.size([theme::SMALL_GAP, theme::MARGIN]));
    let bottom = room
        .cut_bottom(theme::BUTTON, view.size([theme::SMALL_GAP, theme::MARGIN + theme::SMALL_GAP]));
    if !view.wide {
        let lines = room.cut_bottom(38.0, theme::SMALL_GAP + 2.0);
        Words::small(&rule).centred().show(ui, lines);
    }

    playing_board(ui, view, room, true);
    header::show(ui, view, top, &view.app.status(), pages::banner_buttons(view));
    toolbar::show(ui, view, bottom);
    if let Some(mut aside) = aside {
        let words = Words::new(&rule);
        let height = words.measure(ui, aside.width() - 2.0 * theme::MARGIN).y + 2.0 * theme::MARGIN;
        let card = aside.cut_top(height, theme::MARGIN);
        paint::card(ui, card);
        words.show(ui, card.shrink(theme::MARGIN));
        moves::show(ui, view, aside);
    }
    offer_coin(ui, view);
}

/// The board, and under the sticks their buttons if they are wanted.
pub fn playing_board(ui: &mut Ui, view: &mut View, mut room: Rect, with_takes: bool) {
    let takes = match view.scene.position {
        Position::Sticks(sticks) if with_takes => {
            let (height, gap) =
                (view.size([theme::TARGET, 44.0]), view.size([theme::GAP, theme::MARGIN]));
            Some((sticks, room.cut_bottom(height, gap)))
        }
        _ => None,
    };
    let played = board::show(ui, view.text, &view.scene, room);
    let taken = takes
        .and_then(|(sticks, row)| board::take_buttons(ui, view.text, &view.scene, &sticks, row));
    view.ask_some(played.or(taken).map(Command::Play));
}

/// Before the game starts, the keyboard belongs on the coin.
pub fn offer_coin(ui: &Ui, view: &View) {
    if view.scene.first.is_none() && view.app.is_at_table() {
        focus::offer_home(ui, coin::first_button_id(view));
    }
}
