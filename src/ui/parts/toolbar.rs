//! The actions under the board.

use crate::app::{Action, Dialog};
use crate::rules::Position;
use crate::table::{Command, Table};
use crate::text::t;
use crate::ui::View;
use crate::ui::kit::layout::{Cut, within};
use crate::ui::kit::{Button, Field, Icon, Words, is_key_held};
use crate::ui::theme::{self, Palette};
use egui::{Id, Rect, Ui};

/// Which actions a page's table has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tools {
    MovesOnly,
    /// The review has its own arrows and its own list of moves.
    Review,
    All,
}

impl Tools {
    /// The height that the playing page keeps for its places, at the foot of the column beside the board.
    pub fn room_in_aside(self) -> f32 {
        if self == Self::All { 3.0 * (theme::ROW + theme::GAP) } else { 0.0 }
    }
}

/// The field in which a cell's name is typed.
pub fn cell_field_id() -> Id {
    Id::unique("cell field")
}

/// The button that opens the game's own menu.
pub fn more_id() -> Id {
    Id::unique("more")
}

/// The row of actions. Labels give way to icons, the best-known first, until it fits.
pub fn show(ui: &mut Ui, view: &mut View, mut row: Rect, tools: Tools) {
    let Some(table) = view.app.table() else { return };
    let typed =
        matches!(table.round().game().start(), Position::Grid(_)) && !table.round().has_no_person();
    let gap = view.size([theme::SMALL_GAP + 1.0, theme::GAP]);
    let whole = row;
    let field = Words::new(&t!(view.text, "cell-field-hint")).width(ui) + 2.0 * theme::GAP + 2.0;
    if view.is_folded {
        // The button that brings the side panel back is there.
        row.cut_left(theme::BUTTON, theme::MARGIN);
    }
    if typed {
        row.cut_right(field, gap);
    }
    let width = |buttons: &[(Button, Action)]| {
        buttons.iter().map(|(button, _)| button.width(ui) + gap).sum::<f32>() - gap
    };
    let mut buttons = buttons(view, table, tools, is_key_held(ui.ctx()));
    let is_tight = width(&buttons) > row.width();
    for index in [1, 2, 0].into_iter().chain((3..buttons.len()).rev()) {
        // Redo follows Undo, so that they look alike.
        if index < buttons.len() && (width(&buttons) > row.width() || index == 2 && is_tight) {
            let (button, action) = buttons.remove(index);
            buttons.insert(index, (button.icon_only(true), action));
        }
    }
    // The field is out of sight, so the buttons are centred without it where there is room.
    let left = (whole.center().x - width(&buttons) / 2.0).min(row.right() - width(&buttons));
    let mut rest = whole.with_min_x(left.max(row.left()));
    for (button, action) in buttons {
        let place = rest.cut_left(button.width(ui), gap);
        view.ask_if(button.show(ui, place), action);
    }
    if typed {
        cell_field(ui, view, rest.cut_left(field, 0.0));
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
        Tools::Review => buttons.clear(),
        Tools::All => {}
    }
    if table.is_dead() || table.offers_draw() {
        let label =
            if table.offers_draw() { t!(text, "accept-draw") } else { t!(text, "agree-draw") };
        buttons.push((
            Button::new("draw", label).icon(Icon::Equal).primary(),
            Command::AgreeDraw.into(),
        ));
    }
    if view.app.offers_coach() && !table.round().has_no_person() {
        let hint = Button::new("hint", t!(text, "hint")).icon(Icon::Hint).repeats();
        buttons.push((hint.enabled(table.round().game().outcome().is_none()), Action::Hint));
    }
    if table.round().has_no_person() {
        let paused = table.round().is_paused();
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
    if tools == Tools::All {
        buttons.push((
            Button::new("more", t!(text, "more")).icon(Icon::More),
            Action::Show(Some(Dialog::More)),
        ));
    }
    buttons
}

/// It shows only while it has the keyboard, which Tab or a typed letter gives it.
fn cell_field(ui: &mut Ui, view: &mut View, rect: Rect) {
    let is_letter = |event: &egui::Event| matches!(event, egui::Event::Text(typed) if typed.starts_with(|c: char| c.is_ascii_alphabetic()));
    if !ui.text_edit_focused()
        && view.app.dialog().is_none()
        && ui.input(|input| input.events.iter().any(is_letter))
    {
        ui.memory_mut(|memory| memory.request_focus(cell_field_id()));
    }
    let ui = &mut within(ui, "cell field", rect);
    if !ui.memory(|memory| memory.has_focus(cell_field_id())) {
        ui.set_opacity(0.0);
        ui.data_mut(|data| data.remove::<String>(cell_field_id()));
    }
    let field = Field {
        id: cell_field_id(),
        name: &t!(view.text, "cell-field"),
        placeholder: &t!(view.text, "cell-field-hint"),
        limit: 12,
        colour: Palette::of(ui).ink,
    };
    view.ask_some(field.show_entry(ui, rect, false).map(Command::Type));
}
