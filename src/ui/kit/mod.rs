//! The window's own widgets. They are painted by hand, and each names itself to a screen reader.

mod button;
mod field;
pub mod focus;
mod icon;
pub mod layout;
pub mod paint;
mod stepper;
mod words;

pub use button::{Button, Choice, choose, pressed, switch};
pub use field::Field;
pub use icon::Icon;
pub use stepper::Stepper;
pub use words::{Words, describe};
