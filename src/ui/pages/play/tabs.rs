//! The choice of game.

use crate::app::PlayAction;
use crate::rules::GameKind;
use crate::text::t;
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{UiExt, Words, focus, is_clicked, note_chosen};
use crate::ui::theme::{self, ease};
use crate::ui::{View, art};
use egui::accesskit::Role;
use egui::{CursorIcon, Id, Rect, Response, Stroke, StrokeKind, Ui, WidgetInfo};

/// Two illustrated tabs.
pub fn show(ui: &mut Ui, view: &mut View) {
    let tabs = [
        (GameKind::Sticks, t!(view.text, "sticks")),
        (GameKind::Grid, t!(view.text, "tic-tac-toe")),
    ];
    let places = columns(ui.row(view.size(theme::TAB)), tabs.len(), theme::GAP);
    ui.region("tabs", |ui| {
        for ((game, label), place) in tabs.into_iter().zip(places) {
            let response = tab(ui, game, &label, view.app.play().current() == game, place);
            view.ask_if(is_clicked(&response), PlayAction::Choose(game));
        }
    });
}

fn tab(ui: &Ui, game: GameKind, label: &str, is_chosen: bool, place: Rect) -> Response {
    let palette = ui.palette();
    let response = ui.control(Id::unique(("tab", game)), place);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, label));
    let words = Words::new(label).centred();
    let (edge, words) = if is_chosen {
        note_chosen(ui, response.id);
        (Stroke::new(theme::EDGE, palette.strong), words.bold())
    } else {
        (Stroke::new(theme::HAIRLINE, palette.line), words.colour(palette.soft_ink))
    };
    let lit = ease(ui, response.id, is_chosen || response.hovered(), theme::QUICK);
    let fill = palette.panel.lerp_to_gamma(palette.card, lit);
    ui.painter().rect(place, theme::CARD_RADIUS, fill, edge, StrokeKind::Inside);
    let mut inside = place.shrink(theme::SMALL_GAP + theme::HAIRLINE);
    words.paint(ui, inside.cut_bottom(theme::CAPTION, 0.0));
    art::games::paint(ui, game, inside);
    focus::ring(ui, &response, place, theme::CARD_RADIUS);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
