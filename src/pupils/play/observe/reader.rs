//! Reads the position in a screen, once we know how the program draws it.

use super::board::{Layout, Signs};
use super::heap::{self, Gauge};
use crate::pupils::play::limits::{FRESH_MARKS, LARGEST_LAG};
use crate::rules::{Game, Move, Position, Side};

#[derive(Clone, Debug)]
pub enum Reader {
    Grid {
        layout: Layout,
        /// The sign of each side. The second is learned from its first move.
        marks: [Option<char>; 2],
    },
    Heap(Vec<Gauge>),
    /// The position is never shown, or can't be read.
    Blind,
}

/// A position as a program shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shown {
    Cells(Signs),
    Count(i32),
}

/// What a screen shows of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    True,
    Other,
    /// The true one, with a row or a column too many.
    Oversized,
    Absent,
}

impl Sight {
    /// A screen is judged by the position that it ends on.
    pub fn of(shown: &[Shown], expected: &Shown) -> Self {
        match shown.last() {
            Some(last) if last == expected => Self::True,
            Some(_) => Self::Other,
            None => Self::Absent,
        }
    }
}

impl Shown {
    /// A heap has none.
    pub fn marks(&self) -> usize {
        match self {
            Self::Cells(cells) => cells.iter().flatten().count(),
            Self::Count(_) => 0,
        }
    }

    pub fn is_new_game_after(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Count(now), Self::Count(earlier)) => *now > earlier + LARGEST_LAG,
            _ => self.marks() <= FRESH_MARKS && earlier.marks() >= 2 * FRESH_MARKS,
        }
    }

    /// Whether it has one of the earlier marks replaced, or fewer sticks.
    pub fn spoils(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Cells(now), Self::Cells(earlier)) => {
                let changed: Vec<_> =
                    earlier.iter().zip(now).filter(|(old, new)| old != new).collect();
                matches!(changed[..], [(Some(_), Some(_))])
            }
            (Self::Count(now), Self::Count(earlier)) => now < earlier,
            _ => false,
        }
    }

    /// Whether the same cells are marked, or as many sticks are left, whoever has played.
    pub fn has_same_moves(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cells(one), Self::Cells(other)) => {
                one.iter().map(Option::is_some).eq(other.iter().map(Option::is_some))
            }
            _ => self == other,
        }
    }
}

impl Reader {
    /// The positions in this screen, in order.
    pub fn read(&self, text: &str) -> Vec<Shown> {
        match self {
            Self::Grid { layout, .. } => layout.read(text).into_iter().map(Shown::Cells).collect(),
            Self::Heap(gauges) => {
                Gauge::read_all(gauges, text).into_iter().map(Shown::Count).collect()
            }
            Self::Blind => Vec::new(),
        }
    }

    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Grid { layout, .. } => Some(layout),
            _ => None,
        }
    }

    pub fn mark(&self, side: Side) -> Option<char> {
        match self {
            Self::Grid { marks, .. } => marks[side as usize],
            _ => None,
        }
    }

    /// How it should show this position.
    pub fn expected(&self, position: &Position) -> Shown {
        match position {
            Position::Sticks(heap) => Shown::Count(heap.left().into()),
            Position::Grid(grid) => {
                let sign = |cell| grid.mark(cell).map(|side| self.mark(side).unwrap_or('\0'));
                Shown::Cells(grid.variant().cells().map(sign).collect())
            }
        }
    }

    /// The legal move that leads to what is shown.
    pub fn move_to(&self, position: &Position, shown: &Shown) -> Option<Move> {
        let leads_there =
            |&played: &Move| position.play(played).is_ok_and(|next| self.expected(&next) == *shown);
        position.moves().into_iter().find(leads_there)
    }

    /// Takes the first sign that is no known mark for that of the side that has none yet.
    pub fn learn_marks(&mut self, text: &str) {
        let Self::Grid { layout, marks } = self else { return };
        let Some(unknown) = marks.iter_mut().find(|mark| mark.is_none()) else { return };
        let mut signs = layout.read(text).into_iter().flatten().flatten();
        *unknown = signs.find(|sign| !layout.marks.contains(sign));
        layout.marks.extend(*unknown);
    }

    /// Whether the screen ends on the right cells, the last of them with the other side's sign.
    pub fn has_same_mark(&self, game: &Game, shown: &[Shown]) -> bool {
        let (Position::Grid(grid), Shown::Cells(mut cells), Some(&Move::Mark(last))) =
            (game.position(), self.expected(&game.position()), game.moves().last())
        else {
            return false;
        };
        let place = grid.variant().cells().position(|cell| cell == last).unwrap_or_default();
        cells[place] = self.mark(grid.turn());
        cells[place].is_some() && shown.last() == Some(&Shown::Cells(cells))
    }

    /// Whether its two sides may have the same sign, in two colours.
    pub fn may_differ_by_colour(&self, text: &str) -> bool {
        text.contains('\x1b') && !self.mark(Side::First).is_some_and(char::is_alphabetic)
    }

    /// The take that this text announces, in the words that announced each earlier one.
    pub fn announced_take(&self, earlier: &[(&str, u8)], text: &str) -> Option<u8> {
        let Self::Heap(heap_gauges) = self else { return None };
        let tells = |gauge: &Gauge| {
            let is_number = matches!(gauge, Gauge::Number(..)) && !heap_gauges.contains(gauge);
            let has_told = |&(text, take): &(&str, u8)| gauge.read(text).pop() == Some(take.into());
            is_number && !earlier.is_empty() && earlier.iter().all(has_told)
        };
        let gauges = heap::counts(text).into_iter().map(|(gauge, _)| gauge);
        let mut takes: Vec<_> =
            gauges.filter(tells).filter_map(|gauge| gauge.read(text).pop()).collect();
        takes.dedup();
        // A digit in its name may have matched its takes by chance.
        let [take] = takes[..] else { return None };
        take.try_into().ok()
    }
}
