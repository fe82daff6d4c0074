//! The cups with their tokens, and the matchboxes with their beads.

use crate::app::Scene;
use crate::app::pages::LessonPage;
use crate::learn::{Course, MachineKind, Reward};
use crate::rules::Position;
use crate::table::Player;
use crate::text::t;
use crate::ui::art::machines::{self, Token};
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{UiExt, Words, paint};
use crate::ui::theme;
use crate::ui::{View, board};
use egui::{Rect, Ui, Vec2, vec2};

const WIDEST_CUP: f32 = 100.0;
/// The share of the shelf that the wall of all the boxes takes.
const WALL: f32 = 0.33;

/// Draws the lesson's cups or matchboxes.
pub fn show(ui: &mut Ui, view: &View, scene: &Scene, lesson: &LessonPage, room: Rect) {
    match lesson.plan.kind {
        MachineKind::Cups => cups(ui, view, scene, lesson, room),
        MachineKind::Matchboxes => matchboxes(ui, view, scene, lesson, room),
    }
}

fn token(view: &View, lesson: &LessonPage, station: usize, choice: usize) -> Token {
    let is_it = |pick: &crate::learn::Pick| {
        pick.by_token && (pick.station, pick.choice) == (station, choice)
    };
    let change = lesson
        .changes
        .iter()
        .flatten()
        .find(|change: &&Reward| is_it(&change.pick))
        .map(|change| change.tokens);
    Token {
        count: view.context.store.machine(lesson.plan.kind).tokens[station][choice],
        drawn: lesson.picks.iter().flatten().any(is_it),
        change,
    }
}

fn cups(ui: &mut Ui, view: &View, scene: &Scene, lesson: &LessonPage, room: Rect) {
    let text = view.text;
    let course = Course::of(MachineKind::Cups);
    let stations: Vec<usize> = course.stations_for(&lesson.plan.start, lesson.plan.side).collect();
    let room = Rect::from_center_size(
        room.center(),
        vec2(room.width().min(stations.len() as f32 * WIDEST_CUP), room.height()),
    );
    let in_use =
        course.station_of(&scene.position).filter(|_| scene.position.turn() == lesson.plan.side);
    for (&station, place) in stations.iter().zip(columns(room, stations.len(), theme::SLIVER)) {
        let name = &course.stations[station].name;
        let tokens = &view.context.store.machine(lesson.plan.kind).tokens[station];
        let held = (1..)
            .zip(tokens)
            .filter(|&(_, &count)| count > 0)
            .map(|(take, count)| t!(text, "tokens-held", count = *count, take = take));
        let held = held.collect::<Vec<String>>().join(", ");
        ui.describe(
            place,
            &t!(
                text,
                "cup",
                cup = name,
                tokens = if held.is_empty() { t!(text, "cup-empty") } else { held.clone() }
            ),
        );
        let tokens: Vec<_> =
            (0..tokens.len()).map(|choice| token(view, lesson, station, choice)).collect();
        machines::cup(ui, place, (name, &t!(text, "cup-lost")), &tokens, in_use == Some(station));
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
    ui.place(room.cut_top(title.measure(ui, room.width()).y, theme::SMALL_GAP), title);
    wall(ui, view, lesson, room.cut_right(room.width() * WALL, theme::MARGIN));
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
            paint::framed_board(ui, place, theme::ICON_GAP),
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
            machines::token(ui, &token, &label, cells.rect(cell));
            beads.push(t!(text, "labelled", label = cell.to_string(), value = token.count));
        }
        ui.describe(place, &t!(text, "matchbox", beads = beads.join(", ")));
    }
}

/// Every box, in the order of the game. It darkens as it fills, and is outlined if this game opened it.
fn wall(ui: &Ui, view: &View, lesson: &LessonPage, room: Rect) {
    let course = Course::of(MachineKind::Matchboxes);
    let machine = view.context.store.machine(MachineKind::Matchboxes);
    let mut stations: Vec<_> = course.stations_for(&lesson.plan.start, lesson.plan.side).collect();
    stations.sort_by_key(|&station| course.stations[station].name.matches(['X', 'O']).count());
    let across = (stations.len() as f32 * room.aspect_ratio()).sqrt().ceil().max(1.0) as usize;
    let pitch =
        (room.size() / vec2(across as f32, stations.len().div_ceil(across) as f32)).min_elem();
    for (at, &station) in stations.iter().enumerate() {
        let corner = room.min + vec2((at % across) as f32, (at / across) as f32) * pitch;
        let beads: f32 = machine.tokens[station].iter().map(|&count| count as f32).sum();
        let is_opened = lesson.picks[0].iter().any(|pick| pick.station == station);
        machines::closed_box(ui, Rect::from_min_size(corner, Vec2::splat(pitch)), beads, is_opened);
    }
}
