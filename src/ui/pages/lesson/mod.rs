//! A machine's lesson: its controls, the game in view, and the curve.

mod curve;
mod shelves;

use crate::app::pages::{LessonAction, LessonPage};
use crate::learn::{MOST_CUPS, MOST_GAMES, MachineKind, Rewards, Sparring};
use crate::rules::{Position, Side};
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Choice, Icon, Stepper, UiExt, focus};
use crate::ui::parts::{header, panes, stage};
use crate::ui::{View, files, theme};
use egui::{Id, Ui};

/// The height of the curve in the side panel, without its captions.
const CURVE: f32 = 180.0;
/// The share of the centre's height that the shelves take, and of its width that the curve does.
const SHARE: f32 = 0.42;

/// The status, the game beside the curve, and the cups or matchboxes.
pub fn show(ui: &mut Ui, view: &mut View, lesson: &LessonPage) {
    let Some(scene) = view.scene else { return };
    panes::titled_side(ui, view, &view.text.machine(lesson.plan.kind), |ui, view| {
        let step =
            Button::new("step", t!(view.text, "lesson-step")).icon(Icon::Step).primary().repeats();
        view.button(ui, step.enabled(scene.hand.is_none()), LessonAction::Step);
        training(ui, view, lesson);
        settings(ui, view, lesson);
    });
    panes::centre(ui, view, |ui, view, mut room| {
        let top = room.cut_top(view.size(theme::HEADER), theme::GAP);
        let shelf = room.cut_bottom(room.height() * SHARE, theme::MARGIN);
        if has_curve_in_centre(view) {
            curve::show(ui, view, lesson, room.cut_right(room.width() * SHARE, theme::MARGIN));
        }
        stage::board(ui, view, room, lesson.plan.by_hand);
        let again = header::next_button(t!(view.text, "lesson-again"), LessonAction::Step);
        let is_over = view.app.status().finished;
        header::show(ui, view, top, if is_over { vec![again] } else { Vec::new() });
        shelves::show(ui, view, scene, lesson, shelf);
    });
    if scene.hand.is_none() {
        focus::offer_home(ui, Id::unique("step"));
    }
}

fn has_curve_in_centre(view: &View) -> bool {
    view.wide || view.app.is_projecting()
}

/// Who the machine plays, and how much.
fn training(ui: &mut Ui, view: &mut View, lesson: &LessonPage) {
    let text = view.text;
    let plan = lesson.plan;
    view.ask_some(
        ui.switch("by hand", &t!(text, "lesson-by-hand"), plan.by_hand).map(LessonAction::ByHand),
    );
    let against = t!(text, "lesson-against");
    ui.subheading(&against);
    let opponents =
        [Sparring::Random, Sparring::Expert, Sparring::Itself].map(|who| (who, text.sparring(who)));
    let opponents = Choice::titled(text, &against, opponents);
    view.ask_some(ui.choose("against", opponents, &plan.opponent).map(LessonAction::Opponent));
    let has_room = view.context.store.machine(plan.kind).games() < MOST_GAMES;
    let train = |games: usize| {
        let shown = text.number(games as u64);
        let button = Button::new(("train", games), format!("+{shown}")).named(t!(
            text,
            "lesson-train",
            count = games
        ));
        (button.primary().repeats().enabled(has_room), LessonAction::Train(games).into())
    };
    view.buttons(ui, [10, 100, 10_000].map(train));
    if !has_curve_in_centre(view) {
        let rect = ui.row(CURVE + 3.0 * theme::CAPTION);
        curve::show(ui, view, lesson, rect);
    }
}

/// What the teacher can set.
fn settings(ui: &mut Ui, view: &mut View, lesson: &LessonPage) {
    let text = view.text;
    let plan = lesson.plan;
    let sides =
        [(Side::First, t!(text, "lesson-first")), (Side::Second, t!(text, "lesson-second"))];
    let sides = Choice::titled(text, &t!(text, "machine"), sides);
    view.ask_some(ui.choose("seat", sides, &plan.side).map(LessonAction::Side));
    if let Position::Sticks(pile) = plan.start {
        let count =
            Stepper::new(text, "count", t!(text, "stick-count"), pile.left(), 2..=MOST_CUPS);
        view.ask_some(ui.stepper(count).map(LessonAction::Sticks));
    }
    view.button(ui, Button::new("reset", t!(text, "lesson-reset")), LessonAction::Reset);
    if ui.add(Button::new("export", t!(text, "lesson-export"))).changed() {
        files::export(ui, view, t!(text, "lesson-export"), lesson.curve_file(view.context));
    }
    let id = Id::unique("rewards unfolded");
    let is_open = ui.recall(id).unwrap_or(false);
    let is_open = ui.switch("rewards", &t!(text, "lesson-more"), is_open).unwrap_or(is_open);
    ui.remember(id, is_open);
    if is_open {
        rewards_and_seed(ui, view, lesson);
    }
}

fn rewards_and_seed(ui: &mut Ui, view: &mut View, lesson: &LessonPage) {
    let text = view.text;
    let plan = lesson.plan;
    let machine = view.context.store.machine(plan.kind);
    let mut reward = |key, label, value| {
        ui.stepper(Stepper::new(text, key, label, value, 0..=9)).unwrap_or(value)
    };
    let Rewards { win, draw, loss } = machine.rewards;
    let rewards = Rewards {
        win: reward("win", t!(text, "reward-win"), win),
        draw: if plan.kind == MachineKind::Cups {
            draw
        } else {
            reward("draw", t!(text, "reward-draw"), draw)
        },
        loss: reward("loss", t!(text, "reward-loss"), loss),
    };
    view.ask_if(rewards != machine.rewards, LessonAction::Rewards(rewards));
    let seed = Stepper::new(text, "seed", t!(text, "lesson-seed"), machine.seed, 0..=99);
    view.ask_some(ui.stepper(seed).map(LessonAction::Seed));
}
