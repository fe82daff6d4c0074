//! What can be done with the game in view. A button that comes and goes moves none of the others.

use crate::app::{Action, Dialog};
use crate::table::{Command, Table};
use crate::text::t;
use crate::ui::kit::layout::{Cut, columns};
use crate::ui::kit::{Button, Icon, UiExt, is_key_held};
use crate::ui::{View, theme};
use egui::{Id, Rect, Ui};

type Tool = (Button, Action);

/// The button that opens the game's own menu.
pub fn more_id() -> Id {
    Id::unique("more")
}

/// The answer to an offer of a draw, or the way to end a dead game.
pub fn draw(view: &View) -> Option<Tool> {
    let table = view.app.table()?;
    let label = if table.offers_draw() {
        t!(view.text, "accept-draw")
    } else if table.is_dead() {
        t!(view.text, "agree-draw")
    } else {
        return None;
    };
    Some((Button::new("draw", label).icon(Icon::Equal).primary(), Command::AgreeDraw.into()))
}

pub fn hint_button(view: &View) -> Button {
    Button::new("hint", t!(view.text, "hint")).icon(Icon::Hint).repeats()
}

pub fn hint(view: &View) -> Option<Tool> {
    let round = view.app.table().filter(|_| view.app.offers_coach())?.round();
    let hint = hint_button(view).enabled(round.to_move().is_some());
    (!round.has_no_person()).then_some((hint, Action::Hint))
}

/// A key that is held down stops at the start of the game.
pub fn undo(ui: &Ui, view: &View, is_possible: bool) -> Tool {
    let command = if is_key_held(ui.ctx()) { Command::UndoMove } else { Command::Undo };
    let button = Button::new("undo", t!(view.text, "undo")).icon(Icon::Undo).repeats();
    (button.enabled(is_possible), command.into())
}

pub fn redo(ui: &Ui, view: &View) -> Tool {
    let command = if is_key_held(ui.ctx()) { Command::RedoMove } else { Command::Redo };
    (Button::new("redo", t!(view.text, "redo")).icon(Icon::Redo).repeats(), command.into())
}

/// For watching two computers.
fn pace(view: &View, table: &Table) -> Vec<Tool> {
    let round = table.round();
    if !round.has_no_person() {
        return Vec::new();
    }
    let pause = if round.is_paused() {
        Button::new("pause", t!(view.text, "resume")).icon(Icon::Play)
    } else {
        Button::new("pause", t!(view.text, "pause")).icon(Icon::Pause)
    };
    let step = Button::new("step", t!(view.text, "step")).icon(Icon::Step).repeats();
    let step = step.enabled(round.is_paused() && round.to_move().is_some());
    vec![(pause, Command::Pause(!round.is_paused()).into()), (step, Command::Step.into())]
}

/// The playing page's tools.
struct Tools {
    new_game: Tool,
    more: Tool,
    undo: Tool,
    /// The hint, or the pace of two computers.
    aids: Vec<Tool>,
    redo: Option<Tool>,
    earlier_game: Option<Tool>,
}

impl Tools {
    fn of(ui: &Ui, view: &View, table: &Table) -> Self {
        let text = view.text;
        let earlier =
            Button::new("earlier", t!(text, "earlier-game-short")).named(t!(text, "earlier-game"));
        let more = Button::new("more", t!(text, "more")).icon(Icon::More).icon_only(true);
        Self {
            new_game: (
                Button::new("new", t!(text, "new-game")).icon(Icon::Plus),
                Command::NewGame.into(),
            ),
            more: (more, Action::Show(Some(Dialog::More))),
            undo: undo(ui, view, table.can_undo()),
            aids: hint(view).into_iter().chain(pace(view, table)).collect(),
            redo: table.can_redo().then(|| redo(ui, view)),
            earlier_game: table
                .history()
                .has_earlier()
                .then(|| (earlier.icon(Icon::Back), Command::EarlierGame.into())),
        }
    }
}

fn place(ui: &mut Ui, view: &mut View, rect: Rect, (button, action): Tool) {
    let is_tight = button.width(ui) - theme::SECTION > rect.width();
    view.on(ui.place(rect, if is_tight { button.icon_only(true) } else { button }), action);
}

/// The tools as rows at the foot of `room`, which they are taken off.
pub fn column(ui: &mut Ui, view: &mut View, room: &mut Rect) {
    let Some(table) = view.app.table() else { return };
    let mut tools = Tools::of(ui, view, table);
    let beside_undo = tools.aids.pop_if(|_| !table.round().has_no_person());
    let undo_row = [tools.undo].into_iter().chain(beside_undo).collect();
    let mut rows: Vec<Vec<Tool>> = vec![
        tools.redo.into_iter().collect(),
        tools.earlier_game.into_iter().collect(),
        tools.aids,
        undo_row,
    ];
    rows.retain(|row| !row.is_empty());
    let height = (rows.len() + 1) as f32 * (theme::BUTTON + theme::GAP) - theme::GAP;
    let mut rest = room.cut_bottom(height, theme::SECTION);
    ui.toolbar(&t!(view.text, "tools"), rest, |ui| {
        for row in rows {
            let places = columns(rest.cut_top(theme::BUTTON, theme::GAP), row.len(), theme::GAP);
            for (tool, rect) in row.into_iter().zip(places) {
                place(ui, view, rect, tool);
            }
        }
        let more = rest.cut_right(theme::BUTTON, theme::GAP);
        place(ui, view, rest, tools.new_game);
        place(ui, view, more, tools.more);
    });
}

/// The tools on one row. Labels give way to icons, from the left, until it fits.
pub fn row(ui: &mut Ui, view: &mut View, rect: Rect) {
    let Some(table) = view.app.table() else { return };
    let tools = Tools::of(ui, view, table);
    let mut always: Vec<_> =
        [tools.more, tools.new_game].into_iter().chain(tools.aids).chain([tools.undo]).collect();
    let gap = theme::ICON_GAP;
    let width =
        |tools: &[Tool]| tools.iter().map(|(button, _)| button.width(ui) + gap).sum::<f32>() - gap;
    let room = rect.width() - 2.0 * (theme::BUTTON + gap);
    for index in 0..always.len() {
        if width(&always) > room {
            let (button, action) = always.remove(index);
            always.insert(index, (button.icon_only(true), action));
        }
    }
    let mut rest = rect.shrink2(egui::Vec2::X * (room - width(&always)) / 2.0);
    ui.toolbar(&t!(view.text, "tools"), rect, |ui| {
        let first = rest.cut_left(theme::BUTTON, gap);
        if let Some(tool) = tools.earlier_game {
            place(ui, view, first, tool);
        }
        for tool in always {
            place(ui, view, rest.cut_left(tool.0.width(ui), gap), tool);
        }
        if let Some(tool) = tools.redo {
            place(ui, view, rest.cut_left(theme::BUTTON, 0.0), tool);
        }
    });
}
