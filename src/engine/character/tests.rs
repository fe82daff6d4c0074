//! Each character plays as its sentence in the window says.

use crate::engine::{Budget, Engine, Step, Value};
use crate::notation::code;
use crate::rules::{LastStick, Move, Position, SticksRules};
use std::ops::RangeInclusive;

/// X lacks one mark on 9×9 K5, and O is to move: the moves, and the cell that blocks.
const STRAIGHT: (&str, &str) = ("E2 E1 E3 A0 E4 A1 E5", "E6");
const DIAGONAL: (&str, &str) = ("C2 B1 D3 A7 E4 A8 F5", "G6");
const GAPPED: (&str, &str) = ("E2 A0 E3 A1 E5 I0 E6", "E4");
/// X has an open three, and O is to move.
const STRAIGHT_THREE: (&str, &str) = ("E3 A0 E4 A1 E5", "E2 E6");
const DIAGONAL_THREE: (&str, &str) = ("D3 A7 E4 A8 F5", "C2 G6");
/// X has an open three, and is to move.
const OWN_THREE: (&str, &str) = ("E3 A0 E4 A8 E5 I0", "E2 E6");
/// X is to move, and one cell makes two closed fours.
const OWN_FORK: (&str, &str) = ("E1 E0 E2 A4 E3 A0 B4 A8 C4 I0 D4 I8", "E4");

fn grid(size: u8, align: u8, moves: &str) -> Position {
    code::read_whole(&format!("{size}x{size}k{align} {moves}")).unwrap().position()
}

fn chosen(step: u8, position: &Position, seed: u64) -> Move {
    let engine = Engine::new_small();
    engine.choose_as(position, Step::nearest(step), seed, &Budget::unlimited()).unwrap()
}

/// In how many of 100 seeded tries the step plays one of these cells.
fn share(step: u8, (moves, cells): (&str, &str)) -> usize {
    let position = grid(9, 5, moves);
    (0..100).filter(|&seed| cells.contains(&chosen(step, &position, seed).to_string())).count()
}

#[track_caller]
fn check(step: u8, case: (&str, &str), expected: RangeInclusive<usize>) {
    let share = share(step, case);
    assert!(expected.contains(&share), "step {step} plays {} {share} times in 100", case.1);
}

/// In how many of 100 tries the step plays three cells or more away from a small cluster.
fn wanderings(step: u8) -> usize {
    let position = grid(9, 5, "E4 D3 E3 D4");
    let is_far = |&seed: &u64| {
        let Move::Mark(cell) = chosen(step, &position, seed) else { panic!("not a mark") };
        !(1..=6).contains(&cell.row()) || !(1..=6).contains(&cell.column())
    };
    (0..100).filter(is_far).count()
}

#[test]
fn the_chick_plays_anywhere_but_every_character_finishes_its_line() {
    assert!(wanderings(1) > 40);
    for step in 1..=12 {
        check(step, ("E2 E1 E3 A0 E4 A1 E5 I8", "E6"), 100..=100);
    }
}

#[test]
fn the_frog_often_leaves_its_line_and_the_mouse_minds_its_own_more_than_yours() {
    check(2, OWN_THREE, 10..=45);
    check(3, OWN_THREE, 46..=75);
    check(3, STRAIGHT, 0..=25);
}

#[test]
fn the_rabbit_blocks_a_diagonal_only_by_chance_and_the_pig_often_misses_a_gap() {
    check(4, DIAGONAL, 0..=5);
    check(4, STRAIGHT, 10..=35);
    check(5, STRAIGHT, 62..=90);
    check(5, GAPPED, 0..=60);
}

#[test]
fn from_the_sheep_up_a_line_that_lacks_one_mark_is_always_blocked() {
    for step in 6..=12 {
        for case in [STRAIGHT, DIAGONAL, GAPPED] {
            check(step, case, 100..=100);
        }
    }
}

#[test]
fn the_dog_watches_rows_better_than_diagonals_and_the_fox_sees_both() {
    assert!(share(7, STRAIGHT_THREE) >= share(7, DIAGONAL_THREE) + 15);
    check(9, STRAIGHT_THREE, 100..=100);
    check(9, DIAGONAL_THREE, 100..=100);
}

#[test]
fn the_cat_never_misses_a_double_threat_and_the_rabbit_does() {
    check(8, OWN_FORK, 100..=100);
    check(4, OWN_FORK, 0..=80);
}

#[test]
fn the_elephant_sometimes_looks_ahead_the_lion_usually_and_the_owl_always() {
    // After two marks on 3×3, only a search tells the moves that win from those that look as good.
    let engine = Engine::new_small();
    let wins = |position: &Position| {
        let moves = engine.analyse(position, &Budget::unlimited()).unwrap().moves;
        let winning = moves.iter().filter(|entry| matches!(entry.value, Value::Win { .. }));
        winning.map(|entry| entry.played).collect::<Vec<_>>()
    };
    let start = grid(3, 3, "");
    let after = |position: Position| {
        position.moves().into_iter().map(move |played| position.play(played).unwrap())
    };
    let won: Vec<_> = after(start).flat_map(after).filter(|at| !wins(at).is_empty()).collect();
    let slips = [9, 10, 11, 12].map(|step| {
        let tries = won.iter().flat_map(|position| (0..20).map(move |seed| (position, seed)));
        tries.filter(|&(at, seed)| !wins(at).contains(&chosen(step, at, seed))).count()
    });
    let [fox, elephant, lion, owl] = slips;
    assert!(elephant < fox && 2 * elephant > fox, "{slips:?}");
    assert!(2 * lion < fox && lion > 0 && owl == 0, "{slips:?}");
}

#[test]
fn from_step_four_an_open_three_becomes_an_open_four_and_nobody_wanders() {
    for step in 4..=11 {
        check(step, OWN_THREE, 90..=100);
        assert_eq!(wanderings(step), 0, "step {step}");
    }
}

#[test]
fn in_sticks_each_character_is_exact_from_the_count_that_it_tells() {
    let start = Position::from(SticksRules::new(18, 3, LastStick::Loses).unwrap());
    let Position::Sticks(full) = start else { panic!("not sticks") };
    let with_left = |left: u8| (left..18).fold(start, |at, _| at.play(Move::Take(1)).unwrap());
    let errs = |step: Step, left: u8| {
        let right = Move::Take((left - 1) % 4);
        left % 4 != 1 && (0..60).any(|seed| chosen(step.number(), &with_left(left), seed) != right)
    };
    for step in Step::all() {
        let sure = step.sure_count(&full);
        assert!(!(1..=sure).any(|left| errs(step, left)), "{step:?}");
        assert_eq!((sure + 1..=18).any(|left| errs(step, left)), step != Step::LAST, "{step:?}");
    }
}
