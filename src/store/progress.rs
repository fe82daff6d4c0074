//! What belongs to a person, other than their name and their games.

use crate::coach::{Drill, Goal};
use crate::engine::Step;
use crate::notation::code;
use crate::rules::{Game, Position};
use crate::table::GameId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// More mistakes than a person's recent games can hold.
const MOST_MENDED: usize = 400;
/// More puzzles than the small boards have at one stage.
const MOST_SEEN: usize = 300;

/// How far a person's puzzles have got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleProgress {
    pub solved: u32,
    /// Grows with each puzzle solved at the first try, shrinks with the others, and sets the difficulty.
    pub progress: u32,
    /// The chosen grid's side and marks in a row. Without one, each stage has its own grids.
    pub grid: Option<(u8, u8)>,
    /// The mistakes that have been put right, each a game and a step, from the oldest.
    pub mended: Vec<(GameId, usize)>,
    /// The fingerprints of the puzzles that were solved, from the oldest.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seen: Vec<u32>,
    /// The same as `progress`, for sticks.
    pub sticks: u32,
    /// For each drill of the course, by its code: how many puzzles were solved at the first try.
    pub ideas: BTreeMap<String, u32>,
    /// The code of the drill that they were last on, unless they have left the course since.
    pub lesson: Option<String>,
    /// The unsolved puzzle of `sticks`, of `grid` and of each drill.
    pub waiting: BTreeMap<String, WaitingPuzzle>,
}

impl PuzzleProgress {
    pub fn solved_of(&self, drill: Drill) -> u32 {
        self.ideas.get(drill.code()).copied().unwrap_or_default()
    }

    pub fn add_mended(&mut self, mistakes: impl IntoIterator<Item = (GameId, usize)>) {
        add_latest(&mut self.mended, mistakes, MOST_MENDED);
    }

    pub fn add_seen(&mut self, fingerprints: impl IntoIterator<Item = u32>) {
        add_latest(&mut self.seen, fingerprints, MOST_SEEN);
    }

    fn catch_up(&mut self, before: &Self, now: &Self) {
        add_change(&mut self.solved, before.solved, now.solved);
        add_change(&mut self.progress, before.progress, now.progress);
        add_change(&mut self.sticks, before.sticks, now.sticks);
        for (idea, &solved) in &now.ideas {
            let earlier = before.ideas.get(idea).copied().unwrap_or_default();
            add_change(self.ideas.entry(idea.clone()).or_default(), earlier, solved);
        }
        self.add_mended(added(&before.mended, &now.mended));
        self.add_seen(added(&before.seen, &now.seen));
        take_change(&mut self.grid, &before.grid, &now.grid);
        take_change(&mut self.lesson, &before.lesson, &now.lesson);
        take_changes(&mut self.waiting, &before.waiting, &now.waiting);
    }

    fn absorb(&mut self, other: Self) {
        self.solved = self.solved.saturating_add(other.solved);
        self.progress = self.progress.max(other.progress);
        self.sticks = self.sticks.max(other.sticks);
        self.add_mended(other.mended);
        self.add_seen(other.seen);
        for (idea, solved) in other.ideas {
            add_change(self.ideas.entry(idea).or_default(), 0, solved);
        }
        for (track, puzzle) in other.waiting {
            self.waiting.entry(track).or_insert(puzzle);
        }
    }
}

/// A puzzle that is not solved yet. Its answers are proven again when it comes back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaitingPuzzle {
    /// A game code.
    pub position: String,
    pub goal: Goal,
    /// The game and the step, if it is the person's own mistake.
    pub source: Option<(GameId, usize)>,
    /// Whether it has been missed, and whether some of its answer has been shown.
    pub rated: bool,
    pub shown: bool,
}

/// A step that a person has set for themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ChosenStep {
    step: Step,
    /// Their last game that counted then. The choice holds until another does.
    after: Option<GameId>,
}

/// A person's puzzles, steps and aids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether every move shows its value in their turn.
    pub shows_values: bool,
    pub puzzles: PuzzleProgress,
    /// Whether a larger grid has been suggested to them.
    pub knows_of_larger_grids: bool,
    /// By the code of the rules.
    steps: BTreeMap<String, ChosenStep>,
}

impl Progress {
    /// The step that they have set for these rules, if `last` is still their last game that counted.
    pub fn chosen_step(&self, rules: &Position, last: Option<GameId>) -> Option<Step> {
        let chosen = self.steps.get(&rules_code(rules)).filter(|chosen| chosen.after == last)?;
        Some(chosen.step)
    }

    pub fn choose_step(&mut self, rules: &Position, step: Step, last: Option<GameId>) {
        self.steps.insert(rules_code(rules), ChosenStep { step, after: last });
    }

    /// Takes what one window has changed from `before` to `now`, field by field. Counts add up.
    pub(super) fn catch_up(&mut self, before: &Self, now: &Self) {
        take_change(&mut self.shows_values, &before.shows_values, &now.shows_values);
        self.knows_of_larger_grids |= now.knows_of_larger_grids;
        take_changes(&mut self.steps, &before.steps, &now.steps);
        self.puzzles.catch_up(&before.puzzles, &now.puzzles);
    }

    /// Takes in another's progress, and keeps its own choices.
    pub(super) fn absorb(&mut self, other: Self) {
        self.puzzles.absorb(other.puzzles);
        for (rules, chosen) in other.steps {
            self.steps.entry(rules).or_insert(chosen);
        }
        self.knows_of_larger_grids |= other.knows_of_larger_grids;
    }
}

/// Puts these last, each once, and forgets the oldest beyond `most`.
fn add_latest<T: PartialEq>(list: &mut Vec<T>, latest: impl IntoIterator<Item = T>, most: usize) {
    for item in latest {
        list.retain(|other| *other != item);
        list.push(item);
    }
    list.drain(..list.len().saturating_sub(most));
}

/// What was put last, in a list that [`add_latest`] keeps.
fn added<T: Copy + PartialEq>(before: &[T], now: &[T]) -> Vec<T> {
    let mut earlier = before.iter();
    now.iter().copied().skip_while(|item| earlier.any(|other| other == item)).collect()
}

fn add_change(count: &mut u32, before: u32, now: u32) {
    *count = count.saturating_add(now).saturating_sub(before);
}

fn take_change<T: Clone + PartialEq>(value: &mut T, before: &T, now: &T) {
    if before != now {
        *value = now.clone();
    }
}

fn take_changes<T: Clone + PartialEq>(
    values: &mut BTreeMap<String, T>,
    before: &BTreeMap<String, T>,
    now: &BTreeMap<String, T>,
) {
    values.retain(|key, _| now.contains_key(key) || !before.contains_key(key));
    for (key, value) in now {
        if before.get(key) != Some(value) {
            values.insert(key.clone(), value.clone());
        }
    }
}

pub fn rules_code(rules: &Position) -> String {
    code::write(&Game::new(rules.fresh()))
}
