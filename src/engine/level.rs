//! The four levels, which are names for four of the steps.

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, but it finishes a line when it can.
    Easy,
    /// Makes and blocks lines, but often misses a fork that is coming.
    Medium,
    /// Also makes forks and sees them coming, but plans no further.
    Hard,
    /// The best move that it can prove, or else estimate.
    Expert,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The level's name in commands and files.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}
