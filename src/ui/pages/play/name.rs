//! A player's name: a field that offers those who have played, while it is being edited.

use crate::app::{PlayAction, known_people};
use crate::table::{Contestant, NameKey, Player, Seat};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::columns;
use crate::ui::kit::{Button, Field, UiExt, focus};
use crate::ui::theme;
use egui::{Id, Key, Rect, Ui};

/// The names that are offered. Typing finds the others.
const MOST_OFFERED: usize = 6;
const ACROSS: usize = 2;

/// Draws the field in `rect`, and the names under it. A name counts once it is chosen, entered or left.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    player: Player,
    who: &Contestant,
    placeholder: &str,
    rect: Rect,
) {
    let id = Id::unique(("name", player));
    let editing_id = id.with("is being edited");
    let was_editing = ui.recall(editing_id) == Some(true);
    if !was_editing {
        Field::set_text(ui, id, &who.name);
    }
    let name = t!(view.text, "player-name", number = player.number());
    let field = Field::new(id, &name, Contestant::NAME_LIMIT).placeholder(placeholder);
    let response = ui.place(rect, field.colour(ui.palette().players[player]));
    let typed = Field::text(ui, id);
    if !was_editing && !response.has_focus() && !response.changed() {
        return;
    }
    let offered = if who.seat == Seat::Person { offered(view, &typed, who) } else { Vec::new() };
    let chosen = ui.region(("offered", player), |ui| offer(ui, player, &offered));
    let is_on_a_name =
        (0..offered.len()).any(|at| ui.memory(|memory| memory.has_focus(offer_id(player, at))));
    let is_cancelled = ui.input(|input| input.key_pressed(Key::Escape));
    // The list must stay in place until a click is over.
    let is_held = ui.input(|input| input.pointer.any_down() || input.key_pressed(Key::Tab));
    if chosen.is_none() && !is_cancelled && (response.has_focus() || is_on_a_name || is_held) {
        ui.remember(editing_id, true);
        return;
    }
    ui.remember(editing_id, false);
    response.surrender_focus();
    if Field::is_entered(&response) {
        focus::lead(ui);
    }
    ui.request_repaint();
    let name = chosen.or(Some(typed).filter(|typed| *typed != who.name && !is_cancelled));
    view.ask_some(name.map(|name| PlayAction::Name(player, name)));
}

fn offered(view: &View, typed: &str, who: &Contestant) -> Vec<String> {
    let seated = view.app.play().round().players().people();
    let sought = if typed == who.name { NameKey::default() } else { NameKey::of(typed) };
    let is_offered = |other: &Contestant| {
        other.person.is_some_and(|person| !seated.contains(&person))
            && NameKey::of(&other.name).contains(&sought)
    };
    let known = known_people(view.context).into_iter();
    known.filter(is_offered).take(MOST_OFFERED).map(|other| other.name).collect()
}

fn offer_id(player: Player, at: usize) -> Id {
    Id::unique(("offered", player, at))
}

/// A button for each name. Returns the one that was pressed.
fn offer(ui: &mut Ui, player: Player, names: &[String]) -> Option<String> {
    let mut chosen = None;
    for (line, names) in names.chunks(ACROSS).enumerate() {
        let places = columns(ui.row(theme::TARGET), ACROSS, theme::SMALL_GAP);
        for ((at, name), place) in (line * ACROSS..).zip(names).zip(places) {
            if ui.place(place, Button::new(("offered", player, at), name.clone())).changed() {
                chosen = Some(name.clone());
            }
        }
    }
    chosen
}
