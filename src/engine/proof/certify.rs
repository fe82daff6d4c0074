//! Writes the certificate of a position's value, in the order in which the checker walks it.

use super::claims::Claims;
use super::{Prover, Reach, Workshop, blocking};
use crate::certificate::{MAGIC, Targets, tag, threats_win};
use crate::engine::budget::Meter;
use crate::engine::grid::{Board, Ranking};
use crate::engine::{Budget, Engine, Value};
use crate::rules::{LastStick, Position, Side};
use std::collections::HashSet;

struct Writer<'a> {
    engine: &'a Engine,
    budget: &'a Budget,
    workshop: Workshop<'a>,
    attacker: Side,
    seen: HashSet<Position>,
    claims: Option<Claims>,
    out: &'a mut Vec<u8>,
}

impl Engine {
    /// The certificate of a proven value. `None` if there is none, or the budget runs out.
    pub(crate) fn certify(
        &self,
        position: &Position,
        value: Value,
        budget: &Budget,
    ) -> Option<Vec<u8>> {
        let mover = position.turn();
        let (word, attackers) = match value {
            Value::Win { .. } => ("win", vec![mover]),
            Value::Draw => ("draw", vec![mover, mover.other()]),
            Value::Loss { .. } => ("loss", vec![mover.other()]),
            Value::Unknown { .. } => return None,
        };
        let (mut out, meter) = (
            format!("{MAGIC}{} {word}\n", name(position)).into_bytes(),
            Meter::start(budget, &self.nodes),
        );
        for attacker in attackers {
            let claims = match position {
                Position::Grid(grid) => Targets::new(position, attacker)
                    .map(|targets| Claims::new(targets, Board::of(grid).shape)),
                Position::Sticks(_) => None,
            };
            let workshop = self.workshop(&meter, false);
            let mut writer = Writer {
                engine: self,
                budget,
                workshop,
                attacker,
                seen: HashSet::new(),
                claims,
                out: &mut out,
            };
            if value == Value::Draw { writer.holds(*position)? } else { writer.wins(*position)? }
        }
        Some(out)
    }
}

/// The position, as a certificate's second line gives it.
fn name(position: &Position) -> String {
    match position {
        Position::Grid(grid) => {
            let marks = grid.signs();
            format!("grid {} {} {marks}", grid.variant().size(), grid.variant().align())
        }
        Position::Sticks(pile) => {
            let last = if pile.rules().last() == LastStick::Wins { "wins" } else { "loses" };
            format!(
                "sticks {} {} {last} {}",
                pile.rules().count(),
                pile.rules().max_take(),
                pile.left()
            )
        }
    }
}

impl Writer<'_> {
    fn is_settled(&mut self, position: Position) -> bool {
        position.outcome().is_some() || !self.seen.insert(position)
    }

    fn wins(&mut self, position: Position) -> Option<()> {
        if self.is_settled(position) {
            return Some(());
        } else if self.workshop.pacer.meter.is_spent() {
            return None;
        } else if position.turn() == self.attacker {
            let analysis = self
                .engine
                .solve(&position, self.budget)
                .filter(|found| matches!(found.value, Value::Win { .. }))?;
            self.out
                .push(position.moves().iter().position(|&played| played == analysis.best)? as u8);
            return self.wins(position.play(analysis.best).ok()?);
        }
        let mut threats = Vec::new();
        if let Position::Grid(grid) = position {
            let (shape, sequence) =
                (Board::of(&grid).shape, self.engine.forced_sequence(&grid, self.attacker));
            threats.extend(
                sequence
                    .unwrap_or_default()
                    .into_iter()
                    .step_by(2)
                    .map(|cell| shape.index(cell) as u8),
            );
        }
        self.out.push(threats.len() as u8);
        self.out.extend(&threats);
        position
            .successors()
            .filter(|next| !threats_win(next, &threats))
            .try_for_each(|next| self.wins(next))
    }

    fn holds(&mut self, position: Position) -> Option<()> {
        let (Position::Grid(grid), attacker) = (position, self.attacker) else { return None };
        if self.is_settled(position) {
            return Some(());
        }
        let board = Board::of(&grid);
        if let Some(claims) = &mut self.claims
            && board.open(attacker).len() as usize <= blocking::MOST_LINES
            && grid.turn() == attacker
            && blocking::solve(&board, attacker, &mut self.workshop).ok()?.blocked
        {
            let number =
                claims.cover(claims.targets.at(&grid, attacker), self.out, &mut self.workshop)?;
            self.out.push(tag::BLOCKED);
            self.out.extend(number.to_le_bytes());
            return Some(());
        }
        self.out.push(tag::MOVES);
        if grid.turn() == attacker {
            return position.successors().try_for_each(|next| self.holds(next));
        }
        let played = board.shape.cell(self.safe_cell(&board)?);
        self.out.push(grid.free_cells().position(|cell| cell == played)? as u8);
        self.holds(Position::Grid(grid.play(played).ok()?))
    }

    /// The defender's likeliest move after which the attacker has no win.
    fn safe_cell(&mut self, board: &Board) -> Option<usize> {
        let (attacker, mut ranking) = (self.attacker, Ranking::EMPTY);
        if let wins @ 1.. = board.wins(attacker.other()) {
            return Some(wins.trailing_zeros() as usize);
        }
        board.rank(attacker, 2, &mut ranking);
        board.rank(attacker.other(), 1, &mut ranking);
        let mut left = board.empty();
        loop {
            let cell = ranking.best(left)?;
            let mut prover = Prover::new(attacker, &mut self.workshop);
            if prover
                .search(&board.play(attacker.other(), cell), attacker, Reach::All)
                .ok()?
                .is_none()
            {
                return Some(cell);
            }
            left &= !(1 << cell);
        }
    }
}
