//! Controls that share one Tab stop.
//!
//! Tab finds only one of them: the one that has the keyboard, else the one that is chosen, else the
//! one that had it last. A screen reader can still go straight to any.

use super::{UiExt, focus};
use egui::{Id, Key, Sense, Ui};

#[derive(Clone, Default)]
struct Region {
    members: Vec<Id>,
    /// Where Tab enters it.
    entry: Option<Id>,
    chosen: Option<Id>,
}

/// The region whose controls are being added is kept under this.
fn open_id() -> Id {
    Id::unique("open region")
}

fn change_open(ui: &Ui, change: impl FnOnce(&mut Region)) -> Option<Id> {
    ui.data_mut(|data| {
        let region = data.get_temp_mut_or_default::<Option<Region>>(open_id()).as_mut()?;
        change(region);
        region.entry
    })
}

pub fn show<R>(ui: &mut Ui, id: Id, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let last: Region = ui.recall(id).unwrap_or_default();
    let is_member = |id: &Id| last.members.contains(id);
    let entry =
        focus::focused(ui).filter(is_member).or(last.chosen).or(last.entry.filter(is_member));
    let entry = entry.or(last.members.first().copied());
    let outer = ui.remember(open_id(), Some(Region { entry, ..Region::default() })).flatten();
    let result = contents(ui);
    let region = ui.remember(open_id(), outer).flatten().unwrap_or_default();
    follow_arrows(ui, &region.members);
    ui.remember(id, region);
    result
}

fn follow_arrows(ui: &Ui, members: &[Id]) {
    let focused = focus::focused(ui);
    let Some(mut at) = members.iter().position(|&id| Some(id) == focused) else { return };
    for (down, right) in focus::take_arrows(ui) {
        at = at.saturating_add_signed((down + right).into()).min(members.len() - 1);
        ui.memory_mut(|memory| memory.request_focus(members[at]));
        ui.request_repaint();
    }
}

/// Notes a control, and says what it answers to in this frame.
pub fn join(ui: &Ui, id: Id) -> Sense {
    let entry = change_open(ui, |region| region.members.push(id));
    let is_passed_over = entry.is_some_and(|entry| entry != id) && is_tabbing(ui);
    if is_passed_over { Sense::CLICK } else { Sense::click() }
}

/// Notes that this control is the option that is chosen.
pub fn note_chosen(ui: &Ui, id: Id) {
    change_open(ui, |region| region.chosen = Some(id));
}

/// Whether Tab is looking for a control. Past the last one, it goes on in the next frame.
fn is_tabbing(ui: &Ui) -> bool {
    let id = Id::unique("last tab");
    let frame = ui.cumulative_frame_nr();
    if ui.input(|input| input.key_pressed(Key::Tab)) {
        ui.remember(id, frame);
    }
    ui.recall::<u64>(id).is_some_and(|pressed| frame <= pressed + 1)
}
