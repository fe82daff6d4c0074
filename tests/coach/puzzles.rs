//! Puzzles have the answers that they claim.

use crate::common::*;
use std::collections::BTreeSet;
use tete_a_tete::engine::{Budget, Engine};
use tete_a_tete::internal::{Goal, Idea, Puzzle, Ruling, example};
use tete_a_tete::rules::*;

fn grid_of(position: Position) -> Grid {
    let Position::Grid(grid) = position else { panic!("sticks") };
    grid
}

fn after(position: Position, moves: &[Move]) -> Position {
    moves.iter().fold(position, |position, &played| position.play(played).unwrap())
}

/// The plain search finds the same answers, no quicker win, and no longer win behind a defence.
fn confirm(puzzle: &Puzzle) {
    let Puzzle { position, goal, answers } = puzzle;
    let mover = position.turn();
    let next = |played| grid_of(position.play(played).unwrap());
    let meets = |&played: &Move| match *goal {
        Goal::Win(moves) => {
            next(played).outcome() == Some(Outcome::Won(mover))
                || plain::wins_within(&next(played), mover, moves - 1)
        }
        Goal::Defend(moves) => !plain::wins_within(&next(played), mover.other(), moves),
        Goal::WinSticks => panic!("sticks"),
    };
    assert_eq!(
        position.moves().into_iter().filter(meets).collect::<Vec<_>>(),
        *answers,
        "{puzzle:?}"
    );
    let solution = puzzle.solution();
    assert!(answers.contains(&solution[0]));
    if let Goal::Win(moves) = *goal {
        assert!(!plain::wins_within(&grid_of(*position), mover, moves - 1));
        assert!(
            after(*position, &solution).outcome() == Some(Outcome::Won(mover))
                && solution.len() < 2 * usize::from(moves)
        );
    } else if grid_of(*position).variant().size() < 6 {
        assert!(answers.iter().all(|&answer| plain::value(&next(answer)) != Some(1)), "{puzzle:?}");
    } else {
        assert!(
            answers.iter().all(|&answer| !plain::wins_within(&next(answer), mover.other(), 3)),
            "{puzzle:?}"
        );
    }
}

#[test]
fn an_independent_search_confirms_each_answer_and_each_refutation() {
    let engine = Engine::new();
    for seed in 0..cases(14, 500) {
        // On 9×9, the plain search is quick only at the first stages.
        let wanted = Variant::new(9, 5).ok().filter(|_| seed % 7 < 3 && seed % 14 >= 7);
        let puzzle = Puzzle::generate((seed % 7) as u8 + 1, wanted, seed);
        confirm(&puzzle);
        let Puzzle { position, goal, answers } = puzzle;
        assert!(wanted.is_none_or(|wanted| wanted == grid_of(position).variant()));
        let judge = |played| goal.judge(&position, played, &engine, &Budget::unlimited()).unwrap();
        assert!(answers.iter().all(|&answer| !matches!(judge(answer), Ruling::Refuted(_))));
        let wrong = position.moves().into_iter().find(|played| !answers.contains(played)).unwrap();
        let Ruling::Refuted(line) = judge(wrong) else {
            panic!("seed {seed}: {wrong} is accepted")
        };
        let end = after(position.play(wrong).unwrap(), &line);
        match goal {
            Goal::Win(moves) => {
                assert!(!plain::wins_within(&grid_of(end), position.turn(), moves - 1))
            }
            _ => assert_eq!(end.outcome(), Some(Outcome::Won(position.turn().other()))),
        }
    }
}

#[test]
fn a_seed_repeats_its_puzzle() {
    assert_eq!(Puzzle::generate(5, None, 9), Puzzle::generate(5, None, 9));
    assert_ne!(Puzzle::generate(5, None, 9), Puzzle::generate(5, None, 10));
}

#[test]
fn a_lost_position_is_no_puzzle_to_defend() {
    let position = grid(9, 5, "D3 D5 E6 F5 E5 F3 C6 G5 E8 D1 G3 E2 E7 E4");
    let Ok(Move::Mark(played)) = position.parse_move("D6") else { panic!("a cell") };
    assert_eq!(Puzzle::of_mistake(&grid_of(position), played, &Engine::new()), None);
}

/// The cells that would finish a line for `side` once it also has these, by walking along the grid.
fn fours(grid: &Grid, side: Side, added: &[Cell]) -> Vec<Cell> {
    let holds = |at| added.contains(&at) || grid.mark(at) == Some(side);
    grid.free_cells()
        .filter(|cell| !added.contains(cell) && lines_up(grid.variant(), *cell, holds))
        .collect()
}

/// The number of directions in which this cell makes an open three.
fn threes(grid: &Grid, side: Side, cell: Cell) -> usize {
    let way = |to: Cell| {
        let [down, right] =
            [to.row() as i8 - cell.row() as i8, to.column() as i8 - cell.column() as i8];
        (down == 0 || right == 0 || down.abs() == right.abs())
            .then(|| (down.signum(), right.signum()).max((-down.signum(), -right.signum())))
    };
    let made = fours(grid, side, &[cell]);
    let opens = |&next: &Cell| {
        let ends = fours(grid, side, &[cell, next])
            .into_iter()
            .filter(|end| !made.contains(end) && way(*end) == way(next));
        next != cell && !made.contains(&next) && way(next).is_some() && ends.count() >= 2
    };
    grid.free_cells().filter(opens).map(way).collect::<BTreeSet<_>>().len()
}

fn assert_needs(idea: Idea, puzzle: &Puzzle) {
    let grid = grid_of(puzzle.position);
    let x = Side::First;
    let o = Side::Second;
    for answer in &puzzle.answers {
        let Move::Mark(cell) = *answer else { panic!("a take") };
        let made = (fours(&grid, x, &[cell]).len(), threes(&grid, x, cell));
        let is_needed = match idea {
            Idea::Finish => fours(&grid, x, &[]) == [cell],
            Idea::Block => fours(&grid, o, &[]) == [cell],
            Idea::Fork => made.0 >= 2,
            Idea::OpenThree => {
                fours(&grid, o, &[]).is_empty()
                    && grid.free_cells().any(|at| fours(&grid, o, &[at]).len() >= 2)
            }
            Idea::TwoThrees => made.0 == 0 && made.1 >= 2,
            Idea::FourThree => made.0 == 1 && made.1 >= 1,
            Idea::Chain => made == (1, 0),
            Idea::Quiet => made == (0, 0),
        };
        assert!(is_needed, "{idea:?}: {answer} makes {made:?} in {puzzle:?}");
    }
}

/// The same for a grid, its turns and flips, and its shifts.
fn pattern(grid: &Grid) -> Vec<(i8, i8, bool)> {
    let image = |symmetry: u8| {
        let place = |(cell, side): (Cell, Side)| {
            let row = cell.row() as i8 * if symmetry & 1 == 0 { 1 } else { -1 };
            let column = cell.column() as i8 * if symmetry & 2 == 0 { 1 } else { -1 };
            if symmetry < 4 {
                (row, column, side == Side::First)
            } else {
                (column, row, side == Side::First)
            }
        };
        let marks: BTreeSet<_> = grid.marks().map(place).collect();
        let &(top, left, _) = marks.first().unwrap();
        marks.iter().map(|&(row, column, is_x)| (row - top, column - left, is_x)).collect()
    };
    (0..8).map(image).min().unwrap()
}

#[test]
fn each_puzzle_of_the_course_is_true_needs_its_idea_and_is_new() {
    for idea in Idea::ALL {
        let count = cases(if idea as usize >= Idea::Chain as usize { 2 } else { 6 }, 50);
        let mut patterns = BTreeSet::new();
        for seed in 0..count {
            let puzzle = Puzzle::of_idea(idea, seed);
            confirm(&puzzle);
            assert_needs(idea, &puzzle);
            patterns.insert(pattern(&grid_of(puzzle.position)));
        }
        assert!(patterns.len() as u64 * 10 >= count * 9, "{idea:?}");
    }
}

#[test]
fn each_example_starts_with_a_true_answer_of_its_idea() {
    for idea in Idea::ALL {
        let game = example(idea);
        let puzzle = Puzzle::of_idea_on(idea, &grid_of(game.start()), &Engine::new())
            .unwrap_or_else(|| panic!("{idea:?}"));
        assert_needs(idea, &puzzle);
        assert!(puzzle.answers.contains(&game.moves()[0]), "{idea:?}");
        assert_eq!(
            game.outcome() == Some(Outcome::Won(Side::First)),
            matches!(puzzle.goal, Goal::Win(_)),
            "{idea:?}"
        );
    }
}

#[test]
fn a_puzzle_of_sticks_accepts_exactly_the_takes_that_win() {
    let engine = Engine::new();
    let mut minimax = Minimax::default();
    for seed in 0..70 {
        let Puzzle { mut position, goal, .. } = Puzzle::of_sticks((seed % 7) as u8 + 1, seed);
        loop {
            let judge =
                |played| goal.judge(&position, played, &engine, &Budget::unlimited()).unwrap();
            let (wins, losses): (Vec<_>, Vec<_>) = position
                .moves()
                .into_iter()
                .partition(|&played| minimax.of_move(&position, played) > 0);
            assert!(losses.into_iter().all(|played| matches!(judge(played), Ruling::Refuted(_))));
            match judge(wins[0]) {
                Ruling::GoOn(reply, _) => position = after(position, &[wins[0], reply]),
                ruling => break assert_eq!(ruling, Ruling::Solved),
            }
        }
    }
}
