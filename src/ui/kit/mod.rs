//! The window's own widgets. They are painted by hand, and each names itself to a screen reader.

mod button;
mod choice;
mod click;
mod code;
mod field;
pub mod focus;
mod icon;
pub mod layout;
pub mod paint;
mod stepper;
mod typeset;
mod words;

pub use button::{Button, card_button};
pub use choice::{Choice, choose, choose_beside, switch};
pub use click::{is_clicked, is_key_held, pressed};
pub use code::Code;
pub use field::Field;
pub use icon::Icon;
pub use stepper::Stepper;
pub use words::{Words, describe};
