//! Where the keyboard is.

use crate::ui::theme::{self, Palette};
use egui::{Context, Event, Id, Key, Rect, Response, Stroke, StrokeKind, TextEdit, Ui};

fn home_id() -> Id {
    Id::unique("focus home")
}

fn lead_id() -> Id {
    Id::unique("focus lead")
}

fn pointer_id() -> Id {
    Id::unique("pointer was last")
}

pub fn focused(ui: &Ui) -> Option<Id> {
    ui.memory(|memory| memory.focused())
}

/// Whether this control has the keyboard, and that is to be seen. It isn't while the pointer is
/// what is being used.
pub fn is_shown(response: &Response) -> bool {
    response.has_focus() && response.ctx.data(|data| data.get_temp(pointer_id())) != Some(true)
}

/// Sends the keyboard home at the end of this frame.
pub fn lead(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(lead_id(), true));
}

/// Names the control that matters most now. The last offer of a frame holds.
pub fn offer_home(ui: &Ui, id: Id) {
    ui.data_mut(|data| data.insert_temp(home_id(), id));
}

/// Ends a frame. If the focused control has gone, or `wanted` is set, the keyboard goes home.
pub fn settle(ctx: &Context, wanted: bool) {
    let focused = ctx.memory(|memory| memory.focused());
    let gone =
        focused.is_some_and(|id| !ctx.viewport(|viewport| viewport.this_pass.widgets.contains(id)));
    let is_led = ctx.data_mut(|data| data.remove_temp(lead_id())) == Some(true);
    let home = ctx.data(|data| data.get_temp::<Id>(home_id()));
    if let Some(home) = home
        && (gone || wanted || is_led)
    {
        ctx.memory_mut(|memory| memory.request_focus(home));
        ctx.request_repaint();
    }
}

/// Takes the keyboard into a page or a dialog, and back to the control that opened it.
#[derive(Default)]
pub struct Trail {
    /// What had the keyboard under each thing that is open.
    openers: Vec<Option<Id>>,
    /// What last had it in the top one. Nothing, once the pointer has been used.
    latest: Option<Id>,
    /// Whether Escape has just taken the keyboard from it, as egui does even when nothing closes.
    is_lost: bool,
    /// Whether a key was pressed more recently than the pointer.
    is_keyed: bool,
}

impl Trail {
    /// Call it at the end of a frame in which `depth` pages and dialogs were open. Returns whether
    /// a key has just opened one.
    pub fn follow(&mut self, ctx: &Context, depth: usize) -> bool {
        let is_opened = depth > self.openers.len();
        let is_closed = depth < self.openers.len();
        let uses_keys = self.latest.is_some();
        if is_opened {
            self.openers.resize(depth, self.latest);
        } else if is_closed {
            self.latest = self.openers.drain(depth..).next().flatten().or(self.latest);
        }
        let focused = ctx.memory(|memory| memory.focused());
        let goes_back = (is_closed && uses_keys) || (self.is_lost && focused.is_none());
        let wanted = if goes_back { self.latest } else { None };
        let is_escape = ctx.input(|input| input.key_pressed(Key::Escape));
        // Out of a text field, that is what Escape is for.
        self.latest.take_if(|&mut id| is_escape && TextEdit::load_state(ctx, id).is_some());
        self.is_lost = is_escape && self.latest.is_some();
        if let Some(id) = wanted {
            // If it has gone meanwhile, `settle` finds another.
            ctx.memory_mut(|memory| memory.request_focus(id));
        }
        if wanted.is_some() || self.is_lost {
            ctx.request_repaint();
        }
        let uses_pointer =
            ctx.input(|input| input.pointer.any_pressed() || input.pointer.any_released());
        self.latest = if uses_pointer { None } else { wanted.or(focused).or(self.latest) };
        let is_key =
            |event: &Event| matches!(event, Event::Key { .. } | Event::AccessKitActionRequest(_));
        let uses_key = ctx.input(|input| input.events.iter().any(is_key));
        if uses_key || uses_pointer {
            ctx.data_mut(|data| data.insert_temp(pointer_id(), uses_pointer));
        }
        self.is_keyed |= uses_key;
        self.is_keyed &= !uses_pointer;
        is_opened && self.is_keyed
    }
}

/// Rings `rect` while its control has the keyboard, and scrolls to it on arrival.
pub fn ring(ui: &Ui, response: &Response, rect: Rect, radius: f32) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if is_shown(response) {
        outline(ui, rect, radius);
    }
}

/// The ring itself.
pub fn outline(ui: &Ui, rect: Rect, radius: f32) {
    let stroke = Stroke::new(theme::EDGE, Palette::of(ui).ink);
    ui.painter().rect_stroke(rect.expand(1.5), radius + 1.5, stroke, StrokeKind::Outside);
}

/// The arrow keys pressed in this frame, as steps in (row, column). egui then leaves the focus alone.
pub fn take_arrows(ui: &Ui) -> Vec<(i8, i8)> {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let mut steps = Vec::new();
    for (key, step) in
        [(ArrowUp, (-1, 0)), (ArrowDown, (1, 0)), (ArrowLeft, (0, -1)), (ArrowRight, (0, 1))]
    {
        let presses = ui.input_mut(|input| input.count_and_consume_key(egui::Modifiers::NONE, key));
        steps.extend(std::iter::repeat_n(step, presses));
    }
    if !steps.is_empty() {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    steps
}

/// How many steps up or down the arrows and a screen reader ask of a number's control.
pub fn steps(ui: &Ui, response: &Response) -> i32 {
    use egui::accesskit::Action::{Decrement, Increment};
    let arrows = if response.has_focus() { take_arrows(ui) } else { Vec::new() };
    let asked =
        |action| ui.input(|input| input.num_accesskit_action_requests(response.id, action)) as i32;
    arrows.into_iter().map(|(down, right)| i32::from(right - down)).sum::<i32>() + asked(Increment)
        - asked(Decrement)
}

/// Lets Page Up and Page Down scroll a long text.
pub fn scroll_by_keys(ui: &Ui) {
    for (key, pages) in [(egui::Key::PageDown, -1.0), (egui::Key::PageUp, 1.0)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(egui::Vec2::Y * pages * ui.clip_rect().height() * 0.8);
        }
    }
}
