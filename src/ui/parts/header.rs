//! The lines above the board. They always take the same room, so the board never moves.

use super::coin;
use crate::app::{Action, Status};
use crate::rules::Position;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Words, paint};
use crate::ui::theme::{self, Palette, ease};
use egui::{Align2, Id, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

/// The lines that fit under the title.
const MOST_LINES: usize = 2;

/// Draws the status at the top of `room`, and takes that strip off it.
pub fn above(ui: &mut Ui, view: &mut View, room: &mut Rect) {
    show(ui, view, room.cut_top(view.size(theme::HEADER), theme::GAP), Vec::new());
}

/// A banner's button to press next.
pub fn next_button(label: String, action: impl Into<Action>) -> (Button, Action) {
    (Button::new("banner", label).primary().home(true), action.into())
}

/// Draws the status. A finished game's is a banner, which holds these buttons.
pub fn show(ui: &mut Ui, view: &mut View, rect: Rect, buttons: Vec<(Button, Action)>) {
    let mut status = view.app.status();
    if coin::place(view) != coin::Place::AboveTheBoard {
        status.toss = None;
    }
    let status = &status;
    if status.finished {
        banner(ui, view, rect, status, buttons);
    } else {
        let mut rest = rect;
        let pill = rest.cut_top((view.size(theme::TITLE) * 1.65).round(), theme::SMALL_GAP);
        title_pill(ui, view, pill, status);
        details(ui, rest, status, Align2::CENTER_CENTER);
    }
}

/// Whose turn it is, on their colour.
fn title_pill(ui: &mut Ui, view: &View, row: Rect, status: &Status) {
    let palette = Palette::of(ui);
    let words = Words::new(&status.title).size(view.size(theme::TITLE)).bold().centred();
    let Some((player, side)) = status.about else {
        return words.show(ui, row);
    };
    let mark = if let Some(Position::Grid(_)) = view.scene.map(|scene| scene.position) {
        row.height() * 0.5
    } else {
        0.0
    };
    let padding = row.height() * 0.45;
    let width = words.width(ui) + mark * 1.5 + 2.0 * padding;
    let pill = Rect::from_center_size(row.center(), vec2(width.min(row.width()), row.height()));
    let second = ease(ui, Id::unique("turn colour"), player.number() == 2, theme::QUICK);
    let [one, two] = palette.players.0;
    ui.painter().rect_filled(pill, pill.height() / 2.0, one.lerp_to_gamma(two, second));
    let mut inside = pill.shrink2(vec2(padding, 2.0));
    if mark > 0.0 {
        let centre = inside.cut_left(mark, mark * 0.5).center();
        paint::mark(ui.painter(), side, centre, mark, palette.on_strong, 1.0);
    }
    words.colour(palette.on_strong).show(ui, inside);
}

/// The refusal, or else the details: side by side if they fit, or one above the other.
fn details(ui: &mut Ui, rect: Rect, status: &Status, align: Align2) {
    let palette = Palette::of(ui);
    if let Some(notice) = &status.notice {
        let words = Words::new(&notice.words).align(align);
        return if notice.alarming { words.bold().colour(palette.alert) } else { words }
            .show(ui, rect);
    }
    let lines: Vec<Words> = status
        .toss
        .iter()
        .chain(&status.details)
        .take(MOST_LINES)
        .map(|line| Words::new(line).align(align))
        .collect();
    let space = 3.0 * theme::GAP;
    let width = lines.iter().map(|line| line.width(ui) + space).sum::<f32>() - space;
    if width <= rect.width() {
        let mut row = align.align_size_within_rect(vec2(width, rect.height()), rect);
        for (index, line) in lines.into_iter().enumerate() {
            if index > 0 {
                ui.painter().circle_filled(
                    row.left_center() - Vec2::X * space / 2.0,
                    2.0,
                    palette.soft_ink,
                );
            }
            let place = row.cut_left(line.width(ui), space);
            line.show(ui, place);
        }
    } else if status.finished && lines.iter().any(|line| line.width(ui) > rect.width() * 1.2) {
        // Shrinking would not be enough, so the first takes both lines.
        lines[0].show(ui, rect);
    } else {
        let height = rect.height() / lines.len() as f32;
        let mut rest = rect;
        for line in lines {
            line.show(ui, rest.cut_top(height, 0.0));
        }
    }
}

fn banner(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    status: &Status,
    buttons: Vec<(Button, Action)>,
) {
    let palette = Palette::of(ui);
    let (fill, colour) = status.about.map_or((palette.card, palette.ink), |(player, _)| {
        (palette.tint(player), palette.players[player])
    });
    ui.painter().add(palette.drop_shadow(4).as_shape(rect, theme::CARD_RADIUS));
    ui.painter().rect(rect, theme::CARD_RADIUS, fill, Stroke::new(2.0, colour), StrokeKind::Inside);
    let mut inside =
        rect.shrink2(vec2(view.size([theme::MARGIN, 2.0 * theme::MARGIN]), theme::GAP - 1.0));
    let width = buttons.iter().map(|(button, _)| button.width(ui)).fold(0.0, f32::max);
    let count = buttons.len() as f32;
    // Side by side where there is room, else stacked.
    let (size, step) = if view.wide {
        (vec2(width, theme::BUTTON + theme::SMALL_GAP), Vec2::X * (width + theme::GAP))
    } else {
        (vec2(width, theme::TARGET), Vec2::Y * (theme::TARGET + theme::SMALL_GAP))
    };
    let group = size + step * (count - 1.0).max(0.0);
    let origin = inside.cut_right(group.x, theme::GAP).center() - group / 2.0;
    if status.about.is_some() {
        let side = view.size([30.0, 52.0]);
        paint::star(ui.painter(), inside.cut_left(side, theme::MARGIN).center(), side * 0.55, 0.0);
    }
    let title = inside.cut_top(view.size([29.0, 44.0]), 0.0);
    Words::new(&status.title).size(view.size(theme::TITLE)).bold().colour(colour).show(ui, title);
    details(ui, inside, status, Align2::LEFT_CENTER);
    for (index, (button, action)) in buttons.into_iter().enumerate() {
        view.ask_if(
            button.show(ui, Rect::from_min_size(origin + step * index as f32, size)),
            action,
        );
    }
}
