//! Puzzles have the answers that they claim.

use crate::common::*;
use crate::marks::*;
use std::collections::BTreeSet;
use tete_a_tete::engine::{Budget, Engine};
use tete_a_tete::internal::{Drill, Goal, Idea, Puzzle, Role, Ruling, example};
use tete_a_tete::rules::*;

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
    let hint = goal.hint(position, &Engine::new(), &Budget::unlimited()).unwrap();
    assert!(answers.contains(&hint.played), "{hint:?} in {puzzle:?}");
    if let Goal::Win(moves) = *goal {
        assert!(!plain::wins_within(&grid_of(*position), mover, moves - 1));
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

fn assert_needs(drill: Drill, puzzle: &Puzzle) {
    let marks = Marks::of(&grid_of(puzzle.position));
    let uses_it = |cell, side| match drill.idea {
        Idea::Four => marks.wins(side) == [cell],
        Idea::OpenThree => marks.opens_four(cell, side),
        Idea::Chain => marks.makes(cell, side) == Some(Idea::Four),
        Idea::Quiet => marks.makes(cell, side).is_none(),
        idea => marks.makes(cell, side) == Some(idea) && !marks.opens_four(cell, side),
    };
    let is_needed = match drill.role {
        Role::Attack => puzzle.answers.iter().all(|&answer| uses_it(cell_of(answer), Side::First)),
        Role::Defence => {
            marks.free().any(|cell| uses_it(cell, Side::Second))
                && puzzle.idea(puzzle.answers[0]) == Some(drill.idea)
        }
    };
    assert!(is_needed, "{drill:?} in {puzzle:?}");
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
    for drill in Drill::all() {
        let count = cases(if drill.idea >= Idea::Chain { 2 } else { 6 }, 50);
        let mut patterns = BTreeSet::new();
        for seed in 0..count {
            let puzzle = Puzzle::of_drill(drill, seed);
            confirm(&puzzle);
            assert_needs(drill, &puzzle);
            patterns.insert(pattern(&grid_of(puzzle.position)));
        }
        assert!(patterns.len() as u64 * 10 >= count * 9, "{drill:?}");
    }
}

#[test]
fn each_example_wins_by_its_idea_or_stops_that_win() {
    for idea in Idea::ALL {
        let drill = Drill { idea, role: Role::Attack };
        let game = example(drill);
        let puzzle = Puzzle::of_attack(idea, &grid_of(game.start()), &Engine::new())
            .unwrap_or_else(|| panic!("{idea:?}"));
        assert_needs(drill, &puzzle);
        assert!(puzzle.answers.contains(&game.moves()[0]), "{idea:?}");
        assert_eq!(game.outcome(), Some(Outcome::Won(Side::First)), "{idea:?}");
        let Goal::Win(moves) = puzzle.goal else { panic!("a defence") };
        let defended = grid_of(example(Drill { idea, role: Role::Defence }).position());
        assert!(!plain::wins_within(&defended, Side::Second, moves), "{idea:?}");
    }
}

#[test]
fn a_puzzle_and_its_mirror_image_have_one_fingerprint() {
    let fingerprint =
        |moves| Puzzle::restore(grid(3, 3, moves), Goal::Win(3)).unwrap().fingerprint();
    assert_eq!(fingerprint("A0 A1"), fingerprint("C2 B2"));
    assert_ne!(fingerprint("A0 A1"), fingerprint("A0 B2"));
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
