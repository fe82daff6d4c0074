//! How far apart the levels and the steps are, and how even Even match is.

use super::grid;
use super::learners::Learner;
use crate::chance::{self, Chance};
use crate::cli::arguments::Limits;
use crate::cli::matches::Match;
use crate::cli::{Failure, say};
use crate::engine::{Budget, Engine, Level, Strength};
use crate::rules::{Game, Outcome, Position, Side, SticksRules};
use crate::strategy::{Computer, play_out};
use crate::table::even::{EvenGame, next_step};
use crate::text::Text;

/// Expert's nodes for each move, so that the figures repeat.
const NODES: u64 = 20_000;
/// The games that Even match is given to find a learner's level.
const WARM_UP_GAMES: usize = 10;
/// The games that then count.
const COUNTED_GAMES: usize = 200;

/// Plays each level and step against the one below, and each learner against Even match.
/// Fails if a player gives no legal move.
pub fn run(text: &Text) -> Result<(), Failure> {
    let boards = [
        ("3x3", grid(3, 3)),
        ("6x6 K4", grid(6, 4)),
        ("9x9 K5", grid(9, 5)),
        ("18 sticks", SticksRules::default().into()),
    ];
    let levels: Vec<_> = Level::ALL.iter().map(|level| level.code().to_owned()).collect();
    let steps: Vec<_> = (1..=12).map(|step| format!("step{step}")).collect();
    let limits = Limits { nodes: Some(NODES), threads: Some(1), ..Limits::default() };
    for (board, start) in boards {
        for (ladder, openings) in [(&levels, 100), (&steps, 200)] {
            for pair in ladder.windows(2) {
                let players = [pair[1].as_str(), &pair[0]];
                let tally = Match {
                    players,
                    limits,
                    conventions: Default::default(),
                    confinement: Default::default(),
                    text,
                }
                .play_all(&vec![start; openings], &mut chance::seeded(1))?;
                say(&format!(
                    "{board:9} {:6} against {:6} {}",
                    players[0],
                    players[1],
                    tally.describe(text)
                ));
            }
        }
        for learner in Learner::ALL {
            let (points, step) =
                against_even_match(learner, start, COUNTED_GAMES, &mut chance::seeded(1));
            say(&format!(
                "{board:9} {learner:?} against Even match: {:.1} %, at step {step:.1}",
                points * 100.0
            ));
        }
    }
    Ok(())
}

/// A learner's share of the points and mean step, over this many games after the first ten.
fn against_even_match(
    mut learner: Learner,
    start: Position,
    count: usize,
    chance: &mut Chance,
) -> (f64, f64) {
    let mut games: Vec<EvenGame> = Vec::new();
    for side in Side::BOTH.into_iter().cycle().take(WARM_UP_GAMES + count) {
        let step = next_step(&start, &games);
        let mut computer = Computer { strength: Strength::Step(step), engine: Engine::new_small() };
        let budget = Budget::unlimited().nodes(NODES);
        let outcome =
            play_out(&mut Game::new(start), [&mut learner, &mut computer], side, &budget, chance);
        games.push(EvenGame {
            step,
            side,
            outcome: outcome.expect("both play legal moves"),
            is_helped: false,
        });
    }
    let mean = |of: fn(&EvenGame) -> f64| {
        games[WARM_UP_GAMES..].iter().map(of).sum::<f64>() / count as f64
    };
    let points = mean(|game| match game.outcome {
        Outcome::Won(side) => f64::from(side == game.side),
        Outcome::Draw => 0.5,
    });
    (points, mean(|game| game.step.number().into()))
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
                results.iter().all(|(points, _)| (0.35..=0.65).contains(points)),
                "{results:?}"
            );
            assert!(results.windows(2).all(|pair| pair[1].1 > pair[0].1 + 1.0), "{results:?}");
        }
    }
}
