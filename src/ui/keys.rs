//! The keys that work anywhere. No bare letter is one, so typing never fires them.

use super::kit::focus;
use super::{View, files};
use crate::app::pages::{LessonAction, NumbersAction, ProgramsAction, PuzzleAction, ReviewAction};
use crate::app::{Action, Dialog, Page, SettingChange};
use crate::rules::{Move, Position};
use crate::store::Settings;
use crate::table::Command;
use egui::{Event, Key, Modifiers, Ui};

const DIGITS: [Key; 10] = [
    Key::Num0,
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

/// One press of a key.
#[derive(Clone, Copy)]
struct Press {
    key: Key,
    physical: Option<Key>,
    modifiers: Modifiers,
    held: bool,
}

impl Press {
    /// The digit on the key. AZERTY's top row gives other characters, so its place counts too,
    /// but not that of a keypad key which is acting as an arrow.
    fn digit(self) -> Option<u8> {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Home, Insert, PageDown, PageUp};
        let moves = matches!(
            self.key,
            ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Home | End | PageUp | PageDown | Insert
        );
        let on = |key| DIGITS.iter().position(|&digit| digit == key);
        on(self.key).or(self.physical.filter(|_| !moves).and_then(on)).map(|digit| digit as u8)
    }
}

/// Turns this frame's shortcuts into actions.
pub fn read(ui: &Ui, view: &mut View) {
    let presses: Vec<Press> = ui.input(|input| {
        let press = |event: &Event| match *event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                Some(Press { key, physical: physical_key, modifiers, held: repeat })
            }
            _ => None,
        };
        input.events.iter().filter_map(press).collect()
    });
    let focused = ui.memory(|memory| memory.focused());
    // In the cell field, Undo is the game's.
    let typing = ui.text_edit_focused() && focused != Some(super::parts::cell_field::id());
    for press in presses {
        match (press.modifiers.command && !press.held, press.key) {
            (true, Key::O) => files::open(ui, view),
            (true, Key::S) => files::save(ui, view),
            _ => {}
        }
        let mut action = anywhere(press, view);
        if action.is_none() && !typing {
            action = at_the_table(press, view);
        }
        view.ask_some(action);
    }
}

/// Acts on the keys that no control has used. Returns whether an arrow asks for the board.
pub fn read_unused(ui: &Ui, view: &mut View) -> bool {
    let has_focus = ui.memory(|memory| memory.focused()).is_some();
    if view.app.dialog().is_none() && !ui.text_edit_focused() {
        let mut keys =
            vec![Key::ArrowLeft, Key::ArrowRight, Key::PageUp, Key::PageDown, Key::Home, Key::End];
        if !has_focus {
            keys.push(Key::Space);
        }
        // The plain key would match with Shift too, so it comes second.
        for modifiers in [Modifiers::SHIFT, Modifiers::NONE] {
            for &key in &keys {
                if let Some(action) = stepping(key, modifiers.shift, view)
                    && ui.input_mut(|input| input.consume_key(modifiers, key))
                {
                    ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
                    view.actions.push(action);
                }
            }
        }
    }
    !has_focus && !focus::take_arrows(ui).is_empty()
}

/// Going through a review or a lesson, with the keys that a presenter's clicker sends too.
fn stepping(key: Key, shift: bool, view: &View) -> Option<Action> {
    let by = match key {
        Key::ArrowRight | Key::PageDown | Key::Space => 1,
        Key::ArrowLeft | Key::PageUp => -1,
        _ => 0,
    };
    Some(match (view.app.page()?, by) {
        (Page::Review(_), _) if key == Key::Home => ReviewAction::Seek(0).into(),
        (Page::Review(review), _) if key == Key::End => ReviewAction::Seek(review.count()).into(),
        (_, 0) => return None,
        (Page::Review(review), 1) if shift => {
            ReviewAction::Seek(review.later_mistake().unwrap_or(review.step)).into()
        }
        (Page::Review(review), _) if shift => {
            ReviewAction::Seek(review.earlier_mistake().unwrap_or(review.step)).into()
        }
        (Page::Review(_), _) => ReviewAction::Step(by).into(),
        (Page::Puzzle(page), _) if page.example_is_over().is_some() => {
            PuzzleAction::Step(by).into()
        }
        (Page::Lesson(_), 1) if view.scene?.hand.is_none() => LessonAction::Step.into(),
        (Page::Numbers(page), _) => NumbersAction::Colour(
            page.coloured.saturating_add_signed(by as i8).min(page.rules.count()),
        )
        .into(),
        _ => return None,
    })
}

fn anywhere(press: Press, view: &View) -> Option<Action> {
    let zoom = view.context.settings.zoom_percent;
    let dialog = view.app.dialog();
    Some(match (press.modifiers.command, press.key) {
        (true, Key::Plus | Key::Equals) => {
            SettingChange::Zoom(zoom.saturating_add(Settings::ZOOM_STEP)).into()
        }
        (true, Key::Minus) => SettingChange::Zoom(zoom.saturating_sub(Settings::ZOOM_STEP)).into(),
        (true, _) if press.digit() == Some(0) => SettingChange::Zoom(100).into(),
        _ if press.held => return None,
        (false, Key::F1) => Action::Show((dialog != Some(&Dialog::Help)).then_some(Dialog::Help)),
        (false, Key::F2) => Action::ReadPosition,
        (false, Key::F5 | Key::F11) => Action::Project(!view.app.is_projecting()),
        (false, Key::F6) if matches!(view.app.page(), Some(Page::Programs(_))) => {
            ProgramsAction::NextDecision.into()
        }
        (false, Key::F3) => Action::RepeatAnnouncement,
        (false, Key::Escape) if dialog.is_none() && view.app.page().is_some() => Action::Back,
        (false, Key::Escape) if dialog.is_none() && view.app.is_projecting() => {
            Action::Project(false)
        }
        _ => return None,
    })
}

fn at_the_table(press: Press, view: &View) -> Option<Action> {
    let Modifiers { command, shift, alt, .. } = press.modifiers;
    Some(match (command, press.key) {
        _ if alt || view.app.dialog().is_some() => return None,
        (true, Key::Z) if !shift && press.held => Command::UndoMove.into(),
        (true, Key::Z) if !shift => Command::Undo.into(),
        (true, Key::Z | Key::Y) if press.held => Command::RedoMove.into(),
        (true, Key::Z | Key::Y) => Command::Redo.into(),
        _ if press.held => return None,
        (false, Key::F4) => Action::Hint,
        (true, Key::N) => Command::NewGame.into(),
        (false, _) if matches!(view.scene?.position, Position::Sticks(_)) => {
            Command::Play(Move::Take(press.digit()?)).into()
        }
        _ => return None,
    })
}
