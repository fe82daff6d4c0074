//! What a hint says is proven of its move is true.

use crate::common::*;
use crate::marks::*;
use rand::RngExt;
use std::collections::BTreeSet;
use tete_a_tete::engine::{Budget, Engine};
use tete_a_tete::internal::{Defence, Hint, Worth};
use tete_a_tete::rules::*;

/// Whether the claim is true. `None` if it is beyond the plain prover.
fn holds(grid: &Grid, cell: Cell, worth: &Worth) -> Option<bool> {
    let value = |cell| plain::value(&grid.play(cell).unwrap()).map(|value| -value);
    let others_lose = || {
        let mut others = grid.free_cells().filter(|&other| other != cell);
        others.try_fold(true, |all, other| Some(all && value(other)? < 0))
    };
    let marks = Marks::of(grid);
    Some(match worth {
        Worth::Chain(cells) => cells[0] == cell && marks.is_forced(grid.turn(), cells),
        Worth::Wins if plain::wins_within(&grid.play(cell).unwrap(), grid.turn(), 2) => true,
        Worth::Wins => value(cell)? == 1,
        Worth::OnlyDraw => value(cell)? == 0 && others_lose()?,
        Worth::Draws => value(cell)? == 0 && plain::value(grid)? == 0,
        Worth::Lost if plain::wins_within(grid, grid.turn().other(), 2) => true,
        Worth::Lost => plain::value(grid)? == -1,
        Worth::Answer => marks.wins(grid.turn().other()).contains(&cell),
        Worth::Guess => true,
    })
}

#[test]
fn hints_on_the_grid_are_true_and_point_at_their_move() {
    let mut chance = seeded(1);
    let mut kinds = BTreeSet::new();
    let mut unchecked = 0;
    let count = cases(280, 10_000) as usize;
    for variant in Variant::all().collect::<Vec<_>>().into_iter().cycle().take(count) {
        let engine = Engine::new().with_threads(1);
        let game = careless_game(variant, &mut chance);
        let position = game.position_at(chance.random_range(0..game.steps()));
        let analysis = engine.analyse(&position, &Budget::unlimited().nodes(50_000)).unwrap();
        let hint = Hint::new(&position, &analysis, &engine).unwrap();
        let grid = grid_of(position);
        let verdict = holds(&grid, cell_of(hint.played), &hint.worth);
        assert_ne!(verdict, Some(false), "{hint:?} in {grid:?}");
        assert!(hint.place(&grid).contains(&cell_of(hint.played)));
        assert!(!matches!(hint.reading.defence(), Some(Defence::Fails(_))), "{hint:?} in {grid:?}");
        unchecked += usize::from(verdict.is_none());
        kinds.insert(format!("{:?}", hint.worth).split('(').next().unwrap().to_owned());
    }
    assert!(unchecked * 100 <= count * 15, "{unchecked} hints went unchecked");
    assert!(kinds.len() >= 6, "{kinds:?}");
}

#[test]
fn a_hint_at_sticks_wins_where_a_take_does() {
    let engine = Engine::new();
    for (count, most) in (2..=60).flat_map(|count| (2..=9).map(move |most| (count, most))) {
        for (last, losing) in [(LastStick::Loses, 1), (LastStick::Wins, 0)] {
            let position = Position::from(SticksRules::new(count, most, last).unwrap());
            let analysis = engine.analyse(&position, &Budget::unlimited()).unwrap();
            match Hint::new(&position, &analysis, &engine).unwrap() {
                Hint { played: Move::Take(take), worth: Worth::Wins, .. } => {
                    assert_eq!((count - take) % (most + 1), losing)
                }
                hint => assert_eq!((hint.worth, count % (most + 1)), (Worth::Lost, losing)),
            }
        }
    }
}
