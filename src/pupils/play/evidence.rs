//! All that comes out of playing a program. It holds no text to read, and nothing that can run.

use super::bout::BoutState;
use super::observe::{Claim, Named, SeenToss, Sight};
use crate::pupils::python::Accident;
use crate::pupils::verdict::{Coverage, Example, WrongAnswer};
use crate::rules::{Game, Side};

/// What was tried, and whether that is all that was planned.
#[derive(Clone, Debug)]
pub struct Sample<T> {
    pub items: Vec<T>,
    pub coverage: Coverage,
}

#[derive(Clone, Debug)]
pub struct Evidence {
    /// The side of the program's own computer, if it was played against that.
    pub computer: Option<Side>,
    pub games: Sample<Played>,
    pub illegal_moves: Sample<Attempt>,
    pub typos: Sample<Attempt>,
    /// A take that it offers, and refuses.
    pub refused_take: Option<(u8, Example)>,
    /// The last stick wins, and nothing says that it should.
    pub has_unstated_rule: bool,
    /// `None` if it has no toss between two people. Each throw has an example.
    pub toss: Option<(SeenToss, Vec<Example>)>,
    /// The games on each larger grid that it offers.
    pub larger_grids: Vec<Sample<Played>>,
    /// `None` at sticks, where `jouer` answers for it.
    pub opening: Option<Opening>,
}

/// How a game on a grid is introduced.
#[derive(Clone, Debug)]
pub struct Opening {
    pub typed_names: usize,
    /// How many of those it prints.
    pub used_names: usize,
    /// `None` if its grid can't be read.
    pub has_labels: Option<bool>,
    /// Whether it may draw who starts in a way that we can't follow.
    pub may_toss: bool,
    pub example: Example,
}

/// A legal game.
#[derive(Clone, Debug)]
pub struct Played {
    /// With the rest of its moves, if the program stopped where they were forced.
    pub game: Game,
    pub status: BoutState,
    pub turns: Vec<Turn>,
    /// What its end says.
    pub claim: Claim,
    /// The words of that end, to quote.
    pub result: String,
    /// Whether the computer's last move went unseen, and could have been another.
    pub is_reply_guessed: bool,
    pub example: Example,
}

/// A time when the program asked for a move.
#[derive(Clone, Debug)]
pub struct Turn {
    /// How many keys came before it, and how many moves.
    pub keys: usize,
    pub moves: usize,
    pub called: Named,
    pub view: Sight,
    /// The same for two screens that show the same.
    pub look: u32,
}

impl Played {
    pub fn example_at(&self, turn: &Turn) -> Example {
        self.example.up_to(turn.keys, turn.moves)
    }
}

/// A wrong answer in place of a move.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub answer: WrongAnswer,
    pub effect: Effect,
    pub example: Example,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The game went on exactly as without it.
    AskedAgain,
    Crashed(Accident),
    Ended,
    CostTheTurn,
    ChangedTheGame,
    Unread,
}
