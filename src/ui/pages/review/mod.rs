//! The review: the graph and the ways through the game beside the board, and the list of moves.

mod graph;
mod moves;

use crate::app::Action;
use crate::app::pages::review::Detour;
use crate::app::pages::{ReviewAction, ReviewPage};
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Icon, UiExt, Words, focus};
use crate::ui::parts::{header, panes, stage, toolbar};
use crate::ui::{View, board, theme};
use egui::{Event, Id, MouseWheelUnit, Rect, ScrollArea, Ui};

/// The points of a touchpad's scrolling that make one move.
const SCROLL_PER_MOVE: f32 = 50.0;
/// The height of the advice under the board, where it has no column beside it.
const ADVICE: f32 = 3.0 * theme::CAPTION;

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View, review: &ReviewPage) {
    let has_aside = stage::has_aside(ui, view);
    // What stays in view above the list, which scrolls by itself.
    let head = |ui: &mut Ui, view: &mut View| {
        graph::show(ui, view, review);
        arrows(ui, view, review);
        side(ui, view, review);
    };
    panes::titled_side_under(ui, view, &t!(view.text, "review-title"), head, |ui, view| {
        if !has_aside {
            moves::show(ui, view, review);
            practise(ui, view, review);
            if let Some(scene) = view.scene {
                board::legend(ui, view.text, scene);
            }
        } else if review.detour().is_none() {
            practise(ui, view, review);
            ui.add(Words::small(&t!(view.text, "review-explore")).colour(ui.palette().soft_ink));
        }
    });
    panes::centre(ui, view, |ui, view, mut room| {
        if !has_aside {
            let strip = room.cut_bottom(ADVICE, theme::SMALL_GAP);
            let advice = view.app.status().advice.join(". ");
            if !advice.is_empty() {
                ui.place(strip, Words::small(&advice).centred());
            }
        }
        let mut answers: Vec<_> = toolbar::draw(view).into_iter().collect();
        let is_over = review.detour() == Some(Detour::TryAgain) && view.app.status().finished;
        if is_over || review.has_failed_again() {
            answers.push(header::next_button(
                t!(view.text, "try-again"),
                ReviewAction::Take(Detour::TryAgain),
            ));
        }
        let places = stage::show(ui, view, room, answers);
        wheel(ui, view, places.board);
        if let Some(aside) = places.aside {
            // The list stays where it is, whatever is said above it.
            let list = aside.with_min_y(aside.min.y.max(places.board.min.y + theme::NOTE));
            panes::scrolled(ui, "moves", list, ScrollArea::vertical(), |ui| {
                moves::show(ui, view, review)
            });
        }
    });
    match review.detour() {
        None => focus::offer_home(ui, graph::id()),
        Some(Detour::Why) => focus::offer_home(ui, Id::unique("later move")),
        Some(Detour::Explore | Detour::TryAgain) => {}
    }
}

/// Over the board, the wheel goes through the moves.
fn wheel(ui: &Ui, view: &mut View, board: Rect) {
    if !ui.rect_contains_pointer(board) {
        return;
    }
    let id = Id::unique("wheel");
    let mut moves: f32 = ui.recall(id).unwrap_or_default();
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                moves -= delta.y / SCROLL_PER_MOVE
            }
            Event::MouseWheel { delta, .. } => moves -= delta.y.clamp(-1.0, 1.0),
            _ => {}
        }
    }
    ui.remember(id, moves.fract());
    view.ask_if(moves.abs() >= 1.0, ReviewAction::Step(moves as isize));
}

fn arrows(ui: &mut Ui, view: &mut View, review: &ReviewPage) {
    let text = view.text;
    let arrow = |key, label, icon| Button::new(key, label).icon(icon).icon_only(true).repeats();
    let step =
        |button: Button, by| (button.enabled(review.can_step(by)), ReviewAction::Step(by).into());
    let leap = |button: Button, to: Option<usize>| {
        (button.enabled(to.is_some()), ReviewAction::Seek(to.unwrap_or_default()).into())
    };
    let mut later = arrow("later move", t!(text, "review-next"), Icon::Forward);
    if review.detour() == Some(Detour::Why) {
        later = later.primary();
    }
    view.buttons(
        ui,
        [
            leap(
                arrow("earlier mistake", t!(text, "review-previous-mistake"), Icon::FarBack),
                review.earlier_mistake(),
            ),
            step(arrow("earlier move", t!(text, "review-previous"), Icon::Back), -1),
            step(later, 1),
            leap(
                arrow("later mistake", t!(text, "review-next-mistake"), Icon::FarForward),
                review.later_mistake(),
            ),
        ],
    );
}

fn side(ui: &mut Ui, view: &mut View, review: &ReviewPage) {
    match review.detour() {
        Some(kind) => detour(ui, view, kind),
        None => {
            ways_off(ui, view, review);
            findings(ui, view, review);
        }
    }
}

/// Only those that can be taken from here.
fn ways_off(ui: &mut Ui, view: &mut View, review: &ReviewPage) {
    let text = view.text;
    let why = Button::new("why", t!(text, "review-why")).icon(Icon::Play).primary();
    let again = (
        Button::new("again", t!(text, "try-again")).icon(Icon::Again),
        ReviewAction::Take(Detour::TryAgain).into(),
    );
    let why = (why, ReviewAction::Take(Detour::Why).into());
    match (review.mistake().is_some(), review.can_try_again()) {
        (true, true) => view.buttons(ui, [why, again]),
        (true, false) => view.buttons(ui, [why]),
        (false, true) => view.buttons(ui, [again]),
        (false, false) => {}
    }
}

/// The one thing to practise.
fn practise(ui: &mut Ui, view: &mut View, review: &ReviewPage) {
    if let Some(track) = review.practice().filter(|_| review.detour().is_none()) {
        let label = t!(view.text, "practise", what = view.text.track(track));
        view.button(ui, Button::new("practise", label).icon(Icon::Puzzle), ReviewAction::Practise);
    }
}

fn findings(ui: &mut Ui, view: &mut View, review: &ReviewPage) {
    let text = view.text;
    let done = review.findings.done;
    if done < review.count() {
        ui.caption(&t!(text, "review-progress", done = done, count = review.count()));
        let label =
            if review.is_analysing() { t!(text, "review-stop") } else { t!(text, "review-go-on") };
        let button = Button::new("analyse", label).enabled(view.app.offers_coach());
        return view.button(ui, button, ReviewAction::Analyse(!review.is_analysing()));
    }
    ui.add(Words::new(&t!(text, "review-found", count = review.mistakes().count())).bold());
    if let Some((loser, is_proven)) = review.lost_from_the_start() {
        let name = &review.names(text)[loser];
        let words = if is_proven {
            t!(text, "review-lost", name = name)
        } else {
            t!(text, "review-seems-lost", name = name)
        };
        ui.paragraph(&words);
    }
}

/// What the side line is, and the way back.
fn detour(ui: &mut Ui, view: &mut View, kind: Detour) {
    let text = view.text;
    let words = match kind {
        Detour::Explore => t!(text, "exploring"),
        Detour::Why => t!(text, "showing-why"),
        Detour::TryAgain => t!(text, "trying-again"),
    };
    view.button(
        ui,
        Button::new("return", t!(text, "back-to-review")).icon(Icon::Back),
        Action::Back,
    );
    if let Some((hint, action)) = toolbar::hint(view) {
        view.button(ui, hint, action);
    }
    ui.caption(&words);
}
