//! A position of tic-tac-toe.

use super::variant::DIRECTIONS;
use super::{Cell, Outcome, Refusal, Side, Variant};

/// The marks on a grid. X, the first side, moves when both have as many marks.
///
/// ```
/// use tete_a_tete::rules::{Grid, Outcome, Side, Variant};
///
/// let mut grid = Grid::new(Variant::CLASSIC);
/// for name in ["A0", "B0", "A1", "B1", "A2"] {
///     grid = grid.play(grid.variant().parse_cell(name)?)?;
/// }
/// assert_eq!(grid.outcome(), Some(Outcome::Won(Side::First)));
/// # Ok::<(), tete_a_tete::rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    variant: Variant,
    marks: [[Option<Side>; 9]; 9],
    placed: u8,
    winner: Option<Side>,
}

impl Grid {
    /// An empty grid.
    pub fn new(variant: Variant) -> Self {
        Self { variant, marks: [[None; 9]; 9], placed: 0, winner: None }
    }

    /// The grid's size and the number in a row that wins.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Whose mark is on this cell. `None` if it is empty, or off this grid.
    pub fn mark(&self, cell: Cell) -> Option<Side> {
        self.marks[usize::from(cell.row)][usize::from(cell.column)]
    }

    /// The side whose turn it is, or would be if the game went on.
    pub fn turn(&self) -> Side {
        if self.placed.is_multiple_of(2) { Side::First } else { Side::Second }
    }

    /// How the game ended, if it has.
    #[doc(alias = "test_victoire")]
    pub fn outcome(&self) -> Option<Outcome> {
        let full = self.placed == self.variant.size().pow(2);
        self.winner.map(Outcome::Won).or(full.then_some(Outcome::Draw))
    }

    /// The cells that hold no mark, row by row.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.variant.cells().filter(|&cell| self.mark(cell).is_none())
    }

    /// The position after the side to move marks this cell.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`], [`Refusal::Taken`], or the row or column that this grid lacks.
    #[doc(alias("choisir", "positionner"))]
    pub fn play(&self, cell: Cell) -> Result<Self, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.variant.checked(cell.row, cell.column.into())?;
        if self.mark(cell).is_some() {
            return Err(Refusal::Taken(cell));
        }
        let mut next = *self;
        next.place(cell, self.turn());
        Ok(next)
    }

    /// Every mark, row by row.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Side)> {
        self.variant.cells().filter_map(|cell| Some((cell, self.mark(cell)?)))
    }

    /// `X`, `O` or `.` for each cell, row by row.
    pub(crate) fn signs(&self) -> String {
        self.variant().cells().map(|cell| self.mark(cell).map_or(".", Side::letter)).collect()
    }

    /// Every unbroken run of K or more marks, each from one end to the other.
    pub fn winning_runs(&self) -> Vec<Vec<Cell>> {
        let mut runs = Vec::new();
        for cell in self.variant.cells() {
            let Some(side) = self.mark(cell) else { continue };
            for (rows, columns) in DIRECTIONS {
                if self.beyond(cell, (-rows, -columns), side).next().is_none() {
                    let rest = self.beyond(cell, (rows, columns), side);
                    runs.push(std::iter::once(cell).chain(rest).collect());
                }
            }
        }
        runs.retain(|run: &Vec<Cell>| run.len() >= usize::from(self.variant.align()));
        runs
    }

    /// The free cells on which this side would make a line.
    pub(crate) fn winning_cells(&self, side: Side) -> impl Iterator<Item = Cell> {
        self.free_cells().filter(move |&cell| self.completes_line(cell, side))
    }

    /// For each line that holds no mark of the other side: the side, and the marks that it lacks.
    pub(crate) fn open_lines(&self) -> impl Iterator<Item = (Side, usize)> {
        let lacks = move |line: &[Cell], side: Side| {
            let open = line.iter().all(|&cell| self.mark(cell) != Some(side.other()));
            open.then(|| (side, line.iter().filter(|&&cell| self.mark(cell).is_none()).count()))
        };
        self.variant
            .lines()
            .flat_map(move |line| Side::BOTH.map(|side| lacks(&line, side)))
            .flatten()
    }

    /// Whether no line can be made any more: each is blocked, or lacks more marks than remain to play.
    pub(crate) fn is_dead(&self) -> bool {
        let free = self.free_cells().count();
        self.open_lines()
            .all(|(side, lacking)| lacking > (free + usize::from(side == self.turn())) / 2)
    }

    /// Whether a mark of `side` on this cell makes K in a row.
    pub(crate) fn completes_line(&self, cell: Cell, side: Side) -> bool {
        DIRECTIONS.into_iter().any(|(rows, columns)| {
            let ahead = self.beyond(cell, (rows, columns), side).count();
            let behind = self.beyond(cell, (-rows, -columns), side).count();
            ahead + 1 + behind >= usize::from(self.variant.align())
        })
    }

    /// Adds a mark to a free cell, whoever's turn it is.
    pub(super) fn place(&mut self, cell: Cell, side: Side) {
        self.marks[usize::from(cell.row)][usize::from(cell.column)] = Some(side);
        self.placed += 1;
        if self.completes_line(cell, side) {
            self.winner = Some(side);
        }
    }

    /// The marks of `side` that follow `cell` without a gap.
    fn beyond(&self, cell: Cell, direction: (i8, i8), side: Side) -> impl Iterator<Item = Cell> {
        let ray = self.variant.ray(cell, direction).skip(1);
        ray.take_while(move |&next| self.mark(next) == Some(side))
    }
}
