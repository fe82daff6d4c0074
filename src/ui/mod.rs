//! The window. This is the only layer that knows egui.
//!
//! A view draws the [`App`] and asks for actions. They are carried out once the frame is drawn.

mod board;
mod files;
mod fonts;
mod header;
mod keys;
mod kit;
mod launch;
mod pages;
mod play;
mod projector;
mod sheets;
mod theme;
mod voice;
mod window;

pub use launch::run_window;
pub use window::{Clock, Window};

use crate::app::{Action, App, Scene};
use crate::text::Text;

/// What every view is given for one frame, and where it leaves its actions.
struct View<'a> {
    app: &'a App,
    text: &'a Text,
    scene: Scene,
    /// Whether there is room for the column beside the board.
    wide: bool,
    /// Whether the system's dialogs may be opened.
    on_desktop: bool,
    actions: Vec<Action>,
}

impl View<'_> {
    /// Asks for an action if its control was pressed.
    fn ask_if(&mut self, pressed: bool, action: impl Into<Action>) {
        self.ask_some(pressed.then_some(action));
    }

    /// Asks for the action that a control returned, if it returned one.
    fn ask_some(&mut self, action: Option<impl Into<Action>>) {
        self.actions.extend(action.map(Into::into));
    }

    /// The one of a narrow and a wide size that suits the window.
    fn size(&self, sizes: [f32; 2]) -> f32 {
        sizes[usize::from(self.wide)]
    }
}
