//! The review's list of moves. Each can be clicked, mistakes are marked, and side lines stand under their move.

use crate::app::pages::{ReviewAction, ReviewPage};
use crate::coach::Slip;
use crate::text::{list, t};
use crate::ui::View;
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{Button, UiExt, Words, focus, is_clicked, paint};
use crate::ui::theme;
use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Id, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};

/// The moves of a side line that its button shows.
const MOST_SHOWN: usize = 4;

pub fn show(ui: &mut Ui, view: &mut View, review: &ReviewPage) {
    ui.spacing_mut().item_spacing.y = theme::SLIVER;
    // A side line can also leave from after the last move, where a game was resigned.
    for first in (0..=review.count()).step_by(2) {
        if first < review.count() {
            let places = columns(ui.row(theme::TARGET), 2, theme::SLIVER);
            for (number, place) in (first + 1..=review.count()).zip(places) {
                one_move(ui, view, review, number, place);
            }
        }
        for (index, line) in review.side_lines().filter(|(_, line)| line.from / 2 * 2 == first) {
            let moves = line.moves();
            let more = if moves.len() > MOST_SHOWN { "…" } else { "" };
            let label = format!(
                "({}. {}{more})",
                line.from + 1,
                list(&moves[..moves.len().min(MOST_SHOWN)])
            );
            let name = t!(view.text, "side-line", number = line.from + 1, moves = list(&moves));
            let button = Button::new(("side line", index), label).named(name);
            let button = if review.open_line == Some(index) { button.primary() } else { button };
            view.button(ui, button, ReviewAction::Return(index));
        }
    }
}

/// The signs of chess: two marks for a move that loses, and a softer pair for an estimate.
fn sign(slip: Slip) -> &'static str {
    match slip {
        _ if slip.loses() => "??",
        Slip::Estimated => "?!",
        _ => "?",
    }
}

fn one_move(ui: &mut Ui, view: &mut View, review: &ReviewPage, number: usize, rect: Rect) {
    let palette = ui.palette();
    let mistake = review.mistake_at(number);
    let is_in_view = number == review.step && review.open_line.is_none();
    // Tab stops at the mistakes alone, since the arrows reach every move.
    let sense = if mistake.is_some() { Sense::click() } else { Sense::CLICK };
    let response = ui.interact(rect, Id::unique(("reviewed move", number)), sense);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, review.control_name(number, view.text))
    });
    let colour = palette.players[review.mover(number - 1)];
    let is_mended = review.is_mended(number);
    let fill = match mistake {
        Some(_) if is_mended => palette.wash(palette.good),
        Some(_) => palette.wash(palette.alert),
        None if response.hovered() => palette.well,
        None => palette.card,
    };
    let edge = if is_in_view { Stroke::new(theme::EDGE, colour) } else { Stroke::NONE };
    ui.painter().rect(rect, theme::RADIUS - theme::SLIVER, fill, edge, StrokeKind::Inside);
    let mut inside = rect.shrink2(Vec2::X * theme::SMALL_GAP);
    let place = inside.cut_left(theme::LINE, theme::SMALL_GAP);
    Words::small(&format!("{number}."))
        .colour(palette.soft_ink)
        .align(Align2::RIGHT_CENTER)
        .paint(ui, place);
    if let Some(mistake) = mistake {
        let place = inside.cut_right(theme::CAPTION + theme::SLIVER, 0.0);
        if is_mended {
            let square = Rect::from_center_size(place.center(), Vec2::splat(theme::ICON));
            paint::tick(ui.painter(), square, palette.good);
        } else {
            Words::new(sign(mistake.slip)).bold().colour(palette.alert).paint(ui, place);
        }
    }
    let name =
        Words::new(&review.played(number).to_string()).bold().colour(colour).paint(ui, inside);
    // The tick is for the new move, and not for this one.
    if is_mended && mistake.is_some() {
        ui.painter().hline(name.x_range(), name.center().y, Stroke::new(theme::EDGE, palette.ink));
    }
    focus::ring(ui, &response, rect.shrink(theme::SLIVER), theme::RADIUS);
    // The list's height changes with what stands above it.
    let followed = (number, ui.clip_rect().height());
    let is_followed = number == review.step.max(1) && review.open_line.is_none();
    if is_followed && ui.remember(Id::unique("followed move"), followed) != Some(followed) {
        response.scroll_to_me(None);
    }
    view.ask_if(
        is_clicked(&response.on_hover_cursor(CursorIcon::PointingHand)),
        ReviewAction::Seek(number),
    );
}
