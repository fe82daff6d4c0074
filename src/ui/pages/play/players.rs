//! The two player cards: mark, name, score, and who sits there.

use crate::app::{PlayAction, Scene};
use crate::engine::{Level, Step};
use crate::rules::Position;
use crate::table::{Player, Seat};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{self, Cut, row};
use crate::ui::kit::{Choice, Words, choose, describe, paint};
use crate::ui::theme::{self, Palette, ease};
use egui::{Id, Rect, Stroke, Ui};

/// Both cards. The one of the player to move is lit.
pub fn show(ui: &mut Ui, view: &mut View, scene: &Scene) {
    let palette = Palette::of(ui);
    for player in Player::BOTH {
        let active = scene.round.to_move() == Some(player);
        let lit = ease(ui, Id::unique(("card", player)), active, theme::QUICK);
        let edge = Stroke::new(
            2.0,
            palette.line.gamma_multiply(0.6).lerp_to_gamma(palette.players[player], lit),
        );
        let card = layout::card(ui).fill(palette.card.lerp_to_gamma(palette.tint(player), lit));
        card.stroke(edge).inner_margin(theme::GAP - 2.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
            heading(ui, view, scene, player);
            seat(ui, view, player, scene.round.players()[player].seat);
        });
    }
}

/// The badge, the name and the score.
fn heading(ui: &mut Ui, view: &mut View, scene: &Scene, player: Player) {
    let text = view.text;
    let colour = Palette::of(ui).players[player];
    let mut rest = row(ui, theme::TARGET);
    let shown = &text.names(&scene.round.players().seated).labels[player];
    badge(ui, view, scene, player, rest.cut_left(theme::TARGET, theme::GAP));
    let score = rest.cut_right(theme::TARGET + theme::SMALL_GAP, theme::SMALL_GAP);
    super::name::show(ui, view, player, &scene.round.players()[player], shown, rest);
    let wins = view.app.play().score().wins[player];
    Words::new(&wins.to_string())
        .size(theme::TITLE[0])
        .bold()
        .centred()
        .colour(colour)
        .paint(ui, score);
    describe(ui, score, &t!(text, "score-wins", name = shown, count = wins));
}

/// Person or computer, and the computer's level.
fn seat(ui: &mut Ui, view: &mut View, player: Player, seat: Seat) {
    let text = view.text;
    let named = |choice: &str| t!(text, "player-choice", number = player.number(), choice = choice);
    let is_built_in = !matches!(seat, Seat::Person | Seat::Program);
    let computer = if is_built_in { seat } else { Seat::Even(None) };
    let seats = [(Seat::Person, t!(text, "person")), (computer, t!(text, "computer"))]
        .into_iter()
        .chain((seat == Seat::Program).then(|| (seat, t!(text, "program"))))
        .map(|(value, label)| Choice { value, name: named(&label.to_lowercase()), label });
    let mut picked = choose(ui, ("seat", player), seats.collect(), &seat);
    if is_built_in {
        picked = picked.or(even_match(ui, view, player, named(&t!(text, "even-match"))));
        let levels = Level::ALL.iter().map(|&level| {
            let label = text.level(level);
            Choice { value: Seat::Computer(level), name: named(&label), label }
        });
        picked = picked.or(choose(ui, ("level", player), levels.collect(), &seat));
    }
    view.ask_some(picked.map(|seat| PlayAction::Seat(player, seat)));
}

/// The choice of Even match. Once chosen it shows its step, and a star when that has just risen.
fn even_match(ui: &mut Ui, view: &View, player: Player, mut name: String) -> Option<Seat> {
    let play = view.app.play();
    let mut label = t!(view.text, "even-match");
    if let Some(step) = play.step(player) {
        name = format!("{name}, {}", t!(view.text, "even-step", step = step.number()));
        label = format!("{label} · {}/{}", step.number(), Step::LAST.number());
    }
    let corner = ui.cursor().min;
    let picked = choose(
        ui,
        ("even", player),
        vec![Choice { value: true, label, name }],
        &(play.round().players()[player].seat.kind() == Seat::Even(None)),
    );
    let risen = ease(
        ui,
        Id::unique(("rise", player)),
        play.step_change().is_some_and(|(place, played, next)| place == player && next > played),
        theme::LAST_SLIDE,
    );
    if risen > 0.0 {
        paint::star(
            ui.painter(),
            corner + egui::Vec2::splat(theme::TARGET / 2.0),
            theme::MARGIN * risen,
            (1.0 - risen) * 4.0,
        );
    }
    picked.map(|_| Seat::Even(None))
}

/// A disc of the player's colour, with their mark once they have one.
fn badge(ui: &mut Ui, view: &View, scene: &Scene, player: Player, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, palette.players[player]);
    if let (Position::Grid(_), Some(first)) = (scene.position, scene.round.first()) {
        let side = player.side(first);
        paint::mark(ui.painter(), side, rect.center(), rect.width() * 0.54, palette.on_strong, 1.0);
        describe(
            ui,
            rect,
            &t!(view.text, "has-mark", name = &scene.names[player], mark = side.letter()),
        );
    } else {
        Words::heading(&player.number().to_string())
            .centred()
            .colour(palette.on_strong)
            .paint(ui, rect);
    }
}
