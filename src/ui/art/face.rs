//! A character's face. Only its eyes and its mouth change, in the hand of the coin's smile.

use super::animals::{Animal, Blob, INK};
use crate::engine::Step;
use crate::table::{Player, Round};
use crate::ui::kit::paint;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

/// The width of the square that an animal is drawn in.
const SPAN: f32 = 3.2;
const LINE: f32 = 0.085;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Pleased,
    Sorry,
}

impl Mood {
    /// That of the computer in this place.
    pub fn of(round: &Round, player: Player) -> Self {
        match round.winner() {
            Some(winner) if winner == player => Self::Pleased,
            Some(_) => Self::Sorry,
            None if round.to_move() == Some(player) && !round.is_paused() => Self::Thinking,
            None => Self::Calm,
        }
    }
}

/// A painter in an animal's own units.
struct Canvas<'a> {
    painter: &'a Painter,
    centre: Pos2,
    scale: f32,
}

impl<'a> Canvas<'a> {
    fn new(painter: &'a Painter, rect: Rect) -> Self {
        Self { painter, centre: rect.center(), scale: rect.size().min_elem() / SPAN }
    }

    fn place(&self, points: impl IntoIterator<Item = Pos2>) -> Vec<Pos2> {
        points.into_iter().map(|point| self.centre + point.to_vec2() * self.scale).collect()
    }

    fn width(&self) -> f32 {
        (LINE * self.scale).max(1.1)
    }

    fn fill(&self, part: &Blob, colour: Color32) {
        self.painter.add(Shape::convex_polygon(
            self.place(part.points.clone()),
            colour,
            Stroke::NONE,
        ));
    }

    fn line(&self, points: impl IntoIterator<Item = Pos2>) {
        paint::stroke(self.painter, self.place(points), self.width() * 1.1, INK);
    }

    /// A curve through `middle`, whose ends rise by `bend`.
    fn curve(&self, middle: Pos2, half_width: f32, bend: f32) {
        let along = (-4..=4i8).map(|at| f32::from(at) / 4.0);
        self.line(along.map(|x| middle + vec2(x * half_width, bend * (0.5 - x * x))));
    }

    fn dot(&self, centre: Pos2) {
        let centre = self.centre + centre.to_vec2() * self.scale;
        self.painter.add(Shape::ellipse_filled(centre, vec2(0.115, 0.15) * self.scale, INK));
    }
}

/// The face of this step, as large as fits in `rect`.
pub fn paint(painter: &Painter, rect: Rect, step: Step, mood: Mood) {
    let canvas = Canvas::new(painter, rect);
    let animal = Animal::of(step);
    // Every edge first, and the parts over them, which leaves one outline around the whole.
    for part in &animal.body {
        painter.add(Shape::closed_line(
            canvas.place(part.points.clone()),
            Stroke::new(2.0 * canvas.width(), INK),
        ));
    }
    for part in animal.body.iter().chain(&animal.markings) {
        canvas.fill(part, part.colour);
    }
    for way in [-1.0, 1.0] {
        eye(&canvas, pos2(way * animal.eye.x, animal.eye.y), way, mood);
    }
    let Animal { mouth, smile, .. } = *animal;
    match mood {
        Mood::Calm => canvas.curve(mouth, smile * 0.85, smile * 0.3),
        Mood::Thinking => {
            canvas.line([-1.0, 1.0].map(|way| mouth + vec2(0.55, -0.1) * smile * way))
        }
        Mood::Pleased => canvas.curve(mouth, smile * 1.1, (smile * 0.8).min(0.34)),
        Mood::Sorry => canvas.curve(mouth + Vec2::Y * 0.03, smile * 0.7, -smile.min(0.4) * 0.35),
    }
}

/// `way` is -1 for the eye on the left, and 1 for the other.
fn eye(canvas: &Canvas, at: Pos2, way: f32, mood: Mood) {
    let brow = |inner: f32, outer: f32| {
        canvas.line([at + vec2(-0.12 * way, inner), at + vec2(0.15 * way, outer)])
    };
    match mood {
        Mood::Calm => canvas.dot(at),
        Mood::Thinking => {
            canvas.dot(at + vec2(-0.07, -0.06));
            if way > 0.0 {
                canvas.curve(at + vec2(-0.02, -0.36), 0.14, -0.06);
            }
        }
        Mood::Pleased => canvas.curve(at, 0.16, -0.17),
        Mood::Sorry => {
            canvas.dot(at + Vec2::Y * 0.04);
            brow(-0.3, -0.19);
        }
    }
}

/// Its shape alone, in one colour.
pub fn silhouette(painter: &Painter, rect: Rect, step: Step, colour: Color32) {
    let canvas = Canvas::new(painter, rect);
    for part in &Animal::of(step).body {
        canvas.fill(part, colour);
    }
}
