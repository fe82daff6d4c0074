//! The two player cards: mark, name, score, and who sits there.

use crate::app::SettingChange;
use crate::engine::Level;
use crate::rules::Position;
use crate::table::{Contestant, Player, Seat};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{Cut, row};
use crate::ui::kit::{Choice, Field, Words, choose, describe, paint};
use crate::ui::theme::{self, Palette, ease};
use egui::{Id, Rect, Stroke, StrokeKind, Ui};

/// Both cards. The one of the player to move is lit.
pub fn show(ui: &mut Ui, view: &mut View) {
    for player in Player::BOTH {
        card(ui, view, player);
    }
}

fn card(ui: &mut Ui, view: &mut View, player: Player) {
    let palette = Palette::of(ui);
    let seat = view.app.settings().players[player].seat;
    let rows = if seat == Seat::Person { 2.0 } else { 3.0 };
    let rect =
        row(ui, rows * (theme::TARGET + theme::SMALL_GAP) + 2.0 * theme::GAP - theme::SMALL_GAP);
    let active = view.app.table().round().to_move() == Some(player);
    let lit = ease(ui, Id::unique(("card", player)), active, theme::QUICK);
    let edge =
        Stroke::new(1.0 + 1.5 * lit, palette.line.lerp_to_gamma(palette.players[player], lit));
    let fill = palette.card.lerp_to_gamma(palette.tint(player), lit);
    ui.painter().rect(rect, theme::CARD_RADIUS, fill, edge, StrokeKind::Inside);

    let mut inside = rect.shrink(theme::GAP);
    let mut top = inside.cut_top(theme::TARGET, theme::SMALL_GAP);
    badge(ui, view, player, top.cut_left(theme::TARGET, theme::GAP));
    let score = top.cut_right(theme::TARGET + theme::SMALL_GAP, theme::SMALL_GAP);
    name_field(ui, view, player, top);
    let wins = view.app.score().wins[player];
    Words::new(&wins.to_string())
        .size(24.0)
        .bold()
        .centred()
        .colour(palette.players[player])
        .paint(ui, score);
    describe(
        ui,
        score,
        &t!(view.text, "score-wins", name = &view.scene.names[player], count = wins),
    );

    let text = view.text;
    let named = |choice: &str| t!(text, "player-choice", number = player.number(), choice = choice);
    let computer = if seat == Seat::Person { Seat::Computer(Level::Medium) } else { seat };
    let seats = [(Seat::Person, t!(text, "person")), (computer, t!(text, "computer"))];
    let seats =
        seats.map(|(value, label)| Choice { value, name: named(&label.to_lowercase()), label });
    let place = inside.cut_top(theme::TARGET, theme::SMALL_GAP);
    let mut picked = choose(ui, ("seat", player), place, seats.into(), &seat);
    if seat != Seat::Person {
        let levels = Level::ALL.iter().map(|&level| {
            let label = text.level(level);
            Choice { value: Seat::Computer(level), name: named(&label), label }
        });
        picked = picked.or(choose(ui, ("level", player), inside, levels.collect(), &seat));
    }
    view.ask_some(picked.map(|seat| SettingChange::Seat(player, seat)));
}

/// A disc of the player's colour, with their mark once they have one.
fn badge(ui: &mut Ui, view: &View, player: Player, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, palette.players[player]);
    if let (Position::Grid(_), Some(first)) = (view.scene.position, view.scene.first) {
        let side = player.side(first);
        paint::mark(ui.painter(), side, rect.center(), rect.width() * 0.54, palette.on_strong, 1.0);
        describe(
            ui,
            rect,
            &t!(view.text, "has-mark", name = &view.scene.names[player], mark = side.letter()),
        );
    } else {
        Words::heading(&player.number().to_string())
            .centred()
            .colour(palette.on_strong)
            .paint(ui, rect);
    }
}

fn name_field(ui: &mut Ui, view: &mut View, player: Player, rect: Rect) {
    let mut name = view.app.settings().players[player].name.clone();
    let field = Field {
        id: Id::unique(("name", player)),
        name: &t!(view.text, "player-name", number = player.number()),
        placeholder: &view.scene.names[player],
        limit: Contestant::NAME_LIMIT,
        colour: Palette::of(ui).players[player],
    };
    let changed = field.show(ui, rect, &mut name).changed();
    view.ask_if(changed, SettingChange::Name(player, name));
}
