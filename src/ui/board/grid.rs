//! The grid and its marks.

use super::geometry::CellRects;
use super::overlay;
use crate::app::Scene;
use crate::rules::{Cell, Grid, Move, Variant};
use crate::table::Player;
use crate::text::{Text, t};
use crate::ui::kit::{UiExt, Words, focus, paint, pressed};
use crate::ui::theme::{self, ease};
use egui::accesskit::Role;
use egui::{CursorIcon, Id, Pos2, Rect, Response, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

/// A mark's size over its cell's.
const MARK: f32 = 0.6;

/// Draws the grid, and returns the cell that was pressed.
#[doc(alias = "affichage")]
pub fn show(ui: &mut Ui, text: &Text, scene: &Scene, grid: &Grid, outer: Rect) -> Option<Cell> {
    let builder = UiBuilder::new().id_salt("grid").max_rect(outer);
    let ui = &mut ui.new_child(
        builder.accessibility_role(Role::Group).accessibility_label(text.grid_name(grid)),
    );
    ui.take_available_space();
    let cells = paint_board(ui, grid.variant(), outer);
    let runs = grid.winning_runs();
    let sweep =
        ease(ui, Id::unique("sweep"), !runs.is_empty(), theme::SLIDE) * f32::from(!runs.is_empty());
    let last = scene.round.game().moves().last().and_then(|played| played.cell());
    let cursor = move_cursor(ui, grid.variant());
    focus::offer_home(ui, cell_id(cursor));

    let mut chosen = None;
    for cell in grid.variant().cells() {
        // Only the cursor's cell takes the keyboard, which makes the grid one Tab stop.
        let sense = if cell == cursor && scene.round.first().is_some() {
            Sense::click()
        } else {
            Sense::CLICK
        };
        let response = ui.interact(cells.rect(cell), cell_id(cell), sense);
        let winning = runs.iter().any(|run| run.contains(&cell));
        response.widget_info(|| {
            let mut name = vec![text.cell(grid, cell)];
            if last == Some(cell) {
                name.push(t!(text, "last-move"));
            }
            if winning {
                name.push(t!(text, "in-winning-line"));
            }
            name.extend(overlay::remarks(text, scene, Move::Mark(cell)));
            WidgetInfo::labeled(Role::Button, scene.round.first().is_some(), name.join(", "))
        });
        let look =
            CellLook { newest: last == Some(cell), faded: if winning { 0.0 } else { sweep } };
        overlay::paint_cell(ui, scene, cell, cells);
        paint_cell(ui, scene, grid, (cell, cells), &response, look);
        overlay::paint_number(ui, scene, cell, cells);
        if pressed(&response) {
            chosen = Some(cell);
            set_cursor(ui, cell, ui.memory(|memory| memory.has_focus(cell_id(cursor))));
        }
    }
    overlay::paint_threats(ui, scene, cells);
    overlay::paint_sequence(ui, scene, cells);
    for run in &runs {
        if let (Some(&from), Some(&to), Some(side)) = (run.first(), run.last(), grid.mark(run[0])) {
            let from = cells.rect(from).center();
            let to = cells.rect(to).center();
            let overshoot = (to - from).normalized() * cells.pitch * 0.36;
            let from = from - overshoot;
            let to = to + overshoot;
            let colour = ui.palette().players[scene.player(side)];
            paint::capsule(
                ui.painter(),
                from,
                from.lerp(to, sweep),
                cells.pitch * 0.16,
                colour.gamma_multiply(0.5),
            );
        }
    }
    chosen
}

/// A small picture of a grid, in which `first` has X.
pub fn miniature(ui: &Ui, grid: &Grid, first: Player, square: Rect) -> CellRects {
    let palette = ui.palette();
    let cells = paint_lines(ui, grid.variant(), square);
    for (cell, side) in grid.marks() {
        paint::mark(
            ui.painter(),
            side,
            cells.rect(cell).center(),
            cells.pitch * MARK,
            palette.players[first.holder_of(side)],
            1.0,
        );
    }
    cells
}

fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

fn set_cursor(ui: &Ui, cell: Cell, with_keyboard: bool) {
    ui.data_mut(|data| data.insert_temp(Id::unique("cursor"), cell));
    if with_keyboard {
        ui.memory_mut(|memory| memory.request_focus(cell_id(cell)));
    }
}

/// Gives the keyboard to the grid: to this cell, or else where it was.
pub fn focus_cell(ui: &Ui, variant: Variant, cell: Option<Cell>) {
    set_cursor(ui, cell.unwrap_or_else(|| cursor(ui, variant)), true);
}

fn cursor(ui: &Ui, variant: Variant) -> Cell {
    let kept = ui.recall::<Cell>(Id::unique("cursor"));
    kept.and_then(|cell| variant.cell(cell.row(), cell.column())).unwrap_or(variant.centre())
}

/// The cell that holds the keyboard's place, after this frame's arrows.
fn move_cursor(ui: &Ui, variant: Variant) -> Cell {
    let mut cursor = cursor(ui, variant);
    if ui.memory(|memory| memory.has_focus(cell_id(cursor))) {
        for step in focus::take_arrows(ui) {
            cursor = variant.step(cursor, step).unwrap_or(cursor);
            set_cursor(ui, cursor, true);
        }
    }
    let asked = |&cell: &Cell| {
        ui.input(|input| {
            input.has_accesskit_action_request(cell_id(cell), egui::accesskit::Action::Focus)
        })
    };
    if let Some(cell) = variant.cells().find(asked) {
        cursor = cell;
        set_cursor(ui, cursor, true);
    }
    cursor
}

/// The width of the frame of a grid that fills this square.
pub fn frame_width(outer: Rect) -> f32 {
    (outer.width() * 0.042).clamp(19.0, 36.0).round()
}

/// The frame, the lines and the names of the rows and columns.
fn paint_board(ui: &Ui, variant: Variant, outer: Rect) -> CellRects {
    let palette = ui.palette();
    let border = frame_width(outer);
    let surface = paint::framed_board(ui, outer, border);
    let cells = paint_lines(ui, variant, surface);
    let name = |name: String, centre: Pos2| {
        let words = Words::new(&name).size((border * 0.66).max(theme::SMALL)).bold().centred();
        words
            .colour(palette.frame_ink)
            .paint(ui, Rect::from_center_size(centre, Vec2::splat(border)));
    };
    for cell in variant.cells().filter(|cell| cell.row() == cell.column()) {
        let centre = cells.rect(cell).center();
        name(cell.row_letter().to_string(), Pos2 { x: outer.left() + border / 2.0, ..centre });
        name(cell.column().to_string(), Pos2 { y: outer.top() + border / 2.0, ..centre });
    }
    cells
}

fn paint_lines(ui: &Ui, variant: Variant, surface: Rect) -> CellRects {
    let palette = ui.palette();
    let cells =
        CellRects { origin: surface.min, pitch: surface.width() / f32::from(variant.size()) };
    let width = (cells.pitch * 0.028).clamp(1.2, 5.0);
    let inset = (cells.pitch * 0.08).min(14.0);
    for line in 1..variant.size() {
        let offset = f32::from(line) * cells.pitch;
        for (from, way) in [(vec2(offset, inset), Vec2::Y), (vec2(inset, offset), Vec2::X)] {
            let from = surface.min + from;
            paint::capsule(
                ui.painter(),
                from,
                from + way * (surface.width() - 2.0 * inset),
                width,
                palette.board_line,
            );
        }
    }
    cells
}

struct CellLook {
    newest: bool,
    /// From 0 to 1, as the winning line sweeps through other cells.
    faded: f32,
}

fn paint_cell(
    ui: &Ui,
    scene: &Scene,
    grid: &Grid,
    (cell, cells): (Cell, CellRects),
    response: &Response,
    look: CellLook,
) {
    let palette = ui.palette();
    let painter = ui.painter();
    let centre = cells.rect(cell).center();
    let size = cells.pitch * MARK;
    let (patch, radius) = cells.patch(cell);
    let traced = ease(ui, response.id, grid.mark(cell).is_some(), theme::QUICK);
    if let Some(side) = grid.mark(cell) {
        let colour = palette.players[scene.player(side)];
        if look.newest {
            let edge = egui::Stroke::new(
                (cells.pitch * 0.015).max(1.5),
                palette.board.lerp_to_gamma(colour, 0.6),
            );
            painter.rect(
                patch,
                radius,
                palette.board.lerp_to_gamma(colour, 0.14),
                edge,
                egui::StrokeKind::Inside,
            );
        }
        paint::mark(
            painter,
            side,
            centre,
            size,
            colour.lerp_to_gamma(palette.board, look.faded * 0.62),
            traced,
        );
    } else if let Some(side) = scene.hand
        && (response.hovered() || focus::is_shown(response))
    {
        // It is seen through only over a value, because the strokes of an X then show where they cross.
        let faint = palette.players[scene.player(side)].gamma_multiply(0.22);
        let faint = if scene.overlay.values.is_some() { faint } else { palette.board.blend(faint) };
        paint::mark(painter, side, centre, size, faint, 1.0);
        if response.hovered() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
    }
    focus::ring(ui, response, patch.shrink(1.0), radius);
}
