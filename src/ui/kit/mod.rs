//! The window's own widgets. They are painted by hand, and each names itself to a screen reader.
//!
//! Each is added as egui's are: `ui.add` gives it the next row, and `ui.place` a rectangle. Its
//! response is `changed` when it asks for something. [`UiExt`] has the usual cases by name.

mod button;
mod choice;
mod click;
mod code;
mod field;
pub mod focus;
mod icon;
pub mod layout;
pub mod paint;
mod region;
mod stepper;
mod typeset;
mod ui_ext;
mod words;

pub use button::{Button, CardButton};
pub use choice::Choice;
pub use click::{is_clicked, is_key_held, pressed};
pub use code::CodeBlock;
pub use field::{Field, Paragraphs};
pub use icon::Icon;
pub use region::note_chosen;
pub use stepper::Stepper;
pub use ui_ext::UiExt;
pub use words::Words;
