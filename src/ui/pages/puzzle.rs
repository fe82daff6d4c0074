//! The puzzles and the course.

use crate::app::pages::puzzle::{MASTERY, Track};
use crate::app::pages::{PuzzleAction, PuzzlePage};
use crate::app::{Action, RuleChange};
use crate::coach::{Idea, Puzzle};
use crate::rules::{GameKind, Position, Variant};
use crate::store::Settings;
use crate::table::Player;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{
    Button, Choice, Icon, Stepper, UiExt, Words, focus, note_chosen, paint, pressed,
};
use crate::ui::parts::{header, panes, rules, stage};
use crate::ui::theme;
use egui::accesskit::Role;
use egui::{CursorIcon, Id, Rect, Stroke, Ui, Vec2, WidgetInfo};

/// The progress so far and the ways to another puzzle, beside the board.
pub fn show(ui: &mut Ui, view: &mut View, page: &PuzzlePage) {
    let text = view.text;
    let mut next = next(view, page);
    // Above the board, the example's words need all the room.
    let in_panel =
        next.take_if(|_| page.example_is_over() == Some(false) && !stage::has_aside(ui, view));
    panes::titled_side(ui, view, &t!(text, "puzzles"), |ui, view| {
        side(ui, view, page);
        if let Some((button, action)) = in_panel {
            view.button(ui, button, action);
        }
    });
    panes::centre(ui, view, |ui, view, room| {
        _ = stage::show(ui, view, room, next.into_iter().collect())
    });
}

/// The button that goes with the status, if one does.
fn next(view: &View, page: &PuzzlePage) -> Option<(Button, Action)> {
    let text = view.text;
    Some(match (page.example_is_over(), page.next_idea(view.context)) {
        (Some(false), _) => {
            let (button, action) =
                header::next_button(t!(text, "course-show-move"), PuzzleAction::Step(1));
            (button.icon(Icon::Play).repeats(), action)
        }
        (Some(true), _) => header::next_button(t!(text, "course-your-turn"), PuzzleAction::Next),
        _ if page.is_refuted() => header::next_button(t!(text, "try-again"), PuzzleAction::Retry),
        (_, Some(idea)) => {
            header::next_button(t!(text, "course-next"), PuzzleAction::Follow(Track::Course(idea)))
        }
        _ if page.is_solved() => header::next_button(t!(text, "puzzle-next"), PuzzleAction::Next),
        _ => return None,
    })
}

fn side(ui: &mut Ui, view: &mut View, page: &PuzzlePage) {
    let text = view.text;
    let progress = page.progress(view.context);
    people(ui, view, page);
    let course =
        if let Track::Course(_) = page.track { page.track } else { Track::course(progress) };
    let tracks = [
        (Track::Sticks, t!(text, "sticks")),
        (Track::Grid, t!(text, "puzzle-grid")),
        (course, t!(text, "course")),
    ];
    let tracks = Choice::titled(text, &t!(text, "puzzles"), tracks);
    view.ask_some(ui.choose("track", tracks, &page.track).map(PuzzleAction::Follow));
    if let Track::Course(_) = page.track {
        let mut list = ui.row(Idea::ALL.len() as f32 * theme::TARGET);
        ui.region("ideas", |ui| {
            for idea in Idea::ALL {
                lesson(ui, view, page, idea, list.cut_top(theme::TARGET, 0.0));
            }
        });
    } else {
        let count = t!(text, "puzzle-count", count = progress.solved);
        let count = if page.person.is_nameless() {
            count
        } else {
            t!(text, "labelled", label = &page.person.name, value = count)
        };
        ui.paragraph(&count);
        difficulty(ui, view, page);
    }
    if page.example_is_over().is_none() {
        help(ui, view, page);
    }
}

/// With two named people at the table, either can have their turn.
fn people(ui: &mut Ui, view: &mut View, page: &PuzzlePage) {
    let players = view.app.play().round().usual_players();
    if players.people().len() == 2 {
        let names =
            Player::BOTH.map(|player| (players[player].clone(), players[player].name.clone()));
        let names = Choice::titled(view.text, &t!(view.text, "filter-player"), names);
        view.ask_some(ui.choose("solver", names, &page.person).map(PuzzleAction::For));
    }
}

fn difficulty(ui: &mut Ui, view: &mut View, page: &PuzzlePage) {
    let text = view.text;
    let stage = page.stage(view.context);
    let chosen = ui.stepper(Stepper::new(
        text,
        "stage",
        t!(text, "puzzle-stage"),
        stage,
        1..=Puzzle::STAGES,
    ));
    view.ask_some(chosen.filter(|&chosen| chosen != stage).map(PuzzleAction::Choose));
    if page.track != Track::Grid {
        return;
    }
    let grid = page.grid(view.context);
    let on_table = view.app.play().round_of(GameKind::Grid).game().start();
    match ui.switch("own grid", &t!(text, "puzzle-own-grid"), grid.is_some()) {
        Some(true) => view.actions.push(PuzzleAction::Grid(variant_of(on_table)).into()),
        Some(false) => view.actions.push(PuzzleAction::Grid(None).into()),
        None => {}
    }
    if let Some(start) = grid.map(Position::from) {
        let apply = |change: RuleChange| change.apply(start, &mut Settings::default());
        let changed = rules::show(ui, text, &start).and_then(apply);
        view.ask_some(changed.map(|start| PuzzleAction::Grid(variant_of(start))));
    }
}

/// The answer, another puzzle, and the example. Once it is solved, the banner has what is left to do.
fn help(ui: &mut Ui, view: &mut View, page: &PuzzlePage) {
    let text = view.text;
    if page.is_own_mistake() && !page.is_solved() {
        ui.subheading(&t!(text, "puzzle-own"));
    }
    if !page.is_solved() {
        let label = if page.has_revealed() {
            t!(text, "puzzle-reveal-more")
        } else {
            t!(text, "puzzle-reveal")
        };
        let reveal = Button::new("reveal", label).icon(Icon::Hint).repeats();
        view.button(ui, reveal.enabled(page.can_reveal()), PuzzleAction::Reveal);
    }
    if !page.is_solved() || page.next_idea(view.context).is_some() {
        let another = Button::new("skip puzzle", t!(text, "puzzle-another")).icon(Icon::Forward);
        view.button(ui, another, PuzzleAction::Next);
    }
    if let Track::Course(_) = page.track {
        view.button(
            ui,
            Button::new("example", t!(text, "course-example")).icon(Icon::Book),
            PuzzleAction::Example,
        );
    }
}

/// An idea's line: its name, and a dot for each puzzle solved or else the star of mastery.
fn lesson(ui: &mut Ui, view: &mut View, page: &PuzzlePage, idea: Idea, rect: Rect) {
    let palette = ui.palette();
    let solved = page.progress(view.context).solved_of(idea);
    let is_chosen = page.track == Track::Course(idea);
    let response = ui.control(Id::unique(("idea", idea.code())), rect);
    if is_chosen {
        note_chosen(ui, response.id);
    }
    let name = format!("{}, {}", view.text.idea(idea), view.text.mastery(solved, MASTERY));
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
    if is_chosen || response.hovered() {
        ui.painter().rect_filled(
            rect,
            theme::RADIUS,
            if is_chosen { palette.strong } else { palette.well },
        );
    }
    let ink = if is_chosen { palette.on_strong } else { palette.ink };
    let mut inside = rect.shrink2(Vec2::X * theme::GAP);
    let badge = inside.cut_right(theme::TARGET, theme::SMALL_GAP);
    Words::small(&format!("{}. {}", idea as usize + 1, view.text.idea(idea)))
        .colour(ink)
        .paint(ui, inside);
    if solved >= MASTERY {
        paint::star(ui.painter(), badge.center(), theme::MARGIN, 0.0);
    } else if solved > 0 || is_chosen {
        for dot in 0..MASTERY {
            let centre = badge.center() + Vec2::X * (dot as f32 - 1.0) * theme::MARGIN;
            let fill = if dot < solved { ink } else { egui::Color32::TRANSPARENT };
            ui.painter().circle(centre, theme::DOT, fill, Stroke::new(theme::HAIRLINE, ink));
        }
    }
    focus::ring(ui, &response, rect.shrink(theme::SLIVER), theme::RADIUS);
    let is_pressed = pressed(&response.on_hover_cursor(CursorIcon::PointingHand));
    view.ask_if(is_pressed && !is_chosen, PuzzleAction::Follow(Track::Course(idea)));
}

fn variant_of(position: Position) -> Option<Variant> {
    if let Position::Grid(grid) = position { Some(grid.variant()) } else { None }
}
