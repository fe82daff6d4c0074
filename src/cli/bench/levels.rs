//! How far apart the steps are, and how even Even match is.

use super::grid;
use super::learners::Learner;
use crate::chance::{self, Chance};
use crate::cli::arguments::Limits;
use crate::cli::matches::Match;
use crate::cli::{Failure, say};
use crate::engine::{Budget, Engine};
use crate::rules::{Game, Outcome, Position, Side, SticksRules};
use crate::strategy::even::{EvenGame, next_step, was_unwinnable};
use crate::strategy::{BuiltIn, play_out};
use crate::text::Text;

/// Expert's nodes for each move, so that the figures repeat.
const NODES: u64 = 20_000;
/// The pairs of games between two steps.
const OPENINGS: usize = 200;
/// The games that Even match is given to find a learner's level.
const WARM_UP_GAMES: usize = 10;
/// The games that are then played.
const GAMES: usize = 300;

/// Plays each step against the one below, and each learner against Even match.
/// Fails if a player gives no legal move.
pub fn run(text: &Text) -> Result<(), Failure> {
    let boards = [
        ("3x3", grid(3, 3)),
        ("6x6 K4", grid(6, 4)),
        ("9x9 K5", grid(9, 5)),
        ("18 sticks", SticksRules::default().into()),
    ];
    let steps: Vec<_> = (1..=12).map(|step| format!("step{step}")).collect();
    let limits = Limits { nodes: Some(NODES), threads: Some(1), ..Limits::default() };
    for (board, start) in boards {
        for pair in steps.windows(2) {
            let players = [pair[1].as_str(), &pair[0]];
            let tally = Match {
                players,
                limits,
                conventions: Default::default(),
                confinement: Default::default(),
                text,
            }
            .play_all(&vec![start; OPENINGS], None, &mut chance::seeded(1))?;
            say(&format!(
                "{board:9} {:6} against {:6} {}",
                players[0],
                players[1],
                tally.describe(text)
            ));
        }
        for learner in Learner::ALL {
            let Standing { points, step, games } =
                against_even_match(learner, start, GAMES, &mut chance::seeded(1));
            say(&format!(
                "{board:9} {learner:?} against Even match: {:.1} %, at step {step:.1}, in {games} games",
                points * 100.0
            ));
        }
    }
    Ok(())
}

/// How a learner does in the games that can move their step.
#[derive(Debug)]
struct Standing {
    /// Their share of the points.
    points: f64,
    /// Their mean step.
    step: f64,
    games: usize,
}

/// Plays this many games after the first ten.
fn against_even_match(
    mut learner: Learner,
    start: Position,
    count: usize,
    chance: &mut Chance,
) -> Standing {
    let mut games: Vec<EvenGame> = Vec::new();
    let mut measured = Vec::new();
    for (number, side) in Side::BOTH.into_iter().cycle().take(WARM_UP_GAMES + count).enumerate() {
        let step = next_step(&start, &games);
        let mut computer = BuiltIn { step, engine: Engine::new_small() };
        let budget = Budget::unlimited().nodes(NODES);
        let mut game = Game::new(start);
        let outcome = play_out(&mut game, [&mut learner, &mut computer], side, &budget, chance);
        let outcome = outcome.expect("both play legal moves");
        let is_unwinnable = was_unwinnable(&game, side.other(), &computer.engine);
        let game = EvenGame { step, side, outcome, is_helped: false, is_unwinnable };
        if !game.counts() {
            continue;
        }
        games.push(game);
        let is_won_at_the_top = outcome == Outcome::Won(side) && step.next().is_none();
        if number >= WARM_UP_GAMES && !is_won_at_the_top {
            measured.push(game);
        }
    }
    let mean =
        |of: fn(&EvenGame) -> f64| measured.iter().map(of).sum::<f64>() / measured.len() as f64;
    let points = mean(|game| match game.outcome {
        Outcome::Won(side) => f64::from(side == game.side),
        Outcome::Draw => 0.5,
    });
    Standing { points, step: mean(|game| game.step.number().into()), games: measured.len() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_learners_meet_three_levels_and_each_takes_about_half_of_the_points() {
        for start in [grid(6, 4), SticksRules::default().into()] {
            let results = Learner::ALL
                .map(|learner| against_even_match(learner, start, 100, &mut chance::seeded(2)));
            assert!(
                results.iter().all(|result| (0.35..=0.65).contains(&result.points)),
                "{results:?}"
            );
            assert!(
                results.windows(2).all(|pair| pair[1].step > pair[0].step + 1.0),
                "{results:?}"
            );
        }
    }
}
