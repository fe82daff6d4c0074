//! Every position that a machine may meet, up to symmetry, and where each move leads.

use super::{Finish, Kind};
use crate::rules::{Cell, Grid, LastStick, Move, Outcome, Position, Side, SticksRules, Variant};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The most sticks in a lesson.
pub const MOST_CUPS: u8 = 21;

/// Where a move leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Station(usize),
    /// The end, for the side that moved.
    End(Finish),
}

/// A move that differs from the others by more than a turn or a flip.
#[derive(Clone, Debug)]
pub struct Choice {
    pub played: Move,
    pub next: Next,
    /// How many legal moves it stands for.
    pub copies: u32,
}

/// A position that has a cup or a matchbox.
#[derive(Clone, Debug)]
pub struct Station {
    pub position: Position,
    /// The same for all its mirror images: the number of sticks, or the cells row by row.
    pub name: String,
    pub choices: Vec<Choice>,
}

/// The stations of one game.
#[derive(Debug)]
pub struct Course {
    pub stations: Vec<Station>,
    by_name: HashMap<String, usize>,
}

impl Course {
    /// The course of this kind of machine.
    pub fn of(kind: Kind) -> &'static Self {
        static CUPS: LazyLock<Course> = LazyLock::new(|| Course::explore(Course::pile(MOST_CUPS)));
        static MATCHBOXES: LazyLock<Course> =
            LazyLock::new(|| Course::explore(Variant::CLASSIC.into()));
        match kind {
            Kind::Cups => &CUPS,
            Kind::Matchboxes => &MATCHBOXES,
        }
    }

    /// The start of a lesson with this many sticks.
    pub fn pile(count: u8) -> Position {
        SticksRules::new(count, 3, LastStick::Loses).unwrap_or_default().into()
    }

    fn explore(start: Position) -> Self {
        let mut course = Self { stations: Vec::new(), by_name: HashMap::new() };
        course.visit(start);
        course
    }

    fn visit(&mut self, position: Position) -> usize {
        let own_name = name(&position);
        if let Some(&known) = self.by_name.get(&own_name) {
            return known;
        }
        let mut choices: Vec<(String, Choice)> = Vec::new();
        for (played, after) in position
            .moves()
            .into_iter()
            .filter_map(|played| Some((played, position.play(played).ok()?)))
        {
            let after_name = name(&after);
            if let Some((_, twin)) = choices.iter_mut().find(|(other, _)| *other == after_name) {
                twin.copies += 1;
                continue;
            }
            let next = after.outcome().map_or_else(
                || Next::Station(self.visit(after)),
                |outcome| Next::End(Finish::of(outcome, position.turn())),
            );
            choices.push((after_name, Choice { played, next, copies: 1 }));
        }
        self.by_name.insert(own_name.clone(), self.stations.len());
        self.stations.push(Station {
            position,
            name: own_name,
            choices: choices.into_iter().map(|(_, choice)| choice).collect(),
        });
        self.stations.len() - 1
    }

    /// The station of a position that is still in play.
    pub fn station_of(&self, position: &Position) -> Option<usize> {
        self.by_name.get(&name(position)).copied()
    }

    /// The move in `position` that is this choice of its station, turned to match.
    pub fn turned(&self, position: &Position, choice: usize) -> Option<Move> {
        let station = &self.stations[self.station_of(position)?];
        let wanted = name(&station.position.play(station.choices.get(choice)?.played).ok()?);
        position
            .moves()
            .into_iter()
            .find(|&played| position.play(played).is_ok_and(|after| name(&after) == wanted))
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

fn name(position: &Position) -> String {
    match position {
        Position::Sticks(pile) => pile.left().to_string(),
        Position::Grid(grid) => {
            (0..8).map(|symmetry| image(grid, symmetry)).min().unwrap_or_default()
        }
    }
}

/// The grid's cells under one of its eight symmetries.
fn image(grid: &Grid, symmetry: u8) -> String {
    let flip =
        |at: u8, bit: u8| if symmetry & bit == 0 { at } else { grid.variant().size() - 1 - at };
    let mark = |cell: Cell| {
        let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
        grid.mark(if symmetry < 4 {
            grid.variant().cell(row, column)
        } else {
            grid.variant().cell(column, row)
        }?)
    };
    grid.variant().cells().map(|cell| mark(cell).map_or(".", Side::letter)).collect()
}
