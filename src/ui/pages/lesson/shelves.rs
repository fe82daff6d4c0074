//! The cups with their tokens, and the matchboxes with their beads.

use crate::app::Scene;
use crate::app::pages::LessonPage;
use crate::learn::{Change, Course, MachineKind};
use crate::rules::Position;
use crate::table::Player;
use crate::text::t;
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{Words, describe, paint};
use crate::ui::theme::{self, Palette};
use crate::ui::{View, board};
use egui::{Rect, Shape, Stroke, Ui, Vec2, vec2};

/// Draws the lesson's cups or matchboxes.
pub fn show(ui: &mut Ui, view: &View, scene: &Scene, lesson: &LessonPage, room: Rect) {
    match lesson.plan.kind {
        MachineKind::Cups => cups(ui, view, scene, lesson, room),
        MachineKind::Matchboxes => matchboxes(ui, view, scene, lesson, room),
    }
}

/// One kind of token, and what the game in view did with it.
struct Token {
    count: u32,
    drawn: bool,
    change: Option<i32>,
}

fn token(view: &View, lesson: &LessonPage, station: usize, choice: usize) -> Token {
    let is_it = |pick: &crate::learn::Pick| {
        pick.by_token && (pick.station, pick.choice) == (station, choice)
    };
    let change = lesson
        .changes
        .iter()
        .flatten()
        .find(|change: &&Change| is_it(&change.pick))
        .map(|change| change.tokens);
    Token {
        count: view.context.store.machine(lesson.plan.kind).tokens[station][choice],
        drawn: lesson.picks.iter().flatten().any(is_it),
        change,
    }
}

/// A disc with a label: hollow when none is left, ringed when drawn, tagged with its change.
fn paint_token(ui: &Ui, token: &Token, label: &str, rect: Rect) {
    let palette = Palette::of(ui);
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

fn cups(ui: &mut Ui, view: &View, scene: &Scene, lesson: &LessonPage, room: Rect) {
    let text = view.text;
    let palette = Palette::of(ui);
    let course = Course::of(MachineKind::Cups);
    let stations: Vec<usize> = course.stations_for(&lesson.plan.start, lesson.plan.side).collect();
    let room = Rect::from_center_size(
        room.center(),
        vec2(room.width().min(stations.len() as f32 * 100.0), room.height()),
    );
    let in_use =
        course.station_of(&scene.position).filter(|_| scene.position.turn() == lesson.plan.side);
    for (&station, mut place) in stations.iter().zip(columns(room, stations.len(), 2.0)) {
        let name = &course.stations[station].name;
        let tokens = &view.context.store.machine(lesson.plan.kind).tokens[station];
        let held = (1..)
            .zip(tokens)
            .filter(|&(_, &count)| count > 0)
            .map(|(take, count)| t!(text, "tokens-held", count = *count, take = take));
        let held = held.collect::<Vec<String>>().join(", ");
        describe(
            ui,
            place,
            &t!(
                text,
                "cup",
                cup = name,
                tokens = if held.is_empty() { t!(text, "cup-empty") } else { held.clone() }
            ),
        );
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
        let edge = if in_use == Some(station) {
            Stroke::new(3.0, palette.players[Player::One])
        } else {
            Stroke::new(1.5, palette.board_line)
        };
        ui.painter().add(Shape::convex_polygon(
            outline,
            if held.is_empty() { palette.well } else { palette.card },
            edge,
        ));
        let mut inside = place.shrink2(vec2(place.width() * 0.08, 4.0));
        if place.width() > 56.0 {
            let brim = inside.cut_top(theme::CAPTION, 0.0);
            if held.is_empty() {
                Words::small(&t!(text, "cup-lost"))
                    .bold()
                    .centred()
                    .colour(palette.alert)
                    .paint(ui, brim);
            }
        }
        let height = inside.height() / 3.0;
        for choice in 0..tokens.len() {
            let token = token(view, lesson, station, choice);
            let slot = inside.cut_bottom(height, 0.0);
            paint_token(ui, &token, &(choice + 1).to_string(), slot);
            if token.count > 1 {
                let below = Rect::from_center_size(slot.center_bottom(), vec2(slot.width(), 16.0));
                Words::new(&format!("×{}", token.count))
                    .size(13.0)
                    .bold()
                    .centred()
                    .paint(ui, below);
            }
        }
    }
}

/// The boxes that the machine opened in the game in view, and the one that it opens next.
fn matchboxes(ui: &mut Ui, view: &View, scene: &Scene, lesson: &LessonPage, mut room: Rect) {
    let text = view.text;
    let course = Course::of(MachineKind::Matchboxes);
    let game = &scene.round.game();
    let count = course.stations_for(&lesson.plan.start, lesson.plan.side).count();
    let title = t!(text, "matchboxes-count", count = count);
    let title = Words::small(&title).centred();
    title.show(ui, room.cut_top(title.measure(ui, room.width()).y, theme::SMALL_GAP));
    wall(ui, view, lesson, room.cut_right(room.width() * 0.33, theme::MARGIN));
    let met = (0..=game.moves().len())
        .map(|step| game.position_at(step))
        .filter(|position| position.turn() == lesson.plan.side);
    for (position, place) in
        met.filter(|position| position.moves().len() > 1).zip(columns(room, 4, theme::SMALL_GAP))
    {
        let (Position::Grid(grid), Some(station)) = (position, course.station_of(&position)) else {
            continue;
        };
        let place = Rect::from_center_size(place.center(), Vec2::splat(place.size().min_elem()));
        let cells = board::miniature(
            ui,
            &grid,
            Player::One.holder_of(lesson.plan.side),
            paint::framed_board(ui, place, 6.0),
        );
        let mut beads = Vec::new();
        for choice in 0..course.stations[station].choices.len() {
            let Some(cell) = course.turned(&position, choice).and_then(|played| played.cell())
            else {
                continue;
            };
            let token = token(view, lesson, station, choice);
            let label = if token.count < 1000 {
                token.count.to_string()
            } else {
                format!("{}k", token.count / 1000)
            };
            paint_token(ui, &token, &label, cells.rect(cell));
            beads.push(t!(text, "labelled", label = cell.to_string(), value = token.count));
        }
        describe(ui, place, &t!(text, "matchbox", beads = beads.join(", ")));
    }
}

/// Every box, in the order of the game. It darkens as it fills, and is outlined if this game opened it.
fn wall(ui: &Ui, view: &View, lesson: &LessonPage, room: Rect) {
    let palette = Palette::of(ui);
    let course = Course::of(MachineKind::Matchboxes);
    let machine = view.context.store.machine(MachineKind::Matchboxes);
    let mut stations: Vec<_> = course.stations_for(&lesson.plan.start, lesson.plan.side).collect();
    stations.sort_by_key(|&station| course.stations[station].name.matches(['X', 'O']).count());
    let across = (stations.len() as f32 * room.aspect_ratio()).sqrt().ceil().max(1.0) as usize;
    let pitch =
        (room.size() / vec2(across as f32, stations.len().div_ceil(across) as f32)).min_elem();
    for (at, &station) in stations.iter().enumerate() {
        let corner = room.min + vec2((at % across) as f32, (at / across) as f32) * pitch;
        let tile = Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(pitch * 0.08);
        // From a few beads to thousands.
        let beads: f32 = machine.tokens[station].iter().map(|&count| count as f32).sum();
        let fill = palette.card.lerp_to_gamma(
            palette.players[Player::One],
            ((beads / 3.0).max(1.0).log10() / 2.0).min(1.0),
        );
        let is_opened = lesson.picks[0].iter().any(|pick| pick.station == station);
        let edge =
            if is_opened { Stroke::new(2.0, palette.ink) } else { Stroke::new(0.5, palette.line) };
        ui.painter().rect(tile, pitch * 0.15, fill, edge, egui::StrokeKind::Inside);
    }
}
