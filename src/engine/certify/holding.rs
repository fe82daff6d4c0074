//! Writes a proof that a side can't win: a tree of moves, which ends where blocking is enough.

use super::Uncertified::{self, Unproven};
use super::claims::Claims;
use super::outline;
use crate::certificate::tag;
use crate::engine::book::Book;
use crate::engine::budget::Meter;
use crate::engine::grid::{Board, Ranking, bit};
use crate::engine::proof::{Goals, Prover, Reach, SearchContext, blocking};
use crate::engine::{Engine, sticks};
use crate::rules::{Grid, Move, Position, Side};
use std::collections::HashSet;
use std::io::Write;

pub struct Holding<'a> {
    context: SearchContext<'a>,
    seen: HashSet<Position>,
    claims: Option<Claims>,
    out: &'a mut dyn Write,
}

impl<'a> Holding<'a> {
    pub fn new(engine: &'a Engine, meter: &'a Meter, out: &'a mut dyn Write) -> Self {
        let context = engine.context(meter, false);
        Self { context, seen: HashSet::new(), claims: None, out }
    }

    /// Writes the claims of a book, for the proofs about its empty grid to use.
    /// Fails as the outline does.
    pub fn follow(&mut self, book: &Book) -> Result<(), Uncertified> {
        let goals = Goals::new(&book.start, Side::First).ok_or(Unproven)?;
        let claims = self.claims.insert(Claims::new(goals));
        let meter = self.context.pacer.meter;
        outline::write(book, claims, meter, self.out)
    }

    /// Writes that neither side can win, starting with the one to move.
    /// Fails as [`Self::write`] does.
    pub fn write_draw(&mut self, start: Position) -> Result<(), Uncertified> {
        [start.turn(), start.turn().other()]
            .into_iter()
            .try_for_each(|side| self.write(start, side))
    }

    /// Writes one side's proof. As in the checker, claims about the same lines are kept.
    /// Fails if `out` does, or no defence is found in time.
    pub fn write(&mut self, start: Position, attacker: Side) -> Result<(), Uncertified> {
        let goals =
            if let Position::Grid(grid) = start { Goals::new(&grid, attacker) } else { None };
        let kept = self.claims.as_ref().map(|claims| &claims.goals.targets);
        if goals.as_ref().map(|goals| &goals.targets) != kept {
            self.claims = goals.map(Claims::new);
        }
        self.seen.clear();
        self.holds(start, attacker)
    }

    fn holds(&mut self, position: Position, attacker: Side) -> Result<(), Uncertified> {
        if position.outcome().is_some() || !self.seen.insert(position) {
            return Ok(());
        }
        if let Position::Grid(grid) = position
            && self.blocks(&grid, attacker)?
        {
            return Ok(());
        }
        self.out.write_all(&[tag::MOVES])?;
        if position.turn() == attacker {
            return position.successors().try_for_each(|next| self.holds(next, attacker));
        }
        let played = match position {
            Position::Grid(grid) => self.safe_move(&grid)?,
            Position::Sticks(pile) => sticks::analyse(&pile).ok_or(Unproven)?.best,
        };
        let place = position.moves().iter().position(|&other| other == played).ok_or(Unproven)?;
        self.out.write_all(&[place as u8])?;
        self.holds(position.play(played).map_err(|_| Unproven)?, attacker)
    }

    /// Writes the claims that settle this position, if blocking alone does.
    fn blocks(&mut self, grid: &Grid, attacker: Side) -> Result<bool, Uncertified> {
        let (Some(claims), board) = (&mut self.claims, Board::of(grid)) else { return Ok(false) };
        // The empty grid is left to the claims, which know its symmetries.
        let is_likely = board.open(attacker).len() as usize <= blocking::MOST_LINES
            && (board.placed() == 0
                || grid.turn() == attacker
                    && blocking::solve(&board, attacker, &mut self.context)?.blocked);
        let goal = claims.goals.targets.at(grid, attacker);
        let number = is_likely.then(|| claims.cover(goal, &mut self.context)).flatten();
        claims.flush(self.out)?;
        let Some(number) = number else { return Ok(false) };
        self.out.write_all(&[[tag::BLOCKED].as_slice(), &number.to_le_bytes()].concat())?;
        Ok(true)
    }

    /// The defender's likeliest move after which the attacker has no win.
    fn safe_move(&mut self, grid: &Grid) -> Result<Move, Uncertified> {
        let board = Board::of(grid);
        let attacker = grid.turn().other();
        let mut ranking = Ranking::EMPTY;
        if let Some(cell) = grid.winning_cells(grid.turn()).next() {
            return Ok(Move::Mark(cell));
        }
        board.rank(attacker, 2, &mut ranking);
        board.rank(attacker.other(), 1, &mut ranking);
        let mut left = board.empty();
        loop {
            let cell = ranking.best(left).ok_or(Unproven)?;
            let next = board.play(grid.turn(), cell);
            let mut prover = Prover::new(attacker, &mut self.context);
            if prover.search(&next, attacker, Reach::All)?.is_none() {
                return Ok(Move::Mark(board.shape.cell(cell)));
            }
            left &= !bit(cell);
        }
    }
}
