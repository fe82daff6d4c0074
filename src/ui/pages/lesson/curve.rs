//! How a machine's games have gone.

use crate::app::pages::LessonPage;
use crate::learn::{Examiner, MachineKind};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{UiExt, Words, paint};
use crate::ui::theme;
use egui::{Align2, Rect, Stroke, Ui, pos2};

/// The most points on the curve.
const POINTS: usize = 120;

/// The counts, and the share of wins and of losses over a moving window of games.
pub fn show(ui: &mut Ui, view: &View, lesson: &LessonPage, card: Rect) {
    let text = view.text;
    let palette = ui.palette();
    let machine = view.context.store.machine(lesson.plan.kind);
    paint::card(ui, card);
    let mut plot = card.shrink2(egui::vec2(theme::MARGIN, theme::GAP));
    let games = machine.games();
    ui.place(
        plot.cut_top(theme::LINE, 0.0),
        Words::heading(&t!(text, "games-played", count = games)),
    );
    let (right, count) =
        Examiner::of(lesson.plan.kind).mark(machine, &lesson.plan.start, lesson.plan.side);
    let kind = lesson.plan.kind;
    let shown = lesson.curve(view.context);
    // The matchboxes are too many to go through in each frame, and seldom lose a move for good.
    let unmet = (kind == MachineKind::Cups && !shown.is_empty())
        .then(|| Examiner::of(kind).unmet(machine, &lesson.plan.start, lesson.plan.side));
    let mut mark = t!(text, "positions-right", right = right, count = count);
    if let Some(unmet @ 1..) = unmet {
        mark = format!("{mark} ({})", t!(text, "positions-unmet", count = unmet));
    }
    let height = Words::small(&mark).measure(ui, plot.width()).y;
    ui.place(plot.cut_top(height, theme::GAP + theme::CAPTION / 2.0), Words::small(&mark));
    if shown.is_empty() {
        ui.place(plot, Words::small(&t!(text, "curve-empty")).centred().colour(palette.soft_ink));
        return;
    }
    let legend = [plot.cut_bottom(theme::CAPTION, 0.0), plot.cut_bottom(theme::CAPTION, 0.0)];
    let axis =
        plot.cut_bottom(theme::CAPTION, theme::SMALL_GAP).with_min_x(plot.left() + theme::TARGET);
    let ends = [
        (text.number(shown.start as u64), Align2::LEFT_CENTER),
        (t!(text, "curve-axis", count = shown.end), Align2::RIGHT_CENTER),
    ];
    for (label, align) in ends {
        Words::small(&label).align(align).colour(palette.soft_ink).paint(ui, axis);
    }
    let games = shown.len();
    for (share, label) in [(0.0, "100"), (0.5, "50"), (1.0, "0")] {
        let y = plot.top() + plot.height() * share;
        Words::small(label).colour(palette.soft_ink).paint(
            ui,
            Rect::from_min_size(
                pos2(plot.left(), y - theme::CAPTION / 2.0),
                egui::vec2(theme::TARGET, theme::CAPTION),
            ),
        );
        ui.painter().hline(
            plot.left() + theme::TARGET..=plot.right(),
            y,
            Stroke::new(theme::HAIRLINE, palette.line),
        );
    }
    plot.min.x += theme::TARGET;
    let window = (games / 10).max(10);
    let share = |end: usize, finish: usize| {
        machine.results(shown.start + end.saturating_sub(window)..shown.start + end)[finish] as f32
            / end.clamp(1, window) as f32
    };
    let lines =
        [(0, palette.good, t!(text, "column-wins")), (2, palette.alert, t!(text, "column-losses"))];
    for ((finish, colour, name), mut place) in lines.into_iter().zip(legend.into_iter().rev()) {
        let ends = (1..=games.min(POINTS)).map(|point| point * games / games.min(POINTS));
        let points: Vec<_> = ends
            .map(|end| plot.lerp_inside([end as f32 / games as f32, 1.0 - share(end, finish)]))
            .collect();
        let sample = place.cut_left(theme::ICON, theme::SMALL_GAP);
        // Losses are dashed, so that colour isn't all that tells the lines apart.
        for path in [points, vec![sample.left_center(), sample.right_center()]] {
            match finish {
                0 => _ = ui.painter().line(path, Stroke::new(theme::EDGE, colour)),
                _ => ui.painter().extend(egui::Shape::dashed_line(
                    &path,
                    Stroke::new(theme::EDGE, colour),
                    theme::ICON_GAP,
                    theme::SMALL_GAP,
                )),
            }
        }
        let label =
            t!(text, "share", name = name, percent = (share(games, finish) * 100.0).round());
        Words::small(&label).colour(colour).paint(ui, place);
        ui.describe(place, &t!(text, "share-recent", share = label, count = window.min(games)));
    }
}
