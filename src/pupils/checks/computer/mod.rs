//! Judges a pupil's computer player: a function, or the one inside a whole program.

mod explore;
mod function;
mod inside;
mod modes;
mod sparring;

use crate::engine::{Budget, Level, known};
use crate::pupils::Setup;
use crate::pupils::assignment;
use crate::pupils::hand_ins::Script;
use crate::pupils::play::Playtest;
use crate::pupils::python::{
    Accident, Call, Computer, Dice, Loaded, Mishap, Program, Proxy, Python, Tried,
};
use crate::pupils::verdict::{Reason, Transcript};
use crate::rules::{Game, Move, Position, Side};
use crate::strategy::Strategy;
use function::Repertoire;
use inside::InsideComputer;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What a computer player is worth, from the worst up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rating {
    Missing,
    Error,
    TooSlow,
    Illegal,
    Unclear,
    Flawed,
    Unbeaten,
    Flawless,
}

impl Rating {
    pub fn of(mishap: &Mishap) -> Self {
        match mishap {
            Mishap::NoComputer => Self::Missing,
            Mishap::Illegal(..) => Self::Illegal,
            Mishap::Accident(_, accident) => Self::of_accident(accident),
            Mishap::OutOfStep | Mishap::Halt(_) => Self::Unclear,
        }
    }

    fn of_accident(accident: &Accident) -> Self {
        match accident {
            Accident::TooSlow { .. } => Self::TooSlow,
            Accident::Blocked { .. } => Self::Error,
            _ if accident.is_ours() => Self::Unclear,
            _ => Self::Error,
        }
    }

    /// Whether it may fail to finish a game.
    pub fn is_unreliable(self) -> bool {
        self <= Self::Unclear
    }
}

/// The reason for a rating.
#[derive(Clone, Debug)]
pub enum Finding {
    Mishap(Mishap),
    /// The file, or the whole program, stopped so.
    Accident(Accident),
    /// Inside its program, it passed, took a marked cell, or took more than it may.
    IllegalInside,
    /// In this position it made a move that loses, where another doesn't.
    Slip {
        position: Position,
        played: Move,
        better: Move,
    },
    /// Each position that it can meet was tried, with every outcome of its draws.
    Flawless {
        positions: usize,
    },
    /// No fault was found, but not all could be tried.
    Unbeaten {
        positions: usize,
    },
    /// Its half-points out of `games` games against each level, and whether a loss was its fault.
    Sparred {
        half_points: Vec<(Level, usize)>,
        games: usize,
        is_beaten: bool,
    },
    Unclear(Reason),
}

/// Where the computer was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Named,
    /// The one function that fits has this name.
    Guessed(String),
    Inside,
}

/// What is needed to play against it.
#[derive(Clone, Debug)]
pub enum Rival {
    Function { computer: Computer, repertoire: Option<Arc<Repertoire>> },
    Inside(InsideComputer),
}

impl Rival {
    /// A player that runs the file.
    /// Fails if Python doesn't start.
    pub fn start(
        &self,
        python: &Python,
        script: &Script,
        setup: &Setup,
        budget: &Budget,
    ) -> Tried<Box<dyn Strategy + Send>> {
        let program = setup.open(python, script, budget)?;
        Ok(match self {
            Self::Function { computer, .. } => Box::new(Proxy::new(program, computer.clone())),
            Self::Inside(inside) => Box::new(inside.player(program)),
        })
    }

    /// The game and the side that it is bound to, if it can't play any other.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn seat(&self) -> Option<(Position, Side)> {
        match self {
            Self::Function { .. } => None,
            Self::Inside(inside) => Some(inside.seat()),
        }
    }

    /// A player that repeats the answers that it gave while it was judged, if they are all there.
    pub fn recorded(&self) -> Option<Box<dyn Strategy + Send>> {
        match self {
            Self::Function { repertoire: Some(repertoire), .. } => {
                Some(Box::new(repertoire.player()))
            }
            _ => None,
        }
    }

    /// The function that has one of the expected names, without judging it.
    /// Fails if Python doesn't start.
    pub fn named(program: &mut Program, setup: &Setup) -> Tried<Result<Self, Box<Mishap>>> {
        let loaded = program.load(&Dice::seeded(setup.seed))?.unwrap_or_default();
        let mishap = match (named(program, &loaded, setup), program.outline().broken.first()) {
            (Some(computer), _) => return Ok(Ok(Self::Function { computer, repertoire: None })),
            (None, Some(broken)) => {
                Mishap::Accident(Call::new("", Vec::new()), broken.accident.clone())
            }
            (None, None) => Mishap::NoComputer,
        };
        Ok(Err(mishap.into()))
    }
}

/// A computer player's rating, with its evidence.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub finding: Finding,
    /// A shortest game that shows the fault, and the program's side in it.
    pub game: Option<(Game, Side)>,
    /// That game on the console, for a computer inside a program.
    pub transcript: Option<Transcript>,
    /// Whether the fault shows in some runs only.
    pub is_occasional: bool,
    pub origin: Origin,
    pub rival: Option<Rival>,
}

impl From<Finding> for Judgement {
    fn from(finding: Finding) -> Self {
        Self {
            finding,
            game: None,
            transcript: None,
            is_occasional: false,
            origin: Origin::Named,
            rival: None,
        }
    }
}

impl Judgement {
    pub fn rating(&self) -> Rating {
        self.finding.rating()
    }
}

impl Finding {
    fn rating(&self) -> Rating {
        match self {
            Finding::Mishap(mishap) => Rating::of(mishap),
            Finding::Accident(accident) => Rating::of_accident(accident),
            Finding::IllegalInside => Rating::Illegal,
            Finding::Slip { .. } | Finding::Sparred { is_beaten: true, .. } => Rating::Flawed,
            Finding::Flawless { .. } => Rating::Flawless,
            Finding::Unbeaten { .. } | Finding::Sparred { .. } => Rating::Unbeaten,
            Finding::Unclear(_) => Rating::Unclear,
        }
    }
}

/// The named function if there is one, else the program's own computer, else a function that fits.
pub fn judge(
    program: &mut Program,
    loaded: &Result<Loaded, Accident>,
    play: Option<&Playtest>,
    setup: &Setup,
    budget: &Budget,
) -> Tried<Judgement> {
    let names = setup.conventions.names();
    if let Some(accident) = names.iter().find_map(|name| program.outline().syntax_error(name)) {
        return Ok(Finding::Accident(accident.clone()).into());
    }
    let loaded = match loaded {
        Ok(loaded) => loaded,
        Err(accident) => return Ok(Finding::Accident(accident.clone()).into()),
    };
    let inside = |program: &mut Program| match play {
        Some(play) => modes::judge(program, play, setup),
        None => Ok(None),
    };
    if let Some(computer) = named(program, loaded, setup) {
        let is_told_nothing = computer.signature.parameters.is_empty();
        let judgement = judge_function(program, computer, setup, budget)?;
        // A function that fails when it is called our way may be called otherwise by its program.
        if judgement.rating().is_unreliable() || is_told_nothing {
            return Ok(inside(program)?.unwrap_or(judgement));
        }
        return Ok(judgement);
    }
    if let Some(inside) = inside(program)? {
        return Ok(inside);
    }
    match guess(program, loaded, play, setup)? {
        Some(computer) => {
            let origin = Origin::Guessed(computer.signature.name.clone());
            let judgement = judge_function(program, computer, setup, budget)?;
            // A game that we could not play may have other rules than ours.
            if play.is_some_and(Playtest::is_unfollowed) && judgement.rating() < Rating::Unbeaten {
                return Ok(Finding::Unclear(Reason::NoGame).into());
            }
            Ok(Judgement { origin, ..judgement })
        }
        None if play.is_some_and(Playtest::is_unfollowed) => {
            Ok(Finding::Unclear(Reason::NoGame).into())
        }
        None => Ok(Finding::Mishap(Mishap::NoComputer).into()),
    }
}

fn named(program: &Program, loaded: &Loaded, setup: &Setup) -> Option<Computer> {
    let is_empty =
        |name| program.outline().function(name).is_some_and(|function| !function.is_written);
    let mut names = setup.conventions.names().into_iter().filter(|name| !is_empty(name));
    let signature = names.find_map(|name| loaded.signature(name))?.clone();
    Some(Computer { signature, empty: setup.conventions.empty.clone() })
}

fn judge_function(
    program: &mut Program,
    computer: Computer,
    setup: &Setup,
    budget: &Budget,
) -> Tried<Judgement> {
    let (mut judgement, repertoire) = if known::is_small(&setup.start) {
        function::judge(program, &computer, setup)?
    } else {
        (sparring::judge(program, &computer, setup, budget)?, None)
    };
    if let Finding::Mishap(Mishap::Accident(_, accident)) = &judgement.finding
        && let Some(name) = accident.undefined_name()
        && program.outline().shared_names.contains(name)
    {
        judgement = Finding::Unclear(Reason::NeedsName(name.to_owned())).into();
    }
    judgement.rival = Some(Rival::Function { computer, repertoire });
    Ok(judgement)
}

/// The one function that gives legal moves, other than a helper of another or of a game for two.
fn guess(
    program: &mut Program,
    loaded: &Loaded,
    play: Option<&Playtest>,
    setup: &Setup,
) -> Tried<Option<Computer>> {
    let outline = program.outline().clone();
    let mut in_use = std::collections::BTreeSet::new();
    for task in
        assignment::tasks(setup.start.kind()).iter().filter(|task| task.name != assignment::ENTRY)
    {
        in_use.extend(outline.reach_of(task.name));
    }
    if play.is_some_and(Playtest::has_begun) {
        in_use.extend(outline.reach(&outline.main));
        in_use.extend(outline.reach_of(assignment::ENTRY));
    }
    let mut fitting = Vec::new();
    for signature in &loaded.functions {
        let name = signature.name.as_str();
        let is_candidate = (1..=3).contains(&signature.required())
            && !assignment::is_task(name)
            && !in_use.contains(name)
            && !outline.reach_of(name).contains("input");
        let computer =
            Computer { signature: signature.clone(), empty: setup.conventions.empty.clone() };
        if is_candidate && fits(program, &computer, setup)? {
            fitting.push(computer);
        }
    }
    let names: Vec<_> = fitting.iter().map(|computer| computer.signature.name.clone()).collect();
    fitting.retain(|computer| {
        let name = computer.signature.name.as_str();
        !names.iter().any(|other| other != name && outline.reach_of(other).contains(name))
    });
    Ok(if fitting.len() == 1 { fitting.pop() } else { None })
}

/// Whether it gives a legal move in a few positions, and does more than give the largest take.
fn fits(program: &mut Program, computer: &Computer, setup: &Setup) -> Tried<bool> {
    let first_moves =
        std::iter::successors(Some(setup.start), |position| position.successors().next());
    let positions: Vec<_> = match setup.start {
        Position::Sticks(_) => first_moves.take(8).collect(),
        // Late enough for a search to be quick.
        Position::Grid(_) => first_moves.skip(3).take(3).collect(),
    };
    let mut is_always_largest = matches!(setup.start, Position::Sticks(_));
    for (seed, position) in
        (0..).zip(positions).filter(|(_, position)| position.outcome().is_none())
    {
        let call = computer.call(&position, Dice::seeded(seed));
        match Computer::read(&call, &program.call(&call)?.ending, &position) {
            Ok(played) => is_always_largest &= position.moves().last() == Some(&played),
            Err(_) => return Ok(false),
        }
    }
    Ok(!is_always_largest)
}
