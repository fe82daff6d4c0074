//! A move, what it does, and what is proven of it.

use super::threat::open_lines;
use super::{Attack, Defence, Idea, Reading, Threat};
use crate::engine::{Analysis, Engine, Threats, Value};
use crate::rules::{Cell, Grid, Move, Position};

/// How much of a hint is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub enum HintStep {
    /// What to look for.
    Idea,
    /// Where to look.
    Place,
    /// The move.
    Move,
}

/// What is proven of an advised move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Worth {
    /// It wins, and starts these moves, in which every reply is forced, and which end with a fork.
    Chain(Vec<Cell>),
    /// It wins.
    Wins,
    /// It draws, and every other move loses.
    OnlyDraw,
    /// It draws, and no move wins.
    Draws,
    /// Every move loses.
    Lost,
    /// It looks best, but the position isn't proven.
    Guess,
    /// It does what was asked, and nothing more is claimed.
    Answer,
}

/// The coach's advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move to play.
    pub played: Move,
    /// What it does.
    pub reading: Reading,
    /// What is proven of it.
    pub worth: Worth,
}

impl Hint {
    /// The advice that goes with an analysis of this position.
    pub fn new(position: &Position, analysis: &Analysis, engine: &Engine) -> Option<Self> {
        let plain = match position {
            Position::Grid(grid) => plain_move(grid, analysis, engine),
            Position::Sticks(_) => None,
        };
        match plain {
            Some((cell, worth)) => Self::of(position, Move::Mark(cell), worth),
            None => Self::of(position, analysis.best, Worth::of(analysis)),
        }
    }

    /// The advice to play this move. `None` if it is illegal.
    pub(super) fn of(position: &Position, played: Move, worth: Worth) -> Option<Self> {
        Some(Self { played, reading: Reading::of(position, played)?, worth })
    }

    /// The same move, as the answer to a threat that only a search shows.
    pub(super) fn against(mut self, threat: Threat) -> Self {
        if let Reading::Mark { defence: defence @ None, .. } = &mut self.reading {
            *defence = Some(Defence::Stops(threat));
        }
        self
    }

    /// Whether it is proven to win.
    pub fn wins(&self) -> bool {
        matches!(self.worth, Worth::Chain(_) | Worth::Wins)
    }

    /// The threat that the move answers, unless a win of its own comes first.
    pub fn defence(&self) -> Option<&Defence> {
        let is_forced = |defence: &&Defence| defence.threat().idea == Idea::Four;
        self.reading.defence().filter(|defence| !self.wins() || is_forced(defence))
    }

    /// Where to look: the line through the move that has most to do with it.
    pub fn place(&self, grid: &Grid) -> Vec<Cell> {
        let Some(cell) = self.played.cell() else { return Vec::new() };
        let spoils = matches!(self.reading, Reading::Mark { attack: Attack::Spoils(_), .. });
        let side =
            if self.defence().is_some() || spoils { grid.turn().other() } else { grid.turn() };
        let fullest = open_lines(grid, side, cell).max_by_key(|(_, marks)| marks.len());
        let any = || grid.variant().lines().find(|line| line.contains(&cell));
        fullest.map(|(line, _)| line).or_else(any).unwrap_or_default()
    }
}

impl Worth {
    /// That of the analysis's own choice.
    fn of(analysis: &Analysis) -> Self {
        let others = analysis.moves.iter().filter(|entry| entry.played != analysis.best);
        let losing = others.filter(|entry| matches!(entry.value, Value::Loss { .. })).count();
        match analysis.value {
            Value::Win { .. } => Self::Wins,
            Value::Loss { .. } => Self::Lost,
            Value::Draw if losing > 0 && losing + 1 == analysis.moves.len() => Self::OnlyDraw,
            Value::Draw => Self::Draws,
            Value::Unknown { .. } => Self::Guess,
        }
    }

    /// That of a win by these forced moves.
    pub(super) fn of_sequence(sequence: Vec<Cell>) -> Self {
        if sequence.len() > 1 { Self::Chain(sequence) } else { Self::Wins }
    }
}

/// A move that needs no search to be seen as right.
fn plain_move(grid: &Grid, analysis: &Analysis, engine: &Engine) -> Option<(Cell, Worth)> {
    let mover = grid.turn();
    if let Some(cell) = grid.winning_cells(mover).next() {
        return Some((cell, Worth::Wins));
    }
    let is_quickest = |sequence: &Vec<Cell>| {
        analysis.value.plies().is_none_or(|plies| sequence.len() + 2 <= plies.into())
    };
    if let Some(sequence) = engine.forced_sequence(grid, mover).filter(is_quickest) {
        return Some((sequence[0], Worth::of_sequence(sequence)));
    }
    // Where all loses, a search has no reason to prefer the block.
    let is_lost = matches!(analysis.value, Value::Loss { .. });
    let is_forced = grid.winning_cells(mover.other()).next().is_some();
    let block = block(grid, analysis.best.cell()).filter(|_| is_lost || is_forced)?;
    Some((block, if is_lost { Worth::Lost } else { Worth::Answer }))
}

/// The plain answer to the other side's urgent threat, if it has one: `liked` if that will do.
/// Where no move stops it all, it is one that stops a part.
pub(super) fn block(grid: &Grid, liked: Option<Cell>) -> Option<Cell> {
    let other = grid.turn().other();
    let threat = Threat::of(grid, other).filter(Threat::is_urgent)?;
    let answers = Threats::answers(grid, other);
    let liked = liked.filter(|cell| answers.contains(cell));
    let shares = Engine::shares_of_lines(grid, other).into_iter();
    let widest = shares.filter(|(cell, _)| answers.contains(cell)).max_by_key(|(_, share)| *share);
    Some(liked.or(widest.map(|(cell, _)| cell)).unwrap_or(threat.moves[0]))
}
