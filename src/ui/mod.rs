//! The window. This is the only layer that knows egui.
//!
//! A view draws the program's state and asks for actions, which are carried out once the frame is
//! drawn. Imports point one way: `launch` → `window` → `pages`, `dialogs`, `keys` → `parts` →
//! `board`, `files` → `view` → `kit` → `theme`.

mod art;
mod board;
mod desktop_theme;
mod dialogs;
mod files;
mod fonts;
mod keys;
mod kit;
mod launch;
mod pages;
mod parts;
mod theme;
mod view;
mod voice;
mod window;

pub use launch::run_window;
pub use window::{Clock, Window};

use view::View;

/// The window's title.
const TITLE: &str = "Tête-à-tête";
