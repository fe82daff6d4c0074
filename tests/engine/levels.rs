//! Each level does what its name promises.

use crate::common::*;
use std::collections::HashSet;
use tete_a_tete::engine::*;
use tete_a_tete::rules::*;

/// The moves that a level plays here, over many seeds.
fn choices(position: &Position, level: Level) -> Vec<String> {
    let engine = Engine::new().with_threads(1);
    let chosen = (0..80).map(|seed| {
        engine.choose(position, level, seed, &Budget::unlimited()).unwrap().to_string()
    });
    chosen.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

#[test]
fn easy_never_looks_for_a_block_and_the_others_win_or_block() {
    assert_eq!(choices(&grid(3, 3, "A0 A1 B0"), Level::Easy).len(), 6);
    for &level in &Level::ALL[1..] {
        assert_eq!(choices(&grid(3, 3, "A0 B0 A1 B1"), level), ["A2"]);
        assert_eq!(choices(&grid(3, 3, "A0 A1 B0"), level), ["C0"]);
    }
}

#[test]
fn hard_sees_a_fork_coming_and_medium_does_not() {
    let position = grid(3, 3, "A0 B1 C2");
    assert_eq!(choices(&position, Level::Hard), ["A1", "B0", "B2", "C1"]);
    assert!(choices(&position, Level::Medium).contains(&"A2".to_owned()));
}

#[test]
fn expert_takes_the_quickest_win_or_sets_the_most_traps() {
    assert_eq!(choices(&grid(9, 4, "E3 A0 E4 I8"), Level::Expert), ["E2", "E5"]);
    assert_eq!(choices(&grid(3, 3, ""), Level::Expert), ["A0", "A2", "C0", "C2"]);
}

#[test]
fn in_sticks_each_level_is_exact_from_its_own_distance() {
    let start = Position::from(SticksRules::new(18, 3, LastStick::Loses).unwrap());
    let pile = |left: u8| (left..18).fold(start, |at, _| at.play(Move::Take(1)).unwrap());
    for (level, exact, guessing) in [(Level::Medium, 10, 11), (Level::Hard, 15, 16)] {
        assert_eq!(
            (choices(&pile(exact), level).len(), choices(&pile(guessing), level).len()),
            (1, 3)
        );
    }
    assert_eq!(choices(&pile(18), Level::Expert), ["1"]);
}

/// Plays Expert against every reply.
fn holds(
    position: Position,
    expert: Side,
    must_win: bool,
    engine: &Engine,
    seen: &mut HashSet<Position>,
) {
    match position.outcome() {
        Some(Outcome::Won(side)) => assert_eq!(side, expert, "{position:?}"),
        Some(Outcome::Draw) => assert!(!must_win, "{position:?}"),
        None if !seen.insert(position) => {}
        None if position.turn() == expert => {
            let chosen = engine.choose(&position, Level::Expert, 1, &Budget::unlimited()).unwrap();
            holds(position.play(chosen).unwrap(), expert, must_win, engine, seen);
        }
        None => {
            for reply in position.moves() {
                holds(position.play(reply).unwrap(), expert, must_win, engine, seen);
            }
        }
    }
}

#[test]
fn expert_keeps_the_value_of_the_small_boards_against_every_reply() {
    let games = [
        (3, 3, Side::First),
        (3, 3, Side::Second),
        (4, 3, Side::First),
        (4, 4, Side::First),
        (4, 4, Side::Second),
    ];
    for (size, align, expert) in games.into_iter().take(cases(3, 5) as usize) {
        holds(
            grid(size, align, ""),
            expert,
            size > align,
            &Engine::new().with_threads(1),
            &mut HashSet::new(),
        );
    }
}

/// The move that the console gives for a step.
fn step_move(step: u8, seed: u64, time_ms: u32, moves: &str) -> String {
    let arguments = format!(
        "move grid --size 9 --align 5 --level step{step} --seed {seed} --time-ms {time_ms} {moves}"
    );
    let mut engine = std::process::Command::new(env!("CARGO_BIN_EXE_tete-a-tete-engine"));
    String::from_utf8(engine.args(arguments.split(' ')).output().unwrap().stdout).unwrap()
}

#[test]
fn the_middle_steps_stay_near_the_action_and_ignore_the_clock() {
    for (step, seed) in (4..=11).flat_map(|step| (0..6).map(move |seed| (step, seed))) {
        let cell = step_move(step, seed, 1, "E4 D3 E3");
        assert_eq!(cell, step_move(step, seed, 5000, "E4 D3 E3"));
        let [row, column, ..] = cell.as_bytes() else { panic!("step {step}: {cell:?}") };
        assert!((b'B'..=b'G').contains(row) && (b'1'..=b'6').contains(column), "{step}: {cell}");
    }
}
