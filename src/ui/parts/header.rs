//! The lines above the board. They always take the same room, so the board never moves.

use super::note;
use crate::app::{Action, Status};
use crate::rules::Position;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, UiExt, Words, paint};
use crate::ui::theme::{self, ease};
use egui::{Align2, Id, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

/// The lines that fit under the title.
const MOST_LINES: usize = 2;
/// The space between two lines on one row, with a dot in its middle.
const BETWEEN: f32 = 3.0 * theme::GAP;
/// With less width than this for its words, a banner leaves its star out.
const STARRED: f32 = 240.0;
/// A line that is longer than its room by more than this can't be shrunk to fit.
const MOST_SHRINKING: f32 = 1.2;

/// Draws the status at the top of `room`, and takes that strip off it.
pub fn above(ui: &mut Ui, view: &mut View, room: &mut Rect) {
    show(ui, view, room.cut_top(view.size(theme::HEADER), theme::GAP), Vec::new());
}

/// The button to press next.
pub fn next_button(label: String, action: impl Into<Action>) -> (Button, Action) {
    (Button::new("banner", label).primary().home(true), action.into())
}

/// Draws the status, with the buttons that answer it. A finished game's is a banner.
pub fn show(ui: &mut Ui, view: &mut View, mut rect: Rect, buttons: Vec<(Button, Action)>) {
    let status = &view.app.status();
    if status.finished {
        banner(ui, view, rect, status, buttons);
        return note::toast(ui, status, rect.translate(Vec2::Y * (rect.height() + theme::GAP)));
    }
    title(ui, view, rect.cut_top(view.size(theme::STATUS), theme::SMALL_GAP));
    for (button, action) in buttons {
        let place = rect.cut_right(button.width(ui), theme::GAP);
        view.on(ui.place(place.shrink2(Vec2::Y * theme::SMALL_GAP), button), action);
    }
    match &status.notice {
        Some(notice) => _ = ui.place(rect, note::words(ui, notice).centred()),
        None => details(ui, view, rect, status, Align2::CENTER_CENTER),
    }
}

/// Whose turn it is, or who has won, on their colour. The computer's win has only its outline.
pub fn title(ui: &mut Ui, view: &View, row: Rect) {
    let status = view.app.status();
    let palette = ui.palette();
    let words = Words::new(&status.title).size(view.size(theme::TITLE)).bold().centred().level(1);
    let Some((player, side)) = status.about else {
        ui.place(row, words);
        return;
    };
    let has_mark = matches!(view.scene.map(|scene| scene.position), Some(Position::Grid(_)));
    let mark = row.height() / 2.0;
    let width = words.width(ui) + row.height() + if has_mark { mark + theme::MARGIN } else { 0.0 };
    let pill = Rect::from_center_size(row.center(), vec2(width.min(row.width()), row.height()));
    let second = ease(ui, Id::unique("turn colour"), player.number() == 2, theme::QUICK);
    let [one, two] = palette.players.0;
    let colour = one.lerp_to_gamma(two, second);
    let (fill, ink) =
        if note::is_defeat(view) { (palette.card, colour) } else { (colour, palette.on_strong) };
    ui.painter().rect(pill, mark, fill, Stroke::new(theme::EDGE, colour), StrokeKind::Inside);
    let mut inside = pill.shrink2(vec2(mark - theme::SLIVER, theme::SLIVER));
    if has_mark {
        paint::mark(
            ui.painter(),
            side,
            inside.cut_left(mark, theme::MARGIN).center(),
            mark,
            ink,
            1.0,
        );
    }
    ui.place(inside, words.colour(ink));
}

/// Side by side if they fit, or one above the other.
fn details(ui: &mut Ui, view: &View, rect: Rect, status: &Status, align: Align2) {
    // Elsewhere, the side panel tells of the toss.
    let toss = status.toss.iter().filter(|_| view.app.is_projecting());
    let lines: Vec<Words> = toss
        .chain(&status.details)
        .take(MOST_LINES)
        .map(|line| Words::new(line).align(align))
        .collect();
    let width = lines.iter().map(|line| line.width(ui) + BETWEEN).sum::<f32>() - BETWEEN;
    if width <= rect.width() {
        let mut row = align.align_size_within_rect(vec2(width.max(0.0), rect.height()), rect);
        for (index, line) in lines.into_iter().enumerate() {
            if index > 0 {
                let dot = row.left_center() - Vec2::X * BETWEEN / 2.0;
                ui.painter().circle_filled(dot, theme::EDGE, ui.palette().soft_ink);
            }
            ui.place(row.cut_left(line.width(ui), BETWEEN), line);
        }
    } else if status.finished
        && lines.iter().any(|line| line.width(ui) > rect.width() * MOST_SHRINKING)
    {
        // The first takes both lines.
        ui.place(rect, lines[0]);
    } else {
        let height = rect.height() / lines.len() as f32;
        let mut rest = rect;
        for line in lines {
            ui.place(rest.cut_top(height, 0.0), line);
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
    let (frame, colour) = note::banner_frame(ui, view, status);
    ui.painter().add(frame.inner_margin(0.0).paint(rect.shrink(theme::EDGE)));
    let mut inside = rect.shrink2(vec2(theme::MARGIN, theme::ICON_GAP));
    let width = buttons.iter().map(|(button, _)| button.width(ui)).fold(0.0, f32::max);
    let height = buttons.len() as f32 * (theme::TARGET + theme::SMALL_GAP) - theme::SMALL_GAP;
    let mut stack = Rect::from_center_size(
        inside.cut_right(width, theme::GAP).center(),
        vec2(width, height.max(0.0)),
    );
    if note::has_star(view, status) && inside.width() >= STARRED {
        let side = view.size(theme::STAR);
        paint::star(ui.painter(), inside.cut_left(side, theme::GAP).center(), side / 2.0, 0.0);
    }
    let title = Words::new(&status.title).size(view.size(theme::TITLE)).bold().colour(colour);
    ui.place(inside.cut_top(inside.height() - 2.0 * theme::CAPTION, 0.0), title.level(1));
    details(ui, view, inside, status, Align2::LEFT_CENTER);
    for (button, action) in buttons {
        view.on(ui.place(stack.cut_top(theme::TARGET, theme::SMALL_GAP), button), action);
    }
}
