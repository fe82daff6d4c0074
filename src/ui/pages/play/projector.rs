//! The game alone, for the back of a classroom.

use crate::app::pages::LearnPage;
use crate::app::{Action, Scene};
use crate::rules::Position;
use crate::table::Player;
use crate::text::t;
use crate::ui::View;
use crate::ui::art::face::{self, Mood};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Icon, UiExt, Words, paint};
use crate::ui::parts::{header, panes, stage};
use crate::ui::theme;
use egui::{Align2, Rect, Ui, vec2};

/// The side of the mark beside a name.
const MARK: f32 = 24.0;

/// The turn, the board, the names with the score, and the ways to the lessons and out.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    scene: &Scene,
    mut room: Rect,
    banner: Vec<(Button, Action)>,
) {
    let top = room.cut_top(view.size(theme::HEADER), theme::SMALL_GAP);
    let mut foot = room.cut_bottom(theme::BUTTON, theme::GAP);
    stage::board(ui, view, room, false);
    header::show(ui, view, top, banner);
    let (exit, action) = panes::leave_projector(view);
    let lessons = Button::new("lessons", t!(view.text, "learn")).icon(Icon::Book).icon_only(true);
    let width = exit.width(ui) + theme::BUTTON + theme::GAP;
    let side = (foot.width() - width) / 2.0 - theme::GAP;
    let names = [foot.cut_left(side, theme::GAP), foot.cut_right(side, theme::GAP)];
    let mut place = Rect::from_center_size(foot.center(), vec2(width, foot.height()));
    view.on(
        ui.place(place.cut_left(theme::BUTTON, theme::GAP), lessons),
        Action::Open(LearnPage::open),
    );
    for (player, place) in Player::BOTH.into_iter().zip(names) {
        name_and_score(ui, view, scene, player, place);
    }
    view.on(ui.place(place, exit), action);
}

/// The face, the mark, the name and the wins, on one line. A long name gives way, and the score never does.
fn name_and_score(ui: &mut Ui, view: &View, scene: &Scene, player: Player, room: Rect) {
    let colour = ui.palette().players[player];
    let name = &scene.names.labels[player];
    let wins = view.app.play().score().wins[player];
    let said = |label: &str| t!(view.text, "labelled", label = label, value = wins);
    let score = said("");
    let [name_words, score_words] =
        [name, &score].map(|text| Words::new(text).size(theme::TITLE[0]).bold().colour(colour));
    let first = scene.round.first().filter(|_| matches!(scene.position, Position::Grid(_)));
    let mark = if first.is_some() { MARK + theme::GAP } else { 0.0 };
    let step = scene.round.players()[player].seat.step();
    let portrait = if step.is_some() { theme::BUTTON + theme::GAP } else { 0.0 };
    let width = (portrait + mark + name_words.width(ui) + score_words.width(ui)).min(room.width());
    let mut line = Rect::from_center_size(room.center(), vec2(width, theme::TARGET));
    ui.describe(line, &said(name));
    if let Some(step) = step {
        let place = line
            .cut_left(theme::BUTTON, theme::GAP)
            .with_min_y(room.top())
            .with_max_y(room.bottom());
        face::paint(ui.painter(), place, step, Mood::of(&scene.round, player));
    }
    if let Some(first) = first {
        let centre = line.cut_left(MARK, theme::GAP).center();
        paint::mark(ui.painter(), player.side(first), centre, MARK, colour, 1.0);
    }
    score_words.paint(ui, line.cut_right(score_words.width(ui), 0.0));
    name_words.align(Align2::RIGHT_CENTER).paint(ui, line);
}
