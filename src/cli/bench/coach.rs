//! How sound and how quick the review is, and how soon a puzzle is ready.

use super::grid;
use crate::chance;
use crate::cli::say;
use crate::coach::{HOPELESS, Looker, Note, Puzzle, Review};
use crate::engine::{Budget, Cancel, Engine, Step, Strength, Value};
use crate::rules::{Game, Outcome, Position, Variant};
use rand::RngExt;
use std::time::Instant;

const GAMES: usize = 100;
/// The nodes for proving that a loser with no turning point was lost from the start.
const PROOF_NODES: u64 = 30_000_000;

/// A game between two steps that are from two to five apart, unless it is drawn.
fn decided(start: Position, seed: u64) -> Option<Game> {
    let (mut game, mut chance) = (Game::new(start), chance::seeded(seed));
    let weaker = chance.random_range(3..=6);
    let mut steps = [weaker, weaker + chance.random_range(2..=5)]
        .map(|step| Strength::Step(Step::nearest(step)));
    steps.rotate_left(usize::from(chance.random::<bool>()));
    while let Some(played) = Engine::new_small().choose_as(
        &game.position(),
        steps[game.steps() % 2],
        chance.random(),
        &Budget::unlimited(),
    ) {
        game.play(played).ok()?;
    }
    (game.outcome()? != Outcome::Draw).then_some(game)
}

fn timed_review(game: &Game, nodes: u64) -> (Vec<Note>, f64) {
    let start = Instant::now();
    (
        Review::of(game, nodes, &Cancel::default(), |_| {}).unwrap_or_default(),
        start.elapsed().as_secs_f64(),
    )
}

/// Reviews games on both boards. The last advice to each loser is searched ten times as long.
pub fn reviews() {
    for (name, start) in [("6x6 K4", grid(6, 4)), ("9x9 K5", grid(9, 5))] {
        let ([mut hopeless, mut turned, mut refuted], mut slowest) = ([0; 3], [0.0f64; 2]);
        for game in (0..).filter_map(|seed| decided(start, seed)).take(GAMES) {
            let ((_, first), (notes, rest)) =
                (timed_review(&game, Review::QUICK), timed_review(&game, Review::THOROUGH));
            if game.steps() <= 30 {
                slowest = [slowest[0].max(first), slowest[1].max(first + rest)];
            }
            // The winner moved last.
            let mut own = notes.iter().enumerate().rev().skip(1).step_by(2);
            let start = game.position_at(game.steps() % 2);
            let is_lost = || {
                let analysis = Engine::new()
                    .with_threads(1)
                    .solve(&start, &Budget::unlimited().nodes(PROOF_NODES));
                analysis.is_some_and(|analysis| matches!(analysis.value, Value::Loss { .. }))
            };
            hopeless +=
                usize::from(own.clone().all(|(_, note)| note.mistake.is_none()) && is_lost());
            let Some((step, mistake)) =
                own.find_map(|(step, note)| Some((step, note.mistake.as_ref()?)))
            else {
                continue;
            };
            let Ok(next) = game.position_at(step).play(mistake.better.played) else { continue };
            let reply = Looker::new(&Cancel::default()).look(&next, 10 * Review::THOROUGH);
            turned += 1;
            refuted += usize::from(-reply.value.score() <= HOPELESS);
        }
        say(&format!(
            "{name}: of {GAMES} games, {hopeless} proven lost from the start, {turned} with a turning point, {refuted} \
             of them refuted; up to 30 moves, at worst {:.1} s to a first answer and {:.1} s in all",
            slowest[0], slowest[1]
        ));
    }
}

/// Times ten puzzles at each stage, on the stage's own grids and on three chosen ones.
pub fn puzzles() {
    for wanted in [None, Variant::new(3, 3).ok(), Variant::new(6, 4).ok(), Variant::new(9, 5).ok()]
    {
        let time = |seed: u64| {
            let start = Instant::now();
            Puzzle::generate((seed / 10) as u8 + 1, wanted, seed).solution();
            start.elapsed()
        };
        let slowest = (0..10 * u64::from(Puzzle::STAGES)).map(time).max().unwrap_or_default();
        say(&format!(
            "{}: slowest puzzle {slowest:.2?}",
            wanted.map_or("any grid".to_owned(), super::name)
        ));
    }
}
