//! What several pages are made of.

pub mod coin;
pub mod header;
pub mod moves;
pub mod panes;
pub mod rules;
pub mod save_mark;
pub mod stage;
pub mod toolbar;
