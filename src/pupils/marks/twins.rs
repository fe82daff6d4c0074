//! Finds the hand-ins that are the same but for names and comments.

use crate::pupils::assignment::{self, ENTRY};
use crate::pupils::python::Outline;

/// The nodes of syntax that a hand-in must have of its own, before sameness means anything.
const LEAST_OWN_CODE: usize = 80;
/// The assignments' functions that can be written in many ways. The others are as good as dictated.
const OPEN_TASKS: [&str; 6] =
    [ENTRY, "choix_coups", "toss", "affichage", "choisir", "test_victoire"];

/// Stands for the shapes of its functions, in no order, and of its main program. `None` if it has
/// too little of its own.
pub fn shape(outline: &Outline) -> Option<u32> {
    let written = || outline.functions.iter().filter(|function| function.is_written);
    let is_own = |name: &str| !assignment::is_task(name) || OPEN_TASKS.contains(&name);
    let own_size: usize = written()
        .filter(|function| is_own(&function.name))
        .map(|function| function.code.size)
        .sum();
    if own_size + outline.main.size < LEAST_OWN_CODE {
        return None;
    }
    let mut shapes: Vec<_> = written().map(|function| function.code.shape).collect();
    shapes.sort_unstable();
    shapes.push(outline.main.shape);
    Some(crc32fast::hash(&shapes.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>()))
}
