//! A small book, made and checked whole, and the top of the one that the program comes with.

use super::*;
use crate::certificate::{self, Proven};
use crate::chance;
use crate::engine::budget::Meter;
use crate::engine::{Budget, Engine};
use crate::rules::Position;
use rand::seq::{IndexedRandom, IteratorRandom};

/// Its ends are small enough for it to have several levels.
fn small_book() -> Book {
    Book::make(Variant::new(7, 5).unwrap(), 3000, &mut |_| {}).expect("blocking holds 7×7")
}

#[test]
fn a_new_book_is_closed_and_a_damaged_one_is_not() {
    let mut book = Book::read(&small_book().to_bytes()).unwrap();
    let ends = book.check(&mut |_| {}).unwrap().len();
    assert!(ends > 20 && book.claims.len() > ends + 1, "{ends} of {}", book.claims.len());

    let whole = book.whole();
    let true_claim = book.claims[0];
    book.claims[0] = Blockade { zone: true_claim.zone & true_claim.zone >> 3, ..whole };
    assert_eq!(book.check(&mut |_| {}), Err(Gap::Claim(0)));
    book.claims[0] = true_claim;
    book.claims.pop();
    assert_eq!(book.check(&mut |_| {}), Err(Gap::Start));
}

#[test]
fn a_grid_that_needs_counter_threats_has_no_book() {
    assert!(Book::make(Variant::CLASSIC, 3000, &mut |_| {}).is_none());
}

#[test]
fn a_book_outlines_a_certificate_that_verifies() {
    let book = small_book();
    let engine = Engine::new_small();
    let budget = Budget::unlimited();
    let mut proof = Vec::new();
    engine.certify_draw(&book, &budget, &mut proof).unwrap();
    assert_eq!(certificate::verify(&proof[..]), Ok((Position::Grid(book.start), Proven::Draw)));
}

#[test]
fn the_built_in_book_answers_every_first_move_and_covers_its_grid() {
    let book = Book::built_in();
    assert!(book.claims.last().unwrap().covers(book.whole()));
    assert_eq!(book.safe_cells(&book.start).count_ones(), 64);
    for cell in book.start.free_cells() {
        assert_ne!(book.safe_cells(&book.start.play(cell).unwrap()), 0, "{cell}");
    }
    assert!(book.to_bytes().len() < 2_000_000);
}

/// `book check` does this for every claim, which takes too long for a test.
#[test]
fn some_claims_of_the_built_in_book_are_answered_or_quickly_proven() {
    let book = Book::built_in();
    let chance = &mut chance::seeded(1);
    for number in (0..book.claims.len()).sample(chance, 40) {
        let is_proven =
            || book.prove_live(book.claims[number], 4 * LIVE).0.is_some_and(|end| end.blocked);
        assert!(book.closure(number).is_some() || is_proven(), "claim {number}");
    }
}

#[test]
fn the_search_confirms_each_move_that_a_book_calls_safe() {
    let book = small_book();
    let chance = &mut chance::seeded(2);
    let mut confirmed = 0;
    let engine = Engine::new_small();
    let budget = Budget::unlimited();
    let meter = Meter::start(&budget, &engine.nodes);
    let middle: Vec<_> = book.start.free_cells().filter(|cell| cell.row() % 6 != 0).collect();
    for case in 0..200 {
        let marks = middle.sample(chance, 1 + case % 6);
        let grid = marks.fold(book.start, |grid, &cell| grid.play(cell).unwrap());
        for cell in each(book.safe_cells(&grid)).sample(chance, 3) {
            let next = Board::of(&grid).play(grid.turn(), cell);
            let attacker = grid.turn().other();
            let verdict = blocking::solve(&next, attacker, &mut engine.context(&meter, false));
            assert!(verdict.unwrap().blocked, "{cell} in {grid:?}");
            confirmed += 1;
        }
    }
    assert!(confirmed > 50, "{confirmed}");
}
