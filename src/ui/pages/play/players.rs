//! The two player cards. Each is as high during a game as before it, so that no name moves.

use crate::app::{Action, Dialog, PlayAction, Scene};
use crate::rules::{GameKind, Position};
use crate::table::{Player, Seat};
use crate::text::t;
use crate::ui::View;
use crate::ui::art::face::{self, Mood};
use crate::ui::kit::layout::{self, Cut};
use crate::ui::kit::{Button, Choice, UiExt, Words, paint};
use crate::ui::theme::{self, ease};
use egui::{Color32, Id, Rect, Stroke, Ui};

/// The share of its badge that a mark fills.
const MARK: f32 = 0.54;

/// Both cards. The one of the player to move is lit, and at the end that of a person who has won.
pub fn show(ui: &mut Ui, view: &mut View, scene: &Scene) {
    let palette = ui.palette();
    for player in Player::BOTH {
        let winner = scene.round.winner().filter(|_| !scene.round.is_defeat());
        let is_active = scene.round.to_move().or(winner) == Some(player);
        let lit = ease(ui, Id::unique(("card", player)), is_active, theme::QUICK);
        let edge =
            Stroke::new(theme::EDGE, palette.well.lerp_to_gamma(palette.players[player], lit));
        let card = layout::card(ui).fill(palette.card.lerp_to_gamma(palette.tint(player), lit));
        card.stroke(edge).inner_margin(theme::GAP - theme::EDGE).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
            heading(ui, view, scene, player);
            if view.app.play().is_unfolded() {
                seat(ui, view, player, scene.round.players()[player].seat);
            } else {
                state(ui, view, scene, player, lit);
            }
        });
    }
}

/// The badge, the name and the score.
fn heading(ui: &mut Ui, view: &mut View, scene: &Scene, player: Player) {
    let text = view.text;
    let mut rest = ui.row(theme::TARGET);
    let shown = &text.names(&scene.round.players().seated).labels[player];
    badge(ui, view, scene, player, rest.cut_left(theme::TARGET, theme::GAP));
    let score = rest.cut_right(theme::TARGET + theme::SMALL_GAP, theme::SMALL_GAP);
    super::name::show(ui, view, player, &scene.round.players()[player], shown, rest);
    let wins = view.app.play().score().wins[player];
    let count = wins.to_string();
    let number = Words::heading(&count).size(theme::TITLE[0]).colour(ui.palette().players[player]);
    number.centred().paint(ui, score);
    ui.describe(score, &t!(text, "score-wins", name = shown, count = wins));
}

/// A disc of the player's colour. Their mark traces itself on it once they have one.
fn badge(ui: &mut Ui, view: &View, scene: &Scene, player: Player, rect: Rect) {
    let palette = ui.palette();
    // Before a game, the card has no other room for a computer's face.
    if let Some(step) = scene.round.players()[player].seat.step()
        && view.app.play().is_unfolded()
        && (scene.round.first().is_none() || scene.position.kind() == GameKind::Sticks)
    {
        return face::paint(ui.painter(), rect.expand(theme::SLIVER), step, Mood::Calm);
    }
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, palette.players[player]);
    let first = scene.round.first().filter(|_| matches!(scene.position, Position::Grid(_)));
    let traced = ease(ui, Id::unique(("badge", player)), first.is_some(), theme::SLIDE);
    let Some(side) = first.map(|first| player.side(first)) else {
        Words::heading(&player.number().to_string())
            .centred()
            .colour(palette.on_strong)
            .paint(ui, rect);
        return;
    };
    paint::mark(ui.painter(), side, rect.center(), rect.width() * MARK, palette.on_strong, traced);
    ui.describe(
        rect,
        &t!(view.text, "has-mark", name = &scene.names[player], mark = side.letter()),
    );
}

/// The height of a computer's card under its name: two rows, beside its face.
const PORTRAIT: f32 = 2.0 * theme::TARGET + theme::SMALL_GAP;

/// During a game: whose turn it is, and which computer this is.
fn state(ui: &mut Ui, view: &View, scene: &Scene, player: Player, lit: f32) {
    let text = view.text;
    let palette = ui.palette();
    let round = &scene.round;
    let word = match (round.to_move(), round.winner()) {
        (Some(mover), _) if mover == player && round.is_person(player) => t!(text, "card-turn"),
        (Some(mover), _) if mover == player && round.is_paused() => t!(text, "paused"),
        (Some(mover), _) if mover == player => t!(text, "thinking"),
        (_, Some(winner)) if winner == player => t!(text, "card-winner"),
        _ if round.game().outcome().is_some() => String::new(),
        _ => t!(text, "card-waiting"),
    };
    let opponent = opponent(view, player);
    let mut row = ui.row(if opponent.is_some() { PORTRAIT } else { theme::TARGET });
    if let Some(opponent) = opponent {
        let portrait = row.cut_left(PORTRAIT - theme::GAP, theme::SMALL_GAP);
        if let Some(step) = round.players()[player].seat.step() {
            face::paint(ui.painter(), portrait, step, Mood::of(round, player));
        }
        let label = if word.is_empty() {
            row
        } else {
            row.cut_top(PORTRAIT - theme::LINE - theme::SLIVER, 0.0)
        };
        ui.place(label, Words::small(&opponent).colour(palette.soft_ink).centred());
    } else {
        row = row.shrink(theme::SLIVER);
    }
    let fill = Color32::TRANSPARENT.lerp_to_gamma(palette.players[player], lit);
    ui.painter().rect_filled(row, theme::RADIUS - theme::SLIVER, fill);
    let words = Words::small(&word)
        .centred()
        .colour(palette.soft_ink.lerp_to_gamma(palette.on_strong, lit));
    if lit > 0.5 { words.bold() } else { words }.paint(ui, row);
}

/// The step that has this place, if one of ours does.
fn opponent(view: &View, player: Player) -> Option<String> {
    let play = view.app.play();
    match (play.round().players()[player].seat, play.step(player)) {
        (Seat::Computer(step), _) => Some(view.text.step(step)),
        (Seat::Even(Some(played)), Some(step)) if step != played && !play.is_unfolded() => {
            Some(t!(view.text, "even-match-next", step = step.number()))
        }
        (Seat::Even(_), Some(step)) => Some(t!(view.text, "even-match-at", step = step.number())),
        (Seat::Even(_), None) => Some(t!(view.text, "even-match")),
        _ => None,
    }
}

fn named(view: &View, player: Player, choice: &str) -> String {
    t!(view.text, "player-choice", number = player.number(), choice = choice)
}

/// Person or computer, and the button that says which computer.
fn seat(ui: &mut Ui, view: &mut View, player: Player, seat: Seat) {
    let text = view.text;
    let opponent = opponent(view, player);
    let computer = if opponent.is_some() { seat } else { Seat::Even(None) };
    let seats = [(Seat::Person, t!(text, "person")), (computer, t!(text, "computer"))]
        .into_iter()
        .chain((seat == Seat::Program).then(|| (seat, t!(text, "program"))))
        .map(|(value, label)| Choice {
            value,
            name: named(view, player, &label.to_lowercase()),
            label,
        });
    let picked = ui.choose(("seat", player), seats.collect(), &seat);
    view.ask_some(picked.map(|seat| PlayAction::Seat(player, seat)));
    if let Some(label) = opponent {
        let name = format!("{}, {label}", named(view, player, &t!(text, "opponent")));
        let is_open = view.app.dialog() == Some(&Dialog::Opponent(player));
        let button = Button::new(("opponent", player), label).named(name).unfolds(is_open);
        let row = ui.row(theme::TARGET);
        view.on(ui.place(row, button), Action::Show(Some(Dialog::Opponent(player))));
    }
}

/// The button that opens the ladder.
pub fn opponent_id(player: Player) -> Id {
    Id::unique(("opponent", player))
}
