//! No reason is ever false.

use crate::common::*;
use rand::RngExt;
use std::collections::BTreeMap;
use tete_a_tete::engine::{Budget, Engine, Level, Value};
use tete_a_tete::internal::{Hint, Reason};
use tete_a_tete::rules::*;

/// Marks that can be added in any order, so that a side can be given a free move.
#[derive(Clone)]
struct Marks(Variant, BTreeMap<Cell, Side>);

impl Marks {
    fn with(&self, cell: Cell, side: Side) -> Self {
        let mut marks = self.clone();
        assert!(marks.1.insert(cell, side).is_none(), "{cell} is taken");
        marks
    }

    fn free(&self) -> impl Iterator<Item = Cell> {
        self.0.cells().filter(|cell| !self.1.contains_key(cell))
    }

    fn wins(&self, side: Side) -> Vec<Cell> {
        self.free()
            .filter(|&cell| lines_up(self.0, cell, |at| self.1.get(&at) == Some(&side)))
            .collect()
    }

    /// Whether each move forces the next, and the last makes two threats, with no win for the other side.
    fn is_forced(&self, side: Side, sequence: &[Cell]) -> bool {
        let next = self.with(sequence[0], side);
        next.wins(side.other()).is_empty()
            && match sequence[1..] {
                [] => next.wins(side).len() > 1,
                [reply, ref rest @ ..] => {
                    next.wins(side) == [reply]
                        && next.with(reply, side.other()).is_forced(side, rest)
                }
            }
    }

    fn is_line_but(&self, line: &[Cell], cell: Cell, side: Side) -> bool {
        let step = |pair: &[Cell]| {
            (
                pair[1].row() as i8 - pair[0].row() as i8,
                pair[1].column() as i8 - pair[0].column() as i8,
            )
        };
        line.len() == usize::from(self.0.align())
            && line.windows(2).all(|pair| {
                step(pair) == step(line) && step(pair).0.abs().max(step(pair).1.abs()) == 1
            })
            && line.contains(&cell)
            && line.iter().all(|at| *at == cell || self.1.get(at) == Some(&side))
    }
}

/// Whether the reason is true. `None` if its claim about the result is beyond the plain prover.
fn holds(grid: &Grid, cell: Cell, reason: &Reason) -> Option<bool> {
    let me = grid.turn();
    let you = grid.turn().other();
    let before = Marks(grid.variant(), grid.marks().collect());
    let after = before.with(cell, me);
    let value = |cell| plain::value(&grid.play(cell).unwrap()).map(|value| -value);
    let others_below = |bar| {
        let mut others = grid.free_cells().filter(|&other| other != cell);
        others.try_fold(true, |all, other| Some(all && value(other)? < bar))
    };
    Some(match reason {
        Reason::WinsNow(line) => before.is_line_but(line, cell, me),
        Reason::Blocks(line) => before.is_line_but(line, cell, you) && before.wins(me).is_empty(),
        Reason::TooLate([a, b]) => {
            a != b && cell == *a && [a, b].iter().all(|at| before.wins(you).contains(at))
        }
        Reason::Fork([a, b]) => {
            a != b
                && [a, b].iter().all(|at| after.wins(me).contains(at))
                && after.wins(you).is_empty()
        }
        Reason::Sequence(cells) => cells[0] == cell && before.is_forced(me, cells),
        Reason::Prepares(cells) => after.is_forced(me, cells) && value(cell)? == 1,
        Reason::Forces(at) => after.wins(me) == [*at] && value(cell)? == 1,
        Reason::StopsFork(at) => {
            before.is_forced(you, &[*at]) && !after.free().any(|at| after.is_forced(you, &[at]))
        }
        Reason::StopsSequence(cells) => before.is_forced(you, cells) && cells.contains(&cell),
        Reason::Counters(at) => after.wins(me) == [*at] && after.wins(you).is_empty(),
        Reason::OnlyWin => value(cell)? == 1 && others_below(1)?,
        Reason::OnlyDraw => value(cell)? == 0 && others_below(0)?,
        Reason::AllBlocked => [me, you].iter().all(|side| {
            !grid.free_cells().any(|at| lines_up(before.0, at, |at| grid.mark(at) != Some(*side)))
        }),
        Reason::Wins(moves) if *moves <= 4 => {
            plain::wins_within(&grid.play(cell).unwrap(), me, moves - 1)
        }
        Reason::Wins(_) => value(cell)? == 1,
        Reason::KeepsDraw => value(cell)? == 0 && plain::value(grid)? == 0,
        Reason::Lost => plain::value(grid)? == -1,
        Reason::Guess => true,
        Reason::Leaves(_) | Reason::NoGoodTake => false,
    })
}

#[test]
fn reasons_on_the_grid_are_true() {
    let mut chance = seeded(1);
    let variants = Variant::all().collect::<Vec<_>>();
    let mut counts = BTreeMap::new();
    let mut unchecked = 0;
    let mut mattered = 0;
    let mut specific = 0;
    for seed in 0..cases(280, 10_000) {
        let engine = Engine::new().with_threads(1);
        let variant = variants[seed as usize % variants.len()];
        let mut game = vec![Position::from(variant)];
        while let Some(played) = engine.choose(
            &game[game.len() - 1],
            Level::ALL[chance.random_range(0..3)],
            chance.random(),
            &Budget::unlimited(),
        ) {
            game.push(game[game.len() - 1].play(played).unwrap());
        }
        let position = game[chance.random_range(0..game.len() - 1)];
        let analysis = engine.analyse(&position, &Budget::unlimited().nodes(50_000)).unwrap();
        let (Position::Grid(grid), Hint { played: Move::Mark(cell), reason }) =
            (position, Hint::new(&position, &analysis, &engine))
        else {
            panic!("not a hint for the grid")
        };
        let verdict = holds(&grid, cell, &reason);
        assert_ne!(verdict, Some(false), "{cell}, {reason:?} in {grid:?}");
        unchecked += u32::from(verdict.is_none());
        *counts.entry(format!("{reason:?}").split('(').next().unwrap().to_owned()).or_insert(0) +=
            1;
        let won = matches!(analysis.value, Value::Win { .. });
        let is_worse = |entry: &tete_a_tete::engine::MoveValue| {
            if won { entry.cannot_win } else { entry.value.plies().is_some() }
        };
        if analysis.moves.iter().any(is_worse) && !matches!(analysis.value, Value::Loss { .. }) {
            mattered += 1;
            specific +=
                u32::from(!matches!(reason, Reason::Wins(_) | Reason::KeepsDraw | Reason::Guess));
        }
    }
    println!(
        "{counts:?}\n{unchecked} results beyond the plain prover; {specific} of {mattered} specific where the choice matters"
    );
    assert!(
        u64::from(unchecked) * 100 <= cases(280, 10_000) * 15,
        "{unchecked} reasons went unchecked"
    );
    assert!(counts.len() >= 9, "{counts:?}");
}

#[test]
fn reasons_for_sticks_are_true() {
    let engine = Engine::new();
    for (count, most) in (2..=60).flat_map(|count| (2..=9).map(move |most| (count, most))) {
        for (last, losing) in [(LastStick::Loses, 1), (LastStick::Wins, 0)] {
            let position = Position::from(SticksRules::new(count, most, last).unwrap());
            match Hint::new(
                &position,
                &engine.analyse(&position, &Budget::unlimited()).unwrap(),
                &engine,
            ) {
                Hint { played: Move::Take(take), reason: Reason::Leaves(left) } => {
                    assert!(left == count - take && left % (most + 1) == losing)
                }
                hint => assert_eq!((hint.reason, count % (most + 1)), (Reason::NoGoodTake, losing)),
            }
        }
    }
}
