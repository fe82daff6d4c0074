//! The one way to choose a computer: twelve faces, or Even match, which chooses for you.

use crate::app::{Action, PlayAction};
use crate::engine::{Step, known};
use crate::rules::Side;
use crate::table::{Player, Seat};
use crate::text::t;
use crate::ui::art::face::{self, Mood};
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{Button, UiExt, Words, focus, note_chosen, pressed};
use crate::ui::{View, theme};
use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Id, Rect, Response, Stroke, StrokeKind, Ui, WidgetInfo};

const ACROSS: usize = 4;
/// The height of a step's tile, in a narrow and in a wide window.
const TILE: [f32; 2] = [68.0, 92.0];
/// The width of the ladder, in a narrow and in a wide window.
pub const LADDER: [f32; 2] = [420.0, 440.0];
/// The lines that are kept for a sentence, so that nothing moves when it changes.
const SENTENCE: f32 = 2.0 * theme::CAPTION;

/// The choices, then how the one that is pointed at plays.
pub fn show(ui: &mut Ui, view: &mut View, player: Player) {
    let text = view.text;
    let seated = view.app.play().round().players()[player].seat.kind();
    let rules = view.app.play().round().game().start().fresh();
    let about = |seat: Seat| match seat {
        Seat::Computer(step) => text.how_it_plays(step, &rules),
        _ => t!(text, "even-match-about"),
    };
    let forced_win = known::winner(&rules).map(|side| match side {
        Side::First => t!(text, "forced-win-first", name = text.character(Step::LAST)),
        Side::Second => t!(text, "forced-win-second", name = text.character(Step::LAST)),
    });
    let mut choices = Vec::new();
    let even = Button::new("even match", t!(text, "even-match")).described(about(Seat::Even(None)));
    let even = if seated == Seat::Even(None) { even.primary().home(true) } else { even };
    ui.region("ladder", |ui| {
        choices.push((Seat::Even(None), ui.add(even)));
        let steps: Vec<_> = Step::all().collect();
        for line in steps.chunks(ACROSS) {
            for (&step, place) in
                line.iter().zip(columns(ui.row(view.size(TILE)), ACROSS, theme::SMALL_GAP))
            {
                let seat = Seat::Computer(step);
                let warning = forced_win.clone().filter(|_| step == Step::LAST);
                let description = crate::text::spoken([about(seat)].into_iter().chain(warning));
                choices.push((seat, tile(ui, view, (step, seat == seated), &description, place)));
            }
        }
    });
    let pointed = choices.iter().find(|(_, response)| response.hovered());
    let pointed = pointed.or(choices.iter().find(|(_, response)| focus::is_shown(response)));
    let shown = pointed.map_or(seated, |&(seat, _)| seat);
    let sentence = match shown {
        Seat::Computer(step) => t!(text, "labelled", label = text.step(step), value = about(shown)),
        _ => about(shown),
    };
    let row = ui.row(SENTENCE);
    ui.place(row, Words::small(&sentence).bold().align(Align2::CENTER_TOP));
    if let Some(forced_win) = forced_win {
        ui.add(Words::small(&forced_win).colour(ui.palette().soft_ink).centred());
    }
    for (seat, response) in choices {
        let action =
            if seat == seated { Action::Show(None) } else { PlayAction::Seat(player, seat).into() };
        view.on(response, action);
    }
}

/// A face over its name, with its number in the corner.
fn tile(
    ui: &Ui,
    view: &View,
    (step, is_chosen): (Step, bool),
    description: &str,
    place: Rect,
) -> Response {
    let text = view.text;
    let palette = ui.palette();
    let mut response = ui.control(Id::unique(("rung", step)), place);
    let character = text.character(step);
    let mut name = vec![t!(text, "step-number", step = step.number()), character.clone()];
    name.extend(step.level().map(|level| text.level(level)));
    response
        .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name.join(", ")));
    ui.accesskit_node_builder(response.id, |node| node.set_description(description));
    let is_lit = is_chosen || response.hovered();
    let edge = if is_chosen { Stroke::new(theme::EDGE, palette.strong) } else { Stroke::NONE };
    ui.painter().rect(
        place,
        theme::RADIUS,
        if is_lit { palette.well } else { palette.panel },
        edge,
        StrokeKind::Inside,
    );
    if is_chosen {
        note_chosen(ui, response.id);
        focus::offer_home(ui, response.id);
    }
    let mut inside = place.shrink(theme::SMALL_GAP);
    Words::small(&character).centred().paint(ui, inside.cut_bottom(theme::CAPTION, 0.0));
    let mood = if is_lit { Mood::Pleased } else { Mood::Calm };
    // The face stands clear of a number of two digits.
    face::paint(ui.painter(), inside.with_min_y(inside.top() + theme::SMALL_GAP), step, mood);
    Words::small(&step.number().to_string())
        .bold()
        .colour(palette.soft_ink)
        .align(Align2::LEFT_TOP)
        .paint(ui, inside);
    focus::ring(ui, &response, place.shrink(theme::SLIVER), theme::RADIUS);
    if pressed(&response) {
        response.mark_changed();
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}
