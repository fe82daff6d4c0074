//! Whatever a move is said to do, it does.

use crate::common::*;
use crate::marks::*;
use std::collections::BTreeSet;
use tete_a_tete::internal::{Attack, Defence, Idea, Reading};
use tete_a_tete::rules::*;

fn is_true_attack(grid: &Grid, cell: Cell, attack: Attack) -> bool {
    let me = grid.turn();
    let before = Marks::of(grid);
    let after = before.with(cell, me);
    match attack {
        Attack::Wins => grid.play(cell).unwrap().outcome() == Some(Outcome::Won(me)),
        Attack::Makes(idea) => before.makes(cell, me) == Some(idea),
        // A chain starts with a four, and its whole length is checked where it is drawn.
        Attack::Prepares(Idea::Chain) => after.can_make(Idea::Four, me),
        Attack::Prepares(idea) => after.can_make(idea, me) && !before.can_make(idea, me),
        Attack::Builds(count) => before.directions(cell, me, 1) == count,
        Attack::Spoils(count) => before.directions(cell, me.other(), 1) == count,
        Attack::Opens(count) => before.directions(cell, me, 0) == count,
        Attack::Nothing => before.directions(cell, me, 0) == 0,
    }
}

fn is_true_defence(grid: &Grid, cell: Cell, defence: &Defence) -> bool {
    let me = grid.turn();
    let you = me.other();
    let before = Marks::of(grid);
    let after = before.with(cell, me);
    let threat = defence.threat();
    let is_left_by = |cell| match threat.idea {
        Idea::Four => !before.with(cell, me).wins(you).is_empty(),
        _ => before.with(cell, me).can_make(Idea::Fork, you),
    };
    let loses_in = |moves| plain::wins_within(&grid.play(cell).unwrap(), you, moves);
    match defence {
        Defence::Stops(_) if threat.idea == Idea::Four => before.wins(you) == [cell],
        Defence::Stops(_) if threat.idea <= Idea::Fork => before.has(threat) && !is_left_by(cell),
        Defence::Stops(_) => {
            let shapes = [Idea::Fork, Idea::FourThree, Idea::TwoThrees];
            before.has(threat) && shapes.iter().all(|&idea| !after.can_make(idea, you))
        }
        Defence::Fails(_) => {
            after.has(threat)
                && loses_in(if threat.idea == Idea::Four { 1 } else { 2 })
                && !before.free().all(is_left_by)
        }
        Defence::TooLate(_) => before.has(threat) && before.free().all(is_left_by),
    }
}

#[test]
fn every_reading_of_a_mark_is_true() {
    let mut chance = seeded(1);
    let mut kinds = BTreeSet::new();
    let boards = [(3, 3), (4, 3), (5, 4), (6, 4), (7, 5), (9, 5), (8, 6)].into_iter().cycle();
    for (size, align) in boards.take(cases(70, 2000) as usize) {
        let game = careless_game(Variant::new(size, align).unwrap(), &mut chance);
        for (step, &played) in game.moves().iter().enumerate() {
            let position = game.position_at(step);
            let reading = Reading::of(&position, played).unwrap();
            let Reading::Mark { defence, attack, .. } = &reading else { panic!("a take") };
            let grid = grid_of(position);
            let is_true = is_true_attack(&grid, cell_of(played), *attack)
                && defence.iter().all(|defence| is_true_defence(&grid, cell_of(played), defence));
            assert!(is_true, "{reading:?} at step {step} of {:?}", game.moves());
            let kind = |said: String| said.split('(').next().unwrap().to_owned();
            kinds.insert(match attack {
                Attack::Makes(_) => format!("{attack:?}"),
                _ => kind(format!("{attack:?}")),
            });
            kinds.extend(defence.iter().map(|defence| kind(format!("{defence:?}"))));
        }
    }
    // Five shapes that are made, six other attacks and three defences.
    assert_eq!(kinds.len(), 14, "{kinds:?}");
}

#[test]
fn a_take_leaves_no_stick_over_exactly_when_it_wins() {
    let mut minimax = Minimax::default();
    for (count, most) in (2..=30).flat_map(|count| (2..=9).map(move |most| (count, most))) {
        for last in [LastStick::Loses, LastStick::Wins] {
            let position = Position::from(SticksRules::new(count, most, last).unwrap());
            for take in 1..=most.min(count - 1) {
                let Some(Reading::Take(left)) = Reading::of(&position, Move::Take(take)) else {
                    panic!("a mark")
                };
                let counted = left.whole * (most + 1) + left.spare + u8::from(left.keeps_last);
                assert_eq!(counted, count - take);
                assert_eq!(left.spare == 0, minimax.of_move(&position, Move::Take(take)) > 0);
            }
        }
    }
}
