//! The side panel. Before a game it sets one up; during one, the rules fold away and leave the room
//! to the coin. The tabs, the names and the fold keep their places in both states.

use super::{places, players, tabs};
use crate::app::{PlayAction, Scene};
use crate::table::Phase;
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Icon, UiExt, Words};
use crate::ui::parts::{coin, rules};
use crate::ui::{View, board, theme};
use egui::{Frame, ScrollArea, Ui, Vec2};

/// With a column beside the board, Settings and Help are at the panel's foot.
pub fn show(ui: &mut Ui, view: &mut View, scene: &Scene, has_aside: bool) {
    let mut room = ui.max_rect();
    let foot = has_aside.then(|| room.cut_bottom(theme::ROW + theme::MARGIN, 0.0));
    let scroll = ScrollArea::vertical().auto_shrink(false).content_margin(theme::MARGIN);
    scroll.show(&mut ui.within("panel", room), |ui| {
        let bottom = ui.cursor().top() + room.height() - 2.0 * theme::MARGIN;
        tabs::show(ui, view);
        players::show(ui, view, scene);
        fold(ui, view, scene);
        if view.app.play().is_unfolded() {
            view.ask_some(rules::presets(ui, view.text, &scene.position).map(PlayAction::Rules));
            view.ask_some(rules::show(ui, view.text, &scene.position).map(PlayAction::Rules));
        }
        let is_tossing = matches!(scene.round.phase(), Phase::Tossing { .. });
        if !is_tossing {
            reminders(ui, view, scene, has_aside);
        }
        let spare = bottom - ui.cursor().top() - theme::GAP;
        if is_tossing || (coin::is_in_play(scene) && spare >= theme::COIN.0) {
            ui.add_space(theme::GAP);
            let place = ui.row(spare.max(theme::COIN.0));
            coin::show(ui, view, scene, place);
        }
    });
    if let Some(foot) = foot {
        places::foot(ui, view, foot.shrink2(Vec2::X * theme::MARGIN).cut_top(theme::ROW, 0.0));
    }
}

/// One row, which is the rules' title before a game, the count during the toss, and then the fold.
fn fold(ui: &mut Ui, view: &mut View, scene: &Scene) {
    let row = ui.row(theme::ROW);
    let is_unfolded = view.app.play().is_unfolded();
    if let Phase::Tossing { .. } = scene.round.phase() {
        coin::count(ui, view, scene, row);
    } else if is_unfolded && scene.round.is_being_set_up() {
        ui.place(row, Words::new(&t!(view.text, "rules-title")).bold().level(2));
    } else {
        let button = Button::new("fold", t!(view.text, "panel-show")).quiet().unfolds(is_unfolded);
        view.on(ui.place(row, button), PlayAction::Unfold(!is_unfolded));
    }
}

/// The draws, what wins, and a game that waits for somebody else. A coin that has just landed has
/// the room to itself, so that it stays where it fell.
fn reminders(ui: &mut Ui, view: &mut View, scene: &Scene, has_aside: bool) {
    let text = view.text;
    let play = view.app.play();
    if scene.round.fresh_toss().is_some() && !play.is_unfolded() {
        return;
    }
    if let Some((button, action)) = super::suggestion(view).filter(|_| !has_aside) {
        view.button(ui, button.primary(), action);
    }
    let mut lines = Vec::new();
    if !has_aside && scene.round.game().cursor() == 0 {
        lines.push(text.rule(&scene.position));
    } else if !play.is_unfolded() {
        lines.push(text.goal_of(&scene.position));
    }
    if let (draws @ 1.., false) = (play.score().draws, play.is_unfolded()) {
        lines.push(t!(text, "score-draws", count = draws));
    }
    // They start where the fold's label does.
    let indent = if play.is_unfolded() { 0.0 } else { theme::GAP };
    for line in lines {
        let words = Words::small(&line).colour(ui.palette().soft_ink);
        Frame::NONE.inner_margin(Vec2::X * indent).show(ui, |ui| ui.add(words));
    }
    if let Some(round) = play.waiting_game() {
        let card = Button::new("waiting", text.game_waiting(round)).icon(Icon::Hourglass);
        view.button(ui, card, PlayAction::Resume);
    }
    if !has_aside {
        board::legend(ui, text, scene);
    }
}
