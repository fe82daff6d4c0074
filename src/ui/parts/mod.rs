//! What several pages are made of.

pub mod cell_field;
pub mod coin;
pub mod header;
pub mod moves;
pub mod note;
pub mod panes;
pub mod rules;
pub mod save_mark;
pub mod stage;
pub mod toolbar;
