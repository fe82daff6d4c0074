//! The strip of winning and losing numbers.

use crate::app::pages::{NumbersAction, NumbersPage};
use crate::text::t;
use crate::ui::View;
use crate::ui::art::lessons;
use crate::ui::kit::{Button, Icon, UiExt, paint};
use crate::ui::parts::{header, panes, rules};
use crate::ui::theme;
use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

const LARGEST_TILE: f32 = 120.0;

/// The steps and the rules, beside the numbers.
pub fn show(ui: &mut Ui, view: &mut View, page: &NumbersPage) {
    let text = view.text;
    let count = page.rules.count();
    panes::titled_side(ui, view, &t!(text, "strip"), |ui, view| {
        let next = Button::new("next", t!(text, "strip-next"))
            .icon(Icon::Step)
            .primary()
            .repeats()
            .home(true);
        view.button(
            ui,
            next.enabled(page.coloured < count),
            NumbersAction::Colour(page.coloured + 1),
        );
        let none = (Button::new("none", t!(text, "lesson-reset")), NumbersAction::Colour(0).into());
        view.buttons(
            ui,
            [
                none,
                (Button::new("all", t!(text, "strip-all")), NumbersAction::Colour(count).into()),
            ],
        );
        view.ask_some(rules::show(ui, text, &page.rules.into()).map(NumbersAction::Rules));
        ui.caption(&text.rule(&page.rules.into()));
    });
    panes::centre(ui, view, |ui, view, room| centre(ui, view, page, room));
}

/// The numbers, in rows. A losing one is dark and says so; the last one's reach is outlined.
fn centre(ui: &mut Ui, view: &mut View, page: &NumbersPage, mut room: Rect) {
    let text = view.text;
    let count = page.rules.count();
    let wins = page.wins();
    header::above(ui, view, &mut room);
    paint::shadow(ui, room, theme::BOARD_HEIGHT, 1.0);
    let surface = paint::framed_board(ui, room, theme::MARGIN).shrink(theme::GAP);
    let pitch = |across: u8| {
        (surface.size() / vec2(across.into(), count.div_ceil(across).into()))
            .min_elem()
            .min(LARGEST_TILE)
    };
    // Rows of whole periods put the losing numbers in columns: one, unless the tiles would be tiny.
    let period = page.rules.max_take() + 1;
    let widths = (1..=count.div_ceil(period)).map(|periods| periods * period);
    let across = widths.clone().find(|&across| pitch(across) >= theme::TARGET);
    let across = across.or(widths.max_by(|&a, &b| pitch(a).total_cmp(&pitch(b)))).unwrap_or(period);
    let pitch = pitch(across);
    let shape = vec2(across.into(), count.div_ceil(across).into());
    let origin = surface.center() - shape * pitch / 2.0;
    for number in 1..=count {
        let at = vec2(((number - 1) % across).into(), ((number - 1) / across).into());
        let square = Rect::from_min_size(origin + at * pitch, Vec2::splat(pitch));
        let verdict = (number <= page.coloured).then(|| wins[usize::from(number)]);
        let word = match verdict {
            None => String::new(),
            Some(true) => t!(text, "number-wins"),
            Some(false) => t!(text, "number-loses"),
        };
        let tile = lessons::number_tile(ui, square, number, verdict, &word);
        if number == page.coloured || page.reach().contains(&number) {
            let width = if number == page.coloured { theme::BOLD_EDGE } else { theme::HAIRLINE };
            let edge = Stroke::new(width, ui.palette().ink);
            ui.painter().rect_stroke(tile, theme::RADIUS, edge, StrokeKind::Outside);
        }
        let said =
            verdict.map_or_else(|| number.to_string(), |wins| text.strip_verdict(number, wins));
        ui.describe(tile, &said);
    }
}
