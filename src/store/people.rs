//! What belongs to a person, other than their games.

use crate::coach::{Goal, Idea};
use crate::engine::Step;
use crate::notation::code;
use crate::rules::{Game, Position};
use crate::table::{GameId, PersonKey};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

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
    /// The same as `progress`, for sticks.
    pub sticks: u32,
    /// For each idea of the course, by its code: how many puzzles were solved at the first try.
    pub ideas: BTreeMap<String, u32>,
    /// The code of the idea that they were last on, unless they have left the course since.
    pub lesson: Option<String>,
    /// The unsolved puzzle of `sticks`, of `grid` and of each idea.
    pub waiting: BTreeMap<String, WaitingPuzzle>,
}

impl PuzzleProgress {
    pub fn solved_of(&self, idea: Idea) -> u32 {
        self.ideas.get(idea.code()).copied().unwrap_or_default()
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
    step: u8,
    /// Their last game that counted then. The choice holds until another does.
    after: Option<GameId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    /// Empty for whoever plays with no name.
    pub name: String,
    /// Whether every move shows its value in their turn.
    pub shows_values: bool,
    pub puzzles: PuzzleProgress,
    /// Whether a larger grid has been suggested to them.
    pub knows_of_larger_grids: bool,
    /// By the code of the rules.
    steps: BTreeMap<String, ChosenStep>,
}

impl Person {
    /// The step that they have set for these rules, if `last` is still their last game that counted.
    pub fn chosen_step(&self, rules: &Position, last: Option<GameId>) -> Option<Step> {
        let chosen = self.steps.get(&rules_code(rules)).filter(|chosen| chosen.after == last)?;
        Some(Step::nearest(chosen.step))
    }

    pub fn choose_step(&mut self, rules: &Position, step: Step, last: Option<GameId>) {
        self.steps.insert(rules_code(rules), ChosenStep { step: step.number(), after: last });
    }

    /// Whether they have done anything that another person must not take over.
    pub fn has_a_past(&self) -> bool {
        let PuzzleProgress { solved, progress, sticks, .. } = self.puzzles;
        solved > 0 || progress > 0 || sticks > 0 || !self.steps.is_empty()
    }

    /// Takes in another's progress, and keeps its own choices.
    fn absorb(&mut self, other: Self) {
        let puzzles = &mut self.puzzles;
        puzzles.solved = puzzles.solved.saturating_add(other.puzzles.solved);
        puzzles.progress = puzzles.progress.max(other.puzzles.progress);
        puzzles.sticks = puzzles.sticks.max(other.puzzles.sticks);
        puzzles.mended.extend(other.puzzles.mended);
        for (idea, solved) in other.puzzles.ideas {
            let own = puzzles.ideas.entry(idea).or_default();
            *own = solved.max(*own);
        }
        for (rules, chosen) in other.steps {
            self.steps.entry(rules).or_insert(chosen);
        }
        self.knows_of_larger_grids |= other.knows_of_larger_grids;
    }
}

pub fn rules_code(rules: &Position) -> String {
    code::write(&Game::new(rules.fresh()))
}

/// Everyone who has something of their own. It is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People(Arc<BTreeMap<PersonKey, Person>>);

impl People {
    /// What is known of the person with this name, which may be nothing.
    pub fn get(&self, name: &str) -> &Person {
        static NEWCOMER: LazyLock<Person> = LazyLock::new(Person::default);
        self.0.get(&PersonKey::of(name)).unwrap_or(&NEWCOMER)
    }

    pub fn get_mut(&mut self, name: &str) -> &mut Person {
        let newcomer = || Person { name: name.trim().to_owned(), ..Person::default() };
        Arc::make_mut(&mut self.0).entry(PersonKey::of(name)).or_insert_with(newcomer)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Person> {
        self.0.values()
    }

    pub fn remove(&mut self, name: &str) -> Option<Person> {
        Arc::make_mut(&mut self.0).remove(&PersonKey::of(name))
    }

    /// Adds a person. If their name is taken, the two become one.
    pub fn merge_in(&mut self, person: Person) {
        let people = Arc::make_mut(&mut self.0);
        match people.get_mut(&PersonKey::of(&person.name)) {
            Some(known) => known.absorb(person),
            None => drop(people.insert(PersonKey::of(&person.name), person)),
        }
    }

    /// Takes each person who differs between `before` and `now`.
    pub(super) fn catch_up(&mut self, before: &Self, now: &Self) {
        let people = Arc::make_mut(&mut self.0);
        people.retain(|key, _| now.0.contains_key(key) || !before.0.contains_key(key));
        for (key, person) in now.0.iter().filter(|&(key, person)| before.0.get(key) != Some(person))
        {
            people.insert(key.clone(), person.clone());
        }
    }
}
