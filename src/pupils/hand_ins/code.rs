//! A program's text.

use serde::Serialize;

/// Python, already decoded.
#[derive(Debug)]
pub struct Code {
    pub text: String,
    /// Where its lines come from, if it is a notebook's.
    pub cells: Vec<CodeCell>,
}

/// Where a cell of code begins in the program.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct CodeCell {
    /// Its place among all the notebook's cells, from 1.
    pub number: usize,
    pub first_line: usize,
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
