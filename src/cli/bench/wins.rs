//! How many positions of 9×9 that look won are proven so.

use crate::chance;
use crate::cli::say;
use crate::engine::{Budget, Engine, Step, Value};
use crate::rules::{Game, Position, Variant};
use rand::RngExt;

const POSITIONS: usize = 200;
/// The estimate from which a position looks won, and the nodes that it gets.
const LOOKS_WON: (f32, u64) = (0.9, 20_000);

/// The first position of a game, from move 6 to 14, that looks won but has no win by fours alone.
fn position(seed: u64) -> Option<Game> {
    let engine = Engine::new_small();
    let mut chance = chance::seeded(seed);
    let mut game = Game::new(Variant::new(9, 5).ok()?.into());
    let step = Step::nearest(chance.random_range(5..=9));
    while let (Position::Grid(grid), 0..=14) = (game.position(), game.steps()) {
        if game.steps() >= 6
            && engine.favourite(&grid, &Budget::unlimited().nodes(LOOKS_WON.1))?.1 >= LOOKS_WON.0
        {
            return engine.forced_sequence(&grid, grid.turn()).is_none().then_some(game);
        }
        let played = Engine::new_small().choose_as(
            &game.position(),
            step,
            chance.random(),
            &Budget::unlimited(),
        )?;
        game.play(played).ok()?;
    }
    None
}

/// Prints the positions, so that another program can be given them, and then the counts.
pub fn run() {
    let games: Vec<_> = (0..).filter_map(position).take(POSITIONS).collect();
    for game in games.iter() {
        say(&crate::notation::code::write(game));
    }
    for nodes in [10_000, 100_000, 1_000_000] {
        let is_proven = |game: &&Game| {
            let analysis = Engine::new()
                .with_threads(1)
                .solve(&game.position(), &Budget::unlimited().nodes(nodes));
            analysis.is_some_and(|analysis| matches!(analysis.value, Value::Win { .. }))
        };
        say(&format!(
            "{nodes} nodes: {} of {POSITIONS} proven",
            games.iter().filter(is_proven).count()
        ));
    }
}
