//! The toss: the call on the board, then the coin's flight to where it tumbles, and the result.

use crate::app::{Action, Scene};
use crate::table::{Command, Event, Face, Phase, TOSS_TIME, Toss};
use crate::text::t;
use crate::ui::art::coin::{self, Pose};
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{Button, UiExt, Words, focus, is_clicked, paint, pressed};
use crate::ui::{View, theme};
use egui::accesskit::Role;
use egui::emath::easing::cubic_in_out;
use egui::{
    CursorIcon, Id, LayerId, Order, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};
use std::time::Duration;

/// Seconds for the called coin to reach the place where it tumbles.
const FLIGHT: f32 = 0.7;
/// Seconds for which the coins hop after a move that came before the call.
const NUDGE: f32 = 0.9;
/// How much of the waiting board the veil hides.
const VEIL: f32 = 0.72;
/// The share of the board's width and height that a face's card takes, at most.
const CARD: Vec2 = vec2(0.34, 0.42);
/// How high a coin rises under the pointer.
const LIFT: f32 = 0.4;
/// The height that a coin needs for its bounces, over its width.
const HEADROOM: f32 = 1.35;

fn call_id(face: Face) -> Id {
    Id::unique(("call", face))
}

/// Before the game starts, the keyboard belongs on the coin.
pub fn offer_focus(ui: &Ui, view: &View, scene: &Scene) {
    match scene.round.phase() {
        Phase::Calling => focus::offer_home(ui, call_id(view.text.faces()[0])),
        Phase::Tossing { .. } => focus::offer_home(ui, Id::unique("skip")),
        Phase::Playing { .. } => {}
    }
}

/// 1 before the game starts, and then down to 0 as the board wakes.
pub fn dimness(ui: &Ui, scene: &Scene) -> f32 {
    theme::ease(ui, Id::unique("veil"), scene.round.first().is_none(), theme::SLIDE)
}

/// Before the game starts, dims the board. It then carries the call: the coin's two faces, large.
pub fn veil(ui: &mut Ui, view: &mut View, scene: &Scene, board: Rect) {
    let veil = ui.palette().table.gamma_multiply(VEIL * dimness(ui, scene));
    ui.painter().rect_filled(board.expand(theme::HAIRLINE), 0.0, veil);
    match scene.round.phase() {
        Phase::Calling => call(ui, view, board),
        // A projector has no side panel.
        Phase::Tossing { .. } if view.app.is_projecting() => {
            let size = vec2(theme::PROJECTED_PANEL, theme::COIN.1 * HEADROOM + 2.0 * theme::BUTTON);
            let card = Rect::from_center_size(board.center(), size.min(board.size()));
            paint::card(ui, card);
            let mut room = card.shrink(theme::MARGIN);
            count(ui, view, scene, room.cut_top(theme::BUTTON, 0.0));
            show(ui, view, scene, room);
        }
        Phase::Tossing { .. } | Phase::Playing { .. } => {}
    }
}

fn call(ui: &mut Ui, view: &mut View, board: Rect) {
    let side = (board.size() * CARD).min_elem().min(theme::COIN.1);
    let gap = 2.0 * theme::SECTION;
    let pair = Rect::from_center_size(board.center(), vec2(2.0 * side + gap, side + theme::LINE));
    let nudge = nudge(ui, view);
    ui.region("call", |ui| {
        for (face, card) in view.text.faces().into_iter().zip(columns(pair, 2, gap)) {
            let response = ui.control(call_id(face), card);
            let label = view.text.face(face);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
            let hover = theme::ease(ui, response.id, response.hovered(), theme::QUICK);
            let edge =
                Stroke::new(theme::EDGE + theme::BOLD_EDGE * hover.max(nudge), theme::GOLD[1]);
            paint::shadow(ui, card, theme::BOARD_HEIGHT, 1.0);
            ui.painter().rect(
                card,
                theme::CARD_RADIUS,
                ui.palette().card,
                edge,
                StrokeKind::Inside,
            );
            let mut picture = card.shrink(theme::GAP);
            let size =
                if side < theme::COIN.1 / HEADROOM { theme::HEADING } else { theme::TITLE[0] };
            Words::heading(&label)
                .size(size)
                .centred()
                .paint(ui, picture.cut_bottom(theme::LINE, 0.0));
            let is_hopping = nudge > 0.0 && !theme::is_still(ui);
            let pose = if is_hopping {
                Pose::hopping(face, nudge)
            } else {
                Pose::flat(face, LIFT * hover)
            };
            coin::paint(ui, picture, pose);
            ui.remember(call_id(face).with("picture"), picture);
            focus::ring(ui, &response, card, theme::CARD_RADIUS);
            view.ask_if(
                pressed(&response.on_hover_cursor(CursorIcon::PointingHand)),
                Command::Call(face),
            );
        }
    });
}

/// Whether the coin has anything to show: it is waiting, in the air, or has just landed.
pub fn is_in_play(scene: &Scene) -> bool {
    scene.round.first().is_none() || scene.round.fresh_toss().is_some()
}

/// The place of the coin, and that of its words or its button: under it, or in a low room beside it.
fn lay_out(mut room: Rect, is_waiting: bool) -> (Rect, Rect) {
    let is_low = room.height() < theme::COIN.1;
    let headroom = if is_waiting || is_low { 1.0 } else { HEADROOM };
    if is_low {
        let coin = room.cut_left(room.height().min(room.width() / 2.0), theme::SMALL_GAP);
        return (Rect::from_center_size(coin.center(), Vec2::splat(coin.width())), room);
    }
    let width = ((room.height() - theme::BUTTON - theme::SMALL_GAP) / headroom).min(theme::COIN.1);
    let top = room.cut_top(width * headroom, theme::SMALL_GAP);
    (
        Rect::from_center_size(top.center(), vec2(width, top.height())),
        room.cut_top(theme::BUTTON, 0.0),
    )
}

/// The coin, as large as `room` allows, with what goes with it.
pub fn show(ui: &mut Ui, view: &mut View, scene: &Scene, room: Rect) {
    let (place, foot) = lay_out(room, scene.round.phase() == Phase::Calling);
    match scene.round.phase() {
        Phase::Calling => {
            coin::paint(ui, place, Pose::flat(view.text.faces()[0], 0.0));
            Words::small(&t!(view.text, "coin-decides"))
                .colour(ui.palette().soft_ink)
                .centred()
                .paint(ui, foot);
            // A click on it leads to the call.
            view.ask_if(
                is_clicked(&ui.interact(place, Id::unique("coin"), Sense::CLICK)),
                Action::Miss,
            );
        }
        Phase::Tossing { toss, since } => {
            tumble(ui, toss, seconds_since(view, since), place);
            let skip = Button::new("skip", t!(view.text, "skip"));
            let width = (skip.width(ui) + theme::BUTTON).min(foot.width());
            let place = Rect::from_center_size(
                foot.center(),
                vec2(width, foot.height().min(theme::TAKE[1] - theme::SMALL_GAP)),
            );
            view.on(ui.place(place, skip), Command::SkipToss);
        }
        Phase::Playing { toss: Some(toss), .. } => {
            coin::paint(ui, place, Pose::flat(toss.face, 0.0));
            let result = view.text.landed(toss, &scene.names);
            ui.place(foot, Words::new(&result).bold().centred());
        }
        Phase::Playing { toss: None, .. } => {}
    }
}

fn seconds_since(view: &View, since: Duration) -> f32 {
    view.context.runtime.now.saturating_sub(since).as_secs_f32()
}

/// The coin leaves its card on the board, and bounces in `place`.
fn tumble(ui: &mut Ui, toss: Toss, seconds: f32, place: Rect) {
    if theme::is_still(ui) {
        return coin::paint(ui, place, Pose::flat(toss.call, 0.0));
    }
    let card = ui.recall(call_id(toss.call).with("picture")).unwrap_or(place);
    let rect = card.lerp_towards(&place, cubic_in_out((seconds / FLIGHT).min(1.0)));
    // It crosses from one panel to another, so it lies over both.
    let mut above =
        ui.new_child(UiBuilder::new().layer_id(LayerId::new(Order::Middle, Id::unique("flight"))));
    above.set_clip_rect(ui.content_rect());
    coin::paint(&above, rect, Pose::tumbling(toss, seconds / TOSS_TIME.as_secs_f32()));
    ui.request_repaint();
}

/// 3, 2, 1, of which the present one stands out.
pub fn count(ui: &mut Ui, view: &View, scene: &Scene, row: Rect) {
    let Phase::Tossing { since, .. } = scene.round.phase() else { return };
    let left = TOSS_TIME.as_secs_f32() - seconds_since(view, since);
    let now = (left.ceil() as u64).max(1);
    ui.request_repaint_after_secs(left.fract());
    let numbers = TOSS_TIME.as_secs();
    let width = numbers as f32 * (theme::BUTTON + theme::SECTION);
    let places = columns(
        Rect::from_center_size(row.center(), vec2(width, row.height())),
        numbers as usize,
        0.0,
    );
    let palette = ui.palette();
    for (number, place) in (1..=numbers).rev().zip(places) {
        let lit = theme::ease(ui, Id::unique(("count", number)), number == now, theme::QUICK);
        let radius = (row.height() + theme::GAP * lit) / 2.0;
        ui.painter().circle_filled(
            place.center(),
            radius,
            palette.well.lerp_to_gamma(palette.strong, lit),
        );
        let digit = number.to_string();
        let words = Words::heading(&digit).centred();
        if number == now {
            ui.place(place, words.size(theme::TITLE[0]).colour(palette.on_strong));
        } else {
            words.colour(palette.soft_ink).paint(ui, place);
        }
    }
}

/// From 1 down to 0, after somebody tried to move before calling.
fn nudge(ui: &Ui, view: &View) -> f32 {
    let Some((Event::CallFirst, when)) = view.context.voice.refused() else { return 0.0 };
    let nudge = (1.0 - seconds_since(view, when) / NUDGE).max(0.0);
    if nudge > 0.0 {
        ui.request_repaint();
    }
    nudge
}
