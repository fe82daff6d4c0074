//! Whether the review tells a learner why they lost.

use super::grid;
use crate::chance;
use crate::cli::say;
use crate::coach::{Note, Review};
use crate::engine::{Budget, Cancel, Engine, Step};
use crate::rules::{Cell, Game, Grid, Outcome, Position, Side};
use rand::RngExt;

/// Each board's size, its marks in a row, and its share of the 200 games.
const BOARDS: [(u8, u8, usize); 3] = [(3, 3, 66), (6, 4, 67), (9, 5, 67)];

/// A game that one of steps 2 to 6 loses to a higher step, if this seed gives one.
fn lost_game(start: Position, seed: u64) -> Option<Game> {
    let mut game = Game::new(start);
    let mut chance = chance::seeded(seed);
    let weaker = chance.random_range(2..=6);
    let stronger = weaker + chance.random_range(1..=5);
    let learner = Side::BOTH[usize::from(chance.random::<bool>())];
    while game.outcome().is_none() {
        let position = game.position();
        let step = Step::nearest(if position.turn() == learner { weaker } else { stronger });
        let played = Engine::new_small().choose_as(
            &position,
            step,
            chance.random(),
            &Budget::unlimited(),
        )?;
        game.play(played).ok()?;
    }
    (game.outcome()? == Outcome::Won(learner.other())).then_some(game)
}

/// The cells on which `side` would make two cells to win on. By the rules alone, unlike the review.
fn forks(grid: &Grid, side: Side) -> impl Iterator<Item = Cell> {
    grid.free_cells().filter(move |&cell| {
        let marks = grid.marks().chain([(cell, side)]);
        Grid::sketch(grid.variant(), marks).winning_cells(side).count() > 1
    })
}

/// Whether a move between these grids leaves a four or an open three that another would have stopped.
fn ignores_a_threat(grid: &Grid, next: &Grid) -> bool {
    let mover = grid.turn();
    let has_four = |grid: &Grid, side| grid.winning_cells(side).next().is_some();
    let mut others = grid.free_cells().filter_map(|cell| grid.play(cell).ok());
    if next.outcome().is_some() {
        false
    } else if has_four(grid, mover.other()) {
        has_four(next, mover.other()) && others.any(|other| !has_four(&other, mover.other()))
    } else {
        let has_fork = |grid: &Grid| forks(grid, mover.other()).next().is_some();
        has_fork(next) && !has_four(next, mover) && others.any(|other| !has_fork(&other))
    }
}

#[derive(Default)]
struct Tally {
    ignored: usize,
    ignored_and_listed: usize,
    mistakes: usize,
    with_a_shape: usize,
    /// The mistakes that are proven to lose, or to leave a win.
    blunders: usize,
    /// The games in which one move is named as the one that lost.
    traced: usize,
}

impl Tally {
    fn add(&mut self, game: &Game, notes: &[Note]) {
        self.traced += usize::from(notes.iter().any(|note| note.is_fatal));
        for (step, note) in notes.iter().enumerate() {
            if let (Position::Grid(grid), Position::Grid(next)) =
                (game.position_at(step), game.position_at(step + 1))
                && ignores_a_threat(&grid, &next)
            {
                self.ignored += 1;
                self.ignored_and_listed += usize::from(note.mistake.is_some());
            }
            if let Some(mistake) = &note.mistake {
                self.mistakes += 1;
                self.with_a_shape += usize::from(mistake.cause.is_some());
                self.blunders += usize::from(mistake.slip.loses() || mistake.slip.left_a_win());
            }
        }
    }
}

/// Reviews 200 lost games.
pub fn run() {
    for (size, align, count) in BOARDS {
        let mut tally = Tally::default();
        for game in (0..).filter_map(|seed| lost_game(grid(size, align), seed)).take(count) {
            let notes = Review::of(&game, Review::THOROUGH, &Cancel::default(), |_| {});
            tally.add(&game, &notes.unwrap_or_default());
        }
        let Tally { ignored, ignored_and_listed, mistakes, with_a_shape, blunders, traced } = tally;
        say(&format!(
            "{size}x{size} K{align}: {ignored_and_listed} of {ignored} ignored threats listed; {with_a_shape} of {mistakes} mistakes name a shape; \
             {blunders} proven blunders; {traced} of {count} losses traced to a move"
        ));
    }
}
