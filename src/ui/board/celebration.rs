//! A brief burst of confetti for the winner.

use crate::app::Scene;
use crate::ui::kit::UiExt;
use crate::ui::kit::paint;
use crate::ui::theme;
use egui::{Rect, Ui, Vec2, vec2};
use std::time::Duration;

/// Seconds from the last move to the burst, so that the move is seen first, and to its end.
const TIMES: (f32, f32) = (0.45, 2.2);
const PIECES: u8 = 46;

/// Draws the burst over the board, if its game has just been won. With motion off there is none,
/// and the banner's star stands for it.
pub fn celebrate(ui: &Ui, scene: &Scene, now: Duration, board: Rect) {
    let (Some(ended_at), Some(winner)) = (scene.ended_at, scene.round.winner()) else { return };
    let age = (now.saturating_sub(ended_at).as_secs_f32() - TIMES.0) / (TIMES.1 - TIMES.0);
    // The computer doesn't gloat.
    if theme::is_still(ui) || age >= 1.0 || scene.round.is_defeat() {
        return;
    }
    ui.request_repaint();
    let mut painter = ui.painter().clone();
    let size = board.size().min_elem();
    painter.set_opacity(if age < 0.0 { 0.0 } else { ((1.0 - age) * 4.0).min(1.0) });
    for piece in 0..PIECES {
        // Multiples of irrational numbers scatter evenly, and the same way in every frame.
        let scatter = |stride: f32| (f32::from(piece) * stride).fract();
        let flight = Vec2::angled(scatter(0.618_034) * std::f32::consts::TAU)
            * (0.15 + 0.35 * scatter(0.754_878));
        let spread = 1.0 - (1.0 - age).powi(4);
        let fall = vec2(0.0, 0.3 * age * age - 0.1 * age);
        let centre = board.center() + flight * spread * board.size() + fall * size;
        let turn = age * 7.0 + f32::from(piece);
        if piece % 4 == 0 {
            paint::star(&painter, centre, size * 0.03, turn);
        } else {
            let half = Vec2::angled(turn) * size * 0.012;
            let colour = ui.palette().players[winner];
            paint::capsule(
                &painter,
                centre - half,
                centre + half,
                size * 0.014,
                colour.lerp_to_gamma(theme::GOLD[0], 0.3 * f32::from(piece % 2)),
            );
        }
    }
}
