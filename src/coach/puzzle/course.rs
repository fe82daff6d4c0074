//! The course of five in a row: an example of each idea, and puzzles that need that idea alone.

use super::{Goal, MOST_ANSWERS, Puzzle, short_wins};
use crate::chance::{self, Chance};
use crate::coach::{Drill, Idea, Role};
use crate::engine::{Engine, Threats};
use crate::notation::code;
use crate::rules::{Cell, Game, Grid, Move, Side, Variant};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use std::ops::RangeInclusive;

/// A shape that is still to come can be stopped on any of its cells.
const MOST_DEFENCES: usize = 20;

/// A small game that plays the drill out. X starts, and is the learner. A defence has the attack's
/// position with the marks exchanged, and takes the cell that the attack starts on.
pub fn example(drill: Drill) -> Game {
    let (attacker, defender, moves) = match drill.idea {
        Idea::Four => ("D1 D2 D3 D4", "D0 C2 C3 E3", "D5"),
        Idea::OpenThree => ("D2 D3 D4", "C2 E3 B4", "D5 D6 D1"),
        Idea::Fork => ("D1 D2 D3 A4 B4 C4", "D0 C2 E2 E3 B5 C5", "D4 D5 E4"),
        Idea::TwoThrees => ("D2 D4 C3 E3", "B1 C5 F1 F4", "D3 D5 F3 G3 B3"),
        Idea::FourThree => ("D1 D2 D3 C4 E4", "D0 B2 F2 C6 E1", "D4 D5 F4 G4 B4"),
        Idea::Chain => {
            ("A6 C4 D4 E2 E3 F2 G2 G4", "A4 C5 C6 D0 E1 E4 E6 G5", "D2 C2 D3 B5 D5 D1 D6")
        }
        Idea::Quiet => ("B2 C1 D2 D4 E1 E3", "C3 C5 D0 E0 F1 G5", "E4 E2 F4 B0 C4 B4 G4"),
    };
    let (x, o, moves) = match drill.role {
        Role::Attack => (attacker, defender, moves),
        Role::Defence => (defender, attacker, &moves[..2]),
    };
    let placed = |mark: &str, cells: &str| -> String {
        cells.split(' ').map(|cell| format!("{mark}={cell} ")).collect()
    };
    code::read_whole(&format!("7x7k5 {}{}{moves}", placed("x", x), placed("o", o)))
        .expect("a legal game")
}

/// The moves that a win by this idea takes, and the number of marks that each side has.
fn setting(idea: Idea) -> (u8, RangeInclusive<usize>) {
    match idea {
        Idea::Four => (1, 5..=8),
        Idea::OpenThree => (2, 3..=6),
        Idea::Fork => (2, 6..=8),
        Idea::TwoThrees => (3, 4..=7),
        Idea::FourThree => (3, 5..=8),
        Idea::Chain => (4, 7..=8),
        Idea::Quiet => (4, 5..=8),
    }
}

impl Puzzle {
    /// The grid that the course teaches.
    pub fn course_grid() -> Variant {
        Variant::new(9, 5).expect("a legal variant")
    }

    /// The puzzle of this seed for this drill. X is to move.
    pub fn of_drill(drill: Drill, seed: u64) -> Self {
        let variant = Self::course_grid();
        let engine = Engine::new_small();
        let mut chance = chance::seeded(seed);
        let (_, marks) = setting(drill.idea);
        loop {
            let count = chance.random_range(marks.clone());
            if let Some(grid) = scatter(variant, count, drill, &mut chance)
                && let Some(attack) = Self::of_attack(drill.idea, &grid, &engine)
                && let Some(puzzle) = match drill.role {
                    Role::Attack => Some(attack),
                    Role::Defence => Self::of_defence(drill.idea, &grid, &engine),
                }
            {
                return puzzle;
            }
        }
    }

    /// The puzzle that this grid makes, if X wins it by this idea and no other.
    pub fn of_attack(idea: Idea, grid: &Grid, engine: &Engine) -> Option<Self> {
        if !is_promising(idea, grid, engine) {
            return None;
        }
        let goal = Goal::Win(setting(idea).0);
        let answers = short_wins::puzzle_answers(grid, goal, MOST_ANSWERS, engine)?;
        let puzzle = Self::on_grid(grid, goal, answers);
        let uses_it = |&answer: &Move| {
            puzzle.idea(answer) == Some(idea)
                && (idea != Idea::Chain || needs_more_fours(grid, answer, engine) == Some(true))
        };
        puzzle.answers.iter().all(uses_it).then_some(puzzle)
    }

    /// The same grid with the marks exchanged, if each answer stops that win, and one holds for good.
    fn of_defence(idea: Idea, attack: &Grid, engine: &Engine) -> Option<Self> {
        let marks = attack.marks().map(|(cell, side)| (cell, side.other()));
        let grid = Grid::set_up(attack.variant(), marks).ok()?;
        let goal = Goal::Defend(setting(idea).0);
        let answers = short_wins::meeting(&grid, goal, MOST_DEFENCES, engine)?;
        let leaves_chain = |&cell: &Cell| {
            grid.play(cell).is_ok_and(|next| engine.forced_sequence(&next, Side::Second).is_some())
        };
        let is_sound = !answers.iter().any(leaves_chain)
            && answers.iter().any(|&cell| short_wins::holds(&grid, cell, engine));
        is_sound.then(|| Self::on_grid(&grid, goal, answers))
    }
}

/// Whether O has a threat that would put off X's win by this idea, and so blur it.
fn can_delay(grid: &Grid, idea: Idea) -> bool {
    let delays = |(_, made): &(Cell, Threats)| match idea {
        Idea::Four => made.wins,
        Idea::TwoThrees | Idea::Quiet => made.wins || made.fours > 0 || made.threes() > 0,
        _ => made.wins || made.fours > 0,
    };
    Threats::everywhere(grid, Side::Second).iter().any(delays)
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
    let used: Vec<_> = own.iter().filter_map(|(_, made)| Idea::used_by(*made)).collect();
    let has_shape = match idea {
        Idea::Four => return used.iter().filter(|&&used| used == Idea::Four).count() == 1,
        Idea::Chain => used.is_empty() && engine.forced_sequence(grid, turn).is_some(),
        Idea::Quiet => used.is_empty() && engine.has_quiet_win(grid, turn),
        Idea::FourThree => used.contains(&idea) && used.iter().all(|&used| used > Idea::Fork),
        _ => used.iter().min() == Some(&idea),
    };
    // A four of the defender's only puts the end off, and would blur the idea.
    let is_harmless = |made: &Threats| !made.wins && (idea <= Idea::Fork || made.fours == 0);
    has_shape && Threats::everywhere(grid, turn.other()).iter().all(|(_, made)| is_harmless(made))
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
fn scatter(variant: Variant, count: usize, drill: Drill, chance: &mut Chance) -> Option<Grid> {
    let attacker = Side::First;
    let is_chain = drill.idea == Idea::Chain;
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
        let sketch =
            |cells: &[Cell]| Grid::sketch(variant, cells.iter().copied().zip(sides.clone()));
        let has_defender = cells.len() > count;
        if drill.role == Role::Defence && has_defender && can_delay(&sketch(&cells), drill.idea) {
            cells.pop();
        }
        if cells.len() == 2 * count {
            let grid = Grid::set_up(variant, cells.into_iter().zip(sides)).ok();
            return grid.filter(|grid| grid.outcome().is_none());
        }
        if is_chain && cells.len() >= count {
            let mut dangers = Threats::everywhere(&sketch(&cells), attacker);
            dangers.retain(|(_, made)| made.wins || made.fours + made.threes() >= 2);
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
    None
}
