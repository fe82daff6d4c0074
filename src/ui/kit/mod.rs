//! The window's own widgets. They are painted by hand, and each names itself to a screen reader.

mod button;
mod choice;
mod code;
mod field;
pub mod focus;
mod icon;
pub mod layout;
pub mod paint;
mod stepper;
mod typeset;
mod words;

pub use button::{Button, card_button, is_key_held, pressed};
pub use choice::{Choice, choose, choose_beside, switch};
pub use code::Code;
pub use field::Field;
pub use icon::Icon;
pub use stepper::Stepper;
pub use words::{Words, describe};
