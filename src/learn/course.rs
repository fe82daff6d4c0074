//! Every position that a machine may meet, up to symmetry.

use super::{Finish, MachineKind};
use crate::rules::{Cell, Grid, LastStick, Move, Outcome, Position, Side, SticksRules, Variant};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The most sticks in a lesson.
pub const MOST_CUPS: u8 = 21;

/// A move that differs from the others by more than a turn or a flip.
#[derive(Clone, Debug)]
pub struct Alternative {
    pub played: Move,
    /// How many legal moves it stands for.
    pub copies: u32,
}

/// A position that has a cup or a matchbox.
#[derive(Clone, Debug)]
pub struct Station {
    pub position: Position,
    /// The same for all its mirror images: the number of sticks, or the cells row by row.
    pub name: String,
    pub choices: Vec<Alternative>,
}

/// The stations of one game.
#[derive(Debug)]
pub struct Course {
    pub stations: Vec<Station>,
    by_key: HashMap<u32, usize>,
}

impl Course {
    /// The course of this kind of machine.
    pub fn of(kind: MachineKind) -> &'static Self {
        static CUPS: LazyLock<Course> = LazyLock::new(|| Course::explore(Course::pile(MOST_CUPS)));
        static MATCHBOXES: LazyLock<Course> =
            LazyLock::new(|| Course::explore(Variant::CLASSIC.into()));
        match kind {
            MachineKind::Cups => &CUPS,
            MachineKind::Matchboxes => &MATCHBOXES,
        }
    }

    /// The start of a lesson with this many sticks.
    pub fn pile(count: u8) -> Position {
        SticksRules::new(count, 3, LastStick::Loses).unwrap_or_default().into()
    }

    fn explore(start: Position) -> Self {
        let mut course = Self { stations: Vec::new(), by_key: HashMap::new() };
        course.visit(start);
        course
    }

    fn visit(&mut self, position: Position) {
        if self.station_of(&position).is_some() {
            return;
        }
        let mut choices: Vec<(u32, Alternative)> = Vec::new();
        for played in position.moves() {
            let Ok(after) = position.play(played) else { continue };
            if let Some((_, twin)) = choices.iter_mut().find(|(other, _)| *other == key(&after)) {
                twin.copies += 1;
                continue;
            }
            if after.outcome().is_none() {
                self.visit(after);
            }
            choices.push((key(&after), Alternative { played, copies: 1 }));
        }
        self.by_key.insert(key(&position), self.stations.len());
        self.stations.push(Station {
            position,
            name: name(&position),
            choices: choices.into_iter().map(|(_, choice)| choice).collect(),
        });
    }

    /// The station of a position that is still in play.
    pub fn station_of(&self, position: &Position) -> Option<usize> {
        self.by_key.get(&key(position)).copied()
    }

    /// The move in `position` that is this choice of its station, turned to match.
    pub fn turned(&self, position: &Position, choice: usize) -> Option<Move> {
        let station = &self.stations[self.station_of(position)?];
        let wanted = key(&station.position.play(station.choices.get(choice)?.played).ok()?);
        position
            .moves()
            .into_iter()
            .find(|&played| position.play(played).is_ok_and(|after| key(&after) == wanted))
    }

    /// The stations at which a machine that plays this side has a choice, in a game from `start`.
    pub fn stations_for(&self, start: &Position, side: Side) -> impl Iterator<Item = usize> {
        let counts = move |position: &Position| match (position, start) {
            (Position::Sticks(pile), Position::Sticks(start)) => pile.left() <= start.left(),
            _ => position.turn() == side && position.moves().len() > 1,
        };
        (0..self.stations.len()).filter(move |&station| counts(&self.stations[station].position))
    }
}

impl Finish {
    /// This outcome, for this side.
    pub fn of(outcome: Outcome, side: Side) -> Self {
        match outcome {
            Outcome::Draw => Self::Drawn,
            Outcome::Won(winner) if winner == side => Self::Won,
            Outcome::Won(_) => Self::Lost,
        }
    }
}

/// The same for all mirror images of a position: the sticks left, or the least of the images.
fn key(position: &Position) -> u32 {
    match position {
        Position::Sticks(pile) => pile.left().into(),
        Position::Grid(grid) => (0..8).map(|symmetry| image(grid, symmetry)).min().unwrap_or(0),
    }
}

fn name(position: &Position) -> String {
    let key = key(position);
    match position {
        Position::Sticks(_) => key.to_string(),
        Position::Grid(_) => (0..9)
            .rev()
            .map(|place| ['.', 'O', 'X'][(key / 3u32.pow(place) % 3) as usize])
            .collect(),
    }
}

/// The grid under one of its eight symmetries, with a digit in base 3 for each cell: empty, O, X.
fn image(grid: &Grid, symmetry: u8) -> u32 {
    let variant = grid.variant();
    let mark = |cell: Cell| grid.mark(variant.image(cell, symmetry));
    variant.cells().fold(0, |image, cell| 3 * image + mark(cell).map_or(0, |side| 2 - side as u32))
}
