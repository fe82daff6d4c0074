//! Finds the hand-ins that are the same but for names and comments.

use super::Marked;
use crate::pupils::assignment::{self, ENTRY};
use crate::pupils::checks::Report;
use crate::pupils::python::Outline;
use std::collections::BTreeMap;

/// The nodes of syntax that a hand-in must have of its own, before sameness means anything.
const LEAST_OWN_CODE: usize = 80;
/// The assignments' functions that can be written in many ways. The others are as good as dictated.
const OPEN_TASKS: [&str; 6] =
    [ENTRY, "choix_coups", "toss", "affichage", "choisir", "test_victoire"];

/// Groups of places among the hand-ins.
pub fn find(marked: &[Marked], reports: &[Report]) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (at, marked) in marked.iter().enumerate() {
        if let Some(shapes) = marked.main.and_then(|script| shapes(&reports[script].outline)) {
            groups.entry(shapes).or_default().push(at);
        }
    }
    let mut twins: Vec<_> = groups.into_values().filter(|group| group.len() > 1).collect();
    twins.sort();
    twins
}

/// The shapes of its functions, in no order, and of its main program.
fn shapes(outline: &Outline) -> Option<Vec<u32>> {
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
    Some(shapes)
}
