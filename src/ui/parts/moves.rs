//! The list of a grid's moves.

use crate::app::Scene;
use crate::rules::Move;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{UiExt, Words, paint};
use crate::ui::theme::{self, LINE};
use egui::{Align2, Rect, ScrollArea, Ui, Vec2};

/// With room for fewer lines than this, there is no list.
const LEAST_LINES: f32 = 3.0;
/// The side of a move's mark.
const MARK: f32 = 13.0;

/// One line for each pair of moves, and only whole lines.
pub fn show(ui: &mut Ui, view: &View, scene: &Scene, room: Rect) {
    let lines = (room.height() / LINE).floor();
    if lines < LEAST_LINES {
        return;
    }
    let turns: Vec<_> = scene.round.game().turns().collect();
    let ui = &mut ui.within("moves", room.shrink2(Vec2::X * theme::SECTION));
    ui.spacing_mut().item_spacing.y = 0.0;
    let scroll = ScrollArea::vertical().max_height(lines * LINE).stick_to_bottom(true);
    scroll.show(ui, |ui| {
        for (line, pair) in turns.chunks(2).enumerate() {
            let places = columns(ui.row(LINE), 2, theme::SMALL_GAP);
            for ((&(side, played), mut place), step) in pair.iter().zip(places).zip(2 * line..) {
                let Move::Mark(cell) = played else { continue };
                let said = view.text.move_made(&scene.round, step);
                ui.describe(place, &t!(view.text, "move-number", number = step + 1, played = said));
                let palette = ui.palette();
                let number = format!("{}.", step + 1);
                let number =
                    Words::small(&number).colour(palette.soft_ink).align(Align2::RIGHT_CENTER);
                number.paint(ui, place.cut_left(LINE, theme::ICON_GAP));
                let centre = place.cut_left(MARK, theme::ICON_GAP).center();
                paint::mark(
                    ui.painter(),
                    side,
                    centre,
                    MARK,
                    palette.players[scene.player(side)],
                    1.0,
                );
                Words::small(&cell.to_string()).colour(palette.soft_ink).paint(ui, place);
            }
        }
    });
}
