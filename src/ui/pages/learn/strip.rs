//! The strip of winning and losing numbers.

use crate::app::{LearnAction, Strip};
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Icon, Words, describe, paint};
use crate::ui::theme::{self, Palette};
use crate::ui::{View, header, pages, play};
use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

/// The steps, and the rules that the strip is for.
pub fn side(ui: &mut Ui, view: &mut View, strip: &Strip) {
    let (text, count) = (view.text, strip.rules.count());
    pages::title(ui, view, &t!(text, "strip"));
    let next = Button::new("next", t!(text, "strip-next")).icon(Icon::Step).primary().repeats();
    view.buttons(
        ui,
        [(next.enabled(strip.coloured < count), LearnAction::Colour(strip.coloured + 1).into())],
    );
    view.buttons(
        ui,
        [
            (Button::new("none", t!(text, "lesson-reset")), LearnAction::Colour(0).into()),
            (Button::new("all", t!(text, "strip-all")), LearnAction::Colour(count).into()),
        ],
    );
    play::rules::show(ui, view);
    Words::small(&text.rule(&view.scene.position)).flow(ui);
}

/// The numbers, in rows. A losing one is dark and says so; the last one's reach is outlined.
pub fn centre(ui: &mut Ui, view: &mut View, strip: &Strip, mut room: Rect) {
    let (text, palette, count, wins) =
        (view.text, Palette::of(ui), strip.rules.count(), strip.wins());
    let top = room.cut_top(view.size(theme::HEADER), theme::GAP);
    header::show(ui, view, top, &view.app.status(), Vec::new());
    let surface = paint::framed_board(ui, room, theme::MARGIN).shrink(theme::GAP);
    let pitch = |across: u8| {
        (surface.size() / vec2(across.into(), count.div_ceil(across).into())).min_elem().min(120.0)
    };
    let across = (1..=count).max_by(|&a, &b| pitch(a).total_cmp(&pitch(b))).unwrap_or(1);
    let (pitch, shape) = (pitch(across), vec2(across.into(), count.div_ceil(across).into()));
    let origin = surface.center() - shape * pitch / 2.0;
    for number in 1..=count {
        let at = vec2(((number - 1) % across).into(), ((number - 1) / across).into());
        let mut tile =
            Rect::from_min_size(origin + at * pitch, Vec2::splat(pitch)).shrink(pitch * 0.05);
        let verdict = (number <= strip.coloured).then(|| wins[usize::from(number)]);
        let (fill, ink, word) = match verdict {
            None => (palette.well, palette.ink, String::new()),
            Some(true) => {
                (palette.board.lerp_to_gamma(palette.good, 0.2), palette.ink, t!(text, "last-wins"))
            }
            Some(false) => (palette.alert, palette.on_strong, t!(text, "last-loses")),
        };
        ui.painter().rect_filled(tile, theme::RADIUS, fill);
        if number == strip.coloured || strip.reach().contains(&number) {
            let width = if number == strip.coloured { 4.0 } else { 1.5 };
            ui.painter().rect_stroke(
                tile,
                theme::RADIUS,
                Stroke::new(width, palette.ink),
                StrokeKind::Outside,
            );
        }
        describe(
            ui,
            tile,
            &verdict.map_or_else(|| number.to_string(), |wins| text.strip_verdict(number, wins)),
        );
        Words::new(&word)
            .size(pitch * 0.2)
            .centred()
            .colour(ink)
            .paint(ui, tile.cut_bottom(pitch * 0.34, -pitch * 0.1));
        Words::new(&number.to_string())
            .size(pitch * 0.4)
            .bold()
            .centred()
            .colour(ink)
            .paint(ui, tile);
    }
}
