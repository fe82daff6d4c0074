//! A machine's lesson: its controls, the game in view, and the curve.

use super::shelves;
use crate::app::{Lesson, LessonAction};
use crate::learn::{Examiner, Kind, MOST_CUPS, MOST_GAMES, Rewards, Sparring};
use crate::rules::{Position, Side};
use crate::text::t;
use crate::ui::kit::layout::{Cut, row, split};
use crate::ui::kit::{Button, Choice, Icon, Stepper, Words, choose, describe, paint, switch};
use crate::ui::theme::{self, Palette};
use crate::ui::{View, files, header, pages, play};
use egui::{Rect, Stroke, Ui, pos2};

/// The most points on the curve.
const POINTS: usize = 120;

/// What the teacher can do and set.
pub fn side(ui: &mut Ui, view: &mut View, lesson: &Lesson) {
    let (text, machine) = (view.text, view.app.machine(lesson));
    pages::title(ui, view, &text.machine(lesson.kind));
    let step = Button::new("step", t!(text, "lesson-step")).icon(Icon::Step).primary().repeats();
    view.buttons(ui, [(step.enabled(view.scene.hand.is_none()), LessonAction::Step.into())]);
    let rect = row(ui, theme::TARGET);
    view.ask_some(
        switch(ui, "by hand", rect, &t!(text, "lesson-by-hand"), lesson.by_hand)
            .map(LessonAction::ByHand),
    );

    let against = t!(text, "lesson-against");
    Words::small(&against).bold().flow(ui);
    let opponents = [Sparring::Random, Sparring::Expert, Sparring::Itself]
        .map(|opponent| (opponent, text.sparring(opponent)));
    let rect = row(ui, theme::TARGET);
    view.ask_some(
        choose(ui, "against", rect, Choice::titled(text, &against, opponents), &lesson.opponent)
            .map(LessonAction::Opponent),
    );
    let train = |games: usize| {
        let shown = text.number(games as u64);
        let button = Button::new(("train", games), format!("+ {shown}")).named(t!(
            text,
            "lesson-train",
            shown = shown
        ));
        (
            button.primary().repeats().enabled(machine.games() < MOST_GAMES),
            LessonAction::Train(games).into(),
        )
    };
    view.buttons(ui, [10, 100, 10_000].map(train));
    if !view.wide {
        let rect = row(ui, 190.0);
        curve(ui, view, lesson, rect);
    }

    let sides =
        [(Side::First, t!(text, "lesson-first")), (Side::Second, t!(text, "lesson-second"))];
    let rect = row(ui, theme::TARGET);
    view.ask_some(
        choose(ui, "seat", rect, Choice::titled(text, &t!(text, "machine"), sides), &lesson.side)
            .map(LessonAction::Side),
    );
    let mut stepper = |stepper: Stepper, action: &dyn Fn(u8) -> LessonAction| {
        let rect = row(ui, theme::TARGET);
        view.ask_some(stepper.show(ui, text, rect).map(action));
    };
    let rewards = machine.rewards;
    if let Position::Sticks(pile) = lesson.start {
        stepper(
            Stepper::new("count", t!(text, "stick-count"), pile.left(), 2..=MOST_CUPS),
            &LessonAction::Sticks,
        );
    }
    stepper(Stepper::new("win", t!(text, "reward-win"), rewards.win, 0..=9), &|win| {
        LessonAction::Rewards(Rewards { win, ..rewards })
    });
    if lesson.kind == Kind::Matchboxes {
        stepper(Stepper::new("draw", t!(text, "reward-draw"), rewards.draw, 0..=9), &|draw| {
            LessonAction::Rewards(Rewards { draw, ..rewards })
        });
    }
    stepper(Stepper::new("loss", t!(text, "reward-loss"), rewards.loss, 0..=9), &|loss| {
        LessonAction::Rewards(Rewards { loss, ..rewards })
    });
    stepper(
        Stepper::new("seed", t!(text, "lesson-seed"), machine.seed, 0..=99),
        &LessonAction::Seed,
    );
    let [reset, export] = split(row(ui, theme::TARGET + 2.0));
    view.ask_if(
        Button::new("reset", t!(text, "lesson-reset")).show(ui, reset),
        LessonAction::Reset,
    );
    if Button::new("export", t!(text, "lesson-export")).show(ui, export) {
        files::export(ui, view, t!(text, "lesson-export"), view.app.curve_file(lesson));
    }
}

/// The status, the game beside the curve, and the cups or matchboxes.
pub fn centre(ui: &mut Ui, view: &mut View, lesson: &Lesson, mut room: Rect) {
    let top = room.cut_top(view.size(theme::HEADER), theme::GAP);
    let shelf = room.cut_bottom(room.height() * 0.42, theme::MARGIN);
    if view.wide {
        let place = room.cut_right(room.width() * 0.42, theme::MARGIN);
        curve(ui, view, lesson, place);
    }
    play::playing_board(ui, view, room, lesson.by_hand);
    header::show(ui, view, top, &view.app.status(), pages::banner_buttons(view));
    shelves::show(ui, view, lesson, shelf);
}

/// The counts, and the share of wins and of losses over a moving window of games.
fn curve(ui: &mut Ui, view: &View, lesson: &Lesson, card: Rect) {
    let (text, palette, machine) = (view.text, Palette::of(ui), view.app.machine(lesson));
    paint::card(ui, card);
    let (mut plot, games) = (card.shrink2(egui::vec2(theme::MARGIN, theme::GAP)), machine.games());
    Words::heading(&t!(text, "games-played", count = games)).show(ui, plot.cut_top(26.0, 0.0));
    let (right, count) = Examiner::of(lesson.kind).mark(machine, &lesson.start, lesson.side);
    Words::small(&t!(text, "positions-right", right = right, count = count))
        .show(ui, plot.cut_top(20.0, theme::GAP));
    let legend = [plot.cut_bottom(19.0, 0.0), plot.cut_bottom(19.0, theme::GAP)];
    for (share, label) in [(0.0, "100"), (0.5, "50"), (1.0, "0")] {
        let y = plot.top() + plot.height() * share;
        Words::small(label).colour(palette.soft_ink).paint(
            ui,
            Rect::from_min_max(pos2(plot.left(), y - 10.0), pos2(plot.left() + 30.0, y + 10.0)),
        );
        ui.painter().hline(plot.left() + 32.0..=plot.right(), y, Stroke::new(1.0, palette.line));
    }
    plot.min.x += 32.0;
    let window = (games / 10).max(10);
    let share = |end: usize, finish: usize| {
        machine.results(end.saturating_sub(window)..end)[finish] as f32
            / end.clamp(1, window) as f32
    };
    let lines =
        [(0, palette.good, t!(text, "column-wins")), (2, palette.alert, t!(text, "column-losses"))];
    for ((finish, colour, name), mut place) in lines.into_iter().zip(legend.into_iter().rev()) {
        let ends = (1..=games.min(POINTS)).map(|point| point * games / games.min(POINTS));
        let points: Vec<_> = ends
            .map(|end| plot.lerp_inside([end as f32 / games as f32, 1.0 - share(end, finish)]))
            .collect();
        let sample = place.cut_left(16.0, theme::SMALL_GAP);
        // Losses are dashed, so that colour isn't all that tells the lines apart.
        for path in [points, vec![sample.left_center(), sample.right_center()]] {
            match finish {
                0 => _ = ui.painter().line(path, Stroke::new(2.5, colour)),
                _ => ui.painter().extend(egui::Shape::dashed_line(
                    &path,
                    Stroke::new(2.5, colour),
                    6.0,
                    4.0,
                )),
            }
        }
        let label =
            t!(text, "share", name = name, percent = (share(games, finish) * 100.0).round());
        Words::small(&label).colour(colour).paint(ui, place);
        describe(ui, place, &t!(text, "share-recent", share = label, count = window.min(games)));
    }
}
