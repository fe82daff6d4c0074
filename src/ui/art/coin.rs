//! The coin, at rest and in the air.

use crate::table::{Face, Toss};
use crate::ui::kit::{UiExt, paint};
use crate::ui::theme;
use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use std::f32::consts::{PI, TAU};

/// The half turns of a toss that lands on the face that was called. Another has one more.
const HALF_TURNS: f32 = 14.0;
/// It bounces once for each number of the count.
const BOUNCES: f32 = 3.0;
/// The share of the toss after which it lies still, so that its face is seen before it is told.
const SETTLED: f32 = 0.9;

/// Which way up a coin is, and how high.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The face that shows at an angle of 0.
    face: Face,
    angle: f32,
    /// From 0, on the ground, to 1.
    height: f32,
}

impl Pose {
    pub fn flat(face: Face, height: f32) -> Self {
        Self { face, angle: 0.0, height }
    }

    /// Some way through a toss, from 0 to 1. It starts on the face that was called.
    pub fn tumbling(toss: Toss, progress: f32) -> Self {
        let flight = (progress / SETTLED).min(1.0);
        let half_turns = HALF_TURNS + f32::from(toss.call != toss.face);
        Self {
            face: toss.call,
            angle: half_turns * PI * (1.0 - (1.0 - flight).powf(1.7)),
            height: (flight * BOUNCES * PI).sin().abs() * (1.0 - 0.65 * flight),
        }
    }

    /// A few hops, as `energy` falls from 1 to 0.
    pub fn hopping(face: Face, energy: f32) -> Self {
        Self::flat(face, (energy * BOUNCES * PI).sin().abs() * energy)
    }
}

/// A coin as wide as `rect`, on the ground at its foot. The rest of its height is for bouncing.
pub fn paint(ui: &Ui, rect: Rect, Pose { face, angle, height }: Pose) {
    let painter = ui.painter();
    let [gold, rim, engraving] = theme::GOLD;
    let radius = rect.width() * (0.43 + 0.03 * height);
    let rise = height * (rect.height() - rect.width() + 0.2 * radius);
    let centre = rect.center_bottom() - Vec2::Y * (rect.width() * 0.52 + rise);
    let squeeze = angle.cos().abs().max(0.04);
    let ground = rect.center_bottom() - Vec2::Y * radius * 0.14;
    let shadow = vec2((0.75 - 0.3 * height) * (0.45 + 0.55 * squeeze), 0.13) * radius;
    painter.add(Shape::ellipse_filled(ground, shadow, ui.palette().shadow));
    let size = vec2(squeeze, 1.0) * radius;
    let thickness = angle.sin().abs() * radius * 0.09;
    painter.add(Shape::ellipse_filled(centre, size + Vec2::X * thickness, rim));
    // It darkens as it turns from the light.
    painter.add(Shape::ellipse_filled(
        centre,
        size * 0.9,
        rim.lerp_to_gamma(gold, 0.4 + 0.6 * squeeze),
    ));
    painter.add(Shape::ellipse_stroke(centre, size * 0.77, Stroke::new(theme::HAIRLINE, rim)));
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
