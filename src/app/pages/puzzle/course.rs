//! A person's way through the course.

use crate::coach::{Drill, Idea, Role};
use crate::store::PuzzleProgress;

/// A drill earns its star once this many of its puzzles were solved at the first try.
pub const MASTERY: u32 = 3;

/// What follows a drill that has its star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOn {
    Drill(Drill),
    /// It has just earned the last star.
    End,
}

fn has_star(drill: Drill, progress: &PuzzleProgress) -> bool {
    progress.solved_of(drill) >= MASTERY
}

pub fn stars(progress: &PuzzleProgress) -> usize {
    Drill::all().filter(|&drill| has_star(drill, progress)).count()
}

/// The first drill that lacks its star. With all of them, the course starts over.
pub fn resume(progress: &PuzzleProgress) -> Drill {
    let lacking = Drill::all().find(|&drill| !has_star(drill, progress));
    lacking.unwrap_or(Drill { idea: Idea::Four, role: Role::Attack })
}

/// The next drill that lacks its star, going round to those that were skipped.
pub fn way_on(drill: Drill, progress: &PuzzleProgress) -> Option<WayOn> {
    if !has_star(drill, progress) {
        return None;
    }
    let lacking = Drill::all().filter(|&other| !has_star(other, progress));
    match lacking.min_by_key(|&other| other < drill) {
        Some(next) => Some(WayOn::Drill(next)),
        None => (progress.solved_of(drill) == MASTERY).then_some(WayOn::End),
    }
}
