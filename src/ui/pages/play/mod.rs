//! The playing page.

mod players;
mod projector;
mod tabs;

use crate::app::pages::{LearnPage, ReviewPage};
use crate::app::{Action, Dialog, PlayAction, Scene};
use crate::table::Command;
use crate::text::t;
use crate::ui::kit::{Button, Icon};
use crate::ui::parts::toolbar::Tools;
use crate::ui::parts::{coin, header, moves, panes, rules, stage};
use crate::ui::{View, theme};
use egui::Ui;

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View) {
    let Some(scene) = view.scene else { return };
    let mut banner = vec![header::next_button(t!(view.text, "rematch"), Command::Rematch)];
    if view.app.is_projecting() {
        panes::centre(ui, view, |ui, view, room| projector::show(ui, view, scene, room, banner));
    } else {
        let review =
            (Button::new("review", t!(view.text, "review")), Action::Open(ReviewPage::open));
        banner.extend(view.app.offers_coach().then_some(review));
        panes::side(ui, view, |ui, view| side(ui, view, scene), (view.size(theme::DOORS), doors));
        panes::centre(ui, view, |ui, view, room| stage::show(ui, view, room, banner, Tools::All));
    }
    coin::offer_focus(ui, view, scene);
}

/// The game, the players, the coin and the rules.
fn side(ui: &mut Ui, view: &mut View, scene: &Scene) {
    tabs::show(ui, view);
    players::show(ui, view, scene);
    coin::show(ui, view, scene);
    view.ask_some(rules::show(ui, view.text, &scene.position).map(PlayAction::Rules));
    if !view.wide {
        moves::show(ui, view, scene, theme::GRAPH[1]);
    }
}

/// The ways to the other pages: two rows of labels, or one of icons.
fn doors(ui: &mut Ui, view: &mut View) {
    let door = |label, icon: Icon, action| {
        (Button::new(("door", icon as u8), label).icon(icon).icon_only(!view.wide), action)
    };
    let [learn, more, settings, help] = [
        door(t!(view.text, "learn"), Icon::Book, Action::Open(LearnPage::open)),
        door(t!(view.text, "more"), Icon::More, Action::Show(Some(Dialog::More))),
        door(t!(view.text, "settings"), Icon::Settings, Action::Show(Some(Dialog::Settings))),
        door(t!(view.text, "help"), Icon::Help, Action::Show(Some(Dialog::Help))),
    ];
    if view.wide {
        view.buttons(ui, [learn, more]);
        view.buttons(ui, [settings, help]);
    } else {
        view.buttons(ui, [learn, more, settings, help]);
    }
}
