//! Who was winning, move by move.

use crate::app::pages::{ReviewAction, ReviewPage};
use crate::table::Player;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{UiExt, Words, focus, paint};
use crate::ui::theme;
use egui::accesskit::Action;
use egui::{Id, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

/// The graph's height, at least and at most. It has this share of the window's.
const GRAPH: (f32, f32) = (104.0, 230.0);
const SHARE: f32 = 0.22;
/// The share of its move's width that a point's radius takes.
const POINT: f32 = 0.35;

pub fn id() -> Id {
    Id::unique("graph")
}

/// Player 1's wins are at the top, and player 2's at the bottom. It is a slider over the moves.
pub fn show(ui: &mut Ui, view: &mut View, review: &ReviewPage) {
    let names = review.names(view.text);
    let palette = ui.palette();
    let card = ui.row((ui.content_rect().height() * SHARE).clamp(GRAPH.0, GRAPH.1));
    let count = review.count();
    paint::card(ui, card);
    let mut plot = card.shrink2(vec2(theme::MARGIN + theme::SLIVER, theme::SMALL_GAP));
    let axis = plot.cut_bottom(theme::CAPTION, 0.0);
    for (player, strip) in [
        (Player::One, plot.cut_top(theme::CAPTION, theme::GAP)),
        (Player::Two, plot.cut_bottom(theme::CAPTION, theme::GAP)),
    ] {
        Words::small(&names.labels[player]).bold().colour(palette.players[player]).paint(ui, strip);
    }
    let pitch = plot.width() / count.max(1) as f32;
    let point = |step: usize, score: f32| {
        pos2(plot.left() + pitch * step as f32, plot.center().y - score * plot.height() / 2.0)
    };
    for number in (0..=count).step_by(if count < 10 { 1 } else { 5 * count.div_ceil(35) }) {
        let place = Rect::from_center_size(
            pos2(point(number, 0.0).x, axis.center().y),
            vec2(theme::TARGET, axis.height()),
        );
        Words::small(&number.to_string()).centred().colour(palette.soft_ink).paint(ui, place);
    }
    let painter = ui.painter();
    painter.rect_filled(
        Rect::from_two_pos(point(review.step, 1.0), point(review.step, -1.0))
            .expand(theme::ICON_GAP),
        theme::ICON_GAP,
        palette.well,
    );
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(theme::HAIRLINE, palette.line));
    let known: Vec<_> =
        (0..=count).filter_map(|step| Some((step, review.standing(step)?))).collect();
    painter.line(
        known.iter().map(|&(step, (score, _))| point(step, score)).collect(),
        Stroke::new(theme::EDGE, palette.soft_ink),
    );
    for (step, (score, proven)) in known {
        let leader = (score != 0.0).then_some(if score > 0.0 { Player::One } else { Player::Two });
        let colour = leader.map_or(palette.soft_ink, |player| palette.players[player]);
        let radius = (pitch * POINT).clamp(theme::EDGE, theme::DOT);
        painter.circle(
            point(step, score),
            radius,
            if proven { colour } else { palette.card },
            Stroke::new(theme::HAIRLINE, colour),
        );
        if review.mistakes().any(|(at, _)| at == step) {
            painter.circle_stroke(
                point(step, score),
                radius + theme::BOLD_EDGE,
                Stroke::new(theme::EDGE, palette.alert),
            );
        }
    }

    let legend = t!(view.text, "review-legend");
    let response = ui.interact(card, id(), Sense::click_and_drag());
    let response = response.on_hover_ui(|ui| _ = ui.label(&legend));
    response.widget_info(|| {
        WidgetInfo::slider(true, review.step as f64, t!(view.text, "review-graph"))
    });
    ui.accesskit_node_builder(response.id, |node| {
        node.set_description(legend.as_str());
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(count as f64);
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });
    focus::ring(ui, &response, card, theme::CARD_RADIUS);
    if let Some(pointer) = response.interact_pointer_pos() {
        let wanted = (((pointer.x - plot.left()) / pitch).round() as usize).min(count);
        view.ask_if(
            wanted != review.step || review.open_line.is_some(),
            ReviewAction::Seek(wanted),
        );
    }
    let steps = focus::steps(ui, &response) as isize;
    view.ask_if(steps != 0, ReviewAction::Step(steps));
}
