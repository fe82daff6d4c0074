//! The puzzles and the course.

use crate::app::pages::puzzle::course::{self, MASTERY, WayOn};
use crate::app::pages::{PuzzleAction, PuzzlePage};
use crate::app::{Action, RuleChange};
use crate::coach::{Drill, Idea, Puzzle, Role, Track};
use crate::rules::{GameKind, Position, Variant};
use crate::store::Settings;
use crate::table::Player;
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{
    Button, Choice, Icon, Stepper, UiExt, Words, focus, note_chosen, paint, pressed,
};
use crate::ui::parts::{header, panes, rules, stage, toolbar};
use crate::ui::theme;
use egui::{Color32, CursorIcon, Id, Rect, Stroke, Ui, Vec2, WidgetInfo};
use std::f32::consts::TAU;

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
    Some(match (page.example_is_over(), page.way_on(view.context)) {
        (Some(false), _) => {
            let (button, action) =
                header::next_button(t!(text, "course-show-move"), PuzzleAction::Step(1));
            (button.icon(Icon::Play).repeats(), action)
        }
        (Some(true), _) => header::next_button(t!(text, "course-your-turn"), PuzzleAction::Next),
        _ if page.is_refuted() => header::next_button(t!(text, "try-again"), PuzzleAction::Retry),
        (_, Some(WayOn::Drill(drill))) => {
            header::next_button(t!(text, "course-next"), PuzzleAction::Follow(Track::Course(drill)))
        }
        (_, Some(WayOn::End)) => {
            header::next_button(t!(text, "course-play"), PuzzleAction::Graduate)
        }
        _ if page.is_solved() => header::next_button(t!(text, "puzzle-next"), PuzzleAction::Next),
        _ => return None,
    })
}

fn side(ui: &mut Ui, view: &mut View, page: &PuzzlePage) {
    let text = view.text;
    let progress = page.progress(view.context);
    people(ui, view, page);
    let course = match page.track {
        Track::Course(_) => page.track,
        Track::Sticks | Track::Grid => Track::Course(course::resume(progress)),
    };
    let tracks = [
        (Track::Sticks, t!(text, "sticks")),
        (Track::Grid, t!(text, "puzzle-grid")),
        (course, t!(text, "course")),
    ];
    let tracks = Choice::titled(text, &t!(text, "puzzles"), tracks);
    view.ask_some(ui.choose("track", tracks, &page.track).map(PuzzleAction::Follow));
    if let Track::Course(drill) = page.track {
        drills(ui, view, page, drill);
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

/// The hint, another puzzle, and the example.
fn help(ui: &mut Ui, view: &mut View, page: &PuzzlePage) {
    let text = view.text;
    if page.is_own_mistake() && !page.is_solved() {
        ui.subheading(&t!(text, "puzzle-own"));
    }
    if page.is_solved() {
        let replay = Button::new("replay", t!(text, "puzzle-replay")).icon(Icon::Again);
        view.button(ui, replay, PuzzleAction::Retry);
    } else if !view.context.settings.contest {
        let hint = toolbar::hint_button(view).enabled(view.app.offers_coach());
        view.button(ui, hint, Action::Hint);
    }
    if !page.is_solved() || page.way_on(view.context).is_some() {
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

/// The ideas, and which end of the chosen one is practised.
fn drills(ui: &mut Ui, view: &mut View, page: &PuzzlePage, chosen: Drill) {
    let text = view.text;
    let stars = course::stars(page.progress(view.context));
    ui.caption(&t!(text, "course-stars", count = stars, all = Drill::all().count()));
    let mut list = ui.row(Idea::ALL.len() as f32 * theme::TARGET);
    ui.region("ideas", |ui| {
        for idea in Idea::ALL {
            idea_line(ui, view, page, Drill { idea, ..chosen }, list.cut_top(theme::TARGET, 0.0));
        }
    });
    let roles = [
        (Role::Attack, t!(text, "course-role-attack")),
        (Role::Defence, t!(text, "course-role-defence")),
    ];
    let role = ui.choose("role", Choice::titled(text, &t!(text, "course"), roles), &chosen.role);
    view.ask_some(role.map(|role| PuzzleAction::Follow(Track::Course(Drill { role, ..chosen }))));
}

/// An idea's name, and the stars of its attack and of its defence.
fn idea_line(ui: &mut Ui, view: &mut View, page: &PuzzlePage, drill: Drill, rect: Rect) {
    let idea = drill.idea;
    let text = view.text;
    let palette = ui.palette();
    let progress = page.progress(view.context);
    let solved = Role::BOTH.map(|role| progress.solved_of(Drill { idea, role }));
    let is_chosen = matches!(page.track, Track::Course(drill) if drill.idea == idea);
    let response = ui.control(Id::unique(("idea", idea.code())), rect);
    if is_chosen {
        note_chosen(ui, response.id);
    }
    let stars = solved.iter().filter(|&&solved| solved >= MASTERY).count();
    let stars = t!(text, "course-stars", count = stars, all = solved.len());
    let name = format!("{}, {stars}", text.idea(idea));
    response.widget_info(|| {
        WidgetInfo::selected(egui::accesskit::Role::RadioButton, true, is_chosen, &name)
    });
    if is_chosen || response.hovered() {
        ui.painter().rect_filled(
            rect,
            theme::RADIUS,
            if is_chosen { palette.strong } else { palette.well },
        );
    }
    let ink = if is_chosen { palette.on_strong } else { palette.ink };
    let mut inside = rect.shrink2(Vec2::X * theme::GAP);
    for solved in solved.into_iter().rev() {
        badge(ui, inside.cut_right(theme::CAPTION, theme::SLIVER), solved, ink);
    }
    Words::small(&text.idea(idea)).colour(ink).paint(ui, inside);
    focus::ring(ui, &response, rect.shrink(theme::SLIVER), theme::RADIUS);
    let is_pressed = pressed(&response.on_hover_cursor(CursorIcon::PointingHand));
    view.ask_if(is_pressed && !is_chosen, PuzzleAction::Follow(Track::Course(drill)));
}

/// A ring that closes as a drill's puzzles are solved, and then its star.
fn badge(ui: &Ui, place: Rect, solved: u32, ink: Color32) {
    let radius = place.width() / 2.0;
    if solved >= MASTERY {
        return paint::star(ui.painter(), place.center(), radius, 0.0);
    }
    let radius = radius - theme::DOT;
    let faint = Stroke::new(theme::HAIRLINE, ink.gamma_multiply(0.4));
    ui.painter().circle_stroke(place.center(), radius, faint);
    if solved > 0 {
        let end = -TAU / 4.0 + TAU * solved as f32 / MASTERY as f32;
        let arc = paint::arc(place.center(), radius, -TAU / 4.0, end).collect();
        paint::stroke(ui.painter(), arc, theme::BOLD_EDGE, ink);
    }
}

fn variant_of(position: Position) -> Option<Variant> {
    if let Position::Grid(grid) = position { Some(grid.variant()) } else { None }
}
