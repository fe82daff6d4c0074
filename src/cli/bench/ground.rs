//! Whether Expert stays on proven ground with no time at all, and how many nodes that takes.

use super::name;
use crate::chance;
use crate::cli::say;
use crate::engine::{Budget, Engine, Level, known};
use crate::rules::{Grid, Position, Side, Variant};
use rand::RngExt;
use std::time::Duration;

/// The nodes for each move of the opponent, who follows the estimate.
const OPPONENT: u64 = 10_000;

/// Expert's moves in some games.
#[derive(Default)]
struct Trial {
    unproven: usize,
    nodes: Vec<u64>,
}

impl Trial {
    /// One game in which Expert has the window's budget on an endlessly slow machine, and forgets
    /// all after each move. On a grid that is won, it moves first.
    fn play(&mut self, variant: Variant, seed: u64) -> Option<()> {
        let is_won = matches!((variant.size(), variant.align()), (4.., 3) | (6.., 4));
        let expert = if is_won || seed.is_multiple_of(3) { Side::First } else { Side::Second };
        let mut grid = Grid::new(variant);
        let chance = &mut chance::seeded(seed);
        while grid.outcome().is_none() && !grid.is_dead() {
            let engine = Engine::new().with_threads(1);
            let forced = [grid.turn(), grid.turn().other()]
                .into_iter()
                .find_map(|side| grid.winning_cells(side).next());
            let cell = if let Some(cell) = forced {
                cell
            } else if grid.turn() == expert {
                let budget = Budget::unlimited().time(Duration::ZERO).with_overtime();
                let choice = engine.expert_choice(&grid, chance.random(), &budget)?;
                self.unproven +=
                    usize::from(!if is_won { choice.wins } else { choice.cannot_lose });
                self.nodes.push(engine.nodes());
                choice.cell
            } else if chance.random_ratio(1, 3) {
                let budget = Budget::unlimited();
                engine
                    .choose(&Position::Grid(grid), Level::Hard, chance.random(), &budget)?
                    .cell()?
            } else {
                engine.favourite(&grid, &Budget::unlimited().nodes(OPPONENT))?.0
            };
            grid = grid.play(cell).ok()?;
        }
        Some(())
    }

    fn of(variant: Variant, games: u64) -> Self {
        let mut trial = Self::default();
        for seed in 0..games {
            trial.play(variant, seed).expect("a legal game");
        }
        trial.nodes.sort_unstable();
        trial
    }
}

fn known() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|&variant| known::outcome(variant).is_some())
}

/// Prints a row for each grid whose value is known.
pub fn run() {
    for variant in known() {
        let Trial { unproven, nodes } =
            Trial::of(variant, if variant.align() < 6 { 200 } else { 20 });
        let [usual, most] = [nodes.len() * 99 / 100, nodes.len() - 1].map(|place| nodes[place]);
        say(&format!(
            "{}: {} moves, {unproven} unproven; 99% within {usual} nodes, all within {most}",
            name(variant),
            nodes.len()
        ));
    }
}

#[test]
fn with_no_time_expert_still_proves_each_move_on_the_27_known_grids() {
    assert_eq!(known().count(), 27);
    for variant in known() {
        let trial = Trial::of(variant, if variant.align() < 6 { 6 } else { 2 });
        assert_eq!((trial.unproven, trial.nodes.is_empty()), (0, false), "{variant:?}");
    }
}

#[test]
fn a_callers_own_time_limit_wins() {
    let grid = Grid::new(Variant::new(7, 5).unwrap());
    let engine = Engine::new().with_threads(1);
    let choice = engine.expert_choice(&grid, 1, &Budget::unlimited().time(Duration::ZERO));
    assert!(!choice.unwrap().cannot_lose && engine.nodes() < 1000, "{}", engine.nodes());
}
