//! What a program may want typed for a move, besides its cell or its take.

use crate::pupils::play::dialect::Manner;
use crate::pupils::play::limits::COMMANDS;
use crate::pupils::play::observe::offers::Offers;
use crate::pupils::python::{Outline, Run};

/// What may be answered between two moves, after the first side's and after the second's: a
/// confirmation, a pause, a menu's first item, the mover's mark, or the next one's.
pub const ASIDES: [[&str; 2]; 11] = [
    ["o", "o"],
    ["y", "y"],
    ["oui", "oui"],
    ["yes", "yes"],
    ["n", "n"],
    ["", ""],
    ["1", "1"],
    ["X", "O"],
    ["O", "X"],
    ["x", "o"],
    ["o", "x"],
];

/// Each command that the screen has shown and the code compares, and then each aside.
pub fn rare(outline: &Outline, opening: &Run) -> Vec<Manner> {
    let offers = Offers::of(&opening.text());
    let is_command = |word: &&String| {
        word.len() > 1 && word.trim().chars().all(char::is_alphabetic) && offers.has(word.trim())
    };
    let commands = outline.literals.iter().filter(is_command).take(COMMANDS);
    let by_command =
        commands.map(|word| Manner { command: format!("{} ", word.trim()), aside: None });
    let by_aside = ASIDES.map(|aside| Manner { command: String::new(), aside: Some(aside) });
    by_command.chain(by_aside).collect()
}
