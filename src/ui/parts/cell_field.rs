//! The field in which a cell's name is typed. It shows only while it has the keyboard.

use crate::rules::Position;
use crate::table::Command;
use crate::text::t;
use crate::ui::kit::{Field, UiExt, Words, focus};
use crate::ui::{View, board, theme};
use egui::{Event, Id, Rect, Ui, vec2};

/// More characters than any way to write a cell has.
const LIMIT: usize = 12;

pub fn id() -> Id {
    Id::unique("cell field")
}

/// Puts the field on the foot of the board's frame. A typed letter opens it, and Enter gives the
/// keyboard back to the grid.
pub fn show(ui: &mut Ui, view: &mut View, outline: Rect) {
    let Some(Position::Grid(grid)) = view.scene.map(|scene| scene.position) else { return };
    if !view.app.takes_typed_moves() {
        return;
    }
    let is_letter = |event: &Event| matches!(event, Event::Text(typed) if typed.starts_with(|c: char| c.is_ascii_alphabetic()));
    let is_free = !ui.text_edit_focused() && view.app.dialog().is_none();
    if is_free && ui.input(|input| input.events.iter().any(is_letter)) {
        ui.memory_mut(|memory| memory.request_focus(id()));
    }
    let hint = t!(view.text, "cell-field-hint");
    let size = vec2(Words::new(&hint).width(ui) + 2.0 * theme::MARGIN, theme::LINE);
    let corner =
        outline.center_bottom() - vec2(size.x / 2.0, board::frame_width(outline) - theme::SLIVER);
    let rect = Rect::from_min_size(corner, size);
    let ui = &mut ui.within("cell field", rect);
    if focus::focused(ui) != Some(id()) {
        ui.set_opacity(0.0);
        Field::set_text(ui, id(), "");
    }
    let field =
        ui.place(rect, Field::new(id(), &t!(view.text, "cell-field"), LIMIT).placeholder(&hint));
    if !Field::is_entered(&field) {
        return;
    }
    let typed = Field::text(ui, id());
    board::focus_cell(ui, grid.variant(), grid.variant().parse_cell(&typed).ok());
    view.ask_if(!typed.trim().is_empty(), Command::Type(typed));
}
