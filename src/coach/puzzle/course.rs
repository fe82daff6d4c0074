//! The course of five in a row: an example of each idea, and puzzles that need that idea alone.

use super::{Goal, MOST_ANSWERS, Puzzle, short_wins};
use crate::chance::{self, Chance};
use crate::coach::Idea;
use crate::engine::{Engine, Threats};
use crate::notation::code;
use crate::rules::{Cell, Game, Grid, Move, Side, Variant};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use std::ops::RangeInclusive;

/// A small game that plays the idea out. X starts, and is the learner.
pub fn example(idea: Idea) -> Game {
    let (x, o, moves) = match idea {
        Idea::Finish => ("D1 D2 D3 D4", "D0 C2 C3 E3", "D5"),
        Idea::Block => ("A3 D2 C4 F5", "B3 C3 D3 E3", "F3"),
        Idea::Fork => ("D2 D3 D4", "C2 E3 B4", "D5 D6 D1"),
        Idea::OpenThree => ("D2 C4 E5", "C3 D3 E3", "B3 F3 G3"),
        Idea::TwoThrees => ("D2 D4 C3 E3", "B1 C5 F1 F4", "D3 D5 F3 G3 B3"),
        Idea::FourThree => ("D1 D2 D3 C4 E4", "D0 B2 F2 C6 E1", "D4 D5 F4 G4 B4"),
        Idea::Chain => {
            ("A6 C4 D4 E2 E3 F2 G2 G4", "A4 C5 C6 D0 E1 E4 E6 G5", "D2 C2 D3 B5 D5 D1 D6")
        }
        Idea::Quiet => ("B2 C1 D2 D4 E1 E3", "C3 C5 D0 E0 F1 G5", "E4 E2 F4 B0 C4 B4 G4"),
    };
    let placed = |mark: &str, cells: &str| -> String {
        cells.split(' ').map(|cell| format!("{mark}={cell} ")).collect()
    };
    code::read_whole(&format!("7x7k5 {}{}{moves}", placed("x", x), placed("o", o)))
        .expect("a legal game")
}

/// What is asked, and the number of marks that each side has.
fn setting(idea: Idea) -> (Goal, RangeInclusive<usize>) {
    match idea {
        Idea::Finish => (Goal::Win(1), 5..=8),
        Idea::Block => (Goal::Defend(1), 5..=8),
        Idea::Fork => (Goal::Win(2), 4..=7),
        Idea::OpenThree => (Goal::Defend(2), 3..=6),
        Idea::TwoThrees => (Goal::Win(3), 4..=7),
        Idea::FourThree => (Goal::Win(3), 5..=8),
        Idea::Chain => (Goal::Win(4), 7..=8),
        Idea::Quiet => (Goal::Win(4), 6..=9),
    }
}

impl Puzzle {
    /// The puzzle of this seed on this idea. Every answer uses the idea, and X is to move.
    pub fn of_idea(idea: Idea, seed: u64) -> Self {
        let variant = Variant::new(9, 5).expect("a legal variant");
        let engine = Engine::new_small();
        let mut chance = chance::seeded(seed);
        let (goal, marks) = setting(idea);
        let attacker = if matches!(goal, Goal::Win(_)) { Side::First } else { Side::Second };
        loop {
            let count = chance.random_range(marks.clone());
            if let Some(grid) = scatter(variant, attacker, count, idea == Idea::Chain, &mut chance)
                && let Some(puzzle) = Self::of_idea_on(idea, &grid, &engine)
            {
                return puzzle;
            }
        }
    }

    /// The puzzle that this grid makes, if it needs this idea and no other.
    pub fn of_idea_on(idea: Idea, grid: &Grid, engine: &Engine) -> Option<Self> {
        if !is_promising(idea, grid, engine) {
            return None;
        }
        let (goal, _) = setting(idea);
        let answers = short_wins::puzzle_answers(grid, goal, MOST_ANSWERS, engine)?;
        let puzzle = Self::on_grid(grid, goal, answers);
        let uses_it = |&answer: &Move| {
            puzzle.idea(answer) == Some(idea)
                && (idea != Idea::Chain || needs_more_fours(grid, answer, engine) == Some(true))
        };
        puzzle.answers.iter().all(uses_it).then_some(puzzle)
    }
}

/// Whether only another four goes on, once this four has been blocked.
fn needs_more_fours(grid: &Grid, four: Move, engine: &Engine) -> Option<bool> {
    let next = grid.play(four.cell()?).ok()?;
    let next = next.play(next.winning_cells(grid.turn()).next()?).ok()?;
    let answers = short_wins::answers(&next, Goal::Win(3), 2 * MOST_ANSWERS, engine)?;
    Some(answers.iter().all(|&cell| Threats::of(&next, next.turn(), cell).fours > 0))
}

/// A quick look, which spares nearly all the searches.
fn is_promising(idea: Idea, grid: &Grid, engine: &Engine) -> bool {
    let turn = grid.turn();
    let own = Threats::everywhere(grid, turn);
    let count = |all: &[(Cell, Threats)], test: fn(&Threats) -> bool| {
        all.iter().filter(|(_, made)| test(made)).count()
    };
    let can_finish = count(&own, |made| made.wins);
    if idea == Idea::Finish || can_finish > 0 {
        return idea == Idea::Finish && can_finish == 1;
    }
    let can_fork = count(&own, |made| made.fours >= 2) > 0;
    let theirs = || Threats::everywhere(grid, turn.other());
    // A four of the defender's only puts the end off, and would blur the idea.
    let is_harmless = |all: &[(Cell, Threats)]| count(all, |made| made.wins || made.fours > 0) == 0;
    let has_shape = match idea {
        Idea::Block => return count(&theirs(), |made| made.wins) == 1,
        Idea::OpenThree => {
            return is_harmless(&own)
                && count(&theirs(), |made| made.wins) == 0
                && count(&theirs(), |made| made.is_open_four) > 0;
        }
        Idea::Fork => return can_fork && count(&theirs(), |made| made.wins) == 0,
        _ if can_fork => false,
        Idea::TwoThrees => count(&own, |made| made.fours == 0 && made.threes >= 2) > 0,
        Idea::FourThree => count(&own, |made| made.fours == 1 && made.threes >= 1) > 0,
        _ if count(&own, |made| made.fours as usize + made.threes >= 2) > 0 => false,
        Idea::Chain => engine.forced_sequence(grid, turn).is_some(),
        _ => engine.has_quiet_win(grid, turn),
    };
    has_shape && is_harmless(&theirs())
}

/// The attacker's first marks, and the cells that their idea needs.
struct Plan {
    marks: Vec<Cell>,
    kept_free: Vec<Cell>,
}

/// Seven marks with which two fours could be made, on two cells that have a mark in line with both.
fn two_fours(variant: Variant, middle: Cell, chance: &mut Chance) -> Option<Plan> {
    let mut ways = [(0, 1), (1, 0), (1, 1), (1, -1)];
    ways.shuffle(chance);
    let along = |from, (down, right): (i8, i8), steps: i8| {
        variant.step(from, (down * steps, right * steps))
    };
    let mut cells = vec![middle];
    let mut kept_free: Vec<_> =
        (-3..=3).filter_map(|steps| along(middle, ways[0], steps)).collect();
    for &steps in [-2, -1, 1, 2].sample(chance, 2) {
        let four = along(middle, ways[0], steps)?;
        let way = *ways[1..].choose(chance)?;
        let start = chance.random_range(-4..=0);
        let line =
            (start..start + 5).filter(|&steps| steps != 0).map(|steps| along(four, way, steps));
        let line = line.collect::<Option<Vec<_>>>()?;
        cells.extend(line.sample(chance, 3));
        kept_free.extend(line);
    }
    cells.sort();
    cells.dedup();
    Some(Plan { marks: cells, kept_free })
}

/// Marks as a game might leave them: the attacker's in line with one another, and the defender's
/// beside those. For a chain, the defender first takes the cells of double threats. `None` if no game leads to them.
fn scatter(
    variant: Variant,
    attacker: Side,
    count: usize,
    is_chain: bool,
    chance: &mut Chance,
) -> Option<Grid> {
    let near = |from: Cell, reach: i8, chance: &mut Chance| {
        let distance = chance.random_range(1..=reach);
        let way = (chance.random_range(-1..=1) * distance, chance.random_range(-1..=1) * distance);
        variant.step(from, way)
    };
    let sides = (0..).map(|at| if at < count { attacker } else { attacker.other() });
    let first = near(variant.centre(), 1, chance)?;
    let Plan { marks: mut cells, kept_free } = if is_chain {
        two_fours(variant, first, chance)?
    } else {
        Plan { marks: vec![first], kept_free: Vec::new() }
    };
    // Near the edge, there may be no room for them all.
    for _ in 0..40 * count {
        if cells.len() == 2 * count {
            break;
        }
        if is_chain && cells.len() >= count {
            let grid = Grid::sketch(variant, cells.iter().copied().zip(sides.clone()));
            let mut dangers = Threats::everywhere(&grid, attacker);
            dangers.retain(|(_, made)| made.wins || made.fours as usize + made.threes >= 2);
            let is_in_danger = !dangers.is_empty();
            dangers.retain(|(cell, _)| !kept_free.contains(cell));
            if is_in_danger && dangers.is_empty() {
                return None;
            }
            if let Some(&(cell, _)) = dangers.choose(chance) {
                cells.push(cell);
                continue;
            }
        }
        let from = *cells[..cells.len().min(count)].choose(chance)?;
        cells.extend(
            near(from, 2, chance).filter(|cell| !cells.contains(cell) && !kept_free.contains(cell)),
        );
    }
    if cells.len() < 2 * count {
        return None;
    }
    Grid::set_up(variant, cells.into_iter().zip(sides)).ok().filter(|grid| grid.outcome().is_none())
}
