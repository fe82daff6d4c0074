//! The two games, as their tabs show them.

use crate::rules::{GameKind, Side};
use crate::ui::kit::{UiExt, paint};
use egui::{Rect, Ui, Vec2, vec2};

/// A few sticks, or a few marks, as high as `rect`.
pub fn paint(ui: &Ui, game: GameKind, rect: Rect) {
    let [blue, orange] = ui.palette().players.0;
    let height = rect.height() * 0.85;
    match game {
        GameKind::Sticks => {
            for slot in -2..=2i8 {
                let centre = rect.center() + Vec2::X * f32::from(slot) * height * 0.42;
                let stick = Rect::from_center_size(centre, vec2(0.24, 1.0) * height);
                paint::baton(ui.painter(), stick, (orange, f32::from(slot == 2)));
            }
        }
        GameKind::Grid => {
            let marks =
                [(-1.0, Side::First, blue), (0.0, Side::Second, orange), (1.0, Side::First, blue)];
            for (slot, side, colour) in marks {
                let centre = rect.center() + Vec2::X * slot * height * 0.92;
                paint::mark(ui.painter(), side, centre, height * 0.76, colour, 1.0);
            }
        }
    }
}
