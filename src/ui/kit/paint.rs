//! Shapes that several views draw.

use crate::rules::Side;
use crate::ui::theme::{self, Palette};
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// Points on a circle, from one angle to another, clockwise from the right.
pub fn arc(centre: Pos2, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Pos2> {
    let steps = ((to - from).abs() * (radius.sqrt() + 2.0)).ceil().max(2.0);
    (0..=steps as u32)
        .map(move |step| centre + Vec2::angled(from + (to - from) * step as f32 / steps) * radius)
}

/// A straight stroke with round ends, in one piece, so that it may be translucent.
pub fn capsule(painter: &Painter, from: Pos2, to: Pos2, width: f32, colour: Color32) {
    if from.distance(to) < 0.5 {
        painter.circle_filled(from, width / 2.0, colour);
        return;
    }
    let angle = (to - from).angle() - FRAC_PI_2;
    let ends = arc(to, width / 2.0, angle, angle + PI).chain(arc(
        from,
        width / 2.0,
        angle + PI,
        angle + TAU,
    ));
    painter.add(Shape::convex_polygon(ends.collect(), colour, Stroke::NONE));
}

/// An opaque stroke through these points, with round ends.
pub fn stroke(painter: &Painter, points: Vec<Pos2>, width: f32, colour: Color32) {
    for &end in [points.first(), points.last()].into_iter().flatten() {
        painter.circle_filled(end, width / 2.0, colour);
    }
    painter.line(points, Stroke::new(width, colour));
}

/// An X or an O that fills a square of this side, traced as far as `progress` (0 to 1).
pub fn mark(
    painter: &Painter,
    side: Side,
    centre: Pos2,
    size: f32,
    colour: Color32,
    progress: f32,
) {
    let width = (size * 0.17).max(1.6);
    let radius = (size - width) / 2.0;
    match side {
        Side::First => {
            for (slant, done) in [(1.0, progress * 2.0), (-1.0, progress * 2.0 - 1.0)] {
                let half = vec2(slant, 1.0) * radius * 0.9;
                if done > 0.0 {
                    let from = centre - half;
                    capsule(painter, from, from + half * 2.0 * done.min(1.0), width, colour);
                }
            }
        }
        Side::Second if progress >= 1.0 => {
            painter.circle_stroke(centre, radius - width / 2.0, Stroke::new(width, colour));
        }
        Side::Second => {
            let points = arc(centre, radius, -FRAC_PI_2, -FRAC_PI_2 - TAU * progress);
            stroke(painter, points.collect(), width, colour);
        }
    }
}

/// A wooden baton that fills `rect`, stained with a colour by an amount from 0 to 1.
pub fn baton(painter: &Painter, rect: Rect, stain: (Color32, f32)) {
    let [body, lit, shaded] = theme::WOOD;
    let (colour, amount) = stain;
    let width = rect.width();
    let top = rect.center_top() + vec2(0.0, width / 2.0);
    let bottom = rect.center_bottom() - vec2(0.0, width / 2.0);
    capsule(painter, top, bottom, width, shaded.lerp_to_gamma(colour, amount));
    let left = vec2(-0.07, -0.03) * width;
    capsule(painter, top + left, bottom + left, width * 0.78, body.lerp_to_gamma(colour, amount));
    let left = vec2(-0.2 * width, 0.0);
    let inset = vec2(0.0, width * 0.2);
    capsule(
        painter,
        top + left + inset,
        bottom + left - inset,
        width * 0.16,
        lit.lerp_to_gamma(colour, amount * 0.7),
    );
}

/// A card on a panel.
pub fn card(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().rect(
        rect,
        theme::CARD_RADIUS,
        palette.card,
        Stroke::new(1.0, palette.line),
        StrokeKind::Inside,
    );
}

/// A plain board for a small picture. Returns its surface.
pub fn small_board(ui: &Ui, outer: Rect) -> Rect {
    let palette = Palette::of(ui);
    ui.painter().rect(
        outer,
        theme::RADIUS - 2.0,
        palette.board,
        Stroke::new(2.0, palette.frame),
        StrokeKind::Inside,
    );
    outer.shrink(theme::SMALL_GAP)
}

/// A gold star with five points, turned by `angle`.
pub fn star(painter: &Painter, centre: Pos2, radius: f32, angle: f32) {
    let corner = |step: u8| {
        let reach = if step.is_multiple_of(2) { radius } else { radius * 0.48 };
        centre + Vec2::angled(angle - FRAC_PI_2 + f32::from(step) * TAU / 10.0) * reach
    };
    // A star is not convex, so it is filled point by point, in one mesh that shows no seam.
    let mut mesh = egui::Mesh::default();
    for point in (0..10).map(corner).chain([centre]) {
        mesh.colored_vertex(point, theme::GOLD[0]);
    }
    for step in 0..10 {
        mesh.add_triangle(10, step, (step + 1) % 10);
    }
    painter.add(mesh);
    painter.add(Shape::closed_line(
        (0..10).map(corner).collect(),
        Stroke::new((radius * 0.07).max(1.2), theme::GOLD[1]),
    ));
}

/// A playing surface in a wooden frame `border` wide. Returns the surface.
pub fn framed_board(ui: &Ui, outer: Rect, border: f32) -> Rect {
    let painter = ui.painter();
    let palette = Palette::of(ui);
    let radius = (border * 0.7).clamp(theme::RADIUS, 24.0);
    let dark = palette.frame.lerp_to_gamma(Color32::BLACK, 0.22);
    let surface = outer.shrink(border);
    // Bands and a plain rectangle: a large rounded one is cut into slivers, which are slow in software.
    let band = |rect, radius: f32, width: f32, colour| {
        painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Inside);
    };
    band(outer.with_min_y(outer.center().y), radius, 5.0, dark);
    // A band wider than its corners' radius would make them rounder.
    let top = outer.with_max_y(outer.max.y - 3.0);
    band(top, radius, radius, palette.frame);
    band(top.shrink(radius - 2.0), 0.0, (border + 2.0 - radius * 0.75).max(0.0), palette.frame);
    grain(painter, outer, radius, border, dark.gamma_multiply(0.2));
    band(surface, radius * 0.5, radius * 0.5, palette.board);
    painter.rect_filled(surface.shrink(radius * 0.25), 0.0, palette.board);
    painter.rect_stroke(surface, radius * 0.5, Stroke::new(1.5, dark), StrokeKind::Outside);
    surface
}

/// The shadow of a card or a board, which will cover all the rest of it. `strength` is from 0 to 1.
pub fn shadow(ui: &Ui, rect: Rect, depth: u8, strength: f32) {
    let mut shadow = Palette::of(ui).drop_shadow(depth);
    shadow.color = shadow.color.gamma_multiply(strength);
    for painter in around(ui.painter(), rect.shrink(theme::CARD_RADIUS)) {
        painter.add(shadow.as_shape(rect, theme::CARD_RADIUS));
    }
}

/// Painters for all that lies around a part that will be covered. Without a graphics card, each
/// hidden pixel costs as much as one that is seen.
fn around(painter: &Painter, hidden: Rect) -> [Painter; 4] {
    let mut rest = painter.clip_rect();
    let hidden = hidden.intersect(rest);
    let hidden = if hidden.is_positive() { hidden } else { Rect::from_min_max(rest.min, rest.min) };
    let above = rest.with_max_y(hidden.top());
    let below = rest.with_min_y(hidden.bottom());
    rest.min.y = hidden.top();
    rest.max.y = hidden.bottom();
    [above, below, rest.with_max_x(hidden.left()), rest.with_min_x(hidden.right())]
        .map(|strip| painter.with_clip_rect(strip))
}

/// Faint wavy lines along each bar of a frame.
fn grain(painter: &Painter, outer: Rect, radius: f32, border: f32, colour: Color32) {
    let corners = [outer.left_top(), outer.right_top(), outer.right_bottom(), outer.left_bottom()];
    for bar in 0..4 {
        let from = corners[bar];
        let to = corners[(bar + 1) % 4];
        let along = (to - from).normalized();
        let from = from + along * radius;
        let to = to - along * radius;
        for (vein, depth) in [0.22, 0.42, 0.6, 0.8].into_iter().enumerate() {
            let phase = (bar * 4 + vein) as f32 * 2.4;
            let points = (0..=16u8).map(|step| {
                let t = f32::from(step) / 16.0;
                let wave = (t * (5.0 + vein as f32 * 2.0) + phase).sin() * 0.06;
                from.lerp(to, t) - along.rot90() * border * (depth + wave)
            });
            painter.line(points.collect(), Stroke::new(1.0, colour));
        }
    }
}

/// A tick that fills this square.
pub fn tick(painter: &Painter, square: Rect, colour: Color32) {
    let points = [[0.1, 0.55], [0.4, 0.85], [0.9, 0.15]].map(|at| square.lerp_inside(at));
    stroke(painter, points.into(), square.width() * 0.17, colour);
}
