//! The choice of game.

use crate::app::PlayAction;
use crate::rules::GameKind;
use crate::rules::Side;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{Cut, columns, row};
use crate::ui::kit::{Words, focus, paint};
use crate::ui::theme::{self, Palette, ease};
use egui::accesskit::Role;
use egui::{CursorIcon, Id, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

/// Two illustrated tabs.
pub fn show(ui: &mut Ui, view: &mut View) {
    let palette = Palette::of(ui);
    let tabs = [
        (GameKind::Sticks, t!(view.text, "sticks")),
        (GameKind::Grid, t!(view.text, "tic-tac-toe")),
    ];
    let places = columns(row(ui, view.size(theme::TAB)), 2, theme::GAP);
    for ((game, label), place) in tabs.into_iter().zip(places) {
        let response = ui.interact(place, Id::unique(("tab", game)), Sense::click());
        let on = view.app.play().current() == game;
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, &label));
        let lit = ease(ui, response.id, on || response.hovered(), theme::QUICK);
        let edge =
            if on { Stroke::new(2.0, palette.strong) } else { Stroke::new(1.0, palette.line) };
        ui.painter().rect(
            place,
            theme::CARD_RADIUS,
            palette.panel.lerp_to_gamma(palette.card, lit),
            edge,
            StrokeKind::Inside,
        );
        let mut inside = place.shrink(theme::SMALL_GAP + 1.0);
        let words = Words::new(&label).centred();
        (if on { words.bold() } else { words.colour(palette.soft_ink) })
            .paint(ui, inside.cut_bottom(theme::CAPTION, 0.0));
        illustrate(ui, game, inside.center(), inside.height() - 6.0);
        focus::ring(ui, &response, place, theme::CARD_RADIUS);
        view.ask_if(
            crate::ui::kit::is_clicked(&response.on_hover_cursor(CursorIcon::PointingHand)),
            PlayAction::Choose(game),
        );
    }
}

fn illustrate(ui: &Ui, game: GameKind, centre: Pos2, height: f32) {
    let [blue, orange] = Palette::of(ui).players.0;
    match game {
        GameKind::Sticks => {
            for slot in -2..=2i8 {
                let rect = Rect::from_center_size(
                    centre + vec2(f32::from(slot) * 11.0, 0.0),
                    vec2(6.5, height),
                );
                paint::baton(ui.painter(), rect, (orange, f32::from(slot == 2)));
            }
        }
        GameKind::Grid => {
            for (slot, side, colour) in
                [(-1.0, Side::First, blue), (0.0, Side::Second, orange), (1.0, Side::First, blue)]
            {
                paint::mark(
                    ui.painter(),
                    side,
                    centre + vec2(slot * height * 0.88, 0.0),
                    height * 0.72,
                    colour,
                    1.0,
                );
            }
        }
    }
}
