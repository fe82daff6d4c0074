//! What is asked before something could be lost, or given to the wrong person.

use crate::app::{Action, Losses, PeopleAction, PlayAction};
use crate::table::{PersonId, Player};
use crate::text::t;
use crate::ui::kit::{Button, UiExt, Words};
use crate::ui::theme;
use crate::ui::{View, files};
use egui::Ui;

pub fn unsaved(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    ui.paragraph(&t!(text, "unsaved-warning"));
    if ui
        .add(Button::new("elsewhere", t!(text, "unsaved-elsewhere")).primary().home(true))
        .changed()
    {
        files::save(ui, view);
    }
    view.buttons(
        ui,
        [
            (Button::new("stay", t!(text, "unsaved-stay")), Action::Show(None)),
            (Button::new("leave", t!(text, "unsaved-leave")), Action::CloseAnyway),
        ],
    );
}

pub fn unsaved_page(ui: &mut Ui, view: &mut View, warning: &str) {
    let text = view.text;
    ui.paragraph(warning);
    let stay = Button::new("stay", t!(text, "unsaved-back")).primary().home(true);
    let leave = Button::new("leave", t!(text, "unsaved-leave"));
    view.buttons(ui, [(stay, Action::Unpark), (leave, Action::CloseAnyway)]);
}

pub fn erase(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    ui.paragraph(&t!(text, "erase-warning"));
    let confirm = Button::new("confirm", t!(text, "erase-confirm")).fill(ui.palette().alert);
    view.buttons(
        ui,
        [
            (Button::new("keep", t!(text, "erase-cancel")).home(true), Action::Show(None)),
            (confirm, Action::EraseEverything),
        ],
    );
}

pub fn delete(ui: &mut Ui, view: &mut View, person: PersonId, losses: Losses) {
    let text = view.text;
    let name = view.context.store.people().contestant(person).name;
    let Losses { own_games, shared_games, puzzles } = losses;
    ui.paragraph(&t!(text, "delete-warning", name = &name));
    if own_games > 0 {
        ui.paragraph(&t!(text, "delete-games", count = own_games));
    }
    if puzzles > 0 {
        ui.paragraph(&t!(text, "delete-puzzles", count = puzzles));
    }
    if shared_games > 0 {
        ui.paragraph(&t!(text, "delete-shared", name = &name, count = shared_games));
    }
    ui.paragraph(&t!(text, "delete-undo"));
    let keep = Button::new("keep", t!(text, "delete-cancel", name = &name)).home(true);
    let confirm = Button::new("confirm", t!(text, "delete-confirm")).fill(ui.palette().alert);
    view.buttons(ui, [(keep, Action::Show(None)), (confirm, PeopleAction::Delete(person).into())]);
}

/// Each answer has what it does under it.
pub fn new_name(ui: &mut Ui, view: &mut View, place: Player, typed: &str) {
    let text = view.text;
    let seated = &view.app.play().round().players()[place].name;
    let answers = [
        (
            Button::new("somebody else", t!(text, "name-somebody-else")).primary().home(true),
            t!(text, "name-somebody-else-does", old = seated, new = typed),
            PlayAction::SomebodyElse(place, typed.to_owned()),
        ),
        (
            Button::new("correct", t!(text, "name-correct")),
            t!(text, "name-correct-does", old = seated, new = typed),
            PlayAction::CorrectName(place, typed.to_owned()),
        ),
    ];
    ui.columns(answers.len(), |columns| {
        for (ui, (button, effect, action)) in columns.iter_mut().zip(answers) {
            ui.spacing_mut().item_spacing.y = theme::GAP;
            view.button(ui, button.described(effect.clone()), action);
            ui.add(Words::small(&effect).centred());
        }
    });
}
