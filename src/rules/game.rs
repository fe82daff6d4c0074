//! A game as its start and its steps. Everything else is derived from those.

use super::{Move, Outcome, Position, Refusal, Side};

/// An end that the board doesn't show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This side gave up.
    Resigned(Side),
    /// Both players agreed to a draw.
    AgreedDraw,
}

/// A start, the legal moves played from it, and a cursor for undo. An ending is one last step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    ending: Option<Ending>,
    cursor: usize,
}

impl Game {
    /// A game in which nobody has moved.
    pub fn new(start: Position) -> Self {
        Self { start, moves: Vec::new(), ending: None, cursor: 0 }
    }

    /// A game of these moves, if they are legal.
    ///
    /// # Errors
    ///
    /// The [`Refusal`] of the first illegal move.
    pub fn replay(start: Position, moves: Vec<Move>) -> Result<Self, Refusal> {
        moves.iter().try_fold(start, |position, &played| position.play(played))?;
        Ok(Self { start, cursor: moves.len(), moves, ending: None })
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
        self.moves.len() + usize::from(self.ending.is_some())
    }

    /// Undoes or redoes up to this step.
    pub fn seek(&mut self, step: usize) {
        self.cursor = step.min(self.steps());
    }

    /// The same game with its cursor at this step.
    pub fn at(&self, step: usize) -> Self {
        Self { cursor: step.min(self.steps()), ..self.clone() }
    }

    /// The game as it was after this many moves, with nothing to redo.
    pub fn up_to(&self, step: usize) -> Self {
        let moves = self.at(step).moves().to_vec();
        Self { start: self.start, cursor: moves.len(), moves, ending: None }
    }

    /// The moves in force.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.cursor.min(self.moves.len())]
    }

    /// The resignation or agreement in force.
    pub fn ending(&self) -> Option<Ending> {
        self.ending.filter(|_| self.cursor == self.steps())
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
        match self.ending() {
            Some(Ending::Resigned(side)) => Some(Outcome::Won(side.other())),
            Some(Ending::AgreedDraw) => Some(Outcome::Draw),
            None => self.position().outcome(),
        }
    }

    /// Plays a move at the cursor, in place of any steps that were undone. Returns the new position.
    ///
    /// # Errors
    ///
    /// The [`Refusal`] of an illegal move, which changes nothing.
    #[doc(alias = "jouer")]
    pub fn play(&mut self, played: Move) -> Result<Position, Refusal> {
        let next = self.position().play(played)?;
        self.step(None)?;
        self.moves.push(played);
        Ok(next)
    }

    /// Ends the game at the cursor.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`] if it has already ended.
    pub fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        self.step(Some(ending))
    }

    fn step(&mut self, ending: Option<Ending>) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.moves.truncate(self.cursor);
        self.ending = ending;
        self.cursor += 1;
        Ok(())
    }
}
