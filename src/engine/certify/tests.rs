//! The searches' zones and their cuts by dominance, held against the checker's rules and against
//! bare minimax. A fault in these seldom changes a value, so the values alone would not show it.

use super::claims::Claims;
use super::winning;
use crate::certificate::blocking::Blockade;
use crate::chance::{self, Chance};
use crate::engine::budget::Meter;
use crate::engine::grid::{Board, Cells, bit, each};
use crate::engine::proof::{Goals, blocking, forcing_threats, forcing_win, guided_win};
use crate::engine::{Budget, Engine, random_opening};
use crate::rules::{Grid, Variant};
use rand::RngExt;
use rand::seq::IteratorRandom;
use std::collections::HashMap;

/// Runs `check` on seeded positions, each with a new engine, and returns how many it could use.
fn on_positions(
    cases: usize,
    kinds: &[(u8, u8, usize)],
    mut check: impl FnMut(&Grid, &Engine, &Meter, &mut Chance) -> bool,
) -> usize {
    let chance = &mut chance::seeded(1);
    let budget = Budget::unlimited();
    let is_used = |&&(size, align, marks): &&(u8, u8, usize)| {
        let variant = Variant::new(size, align).unwrap();
        let grid = random_opening(variant, marks + chance.random_range(0..8), chance);
        let engine = Engine::new_small();
        check(&grid, &engine, &Meter::start(&budget, &engine.nodes), chance)
    };
    kinds.iter().cycle().take(cases).filter(is_used).count()
}

/// Bare minimax of the blocking game, with the attacker to move.
fn is_blocked(lines: &[Cells], known: &mut HashMap<Vec<Cells>, bool>) -> bool {
    let cells = lines.iter().fold(0, |cells, line| cells | line);
    if lines.iter().any(|line| line.count_ones() < 2) {
        return false;
    } else if let Some(&blocked) = known.get(lines) {
        return blocked;
    }
    let blocked = each(cells).all(|taken| {
        each(cells & !bit(taken)).any(|reply| {
            let open = lines.iter().filter(|&line| line & bit(reply) == 0);
            is_blocked(&open.map(|line| line & !bit(taken)).collect::<Vec<_>>(), known)
        })
    });
    known.insert(lines.to_vec(), blocked);
    blocked
}

#[test]
fn minimax_confirms_blocking_verdicts_and_their_zones() {
    let kinds = [(4, 3, 0), (4, 4, 0), (5, 4, 0), (5, 3, 0), (6, 4, 0)];
    let used = on_positions(10_000, &kinds, |grid, engine, meter, chance| {
        // A dozen cells are empty. With few lines open, many cells dominate others.
        let shape = Board::of(grid).shape;
        let known = &mut HashMap::new();
        let free: Cells = each(shape.cells).sample(chance, 12).into_iter().map(bit).sum();
        let share = chance.random_range(0.5..1.0);
        let is_open = |line: &Cells| {
            chance.random_bool([0.0, 0.0, 0.2, share, 1.0][line.count_ones() as usize])
        };
        let lines: Vec<Cells> =
            shape.lines.iter().map(|line| line & free).filter(is_open).collect();
        let verdict = blocking::solve_lines(&lines, &mut engine.context(meter, false)).unwrap();
        let keep = |cells: Cells| lines.iter().map(|line| line & cells).collect::<Vec<_>>();
        if verdict.blocked {
            assert!(is_blocked(&keep(verdict.zone), known), "{lines:?}");
            for spare in each(verdict.zone & !verdict.core) {
                assert!(is_blocked(&keep(verdict.zone & !bit(spare)), known), "{lines:?}");
            }
        } else {
            let within = lines.iter().copied().filter(|line| line & !verdict.zone == 0);
            assert!(!is_blocked(&within.collect::<Vec<_>>(), known), "{lines:?}");
        }
        verdict.blocked
    });
    assert!((1500..8500).contains(&used), "{used}");
}

/// Random positions almost never need this.
#[test]
fn a_cell_that_only_stands_in_for_a_weaker_one_is_in_the_zone() {
    let lines = "1 2 3 4, 8 10 11, 29 30 31 32, 36 37 38 39, 11 17 23 29, 4 10 22, 2 23 30, 23 30 37, \
        1 8 15 22 29, 15 22 29 36, 15 23 31 39";
    let cells = |line: &str| line.split(' ').map(|cell| bit(cell.parse().unwrap())).sum();
    let lines: Vec<Cells> = lines.split(", ").map(cells).collect();
    let engine = Engine::new_small();
    let budget = Budget::unlimited();
    let meter = Meter::start(&budget, &engine.nodes);
    let verdict = blocking::solve_lines(&lines, &mut engine.context(&meter, false)).unwrap();
    assert!(verdict.blocked && lines.iter().all(|line| line & !verdict.zone == 0));
}

#[test]
fn the_checkers_rules_confirm_the_zone_of_each_blocking_proof() {
    let kinds = [(5, 4, 4), (6, 5, 1), (7, 5, 5), (8, 6, 3)];
    let used = on_positions(600, &kinds, |grid, engine, meter, _| {
        let context = &mut engine.context(meter, false);
        let verdict = blocking::solve(&Board::of(grid), grid.turn(), context).unwrap();
        let mut claims = Claims::new(Goals::new(grid, grid.turn()).unwrap());
        let goal = Blockade { zone: verdict.zone, ..claims.goals.targets.at(grid, grid.turn()) };
        assert!(!verdict.blocked || claims.cover(goal, context).is_some(), "{grid:?}");
        verdict.blocked
    });
    assert!(used > 300, "{used}");
}

#[test]
fn the_same_threats_win_after_any_defence_outside_their_zone() {
    let used = on_positions(2400, &[(5, 4, 7), (6, 4, 9), (7, 5, 22)], |grid, engine, meter, _| {
        let board = Board::of(grid);
        let attacker = grid.turn();
        let defender = grid.turn().other();
        let pacer = &mut engine.context(meter, false).pacer;
        let Some(win) = forcing_win(&board, attacker, u8::MAX, pacer).unwrap() else {
            return false;
        };
        let threats = forcing_threats(&board, attacker, pacer).unwrap();
        for extra in each(board.empty() & !win.zone) {
            let end = threats.iter().fold(board.play(defender, extra), |board, &threat| {
                assert_ne!(board.empty() & bit(threat), 0, "{extra} in {grid:?}");
                let next = board.play(attacker, threat);
                assert_eq!(next.wins(defender), 0, "{extra} in {grid:?}");
                next.play(defender, each(next.wins(attacker)).next().expect("a threat"))
            });
            assert_ne!(end.wins(attacker), 0, "{extra} in {grid:?}");
        }
        threats.len() > 1
    });
    assert!(used > 100, "{used}");
}

#[test]
fn each_ring_of_a_guided_win_holds_the_checkers() {
    let used = on_positions(400, &[(6, 4, 2), (9, 5, 7)], |grid, engine, meter, _| {
        let board = Board::of(grid);
        let attacker = grid.turn();
        let context = &mut engine.context(meter, false);
        context.pacer.allow(20_000);
        let Ok(Some(win)) = guided_win(&board, attacker, attacker, 100, context) else {
            return false;
        };
        let checked =
            winning::write(grid, attacker, true, (engine, meter), &mut Vec::new()).unwrap();
        for (ring, claimed) in win.rings.into_iter().enumerate() {
            assert_eq!(checked.0[ring] & board.empty() & !claimed, 0, "ring {ring} in {grid:?}");
        }
        true
    });
    assert!(used > 100, "{used}");
}
