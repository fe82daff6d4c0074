//! The engine, through the library and through the console program.

mod certificates;
#[path = "../common/mod.rs"]
mod common;
mod console;
mod levels;
mod proofs;
