//! The parts of the machines that learn: tokens, cups and boxes.

use crate::table::Player;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{UiExt, Words};
use crate::ui::theme;
use egui::{Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

/// One kind of token, and what the game in view did with it.
pub struct Token {
    pub count: u32,
    pub drawn: bool,
    pub change: Option<i32>,
}

/// A disc with a label: hollow when none is left, ringed when drawn, tagged with its change.
pub fn token(ui: &Ui, token: &Token, label: &str, rect: Rect) {
    let palette = ui.palette();
    let radius = (rect.size().min_elem() * 0.4).min(22.0);
    let colour = palette.players[Player::One];
    let disc = Rect::from_center_size(rect.center(), Vec2::splat(radius * 2.2));
    if token.count > 0 {
        ui.painter().circle_filled(rect.center(), radius, colour);
    } else {
        ui.painter().circle_stroke(rect.center(), radius - 1.0, Stroke::new(1.0, palette.line));
    }
    if token.count > 0 || token.drawn {
        let ink = if token.count > 0 { palette.on_strong } else { palette.soft_ink };
        Words::new(label)
            .size(radius * if label.len() > 2 { 0.75 } else { 1.2 })
            .bold()
            .centred()
            .colour(ink)
            .paint(ui, disc);
    }
    if token.drawn {
        ui.painter().circle_stroke(rect.center(), radius + 1.5, Stroke::new(2.5, palette.ink));
    }
    if let Some(change) = token.change {
        let tag =
            Rect::from_center_size(rect.center() + vec2(0.9, -0.8) * radius, vec2(26.0, 19.0));
        ui.painter().rect_filled(tag, 6.0, if change > 0 { palette.good } else { palette.alert });
        Words::small(&format!("{change:+}"))
            .bold()
            .centred()
            .colour(palette.on_strong)
            .paint(ui, tag);
    }
}

/// A cup over its name, with a token for each take. An empty one says `empty_word`, if it has room.
pub fn cup(
    ui: &Ui,
    mut place: Rect,
    (name, empty_word): (&str, &str),
    tokens: &[Token],
    is_in_use: bool,
) {
    let palette = ui.palette();
    let is_empty = tokens.iter().all(|held| held.count == 0);
    Words::heading(name)
        .size(theme::HEADING.min(place.width() * 0.75))
        .centred()
        .paint(ui, place.cut_bottom(24.0, 0.0).expand2(vec2(2.0, 0.0)));
    let taper = vec2(place.width() * 0.12, 0.0);
    let outline = vec![
        place.left_top(),
        place.right_top(),
        place.right_bottom() - taper,
        place.left_bottom() + taper,
    ];
    let edge = if is_in_use {
        Stroke::new(3.0, palette.players[Player::One])
    } else {
        Stroke::new(1.5, palette.board_line)
    };
    ui.painter().add(Shape::convex_polygon(
        outline,
        if is_empty { palette.well } else { palette.card },
        edge,
    ));
    let mut inside = place.shrink2(vec2(place.width() * 0.08, 4.0));
    if place.width() > 56.0 {
        let brim = inside.cut_top(theme::CAPTION, 0.0);
        if is_empty {
            Words::small(empty_word).bold().centred().colour(palette.alert).paint(ui, brim);
        }
    }
    let height = inside.height() / 3.0;
    for (choice, held) in tokens.iter().enumerate() {
        let slot = inside.cut_bottom(height, 0.0);
        token(ui, held, &(choice + 1).to_string(), slot);
        if held.count > 1 {
            let below = Rect::from_center_size(slot.center_bottom(), vec2(slot.width(), 16.0));
            Words::new(&format!("×{}", held.count)).size(13.0).bold().centred().paint(ui, below);
        }
    }
}

/// A box from afar. It darkens as it fills, from a few beads to thousands.
pub fn closed_box(ui: &Ui, square: Rect, beads: f32, is_opened: bool) {
    let palette = ui.palette();
    let fullness = ((beads / 3.0).max(1.0).log10() / 2.0).min(1.0);
    let fill = palette.card.lerp_to_gamma(palette.players[Player::One], fullness);
    let edge = if is_opened {
        Stroke::new(theme::EDGE, palette.ink)
    } else {
        Stroke::new(0.5, palette.line)
    };
    let side = square.width();
    ui.painter().rect(square.shrink(side * 0.08), side * 0.15, fill, edge, StrokeKind::Inside);
}
