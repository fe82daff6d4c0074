//! The program as its users meet it: clicks and keys in, the accessibility tree out.

mod access;
mod coach;
mod computer;
mod driver;
mod grid;
mod saving;
mod sticks;
mod table;
