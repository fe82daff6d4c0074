//! What the coach draws over a board: values, the advised move, and numbered sequences.

use super::geometry::{CellRects, Pile};
use crate::app::Scene;
use crate::coach::{Groups, HOPELESS};
use crate::engine::{Value, known};
use crate::rules::{Cell, GameKind, Move, Sticks};
use crate::text::{Text, moves_to_the_end, percent, t};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{UiExt, Words, paint};
use crate::ui::theme;
use egui::{Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

/// The most guesses that are written out. With mirror images, the best may be eight alike.
const MOST_GUESSES: usize = 12;
/// A move stands out if it is among this many, and none is better by this much.
const BEST_FEW: usize = 4;
const NEAR_BEST: f32 = 0.2;

/// What a screen reader adds to the name of this move's control.
pub fn remarks(text: &Text, scene: &Scene, played: Move) -> impl Iterator<Item = String> {
    let value = value_of(scene, played).map(|value| text.value(value, &scene.position));
    (scene.overlay.advised == Some(played)).then(|| t!(text, "advised")).into_iter().chain(value)
}

fn value_of(scene: &Scene, played: Move) -> Option<Value> {
    scene.overlay.values.as_ref()?.value_of(played)
}

/// A proof is a shape with its count of moves: up for a win, down for a loss, two bars for a draw.
/// An estimate is only a faint number with a question mark.
fn paint_value(ui: &Ui, scene: &Scene, value: Value, rect: Rect, is_best: bool) {
    let palette = ui.palette();
    let painter = ui.painter();
    let size = rect.width().min(96.0);
    let (colour, up) = match value {
        Value::Win { .. } => (palette.good, 1.0),
        Value::Loss { .. } => (palette.alert, -1.0),
        Value::Draw => {
            for bar in [-0.06, 0.06] {
                let [from, to] = [-0.13, 0.13].map(|x| rect.center() + vec2(x, bar) * size);
                paint::capsule(painter, from, to, size * 0.06, palette.soft_ink);
            }
            return;
        }
        Value::Unknown { estimate } => {
            let label = format!("{}?", percent(estimate));
            if is_best {
                Words::new(&label)
                    .size((size * 0.32).max(11.0))
                    .bold()
                    .centred()
                    .paint(ui, rect.expand(2.0));
                return;
            }
            Words::new(&label)
                .size((size * 0.25).max(10.0))
                .centred()
                .colour(palette.soft_ink)
                .paint(ui, rect.expand(2.0));
            return;
        }
    };
    // The triangle sits above the centre, to leave room for the count below.
    let offset = vec2(0.0, 0.17);
    let triangle = [vec2(0.0, -0.13), vec2(0.15, 0.11), vec2(-0.15, 0.11)];
    let corners = triangle.map(|corner| rect.center() + (corner * up - offset) * size);
    painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    let moves = moves_to_the_end(value).unwrap_or(0);
    let is_exact = moves == 1 || known::is_small(&scene.position);
    let bound = if is_exact { "" } else { "≤" };
    Words::new(&format!("{bound}{moves}"))
        .size((size * 0.26).max(11.0))
        .bold()
        .centred()
        .colour(colour)
        .paint(ui, rect.translate(offset * size));
}

/// The advised move gets a ring, and the regretted one a dashed outline.
fn paint_verdict(ui: &Ui, scene: &Scene, played: Move, rect: Rect, radius: f32) {
    let palette = ui.palette();
    let width = (radius * 0.45).clamp(2.5, 5.0);
    if scene.overlay.advised == Some(played) {
        ui.painter().rect_stroke(
            rect,
            radius,
            Stroke::new(width, palette.good),
            StrokeKind::Inside,
        );
    } else if scene.overlay.regretted == Some(played) {
        let rect = rect.shrink(width);
        let outline = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ];
        ui.painter().extend(Shape::dashed_line(
            &outline,
            Stroke::new(width * 0.7, palette.alert),
            width * 2.0,
            width * 1.5,
        ));
    }
}

/// Draws what the coach says of a cell, under its mark. The advised cell stands out most.
pub fn paint_cell(ui: &Ui, scene: &Scene, cell: Cell, cells: CellRects) {
    let palette = ui.palette();
    let (patch, radius) = cells.patch(cell);
    let overlay = &scene.overlay;
    let played = Move::Mark(cell);
    let value = value_of(scene, played).map(|value| (value, prominence(scene, value)));
    let wash = if overlay.advised == Some(played) {
        Some(palette.board.lerp_to_gamma(palette.good, 0.35))
    } else if overlay.lit.contains(&cell) {
        Some(palette.board.lerp_to_gamma(theme::GOLD[0], 0.35))
    } else if matches!(value, Some((_, Prominence::Best))) && overlay.advised.is_none() {
        Some(palette.board.lerp_to_gamma(palette.good, 0.25))
    } else {
        None
    };
    if let Some(wash) = wash {
        ui.painter().rect_filled(patch, radius, wash);
    }
    paint_verdict(ui, scene, played, patch, radius);
    match value {
        Some((value, Prominence::Best)) => paint_value(ui, scene, value, cells.rect(cell), true),
        Some((value, Prominence::Fair)) => paint_value(ui, scene, value, cells.rect(cell), false),
        _ if overlay.regretted == Some(played) => {
            let side = scene.position.turn();
            let faint = palette.board.lerp_to_gamma(palette.players[scene.player(side)], 0.4);
            paint::mark(ui.painter(), side, patch.center(), cells.pitch * 0.45, faint, 1.0);
        }
        _ => {}
    }
}

/// Draws a stroke along each line that the coach speaks of.
pub fn paint_threats(ui: &Ui, scene: &Scene, cells: CellRects) {
    for threat in &scene.overlay.threats {
        let [from, to] = threat.ends.map(|cell| cells.rect(cell).center());
        let overshoot = (to - from).normalized() * cells.pitch * 0.4;
        let colour = ui.palette().players[scene.player(threat.side)].gamma_multiply(0.45);
        paint::capsule(
            ui.painter(),
            from - overshoot,
            to + overshoot,
            (cells.pitch * 0.09).min(theme::GAP),
            colour,
        );
    }
}

/// Numbers the moves of a sequence, each in its side's colour.
pub fn paint_sequence(ui: &Ui, scene: &Scene, cells: CellRects) {
    let Some((first, sequence)) = &scene.overlay.sequence else { return };
    let palette = ui.palette();
    let radius = (cells.pitch * 0.26).clamp(10.0, 28.0);
    let sides = [*first, first.other()].into_iter().cycle();
    for ((number, &cell), side) in (1..).zip(sequence).zip(sides) {
        let rect = cells.rect(cell);
        ui.painter().circle_filled(rect.center(), radius, palette.players[scene.player(side)]);
        let number = u32::to_string(&number);
        let words = Words::new(&number).size(radius * 1.3).bold().centred();
        words.colour(palette.on_strong).paint(ui, rect);
    }
}

/// Draws a side line's move number in the corner of its cell, over the mark.
pub fn paint_number(ui: &Ui, scene: &Scene, cell: Cell, cells: CellRects) {
    let at = scene.round.game().moves().iter().position(|played| played.cell() == Some(cell));
    let Some(at) = at.filter(|&at| scene.overlay.numbered_from.is_some_and(|from| at >= from))
    else {
        return;
    };
    let palette = ui.palette();
    let radius = (cells.pitch * 0.22).clamp(9.0, 18.0);
    let disc = Rect::from_center_size(
        cells.rect(cell).right_top() + vec2(-radius, radius),
        Vec2::splat(2.4 * radius),
    );
    ui.painter().circle_filled(disc.center(), radius, palette.strong);
    Words::new(&(at + 1).to_string())
        .size(radius * 1.15)
        .bold()
        .centred()
        .colour(palette.on_strong)
        .paint(ui, disc);
}

enum Prominence {
    Best,
    Fair,
    Hidden,
}

/// The best few moves stand out. Those that lose, or seem to, carry no sign, unless all do.
fn prominence(scene: &Scene, value: Value) -> Prominence {
    let values =
        scene.overlay.values.iter().flat_map(|analysis| &analysis.moves).map(|entry| entry.value);
    let rivals = values.clone().filter(|other| other.compare(value).is_ge()).count();
    let lead = values.map(|other| other.score() - value.score()).fold(0.0, f32::max);
    match value {
        _ if lead > 0.0 && value.score() <= HOPELESS => Prominence::Hidden,
        Value::Loss { .. } if rivals > MOST_GUESSES && lead == 0.0 => Prominence::Hidden,
        Value::Loss { .. } => Prominence::Fair,
        _ if rivals <= BEST_FEW && lead < NEAR_BEST => Prominence::Best,
        Value::Unknown { .. } if rivals > MOST_GUESSES => Prominence::Hidden,
        _ => Prominence::Fair,
    }
}

/// What the values' signs mean, while they are on a grid.
pub fn legend(ui: &mut Ui, text: &Text, scene: &Scene) {
    if scene.overlay.values.is_none() || scene.position.kind() != GameKind::Grid {
        return;
    }
    let signs = [
        (Prominence::Fair, Value::Win { plies: 3 }, t!(text, "legend-win")),
        (Prominence::Fair, Value::Draw, t!(text, "legend-draw")),
        (Prominence::Fair, Value::Unknown { estimate: 0.2 }, t!(text, "legend-estimate")),
        (Prominence::Hidden, Value::Draw, t!(text, "legend-loss")),
    ];
    let is_lost = scene
        .overlay
        .values
        .as_ref()
        .is_some_and(|analysis| matches!(analysis.value, Value::Loss { .. }));
    let has_estimates =
        scene.overlay.values.as_ref().is_some_and(|analysis| !analysis.is_complete());
    let mut signs = if is_lost {
        vec![(Prominence::Fair, Value::Loss { plies: 4 }, t!(text, "legend-lost"))]
    } else {
        signs.into()
    };
    signs.retain(|(_, value, _)| value.is_proven() || has_estimates);
    for (prominence, value, meaning) in signs {
        let width = ui.available_width() - theme::BUTTON - theme::SMALL_GAP;
        let mut rest = ui.row(Words::small(&meaning).measure(ui, width).y.max(theme::LINE));
        let sign = Rect::from_center_size(
            rest.cut_left(theme::BUTTON, theme::SMALL_GAP).center(),
            Vec2::splat(theme::BUTTON),
        );
        match prominence {
            Prominence::Hidden => {
                let edge = Stroke::new(1.0, ui.palette().soft_ink);
                ui.painter().rect_stroke(
                    sign.shrink(theme::GAP),
                    theme::SMALL_GAP,
                    edge,
                    StrokeKind::Inside,
                );
            }
            _ => paint_value(ui, scene, value, sign, false),
        }
        ui.place(rest, Words::small(&meaning));
    }
}

/// Draws the groups behind the sticks: each whole one is a band, counted from the last stick.
pub fn paint_groups(ui: &Ui, scene: &Scene, sticks: &Sticks, pile: Pile) {
    if !scene.overlay.groups {
        return;
    }
    let palette = ui.palette();
    let Groups { size, whole, keeps_last, .. } = Groups::of(sticks);
    for group in 0..whole {
        let first = u8::from(keeps_last) + group * size + 1;
        for row in pile.rows(first..=first + size - 1) {
            ui.painter().rect(
                row.shrink2(Vec2::X * theme::BOLD_EDGE),
                theme::RADIUS,
                palette.board.lerp_to_gamma(palette.ink, 0.07),
                Stroke::new(theme::EDGE, palette.soft_ink),
                StrokeKind::Inside,
            );
        }
    }
}

/// Outlines the sticks of the advised take, and puts each value on the stick that carries its number.
pub fn paint_takes(ui: &Ui, scene: &Scene, sticks: &Sticks, pile: Pile) {
    let palette = ui.palette();
    for take in 1..=sticks.reach() {
        let place = pile.place(sticks.left() - take + 1);
        // The two outlines share their first stick, so one lies inside the other.
        let is_regretted = scene.overlay.regretted == Some(Move::Take(take));
        let margin = if is_regretted { vec2(0.0, -theme::SMALL_GAP) } else { vec2(1.0, 3.0) };
        for row in pile.rows(sticks.left() - take + 1..=sticks.left()) {
            paint_verdict(ui, scene, Move::Take(take), row.expand2(margin), place.width() * 0.3);
        }
        if let Some(value) = value_of(scene, Move::Take(take)) {
            let stick = pile.parts(sticks.left() - take + 1).0;
            let chip = Rect::from_center_size(
                stick.center(),
                vec2(place.width().min(48.0) - 3.0, stick.height().min(44.0)),
            );
            ui.painter().rect(
                chip,
                theme::RADIUS,
                palette.board,
                Stroke::new(1.0, palette.board_line),
                StrokeKind::Inside,
            );
            paint_value(
                ui,
                scene,
                value,
                Rect::from_center_size(chip.center(), Vec2::splat(chip.height() * 1.25)),
                false,
            );
        }
    }
}
