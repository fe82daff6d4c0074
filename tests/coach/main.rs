//! What the coach says is checked against the board, by code that shares nothing with it.

#[path = "../common/mod.rs"]
mod common;
mod hints;
mod puzzles;

use common::*;
use rand::seq::IndexedRandom;
use tete_a_tete::engine::{Budget, Engine};
use tete_a_tete::internal::Note;

#[test]
fn review_flags_exactly_the_moves_that_change_the_result() {
    let (mut chance, mut flagged) = (seeded(1), 0);
    // Minimax needs minutes for the empty 4×4 grid, so the quick run judges from the fifth move on.
    for (size, align, from) in [(3, 3, 0), (4, 3, cases(5, 0)), (4, 4, cases(5, 0))] {
        let (engine, mut minimax) = (Engine::new(), Minimax::default());
        for _ in 0..cases(10, 200) {
            let mut position = random_position(grid(size, align, ""), from as usize, &mut chance);
            while let Some(&played) = position.moves().choose(&mut chance) {
                let mistake =
                    Note::new(&position, played, &engine, &Budget::unlimited()).unwrap().mistake;
                let best = minimax.of_position(&position).signum();
                assert_eq!(
                    mistake.is_some(),
                    minimax.of_move(&position, played).signum() < best,
                    "{played} in {position:?}"
                );
                if let Some(mistake) = mistake {
                    assert_eq!(minimax.of_move(&position, mistake.better.played).signum(), best);
                    flagged += 1;
                }
                position = position.play(played).unwrap();
            }
        }
    }
    assert!(flagged > 20);
}
