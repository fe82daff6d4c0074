//! How one program is played: the way in, what to type for a move, and how to read what it shows.

use super::notation::Notation;
use super::observe::{self, NAMES, Reader};
use crate::pupils::python::{Dice, Question, Run};
use crate::rules::{Game, LastStick, Move, Position, Side, Sticks, SticksRules, Variant};

/// The moves that a program takes.
#[derive(Clone, Debug)]
pub enum Moves {
    Cells {
        notation: Notation,
        /// For each cell, row by row, the notation's number for it.
        numbers: Vec<usize>,
    },
    Takes {
        /// From the smallest up.
        allowed: Vec<u8>,
        /// One of those that it offers, and refuses.
        refused: Option<u8>,
    },
}

/// What is typed for a move, besides its cell or its take.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manner {
    /// What comes before it on its line, such as `put `.
    pub command: String,
    /// The answer to a question between two moves, after each side's: a mark, or a confirmation.
    pub aside: Option<[&'static str; 2]>,
}

impl Manner {
    pub fn with_command(&self, mut keys: Vec<String>) -> Vec<String> {
        keys[0].insert_str(0, &self.command);
        keys
    }

    pub fn aside_after(&self, side: Side) -> Option<&'static str> {
        self.aside.map(|answers| answers[side as usize])
    }

    /// All the answers of a move by this side.
    pub fn whole_move(&self, keys: Vec<String>, side: Side) -> Vec<String> {
        let mut keys = self.with_command(keys);
        keys.extend(self.aside_after(side).map(str::to_owned));
        keys
    }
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
    pub moves: Moves,
    pub manner: Manner,
    pub reader: Reader,
    /// The questions at which a move has been seen to be taken.
    pub questions: Vec<Question>,
    /// The question that the manner's aside answers.
    pub aside_question: Option<Question>,
}

impl Dialect {
    /// For two people, who type their moves in the plainest manner.
    pub fn new(dice: Dice, opening: &Run, game: Game, moves: Moves, reader: Reader) -> Self {
        Self {
            opening: opening.clone(),
            dice,
            game,
            computer: None,
            moves,
            manner: Manner::default(),
            reader,
            questions: opening.question().into_iter().cloned().collect(),
            aside_question: None,
        }
    }

    pub fn way_in(&self) -> &[String] {
        &self.opening.keys
    }

    /// The names that were typed on the way in.
    pub fn names(&self) -> Vec<&'static str> {
        NAMES.into_iter().filter(|name| self.way_in().iter().any(|key| key == name)).collect()
    }

    /// The full heap, in a game of sticks.
    pub fn heap(&self) -> Option<Sticks> {
        match self.game.start() {
            Position::Sticks(heap) => Some(heap),
            Position::Grid(_) => None,
        }
    }

    /// Whether the number of sticks was typed on the way in.
    pub fn has_chosen_heap(&self) -> bool {
        self.heap().is_some_and(|heap| self.way_in().contains(&heap.left().to_string()))
    }

    /// Whether its heap is the assignment's, so that its other rules should be too.
    pub fn has_usual_heap(&self) -> bool {
        let usual = SticksRules::default().count();
        self.heap().is_some_and(|heap| heap.left() == usual) && !self.has_chosen_heap()
    }

    /// Whether it leaves out a take below its largest, which our own rules can't.
    pub fn has_gaps(&self) -> bool {
        let Moves::Takes { allowed, .. } = &self.moves else { return false };
        allowed.last().is_some_and(|&largest| usize::from(largest) > allowed.len())
    }

    pub fn variant(&self) -> Option<Variant> {
        match self.game.start() {
            Position::Grid(grid) => Some(grid.variant()),
            Position::Sticks(_) => None,
        }
    }

    pub fn is_larger_grid(&self) -> bool {
        self.variant().is_some_and(|variant| variant != Variant::CLASSIC)
    }

    /// The same way to play, with this rule for the last stick.
    pub fn with_last_stick(self, last: LastStick) -> Self {
        let Some(heap) = self.heap() else { return self };
        let rules = SticksRules::new(heap.left(), heap.rules().max_take(), last).ok();
        match rules.and_then(|rules| Game::replay(rules.into(), self.game.moves().to_vec()).ok()) {
            Some(game) => Self { game, ..self },
            None => self,
        }
    }

    /// The legal moves that the program is known to take.
    pub fn moves_in(&self, position: &Position) -> Vec<Move> {
        let mut moves = position.moves();
        if let Moves::Takes { allowed, refused } = &self.moves {
            let is_taken = |take| allowed.contains(&take) && Some(take) != *refused;
            moves.retain(|played| matches!(played, Move::Take(take) if is_taken(*take)));
        }
        moves
    }

    /// The notation, and its number for this move's cell.
    pub fn cell_of(&self, played: Move) -> Option<(&Notation, usize)> {
        let Moves::Cells { notation, numbers } = &self.moves else { return None };
        let cell = played.cell()?;
        let place = usize::from(cell.row()) * numbers.len().isqrt() + usize::from(cell.column());
        Some((notation, numbers[place]))
    }

    /// Whether this move lands elsewhere than the grid's own labels say.
    pub fn is_mislabelled(&self, played: Move) -> bool {
        let (Some(layout), Some((notation, number)), Some(cell)) =
            (self.reader.layout(), self.cell_of(played), played.cell())
        else {
            return false;
        };
        match notation {
            Notation::Single(keys) => layout.contradicts_key(cell, keys, number),
            Notation::Pair { axes, .. } => {
                let parts = [number / axes[1].len(), number % axes[1].len()];
                axes.iter().zip(parts).any(|(axis, part)| layout.contradicts_row(cell, axis, part))
            }
        }
    }

    /// What to type for this move, up to its aside.
    pub fn keys(&self, played: Move) -> Vec<String> {
        self.manner.with_command(match self.cell_of(played) {
            Some((notation, number)) => notation.keys(number),
            None => vec![played.to_string()],
        })
    }

    pub fn asks_move(&self, question: &Question) -> bool {
        self.questions.iter().any(|known| observe::is_same_question(known, question))
    }

    pub fn waits_for_move(&self, run: &Run) -> bool {
        run.question().is_some_and(|question| self.asks_move(question))
    }

    pub fn waits_for_aside(&self, run: &Run) -> bool {
        let (Some(aside), Some(asked)) = (&self.aside_question, run.question()) else {
            return false;
        };
        !self.asks_move(asked)
            && (aside.site == asked.site || observe::is_worded_alike(aside, asked))
    }
}
