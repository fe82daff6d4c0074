//! One game, followed move by move. Learning and planning both loop over it.

use super::dialect::Dialect;
use super::drive::Console;
use super::observe::{self, Shown, Sight};
use crate::pupils::python::{Accident, Dice, Run, Tried};
use crate::pupils::verdict::Transcript;
use crate::rules::{Game, LastStick, Move, Outcome, Position};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum BoutState {
    Playing,
    /// It has ended when the rules do.
    Over,
    Crashed(Accident),
    /// The mark that was put is that of the side that had just moved.
    SameSide,
    /// It went on as if these keys, a legal move, had not been typed.
    Refused(String),
    EndedEarly,
    /// It asks for a move after the end.
    GoesOn,
    /// Its computer passed, or made a move that the rules refuse.
    IllegalReply,
    LostTrack,
}

/// A time when the program waited for our move.
#[derive(Clone, Debug)]
pub struct Wait {
    /// How many keys came before it, and how many moves.
    pub keys: usize,
    pub moves: usize,
    /// What was printed since our last move.
    pub text: Arc<str>,
    pub view: Sight,
}

/// A game so far.
#[derive(Clone, Debug)]
pub struct Bout {
    pub dice: Dice,
    pub run: Run,
    pub game: Game,
    pub status: BoutState,
    /// One for each of our moves, and one more while it is being played.
    pub waits: Vec<Wait>,
    /// What was printed since our last move.
    pub text: Arc<str>,
    /// Whether the computer's last move went unseen, and could have been another.
    pub is_reply_guessed: bool,
    /// The moves that had been made when the program ended a game whose rest was forced.
    pub stopped_at: Option<usize>,
}

impl Bout {
    pub fn new(dialect: &Dialect) -> Self {
        let mut bout = Self {
            dice: dialect.dice.clone(),
            run: dialect.opening.clone(),
            game: dialect.game.clone(),
            status: BoutState::Playing,
            waits: Vec::new(),
            text: dialect.opening.last_screen().text.as_str().into(),
            is_reply_guessed: false,
            stopped_at: None,
        };
        // Before the first move, a grid may be a guide to the cells' names.
        bout.note_wait(Sight::Absent);
        bout
    }

    /// Plays until `choose` has no move, or the game stops.
    pub fn play(
        console: &mut Console,
        dialect: &mut Dialect,
        dice: Dice,
        mut choose: impl FnMut(&Dialect, &Game) -> Option<Move>,
    ) -> Tried<Self> {
        let mut bout = Self { dice, ..Self::new(dialect) };
        while bout.status == BoutState::Playing
            && let Some(played) = choose(dialect, &bout.game)
        {
            bout.step(console, dialect, played)?;
        }
        Ok(bout)
    }

    pub fn has_seen(&self, view: Sight) -> bool {
        self.waits.iter().any(|wait| wait.view == view)
    }

    /// What was printed before each of our moves.
    pub fn texts(&self) -> Vec<&str> {
        self.waits.iter().map(|wait| &*wait.text).collect()
    }

    /// The game as far as the program has played it.
    pub fn played_game(&self) -> Game {
        self.game.up_to(self.stopped_at.unwrap_or(self.game.steps()))
    }

    pub fn transcript(&self, console: &Console) -> Transcript {
        console.transcript(&self.dice, &self.run, Some(&self.played_game()))
    }

    /// Types a legal move, and follows what the program does with it.
    pub fn step(
        &mut self,
        console: &mut Console,
        dialect: &mut Dialect,
        played: Move,
    ) -> Tried<()> {
        let run = self.typing(console, dialect, played)?;
        if let Some(less) = self.smaller_take(console, dialect, played, &run)? {
            return self.step(console, dialect, less);
        }
        let before = std::mem::replace(&mut self.run, run);
        self.text = self.run.text_after(before.keys.len() + dialect.keys(played).len()).into();
        if self.run.keys.len() <= before.keys.len() || self.game.play(played).is_err() {
            self.status = BoutState::LostTrack;
            return Ok(());
        }
        dialect.reader.learn_marks(&self.text);
        let shown = dialect.reader.read(&self.text);
        let trouble = dialect.computer.and_then(|_| self.follow_reply(dialect, &before, &shown));
        self.status = match (self.run.crash(), trouble) {
            (Some(accident), _) => BoutState::Crashed(accident.clone()),
            (_, Some(trouble)) => trouble,
            _ if self.game.outcome().is_some() => self.at_the_end(console, dialect, &shown)?,
            _ => self.in_play(console, dialect, &shown)?,
        };
        Ok(())
    }

    /// The run after this move, and after its aside if the program asks for one.
    fn typing(&self, console: &mut Console, dialect: &Dialect, played: Move) -> Tried<Run> {
        let run = console.run_on(&self.dice, &self.run, &dialect.keys(played))?;
        match dialect.manner.aside_after(self.game.position().turn()) {
            Some(aside) if dialect.waits_for_aside(&run) => console.answer(&self.dice, &run, aside),
            _ => Ok(run),
        }
    }

    /// The positions that are shown after a move, which this game doesn't keep.
    fn trying(
        &self,
        console: &mut Console,
        dialect: &mut Dialect,
        played: Move,
    ) -> Tried<Vec<Shown>> {
        let text = self.typing(console, dialect, played)?.text_after(self.run.keys.len() + 1);
        dialect.reader.learn_marks(&text);
        Ok(dialect.reader.read(&text))
    }

    fn note_wait(&mut self, view: Sight) {
        let keys = self.run.keys.len();
        let moves = self.game.moves().len();
        self.waits.push(Wait { keys, moves, text: self.text.clone(), view });
    }

    /// One less, if the program won't let a player take all that is left: one less then ends the
    /// game alike, after the refusal or without it.
    fn smaller_take(
        &self,
        console: &mut Console,
        dialect: &Dialect,
        played: Move,
        refused: &Run,
    ) -> Tried<Option<Move>> {
        let (Position::Sticks(heap), Move::Take(take @ 2..)) = (self.game.position(), played)
        else {
            return Ok(None);
        };
        if take < heap.left() || refused.question().is_none() {
            return Ok(None);
        }
        let less = Move::Take(take - 1);
        let after = console.run_on(&self.dice, refused, &dialect.keys(less))?;
        let instead = console.run_on(&self.dice, &self.run, &dialect.keys(less))?;
        let is_alike = instead.last_screen().text == after.last_screen().text;
        Ok((is_alike && !dialect.waits_for_move(&after)).then_some(less))
    }

    /// Adds the computer's move to the game, or says why it can't.
    fn follow_reply(
        &mut self,
        dialect: &Dialect,
        before: &Run,
        shown: &[Shown],
    ) -> Option<BoutState> {
        let reader = &dialect.reader;
        // Chance that we don't control may have made another game of the same keys.
        let replayed = &self.run.screens[before.keys.len()].text;
        if reader.read(replayed) != reader.read(&before.last_screen().text) {
            return Some(BoutState::LostTrack);
        }
        let position = self.game.position();
        let ours = reader.expected(&position);
        if position.outcome().is_some() {
            let plays_on = shown.last().is_some_and(|last| last.marks() == ours.marks() + 1);
            return plays_on.then_some(BoutState::GoesOn);
        }
        if let Some(reply) = shown.iter().rev().find_map(|seen| reader.move_to(&position, seen)) {
            return self.game.play(reply).err().map(|_| BoutState::LostTrack);
        }
        let goes_on = dialect.waits_for_move(&self.run) && !self.has_restarted(dialect, shown);
        match shown.last() {
            _ if self.run.crash().is_some() => None,
            Some(last) if last.spoils(&ours) || (goes_on && *last == ours) => {
                Some(BoutState::IllegalReply)
            }
            _ if goes_on => Some(BoutState::LostTrack),
            _ => self.infer_last_reply(dialect),
        }
    }

    /// Adds a last move that the computer has made, and not shown.
    fn infer_last_reply(&mut self, dialect: &Dialect) -> Option<BoutState> {
        let position = self.game.position();
        let mut endings = position.moves();
        if let Some(take) = self.announced_take(dialect) {
            endings.retain(|&reply| reply == Move::Take(take));
            if endings.is_empty() {
                return Some(BoutState::IllegalReply);
            }
        }
        let ends = |next: Position| next.outcome().is_some() || is_down_to_one(&next);
        endings.retain(|&reply| position.play(reply).is_ok_and(ends));
        self.is_reply_guessed = endings.len() > 1;
        // In doubt, it has left the last stick, as it should.
        match endings.first() {
            Some(&reply) => self.game.play(reply).err().map(|_| BoutState::LostTrack),
            None => Some(self.stopped()),
        }
    }

    /// The computer's last take, from the words that have told each of its earlier ones.
    fn announced_take(&self, dialect: &Dialect) -> Option<u8> {
        let take = |at: usize| match self.game.moves()[at] {
            Move::Take(take) => Some(take),
            Move::Mark(_) => None,
        };
        let earlier = self.waits.iter().skip(1);
        let told = earlier.map(|wait| Some((&*wait.text, take(wait.moves - 1)?)));
        let announced =
            dialect.reader.announced_take(&told.collect::<Option<Vec<_>>>()?, &self.text);
        // The same words may have told our own take, and none the computer's.
        announced.filter(|&announced| Some(announced) != take(self.game.moves().len() - 1))
    }

    /// Whether the screen ends on a new game.
    fn has_restarted(&self, dialect: &Dialect, shown: &[Shown]) -> bool {
        let ours = dialect.reader.expected(&self.game.position());
        shown.last().is_some_and(|last| last.is_new_game_after(&ours))
    }

    /// Why it asks for no move, though the game isn't over.
    fn stopped(&self) -> BoutState {
        if self.run.question().is_none() || observe::tells_result(&self.text, &self.texts()) {
            BoutState::EndedEarly
        } else {
            BoutState::LostTrack
        }
    }

    fn at_the_end(
        &self,
        console: &mut Console,
        dialect: &mut Dialect,
        shown: &[Shown],
    ) -> Tried<BoutState> {
        if !dialect.waits_for_move(&self.run) || self.has_restarted(dialect, shown) {
            return Ok(BoutState::Over);
        }
        // A new game may have begun without showing its start.
        let any_move = match self.game.position() {
            Position::Grid(grid) => {
                Move::Mark(grid.free_cells().next().unwrap_or(grid.variant().centre()))
            }
            Position::Sticks(_) => Move::Take(1),
        };
        let further = self.trying(console, dialect, any_move)?;
        Ok(if self.has_restarted(dialect, &further) { BoutState::Over } else { BoutState::GoesOn })
    }

    fn in_play(
        &mut self,
        console: &mut Console,
        dialect: &mut Dialect,
        shown: &[Shown],
    ) -> Tried<BoutState> {
        let position = self.game.position();
        let expected = dialect.reader.expected(&position);
        let has_restarted = self.has_restarted(dialect, shown) && !self.has_seen(Sight::Other);
        if !has_restarted {
            if let Some(refused) = self.refused_move(dialect, shown) {
                return Ok(BoutState::Refused(dialect.keys(refused).join(" ")));
            }
            if !shown.contains(&expected) && dialect.reader.has_same_mark(&self.game, shown) {
                let is_unsure = dialect.reader.may_differ_by_colour(&self.text);
                return Ok(if is_unsure { BoutState::LostTrack } else { BoutState::SameSide });
            }
            if dialect.waits_for_move(&self.run) || self.takes_a_move(console, dialect, shown)? {
                self.note_wait(Sight::of(shown, &expected));
                return Ok(BoutState::Playing);
            }
        }
        let is_played_for_us = position.moves().len() == 1
            && position.successors().all(|last| shown.contains(&dialect.reader.expected(&last)));
        if is_played_for_us || is_decided(&position) {
            self.stopped_at = Some(self.game.steps());
            while let Some(forced) = self.game.position().moves().pop()
                && self.game.play(forced).is_ok()
            {}
            return Ok(BoutState::Over);
        }
        Ok(if has_restarted { BoutState::EndedEarly } else { self.stopped() })
    }

    /// The mark before the last, if it never appeared and its player has made the last one instead.
    fn refused_move(&self, dialect: &Dialect, shown: &[Shown]) -> Option<Move> {
        let &[.., earlier @ Move::Mark(_), last] = self.game.moves() else { return None };
        let without = self.game.position_at(self.game.moves().len() - 2).play(last).ok()?;
        let was_shown = self.waits.last()?.view == Sight::True;
        let is_refused = !was_shown && shown.last() == Some(&dialect.reader.expected(&without));
        (is_refused && dialect.computer.is_none()).then_some(earlier)
    }

    /// Tries a move at a question that is new, and learns the question if the position changes.
    fn takes_a_move(
        &self,
        console: &mut Console,
        dialect: &mut Dialect,
        shown: &[Shown],
    ) -> Tried<bool> {
        let position = self.game.position();
        let (Some(question), Some(&played)) = (self.run.question(), position.moves().first())
        else {
            return Ok(false);
        };
        let further = self.trying(console, dialect, played)?;
        let is_further = |next: &Shown| match next {
            Shown::Cells(_) => {
                Some(next) != shown.last() && next.marks() >= self.game.moves().len()
            }
            Shown::Count(_) => dialect.reader.move_to(&position, next) == Some(played),
        };
        // A program that shows the heap late, or not at all, is known by its words.
        let is_familiar = |known| observe::is_worded_alike(known, question);
        let has_moved = further.iter().any(is_further) || dialect.questions.iter().any(is_familiar);
        if has_moved {
            dialect.questions.push(question.clone());
        }
        Ok(has_moved)
    }
}

fn is_down_to_one(position: &Position) -> bool {
    matches!(position, Position::Sticks(heap) if heap.left() == 1 && heap.rules().last() == LastStick::Loses)
}

/// Whether no choice can change the result any more, so that a program may end the game.
fn is_decided(position: &Position) -> bool {
    let Position::Grid(grid) = position else { return is_down_to_one(position) };
    grid.is_dead() || position.successors().all(|last| last.outcome() == Some(Outcome::Draw))
}
