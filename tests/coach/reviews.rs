//! Reviews, against minimax and against the rules.

use crate::common::*;
use rand::seq::IndexedRandom;
use tete_a_tete::engine::{Budget, Cancel, Engine, Level};
use tete_a_tete::internal::{Ending, Game, Mistake, Note, Review, Slip};
use tete_a_tete::rules::*;

fn review(game: &Game, nodes: u64) -> Vec<Note> {
    Review::of(game, nodes, &Cancel::default(), |_| {}).unwrap()
}

/// The line is legal and ends in the win that it claims, and the threat is one.
fn confirm(position: Position, played: Move, mistake: &Mistake) {
    let (Position::Grid(grid), mover) = (position, position.turn()) else { panic!("a grid") };
    let (first, winner) = if mistake.slip == Slip::Win {
        (mistake.better.played, mover)
    } else {
        (played, mover.other())
    };
    assert!(mistake.better.played != played && position.play(mistake.better.played).is_ok());
    if mistake.slip != Slip::Estimated || !mistake.line.is_empty() {
        let end =
            mistake.line.iter().fold(position, |position, &played| position.play(played).unwrap());
        assert_eq!(
            (mistake.line.first(), end.outcome()),
            (Some(&first), Some(Outcome::Won(winner)))
        );
    }
    // After each move of a threat, the next cell is the only one that finishes a line; at its end, two do.
    let (mut own, mut taken): (Vec<Cell>, Vec<Cell>) = Default::default();
    for pair in mistake.threat.chunks(2) {
        let finishes = |own: &[Cell], cell| {
            lines_up(grid.variant(), cell, |at| {
                at == cell || own.contains(&at) || grid.mark(at) == Some(mover.other())
            })
        };
        if finishes(&own, pair[0]) {
            break;
        }
        own.push(pair[0]);
        let free = grid.free_cells().filter(|cell| !own.contains(cell) && !taken.contains(cell));
        let wins: Vec<_> = free.filter(|&cell| finishes(&own, cell)).collect();
        assert!(if pair.len() == 2 { wins == pair[1..] } else { wins.len() >= 2 }, "{mistake:?}");
        taken.extend(&pair[1..]);
    }
}

#[test]
fn review_flags_exactly_the_moves_that_change_the_result() {
    let (mut chance, mut flagged) = (seeded(1), 0);
    // Minimax needs minutes for the empty 4×4 grid, so the quick run judges from the fifth move on.
    for (size, align, from) in [(3, 3, 0), (4, 3, cases(5, 0)), (4, 4, cases(5, 0))] {
        let mut minimax = Minimax::default();
        for _ in 0..cases(10, 200) {
            let mut game =
                Game::new(random_position(grid(size, align, ""), from as usize, &mut chance));
            while let Some(&played) = game.position().moves().choose(&mut chance) {
                game.play(played).unwrap();
            }
            for (step, note) in review(&game, Review::THOROUGH).into_iter().enumerate() {
                let (position, played) = (game.position_at(step), game.moves()[step]);
                let best = minimax.of_position(&position).signum();
                assert_eq!(
                    note.mistake.is_some(),
                    minimax.of_move(&position, played).signum() < best,
                    "{played} in {position:?}"
                );
                if let Some(mistake) = note.mistake {
                    assert_eq!(minimax.of_move(&position, mistake.better.played).signum(), best);
                    confirm(position, played, &mistake);
                    flagged += 1;
                }
            }
        }
    }
    assert!(flagged > 20, "{flagged}");
}

#[test]
fn a_game_lost_on_the_large_grid_always_has_the_same_turning_point() {
    let start = grid(9, 5, "");
    let moves = "E4 F4 D5 F3 E6 F5 F6 F2 F1 E3 C4 B3 D3 E2 D6 D4 C6 B6 G6".split(' ');
    let game =
        Game::replay(start, moves.map(|name| start.parse_move(name).unwrap()).collect()).unwrap();
    let notes = review(&game, Review::THOROUGH);
    let blamed: Vec<_> = (1..)
        .zip(&notes)
        .filter(|(_, note)| note.mistake.is_some())
        .map(|(number, _)| number)
        .collect();
    assert_eq!(blamed, [8], "{notes:#?}");
    confirm(game.position_at(7), game.moves()[7], notes[7].mistake.as_ref().unwrap());
    assert_eq!(review(&game, Review::QUICK), review(&game, Review::QUICK));
}

#[test]
fn the_loser_of_a_large_game_is_shown_a_true_line_unless_they_resigned_too_soon() {
    for seed in 0..cases(4, 100) {
        let (mut game, engine) = (Game::new(grid(9, 5, "")), Engine::new());
        let level = |game: &Game| [Level::Hard, Level::Medium][(game.steps() + seed as usize) % 2];
        while let Some(played) = engine.choose(
            &game.position(),
            level(&game),
            seed * 99 + game.steps() as u64,
            &Budget::unlimited(),
        ) {
            game.play(played).unwrap();
        }
        let notes = review(&game, Review::QUICK);
        assert!(
            notes.iter().rev().skip(1).step_by(2).any(|note| note.mistake.is_some()),
            "seed {seed}"
        );
        for (step, note) in notes.iter().enumerate() {
            note.mistake
                .iter()
                .for_each(|mistake| confirm(game.position_at(step), game.moves()[step], mistake));
        }
        let mut early = game.up_to(1);
        early.end(Ending::Resigned(Side::First)).unwrap();
        assert_eq!(review(&early, Review::QUICK)[0].mistake, None);
    }
}
