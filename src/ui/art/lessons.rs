//! The lessons, as their cards show them. Each is twice as wide as it is high.

use crate::rules::Side;
use crate::table::Player;
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{UiExt, Words, paint};
use crate::ui::theme;
use egui::{Rect, Shape, Stroke, Ui, Vec2, vec2};

pub fn sticks(ui: &Ui, rect: Rect) {
    for place in columns(rect, 8, rect.width() * 0.075) {
        paint::baton(ui.painter(), place, (theme::LAST_TIP, 0.0));
    }
}

/// Every cup is full, since an empty one would give a losing number away.
pub fn cups(ui: &Ui, rect: Rect) {
    let palette = ui.palette();
    for cup in columns(rect, 4, rect.width() * 0.04) {
        let corners =
            [[0.0, 0.0], [1.0, 0.0], [0.85, 1.0], [0.15, 1.0]].map(|at| cup.lerp_inside(at));
        ui.painter().add(Shape::convex_polygon(
            corners.into(),
            palette.card,
            Stroke::new(1.5, palette.board_line),
        ));
        for token in 0..3 {
            let centre = cup.lerp_inside([0.5, 0.82 - 0.3 * token as f32]);
            ui.painter().circle_filled(centre, cup.height() * 0.12, palette.players[Player::One]);
        }
    }
}

/// Only the first two are coloured, so that the pattern is left to find.
pub fn numbers(ui: &Ui, mut rect: Rect) {
    let side = rect.height() / 2.0;
    let lines = [rect.cut_top(side, 0.0), rect];
    for (number, square) in (1..).zip(lines.into_iter().flat_map(|line| columns(line, 4, 0.0))) {
        number_tile(ui, square, number, (number <= 2).then_some(number == 2), "");
    }
}

/// A number, in the colour of whether it wins, over a word if there is one. Returns the tile.
pub fn number_tile(ui: &Ui, square: Rect, number: u8, wins: Option<bool>, word: &str) -> Rect {
    let palette = ui.palette();
    let side = square.width();
    let tile = square.shrink(side * 0.05);
    let (fill, ink) = match wins {
        None => (palette.well, palette.ink),
        Some(true) => (palette.good_board(), palette.ink),
        Some(false) => (palette.alert, palette.on_strong),
    };
    ui.painter().rect_filled(tile, theme::RADIUS.min(side * 0.12), fill);
    let mut rest = tile;
    if !word.is_empty() {
        Words::new(word)
            .size(side * 0.2)
            .centred()
            .colour(ink)
            .paint(ui, rest.cut_bottom(side * 0.34, -side * 0.1));
    }
    Words::new(&number.to_string()).size(side * 0.42).bold().centred().colour(ink).paint(ui, rest);
    tile
}

pub fn matchbox(ui: &Ui, mut rect: Rect) {
    let palette = ui.palette();
    let side = rect.height();
    let lid = paint::framed_board(ui, rect.cut_left(side, 0.0), 4.0);
    let tray = rect.shrink2(vec2(0.0, side * 0.1));
    for (mark, at, player) in
        [(Side::First, [0.3, 0.3], Player::One), (Side::Second, [0.7, 0.7], Player::Two)]
    {
        paint::mark(
            ui.painter(),
            mark,
            lid.lerp_inside(at),
            side * 0.26,
            palette.players[player],
            1.0,
        );
    }
    ui.painter().rect_filled(tray, theme::SMALL_GAP, theme::WOOD[1]);
    for at in [[0.2, 0.3], [0.5, 0.25], [0.35, 0.65], [0.65, 0.7], [0.8, 0.35]] {
        ui.painter().circle_filled(tray.lerp_inside(at), side * 0.1, palette.players[Player::One]);
    }
}

pub fn tree(ui: &Ui, rect: Rect) {
    let palette = ui.palette();
    let radius = rect.height() * 0.08;
    let node = |depth: u8, index: u8| {
        rect.lerp_inside([
            (f32::from(index) + 0.5) / f32::from(1u8 << depth),
            f32::from(depth) * 0.42 + 0.08,
        ])
    };
    for (depth, index) in [(2, 0), (2, 1), (2, 2), (2, 3), (1, 0), (1, 1), (0, 0)] {
        if depth > 0 {
            ui.painter().line_segment(
                [node(depth, index), node(depth - 1, index / 2)],
                Stroke::new(2.0, palette.board_line),
            );
        }
        ui.painter().circle_filled(
            node(depth, index),
            radius,
            palette.players[Player::BOTH[usize::from(depth % 2)]],
        );
    }
}

pub fn program(ui: &Ui, rect: Rect) {
    let palette = ui.palette();
    ui.painter().rect_filled(rect, theme::RADIUS, palette.card);
    for (line, (from, to)) in
        [(0.1, 0.7), (0.22, 0.55), (0.34, 0.62), (0.22, 0.48)].into_iter().enumerate()
    {
        let [from, to] = [from, to].map(|x| rect.lerp_inside([x, 0.2 + 0.2 * line as f32]));
        let colour = if line == 0 { palette.players[Player::One] } else { palette.board_line };
        paint::capsule(ui.painter(), from, to, rect.height() * 0.08, colour);
    }
    let square =
        Rect::from_center_size(rect.lerp_inside([0.83, 0.58]), Vec2::splat(rect.height() * 0.45));
    paint::tick(ui.painter(), square, palette.good);
}
