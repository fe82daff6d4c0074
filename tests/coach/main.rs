//! What the coach says is checked against the board, by code that shares nothing with it.

#[path = "../common/mod.rs"]
mod common;
mod hints;
mod marks;
mod puzzles;
mod readings;
mod reviews;
