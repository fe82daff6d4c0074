//! The two boards. Each draws a scene, and returns the move that was asked for.

mod celebration;
mod geometry;
mod grid;
mod overlay;
mod sticks;

pub use celebration::celebrate;
pub use grid::miniature;
pub use overlay::legend;
pub use sticks::take_buttons;

use crate::app::Scene;
use crate::rules::{Game, Move, Position};
use crate::table::Player;
use crate::text::Text;
use crate::ui::kit::paint;
use egui::{Rect, Ui};

/// Draws the scene's board in its [`outline`]. Sticks carry numbers unless the takes have buttons.
pub fn show(
    ui: &mut Ui,
    text: &Text,
    scene: &Scene,
    room: Rect,
    has_buttons: bool,
) -> Option<Move> {
    match &scene.position {
        Position::Grid(position) => grid::show(ui, text, scene, position, room).map(Move::Mark),
        Position::Sticks(position) => {
            sticks::show(ui, text, scene, position, room, has_buttons).map(Move::Take)
        }
    }
}

/// The place that the scene's board takes in `room`.
pub fn outline(scene: &Scene, room: Rect) -> Rect {
    match scene.position {
        Position::Grid(_) => {
            Rect::from_center_size(room.center(), egui::Vec2::splat(room.size().min_elem()))
        }
        Position::Sticks(_) => room,
    }
}

/// A small picture of a game's last position, in which `first` has the first side.
pub fn thumbnail(ui: &Ui, game: &Game, first: Player, square: Rect) {
    let surface = paint::small_board(ui, square);
    match game.position() {
        Position::Grid(position) => {
            miniature(ui, &position, first, surface);
        }
        Position::Sticks(position) => {
            sticks::miniature(ui, game, position.rules().count(), first, surface)
        }
    }
}
