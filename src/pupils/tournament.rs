//! Each computer player against each other, once with either side.

use crate::chance::Chance;
use crate::engine::Budget;
use crate::rules::{Ending, Game, Outcome, Position, Side};
use crate::strategy::python::ProblemKind;
use crate::strategy::{Fault, Strategy, play_out};

/// A computer player, and its file's place in the class.
pub struct Entrant {
    pub file: usize,
    pub strategy: Box<dyn Strategy + Send>,
    /// Whether it has run out of time. It then loses its other games unasked, or they would take hours.
    pub is_out: bool,
}

/// A game of the tournament. A program that fails in it resigns.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// The places in the class of the file that moved first, and of the other.
    pub files: [usize; 2],
    pub game: Game,
}

impl Fixture {
    /// What this file got from it: two for a win, one for a draw.
    pub fn half_points(&self, file: usize) -> usize {
        match self.game.outcome() {
            Some(Outcome::Won(side)) => {
                2 * usize::from(self.files[usize::from(side == Side::Second)] == file)
            }
            _ => usize::from(self.files.contains(&file)),
        }
    }
}

/// Plays all the games, and tells `progress` how many of them are done.
pub fn play(
    entrants: &mut [Entrant],
    start: Position,
    chance: &mut Chance,
    budget: &Budget,
    progress: impl Fn(usize, usize),
) -> Vec<Fixture> {
    let (count, mut fixtures) = (entrants.len(), Vec::new());
    for pair in (0..count).flat_map(|first| (0..count).map(move |second| [first, second])) {
        let Ok([first, second]) = entrants.get_disjoint_mut(pair) else { continue };
        let mut game = Game::new(start);
        let failed = match (first.is_out, second.is_out) {
            (true, _) => Some(Side::First),
            (_, true) => Some(Side::Second),
            _ => {
                let players: [&mut dyn Strategy; 2] = [&mut *first.strategy, &mut *second.strategy];
                play_out(&mut game, players, Side::First, budget, chance).err().map(|forfeit| {
                    let loser = if forfeit.side == Side::First { &mut *first } else { &mut *second };
                    loser.is_out = matches!(forfeit.fault, Fault::Python(problem) if problem.kind == ProblemKind::TooSlow);
                    forfeit.side
                })
            }
        };
        _ = failed.map(|side| game.end(Ending::Resigned(side)));
        fixtures.push(Fixture { files: [first.file, second.file], game });
        progress(fixtures.len(), count * (count - 1));
    }
    fixtures
}
