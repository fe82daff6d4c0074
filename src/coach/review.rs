//! What each move of a game did to its result.

use super::look::{Look, Looker, PROMISING};
use super::oversight::Oversight;
use super::{Mistake, Slip};
use crate::engine::{Cancel, Value, known};
use crate::rules::{Game, Move, Outcome, Position};

/// A guess below this is too near a loss to call its move better than one.
pub const HOPELESS: f32 = -0.6;
/// An estimate that falls by this much, out of 2, has dropped sharply.
const SHARP_FALL: f32 = 0.4;
/// The moves that are tried as a way out of a position, before it is left as unknown.
const MOST_WAYS_OUT: usize = 3;

/// The review of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// The position's value before the move, for the player who made it.
    pub before: Value,
    /// What was wrong with it, if anything.
    pub mistake: Option<Mistake>,
    /// Whether it is the mistake that lost the game: the last one that its player could have seen.
    pub is_fatal: bool,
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
        let count = game.moves().len();
        let unseen = Look { value: Value::Draw, best: None };
        let mut review =
            Self { game, looker: Looker::new(cancel), nodes, looks: vec![unseen; count + 1] };
        // Going backwards, each search starts with the proofs of the next.
        for step in (0..=count).rev() {
            review.look_at(step);
            if cancel.is_cancelled() {
                return None;
            }
            progress(count.saturating_sub(step + 1));
        }
        let notes = review.notes();
        if cancel.is_cancelled() { None } else { Some(notes) }
    }

    fn notes(&self) -> Vec<Note> {
        let (oversights, last_chance) = Oversight::in_game(self.game, &self.looker.engine);
        let note = |(step, oversight): (usize, Option<Oversight>)| {
            let is_listed = oversight.is_some() || self.has_slipped(step);
            let mistake = if is_listed { self.explain(step, oversight) } else { None };
            // An estimate with no shape behind it teaches nothing, and the graph shows it anyway.
            let mistake = mistake.filter(|at| at.slip != Slip::Estimated || at.cause.is_some());
            Note { before: self.looks[step].value, mistake, is_fatal: false }
        };
        let mut notes: Vec<_> = oversights.into_iter().enumerate().map(note).collect();
        if let Some(step) = self.turning_point(&notes).filter(|_| last_chance.is_none()) {
            notes[step].mistake = self.explain(step, None);
        }
        if let Some(step) = last_chance.or_else(|| self.last_slip(&notes)) {
            notes[step].is_fatal = true;
        }
        notes
    }

    /// The loser's last mistake that loses, or seems to.
    fn last_slip(&self, notes: &[Note]) -> Option<usize> {
        let Outcome::Won(winner) = self.game.outcome()? else { return None };
        // Somebody may resign a game that isn't lost.
        let end = self.looks[notes.len()].value.score();
        let is_losers_turn = self.game.turn_at(notes.len()) != winner;
        let for_loser = if is_losers_turn { end } else { -end };
        let is_to_blame = |&step: &usize| {
            let slip = notes[step].mistake.as_ref().map(|mistake| mistake.slip);
            self.game.turn_at(step) != winner
                && slip.is_some_and(|slip| slip.loses() || slip == Slip::Estimated)
        };
        (0..notes.len()).rfind(is_to_blame).filter(|_| for_loser <= HOPELESS)
    }

    /// Fills in this step's look, and sharpens the next one's where the two disagree.
    fn look_at(&mut self, step: usize) {
        let position = self.game.position_at(step);
        // No search of ours settles the open grid's first two moves.
        let is_out_of_reach = matches!(position, Position::Grid(grid)
            if known::outcome(grid.variant()).is_none() && grid.marks().count() < 2);
        let nodes = if is_out_of_reach { Self::QUICK } else { self.nodes };
        let mut look = self.looker.look_hard(&position, nodes);
        if let Some(&played) = self.game.moves().get(step) {
            if matches!(look.value, Value::Win { .. }) && !self.looks[step + 1].value.is_proven() {
                self.check_that_it_still_wins(step, look);
            }
            look = match self.looks[step + 1].value {
                _ if look.value.is_proven() => look,
                Value::Loss { plies } => {
                    Look { value: Value::Win { plies: plies + 1 }, best: Some(played) }
                }
                Value::Win { .. } => self.way_out(&position, played, look),
                _ => look,
            };
        }
        self.looks[step] = look;
    }

    /// A move that wins in another way is no mistake.
    fn check_that_it_still_wins(&mut self, step: usize, before: Look) {
        let after = &mut self.looks[step + 1];
        let plies = if before.best == Some(self.game.moves()[step]) {
            before.value.plies().map(|plies| plies - 1)
        } else if after.value.score() <= -PROMISING {
            self.looker.prove_loss(&self.game.position_at(step + 1), self.nodes)
        } else {
            None
        };
        if let Some(plies) = plies {
            after.value = Value::Loss { plies };
        }
    }

    /// The look at an unproven position whose move is proven to lose: with a better move that
    /// stands up to the same search, or with none.
    fn way_out(&self, position: &Position, played: Move, look: Look) -> Look {
        let mut losing = vec![played];
        let mut candidate = look;
        for _ in 0..MOST_WAYS_OUT {
            if candidate.best.is_none_or(|best| losing.contains(&best)) {
                candidate = self.looker.look_beyond(position, &losing, self.nodes / 4);
            }
            let Some(best) = candidate.best.filter(|_| !candidate.value.is_proven()) else {
                return candidate;
            };
            let loses = |next| self.looker.prove_win(&next, self.nodes / 2).is_some();
            if !position.play(best).is_ok_and(loses) {
                return candidate;
            }
            losing.push(best);
        }
        Look { value: Value::Unknown { estimate: -0.99 }, best: None }
    }

    /// How much worse the mover stands after this move, from 0 to 2.
    fn fall(&self, step: usize) -> f32 {
        self.looks[step].value.score() + self.looks[step + 1].value.score()
    }

    fn has_better(&self, step: usize) -> bool {
        self.looks[step].best.is_some_and(|best| best != self.game.moves()[step])
    }

    /// Whether this move made its player's result worse, or seems to have.
    fn has_slipped(&self, step: usize) -> bool {
        match Slip::between(self.looks[step].value, self.looks[step + 1].value) {
            _ if !self.has_better(step) => false,
            Slip::StillWon | Slip::AlreadyLost => false,
            Slip::Estimated => self.fall(step) >= SHARP_FALL,
            _ => true,
        }
    }

    /// The steepest step of a slow slide: the loser's, if they slipped only once all seemed lost.
    fn turning_point(&self, notes: &[Note]) -> Option<usize> {
        let Outcome::Won(winner) = self.game.outcome()? else { return None };
        let has_hope = |&step: &usize| self.looks[step].value.score() > HOPELESS;
        let own = (0..notes.len()).filter(|&step| self.game.turn_at(step) != winner);
        let hopeful: Vec<_> = own.filter(has_hope).collect();
        let last = *hopeful.last()?;
        // The next look is the winner's, so its sign is turned.
        let score_after = -self.looks[last + 1].value.score();
        // Any later move of the loser's was made without hope.
        let has_moved_again = last + 2 < notes.len();
        let has_slid = score_after <= HOPELESS || has_moved_again;
        let has_slipped_with_hope = hopeful.iter().any(|&step| notes[step].mistake.is_some());
        if !has_slid || has_slipped_with_hope {
            return None;
        }
        let doubtful =
            hopeful.into_iter().filter(|&step| self.has_better(step) && self.fall(step) > 0.0);
        doubtful.max_by(|&one, &other| self.fall(one).total_cmp(&self.fall(other)))
    }

    fn explain(&self, step: usize, oversight: Option<Oversight>) -> Option<Mistake> {
        let position = self.game.position_at(step);
        let looks = [self.looks[step], self.looks[step + 1]];
        let played = self.game.moves()[step];
        Mistake::new(&position, played, looks, oversight, &self.looker, self.nodes)
    }
}
