//! How sound and how quick the review is, and how soon a puzzle is ready.

use super::grid;
use crate::chance;
use crate::cli::say;
use crate::coach::{Drill, Look, Looker, Note, Puzzle, Review};
use crate::engine::{Budget, Cancel, Engine, Step, Value};
use crate::rules::{Game, Move, Outcome, Position, Variant};
use rand::RngExt;
use std::time::Instant;

const GAMES: usize = 100;
const PER_STAGE: u64 = 10;

/// A game between two steps that are from two to five apart, unless it is drawn.
fn decided(start: Position, seed: u64) -> Option<Game> {
    let mut game = Game::new(start);
    let mut chance = chance::seeded(seed);
    let weaker = chance.random_range(3..=6);
    let mut steps = [weaker, weaker + chance.random_range(2..=5)].map(Step::nearest);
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

/// Notes, and the seconds that they took.
fn timed_review(game: &Game, nodes: u64) -> (Vec<Note>, f64) {
    let start = Instant::now();
    let notes = Review::of(game, nodes, &Cancel::default(), |_| {}).unwrap_or_default();
    (notes, start.elapsed().as_secs_f64())
}

/// A plain look at each position with ten times the review's nodes, and the seconds that it took.
fn reference(game: &Game) -> (Vec<Look>, f64) {
    let start = Instant::now();
    let looker = Looker::new(&Cancel::default());
    let look = |step| looker.look(&game.position_at(step), 10 * Review::THOROUGH);
    let mut looks: Vec<_> = (0..=game.moves().len()).rev().map(look).collect();
    looks.reverse();
    (looks, start.elapsed().as_secs_f64())
}

/// Whether a move between these two looks is proven to lose, or to leave a win.
fn is_blunder(before: Look, played: Move, after: Look) -> bool {
    match (before.value, after.value) {
        _ if before.best == Some(played) => false,
        (Value::Loss { .. }, _) | (_, Value::Loss { .. }) => false,
        (Value::Win { .. }, _) | (_, Value::Win { .. }) => true,
        _ => false,
    }
}

#[derive(Default)]
struct Tally {
    blunders: usize,
    listed: usize,
    /// The blunders that the review proves to be none: the move still wins, or all was lost.
    cleared: usize,
    mistakes: usize,
    claims: usize,
    refuted: usize,
    /// The first answer, the rest of the review, and the reference.
    seconds: [f64; 3],
}

impl Tally {
    fn add(&mut self, game: &Game) {
        let (_, first) = timed_review(game, Review::QUICK);
        let (notes, rest) = timed_review(game, Review::THOROUGH);
        let (looks, longer) = reference(game);
        for (total, seconds) in self.seconds.iter_mut().zip([first, rest, longer]) {
            *total += seconds;
        }
        for (step, note) in notes.iter().enumerate() {
            let is_lost = |note: &Note| matches!(note.before, Value::Loss { .. });
            if is_blunder(looks[step], game.moves()[step], looks[step + 1]) {
                if is_lost(note) || notes.get(step + 1).is_some_and(is_lost) {
                    self.cleared += 1;
                } else {
                    self.blunders += 1;
                    self.listed += usize::from(note.mistake.is_some());
                }
            }
            self.mistakes += usize::from(note.mistake.is_some());
            if note.before.is_proven() {
                let other = looks[step].value;
                self.claims += 1;
                self.refuted +=
                    usize::from(other.is_proven() && other.score() != note.before.score());
            }
        }
    }
}

/// Reviews games of 9×9, and compares with a search that is ten times as long.
pub fn reviews() {
    let mut tally = Tally::default();
    let games = (0..).filter_map(|seed| decided(grid(9, 5), seed)).take(GAMES);
    for (game, count) in games.zip(1..) {
        tally.add(&game);
        if count % 10 == 0 {
            let Tally {
                blunders,
                listed,
                cleared,
                mistakes,
                claims,
                refuted,
                seconds: [first, rest, longer],
            } = tally;
            say(&format!(
                "{count} games: {listed} of {blunders} blunders listed, {cleared} more proven to be none, {mistakes} mistakes in all; \
                 {refuted} of {claims} proven claims refuted; the first answer takes {:.3} of the longer search's time, and the whole review {:.3}",
                first / longer,
                (first + rest) / longer
            ));
        }
    }
}

/// Times ten puzzles at each stage, on the stage's own grids and on three chosen ones, and fifty of each drill.
pub fn puzzles() {
    for wanted in [None, Variant::new(3, 3).ok(), Variant::new(6, 4).ok(), Variant::new(9, 5).ok()]
    {
        let time = |seed: u64| {
            let start = Instant::now();
            let stage = (seed / PER_STAGE) as u8 + 1;
            Puzzle::generate(stage, wanted, seed);
            start.elapsed()
        };
        let slowest =
            (0..PER_STAGE * u64::from(Puzzle::STAGES)).map(time).max().unwrap_or_default();
        say(&format!(
            "{}: slowest puzzle {slowest:.2?}",
            wanted.map_or("any grid".to_owned(), super::name)
        ));
    }
    for drill in Drill::all() {
        let time = |seed| {
            let start = Instant::now();
            Puzzle::of_drill(drill, seed);
            start.elapsed()
        };
        let slowest = (0..50).map(time).max().unwrap_or_default();
        say(&format!("{}: slowest puzzle {slowest:.2?}", drill.code()));
    }
}
