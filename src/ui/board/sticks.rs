//! The pile of sticks, and each player's tray.

use super::geometry::Pile;
use super::overlay;
use crate::app::Scene;
use crate::rules::{Game, LastStick, Move, Side, Sticks};
use crate::table::{ByPlayer, Player};
use crate::text::{Text, t};
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{Button, UiExt, Words, paint, pressed};
use crate::ui::theme::{self, ease};
use egui::accesskit::Role;
use egui::{CursorIcon, Id, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

/// Draws the sticks, and returns how many a click asked for.
#[doc(alias = "affiche_situation")]
pub fn show(
    ui: &mut Ui,
    text: &Text,
    scene: &Scene,
    sticks: &Sticks,
    room: Rect,
    has_numbers: bool,
) -> Option<u8> {
    let border = (room.size().min_elem() * 0.035).clamp(9.0, 18.0).round();
    let mut surface = paint::framed_board(ui, room, border).shrink(border * 0.7);
    let caption = surface.cut_top((surface.height() * 0.1).clamp(22.0, 48.0), 0.0);
    let left = t!(text, "sticks-left", count = sticks.left());
    if sticks.left() > 0 {
        ui.place(caption, Words::new(&left).size(caption.height() * 0.56 + 4.0).bold().centred());
    }
    let trays = surface.cut_bottom((surface.height() * 0.22).clamp(44.0, 100.0), border * 0.6);
    let pile = Pile::fit(surface, sticks.rules().count());

    let mut asked = None;
    let mut pointed = 0;
    for number in 1..=sticks.left() {
        let take = sticks.left() - number + 1;
        let in_reach = take <= sticks.reach();
        // The take buttons and the digit keys are the keyboard's way to the sticks.
        let response = ui.interact(pile.place(number), Id::unique(("stick", number)), Sense::CLICK);
        response.widget_info(|| {
            let mut name = vec![t!(text, "stick", number = number)];
            if number == 1 {
                name.push(t!(text, "stick-last"));
            }
            if in_reach {
                name.push(t!(text, "stick-takes", count = take));
            }
            WidgetInfo::labeled(Role::Button, scene.round.first().is_some(), name.join(", "))
        });
        if response.hovered() && in_reach && scene.hand.is_some() {
            pointed = take;
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        asked = asked.or(pressed(&response).then_some(take));
    }
    overlay::paint_groups(ui, scene, sticks, pile);
    let mut taken = paint_trays(ui, text, scene, trays);
    let ending = ease(ui, Id::unique("pile empty"), sticks.left() == 0, theme::LAST_SLIDE)
        * f32::from(sticks.left() == 0);
    let last = taken.pop_if(|_| sticks.left() == 0);
    for number in 1 + u8::from(last.is_some())..=sticks.rules().count() {
        let gone = taken.get(usize::from(sticks.rules().count() - number));
        let slid =
            ease(ui, Id::unique(("slide", number, sticks.rules())), gone.is_some(), theme::SLIDE);
        let lifted = gone.is_none() && sticks.left() - number < pointed;
        let lifted = ease(ui, Id::unique(("lift", number)), lifted, theme::QUICK);
        match gone {
            Some(taken) => paint_taken(ui, pile.parts(number).0, taken, slid, ending),
            None => paint_waiting(ui, scene, sticks, (pile, number), lifted),
        }
    }
    if let Some(last) = last {
        paint_ending(ui, scene, sticks, (pile.parts(1).0, last.player), surface, ending);
    }
    if has_numbers {
        paint_numbers(ui, scene, sticks, pile);
    }
    overlay::paint_takes(ui, scene, sticks, pile);
    asked
}

/// A stick in a tray.
struct Taken {
    player: Player,
    rect: Rect,
    newest: bool,
}

/// Draws the trays, and says where each taken stick goes, in the order of taking.
fn paint_trays(ui: &mut Ui, text: &Text, scene: &Scene, strip: Rect) -> Vec<Taken> {
    let palette = ui.palette();
    let mut takers = Vec::new();
    for (step, (side, played)) in scene.round.game().turns().enumerate() {
        if let Move::Take(count) = played {
            let newest = step + 1 == scene.round.game().moves().len();
            takers.extend(std::iter::repeat_n((scene.player(side), newest), count.into()));
        }
    }
    let mut slots = ByPlayer([(Rect::NOTHING, 0.0); 2]);
    for (player, tray) in Player::BOTH.into_iter().zip(columns(strip, 2, theme::GAP)) {
        let colour = palette.players[player];
        ui.painter().rect_filled(tray, theme::RADIUS, palette.board.lerp_to_gamma(colour, 0.08));
        let mut inside = tray.shrink2(vec2(theme::GAP + 2.0, theme::SMALL_GAP));
        Words::small(&scene.names.labels[player])
            .bold()
            .colour(colour)
            .paint(ui, inside.cut_top(18.0, 2.0));
        inside.max.y -= 2.0;
        let count = takers.iter().filter(|(taker, _)| *taker == player).count();
        ui.describe(tray, &t!(text, "sticks-taken", name = &scene.names[player], count = count));
        let pitch = (inside.width() / count.max(1) as f32).min(inside.height() * 0.2 + 4.0);
        slots[player] = (inside.with_max_x(inside.min.x + pitch * 0.6), pitch);
    }
    let mut place = |(player, newest)| {
        let (rect, pitch) = slots[player];
        slots[player].0 = rect.translate(Vec2::X * pitch);
        Taken { player, rect, newest }
    };
    takers.into_iter().map(&mut place).collect()
}

/// A stick on its way to a tray. The last move leaves its outline in the pile. At the `ending` the
/// trays fade, since how many each has taken counts for nothing.
fn paint_taken(ui: &Ui, home: Rect, taken: &Taken, slid: f32, ending: f32) {
    let palette = ui.palette();
    let colour = palette.players[taken.player];
    if taken.newest && ending == 0.0 {
        let edge = Stroke::new(1.5, palette.board.lerp_to_gamma(colour, 0.6 * slid));
        ui.painter().rect_stroke(home, home.width() / 2.0, edge, StrokeKind::Inside);
    }
    let stain = colour.lerp_to_gamma(palette.board, 0.78 * ending);
    paint::baton(ui.painter(), home.lerp_towards(&taken.rect, slid), (stain, slid));
}

/// The last stick goes to stand over its taker's tray, and a star rises over that of a person who has won.
fn paint_ending(
    ui: &Ui,
    scene: &Scene,
    sticks: &Sticks,
    (home, taker): (Rect, Player),
    room: Rect,
    progress: f32,
) {
    let palette = ui.palette();
    for (player, half) in Player::BOTH.into_iter().zip(columns(room, 2, theme::GAP)) {
        let has_stick = player == taker;
        let has_won = scene.round.winner() == Some(player) && !scene.round.is_defeat();
        let mut places = columns(half, usize::from(has_stick) + usize::from(has_won), 0.0);
        if has_stick {
            let place = places.next().unwrap_or(half);
            let height = home.height().min(place.height() * 0.9);
            let stick = home.lerp_towards(
                &Rect::from_center_size(place.center(), vec2(home.width(), height)),
                progress,
            );
            paint::baton(ui.painter(), stick, (palette.ink, 0.0));
            paint_tip(ui, stick, sticks.rules().last());
        }
        if has_won {
            let place = places.next().unwrap_or(half);
            paint::star(
                ui.painter(),
                place.center(),
                place.size().min_elem() * 0.45 * progress,
                0.0,
            );
        }
    }
}

/// What tells the last stick from the others: a gold star where it wins, and where it loses, a red
/// head with a cross.
fn paint_tip(ui: &Ui, stick: Rect, last: LastStick) {
    let centre = stick.center_top() + Vec2::Y * stick.width() * 0.6;
    match last {
        LastStick::Wins => paint::star(ui.painter(), centre, stick.width() * 1.05, 0.0),
        LastStick::Loses => {
            ui.painter().circle_filled(centre, stick.width() * 0.8, theme::LAST_TIP);
            paint::mark(
                ui.painter(),
                Side::First,
                centre,
                stick.width() * 0.8,
                theme::DAY.card,
                1.0,
            );
        }
    }
}

/// A small picture of a game: each stick in the colour of whoever took it.
pub fn miniature(ui: &Ui, game: &Game, count: u8, first: Player, square: Rect) {
    let takes = game.turns().flat_map(|(side, played)| {
        std::iter::repeat_n(side, if let Move::Take(take) = played { take.into() } else { 0 })
    });
    let mut colours = takes.map(|side| ui.palette().players[first.holder_of(side)]);
    let across = count.div_ceil(count.div_ceil(12));
    let pitch = square.size() / vec2(across.into(), count.div_ceil(across).into());
    for at in (0..count).rev() {
        let centre = square.min
            + (vec2((at % across).into(), (at / across).into()) + Vec2::splat(0.5)) * pitch;
        let half = Vec2::Y * pitch.y * 0.33;
        let colour = colours.next().unwrap_or(theme::WOOD[0]);
        paint::capsule(
            ui.painter(),
            centre - half,
            centre + half,
            (pitch.x * 0.55).min(5.0),
            colour,
        );
    }
}

fn hand_colour(ui: &Ui, scene: &Scene) -> egui::Color32 {
    let palette = ui.palette();
    scene.hand.map_or(palette.soft_ink, |side| palette.players[scene.player(side)])
}

/// Under each stick within reach, how many a click on it takes.
fn paint_numbers(ui: &Ui, scene: &Scene, sticks: &Sticks, pile: Pile) {
    for take in 1..=sticks.reach() {
        let (_, badge) = pile.parts(sticks.left() - take + 1);
        ui.painter().circle_filled(badge.center(), badge.width() / 2.0, hand_colour(ui, scene));
        let digit = take.to_string();
        Words::new(&digit)
            .size(badge.width() * 0.66)
            .bold()
            .centred()
            .colour(ui.palette().on_strong)
            .paint(ui, badge);
    }
}

fn paint_waiting(ui: &Ui, scene: &Scene, sticks: &Sticks, (pile, number): (Pile, u8), lifted: f32) {
    let palette = ui.palette();
    let painter = ui.painter();
    let (home, badge) = pile.parts(number);
    let take = sticks.left() - number + 1;
    let in_reach = take <= sticks.reach();
    let colour = hand_colour(ui, scene);
    if in_reach {
        let place = pile.place(number).shrink2(vec2(1.0, 0.0)).with_max_y(badge.center().y);
        painter.rect_filled(place, pile.place.x * 0.3, colour.gamma_multiply(0.1 + 0.12 * lifted));
    }
    let rect = home.translate(Vec2::Y * -pile.lift() * lifted * 0.8);
    let shadow = egui::epaint::RectShape::filled(
        home.translate(vec2(0.14, 0.16) * home.width()),
        home.width() / 2.0,
        palette.shadow,
    );
    painter.add(shadow.with_blur_width(home.width() * (0.3 + 0.3 * lifted)));
    paint::baton(painter, rect, (colour, 0.0));
    if number == 1 {
        paint_tip(ui, rect, sticks.rules().last());
    }
}

/// One button for each take up to the limit. Returns the one pressed, even if it can't be played.
pub fn take_buttons(
    ui: &mut Ui,
    text: &Text,
    scene: &Scene,
    sticks: &Sticks,
    row: Rect,
) -> Option<Move> {
    let most = sticks.rules().max_take();
    let row = Rect::from_center_size(
        row.center(),
        vec2(row.width().min(f32::from(most) * 150.0), row.height()),
    );
    let colour = ui.palette().players[scene.player(sticks.turn())];
    let mut asked = None;
    for (take, place) in (1..=most).zip(columns(row, most.into(), theme::SMALL_GAP + 2.0)) {
        let name = t!(text, "take", count = take);
        let label = if place.width() < Words::small(&name).bold().width(ui) + theme::MARGIN {
            take.to_string()
        } else {
            name.clone()
        };
        let name: Vec<_> =
            [name].into_iter().chain(overlay::remarks(text, scene, Move::Take(take))).collect();
        let button =
            Button::new(("take", take), label).named(name.join(", ")).fill(colour).home(take == 1);
        let button = button.enabled(scene.hand.is_some() && take <= sticks.reach()).refusable();
        if ui.place(place, button).changed() {
            asked = Some(Move::Take(take));
        }
    }
    asked
}
