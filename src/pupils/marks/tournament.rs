//! Each computer player against each other, once with either side.

use crate::chance;
use crate::engine::Budget;
use crate::pupils::Setup;
use crate::pupils::checks::{Rating, Report};
use crate::pupils::hand_ins::Class;
use crate::pupils::python::{Halt, Mishap, Python, Tried};
use crate::rules::{Ending, Game, Outcome, Side};
use crate::strategy::{Fault, Strategy, play_out};

struct Entrant {
    script: usize,
    strategy: Box<dyn Strategy + Send>,
    /// Whether it has run out of time. It then loses its other games unasked, or they would take hours.
    is_out: bool,
    is_unreliable: bool,
}

/// A game of the tournament. A program that fails in it resigns.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// The places in the class of the script that moved first, and of the other.
    pub scripts: [usize; 2],
    pub game: Game,
    /// Whether one program failed against another that fails too. Neither scores.
    pub is_void: bool,
}

impl Fixture {
    /// What one of its scripts got from it: two for a win, one for a draw.
    pub fn half_points(&self, script: usize) -> usize {
        match self.game.outcome() {
            _ if self.is_void => 0,
            Some(Outcome::Won(side)) => 2 * usize::from(self.scripts[side as usize] == script),
            _ => 1,
        }
    }
}

/// Plays all the games of these scripts, and tells `progress` how many of them are done.
/// Fails only for a reason that is no pupil's.
pub fn play(
    python: &Python,
    class: &Class,
    reports: &[Report],
    scripts: &[usize],
    setup: &Setup,
    budget: &Budget,
    progress: impl Fn(usize, usize),
) -> Tried<Vec<Fixture>> {
    let mut entrants = Vec::new();
    for &script in scripts.iter().filter(|_| scripts.len() > 1) {
        let computer = &reports[script].computer;
        let Some(rival) = &computer.rival else { continue };
        let strategy = match rival.recorded() {
            Some(recorded) => recorded,
            None => rival.start(python, &class.scripts[script], setup, budget)?,
        };
        let rating = computer.rating();
        entrants.push(Entrant {
            script,
            strategy,
            is_out: rating == Rating::TooSlow,
            is_unreliable: rating.is_unreliable(),
        });
    }
    let count = entrants.len();
    let chance = &mut chance::seeded(setup.seed);
    let mut fixtures = Vec::new();
    for pair in (0..count).flat_map(|first| (0..count).map(move |second| [first, second])) {
        let Ok(mut pair) = entrants.get_disjoint_mut(pair) else { continue };
        fixtures.push(meet(&mut pair, setup, budget, chance)?);
        if fixtures.len() % count == 0 {
            progress(fixtures.len(), count * (count - 1));
        }
    }
    Ok(fixtures)
}

fn meet(
    pair: &mut [&mut Entrant; 2],
    setup: &Setup,
    budget: &Budget,
    chance: &mut chance::Chance,
) -> Tried<Fixture> {
    let mut game = Game::new(setup.start);
    let mut failed = Side::BOTH.into_iter().find(|&side| pair[side as usize].is_out);
    if failed.is_none() {
        let [first, second] = pair;
        if let Err(forfeit) = play_out(
            &mut game,
            [&mut *first.strategy, &mut *second.strategy],
            Side::First,
            budget,
            chance,
        ) {
            match (&forfeit.fault, Mishap::of(&forfeit.fault)) {
                (Fault::Cancelled, _) => return Err(Halt::Cancelled),
                (_, Some(Mishap::Halt(halt))) => return Err(halt.clone()),
                (_, mishap) => {
                    pair[forfeit.side as usize].is_out =
                        mishap.map(Rating::of) == Some(Rating::TooSlow)
                }
            }
            failed = Some(forfeit.side);
        }
    }
    let is_resigned = failed.is_some_and(|side| game.end(Ending::Resigned(side)).is_ok());
    let is_void = is_resigned && pair.iter().all(|entrant| entrant.is_unreliable);
    Ok(Fixture { scripts: [pair[0].script, pair[1].script], game, is_void })
}
