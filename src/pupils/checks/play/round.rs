//! One game against a program, with the rules as referee.

use super::console::Console;
use super::dialect::{Dialect, Reader, Shown};
use super::heap::{self, Gauge};
use crate::pupils::checks::Transcript;
use crate::pupils::python::{Accident, Dice, Run, Tried};
use crate::rules::{Game, LastStick, Move, Outcome, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Playing,
    /// It ended when the rules do.
    Over,
    Crashed(Accident),
    /// The mark that was put is that of the side that had just moved.
    SameSide,
    EndedEarly,
    /// It asks for a move after the end.
    GoesOn,
    /// Its computer passed, or made a move that the rules refuse.
    IllegalReply,
    /// It asks something that isn't known to be a move.
    OtherQuestion,
    LostTrack,
}

/// A game so far.
#[derive(Clone, Debug)]
pub struct Round {
    pub dice: Dice,
    pub run: Run,
    pub game: Game,
    pub status: Status,
    /// For each of our moves, how many keys came before it, and how many moves.
    pub asked_at: Vec<(usize, usize)>,
    /// How many screens have shown the true position.
    pub true_screens: usize,
    /// The first screen that showed another.
    pub misshown: Option<Box<Transcript>>,
    /// Whether the computer's last move was seen, or only worked out from the end of the game.
    pub is_reply_assumed: bool,
    /// The moves that had been made when the program ended a game whose rest was forced.
    pub stopped_at: Option<usize>,
}

impl Round {
    pub fn new(dialect: &Dialect) -> Self {
        Self {
            dice: dialect.dice.clone(),
            run: dialect.opening.clone(),
            game: dialect.game.clone(),
            status: Status::Playing,
            asked_at: Vec::new(),
            true_screens: 0,
            misshown: None,
            is_reply_assumed: false,
            stopped_at: None,
        }
    }

    /// Plays until `choose` has no move, or the game stops.
    pub fn play(
        console: &mut Console,
        dialect: &mut Dialect,
        dice: Dice,
        mut choose: impl FnMut(&Game) -> Option<Move>,
    ) -> Tried<Self> {
        let mut round = Self { dice, ..Self::new(dialect) };
        while round.status == Status::Playing
            && let Some(played) = choose(&round.game)
        {
            round.step(console, dialect, played)?;
        }
        Ok(round)
    }

    /// Whether the rules have given it a winner, or so few sticks are left that its ending has begun.
    pub fn is_at_a_win(&self) -> bool {
        match self.game.position() {
            Position::Sticks(heap) => heap.left() <= heap.rules().max_take() + 1,
            position => matches!(position.outcome(), Some(Outcome::Won(_))),
        }
    }

    pub fn transcript(&self, console: &Console) -> Transcript {
        let game = self.game.up_to(self.stopped_at.unwrap_or(self.game.steps()));
        console.transcript(&self.dice, &self.run, Some(&game))
    }

    /// Types a legal move, and follows what the program does with it.
    pub fn step(
        &mut self,
        console: &mut Console,
        dialect: &mut Dialect,
        played: Move,
    ) -> Tried<()> {
        let keys = [self.run.keys.clone(), dialect.keys(played)].concat();
        self.asked_at.push((self.run.keys.len(), self.game.moves().len()));
        let before = std::mem::replace(&mut self.run, console.run(&self.dice, &keys)?);
        // Chance that we don't control may have made another game of the same keys.
        let is_same_game = self.run.screens.get(before.keys.len()).is_some_and(|screen| {
            dialect.computer.is_none()
                || dialect.read(&screen.text) == dialect.read(&before.last_screen().text)
        });
        if self.game.play(played).is_err() || !is_same_game {
            self.status = Status::LostTrack;
            return Ok(());
        }
        dialect.learn_marks(&self.run.last_screen().text);
        let shown = dialect.read(&self.run.last_screen().text);
        let mut trouble = None;
        if dialect.computer.is_some() {
            trouble = self.follow_reply(dialect, &shown);
        }
        self.status = match (self.run.accident(), trouble) {
            (Some(accident), _) if !matches!(accident, Accident::Exit { .. }) => {
                Status::Crashed(accident.clone())
            }
            (_, Some(trouble)) => trouble,
            _ if self.game.outcome().is_some() => self.at_the_end(console, dialect, &shown)?,
            _ => self.in_play(console, dialect, &shown)?,
        };
        Ok(())
    }

    /// Adds the computer's move to the game, or says why it can't.
    fn follow_reply(&mut self, dialect: &Dialect, shown: &[Shown]) -> Option<Status> {
        let position = self.game.position();
        let ours = dialect.shown(&position);
        if position.outcome().is_some() {
            let plays_on = matches!((&ours, shown.last()), (Shown::Cells(ours), Some(Shown::Cells(last))) if marks(last) == marks(ours) + 1);
            return plays_on.then_some(Status::GoesOn);
        }
        let leads_to = |seen: &Shown| {
            position
                .moves()
                .into_iter()
                .find(|&reply| position.play(reply).is_ok_and(|next| dialect.shown(&next) == *seen))
        };
        let goes_on = dialect.waits_for_move(&self.run) && !self.has_restarted(dialect, shown);
        let reply = match shown.iter().rev().find_map(leads_to) {
            Some(reply) => reply,
            None if self
                .run
                .accident()
                .is_some_and(|accident| !matches!(accident, Accident::Exit { .. })) =>
            {
                return None;
            }
            None if goes_on || shown.last().is_some_and(|last| breaks_rules(&ours, last)) => {
                let is_illegal =
                    shown.last().is_some_and(|last| *last == ours || breaks_rules(&ours, last));
                return Some(if is_illegal { Status::IllegalReply } else { Status::LostTrack });
            }
            None => {
                self.is_reply_assumed = true;
                let ends = |&reply: &Move| {
                    position
                        .play(reply)
                        .is_ok_and(|next| next.outcome().is_some() || is_down_to_one(&next))
                };
                let mut endings: Vec<_> = position.moves().into_iter().filter(ends).collect();
                let announced = self.announced_take(dialect);
                match (position, announced) {
                    (Position::Sticks(heap), Some(take)) if take > heap.reach() => {
                        return Some(Status::IllegalReply);
                    }
                    (_, Some(take)) => endings.retain(|&reply| reply == Move::Take(take)),
                    _ => {}
                }
                match endings.pop() {
                    Some(reply) => reply,
                    None if self.run.question().is_some() => return Some(Status::OtherQuestion),
                    None => return Some(Status::EndedEarly),
                }
            }
        };
        self.game.play(reply).err().map(|_| Status::LostTrack)
    }

    /// The computer's last take, from the number that has told each of its earlier ones.
    fn announced_take(&self, dialect: &Dialect) -> Option<u8> {
        let Reader::Heap(heap_gauges) = &dialect.reader else { return None };
        let earlier = &self.asked_at[..self.asked_at.len() - 1];
        let tells = |gauge: &Gauge| {
            let mut replies = earlier.iter().map(|&(keys, moves)| {
                (&self.run.screens[keys + 1].text, self.game.moves()[moves + 1])
            });
            let is_ours_too = earlier
                .iter()
                .all(|&(_, moves)| self.game.moves()[moves] == self.game.moves()[moves + 1]);
            !is_ours_too
                && replies.all(|(text, reply)| {
                    gauge.read(text).pop().map(|take| take.to_string()) == Some(reply.to_string())
                })
        };
        let counts = heap::counts(&self.run.last_screen().text);
        let is_a_number =
            |gauge: &Gauge| matches!(gauge, Gauge::Number(..)) && !heap_gauges.contains(gauge);
        let mut telling: Vec<_> =
            counts.into_iter().filter(|(gauge, _)| is_a_number(gauge) && tells(gauge)).collect();
        let (gauge, take) = telling.pop()?;
        // A digit in its name may have matched its takes by chance.
        if telling.iter().any(|(other, count)| *other != gauge && *count != take) {
            return None;
        }
        // The same words may have told our own take, and none the computer's.
        let take = u8::try_from(take).ok()?;
        (self.game.moves().last() != Some(&Move::Take(take))).then_some(take)
    }

    /// Whether the screen ends on a new game.
    fn has_restarted(&self, dialect: &Dialect, shown: &[Shown]) -> bool {
        match (shown.last(), dialect.shown(&self.game.position())) {
            (Some(Shown::Cells(last)), Shown::Cells(ours)) => marks(last) <= 2 && marks(&ours) >= 4,
            (Some(Shown::Count(last)), Shown::Count(ours)) => *last > ours + 4,
            _ => false,
        }
    }

    fn at_the_end(
        &mut self,
        console: &mut Console,
        dialect: &Dialect,
        shown: &[Shown],
    ) -> Tried<Status> {
        if !dialect.waits_for_move(&self.run) || self.has_restarted(dialect, shown) {
            return Ok(Status::Over);
        }
        if self.must_leave_one(console)? {
            return Ok(Status::LostTrack);
        }
        // A new game may have begun without showing its start.
        let any_move = match self.game.position() {
            Position::Grid(grid) => {
                Move::Mark(grid.free_cells().next().unwrap_or(grid.variant().centre()))
            }
            Position::Sticks(_) => Move::Take(1),
        };
        let further = console.run_on(&self.dice, &self.run.keys, &dialect.keys(any_move))?;
        let is_new_game = self.has_restarted(dialect, &dialect.read(&further.last_screen().text));
        Ok(if is_new_game { Status::Over } else { Status::GoesOn })
    }

    /// Whether our take of the whole heap was refused: one less ends the game alike, after it or not.
    fn must_leave_one(&self, console: &mut Console) -> Tried<bool> {
        let (Some(Move::Take(take @ 2..)), Some(&(keys, moves))) =
            (self.game.moves().last(), self.asked_at.last())
        else {
            return Ok(false);
        };
        let less = [(take - 1).to_string()];
        let instead = console.run_on(&self.dice, &self.run.keys[..keys], &less)?;
        let after = console.run_on(&self.dice, &self.run.keys, &less)?;
        let is_ours = moves + 1 == self.game.moves().len();
        let has_ended = after.question() != self.run.question();
        Ok(is_ours && has_ended && instead.last_screen().text == after.last_screen().text)
    }

    fn in_play(
        &mut self,
        console: &mut Console,
        dialect: &mut Dialect,
        shown: &[Shown],
    ) -> Tried<Status> {
        let position = self.game.position();
        let has_restarted = self.has_restarted(dialect, shown) && self.misshown.is_none();
        let is_shown = shown.contains(&dialect.shown(&position));
        if !has_restarted
            && !is_shown
            && shown.last().is_some_and(|last| self.has_same_mark(dialect, last))
        {
            return Ok(Status::SameSide);
        }
        let goes_on =
            dialect.waits_for_move(&self.run) || self.takes_a_move(console, dialect, shown)?;
        if goes_on && !has_restarted {
            if shown.last() == Some(&dialect.shown(&position)) {
                self.true_screens += 1;
            } else if !shown.is_empty() && self.misshown.is_none() {
                self.misshown = Some(self.transcript(console).into());
            }
            return Ok(Status::Playing);
        }
        // A program may end a game whose rest is forced.
        let is_played_for_us = position.moves().len() == 1
            && position.successors().all(|last| shown.contains(&dialect.shown(&last)));
        let is_forced = is_down_to_one(&position)
            || matches!(position, Position::Grid(grid) if grid.is_dead() || is_played_for_us);
        if is_forced {
            self.stopped_at = Some(self.game.steps());
            while let Some(forced) = self.game.position().moves().pop()
                && self.game.play(forced).is_ok()
            {}
            return Ok(Status::Over);
        }
        Ok(if self.run.question().is_some() && !has_restarted {
            Status::OtherQuestion
        } else {
            Status::EndedEarly
        })
    }

    /// Whether the right cells are marked, and the last with the other side's sign.
    fn has_same_mark(&self, dialect: &Dialect, shown: &Shown) -> bool {
        let (Shown::Cells(shown), Shown::Cells(expected)) =
            (shown, dialect.shown(&self.game.position()))
        else {
            return false;
        };
        let (Position::Grid(grid), Some(Move::Mark(cell))) =
            (self.game.position(), self.game.moves().last())
        else {
            return false;
        };
        let place = grid.variant().cells().position(|other| other == *cell).unwrap_or_default();
        let differences: Vec<_> =
            (0..shown.len()).filter(|&at| shown[at] != expected[at]).collect();
        differences == [place]
            && shown[place].is_some()
            && shown[place] == dialect.mark(grid.turn())
    }

    /// Tries a move at a question that is new, and learns the question if the position changes.
    fn takes_a_move(
        &self,
        console: &mut Console,
        dialect: &mut Dialect,
        shown: &[Shown],
    ) -> Tried<bool> {
        let (Some(question), Some(played)) =
            (self.run.question(), self.game.position().moves().first().copied())
        else {
            return Ok(false);
        };
        let further = console.run_on(&self.dice, &self.run.keys, &dialect.keys(played))?;
        dialect.learn_marks(&further.last_screen().text);
        let moves = self.game.moves().len();
        let has_moved = dialect.read(&further.last_screen().text).iter().any(|next| {
            match (next, dialect.shown(&self.game.position())) {
                (Shown::Cells(cells), _) => Some(next) != shown.last() && marks(cells) >= moves,
                (Shown::Count(count), now) => now == Shown::Count(count + 1),
            }
        });
        if has_moved {
            dialect.questions.insert(question.clone());
        }
        Ok(has_moved)
    }
}

fn marks(cells: &[Option<char>]) -> usize {
    cells.iter().flatten().count()
}

fn is_down_to_one(position: &Position) -> bool {
    matches!(position, Position::Sticks(heap) if heap.left() == 1 && heap.rules().last() == LastStick::Loses)
}

/// Whether what follows our move has one of our marks replaced, or too few sticks.
fn breaks_rules(ours: &Shown, next: &Shown) -> bool {
    match (ours, next) {
        (Shown::Cells(ours), Shown::Cells(next)) => {
            let changed: Vec<_> = ours.iter().zip(next).filter(|(old, new)| old != new).collect();
            matches!(changed.as_slice(), [(Some(_), Some(_))])
        }
        (Shown::Count(ours), Shown::Count(next)) => next < ours,
        _ => false,
    }
}
