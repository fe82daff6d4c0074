//! The engine, through the library and through the console program.

#[path = "../common/mod.rs"]
mod common;
mod console;
mod levels;
mod proofs;
