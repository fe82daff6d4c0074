//! Puzzles have the answers that they claim.

use crate::common::*;
use tete_a_tete::engine::{Budget, Engine};
use tete_a_tete::internal::{Goal, Puzzle, Ruling};
use tete_a_tete::rules::*;

#[test]
fn an_independent_search_confirms_each_answer_and_each_refutation() {
    let engine = Engine::new();
    for seed in 0..cases(14, 500) {
        // On 9×9, the plain search is quick only at the first stages.
        let wanted = Variant::new(9, 5).ok().filter(|_| seed % 7 < 3 && seed % 14 >= 7);
        let puzzle = Puzzle::generate((seed % 7) as u8 + 1, wanted, seed);
        let (Puzzle { grid, goal, answers }, (solution, _)) = (puzzle.clone(), puzzle.solution());
        assert!(
            wanted.is_none_or(|wanted| wanted == grid.variant()) && answers.contains(&solution[0])
        );
        if let Goal::Win(moves) = goal {
            let end = solution.iter().fold(grid, |grid, &cell| grid.play(cell).unwrap());
            assert!(
                end.outcome() == Some(Outcome::Won(grid.turn()))
                    && solution.len() < 2 * usize::from(moves)
            );
        }
        let (mover, after) = (grid.turn(), |cell| grid.play(cell).unwrap());
        let meets = |&cell: &Cell| match goal {
            Goal::Win(moves) => plain::wins_within(&after(cell), mover, moves - 1),
            Goal::Defend(moves) => !plain::wins_within(&after(cell), mover.other(), moves),
        };
        assert_eq!(grid.free_cells().filter(meets).collect::<Vec<_>>(), answers, "seed {seed}");
        match goal {
            Goal::Win(moves) => assert!(!plain::wins_within(&grid, mover, moves - 1)),
            Goal::Defend(_) => assert_eq!(answers.len(), 1),
        }

        let judge = |cell| goal.judge(&grid, cell, &engine, &Budget::unlimited()).unwrap();
        assert!(answers.iter().all(|&cell| !matches!(judge(cell), Ruling::Refuted(_))));
        let wrong = grid.free_cells().find(|cell| !answers.contains(cell)).unwrap();
        let Ruling::Refuted(line) = judge(wrong) else {
            panic!("seed {seed}: {wrong} is accepted")
        };
        let end = line.iter().fold(after(wrong), |grid, &cell| grid.play(cell).unwrap());
        match goal {
            Goal::Win(moves) => assert!(!plain::wins_within(&end, mover, moves - 1)),
            Goal::Defend(moves) => assert!(
                end.outcome() == Some(Outcome::Won(mover.other()))
                    && line.len() < 2 * usize::from(moves)
            ),
        }
    }
}

#[test]
fn a_seed_repeats_its_puzzle() {
    assert_eq!(Puzzle::generate(5, None, 9), Puzzle::generate(5, None, 9));
    assert_ne!(Puzzle::generate(5, None, 9), Puzzle::generate(5, None, 10));
}
