//! Judges a function on a large grid, by playing it against the four levels.

use super::{Finding, Judgement, Rating};
use crate::chance;
use crate::engine::{Budget, Engine, Level, Value};
use crate::pupils::Setup;
use crate::pupils::python::{Computer, Halt, Mishap, Program, Proxy, Tried};
use crate::pupils::verdict::Reason;
use crate::rules::{Game, Outcome, Side};
use crate::strategy::{self, Fault, play_out};

/// Expert's positions for each move, so that the verdict is the same on every machine.
const NODES: u64 = 5_000;
/// Enough to prove each empty grid that the first player is known to win.
const PROOF_NODES: u64 = 50_000;

struct Spar {
    game: Game,
    result: Result<Outcome, Mishap>,
}

/// Plays the games. One that the program can't finish is played again in a fresh process, and is the last.
pub fn judge(
    program: &mut Program,
    computer: &Computer,
    setup: &Setup,
    budget: &Budget,
) -> Tried<Judgement> {
    let engine = Engine::new().with_threads(1).with_memory_mib(16);
    let value = engine
        .solve(&setup.start, &budget.clone().nodes(PROOF_NODES))
        .map(|analysis| analysis.value);
    let had_to_lose = |side| side == Side::Second && matches!(value, Some(Value::Win { .. }));
    let mut half_points = Vec::new();
    let mut losses = Vec::new();
    for &level in Level::ALL.iter() {
        let mut won = 0;
        for side in Side::BOTH {
            let spar = play(program, computer, (level, side), setup, budget)?;
            match spar.result {
                Ok(Outcome::Won(winner)) if winner == side => won += 2,
                Ok(Outcome::Draw) => won += 1,
                Ok(Outcome::Won(_)) if had_to_lose(side) => {}
                Ok(Outcome::Won(_)) => losses.push((spar.game, side)),
                Err(mishap) => {
                    let is_certain =
                        Rating::of(&mishap) == Rating::TooSlow && spar.game.moves().len() < 2;
                    if !is_certain
                        && play(program, computer, (level, side), setup, budget)?.result.is_ok()
                    {
                        return Ok(Finding::Unclear(Reason::NotRepeated).into());
                    }
                    return Ok(Judgement {
                        game: Some((spar.game, side)),
                        ..Finding::Mishap(mishap).into()
                    });
                }
            }
        }
        half_points.push((level, won));
    }
    let finding =
        Finding::Sparred { half_points, games: Side::BOTH.len(), is_beaten: !losses.is_empty() };
    Ok(Judgement {
        game: losses.into_iter().min_by_key(|(game, _)| game.steps()),
        ..finding.into()
    })
}

/// One game, in a fresh process. The same arguments give the same game.
fn play(
    program: &Program,
    computer: &Computer,
    (level, side): (Level, Side),
    setup: &Setup,
    budget: &Budget,
) -> Tried<Spar> {
    let engine = Engine::new().with_threads(1).with_memory_mib(16);
    let mut rival = strategy::BuiltIn { step: level.into(), engine };
    let mut player = Proxy::new(program.twin(), computer.clone());
    let mut game = Game::new(setup.start);
    let budget = budget.clone().nodes(NODES);
    let chance = &mut chance::seeded(setup.seed);
    let result = match play_out(&mut game, [&mut player, &mut rival], side, &budget, chance) {
        Ok(outcome) => Ok(outcome),
        Err(forfeit) => match Mishap::of(&forfeit.fault) {
            Some(Mishap::Halt(halt)) => return Err(halt.clone()),
            Some(mishap) => Err(mishap.clone()),
            None if matches!(forfeit.fault, Fault::Cancelled) => return Err(Halt::Cancelled),
            None => Err(Mishap::OutOfStep),
        },
    };
    Ok(Spar { game, result })
}
