//! The playing page.

mod name;
mod players;
mod projector;
mod tabs;

use crate::app::pages::{LearnPage, LibraryPage, PuzzlePage, ReviewPage};
use crate::app::{Action, Dialog, PlayAction, RuleChange, Scene};
use crate::rules::Position;
use crate::table::Command;
use crate::text::t;
use crate::ui::kit::layout::{Cut, within};
use crate::ui::kit::{Button, Icon, Words};
use crate::ui::parts::toolbar::Tools;
use crate::ui::parts::{coin, header, moves, panes, rules, stage};
use crate::ui::{View, theme};
use egui::{Rect, Ui};

/// The greatest height of the list of moves, when it is in the side panel.
const MOVE_LIST: f32 = 180.0;

/// Draws the page.
pub fn show(ui: &mut Ui, view: &mut View) {
    let Some(scene) = view.scene else { return };
    let mut banner = vec![header::next_button(t!(view.text, "rematch"), Command::Rematch)];
    if view.app.is_projecting() {
        panes::centre(ui, view, |ui, view, room| projector::show(ui, view, scene, room, banner));
        return coin::offer_focus(ui, scene, view.text);
    }
    let review = (Button::new("review", t!(view.text, "review")), Action::Open(ReviewPage::open));
    if let Some(grid) = view.app.play().suggested_grid() {
        let button = Button::new("larger grid", view.text.short_rules(&grid));
        banner.push((button, PlayAction::Rules(RuleChange::Preset(grid)).into()));
    } else if view.app.offers_coach() {
        banner.push(review);
    }
    let is_cramped = view.app.play().is_cramped;
    view.is_folded = is_cramped && view.app.play().is_folded();
    if !view.is_folded {
        panes::side(
            ui,
            view,
            |ui, view| side(ui, view, scene, is_cramped),
            (view.size(theme::DOORS), foot),
        );
    }
    panes::centre(ui, view, |ui, view, room| {
        if view.is_folded {
            folded(ui, view, scene, room);
        }
        stage::show(ui, view, room, banner, Tools::All);
        if view.wide {
            let corner = { room }
                .cut_right(theme::ASIDE, 0.0)
                .cut_bottom(Tools::All.room_in_aside() - theme::GAP, 0.0);
            let ui = &mut within(ui, "places", corner);
            for (button, action) in places(view) {
                view.button(ui, button, action);
            }
        }
    });
    coin::offer_focus(ui, scene, view.text);
}

/// The game, the players, the rules and the coin.
fn side(ui: &mut Ui, view: &mut View, scene: &Scene, can_fold: bool) {
    if can_fold && scene.round.first().is_some() {
        view.button(
            ui,
            Button::new("fold", t!(view.text, "panel-hide")).icon(Icon::Back),
            PlayAction::Fold(true),
        );
    }
    tabs::show(ui, view);
    players::show(ui, view, scene);
    if let draws @ 1.. = view.app.play().score().draws {
        ui.add(Words::small(&t!(view.text, "score-draws", count = draws)).bold().centred());
    }
    view.ask_some(rules::presets(ui, view.text, &scene.position).map(PlayAction::Rules));
    view.ask_some(rules::show(ui, view.text, &scene.position).map(PlayAction::Rules));
    coin::beside(ui, view, scene);
    if !view.wide {
        if scene.round.game().cursor() == 0 {
            ui.add(Words::small(&view.text.rule(&scene.position)));
        }
        crate::ui::board::legend(ui, view.text, scene);
        moves::show(ui, view, scene, MOVE_LIST);
    }
}

/// What stays of a folded panel: the way back to it, and beside a grid the goal or the score.
fn folded(ui: &mut Ui, view: &mut View, scene: &Scene, mut room: Rect) {
    let button = Button::new("fold", t!(view.text, "panel-show")).icon(Icon::Panel).icon_only(true);
    let foot = room.cut_bottom(theme::BUTTON, theme::GAP).cut_left(theme::BUTTON, 0.0);
    view.ask_if(button.show(ui, foot), PlayAction::Fold(false));
    if let Position::Grid(_) = scene.position {
        room.cut_top(theme::HEADER[0], 0.0);
        let margin = room.cut_left((room.width() - room.height()) / 2.0 - theme::MARGIN, 0.0);
        Words::new(&stage::reminder(view, scene, "\n")).bold().centred().show(ui, margin);
    }
}

fn door(view: &View, label: String, icon: Icon, action: Action) -> (Button, Action) {
    (Button::new(("door", icon as u8), label).icon(icon).icon_only(!view.wide), action)
}

/// The ways to the other pages.
fn places(view: &View) -> [(Button, Action); 3] {
    [
        door(view, t!(view.text, "puzzles"), Icon::Puzzle, Action::Open(PuzzlePage::open)),
        door(view, t!(view.text, "library"), Icon::Cup, Action::Open(LibraryPage::open)),
        door(view, t!(view.text, "learn"), Icon::Book, Action::Open(LearnPage::open)),
    ]
}

/// Settings and Help, after the places if those have no column of their own.
fn foot(ui: &mut Ui, view: &mut View) {
    let settings =
        door(view, t!(view.text, "settings"), Icon::Settings, Action::Show(Some(Dialog::Settings)));
    let help = door(view, t!(view.text, "help"), Icon::Help, Action::Show(Some(Dialog::Help)));
    if view.wide {
        view.buttons(ui, [settings, help]);
    } else {
        let [puzzles, library, learn] = places(view);
        view.buttons(ui, [puzzles, library, learn, settings, help]);
    }
}
