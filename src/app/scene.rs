//! What the board shows.

use crate::coach::{Hint, Reason, ThreatLine};
use crate::engine::Analysis;
use crate::rules::{Cell, Move, Position, Side};
use crate::table::{Player, Round, Table};
use crate::text::{Names, Text};

/// All that a board view needs.
#[derive(Clone, Debug)]
pub struct Scene {
    /// At the step that is shown.
    pub round: Round,
    pub position: Position,
    pub names: Names,
    /// The side whose move a click would make, if it would make one.
    pub hand: Option<Side>,
    pub overlay: Overlay,
    /// When the game ended, if that has just happened.
    pub ended_at: Option<std::time::Duration>,
}

impl Scene {
    /// A game that is only looked at.
    pub fn new(round: Round, text: &Text) -> Self {
        let position = round.game().position();
        let names = text.names(&round.contestants());
        Self { round, position, names, hand: None, ended_at: None, overlay: Overlay::default() }
    }

    /// The game on a table.
    pub fn of_table(table: &Table, text: &Text) -> Self {
        let scene = Self::new(table.round().clone(), text);
        Self {
            hand: table.person_to_move().map(|_| scene.position.turn()),
            ended_at: table.ended_at(),
            ..scene
        }
    }

    /// Strokes each four and open three, and lights the cells on which a side would win.
    pub fn show_threats(&mut self) {
        if let (Position::Grid(grid), None) = (self.position, self.position.outcome()) {
            self.overlay.threats = ThreatLine::all(&grid);
            self.overlay.lit =
                Side::BOTH.into_iter().flat_map(|side| grid.winning_cells(side)).collect();
        }
    }

    /// Who plays this side.
    pub fn player(&self, side: Side) -> Player {
        self.round.first().unwrap_or(Player::One).holder_of(side)
    }
}

/// What the coach draws over the board.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub values: Option<Analysis>,
    /// The move to play.
    pub advised: Option<Move>,
    /// The move that should not have been played.
    pub regretted: Option<Move>,
    /// The cells that a reason speaks of.
    pub lit: Vec<Cell>,
    pub threats: Vec<ThreatLine>,
    /// Moves to number, and the side that makes the first.
    pub sequence: Option<(Side, Vec<Cell>)>,
    /// The marks made after this many moves carry their numbers.
    pub numbered_from: Option<usize>,
    /// Whether to show the sticks in their groups.
    pub groups: bool,
}

impl Overlay {
    /// The advised move, and what its reason speaks of.
    pub(super) fn of_hint(hint: &Hint, mover: Side) -> Self {
        let groups = matches!(hint.reason, Reason::Leaves(_) | Reason::NoGoodTake);
        let (lit, sequence) = match &hint.reason {
            Reason::WinsNow(line) | Reason::Blocks(line) => (line.clone(), None),
            Reason::Fork(cells) | Reason::TooLate(cells) => (cells.to_vec(), None),
            Reason::Forces(cell) | Reason::StopsFork(cell) | Reason::Counters(cell) => {
                (vec![*cell], None)
            }
            Reason::Prepares(cells) if cells.len() == 1 => (cells.clone(), None),
            Reason::Sequence(cells) | Reason::Prepares(cells) => {
                (Vec::new(), Some((mover, cells.clone())))
            }
            Reason::StopsSequence(cells) => (Vec::new(), Some((mover.other(), cells.clone()))),
            _ => (Vec::new(), None),
        };
        Self { advised: Some(hint.played), lit, sequence, groups, ..Self::default() }
    }
}
