//! What counts as a click.

use egui::{Context, Event, Id, PointerButton, Response};

/// Whether a control was clicked. The pointer may slide, as small hands and whiteboards make it do,
/// as long as it comes up in the control where it went down.
pub fn is_clicked(response: &Response) -> bool {
    let ctx = &response.ctx;
    let held_id = Id::unique("held control");
    let was_held = ctx.data(|data| data.get_temp(held_id)) == Some(response.id);
    let released_at = ctx.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::PointerButton {
                pos, button: PointerButton::Primary, pressed: false, ..
            } => Some(pos),
            _ => None,
        })
    });
    let is_down = ctx.input(|input| input.pointer.primary_down());
    if is_down && response.is_pointer_button_down_on() {
        ctx.data_mut(|data| data.insert_temp(held_id, response.id));
    } else if was_held && (!is_down || ctx.input(|input| input.pointer.primary_pressed())) {
        ctx.data_mut(|data| data.remove::<Id>(held_id));
    }
    match released_at {
        Some(at) => (was_held || response.clicked()) && response.interact_rect.contains(at),
        None => response.clicked(),
    }
}

/// Whether it was clicked on purpose, once: the second half of a double click and a held key don't count.
pub fn pressed(response: &Response) -> bool {
    is_clicked(response)
        && !response.double_clicked()
        && !response.triple_clicked()
        && !is_key_held(&response.ctx)
}

/// Whether a key is repeating because it is held down.
pub fn is_key_held(ctx: &Context) -> bool {
    let is_held = |event: &Event| matches!(event, Event::Key { pressed: true, repeat: true, .. });
    ctx.input(|input| input.events.iter().any(is_held))
}
