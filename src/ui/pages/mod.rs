//! The side panel of each page, and the buttons that go with its board.

mod learn;
mod library;
mod puzzle;
mod review;
mod setup;

use super::kit::layout::{Cut, columns, row};
use super::kit::{Button, Icon, Words};
use super::{View, play, projector, theme};
use crate::app::{Action, LessonAction, Page, PuzzleAction, ReviewAction, Stage};
use crate::table::Command;
use crate::text::t;
use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

/// The side panel of the page in view. It scrolls, except for the foot under a game's controls.
pub fn panel(ui: &mut Ui, view: &mut View) {
    let mut rect = ui.max_rect();
    let foot = matches!(view.app.page(), Page::Play)
        .then(|| rect.cut_bottom(view.size(theme::DOORS), 0.0));
    let scroll = ScrollArea::vertical().auto_shrink(false).content_margin(theme::MARGIN);
    scroll.show(&mut ui.new_child(UiBuilder::new().max_rect(rect)), |ui| side(ui, view));
    if let Some(foot) = foot {
        play::doors(
            &mut ui.new_child(
                UiBuilder::new().max_rect(foot.shrink2(vec2(theme::MARGIN, theme::SMALL_GAP))),
            ),
            view,
        );
    }
    ui.take_available_space();
}

fn side(ui: &mut Ui, view: &mut View) {
    match view.app.page() {
        Page::Play => play::side(ui, view),
        Page::Review(page) => review::side(ui, view, page),
        Page::Puzzle(page) => puzzle::side(ui, view, page),
        Page::Setup(draft) => setup::side(ui, view, draft),
        Page::Library(page) => library::side(ui, view, page),
        Page::Learn(_) => learn::side(ui, view),
        Page::Lesson(lesson) => learn::lesson::side(ui, view, lesson),
        Page::Strip(strip) => learn::strip::side(ui, view, strip),
        Page::Tree(_) => learn::tree::side(ui, view),
    }
}

/// The centre of the page in view.
pub fn centre(ui: &mut Ui, view: &mut View, room: Rect) {
    match view.app.page() {
        Page::Library(page) => library::centre(ui, view, page, room),
        Page::Learn(menu) => learn::centre(ui, view, menu, room),
        Page::Lesson(lesson) => learn::lesson::centre(ui, view, lesson, room),
        Page::Strip(strip) => learn::strip::centre(ui, view, strip, room),
        Page::Tree(tree) => learn::tree::centre(ui, view, tree, room),
        Page::Play if view.app.is_projecting() => projector::show(ui, view, room),
        _ => play::centre(ui, view, room),
    }
}

/// The buttons in the banner that ends a game or a puzzle. The first is the one to press next.
pub fn banner_buttons(view: &View) -> Vec<(Button, Action)> {
    let text = view.text;
    let button = |key, label, action: Action| (Button::new(("banner", key), label), action);
    let again = |action| button(0, t!(text, "try-again"), action);
    let mut buttons = match view.app.page() {
        Page::Review(_) => vec![again(ReviewAction::TryAgain.into())],
        Page::Puzzle(page) if matches!(page.stage, Stage::Refuted(..)) => {
            vec![again(PuzzleAction::Retry.into())]
        }
        Page::Lesson(_) => vec![button(4, t!(text, "lesson-again"), LessonAction::Step.into())],
        Page::Puzzle(_) => vec![button(1, t!(text, "puzzle-next"), PuzzleAction::Next.into())],
        _ => vec![button(2, t!(text, "rematch"), Command::Rematch.into())],
    };
    buttons =
        buttons.into_iter().map(|(first, action)| (first.primary().home(true), action)).collect();
    if matches!(view.app.page(), Page::Play) && view.app.offers_coach() && !view.app.is_projecting()
    {
        buttons.push(button(3, t!(text, "review"), ReviewAction::Open.into()));
    }
    buttons
}

/// A page's title, after the button that leaves it.
fn title(ui: &mut Ui, view: &mut View, title: &str) {
    if view.app.is_projecting() {
        view.buttons(ui, [projector::exit_button(view)]);
    }
    let mut rect = row(ui, theme::BUTTON);
    let back =
        Button::new("back", t!(view.text, "back")).icon(Icon::Back).icon_only(true).home(true);
    view.ask_if(back.show(ui, rect.cut_left(theme::BUTTON, theme::MARGIN)), Action::Leave);
    Words::heading(title).show(ui, rect);
}

impl View<'_> {
    /// A row of a panel, shared equally by these buttons.
    pub(super) fn buttons<const N: usize>(&mut self, ui: &mut Ui, buttons: [(Button, Action); N]) {
        let places = columns(row(ui, theme::TARGET + 2.0), N, theme::GAP);
        for ((button, action), place) in buttons.into_iter().zip(places) {
            self.ask_if(button.show(ui, place), action);
        }
    }
}
