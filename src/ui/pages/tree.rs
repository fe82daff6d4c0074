//! The game tree, a level at a click.

use crate::app::pages::{TreeAction, TreePage};
use crate::engine::Value;
use crate::learn::Expansion;
use crate::rules::{Cell, Grid, Move, Side, Variant};
use crate::table::Player;
use crate::text::t;
use crate::ui::kit::layout::Cut;
use crate::ui::kit::{Choice, UiExt, Words, focus, pressed};
use crate::ui::parts::{header, panes};
use crate::ui::theme;
use crate::ui::{View, board};
use egui::accesskit::Role;
use egui::{
    CursorIcon, Id, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

/// The narrowest and the widest that a node is drawn.
const NODE_WIDTH: (f32, f32) = (68.0, 110.0);
/// The room under a node's grid for its value and its count.
const CAPTION: f32 = 40.0;
/// The room above a level for its links.
const LINKS: f32 = 22.0;

/// How to read the tree, beside it.
pub fn show(ui: &mut Ui, view: &mut View, tree: &TreePage) {
    panes::titled_side(ui, view, &t!(view.text, "tree"), |ui, view| {
        let text = view.text;
        let classic = Grid::new(Variant::CLASSIC);
        if tree.on_table != classic {
            let title = t!(text, "tree-from");
            let roots = [
                (classic, t!(text, "tree-from-classic")),
                (tree.on_table, t!(text, "tree-from-table")),
            ];
            ui.subheading(&title);
            let root = ui.choose("root", Choice::titled(text, &title, roots), &tree.root);
            view.ask_some(root.map(TreeAction::Root));
        }
        ui.paragraph(&t!(view.text, "tree-how"));
        ui.paragraph(&t!(view.text, "tree-how-values"));
    });
    panes::centre(ui, view, |ui, view, mut room| {
        header::above(ui, view, &mut room);
        panes::scrolled(ui, "tree", room, ScrollArea::vertical(), |ui| nodes(ui, view, tree));
    });
}

struct Node {
    grid: Grid,
    last: Option<Cell>,
    /// For `side`.
    value: Value,
    side: Side,
    games: Option<u64>,
}

impl Node {
    fn of(level: &Expansion) -> Self {
        let grid = level.grid;
        let value = level.value;
        Self { grid, last: None, value, side: grid.turn(), games: level.games() }
    }
}

/// The root, then each unfolded level under the node that it came from.
fn nodes(ui: &mut Ui, view: &mut View, tree: &TreePage) {
    let text = view.text;
    let palette = ui.palette();
    let Some(root) = tree.path.first() else { return };
    let narrowest = Words::small(&t!(text, "wins", name = "O")).bold().width(ui) + theme::GAP;
    let width = (ui.available_width() / root.branches.len() as f32)
        .clamp(NODE_WIDTH.0, NODE_WIDTH.1)
        .max(narrowest);
    let fit = |room: f32| (room / width + 0.01).max(1.0) as usize;
    let is_wrapped = fit(ui.available_width()) < root.branches.len();
    let across = fit(ui.available_width() - if is_wrapped { theme::GAP } else { 0.0 });
    let size = vec2(width - theme::SMALL_GAP, width + CAPTION - theme::GAP);
    let said = |node: &Node| {
        format!("{}, {}", text.tree_value(node.value, node.side), text.games_beneath(node.games))
    };
    let mut parent = Rect::from_center_size(ui.row(size.y).center(), size);
    let node = Node::of(root);
    paint_node(ui, view, &node, parent, true);
    ui.describe(parent, &said(&node));
    for (depth, level) in tree.path.iter().enumerate() {
        // Links from a node in an upper row would seem to start from the one beneath it.
        if parent.bottom() + 2.0 * theme::GAP < ui.cursor().top() {
            ui.add_space(theme::GAP);
            parent = Rect::from_center_size(ui.row(size.y).center(), size);
            paint_node(ui, view, &Node::of(level), parent, true);
        }
        let above = parent;
        let side = level.grid.turn();
        if depth + 1 == tree.path.len() && is_new(ui, level.grid) {
            ui.scroll_to_rect(above, Some(egui::Align::TOP));
        }
        ui.add_space(LINKS);
        let fork = pos2(above.center().x, ui.cursor().top() - LINKS - theme::GAP);
        let corner = pos2(ui.cursor().left() + theme::SLIVER, fork.y + LINKS);
        for (line, branches) in level.branches.chunks(across).enumerate() {
            ui.add_space(if line == 0 { 0.0 } else { theme::MARGIN });
            let mut strip = Rect::from_center_size(
                ui.row(size.y).center(),
                vec2(width * branches.len() as f32, size.y),
            );
            for (branch, index) in branches.iter().zip(line * across..) {
                let rect = strip.cut_left(width, 0.0).shrink2(vec2(theme::SLIVER, 0.0));
                let open = tree.path.get(depth + 1).is_some_and(|next| next.grid == branch.grid);
                let rises = branch.value.is_proven() && branch.value.score() == level.value.score();
                let link = if rises {
                    Stroke::new(theme::BOLD_EDGE, palette.ink)
                } else {
                    Stroke::new(theme::HAIRLINE, palette.soft_ink)
                };
                // Past the first row, a link goes round by the edge, or it would seem to start from a sibling.
                let top = rect.center_top();
                let rail = rect.top() - theme::GAP;
                let way = match line {
                    0 => vec![fork, top],
                    _ => vec![fork, corner, pos2(corner.x, rail), pos2(top.x, rail), top],
                };
                ui.painter().line(way, link);
                let grid = branch.grid;
                let last = Some(branch.cell);
                let node = Node { grid, last, value: branch.value, side, games: branch.games };
                let response =
                    ui.interact(rect, Id::unique(("branch", depth, index)), Sense::click());
                response.widget_info(|| {
                    let name = format!(
                        "{}, {}",
                        text.played(side.letter(), Move::Mark(branch.cell)),
                        said(&node)
                    );
                    WidgetInfo::selected(Role::Button, grid.outcome().is_none(), open, name)
                });
                if ui.is_rect_visible(rect) {
                    paint_node(ui, view, &node, rect, open);
                }
                focus::ring(ui, &response, rect, theme::RADIUS);
                view.ask_if(
                    pressed(&response.on_hover_cursor(CursorIcon::PointingHand)),
                    TreeAction::Unfold { depth, branch: index },
                );
                parent = if open { rect } else { parent };
            }
        }
    }
}

/// Whether the deepest level, or the window's size, has changed since the last frame.
fn is_new(ui: &Ui, deepest: Grid) -> bool {
    let id = Id::unique("deepest level");
    let deepest = (deepest, ui.content_rect());
    let before = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, deepest));
    before != Some(deepest)
}

fn paint_node(ui: &Ui, view: &View, node: &Node, rect: Rect, open: bool) {
    let palette = ui.palette();
    let winner = match node.value {
        Value::Win { .. } => Some(Player::One.holder_of(node.side)),
        Value::Loss { .. } => Some(Player::One.holder_of(node.side.other())),
        _ => None,
    };
    let edge = if open {
        Stroke::new(theme::BOLD_EDGE, palette.ink)
    } else {
        Stroke::new(theme::HAIRLINE, palette.line)
    };
    ui.painter().rect(
        rect,
        theme::RADIUS,
        winner.map_or(palette.card, |player| palette.tint(player)),
        edge,
        StrokeKind::Inside,
    );
    let mut inside = rect.shrink(theme::SMALL_GAP);
    let cells = board::miniature(
        ui,
        &node.grid,
        Player::One,
        inside.cut_top(inside.width(), 0.0).shrink(theme::BOLD_EDGE),
    );
    if let Some(cell) = node.last {
        ui.painter().rect_filled(cells.rect(cell), theme::SLIVER, theme::HIGHLIGHT);
    }
    let value = view.text.tree_value(node.value, node.side);
    let colour = winner.map_or(palette.ink, |player| palette.players[player]);
    let value = if node.value.is_proven() { value } else { "?".to_owned() };
    Words::small(&value).bold().centred().colour(colour).paint(
        ui,
        inside.cut_top(theme::CAPTION - theme::SLIVER, 0.0).expand2(vec2(theme::SMALL_GAP, 0.0)),
    );
    Words::small(&node.games.map_or_else(|| "…".to_owned(), |games| view.text.number(games)))
        .centred()
        .paint(ui, inside);
}
