//! The games that start in one click, as pictures.

use crate::app::pages::learn::presets;
use crate::app::pages::{LearnAction, LearnPage};
use crate::rules::{Game, Position};
use crate::table::Player;
use crate::text::t;
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{Button, CardButton, UiExt, Words};
use crate::ui::{View, board, theme};
use egui::{Id, Rect, Ui, Vec2, vec2};

/// The least width of a game's card, and the side of its picture in a narrow and in a wide window.
const WIDTH: f32 = 112.0;
const PICTURE: [f32; 2] = [64.0, 150.0];
/// The most cards on a line: there are this many grids.
const ACROSS: usize = 5;

/// The piles, then the grids, and the button that solves them.
pub fn show(ui: &mut Ui, view: &mut View, page: &LearnPage) {
    let text = view.text;
    ui.add(
        Words::new(&t!(text, "presets")).size(view.size(theme::TITLE)).bold().centred().level(2),
    );
    let games: Vec<(usize, Position)> = presets().into_iter().enumerate().collect();
    let across = if ui.available_width() >= WIDTH * ACROSS as f32 { ACROSS } else { 2 };
    let pitch = (ui.available_width() + theme::GAP) / across as f32;
    let verdict = |index: usize| page.values.get(index).map(|&value| text.perfect_play(value));
    let tallest = |ui: &Ui, words: &dyn Fn(&(usize, Position)) -> Option<String>| {
        let height =
            |words: String| Words::new(&words).bold().measure(ui, pitch - 3.0 * theme::GAP).y;
        games.iter().filter_map(words).map(height).fold(0.0, f32::max)
    };
    let name_height = tallest(ui, &|(_, start)| Some(text.short_rules(start)));
    let verdict_height = tallest(ui, &|&(index, _)| verdict(index));
    let picture = view.size(PICTURE).min(pitch - 3.0 * theme::GAP);
    let kinds = games.chunk_by(|(_, one), (_, other)| one.kind() == other.kind());
    for line in kinds.flat_map(|games| games.chunks(across)) {
        let strip = ui.row(picture + name_height + verdict_height + 4.0 * theme::GAP);
        let strip = Rect::from_center_size(
            strip.center(),
            vec2(pitch * line.len() as f32 - theme::GAP, strip.height()),
        );
        for (&(index, start), card) in line.iter().zip(columns(strip, line.len(), theme::GAP)) {
            let name = text.short_rules(&start);
            let button =
                CardButton { id: Id::unique(("preset", start)), name: &name, enabled: true };
            view.on(ui.place(card, button), LearnAction::Start(start));
            let mut rest = card.shrink2(vec2(theme::GAP, theme::MARGIN));
            let centre = rest.cut_top(picture, theme::GAP).center();
            let square = Rect::from_center_size(centre, Vec2::splat(picture));
            board::thumbnail(ui, &Game::new(start), Player::One, square);
            Words::new(&name).bold().centred().paint(ui, rest.cut_top(name_height, 0.0));
            if let Some(verdict) = verdict(index) {
                ui.place(rest, Words::new(&verdict).centred());
            }
        }
    }
    let solve =
        Button::new("solve", t!(text, "perfect-ask")).enabled(!view.context.settings.contest);
    view.button(ui, solve, LearnAction::SolvePresets);
}
