//! The playing screen.

mod coin;
mod moves;
mod players;
mod rules;
mod tabs;
mod toolbar;

pub use toolbar::cell_field_id;

use super::kit::layout::{Cut, columns, row};
use super::kit::{Button, Icon, Words, focus, paint};
use super::{View, board, header, theme};
use crate::app::{Action, Sheet};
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
    let doors = [
        (t!(view.text, "settings"), Icon::Settings, Sheet::Settings),
        (t!(view.text, "help"), Icon::Help, Sheet::Help),
    ];
    let places = columns(row(ui, theme::TARGET + 2.0), doors.len(), theme::GAP);
    for ((label, icon, sheet), place) in doors.into_iter().zip(places) {
        view.ask_if(
            Button::new(("door", sheet as u8), label).icon(icon).show(ui, place),
            Action::Show(Some(sheet)),
        );
    }
    if !view.wide {
        let list = row(ui, 150.0);
        moves::show(ui, view, list);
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

    let takes = match view.scene.position {
        Position::Sticks(sticks) => Some((
            sticks,
            room.cut_bottom(
                view.size([theme::TARGET, 44.0]),
                view.size([theme::GAP, theme::MARGIN]),
            ),
        )),
        Position::Grid(_) => None,
    };
    let played = board::show(ui, view.text, &view.scene, room);
    let taken = takes
        .and_then(|(sticks, row)| board::take_buttons(ui, view.text, &view.scene, &sticks, row));
    view.ask_some(played.or(taken).map(Command::Play));

    let rematch =
        Button::new("rematch", t!(view.text, "rematch")).icon(Icon::Again).primary().home(true);
    header::show(ui, view, top, &view.app.status(), vec![(rematch, Command::Rematch.into())]);
    toolbar::show(ui, view, bottom);
    if let Some(mut aside) = aside {
        let words = Words::new(&rule);
        let height = words.measure(ui, aside.width() - 2.0 * theme::MARGIN).y + 2.0 * theme::MARGIN;
        let card = aside.cut_top(height, theme::MARGIN);
        paint::card(ui, card);
        words.show(ui, card.shrink(theme::MARGIN));
        moves::show(ui, view, aside);
    }
    if view.scene.first.is_none() {
        focus::offer_home(ui, coin::first_button_id(view));
    }
}
