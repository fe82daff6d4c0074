//! What the board shows.

use crate::coach::{Attack, Hint, HintStep, Mistake, Reading, ThreatLine, Worth};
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

    /// What the last move did.
    pub fn last_reading(&self) -> Option<Reading> {
        let game = self.round.game();
        let before = game.position_at(game.moves().len().checked_sub(1)?);
        Reading::of(&before, *game.moves().last()?)
    }

    /// Strokes each four and open three, and what the last move prepares. Lights the cells on which
    /// a side would win. At sticks, draws the groups.
    pub fn show_threats(&mut self) {
        self.overlay.groups = true;
        let (Position::Grid(grid), None) = (self.position, self.position.outcome()) else { return };
        for side in Side::BOTH {
            self.overlay.threats.extend(ThreatLine::standing(&grid, side));
            self.overlay.lit.extend(grid.winning_cells(side));
        }
        if let Some(Reading::Mark { attack: Attack::Prepares(_), lines, .. }) = self.last_reading()
        {
            self.overlay.threats.extend(lines);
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
    /// The cells to look at.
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
    /// As much of a hint as was asked for.
    pub(super) fn of_hint(hint: &Hint, step: HintStep, position: &Position) -> Self {
        let mut overlay = Self { groups: step > HintStep::Idea, ..Self::default() };
        match (step, position) {
            (HintStep::Place, Position::Grid(grid)) => overlay.lit = hint.place(grid),
            (HintStep::Move, _) => {
                overlay.advised = Some(hint.played);
                overlay.threats = hint.reading.lines();
                if let Worth::Chain(cells) = &hint.worth {
                    overlay.sequence = Some((position.turn(), cells.clone()));
                }
            }
            _ => {}
        }
        overlay
    }

    /// The move, the better one, and what it allowed or missed.
    pub(super) fn of_mistake(mistake: &Mistake, played: Move) -> Self {
        let threat = mistake.cause.as_ref().and_then(|cause| cause.threat());
        Self {
            advised: Some(mistake.better.played),
            regretted: Some(played),
            threats: threat.map_or_else(|| mistake.better.reading.lines(), |at| at.lines.clone()),
            sequence: threat.filter(|at| at.moves.len() > 1).map(|at| (at.side, at.moves.clone())),
            groups: true,
            ..Self::default()
        }
    }
}
