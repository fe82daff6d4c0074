//! Judges a computer player on a large grid, by playing it against the four levels.

use super::report::{Finding, Judgement, Verdict};
use crate::chance::Chance;
use crate::engine::{Budget, Engine, Level, Strength, Value};
use crate::rules::{Game, Outcome, Position, Side};
use crate::strategy::python::Program;
use crate::strategy::{Computer, Fault, Forfeit, play_out};

/// Expert's positions for each move, so that the verdict is the same on every machine.
const NODES: u64 = 5_000;
/// Enough to prove each empty grid that the first player is known to win.
const PROOF_NODES: u64 = 50_000;

/// Plays the games. One that the program can't finish is the last.
pub fn judge(
    program: &mut Program,
    start: Position,
    chance: &mut Chance,
    budget: &Budget,
) -> Judgement {
    let engine = Engine::new().with_threads(1).with_memory_mib(16);
    let value =
        engine.solve(&start, &budget.clone().nodes(PROOF_NODES)).map(|analysis| analysis.value);
    let had_to_lose = |side| side == Side::Second && matches!(value, Some(Value::Win { .. }));
    let (mut half_points, mut losses, mut failures) = (Vec::new(), Vec::new(), Vec::new());
    for &level in Level::ALL.iter() {
        let (mut computer, mut won) =
            (Computer { strength: Strength::Level(level), engine: &engine }, 0);
        for side in Side::BOTH {
            if !program.is_running() && !failures.is_empty() {
                break;
            }
            let (mut game, budget) = (Game::new(start), budget.clone().nodes(NODES));
            match play_out(&mut game, [program, &mut computer], side, &budget, chance) {
                Ok(Outcome::Won(winner)) if winner == side => won += 2,
                Ok(Outcome::Draw) => won += 1,
                Ok(Outcome::Won(_)) => losses.extend((!had_to_lose(side)).then_some((game, side))),
                Err(Forfeit { fault: Fault::Python(problem), .. }) => {
                    failures.push((problem, game, side))
                }
                Err(_) => {}
            }
        }
        half_points.push((level, won));
    }
    match failures.into_iter().min_by_key(|(problem, game, _)| (Verdict::of(problem), game.steps()))
    {
        Some((problem, game, side)) => {
            Judgement { finding: Finding::Problem(problem), game: Some((game, side)) }
        }
        None => Judgement {
            finding: Finding::Sparred {
                half_points,
                games: Side::BOTH.len(),
                is_beaten: !losses.is_empty(),
            },
            game: losses.into_iter().min_by_key(|(game, _)| game.steps()),
        },
    }
}
