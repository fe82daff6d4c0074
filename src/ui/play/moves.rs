//! The list of the moves, and the way back to a game that was replaced.

use crate::rules::Move;
use crate::table::Command;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{Cut, columns, row};
use crate::ui::kit::{Button, Icon, Words, describe, paint};
use crate::ui::theme::{self, Palette};
use egui::{Align2, Rect, ScrollArea, Ui, UiBuilder, vec2};

const LINE: f32 = 26.0;

/// A card with one line for each pair of moves.
pub fn show(ui: &mut Ui, view: &mut View, mut rect: Rect) {
    let (text, palette) = (view.text, Palette::of(ui));
    if view.app.is_at_table() && view.app.table().history().has_earlier() {
        let button =
            Button::new("earlier", t!(text, "earlier-game-short")).named(t!(text, "earlier-game"));
        let place = rect.cut_bottom(theme::BUTTON, theme::MARGIN);
        view.ask_if(button.icon(Icon::Back).show(ui, place), Command::EarlierGame);
    }
    let turns: Vec<_> = view.scene.game.turns().collect();
    let lines = turns.len().div_ceil(2).max(1) as f32;
    rect.max.y = rect.max.y.min(rect.min.y + (lines + 1.0) * LINE + 2.0 * theme::GAP + 2.0);
    paint::card(ui, rect);
    let mut inside = rect.shrink2(vec2(theme::MARGIN, theme::GAP));
    Words::new(&t!(text, "moves")).bold().show(ui, inside.cut_top(LINE, 0.0));
    if turns.is_empty() {
        return Words::small(&t!(text, "no-moves")).colour(palette.soft_ink).show(ui, inside);
    }
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("moves").max_rect(inside));
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(LINE).stick_to_bottom(true).show(
        ui,
        |ui| {
            for (line, pair) in turns.chunks(2).enumerate() {
                let mut rect = row(ui, LINE);
                let number = format!("{}.", line + 1);
                Words::small(&number)
                    .colour(palette.soft_ink)
                    .align(Align2::RIGHT_CENTER)
                    .paint(ui, rect.cut_left(24.0, theme::MARGIN));
                for (offset, (&(side, played), mut place)) in
                    pair.iter().zip(columns(rect, 2, 0.0)).enumerate()
                {
                    let player = view.scene.player(side);
                    let said = text.played(&view.scene.names[player], played);
                    describe(
                        ui,
                        place,
                        &t!(text, "move-number", number = 2 * line + offset + 1, played = said),
                    );
                    let (picture, colour) =
                        (place.cut_left(14.0, 6.0).center(), palette.players[player]);
                    match played {
                        Move::Mark(_) => {
                            paint::mark(ui.painter(), side, picture, 13.0, colour, 1.0)
                        }
                        Move::Take(_) => paint::baton(
                            ui.painter(),
                            Rect::from_center_size(picture, vec2(5.0, 17.0)),
                            (colour, 1.0),
                        ),
                    }
                    Words::new(&played.to_string()).paint(ui, place);
                }
            }
        },
    );
}
