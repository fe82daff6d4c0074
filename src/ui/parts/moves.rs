//! The list of the moves, and the way back to a game that was replaced.

use crate::app::Scene;
use crate::rules::{Move, Side};
use crate::table::Command;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{Cut, card, columns, row};
use crate::ui::kit::{Button, Icon, Words, describe, paint};
use crate::ui::theme::{self, LINE, Palette};
use egui::{Align2, Rect, ScrollArea, Ui, vec2};

/// A card with one line for each pair of moves. With the button, it takes at most `height`.
pub fn show(ui: &mut Ui, view: &mut View, scene: &Scene, height: f32) {
    let text = view.text;
    let turns = scene.round.game().turns().collect::<Vec<_>>();
    let has_earlier = view.app.table().is_some_and(|table| table.history().has_earlier());
    let list = height
        - LINE
        - 2.0 * theme::MARGIN
        - if has_earlier { theme::ROW + theme::GAP } else { 0.0 };
    let card = card(ui).inner_margin(vec2(theme::MARGIN, theme::GAP));
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let title = row(ui, LINE);
        Words::new(&t!(text, "moves")).bold().show(ui, title);
        let scroll =
            ScrollArea::vertical().max_height(list).min_scrolled_height(LINE).stick_to_bottom(true);
        scroll.show(ui, |ui| {
            for (line, pair) in turns.chunks(2).enumerate() {
                let places = columns(row(ui, LINE), 2, theme::SMALL_GAP);
                for ((&turn, mut place), step) in pair.iter().zip(places).zip(2 * line..) {
                    let number = format!("{}.", step + 1);
                    let number = Words::small(&number)
                        .colour(Palette::of(ui).soft_ink)
                        .align(Align2::RIGHT_CENTER);
                    number.paint(ui, place.cut_left(LINE, 6.0));
                    let said = text.move_made(&scene.round, step);
                    describe(ui, place, &t!(text, "move-number", number = step + 1, played = said));
                    paint_move(ui, scene, turn, place);
                }
            }
        });
    };
    if !turns.is_empty() {
        card.show(ui, contents);
    }
    if has_earlier {
        let button =
            Button::new("earlier", t!(text, "earlier-game-short")).named(t!(text, "earlier-game"));
        view.button(ui, button.icon(Icon::Back), Command::EarlierGame);
    }
}

fn paint_move(ui: &Ui, scene: &Scene, (side, played): (Side, Move), mut place: Rect) {
    let picture = place.cut_left(14.0, 6.0).center();
    let colour = Palette::of(ui).players[scene.player(side)];
    match played {
        Move::Mark(_) => paint::mark(ui.painter(), side, picture, 13.0, colour, 1.0),
        Move::Take(_) => paint::baton(
            ui.painter(),
            Rect::from_center_size(picture, vec2(5.0, 17.0)),
            (colour, 1.0),
        ),
    }
    Words::new(&played.to_string()).paint(ui, place);
}
