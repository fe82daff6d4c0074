//! What each move of a game did to its result.

use super::look::{Look, Looker};
use super::{Hint, Reason};
use crate::engine::{Cancel, Value};
use crate::rules::{Cell, Game, Move, Outcome, Position, Side};

/// A guess below this is too near a loss to call its move better than one.
pub const HOPELESS: f32 = -0.6;
/// An advised move must hold up under this many times the nodes of the move that it replaces.
const SCRUTINY: u64 = 3;
/// Each move of a line gets the nodes of a position divided by this.
const HASTE: u64 = 8;
/// A longer line would teach nothing.
const LONGEST_LINE: usize = 40;

/// What a move threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A proven win, for a move that is proven not to win.
    Win,
    /// A proven draw, for a proven loss.
    Draw,
    /// An unproven position, for a proven loss.
    Chances,
    /// Nothing is proven: this is where the loser's estimate fell most.
    Estimated,
}

/// A move that made its player's result worse, and what to play instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What it threw away.
    pub slip: Slip,
    /// The better move, and its reason.
    pub better: Hint,
    /// The forced moves, up to a fork, that the other side was threatening.
    pub threat: Vec<Cell>,
    /// One way to the end, from before the mistake: the win that was missed, or else the mistake
    /// and its punishment. It is empty if none was found.
    pub line: Vec<Move>,
}

/// The review of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// The position's value before the move, for the player who made it.
    pub before: Value,
    /// What was wrong with it, if anything.
    pub mistake: Option<Mistake>,
}

/// A game that is being reviewed.
pub struct Review<'a> {
    game: &'a Game,
    looker: Looker,
    nodes: u64,
    /// One before each move, and one after the last.
    looks: Vec<Look>,
}

impl<'a> Review<'a> {
    /// The nodes for each position of a first answer.
    pub const QUICK: u64 = 30_000;
    /// The nodes for each position of the review proper.
    pub const THOROUGH: u64 = 400_000;

    /// A note for each move. `progress` hears how many are done. `None` if it was cancelled.
    pub fn of(
        game: &'a Game,
        nodes: u64,
        cancel: &Cancel,
        progress: impl Fn(usize),
    ) -> Option<Vec<Note>> {
        let (count, unseen) = (game.moves().len(), Look { value: Value::Draw, best: None });
        let mut review =
            Self { game, looker: Looker::new(cancel), nodes, looks: vec![unseen; count + 1] };
        // Going backwards, each search starts with the proofs of the next.
        for step in (0..=count).rev().take_while(|_| !cancel.is_cancelled()) {
            review.looks[step] = review.look_at(step);
            progress(count - step.max(count.min(1)));
        }
        let turning_point = review.turning_point();
        let notes = (0..count).map(|step| {
            let slip = review
                .proven_slip(step)
                .or(turning_point.filter(|&(at, _)| at == step).map(|(_, slip)| slip));
            Note {
                before: review.looks[step].value,
                mistake: slip.and_then(|slip| review.explain(step, slip)),
            }
        });
        Some(notes.collect()).filter(|_| !cancel.is_cancelled())
    }

    fn look_at(&self, step: usize) -> Look {
        let look = self.looker.look(&self.game.position_at(step), self.nodes);
        match (look.value, self.looks.get(step + 1).map(|next| next.value)) {
            (Value::Unknown { .. }, Some(Value::Loss { plies })) => {
                Look { value: Value::Win { plies: plies + 1 }, best: Some(self.game.moves()[step]) }
            }
            _ => look,
        }
    }

    fn proven_slip(&self, step: usize) -> Option<Slip> {
        match (self.looks[step].value, self.looks[step + 1].value) {
            (Value::Win { .. }, Value::Win { .. } | Value::Draw) => Some(Slip::Win),
            (Value::Draw, Value::Win { .. }) => Some(Slip::Draw),
            _ => None,
        }
    }

    /// How `side` stands after this many moves, from -1 to 1.
    fn standing(&self, side: Side, step: usize) -> f32 {
        self.looks[step].value.score() * if self.game.turn_at(step) == side { 1.0 } else { -1.0 }
    }

    /// Where the loser lost, unless a proven slip already says so, or they never had a chance, or
    /// resigned while they still had one.
    fn turning_point(&mut self) -> Option<(usize, Slip)> {
        let Outcome::Won(winner) = self.game.outcome()? else { return None };
        let (game, loser, count) = (self.game, winner.other(), self.game.moves().len());
        if self.standing(loser, count) > HOPELESS {
            return None;
        }
        let mut own: Vec<usize> = (0..count).filter(|&step| game.turn_at(step) == loser).collect();
        loop {
            own.retain(|&step| self.standing(loser, step) > HOPELESS);
            if self.proven_slip(*own.last()?).is_some() {
                return None;
            }
            // The slide begins after the loser last stood better than level, or was proven safe.
            let is_sound = |&step: &usize| {
                self.looks[step].value.is_proven() || self.standing(loser, step) >= 0.0
            };
            let slide = own[own.iter().rposition(is_sound).unwrap_or(0)..].iter().copied();
            let fall = |&step: &usize| self.standing(loser, step) - self.standing(loser, step + 1);
            let has_better = |&step: &usize| self.looks[step].best != Some(game.moves()[step]);
            let Some(step) = slide.filter(has_better).max_by(|a, b| fall(a).total_cmp(&fall(b)))
            else {
                own.pop();
                continue;
            };
            if self.advice_holds(step) {
                let is_proven = matches!(self.looks[step + 1].value, Value::Win { .. });
                return Some((step, if is_proven { Slip::Chances } else { Slip::Estimated }));
            }
            own.retain(|&other| other != step);
        }
    }

    /// Searches the advised move harder. If it loses too, so did the position, unless that harder
    /// search has a second idea.
    fn advice_holds(&mut self, step: usize) -> bool {
        let position = self.game.position_at(step);
        for attempt in 0..2 {
            if attempt > 0 {
                self.looks[step] = self.looker.look(&position, SCRUTINY * self.nodes);
            }
            let Look { value, best } = self.looks[step];
            let best =
                best.filter(|&best| best != self.game.moves()[step] && value.score() > HOPELESS);
            let Some(next) = best.and_then(|best| position.play(best).ok()) else { return false };
            let estimate = -self.looker.look(&next, SCRUTINY * self.nodes).value.score();
            if value.is_proven() || estimate > HOPELESS {
                return true;
            }
            self.looks[step].value = Value::Unknown { estimate: estimate.max(-0.99) };
        }
        false
    }

    fn explain(&self, step: usize, slip: Slip) -> Option<Mistake> {
        let (position, Look { value, best }) = (self.game.position_at(step), self.looks[step]);
        let (engine, mover) = (&self.looker.engine, position.turn());
        let mut analysis = engine.analyse(
            &position,
            &self.looker.budget(if value.is_proven() { self.nodes } else { 1 }),
        )?;
        if !analysis.value.is_proven() {
            (analysis.value, analysis.best) = (value, best?);
        }
        let better = Some(Hint::new(&position, &analysis, engine))
            .filter(|hint| hint.played != self.game.moves()[step]);
        let better = better.unwrap_or(Hint { played: best?, reason: Reason::Guess });
        let threat = match position {
            Position::Grid(grid) if slip != Slip::Win => {
                let at_once: Vec<_> = grid.winning_cells(mover.other()).take(1).collect();
                if at_once.is_empty() {
                    engine.forced_sequence(&grid, mover.other()).unwrap_or_default()
                } else {
                    at_once
                }
            }
            _ => Vec::new(),
        };
        let (first, winner) = if slip == Slip::Win {
            (better.played, mover)
        } else {
            (self.game.moves()[step], mover.other())
        };
        let next = position.play(first).ok()?;
        let played_out = [self.nodes / HASTE, self.nodes]
            .into_iter()
            .map(|nodes| self.looker.play_out(next, nodes, LONGEST_LINE));
        let line = played_out
            .take(if slip == Slip::Estimated { 1 } else { 2 })
            .find(|(_, end)| *end == Some(Outcome::Won(winner)));
        let line = line.map_or(Vec::new(), |(rest, _)| [vec![first], rest].concat());
        Some(Mistake { slip, better, threat, line })
    }
}
