//! What the engine calls proven agrees with plain searches.

use crate::common::*;
use rand::RngExt;
use tete_a_tete::engine::*;
use tete_a_tete::rules::*;

fn sign(value: Value) -> i8 {
    match value {
        Value::Win { .. } => 1,
        Value::Draw => 0,
        Value::Loss { .. } => -1,
        _ => panic!("not proven"),
    }
}

/// Checks every move's value, and its count of plies: exact, or at least never too low.
fn check(position: &Position, engine: &Engine, minimax: &mut Minimax, exact: bool) {
    let analysis = engine.analyse(position, &Budget::unlimited()).unwrap();
    for entry in &analysis.moves {
        let score = minimax.of_move(position, entry.played);
        assert_eq!(sign(entry.value), score.signum(), "{} in {position:?}", entry.played);
        if let Some(plies) = entry.value.plies() {
            let shortest = 100 - score.unsigned_abs();
            assert!(
                plies == shortest || !exact && plies > shortest,
                "{entry:?}, not {shortest}, in {position:?}"
            );
        }
    }
    let value = minimax.of_position(position).signum();
    let solved = engine.solve(position, &Budget::unlimited()).unwrap();
    for answer in [analysis, solved] {
        assert_eq!(
            (sign(answer.value), minimax.of_move(position, answer.best).signum()),
            (value, value)
        );
    }
}

#[test]
fn every_classic_position_is_exact() {
    let engine = Engine::new().with_threads(1);
    let mut minimax = Minimax::default();
    let mut level = std::collections::HashSet::from([grid(3, 3, "")]);
    while !level.is_empty() {
        level.iter().for_each(|position| check(position, &engine, &mut minimax, true));
        let next = level.iter().flat_map(|position| {
            position.moves().into_iter().map(|played| position.play(played).unwrap())
        });
        level = next.filter(|position| position.outcome().is_none()).collect();
    }
}

#[test]
fn sticks_are_exact_under_all_rules() {
    for (most, last) in (2..=9).flat_map(|most| [(most, LastStick::Loses), (most, LastStick::Wins)])
    {
        let mut minimax = Minimax::default();
        let mut position = Position::from(SticksRules::new(60, most, last).unwrap());
        while position.outcome().is_none() {
            check(&position, &Engine::new(), &mut minimax, true);
            position = position.play(Move::Take(1)).unwrap();
        }
    }
}

#[test]
fn endings_agree_with_minimax() {
    let mut chance = seeded(1);
    for _ in 0..cases(40, 1500) {
        // Calm moves may run out early, so it draws again until minimax can reach the end.
        let draws = (0..200).map(|_| {
            let size = chance.random_range(4..=6);
            let start = grid(size, chance.random_range(3..=size.min(5)), "");
            random_position(start, usize::from(size * size) - 9, &mut chance)
        });
        let position =
            draws.into_iter().find(|position| position.moves().len() <= 11).expect("an ending");
        check(&position, &Engine::new(), &mut Minimax::default(), false);
    }
}

#[test]
fn open_positions_agree_with_a_plain_prover() {
    let mut chance = seeded(2);
    let mut values = Vec::new();
    for _ in 0..cases(120, 6000) {
        let (size, align, plies) = [
            (5, 4, 4),
            (6, 4, 8),
            (6, 5, 5),
            (7, 5, 12),
            (8, 5, 22),
            (8, 6, 10),
            (9, 6, 20),
            (9, 5, 32),
        ][chance.random_range(0..8)];
        let position =
            random_position(grid(size, align, ""), plies + chance.random_range(0..5), &mut chance);
        let Position::Grid(grid) = position else { unreachable!() };
        if let Some(value) = plain::value(&grid) {
            assert_eq!(
                sign(Engine::new().solve(&position, &Budget::unlimited()).unwrap().value),
                value,
                "{grid:?}"
            );
            values.push(value);
        }
    }
    println!("{} positions compared", values.len());
    assert!([-1, 0, 1].iter().all(|value| values.contains(value)) && values.len() > 60);
}

#[test]
fn winning_within_a_number_of_moves_is_exact() {
    let mut chance = seeded(3);
    let engine = Engine::new();
    let mut wins = 0;
    for _ in 0..cases(12, 400) {
        let (size, align) = [(4, 3), (5, 4), (6, 4)][chance.random_range(0..3)];
        let position =
            random_position(grid(size, align, ""), chance.random_range(4..14), &mut chance);
        for (played, moves) in position
            .moves()
            .into_iter()
            .flat_map(|played| (1..=4).map(move |moves| (played, moves)))
        {
            let Ok(Position::Grid(next)) = position.play(played) else { unreachable!() };
            let expected = next.outcome() == Some(Outcome::Won(position.turn()))
                || plain::wins_within(&next, position.turn(), moves - 1);
            assert_eq!(
                engine.wins_within(&position, played, moves, &Budget::unlimited()),
                Some(expected),
                "{played} {position:?}"
            );
            wins += u32::from(expected);
        }
    }
    assert!(wins > 10);
}

#[test]
fn a_quiet_defence_outside_the_threats_own_cells_is_found() {
    let position = grid(5, 4, "C0 A3 D2 D4 D3 E1 A2 B2 E2");
    let analysis = Engine::new().analyse(&position, &Budget::unlimited()).unwrap();
    assert!(sign(analysis.value_of(position.parse_move("B1").unwrap()).unwrap()) >= 0);
}

#[test]
fn the_empty_boards_have_their_known_values() {
    for variant in Variant::all().filter(|variant| variant.align() != 5 || variant.size() < 8) {
        let won = matches!((variant.size(), variant.align()), (4.., 3) | (6.., 4));
        let analysis = Engine::new().solve(&variant.into(), &Budget::unlimited()).unwrap();
        assert_eq!(sign(analysis.value), i8::from(won), "{variant:?}");
    }
}

#[test]
fn a_small_budget_gives_estimates_which_repeat() {
    let position = grid(9, 5, "E4 D3");
    let budget = Budget::unlimited().nodes(30_000);
    let run = || {
        let engine = Engine::new().with_threads(1);
        (
            engine.analyse(&position, &budget).unwrap(),
            engine.choose(&position, Level::Expert, 5, &budget),
        )
    };
    let first = run();
    assert!(matches!(first.0.value, Value::Unknown { estimate } if estimate.abs() < 1.0));
    assert_eq!(first, run());
}

#[test]
fn a_cancelled_search_returns_what_it_knows() {
    let cancel = Cancel::default();
    let budget = Budget::unlimited().cancelled_by(&cancel);
    let (sender, answer) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(Engine::new().analyse(&grid(9, 5, ""), &budget)));
    cancel.cancel();
    // This is no measure of speed: a search that ignores the cancel never ends.
    let analysis =
        answer.recv_timeout(std::time::Duration::from_secs(60)).expect("the search stops");
    assert!(!analysis.unwrap().value.is_proven());
}
