//! The review's graph and its list of mistakes.

use crate::app::pages::review::Detour;
use crate::app::pages::{ReviewAction, ReviewPage};
use crate::app::{self, Screen};
use crate::table::{Command, Player, Table};
use crate::text::{Names, t};
use crate::ui::View;
use crate::ui::kit::layout::{Cut, row};
use crate::ui::kit::{Button, Icon, Words, focus, paint, pressed};
use crate::ui::parts::toolbar::Tools;
use crate::ui::parts::{header, panes, stage};
use crate::ui::theme::{self, Palette};
use egui::accesskit::{Action, Role};
use egui::{CursorIcon, Id, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

/// The graph's height, in a narrow and in a wide window.
const GRAPH: [f32; 2] = [170.0, 250.0];

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View, review: &ReviewPage) {
    panes::titled_side(ui, view, &t!(view.text, "review-title"), |ui, view| side(ui, view, review));
    let again =
        header::next_button(t!(view.text, "try-again"), ReviewAction::Take(Detour::TryAgain));
    let banner = Vec::from_iter((review.detour() == Some(Detour::TryAgain)).then_some(again));
    panes::centre(ui, view, |ui, view, room| stage::show(ui, view, room, banner, Tools::WithUndo));
    if review.detour() == Some(Detour::Why) {
        focus::offer_home(ui, Id::unique("line"));
    }
}

fn side(ui: &mut Ui, view: &mut View, review: &ReviewPage) {
    let (text, palette) = (view.text, Palette::of(ui));
    let Some(scene) = view.scene else { return };
    if let Some(kind) = review.detour() {
        return detour(ui, view, review, kind);
    }
    graph(ui, view, review, &scene.names);
    let (step, count) = (review.step, review.count());
    let seek = |key, label, icon, to: usize| {
        (
            Button::new(key, label).icon(icon).icon_only(true).repeats().enabled(to != step),
            ReviewAction::Seek(to).into(),
        )
    };
    view.buttons(
        ui,
        [
            seek("earlier move", t!(text, "review-previous"), Icon::Back, step.saturating_sub(1)),
            seek("later move", t!(text, "review-next"), Icon::Forward, count.min(step + 1)),
        ],
    );
    let why = Button::new("why", t!(text, "review-why")).icon(Icon::Play).primary();
    let again = Button::new("again", t!(text, "try-again")).icon(Icon::Again);
    view.button(
        ui,
        why.enabled(review.mistake().is_some_and(|mistake| !mistake.line.is_empty())),
        ReviewAction::Take(Detour::Why),
    );
    view.button(
        ui,
        again.enabled(scene.position.outcome().is_none()),
        ReviewAction::Take(Detour::TryAgain),
    );

    let done = review.findings.done;
    if done < count {
        Words::small(&t!(text, "review-progress", done = done, count = count)).flow(ui);
        let label =
            if review.is_analysing() { t!(text, "review-stop") } else { t!(text, "review-go-on") };
        let button = Button::new("analyse", label).enabled(view.app.offers_coach());
        view.button(ui, button, ReviewAction::Analyse(!review.is_analysing()));
    } else {
        Words::new(&t!(text, "review-found", count = review.mistakes().count())).bold().flow(ui);
        match review.lost_from_the_start() {
            Some((loser, true)) => {
                Words::new(&t!(text, "review-lost", name = &scene.names[loser])).flow(ui)
            }
            Some((loser, false)) => {
                Words::new(&t!(text, "review-seems-lost", name = &scene.names[loser])).flow(ui)
            }
            None => {}
        }
    }
    for (at, mistake) in review.mistakes() {
        let name = review.describe(at, mistake, text);
        let rect = row(
            ui,
            Words::small(&name).measure(ui, ui.available_width() - 2.0 * theme::MARGIN).y
                + 2.0 * theme::GAP,
        );
        let response = ui.interact(rect, Id::unique(("mistake", at)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, review.control_name(at, mistake, text))
        });
        let player = review.mover(at - 1);
        let edge = if at == step {
            Stroke::new(2.0, palette.players[player])
        } else {
            Stroke::new(1.0, palette.line)
        };
        ui.painter().rect(rect, theme::RADIUS, palette.tint(player), edge, StrokeKind::Inside);
        Words::small(&name).paint(ui, rect.shrink2(vec2(theme::MARGIN, theme::GAP)));
        focus::ring(ui, &response, rect, theme::RADIUS);
        view.ask_if(
            pressed(&response.on_hover_cursor(CursorIcon::PointingHand)),
            ReviewAction::Seek(at),
        );
    }
    Words::small(&t!(text, "review-explore")).colour(palette.soft_ink).flow(ui);
    if (0..count).filter_map(|step| review.standing(step)).any(|(_, proven)| !proven) {
        Words::small(&t!(text, "review-legend")).colour(palette.soft_ink).flow(ui);
    }
}

/// What the detour is, the steps along it, and the way back.
fn detour(ui: &mut Ui, view: &mut View, review: &ReviewPage, kind: Detour) {
    let text = view.text;
    let words = match kind {
        Detour::Explore => t!(text, "exploring"),
        Detour::Why => t!(text, "showing-why"),
        Detour::TryAgain => t!(text, "trying-again"),
    };
    Words::new(&words).flow(ui);
    if kind == Detour::Why {
        let next =
            Button::new("line", t!(text, "review-next")).icon(Icon::Forward).primary().repeats();
        view.button(
            ui,
            next.enabled(review.table().is_some_and(Table::can_redo)),
            Command::RedoMove,
        );
    }
    view.button(
        ui,
        Button::new("return", t!(text, "back-to-review")).icon(Icon::Back),
        app::Action::Back,
    );
    if let (Some(scene), false) = (view.scene, view.wide) {
        crate::ui::board::legend(ui, text, scene);
    }
}

/// Player 1's wins are at the top, and player 2's at the bottom. It is a slider over the moves.
fn graph(ui: &mut Ui, view: &mut View, review: &ReviewPage, names: &Names) {
    let (palette, card, count) = (Palette::of(ui), row(ui, view.size(GRAPH)), review.count());
    paint::card(ui, card);
    let mut plot = card.shrink2(vec2(theme::MARGIN + 2.0, theme::SMALL_GAP));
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
        Rect::from_two_pos(point(review.step, 1.0), point(review.step, -1.0)).expand(6.0),
        6.0,
        palette.well,
    );
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, palette.line));
    let known: Vec<_> =
        (0..=count).filter_map(|step| Some((step, review.standing(step)?))).collect();
    painter.line(
        known.iter().map(|&(step, (score, _))| point(step, score)).collect(),
        Stroke::new(1.5, palette.soft_ink),
    );
    for (step, (score, proven)) in known {
        let leader = (score != 0.0).then_some(if score > 0.0 { Player::One } else { Player::Two });
        let (colour, radius) = (
            leader.map_or(palette.soft_ink, |player| palette.players[player]),
            (pitch * 0.35).clamp(2.0, 4.5),
        );
        painter.circle(
            point(step, score),
            radius,
            if proven { colour } else { palette.card },
            Stroke::new(1.0, colour),
        );
        if review.mistakes().any(|(at, _)| at == step) {
            painter.circle_stroke(
                point(step, score),
                radius + 3.0,
                Stroke::new(2.0, palette.alert),
            );
        }
    }

    let response = ui.interact(card, Id::unique("graph"), Sense::click_and_drag());
    response.widget_info(|| {
        WidgetInfo::slider(true, review.step as f64, t!(view.text, "review-graph"))
    });
    ui.accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(count as f64);
        [Action::Increment, Action::Decrement]
            .into_iter()
            .for_each(|action| node.add_action(action));
    });
    focus::ring(ui, &response, card, theme::CARD_RADIUS);
    let pointed =
        response.interact_pointer_pos().map(|at| ((at.x - plot.left()) / pitch).round() as usize);
    let wanted = pointed
        .unwrap_or(review.step.saturating_add_signed(focus::steps(ui, &response) as isize))
        .min(count);
    view.ask_if(wanted != review.step, ReviewAction::Seek(wanted));
}
