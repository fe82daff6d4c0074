//! A game as its start and its moves. Everything else is derived from those.

use super::{Move, Outcome, Position, Refusal, Side};

/// A start, the legal moves played from it, and a cursor for undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    cursor: usize,
}

impl Game {
    /// A game in which nobody has moved.
    pub fn new(start: Position) -> Self {
        Self { start, moves: Vec::new(), cursor: 0 }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// How many steps are in force. Those after it were undone, and can be redone.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// How many steps there are, undone ones included.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// Undoes or redoes up to this step.
    pub fn seek(&mut self, step: usize) {
        self.cursor = step.min(self.steps());
    }

    /// The moves in force.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.cursor]
    }

    /// The moves in force, each with the side that played it.
    pub fn turns(&self) -> impl Iterator<Item = (Side, Move)> {
        self.moves().iter().enumerate().map(|(step, &played)| (self.turn_at(step), played))
    }

    /// The side to move after this many steps.
    pub fn turn_at(&self, step: usize) -> Side {
        let first = self.start.turn();
        if step.is_multiple_of(2) { first } else { first.other() }
    }

    /// The position after this many steps.
    pub fn position_at(&self, step: usize) -> Position {
        self.moves.iter().take(step).fold(self.start, |position, &played| {
            position.play(played).expect("a game holds only legal moves")
        })
    }

    /// The position at the cursor.
    pub fn position(&self) -> Position {
        self.position_at(self.cursor)
    }

    /// How the game ended, if it has at the cursor.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// Plays a move at the cursor, in place of any that were undone.
    #[doc(alias = "jouer")]
    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        self.position().play(played)?;
        self.moves.truncate(self.cursor);
        self.moves.push(played);
        self.cursor += 1;
        Ok(())
    }
}
