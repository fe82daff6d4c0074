//! How far a proven win holds when the defender has more marks.

use super::forcing::Forcing;
use crate::engine::grid::{Board, Cells, each};
use crate::rules::Side;

/// Rings of cells, each within the next. The win holds with extra marks of the defender as long as
/// the first ring has none of them, the second at most one, the third two, and the grid three.
///
/// A line that lacks `n + 1` marks lies in ring `n`, because `n` extra marks make it a threat.
#[derive(Clone, Copy, Debug)]
pub struct Zone(pub [Cells; 3]);

impl Zone {
    /// A win that rests on these cells, and on the defender having no threat on this board.
    pub fn new(cells: Cells, board: &Board, defender: Side) -> Self {
        Self([2, 3, 4].map(|marks| cells | board.cells_of(board.lacking_at_most(defender, marks))))
    }

    /// The zone of a win in which every reply is forced.
    pub fn of_forcing(win: &Forcing, board: &Board, defender: Side) -> Self {
        let replied = each(win.replies).fold(*board, |board, cell| board.play(defender, cell));
        let Self([_, second, third]) = Self::new(win.zone, &replied, defender);
        Self([win.zone, second, third])
    }

    /// The only moves that can stop the win.
    pub fn defences(self) -> Cells {
        self.0[0]
    }

    /// What is left once a move outside [`Self::defences`] has used up one extra mark.
    pub fn less_one_mark(self) -> Self {
        Self([self.0[1], self.0[2], Cells::MAX])
    }

    /// The same, resting on these cells too.
    pub fn with(self, cells: Cells) -> Self {
        Self(self.0.map(|ring| ring | cells))
    }

    /// The zone of a win that needs both.
    pub fn and(self, other: Self) -> Self {
        Self([0, 1, 2].map(|ring| self.0[ring] | other.0[ring]))
    }
}
