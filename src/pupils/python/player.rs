//! A pupil's function as a maker of moves: what it is told, and how its answer is read.

use super::messages::Signature;
use super::{Accident, Call, Dice, Halt, Program, PyValue, RunEnd, Tried};
use crate::chance::Chance;
use crate::engine::Budget;
use crate::rules::{Grid, LastStick, Move, Position};
use crate::strategy::{Fault, Strategy};
use rand::RngExt;
use serde_json::{Value as Json, json};
use std::path::PathBuf;
use std::sync::Arc;

/// What a class was told to write, and was given to write it with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conventions {
    /// The computer player's name, in place of `ordinateur` or `computer`.
    pub function: Option<String>,
    /// What stands for an empty cell.
    pub empty: String,
    /// The files and folders that are put beside every program.
    pub given: Vec<PathBuf>,
}

impl Conventions {
    /// The names that are looked for, in order.
    pub fn names(&self) -> Vec<&str> {
        match &self.function {
            Some(name) => vec![name],
            None => vec!["ordinateur", "computer"],
        }
    }
}

impl Default for Conventions {
    fn default() -> Self {
        Self { function: None, empty: "#".to_owned(), given: Vec::new() }
    }
}

/// The grid as the assignment has it: a list of rows.
pub fn cells(grid: &Grid, empty: &str) -> Json {
    let signs: Vec<_> = grid
        .variant()
        .cells()
        .map(|cell| grid.mark(cell).map_or(empty, |side| side.letter()))
        .collect();
    json!(signs.chunks(grid.variant().size().into()).collect::<Vec<_>>())
}

/// Why a pupil's computer gave no move.
#[derive(Clone, Debug, PartialEq)]
pub enum Mishap {
    Accident(Call, Accident),
    /// It returned this, which can't be played.
    Illegal(Call, String),
    NoComputer,
    /// The computer inside a whole program can't be brought to this position.
    OutOfStep,
    Halt(Halt),
}

impl Mishap {
    /// The mishap behind a fault, if it is a pupil's program's.
    pub fn of(fault: &Fault) -> Option<&Self> {
        match fault {
            Fault::Program(cause) => cause.downcast_ref(),
            _ => None,
        }
    }
}

impl From<Mishap> for Fault {
    fn from(mishap: Mishap) -> Self {
        match mishap {
            Mishap::Halt(Halt::Cancelled) => Self::Cancelled,
            mishap => Self::Program(Arc::new(mishap)),
        }
    }
}

impl From<Halt> for Fault {
    fn from(halt: Halt) -> Self {
        Mishap::Halt(halt).into()
    }
}

/// A function that plays.
#[derive(Clone, Debug)]
pub struct Computer {
    pub signature: Signature,
    pub empty: String,
}

impl Computer {
    /// The call that asks for a move. A parameter with a default keeps it, unless it stands for
    /// the mark, or for a rule that differs from the assignment's.
    pub fn call(&self, position: &Position, dice: Dice) -> Call {
        let (facts, usual) = match position {
            Position::Sticks(pile) => {
                let last_wins = pile.rules().last() == LastStick::Wins;
                let facts = [json!(pile.left()), json!(pile.rules().max_take()), json!(last_wins)];
                (facts, [json!(null), json!(3), json!(false)])
            }
            Position::Grid(grid) => {
                let mark = json!(grid.turn().letter());
                let facts = [cells(grid, &self.empty), mark, json!(grid.variant().align())];
                (facts, [json!(null), json!(null), json!(3)])
            }
        };
        let signature = &self.signature;
        let required = if signature.is_variadic { facts.len() } else { signature.required() };
        let mut arguments: Vec<_> = facts.iter().take(required).cloned().collect();
        let mut passed = arguments.len();
        for (at, default) in (required..).zip(&signature.defaults) {
            let is_mark = matches!(default.as_str(), Some("X" | "O"));
            if let Position::Grid(grid) = position
                && is_mark
                && !arguments.iter().any(Json::is_string)
            {
                arguments.push(json!(grid.turn().letter()));
                passed = arguments.len();
            } else if at == 0 || (at < facts.len() && *default == usual[at] && !default.is_null()) {
                arguments.push(facts[at].clone());
                if facts[at] != *default {
                    passed = arguments.len();
                }
            } else if default.is_array() || default.is_object() {
                // A list or a dictionary may be its memory, which a copy would not be.
                break;
            } else {
                arguments.push(default.clone());
            }
        }
        arguments.truncate(passed);
        Call { dice, ..Call::new(&signature.name, arguments) }
    }

    /// The move that a call gave. Fails if it gave none that is legal.
    pub fn read(call: &Call, ending: &RunEnd, position: &Position) -> Result<Move, Box<Mishap>> {
        let mishap = match ending {
            RunEnd::Returned(value) => match legal_move(value, position) {
                Some(played) => return Ok(played),
                None => Mishap::Illegal(call.clone(), describe(value)),
            },
            RunEnd::Accident(accident) => Mishap::Accident(call.clone(), accident.clone()),
            RunEnd::Waiting => Mishap::Accident(call.clone(), Accident::Asks { at: None }),
        };
        Err(mishap.into())
    }
}

fn legal_move(value: &PyValue, position: &Position) -> Option<Move> {
    let small = |number: &Json| u8::try_from(number.as_u64()?).ok();
    let played = match (position, &value.data) {
        (Position::Sticks(_), take) => Move::Take(small(take)?),
        (Position::Grid(_), Json::String(name)) => position.parse_move(name).ok()?,
        (Position::Grid(grid), Json::Array(pair)) if pair.len() == 2 => {
            Move::Mark(grid.variant().cell(small(&pair[0])?, small(&pair[1])?)?)
        }
        _ => return None,
    };
    position.play(played).is_ok().then_some(played)
}

/// With its type, where that may be what is wrong.
fn describe(value: &PyValue) -> String {
    match &value.data {
        Json::String(text) if text.parse::<u8>().is_err() => value.repr.clone(),
        Json::Null | Json::Array(_) => value.repr.clone(),
        number if number.is_i64() => value.repr.clone(),
        _ => format!("{} ({})", value.repr, value.type_name),
    }
}

/// A program that plays by its function. Each game starts it afresh.
pub struct Proxy {
    program: Program,
    computer: Computer,
    is_in_game: bool,
}

impl Proxy {
    pub fn new(program: Program, computer: Computer) -> Self {
        Self { program, computer, is_in_game: false }
    }

    fn ask(&mut self, position: &Position, dice: Dice) -> Tried<Result<Move, Box<Mishap>>> {
        let call = self.computer.call(position, dice);
        if !self.is_in_game || !self.program.is_loaded() {
            if let Err(accident) = self.program.load(&call.dice)? {
                return Ok(Err(Mishap::Accident(call, accident).into()));
            }
            self.is_in_game = true;
        }
        let called = self.program.call_again(&call, None)?;
        Ok(Computer::read(&call, &called.ending, position))
    }
}

impl Strategy for Proxy {
    fn begin_game(&mut self) {
        self.is_in_game = false;
    }

    fn choose(
        &mut self,
        position: &Position,
        budget: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        self.program.runner.budget = budget.clone();
        self.ask(position, Dice::seeded(chance.random()))?.map_err(|mishap| Fault::from(*mishap))
    }
}
