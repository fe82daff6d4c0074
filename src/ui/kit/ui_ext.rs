//! What a page is written in.

use super::choice::{Options, Switch};
use super::{Button, Choice, Stepper, Words, region, words};
use crate::ui::theme::{self, Palette};
use egui::accesskit::Role;
use egui::{AsIdSalt, Id, Rect, Response, Ui, UiBuilder, vec2};

/// The kit, on egui's `Ui`.
pub trait UiExt {
    fn ui(&self) -> &Ui;
    fn ui_mut(&mut self) -> &mut Ui;

    fn palette(&self) -> &'static Palette {
        Palette::of(self.ui())
    }

    /// The next full-width row of a panel.
    fn row(&mut self, height: f32) -> Rect {
        let ui = self.ui_mut();
        ui.allocate_space(vec2(ui.available_width(), height)).1
    }

    /// Where a widget goes: the rectangle that it was placed in, or else the next row, whose height
    /// follows from its width.
    fn room_for(&mut self, height: impl FnOnce(&Ui, f32) -> f32) -> Rect {
        let ui = self.ui_mut();
        if ui.layout().main_justify {
            return ui.max_rect();
        }
        ui.row(height(ui, ui.available_width()))
    }

    /// A panel of its own in `rect`.
    fn within(&mut self, key: impl AsIdSalt, rect: Rect) -> Ui {
        self.ui_mut().new_child(UiBuilder::new().id_salt(key).max_rect(rect))
    }

    /// Makes these controls one Tab stop, with the arrows between them.
    fn region<R>(&mut self, key: impl AsIdSalt, contents: impl FnOnce(&mut Ui) -> R) -> R {
        region::show(self.ui_mut(), Id::unique(key), contents)
    }

    /// The same in `rect`, under a name that a screen reader says on entering.
    fn toolbar(&mut self, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
        let builder = UiBuilder::new().id_salt(name).max_rect(rect);
        let builder = builder.accessibility_role(Role::Toolbar).accessibility_label(name);
        let mut ui = self.ui_mut().new_child(builder);
        ui.expand_to_include_rect(rect);
        ui.region(name, contents);
    }

    /// The place of a control that paints itself. It joins the region that it is in.
    fn control(&self, id: Id, rect: Rect) -> Response {
        self.ui().interact(rect, id, region::join(self.ui(), id))
    }

    /// The heading of a part of a page.
    fn section(&mut self, title: &str) {
        self.ui_mut().add(Words::heading(title).level(2));
    }

    /// The title of the controls that follow.
    fn subheading(&mut self, title: &str) {
        self.ui_mut().add(Words::small(title).bold());
    }

    fn paragraph(&mut self, text: &str) {
        self.ui_mut().add(Words::new(text));
    }

    fn caption(&mut self, text: &str) {
        self.ui_mut().add(Words::small(text));
    }

    /// Gives the screen reader a text that stands for what is drawn in `rect`.
    fn describe(&mut self, rect: Rect, text: &str) {
        words::label(self.ui_mut(), rect, text);
    }

    /// Buttons side by side if they fit, or else one above the other. Returns what goes with the
    /// one that was pressed.
    fn buttons<T>(&mut self, buttons: Vec<(Button, T)>) -> Option<T> {
        let ui = self.ui_mut();
        let column = (ui.available_width() + theme::GAP) / buttons.len() as f32 - theme::GAP;
        let all_fit = buttons.iter().all(|(button, _)| button.least_width(ui) <= column);
        ui.columns(if all_fit { buttons.len() } else { 1 }, |columns| {
            let mut pressed = None;
            for (index, (button, value)) in buttons.into_iter().enumerate() {
                if columns[index % columns.len()].add(button).changed() {
                    pressed = Some(value);
                }
            }
            pressed
        })
    }

    /// Options of which at most one is `chosen`. Returns another one, if it was picked.
    fn choose<T: PartialEq>(
        &mut self,
        key: impl AsIdSalt,
        options: Vec<Choice<T>>,
        chosen: &T,
    ) -> Option<T> {
        let mut picked = None;
        self.ui_mut().add(Options { id: Id::unique(key), options, chosen, picked: &mut picked });
        picked
    }

    /// The same, for a few short options beside their title.
    fn choose_beside<T: PartialEq>(
        &mut self,
        title: &str,
        options: Vec<Choice<T>>,
        chosen: &T,
    ) -> Option<T> {
        let ui = self.ui_mut();
        let mut picked = None;
        let options = Options { id: Id::unique(title), options, chosen, picked: &mut picked };
        let rect = Words::small(title).beside(ui, options.width(ui));
        ui.place(rect, options);
        picked
    }

    /// A label and an on/off switch. Returns the new state if it was flipped.
    fn switch(&mut self, key: impl AsIdSalt, label: &str, on: bool) -> Option<bool> {
        let is_flipped = self.ui_mut().add(Switch { id: Id::unique(key), label, on }).changed();
        is_flipped.then_some(!on)
    }

    /// A number between two buttons. Returns the value that was asked for, if any.
    fn stepper(&mut self, mut stepper: Stepper<'_>) -> Option<u8> {
        self.ui_mut().add(&mut stepper).changed().then_some(stepper.value)
    }

    /// What was kept under this id in an earlier frame.
    fn recall<T: Clone + Send + Sync + 'static>(&self, id: Id) -> Option<T> {
        self.ui().data(|data| data.get_temp(id))
    }

    /// Keeps a value for later frames, and returns the one that it replaces.
    fn remember<T: Clone + Send + Sync + 'static>(&self, id: Id, value: T) -> Option<T> {
        let before = self.recall(id);
        self.ui().data_mut(|data| data.insert_temp(id, value));
        before
    }
}

impl UiExt for Ui {
    fn ui(&self) -> &Ui {
        self
    }

    fn ui_mut(&mut self) -> &mut Ui {
        self
    }
}
