//! The program as its users meet it: clicks and keys in, the accessibility tree out.

mod access;
mod calm;
mod classroom;
mod coach;
mod computer;
mod driver;
mod family;
mod grid;
mod layout;
mod monkey;
mod programs;
#[path = "../pupils/python.rs"]
mod python;
mod routes;
mod saving;
mod sticks;
mod table;
mod teacher;
