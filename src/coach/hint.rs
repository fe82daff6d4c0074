//! A move, and a reason for it that can be checked on the board.

use crate::engine::{Analysis, Engine, Value};
use crate::rules::{Cell, Grid, Move, Position, Side, Sticks};

/// Why a move is the one to play. Each is a fact or a proof, except [`Reason::Guess`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It finishes this line.
    WinsNow(Vec<Cell>),
    /// The other player would finish this line there.
    Blocks(Vec<Cell>),
    /// The other player threatens to win on both of these cells, and it blocks the first.
    TooLate([Cell; 2]),
    /// It threatens to win on both of these cells, and the other player has no win first.
    Fork([Cell; 2]),
    /// It starts these moves, in which every reply is forced, and which end with a fork.
    Sequence(Vec<Cell>),
    /// It wins, and threatens to go on with these moves, which end with a fork.
    Prepares(Vec<Cell>),
    /// It wins, and starts by forcing a reply on this cell.
    Forces(Cell),
    /// The other player threatened a fork on this cell, and now has none anywhere.
    StopsFork(Cell),
    /// The other player threatened these forced moves, and it takes one of their cells.
    StopsSequence(Vec<Cell>),
    /// The other player threatened a forced win, but must now reply on this cell first.
    Counters(Cell),
    /// It wins, and no other move does.
    OnlyWin,
    /// It draws, and every other move loses.
    OnlyDraw,
    /// Every line holds both marks.
    AllBlocked,
    /// It leaves this many sticks, a number that loses.
    Leaves(u8),
    /// The sticks that remain already are such a number.
    NoGoodTake,
    /// It wins in at most this many moves.
    Wins(u8),
    /// It draws, and no move wins.
    KeepsDraw,
    /// Every move loses.
    Lost,
    /// It looks best, but the position isn't proven.
    Guess,
}

/// The coach's advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move to play.
    pub played: Move,
    /// Why.
    pub reason: Reason,
}

impl Hint {
    /// The advice that goes with an analysis of this position.
    pub fn new(position: &Position, analysis: &Analysis, engine: &Engine) -> Self {
        let played = analysis.best;
        match (position, played) {
            (Position::Sticks(sticks), Move::Take(take)) => {
                Self { played, reason: for_take(sticks, take, analysis) }
            }
            (Position::Grid(grid), Move::Mark(best)) => {
                let (cell, reason) = tactic(grid, analysis, engine)
                    .unwrap_or_else(|| (best, plan(grid, best, analysis, engine)));
                Self { played: Move::Mark(cell), reason }
            }
            _ => Self { played, reason: Reason::Guess },
        }
    }
}

fn for_take(sticks: &Sticks, take: u8, analysis: &Analysis) -> Reason {
    match analysis.value {
        Value::Win { .. } => Reason::Leaves(sticks.left() - take),
        _ => Reason::NoGoodTake,
    }
}

/// A free cell that finishes a line of this side, and that line.
fn finish(grid: &Grid, side: Side) -> Option<(Cell, Vec<Cell>)> {
    let cell = grid.winning_cells(side).next()?;
    let is_made = |line: &Vec<Cell>| {
        line.contains(&cell) && line.iter().all(|&at| at == cell || grid.mark(at) == Some(side))
    };
    Some((cell, grid.variant().lines().find(is_made)?))
}

/// A move that needs no search to be seen as right.
fn tactic(grid: &Grid, analysis: &Analysis, engine: &Engine) -> Option<(Cell, Reason)> {
    let mover = grid.turn();
    if let Some((cell, line)) = finish(grid, mover) {
        return Some((cell, Reason::WinsNow(line)));
    }
    let is_quickest = |sequence: &Vec<Cell>| {
        analysis.value.plies().is_none_or(|plies| sequence.len() + 2 <= plies.into())
    };
    match engine.forced_sequence(grid, mover).filter(is_quickest).as_deref() {
        Some(&[cell]) => {
            let threats: Vec<Cell> = grid.play(cell).ok()?.winning_cells(mover).collect();
            Some((cell, Reason::Fork(*threats.first_chunk()?)))
        }
        Some(sequence @ &[cell, ..]) => Some((cell, Reason::Sequence(sequence.to_vec()))),
        _ => match grid.winning_cells(mover.other()).collect::<Vec<_>>()[..] {
            [one, other, ..] => Some((one, Reason::TooLate([one, other]))),
            _ => finish(grid, mover.other()).map(|(cell, line)| (cell, Reason::Blocks(line))),
        },
    }
}

/// The reason for the analysis's own choice.
fn plan(grid: &Grid, cell: Cell, analysis: &Analysis, engine: &Engine) -> Reason {
    let Ok(next) = grid.play(cell) else { return Reason::Guess };
    let mover = grid.turn();
    let mut others = analysis.moves.iter().filter(|entry| entry.played != analysis.best);
    match analysis.value {
        Value::Win { plies } => {
            let forces = next.winning_cells(mover).next().map(Reason::Forces);
            let prepares = || engine.forced_sequence(&next, mover).map(Reason::Prepares);
            let only = || others.all(|entry| entry.cannot_win).then_some(Reason::OnlyWin);
            forces.or_else(prepares).or_else(only).unwrap_or(Reason::Wins(plies.div_ceil(2)))
        }
        Value::Loss { .. } => Reason::Lost,
        _ if grid.open_lines().next().is_none() => Reason::AllBlocked,
        value => defence(grid, &next, cell, engine).unwrap_or_else(|| match value {
            Value::Draw
                if others.clone().count() > 0
                    && others.all(|entry| matches!(entry.value, Value::Loss { .. })) =>
            {
                Reason::OnlyDraw
            }
            Value::Draw => Reason::KeepsDraw,
            _ => Reason::Guess,
        }),
    }
}

fn defence(grid: &Grid, next: &Grid, cell: Cell, engine: &Engine) -> Option<Reason> {
    let other = next.turn();
    let threat = engine.forced_sequence(grid, other)?;
    let left = engine.forced_sequence(next, other);
    let forces = next.winning_cells(grid.turn()).next();
    match threat[..] {
        _ if left.is_some() => None,
        [fork] if forces.is_none() => Some(Reason::StopsFork(fork)),
        _ if threat.contains(&cell) => Some(Reason::StopsSequence(threat)),
        _ => forces.map(Reason::Counters),
    }
}
