//! Reviews, against minimax and against the rules.

use crate::common::*;
use crate::marks::*;
use rand::seq::IndexedRandom;
use tete_a_tete::engine::{Budget, Cancel, Engine, Level};
use tete_a_tete::internal::{Cause, Ending, Game, Idea, Mending, Mistake, Note, Review, Slip};
use tete_a_tete::rules::*;

fn review(game: &Game, nodes: u64) -> Vec<Note> {
    Review::of(game, nodes, &Cancel::default(), |_| {}).unwrap()
}

/// The cause is on the board, and the line is legal and ends in the win that it claims.
fn confirm(position: Position, played: Move, mistake: &Mistake) {
    let mover = position.turn();
    let next = position.play(played).unwrap();
    let (first, winner, from) = match &mistake.cause {
        Some(Cause::Misses(_)) => (mistake.better.played, mover, position),
        None if mistake.slip.left_a_win() && !mistake.slip.loses() => {
            (mistake.better.played, mover, position)
        }
        _ => (played, mover.other(), next),
    };
    assert!(mistake.better.played != played && position.play(mistake.better.played).is_ok());
    if let Some(threat) = mistake.cause.as_ref().and_then(Cause::threat) {
        assert!(threat.side == winner && Marks::of(&grid_of(from)).has(threat), "{mistake:?}");
    }
    let line = mistake.line(&position, played, &Cancel::default());
    let end = line.iter().fold(position, |position, &played| position.play(played).unwrap());
    assert_eq!(line[0], first);
    assert!(
        mistake.slip == Slip::Estimated || end.outcome() == Some(Outcome::Won(winner)),
        "{mistake:?}"
    );
}

/// Whether the move misses a line, or loses in two moves or fewer where another, no four, lasts longer.
fn is_an_oversight(grid: &Grid, cell: Cell) -> bool {
    let me = grid.turn();
    let next = grid.play(cell).unwrap();
    let loses_in = |next: &Grid, moves| plain::wins_within(next, me.other(), moves);
    let mut others = grid.free_cells().map(|cell| grid.play(cell).unwrap());
    let is_calm = |other: &Grid| Marks::of(other).wins(me).is_empty();
    if next.outcome().is_some() {
        false
    } else if plain::wins_within(grid, me, 1) {
        true
    } else if loses_in(&next, 1) {
        others.any(|other| !loses_in(&other, 1))
    } else {
        let is_forced = !Marks::of(grid).wins(me.other()).is_empty();
        !is_forced && loses_in(&next, 2) && others.any(|at| is_calm(&at) && !loses_in(&at, 2))
    }
}

#[test]
fn review_says_exactly_which_moves_change_the_result_and_which_others_mend_them() {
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
                let changes = |mistake: &Mistake| mistake.slip.loses() || mistake.slip.left_a_win();
                let mistake = note.mistake.filter(changes);
                let keeps = |played| minimax.of_move(&position, played).signum() == best;
                let keeping: Vec<_> = position.moves().into_iter().map(keeps).collect();
                let mut moves = position.moves().into_iter().zip(keeping);
                assert_eq!(mistake.is_none(), moves.clone().any(|move_| move_ == (played, true)));
                let Some(mistake) = mistake else { continue };
                assert!(mistake.cause.is_some(), "{played} in {position:?}");
                confirm(position, played, &mistake);
                assert!(moves.all(|(tried, keeps)| {
                    match mistake.mending(&position, played, tried, &Cancel::default()).unwrap() {
                        Mending::Mended(_) => keeps,
                        // A slower win keeps the result, and still misses the quick one.
                        Mending::Faulty(Cause::Misses(_)) => tried != mistake.better.played,
                        Mending::Faulty(_) | Mending::StillLoses | Mending::LeavesWin => !keeps,
                        Mending::Unsure => false,
                    }
                }));
                flagged += 1;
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

fn allowed(note: &Note) -> Option<Idea> {
    let Cause::Allows(lapse) = note.mistake.as_ref()?.cause.as_ref()? else { return None };
    Some(lapse.threat.idea)
}

#[test]
fn an_ignored_open_three_is_why_the_game_was_lost_however_lost_it_was() {
    let notes = review(&large_game("F7 D4 D6 E3 E5 F4 F5 C5 A0 B6 C3 A7"), Review::THOROUGH);
    assert_eq!(notes.iter().position(|note| note.is_fatal), Some(8));
    assert_eq!(allowed(&notes[8]), Some(Idea::OpenThree));
}

#[test]
fn every_oversight_is_listed_whoever_is_winning_and_every_cause_is_true() {
    let mut chance = seeded(2);
    let mut in_settled_games = 0;
    let boards = [(3, 3), (4, 3), (5, 4), (6, 4), (7, 5)].into_iter().cycle();
    for (size, align) in boards.take(cases(25, 500) as usize) {
        let game = careless_game(Variant::new(size, align).unwrap(), &mut chance);
        for (step, note) in review(&game, Review::QUICK).into_iter().enumerate() {
            let position = game.position_at(step);
            let played = game.moves()[step];
            let grid = grid_of(position);
            let Some(mistake) = note.mistake else {
                assert!(!is_an_oversight(&grid, cell_of(played)), "{step} of {:?}", game.moves());
                continue;
            };
            confirm(position, played, &mistake);
            let next = grid.play(cell_of(played)).unwrap();
            let is_false = match mistake.cause {
                _ if mistake.slip == Slip::Estimated => false,
                Some(Cause::Misses(_)) => plain::value(&grid).is_some_and(|value| value != 1),
                Some(_) => plain::value(&next).is_some_and(|value| value != 1),
                None => false,
            };
            assert!(!is_false, "{mistake:?} at {step} of {:?}", game.moves());
            in_settled_games +=
                u32::from(matches!(mistake.slip, Slip::AlreadyLost | Slip::StillWon));
        }
    }
    assert!(in_settled_games > 5, "{in_settled_games}");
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
        ("D3 D5 E6 F5 E5 F3 C6 G5 E8 D1 G3 E2 E7 E4 D6 G4 H5 C0", &[9, 11], Slip::left_a_win),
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
    assert_eq!(mistake.slip, Slip::WinToLoss);
    assert!(matches!(&mistake.cause, Some(Cause::Misses(win)) if win.idea == Idea::OpenThree));
    let notes = review(&large_game("E3 D4 E4 D3 E5 F4"), Review::QUICK);
    assert_eq!(allowed(&notes[5]), Some(Idea::OpenThree));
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
