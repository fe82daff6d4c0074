//! Reviews, against minimax and against the rules.

use crate::common::*;
use rand::seq::IndexedRandom;
use tete_a_tete::engine::{Budget, Cancel, Engine, Level};
use tete_a_tete::internal::{Ending, Game, Idea, Mistake, Note, Review, Slip};
use tete_a_tete::rules::*;

fn review(game: &Game, nodes: u64) -> Vec<Note> {
    Review::of(game, nodes, &Cancel::default(), |_| {}).unwrap()
}

/// The line is legal and ends in the win that it claims, and the threat is one.
fn confirm(position: Position, played: Move, mistake: &Mistake) {
    let (Position::Grid(grid), mover) = (position, position.turn()) else { panic!("a grid") };
    let (first, winner) = if mistake.slip.had_a_win() {
        (mistake.better.played, mover)
    } else {
        (played, mover.other())
    };
    assert!(mistake.better.played != played && position.play(mistake.better.played).is_ok());
    let line = mistake.line(&position, played, &Cancel::default());
    let end = line.iter().fold(position, |position, &played| position.play(played).unwrap());
    assert_eq!(line[0], first);
    assert!(
        mistake.slip == Slip::Estimated || end.outcome() == Some(Outcome::Won(winner)),
        "{mistake:?}"
    );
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
    let mut chance = seeded(1);
    let mut flagged = 0;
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
                let position = game.position_at(step);
                let played = game.moves()[step];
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

fn large_game(moves: &str) -> Game {
    let start = grid(9, 5, "");
    Game::replay(start, moves.split(' ').map(|name| start.parse_move(name).unwrap()).collect())
        .unwrap()
}

#[test]
fn every_move_into_a_loss_or_out_of_a_win_is_listed() {
    let loses: fn(Slip) -> bool = Slip::loses;
    for (moves, numbers, is_right) in [
        (
            "E5 D6 C5 D4 D3 C2 E3 G3 F3 G4 F4 C4 D7 E4 D5 F5 B3 C3 D2 E7 B4 G5 G6",
            &[8, 10, 12, 14, 20, 22][..],
            loses,
        ),
        (
            "E3 D4 E6 F7 C5 E4 B5 D5 D7 C6 D8 G4 G6 F8 I8 G7 F4 D2 F6 E5 G5 F3 H4 E7 G2 B7",
            &[9, 11],
            |_| true,
        ),
        ("D3 D5 E6 F5 E5 F3 C6 G5 E8 D1 G3 E2 E7 E4 D6 G4 H5 C0", &[9, 11], Slip::had_a_win),
    ] {
        let notes = review(&large_game(moves), Review::THOROUGH);
        for number in numbers {
            let slip = notes[number - 1].mistake.as_ref().map(|mistake| mistake.slip);
            assert!(slip.is_some_and(is_right), "move {number} of {moves}: {slip:?}");
        }
    }
}

#[test]
fn a_mistake_says_how_bad_it_is_and_names_its_idea_and_a_review_repeats() {
    let game = large_game("E3 A0 E4 A8 E5 I0 E2 I8 E1");
    let notes = review(&large_game("E3 C3 E4 C4 E5 C5 A0 C2"), Review::QUICK);
    let mistake = notes[6].mistake.as_ref().unwrap();
    assert_eq!((mistake.slip, mistake.idea), (Slip::WinToLoss, Some(Idea::Fork)));
    let notes = review(&large_game("E3 D4 E4 D3 E5 F4"), Review::QUICK);
    assert_eq!(notes[5].mistake.as_ref().unwrap().idea, Some(Idea::OpenThree));
    assert_eq!(review(&game, Review::QUICK), review(&game, Review::QUICK));
}

#[test]
fn the_loser_of_a_large_game_is_shown_a_true_line_unless_they_resigned_too_soon() {
    for seed in 0..cases(4, 100) {
        let mut game = Game::new(grid(9, 5, ""));
        let engine = Engine::new();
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
        let step = notes.iter().rposition(|note| note.mistake.is_some()).unwrap();
        confirm(game.position_at(step), game.moves()[step], notes[step].mistake.as_ref().unwrap());
        let mut early = game.up_to(1);
        early.end(Ending::Resigned(Side::First)).unwrap();
        assert_eq!(review(&early, Review::QUICK)[0].mistake, None);
    }
}
