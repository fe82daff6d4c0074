//! The two boards. Each draws a scene, and returns the move that was asked for.

mod geometry;
mod grid;
mod overlay;
mod sticks;

pub use grid::miniature;
pub use sticks::take_buttons;

use crate::app::Scene;
use crate::rules::{Move, Position};
use crate::text::Text;
use egui::{Rect, Ui};

/// Draws the scene's board as large as `room` allows.
pub fn show(ui: &mut Ui, text: &Text, scene: &Scene, room: Rect) -> Option<Move> {
    match &scene.position {
        Position::Grid(position) => grid::show(ui, text, scene, position, room).map(Move::Mark),
        Position::Sticks(position) => sticks::show(ui, text, scene, position, room).map(Move::Take),
    }
}
