//! What is said beside the board: the details of the status, the banner at the end, and news.

use crate::app::{Action, Notice, Status};
use crate::ui::art::face::{self, Mood};
use crate::ui::kit::{Button, UiExt, Words, layout, paint};
use crate::ui::{View, theme};
use egui::{Color32, Frame, Rect, Stroke, Ui, Vec2, vec2};

/// Adds the details and the buttons that answer them. News has a card of its own, so it is never
/// taken for part of a result.
pub fn show(ui: &mut Ui, view: &mut View, buttons: Vec<(Button, Action)>) {
    let status = &view.app.status();
    if status.finished {
        let (frame, _) = banner_frame(ui, view, status);
        frame.show(ui, |ui| banner(ui, view, status, buttons));
    } else {
        if status.notice.is_none() && !status.details.is_empty() {
            let frame = if status.is_routine {
                Frame::NONE
            } else {
                layout::card(ui).inner_margin(theme::MARGIN)
            };
            frame.show(ui, |ui| details(ui, status));
        }
        for (button, action) in buttons {
            view.button(ui, button, action);
        }
    }
    if let Some(notice) = &status.notice {
        notice_frame(ui, notice).show(ui, |ui| ui.add(words(ui, notice).centred()));
    }
}

fn details(ui: &mut Ui, status: &Status) {
    for line in &status.details {
        let words = Words::new(line).centred();
        ui.add(if status.advice.is_empty() { words } else { words.bold() });
    }
    for line in &status.advice {
        ui.add(Words::small(line).centred());
    }
}

fn banner(ui: &mut Ui, view: &mut View, status: &Status, buttons: Vec<(Button, Action)>) {
    if let Some((_, step)) = view.app.play().first_win().filter(|_| view.app.page().is_none()) {
        // A first win is a medal: the face, between two stars.
        let row = ui.row(theme::STAR[1] + theme::MARGIN);
        face::paint(ui.painter(), row, step, Mood::Calm);
        for way in [-1.0, 1.0] {
            paint::star(
                ui.painter(),
                row.center() + Vec2::X * way * row.height(),
                theme::STAR[0] / 2.0,
                0.0,
            );
        }
    } else if has_star(view, status) {
        let place = ui.row(theme::STAR[1]);
        paint::star(
            ui.painter(),
            place.center() + Vec2::Y * theme::SLIVER,
            place.height() / 2.0,
            0.0,
        );
    }
    details(ui, status);
    for (button, action) in buttons {
        view.button(ui, button, action);
    }
}

/// Whether the game in view is a person's loss to the computer, which is no cause for cheer.
pub fn is_defeat(view: &View) -> bool {
    view.scene.is_some_and(|scene| scene.round.is_defeat())
}

pub fn has_star(view: &View, status: &Status) -> bool {
    status.about.is_some() && !is_defeat(view)
}

/// A banner's frame, and the colour of its title.
pub fn banner_frame(ui: &Ui, view: &View, status: &Status) -> (Frame, Color32) {
    let palette = ui.palette();
    let (fill, edge, ink) = match status.about {
        Some((player, _)) if !is_defeat(view) => {
            (palette.tint(player), palette.players[player], palette.players[player])
        }
        _ => (palette.card, palette.line, palette.ink),
    };
    let frame = layout::card(ui).fill(fill).stroke(Stroke::new(theme::EDGE, edge));
    (frame.inner_margin(theme::MARGIN).shadow(palette.drop_shadow(theme::CARD_HEIGHT)), ink)
}

pub fn words<'a>(ui: &Ui, notice: &'a Notice) -> Words<'a> {
    Words::new(&notice.words).bold().colour(ui.palette().notice(notice.alarming))
}

fn notice_frame(ui: &Ui, notice: &Notice) -> Frame {
    let edge = if notice.alarming { ui.palette().alert } else { theme::GOLD[1] };
    layout::card(ui).stroke(Stroke::new(theme::HAIRLINE, edge)).inner_margin(theme::GAP)
}

/// Any news, on a card at the top of `rect`, for when a banner has the place of the details.
pub fn toast(ui: &mut Ui, status: &Status, rect: Rect) {
    let Some(notice) = &status.notice else { return };
    let words = words(ui, notice).centred();
    let size = words.measure(ui, rect.width() - 2.0 * theme::SECTION) + vec2(theme::GAP, 0.0);
    let place =
        Rect::from_center_size(rect.center_top() + Vec2::Y * (size.y / 2.0 + theme::GAP), size);
    ui.painter().add(notice_frame(ui, notice).paint(place));
    ui.place(place, words);
}
