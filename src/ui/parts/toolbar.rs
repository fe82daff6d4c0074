//! The actions under the board.

use crate::app::Action;
use crate::rules::Position;
use crate::table::{Command, Table};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Button, Field, Icon, Words, is_key_held};
use crate::ui::theme::{self, Palette};
use egui::{Id, Rect, Ui, vec2};

/// Which actions a page's table has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tools {
    MovesOnly,
    WithUndo,
    All,
}

/// The field in which a cell's name is typed.
pub fn cell_field_id() -> Id {
    Id::unique("cell field")
}

/// The row of actions. Labels give way to icons, the best-known first, until it fits.
pub fn show(ui: &mut Ui, view: &mut View, row: Rect, tools: Tools) {
    let Some(table) = view.app.screen().table() else { return };
    let typed =
        matches!(table.round().game.start(), Position::Grid(_)) && !table.round().has_no_person();
    let gap = view.size([theme::SMALL_GAP + 1.0, theme::GAP]);
    let field = if typed {
        Words::new(&t!(view.text, "cell-field-hint")).width(ui) + 2.0 * theme::MARGIN
    } else {
        -gap
    };
    let width = |buttons: &[(Button, Action)]| {
        field + buttons.iter().map(|(button, _)| button.width(ui) + gap).sum::<f32>()
    };
    let mut buttons = buttons(view, table, tools, is_key_held(ui.ctx()));
    for index in [1, 2, 0].into_iter().chain((3..buttons.len()).rev()) {
        if index < buttons.len() && width(&buttons) > row.width() {
            let (button, action) = buttons.remove(index);
            buttons.insert(index, (button.icon_only(true), action));
        }
    }
    let mut rest = Rect::from_center_size(row.center(), vec2(width(&buttons), row.height()));
    for (button, action) in buttons {
        let place = rest.cut_left(button.width(ui), gap);
        view.ask_if(button.show(ui, place), action);
    }
    if typed {
        cell_field(ui, view, rest);
    }
}

fn buttons(view: &View, table: &Table, tools: Tools, is_held: bool) -> Vec<(Button, Action)> {
    let text = view.text;
    let [undo, redo] = if is_held {
        [Command::UndoMove, Command::RedoMove]
    } else {
        [Command::Undo, Command::Redo]
    };
    let mut buttons = vec![
        (Button::new("new", t!(text, "new-game")).icon(Icon::Plus), Command::NewGame.into()),
        (
            Button::new("undo", t!(text, "undo"))
                .icon(Icon::Undo)
                .repeats()
                .enabled(table.can_undo()),
            undo.into(),
        ),
        (
            Button::new("redo", t!(text, "redo"))
                .icon(Icon::Redo)
                .repeats()
                .enabled(table.can_redo()),
            redo.into(),
        ),
    ];
    match tools {
        Tools::MovesOnly => return Vec::new(),
        Tools::WithUndo => drop(buttons.remove(0)),
        Tools::All => {}
    }
    if table.is_dead() {
        buttons.push((
            Button::new("draw", t!(text, "agree-draw")).icon(Icon::Equal).primary(),
            Command::AgreeDraw.into(),
        ));
    }
    if view.app.offers_coach() && !table.round().has_no_person() {
        let hint = Button::new("hint", t!(text, "hint")).icon(Icon::Hint).repeats();
        buttons.push((hint.enabled(table.round().game.outcome().is_none()), Action::Hint));
    }
    if table.round().has_no_person() {
        let paused = table.round().paused;
        let (label, icon) = if paused {
            (t!(text, "resume"), Icon::Play)
        } else {
            (t!(text, "pause"), Icon::Pause)
        };
        let step = Button::new("step", t!(text, "step")).icon(Icon::Step).repeats();
        buttons.push((Button::new("pause", label).icon(icon), Command::Pause(!paused).into()));
        buttons.push((
            step.enabled(paused && table.round().to_move().is_some()),
            Command::Step.into(),
        ));
    }
    buttons
}

fn cell_field(ui: &mut Ui, view: &mut View, rect: Rect) {
    let field = Field {
        id: cell_field_id(),
        name: &t!(view.text, "cell-field"),
        placeholder: &t!(view.text, "cell-field-hint"),
        limit: 12,
        colour: Palette::of(ui).ink,
    };
    view.ask_some(field.show_entry(ui, rect, false).map(Command::Type));
}
