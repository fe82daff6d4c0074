//! The two boards. Each draws a scene, and returns the move that was asked for.

mod celebration;
mod geometry;
mod grid;
mod overlay;
mod sticks;

pub use celebration::celebrate;
pub use grid::{focus_cell, frame_width, miniature};
pub use overlay::legend;
pub use sticks::take_buttons;

use crate::app::Scene;
use crate::rules::{Game, Move, Position};
use crate::table::Player;
use crate::text::Text;
use crate::ui::kit::paint;
use egui::{Rect, Ui};

/// What a click on a board asks for.
pub enum Click {
    Move(Move),
    /// It was on a stick that is out of reach.
    Miss,
}

/// Draws the scene's board in its [`outline`]. If `has_numbers`, the sticks within reach say how
/// many a click on each takes.
pub fn show(
    ui: &mut Ui,
    text: &Text,
    scene: &Scene,
    room: Rect,
    has_numbers: bool,
) -> Option<Click> {
    match &scene.position {
        Position::Grid(grid) => {
            Some(Click::Move(Move::Mark(grid::show(ui, text, scene, grid, room)?)))
        }
        Position::Sticks(pile) => {
            let take = sticks::show(ui, text, scene, pile, room, has_numbers)?;
            Some(if take <= pile.reach() { Click::Move(Move::Take(take)) } else { Click::Miss })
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
