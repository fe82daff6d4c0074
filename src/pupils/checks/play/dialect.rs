//! How one program is played: what to type, and how to read what it shows.

use super::heap::Gauge;
use super::notation::Notation;
use crate::pupils::checks::board::{Cells, Layout};
use crate::pupils::checks::words;
use crate::pupils::python::{Dice, Question, Run, Screen};
use crate::rules::{Game, LastStick, Move, Position, Side, SticksRules};
use std::collections::HashSet;

/// The names that we give, in order.
pub const NAMES: [&str; 4] = ["Ann", "Tom", "Eva", "Max"];

#[derive(Clone, Debug)]
pub enum Reader {
    Grid {
        layout: Layout,
        notation: Notation,
        /// For each cell, row by row, the notation's number for it.
        numbers: Vec<usize>,
        /// The sign of each side. The second is learned from its first move.
        marks: [Option<char>; 2],
    },
    /// It has no gauge if the heap is never shown, or can't be read.
    Heap(Vec<Gauge>),
}

/// A position as a program shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shown {
    Cells(Cells),
    Count(i32),
}

#[derive(Clone, Debug)]
pub struct Dialect {
    /// The run up to the question for the person's first move.
    pub opening: Run,
    /// They make the opening's draws fall as they did.
    pub dice: Dice,
    /// The game so far: the computer may have begun.
    pub game: Game,
    /// The side of the program's own computer, if it plays.
    pub computer: Option<Side>,
    pub reader: Reader,
    /// The questions at which a move has been seen to be taken.
    pub questions: HashSet<Question>,
    /// A legal take that it refuses.
    pub refuses: Option<u8>,
}

impl Dialect {
    pub fn way_in(&self) -> &[String] {
        &self.opening.keys
    }

    /// The names that were typed on the way in.
    pub fn names(&self) -> Vec<&'static str> {
        NAMES.into_iter().filter(|name| self.way_in().iter().any(|key| key == name)).collect()
    }

    /// Whether the number of sticks was typed on the way in.
    pub fn has_chosen_heap(&self) -> bool {
        matches!(self.game.start(), Position::Sticks(heap) if self.way_in().contains(&heap.left().to_string()))
    }

    /// The same way to play, with this rule for the last stick.
    pub fn with_last_stick(self, last: LastStick) -> Self {
        let Position::Sticks(heap) = self.game.start() else { return self };
        let rules = SticksRules::new(heap.left(), heap.rules().max_take(), last).ok();
        match rules.and_then(|rules| Game::replay(rules.into(), self.game.moves().to_vec()).ok()) {
            Some(game) => Self { game, ..self },
            None => self,
        }
    }

    /// All the modes of one program end alike.
    pub fn with_last_stick_of(self, other: &Self) -> Self {
        match other.game.start() {
            Position::Sticks(heap) => self.with_last_stick(heap.rules().last()),
            Position::Grid(_) => self,
        }
    }

    /// What to type for this move.
    pub fn keys(&self, played: Move) -> Vec<String> {
        match (&self.reader, played, self.game.start()) {
            (Reader::Grid { notation, numbers, .. }, Move::Mark(cell), Position::Grid(grid)) => {
                let place = cell.row() * grid.variant().size() + cell.column();
                notation.keys(numbers[usize::from(place)])
            }
            _ => vec![played.to_string()],
        }
    }

    /// The positions in this screen, in order.
    pub fn read(&self, text: &str) -> Vec<Shown> {
        match &self.reader {
            Reader::Grid { layout, .. } => {
                layout.read(text).into_iter().map(Shown::Cells).collect()
            }
            Reader::Heap(gauges) => {
                Gauge::read_all(gauges, text).into_iter().map(Shown::Count).collect()
            }
        }
    }

    /// The position that a screen ends on.
    pub fn last_shown(&self, screen: &Screen) -> Option<Shown> {
        self.read(&screen.text).pop()
    }

    pub fn mark(&self, side: Side) -> Option<char> {
        match &self.reader {
            Reader::Grid { marks, .. } => marks[usize::from(side == Side::Second)],
            Reader::Heap(_) => None,
        }
    }

    /// How it should show this position.
    pub fn shown(&self, position: &Position) -> Shown {
        match position {
            Position::Sticks(heap) => Shown::Count(heap.left().into()),
            Position::Grid(grid) => {
                let sign = |cell| grid.mark(cell).map(|side| self.mark(side).unwrap_or('\0'));
                Shown::Cells(grid.variant().cells().map(sign).collect())
            }
        }
    }

    /// Takes the first sign that is no known mark for that of the side that has none yet.
    pub fn learn_marks(&mut self, text: &str) {
        let Reader::Grid { layout, marks, .. } = &mut self.reader else { return };
        let mut signs = layout.read(text).into_iter().flatten().flatten();
        if let Some(sign) = signs.find(|sign| !layout.marks.contains(sign))
            && let Some(unknown) = marks.iter_mut().find(|mark| mark.is_none())
        {
            *unknown = Some(sign);
            layout.marks.push(sign);
        }
    }

    /// Whether this question is known to ask for a move. A game that goes on by recursion reaches
    /// the same `input` by other lines.
    pub fn asks_move(&self, question: &Question) -> bool {
        self.questions.iter().any(|known| {
            known.site == question.site
                || (known.line == question.line && is_worded_alike(&known.prompt, &question.prompt))
        })
    }

    pub fn waits_for_move(&self, run: &Run) -> bool {
        run.question().is_some_and(|question| self.asks_move(question))
    }
}

/// Whether two prompts differ only in their numbers and in whom they name.
pub fn is_worded_alike(one: &str, other: &str) -> bool {
    let shape = |prompt: &str| {
        words::shape(&NAMES.iter().fold(prompt.to_owned(), |text, name| text.replace(name, "")))
    };
    shape(one) == shape(other)
}
