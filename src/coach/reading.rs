//! The one reader of positions: what a move does, as a learner can see it on the board.

use super::threat::{neighbours, open_lines};
use super::{Idea, Threat, ThreatLine};
use crate::engine::Threats;
use crate::rules::{Cell, Grid, LastStick, Move, Position, Sticks};

/// What a move does. Nothing in it is an estimate, and nothing says who will win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// A mark on a grid.
    Mark {
        /// What it does about the other side's threat, if there is anything to say.
        defence: Option<Defence>,
        /// What it does for its own side.
        attack: Attack,
        /// The lines that the attack speaks of.
        lines: Vec<ThreatLine>,
    },
    /// A take, by what it leaves.
    Take(Groups),
}

/// What a mark does about a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Defence {
    /// No threat as pressing is left.
    Stops(Threat),
    /// It leaves a threat that another move would have stopped.
    Fails(Lapse),
    /// No move could have stopped them all.
    TooLate(Threat),
}

/// A threat that a move leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lapse {
    /// As it is after the move.
    pub threat: Threat,
    /// Whether the move was on one of its lines, and so didn't ignore it.
    pub was_tried: bool,
}

/// What a mark does for its own side: the first of these that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// It finishes a line.
    Wins,
    /// It puts this on the board.
    Makes(Idea),
    /// It joins a mark of its own, so that the next move could make this. None could before.
    Prepares(Idea),
    /// It shares an open line with a mark of its own, in this many directions.
    Builds(usize),
    /// It lands in a line that the other side has begun, in this many directions.
    Spoils(usize),
    /// It has room for a line in this many directions.
    Opens(usize),
    /// It has room for none.
    Nothing,
}

/// A pile, counted from its last stick. Whatever one player takes, the other can finish a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Groups {
    /// The sticks in all.
    pub left: u8,
    /// The sticks in a group.
    pub size: u8,
    /// Whether the last stick loses, and so is in no group.
    pub keeps_last: bool,
    /// The number of whole groups.
    pub whole: u8,
    /// The sticks over. With none, the player to move loses against best play.
    pub spare: u8,
}

impl Groups {
    /// The groups of this pile.
    pub fn of(sticks: &Sticks) -> Self {
        let size = sticks.rules().max_take() + 1;
        let keeps_last = sticks.rules().last() == LastStick::Loses;
        let counted = sticks.left().saturating_sub(keeps_last.into());
        Self { left: sticks.left(), size, keeps_last, whole: counted / size, spare: counted % size }
    }
}

impl Reading {
    /// `None` if the move is illegal.
    pub fn of(position: &Position, played: Move) -> Option<Self> {
        let (grid, next) = match (position, position.play(played).ok()?) {
            (_, Position::Sticks(left)) => return Some(Self::Take(Groups::of(&left))),
            (Position::Grid(grid), Position::Grid(next)) => (grid, next),
            _ => return None,
        };
        let cell = played.cell()?;
        let (attack, lines) = attack(grid, cell, &next);
        Some(Self::Mark { defence: defence(grid, cell, &next, attack), attack, lines })
    }

    /// What it does about a threat.
    pub fn defence(&self) -> Option<&Defence> {
        match self {
            Self::Mark { defence, .. } => defence.as_ref(),
            Self::Take(_) => None,
        }
    }

    /// Whether it stops one.
    pub fn stops(&self) -> bool {
        matches!(self.defence(), Some(Defence::Stops(_)))
    }

    /// The lines that its sentence speaks of.
    pub fn lines(&self) -> Vec<ThreatLine> {
        let Self::Mark { defence, attack, lines } = self else { return Vec::new() };
        match defence.as_ref().map(Defence::threat) {
            Some(threat) if attack.is_a_threat() => [&threat.lines[..], lines].concat(),
            Some(threat) => threat.lines.clone(),
            None => lines.clone(),
        }
    }
}

impl Attack {
    /// Whether it is worth saying beside a defence.
    pub fn is_a_threat(self) -> bool {
        matches!(self, Self::Wins | Self::Makes(_))
    }
}

impl Defence {
    /// The threat that it is about.
    pub fn threat(&self) -> &Threat {
        match self {
            Self::Stops(threat) | Self::Fails(Lapse { threat, .. }) | Self::TooLate(threat) => {
                threat
            }
        }
    }
}

impl Lapse {
    /// The threat that a mark on this cell of `grid` has left.
    pub(super) fn new(grid: &Grid, cell: Cell, threat: Threat) -> Self {
        let lacking = if threat.idea == Idea::Four { 1 } else { 2 };
        let mut lines = open_lines(grid, threat.side, cell);
        let was_tried = lines.any(|(line, marks)| marks.len() + lacking == line.len());
        Self { threat, was_tried }
    }
}

fn attack(grid: &Grid, cell: Cell, next: &Grid) -> (Attack, Vec<ThreatLine>) {
    let side = grid.turn();
    let threats = Threats::of(grid, side, cell);
    if threats.wins {
        let runs = next.winning_runs().into_iter();
        return (Attack::Wins, runs.map(|run| ThreatLine::through(side, run)).collect());
    }
    if let Some(idea) = Idea::made_by(threats) {
        return (Attack::Makes(idea), ThreatLine::made_on(grid, side, cell));
    }
    let joined = |side| -> Vec<_> {
        let runs = neighbours(grid, side, cell).into_values().filter(|marks| !marks.is_empty());
        runs.map(|marks| ThreatLine::through(side, [marks, vec![cell]].concat())).collect()
    };
    let prepared = || Threat::of(next, side).filter(|_| Threat::of(grid, side).is_none());
    match (joined(side), joined(side.other()), neighbours(grid, side, cell).len()) {
        (own, ..) if !own.is_empty() => match prepared() {
            Some(threat) => (Attack::Prepares(threat.idea), threat.lines),
            None => (Attack::Builds(own.len()), own),
        },
        (_, theirs, _) if !theirs.is_empty() => (Attack::Spoils(theirs.len()), theirs),
        (.., 0) => (Attack::Nothing, Vec::new()),
        (.., room) => (Attack::Opens(room), Vec::new()),
    }
}

fn defence(grid: &Grid, cell: Cell, next: &Grid, attack: Attack) -> Option<Defence> {
    if attack == Attack::Wins {
        return None;
    }
    let other = next.turn();
    let threat = Threat::of(grid, other)?;
    let has_four = next.winning_cells(grid.turn()).next().is_some();
    if !threat.is_urgent() {
        // A four would only hide a chain, for one move.
        let is_gone = !has_four && Threat::of(next, other).is_none();
        return is_gone.then_some(Defence::Stops(threat));
    }
    let answers = Threats::answers(grid, other);
    if answers.contains(&cell) {
        Some(Defence::Stops(threat))
    } else if has_four && threat.idea != Idea::Four {
        // The other side has to block first.
        None
    } else if answers.is_empty() {
        Some(Defence::TooLate(threat))
    } else {
        Some(Defence::Fails(Lapse::new(grid, cell, Threat::of(next, other)?)))
    }
}
