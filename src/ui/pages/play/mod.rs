//! The playing page.

pub mod ladder;
mod name;
mod panel;
mod places;
mod players;
mod projector;
mod tabs;

pub use players::opponent_id;

use crate::app::pages::ReviewPage;
use crate::app::{Action, PlayAction, RuleChange, Scene};
use crate::table::{Command, GameId, Phase};
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Icon, UiExt, Words, focus, layout};
use crate::ui::parts::{cell_field, coin, header, moves, panes, stage, toolbar};
use crate::ui::{View, theme};
use egui::{Id, Rect, Ui};

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View) {
    let Some(scene) = view.scene else { return };
    let has_aside = stage::has_aside(ui, view);
    if view.app.is_projecting() {
        panes::centre(ui, view, |ui, view, room| {
            projector::show(ui, view, scene, room, answers(view, false))
        });
    } else {
        panes::side(ui, view, |ui, view| panel::show(ui, view, scene, has_aside));
        let centre = if has_aside { beside } else { around };
        panes::centre(ui, view, |ui, view, room| centre(ui, view, scene, room));
    }
    coin::offer_focus(ui, view, scene);
    lead_the_keyboard(ui, view, scene);
}

/// The board, with all else in a column beside it.
fn beside(ui: &mut Ui, view: &mut View, scene: &Scene, room: Rect) {
    let places = stage::show(ui, view, room, answers(view, true));
    let Some(mut aside) = places.aside else { return };
    let doors = aside.cut_bottom(places::LIST_HEIGHT, theme::SECTION);
    toolbar::column(ui, view, &mut aside);
    places::list(ui, view, doors);
    if scene.round.game().cursor() == 0 && scene.overlay.values.is_none() {
        rule(ui, view, scene, aside);
    } else {
        moves::show(
            ui,
            view,
            scene,
            aside.with_min_y(aside.min.y.max(places.board.min.y + theme::NOTE / 2.0)),
        );
    }
}

/// How to play, if there is room to say it.
fn rule(ui: &mut Ui, view: &View, scene: &Scene, room: Rect) {
    let rule = view.text.rule(&scene.position);
    let words = Words::new(&rule).centred();
    let padding = 2.0 * (theme::MARGIN + theme::HAIRLINE);
    if words.measure(ui, room.width() - padding).y + padding <= room.height() {
        layout::card(ui)
            .inner_margin(theme::MARGIN)
            .show(&mut ui.within("rule", room), |ui| ui.add(words));
    }
}

/// The board, with the tools under it and the places in a rail.
fn around(ui: &mut Ui, view: &mut View, _: &Scene, mut room: Rect) {
    let rail = room.cut_right(theme::TARGET, theme::SLIVER);
    let foot = room.cut_bottom(theme::BUTTON, theme::GAP);
    stage::show(ui, view, room, answers(view, false));
    toolbar::row(ui, view, foot);
    places::rail(ui, view, rail);
}

/// The buttons that go with the status. Above the board, two fit.
fn answers(view: &View, has_room: bool) -> Vec<(Button, Action)> {
    if !view.app.status().finished {
        return toolbar::draw(view).into_iter().collect();
    }
    let mut buttons = vec![header::next_button(t!(view.text, "rematch"), Command::Rematch)];
    if view.app.is_projecting() {
        return buttons;
    }
    if view.app.offers_coach() {
        buttons
            .push((Button::new("review", t!(view.text, "review")), Action::Open(ReviewPage::open)));
    }
    buttons.extend(suggestion(view).filter(|_| has_room));
    buttons
}

/// Something new to try after this game: the next character, or a larger grid.
fn suggestion(view: &View) -> Option<(Button, Action)> {
    let play = view.app.play();
    if let Some((_, step)) = play.next_challenge() {
        let button =
            Button::new("challenge", t!(view.text, "challenge", name = view.text.character(step)));
        return Some((button.icon(Icon::Forward), PlayAction::TakeChallenge.into()));
    }
    let grid = play.suggested_grid()?;
    let button = Button::new("larger grid", view.text.short_rules(&grid));
    Some((button, PlayAction::Rules(RuleChange::Preset(grid)).into()))
}

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Calling,
    Tossing,
    Playing,
    Over,
}

/// The keyboard starts on the next thing to do, and goes there as the game moves on. It is never
/// taken from somebody who is typing a name, or choosing the rules.
fn lead_the_keyboard(ui: &Ui, view: &View, scene: &Scene) {
    let moment = match scene.round.phase() {
        Phase::Calling => Moment::Calling,
        Phase::Tossing { .. } => Moment::Tossing,
        Phase::Playing { .. } if view.app.status().finished => Moment::Over,
        Phase::Playing { .. } => Moment::Playing,
    };
    let now = (scene.round.id(), moment);
    let focused = focus::focused(ui);
    let is_led = match ui.remember::<(GameId, Moment)>(Id::unique("moment"), now) {
        None => true,
        Some(before) if before == now => false,
        Some((game, _)) if game != now.0 => focused.is_none() || focused == Some(Id::unique("new")),
        Some((_, before)) => focused.is_none() || before != Moment::Over,
    };
    let is_typing = ui.text_edit_focused() && focused != Some(cell_field::id());
    if is_led && !is_typing && view.app.dialog().is_none() {
        focus::lead(ui);
    }
}
