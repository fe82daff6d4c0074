//! One person's page.

use super::library::lines;
use crate::app::pages::{PersonAction, PersonPage};
use crate::app::{Action, PeopleAction};
use crate::engine::Step;
use crate::table::Contestant;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Choice, Field, Icon, Stepper, UiExt, Words, paint};
use crate::ui::parts::panes;
use crate::ui::theme;
use egui::{Align2, Id, Rect, ScrollArea, Stroke, Ui, pos2, vec2};

const CURVE: f32 = 190.0;
/// The latest steps that the curve shows.
const MOST_POINTS: usize = 40;

pub fn show(ui: &mut Ui, view: &mut View, page: &PersonPage) {
    panes::titled_side(ui, view, &page.who.name, |ui, view| side(ui, view, page));
    panes::centre(ui, view, |ui, view, room| {
        let room = Rect::from_center_size(
            room.center(),
            vec2(room.width().min(theme::LIST), room.height()),
        );
        panes::scrolled(ui, "person", room, ScrollArea::vertical(), |ui| progress(ui, view, page));
    });
}

fn side(ui: &mut Ui, view: &mut View, page: &PersonPage) {
    let text = view.text;
    let rules = page.all_rules.iter().map(|rules| (*rules, text.short_rules(rules)));
    let rules = Choice::titled(text, &t!(text, "person-rules"), rules);
    view.ask_some(ui.choose("rules", rules, &page.rules).map(PersonAction::Show));
    let steps = Step::FIRST.number()..=Step::LAST.number();
    let step = ui.stepper(Stepper::new(
        text,
        "step",
        t!(text, "person-step"),
        page.step(view.context).number(),
        steps,
    ));
    view.ask_some(step.map(Step::nearest).map(PersonAction::SetStep));
    ui.add_space(theme::MARGIN);
    match page.merging_with.zip(page.merge_question(view.context)) {
        Some((into, question)) => {
            ui.paragraph(&question);
            let merge = PeopleAction::Merge { from: page.id, into };
            view.buttons(
                ui,
                [
                    (
                        Button::new("keep apart", t!(text, "person-keep-apart"))
                            .primary()
                            .home(true),
                        PersonAction::AskToMerge(None).into(),
                    ),
                    (Button::new("merge", t!(text, "person-merge")), merge.into()),
                ],
            );
        }
        None => rename(ui, view, page),
    }
    if let Some(notice) = view.context.voice.notice() {
        ui.caption(&notice.words);
    }
    ui.add_space(theme::MARGIN);
    let delete = Button::new("delete", t!(text, "delete-name", name = &page.who.name));
    view.button(ui, delete.icon(Icon::Bin), PersonAction::AskToDelete);
}

fn rename(ui: &mut Ui, view: &mut View, page: &PersonPage) {
    let text = view.text;
    let name = t!(text, "person-new-name");
    let mut rect = ui.row(theme::ROW);
    let button = Button::new("rename", t!(text, "person-rename"));
    let place = rect.cut_right(button.width(ui), theme::SMALL_GAP);
    let id = Id::unique(("new name", page.id));
    let field = ui.place(rect, Field::new(id, &name, Contestant::NAME_LIMIT));
    let button = ui.place(place, button);
    let Some(typed) = Field::submitted(ui, &field, &button) else { return };
    Field::set_text(ui, id, "");
    let action: Action = match view.context.store.people().named(&typed) {
        Some(other) if other != page.id => PersonAction::AskToMerge(Some(other)).into(),
        _ => PeopleAction::Rename(page.id, typed).into(),
    };
    view.actions.push(action);
}

fn progress(ui: &mut Ui, view: &mut View, page: &PersonPage) {
    let text = view.text;
    ui.section(&page.goal(view.context));
    if let Some((track, count)) = page.weakness {
        ui.paragraph(&t!(text, "person-weakness", what = text.track(track), count = count));
        let button = Button::new("practise", t!(text, "person-practise")).icon(Icon::Puzzle);
        let place = ui.row(theme::BUTTON).cut_left(button.width(ui), 0.0);
        view.on(ui.place(place, button), PersonAction::Practise);
    }
    ui.subheading(&t!(text, "person-steps"));
    curve(ui, view, page);
    let puzzles = &view.context.store.progress(&page.who).puzzles;
    ui.paragraph(&t!(text, "puzzle-count", count = puzzles.solved));
    if !page.recent.is_empty() {
        ui.section(&t!(text, "person-recent"));
    }
    for record in &page.recent {
        let rect = ui.row(view.size(lines::GAME));
        lines::game(ui, view, record, rect, PersonAction::Review(record.id).into(), None);
    }
}

/// The step of each game, and that of the next.
fn curve(ui: &mut Ui, view: &View, page: &PersonPage) {
    let text = view.text;
    let palette = ui.palette();
    let mut steps: Vec<_> = page
        .ladder
        .games
        .iter()
        .rev()
        .take(MOST_POINTS - 1)
        .map(|game| game.step.number())
        .collect();
    steps.reverse();
    steps.push(page.step(view.context).number());
    let card = ui.row(CURVE);
    paint::card(ui, card);
    let listed: Vec<_> = steps.iter().map(u8::to_string).collect();
    ui.describe(card, &t!(text, "person-curve", steps = listed.join(", ")));
    let mut plot = card.shrink(theme::MARGIN + theme::GAP);
    let scale = plot.cut_left(theme::CAPTION, theme::MARGIN);
    let height = |step: u8| {
        plot.bottom() - plot.height() * f32::from(step - 1) / f32::from(Step::LAST.number() - 1)
    };
    for step in [1, 4, 8, Step::LAST.number()] {
        ui.painter().hline(
            plot.x_range(),
            height(step),
            Stroke::new(theme::HAIRLINE, palette.line),
        );
        let place = Rect::from_center_size(
            pos2(scale.center().x, height(step)),
            vec2(scale.width(), theme::CAPTION),
        );
        Words::small(&step.to_string())
            .align(Align2::RIGHT_CENTER)
            .colour(palette.soft_ink)
            .paint(ui, place);
    }
    let pitch = plot.width() / steps.len().max(10) as f32;
    let points: Vec<_> = steps
        .iter()
        .enumerate()
        .map(|(at, &step)| pos2(plot.left() + pitch * (at as f32 + 0.5), height(step)))
        .collect();
    let colour = palette.players.0[0];
    ui.painter().line(points.clone(), Stroke::new(theme::BOLD_EDGE, colour));
    for point in &points[..points.len() - 1] {
        ui.painter().circle_filled(*point, theme::DOT, colour);
    }
    paint::star(ui.painter(), points[points.len() - 1], theme::MARGIN, 0.0);
}
