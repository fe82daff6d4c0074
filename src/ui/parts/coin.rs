//! The coin: the call, the count and the result.

use crate::app::Scene;
use crate::table::{Command, Event, Face, Phase, TOSS_TIME};
use crate::text::{Text, t};
use crate::ui::View;
use crate::ui::kit::layout::{Cut, row, within};
use crate::ui::kit::{Button, Words, focus, paint, pressed};
use crate::ui::theme::{self, Palette};
use egui::accesskit::Role;
use egui::{
    CursorIcon, Id, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use std::f32::consts::{PI, TAU};

/// Half turns of the coin in one toss; even, so that it lands as it is drawn at rest.
const HALF_TURNS: f32 = 14.0;
/// Seconds for which the coin hops after a move that came before the call.
const NUDGE: f32 = 0.9;

/// Before the game starts, the keyboard belongs on the coin.
pub fn offer_focus(ui: &Ui, scene: &Scene, text: &Text) {
    match scene.round.phase() {
        Phase::Calling => focus::offer_home(ui, Id::unique(("call", text.faces()[0]))),
        Phase::Tossing { .. } => focus::offer_home(ui, Id::unique("skip")),
        Phase::Playing { .. } => {}
    }
}

/// 1 before the game starts, and then down to 0.
pub fn dimness(ui: &Ui, scene: &Scene) -> f32 {
    theme::ease(ui, Id::unique("veil"), scene.round.first().is_none(), theme::QUICK)
}

/// Before the game starts, dims the board. It then carries the call: the coin's two faces, large.
pub fn veil(ui: &mut Ui, view: &mut View, scene: &Scene, board: Rect) {
    let palette = Palette::of(ui);
    let phase = scene.round.phase();
    ui.painter().rect_filled(
        board.expand(1.0),
        0.0,
        palette.table.gamma_multiply(0.72 * dimness(ui, scene)),
    );
    let side = (board.width() * 0.34).min(board.height() * 0.42).min(190.0);
    if let (Phase::Tossing { .. }, Place::Board) = (phase, place(view)) {
        let card = Rect::from_center_size(
            board.center(),
            vec2(theme::SIDE_PANEL[1].min(board.width()), theme::COIN_CARD),
        );
        return show(&mut within(ui, "coin", card), view, scene);
    } else if phase != Phase::Calling {
        return;
    }
    let nudge = nudge(ui, view);
    let hop = if theme::is_still(ui) { 0.0 } else { (nudge * 3.0 * PI).sin().abs() * nudge };
    for (face, way) in view.text.faces().into_iter().zip([-1.0, 1.0]) {
        let centre = board.center() + Vec2::X * way * side * 0.6;
        let card = Rect::from_center_size(centre, vec2(side, side + theme::LINE));
        let response = ui.interact(card, Id::unique(("call", face)), Sense::click());
        let label = view.text.face(face);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
        let lit = theme::ease(ui, response.id, response.hovered(), theme::QUICK).max(nudge);
        paint::shadow(ui, card, 8, 1.0);
        ui.painter().rect(
            card,
            theme::CARD_RADIUS,
            palette.card,
            Stroke::new(2.0 + 3.0 * lit, theme::GOLD[1]),
            StrokeKind::Inside,
        );
        let mut inside = card.shrink(side * 0.06);
        let caption = inside.cut_bottom(theme::LINE, 0.0);
        paint_coin(ui, inside, face, 0.0, hop.max(0.4 * lit));
        Words::heading(&label)
            .size((side * 0.14).clamp(theme::BODY, theme::TITLE[0]))
            .centred()
            .paint(ui, caption);
        focus::ring(ui, &response, card, theme::CARD_RADIUS);
        view.ask_if(
            pressed(&response.on_hover_cursor(CursorIcon::PointingHand)),
            Command::Call(face),
        );
    }
}

/// Where the toss is told. It is never in two places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Board,
    AboveTheBoard,
    SidePanel,
    Nowhere,
}

/// The side panel has the coin where it is sure to be in sight. Elsewhere the coin spins on the
/// board, and the lines above it give the result. Once play is under way, it is no longer news.
pub fn place(view: &View) -> Place {
    let Some(scene) = view.scene else { return Place::Nowhere };
    let is_panel_in_sight = view.wide && !view.app.is_projecting() && view.app.page().is_none();
    match scene.round.phase() {
        Phase::Calling => Place::Board,
        Phase::Playing { .. } if scene.round.fresh_toss().is_none() => Place::Nowhere,
        _ if is_panel_in_sight => Place::SidePanel,
        Phase::Tossing { .. } => Place::Board,
        Phase::Playing { .. } => Place::AboveTheBoard,
    }
}

/// The coin's card, if its place is the side panel.
pub fn beside(ui: &mut Ui, view: &mut View, scene: &Scene) {
    if place(view) == Place::SidePanel {
        show(ui, view, scene);
    }
}

/// The coin in the air, or what it decided.
fn show(ui: &mut Ui, view: &mut View, scene: &Scene) {
    let text = view.text;
    let rect = row(ui, theme::COIN_CARD);
    paint::card(ui, rect);
    let mut inside = rect.shrink(theme::GAP);
    let coin = inside.cut_left(inside.height(), theme::GAP);
    match scene.round.phase() {
        Phase::Calling | Phase::Playing { toss: None, .. } => {}
        Phase::Tossing { toss, since } => {
            let left = (since + TOSS_TIME).saturating_sub(view.context.runtime.now).as_secs_f32();
            if theme::is_still(ui) {
                paint_coin(ui, coin, toss.call, 0.0, 0.0);
                ui.request_repaint_after_secs(left.fract());
            } else {
                let rest = left / TOSS_TIME.as_secs_f32();
                paint_coin(
                    ui,
                    coin,
                    toss.face,
                    HALF_TURNS * PI * rest.powf(1.5),
                    (rest * PI).sin(),
                );
                ui.request_repaint();
            }
            let count = left.ceil().max(1.0).to_string();
            Words::new(&count)
                .size(40.0)
                .bold()
                .centred()
                .show(ui, inside.cut_left(theme::TARGET, theme::GAP));
            let place = Rect::from_center_size(
                inside.center(),
                vec2(inside.width(), theme::BUTTON + theme::GAP),
            );
            view.ask_if(Button::new("skip", t!(text, "skip")).show(ui, place), Command::SkipToss);
        }
        Phase::Playing { toss: Some(toss), .. } => {
            paint_coin(ui, coin, toss.face, 0.0, 0.0);
            Words::new(&text.landed(toss, &scene.names)).show(ui, inside);
        }
    }
}

/// From 1 down to 0, after somebody tried to move before calling.
fn nudge(ui: &Ui, view: &View) -> f32 {
    let Some((Event::CallFirst, when)) = view.context.voice.refused() else { return 0.0 };
    let nudge =
        (1.0 - view.context.runtime.now.saturating_sub(when).as_secs_f32() / NUDGE).max(0.0);
    if nudge > 0.0 {
        ui.request_repaint();
    }
    nudge
}

/// A coin that shows `face` at rest, turned by `angle` and raised by `height` (0 to 1).
fn paint_coin(ui: &Ui, rect: Rect, face: Face, angle: f32, height: f32) {
    let painter = ui.painter();
    let [gold, rim, engraving] = theme::GOLD;
    let radius = rect.width() * (0.43 + 0.03 * height);
    let centre = rect.center() - Vec2::Y * radius * (0.06 + 0.24 * height);
    let squeeze = angle.cos().abs().max(0.04);
    let ground = pos2(centre.x, rect.bottom() - radius * 0.14);
    painter.add(Shape::ellipse_filled(
        ground,
        vec2(0.75 - 0.3 * height, 0.13) * radius,
        Palette::of(ui).shadow,
    ));
    let size = vec2(squeeze, 1.0) * radius;
    let thickness = angle.sin().abs() * radius * 0.09;
    painter.add(Shape::ellipse_filled(centre, size + Vec2::X * thickness, rim));
    painter.add(Shape::ellipse_filled(centre, size * 0.9, gold));
    painter.add(Shape::ellipse_stroke(centre, size * 0.77, Stroke::new(1.0, rim)));
    if squeeze > 0.2 {
        for line in engraving_of((face == Face::Heads) == (angle.cos() >= 0.0)) {
            let points = line.into_iter().map(|point| centre + point.to_vec2() * size);
            paint::stroke(painter, points.collect(), radius * 0.09, engraving);
        }
    }
}

/// A smiling head, or a 1 between laurels, in a circle of radius 1.
fn engraving_of(heads: bool) -> Vec<Vec<Pos2>> {
    let curve = |radius: f32, from: f32, to: f32| {
        (0..=10u8)
            .map(|step| {
                (Vec2::angled(from + (to - from) * f32::from(step) / 10.0) * radius).to_pos2()
            })
            .collect()
    };
    if heads {
        let eye = |x| vec![pos2(x, -0.28), pos2(x, -0.12)];
        vec![eye(-0.22), eye(0.22), curve(0.44, 0.5, PI - 0.5)]
    } else {
        let one = vec![pos2(-0.16, -0.2), pos2(0.04, -0.38), pos2(0.04, 0.36)];
        vec![one, curve(0.56, PI - 0.9, PI + 0.6), curve(0.56, TAU - 0.6, TAU + 0.9)]
    }
}
