//! What every view is given for one frame, and where it leaves its actions.

use super::kit::{Button, UiExt};
use super::theme;
use crate::app::{Action, App, Context, Scene};
use crate::text::Text;
use egui::{Response, Ui};

/// The state to draw, and the actions asked for so far.
pub struct View<'a> {
    pub app: &'a App,
    pub context: &'a Context,
    pub text: &'a Text,
    /// The board of the page in view, if it has one.
    pub scene: Option<&'a Scene>,
    /// Whether the window is wide enough for the larger of two sizes.
    pub wide: bool,
    /// The parent of the system's dialogs, if they may be opened.
    pub desktop: Option<&'a eframe::Frame>,
    pub actions: Vec<Action>,
}

impl View<'_> {
    /// Asks for an action if this widget of the kit was used.
    pub fn on(&mut self, response: Response, action: impl Into<Action>) {
        self.ask_if(response.changed(), action);
    }

    /// Asks for an action if its control was pressed.
    pub fn ask_if(&mut self, pressed: bool, action: impl Into<Action>) {
        self.ask_some(pressed.then_some(action));
    }

    /// Asks for the action that a control returned, if it returned one.
    pub fn ask_some(&mut self, action: Option<impl Into<Action>>) {
        self.actions.extend(action.map(Into::into));
    }

    /// The one of a narrow and a wide size that suits the window.
    pub fn size(&self, sizes: [f32; 2]) -> f32 {
        sizes[usize::from(self.wide)]
    }

    /// The width of the side panel.
    pub fn side_panel(&self) -> f32 {
        if self.app.is_projecting() { theme::PROJECTED_PANEL } else { self.size(theme::SIDE_PANEL) }
    }

    /// Adds a button as wide as the panel.
    pub fn button(&mut self, ui: &mut Ui, button: Button, action: impl Into<Action>) {
        self.on(ui.add(button), action);
    }

    /// Adds buttons side by side, or one above the other if their labels need it.
    pub fn buttons<const N: usize>(&mut self, ui: &mut Ui, buttons: [(Button, Action); N]) {
        self.ask_some(ui.buttons(buttons.into()));
    }
}
