//! The computer inside a whole program: judging it, and seating it at our table.

use super::explore::{Examinee, Node, Replies, Reply, explore};
use super::{Finding, Judgement, Origin, Rating};
use crate::chance::Chance;
use crate::engine::Budget;
use crate::pupils::play::bout::{Bout, BoutState};
use crate::pupils::play::dialect::Dialect;
use crate::pupils::play::drive::Console;
use crate::pupils::play::observe::Sight;
use crate::pupils::python::{Dice, EntryPoint, Mishap, Outcomes, Program, Tried};
use crate::pupils::verdict::Reason;
use crate::rules::{Game, Move, Position, Side};
use crate::strategy::{Fault, Strategy};
use rand::RngExt;
use std::sync::Arc;

/// The outcomes of its draws that are tried after each of our moves: at first, and if that finds no fault.
const FIRST_TRIES: usize = 6;
const ALL_TRIES: usize = 100;

struct Opponent<'a, 'b> {
    console: &'a mut Console<'b>,
    dialect: Dialect,
    /// Whether two games that reach the same position count as one.
    merges: bool,
    has_chance: bool,
}

/// What became of our last move, in the computer's terms.
fn reply_of(bout: &Bout, moves_before: usize) -> Option<Result<Move, Box<Finding>>> {
    let reply = bout.game.moves().get(moves_before).copied();
    match (&bout.status, reply) {
        (BoutState::IllegalReply, _) => Some(Err(Finding::IllegalInside.into())),
        (BoutState::Crashed(accident), None) => {
            Some(Err(Finding::Accident(accident.clone()).into()))
        }
        (_, Some(reply)) => Some(Ok(reply)),
        (_, None) => None,
    }
}

impl Examinee for Opponent<'_, '_> {
    type Memory = Arc<Bout>;

    fn key(&self, _: &Self::Memory) -> Option<u32> {
        self.merges.then_some(0)
    }

    fn is_spent(&self) -> bool {
        self.console.is_spent()
    }

    fn replies(&mut self, node: &Node<Self::Memory>) -> Tried<Replies<Self::Memory>> {
        let before = &node.memory;
        let mut replies = Replies { all: Vec::new(), is_exhaustive: false };
        let Some(&ours) = node.game.moves().last() else { return Ok(replies) };
        if before.status != BoutState::Playing {
            // Its game is over, as a game with one stick left may be.
            replies.is_exhaustive = before.status == BoutState::Over;
            return Ok(replies);
        }
        let dice = Dice::repeating(&before.run.draws(), before.dice.seed);
        let mut outcomes = Outcomes::new(&dice, if self.merges { FIRST_TRIES } else { ALL_TRIES });
        let mut has_lost_track = false;
        while let Some(dice) = outcomes.next_dice() {
            let mut bout = Bout { dice: dice.clone(), ..Bout::clone(before) };
            bout.step(self.console, &mut self.dialect, ours)?;
            let draws = bout.run.draws();
            self.has_chance |= draws.len() > before.run.draws().len();
            outcomes.record(&draws);
            let Some(played) = reply_of(&bout, node.game.moves().len()) else {
                has_lost_track = true;
                continue;
            };
            has_lost_track |= bout.is_reply_guessed;
            let is_known =
                replies.all.iter().any(|known| known.played.as_ref().ok() == played.as_ref().ok());
            if !is_known {
                replies.all.push(Reply { played, memory: bout.into(), dice });
            }
        }
        replies.is_exhaustive = outcomes.is_exhausted() && !has_lost_track;
        Ok(replies)
    }
}

/// Judges the computer of one dialect. `bouts` are the games that it has played so far.
pub fn judge(console: &mut Console, dialect: &Dialect, bouts: &[Bout]) -> Tried<Judgement> {
    console.begin_stage();
    let side = dialect.computer.unwrap_or(Side::Second);
    let outline = console.outline();
    let all_names = outline.codes().flat_map(|code| &code.names);
    let has_other_chance = outline.has_other_chance(&all_names.map(String::as_str).collect());
    let mut opponent =
        Opponent { console, dialect: dialect.clone(), merges: true, has_chance: false };
    let mut fault = seen_fault(bouts, side);
    let mut positions = 0;
    let mut is_exhaustive = false;
    let is_grid = matches!(dialect.game.start(), Position::Grid(_));
    // A quick pass asks each position once. Only a full one, along every game, can show no fault.
    for merges in [true, false] {
        // At sticks, the quick pass is cheap, and may find a worse fault or a shorter game.
        let seeks_worse = merges && !is_grid;
        if fault.is_some() && !seeks_worse {
            break;
        }
        opponent.merges = merges;
        let root = Node::new(dialect.game.clone(), side, Arc::new(Bout::new(dialect)));
        let explored = explore(&mut opponent, vec![root], is_grid)?;
        positions = positions.max(explored.positions);
        is_exhaustive = explored.is_exhaustive && !merges && !has_other_chance;
        if let Some((finding, node)) = explored.fault {
            let mut bout = Bout::clone(&node.memory);
            // The search doesn't type the move that ends a game.
            let typed = bout.game.moves().len();
            if bout.status == BoutState::Playing
                && let Some(&last) = node.game.moves().get(typed)
            {
                bout.step(opponent.console, &mut opponent.dialect, last)?;
            }
            let found = (finding, bout);
            if fault.as_ref().is_none_or(|known| rank(&found) < rank(known)) {
                fault = Some(found);
            }
        }
    }
    let has_chance = opponent.has_chance;
    let Some((finding, bout)) = fault else {
        let finding = match positions {
            0 => Finding::Unclear(Reason::LostTrack),
            _ if is_exhaustive => Finding::Flawless { positions },
            _ if bouts.iter().all(|bout| bout.status != BoutState::Over) => {
                Finding::Unclear(Reason::LostTrack)
            }
            _ => Finding::Unbeaten { positions },
        };
        return Ok(Judgement { origin: Origin::Inside, ..finding.into() });
    };
    let transcript = bout.transcript(console);
    // If no reply of its own was ever followed, it may play by rules that we don't know.
    let was_followed = bouts.iter().any(|bout| bout.has_seen(Sight::True));
    let finding = if matches!(finding, Finding::IllegalInside) && !was_followed {
        Finding::Unclear(Reason::LostTrack)
    } else if console.repeats(&transcript)? || has_other_chance {
        finding
    } else {
        Finding::Unclear(Reason::NotRepeated)
    };
    Ok(Judgement {
        game: Some((bout.game.clone(), side)),
        is_occasional: has_chance
            || has_other_chance
            || bout.run.draws().len() > dialect.opening.draws().len(),
        transcript: Some(transcript),
        origin: Origin::Inside,
        ..finding.into()
    })
}

fn rank((finding, bout): &(Finding, Bout)) -> (Rating, usize) {
    (finding.rating(), bout.run.keys.len())
}

/// The worst that it did in these games.
fn seen_fault(bouts: &[Bout], side: Side) -> Option<(Finding, Bout)> {
    let fault = |bout: &Bout| {
        let moves = bout.waits.last()?.moves;
        let is_its_turn = bout.game.position_at(moves + 1).outcome().is_none();
        let finding = match reply_of(bout, moves + 1) {
            Some(Err(finding)) if is_its_turn => *finding,
            _ if bout.is_reply_guessed => return None,
            _ => Finding::loss_after_slip(&bout.game, side)?,
        };
        Some((finding, bout.clone()))
    };
    bouts.iter().filter_map(fault).min_by_key(rank)
}

/// The ways in which a program's computer can be played.
#[derive(Clone, Debug)]
pub struct InsideComputer {
    pub entry: EntryPoint,
    pub dialects: Vec<Dialect>,
}

impl InsideComputer {
    /// The game that it plays, and its side in it.
    pub fn seat(&self) -> (Position, Side) {
        let dialect = &self.dialects[0];
        (dialect.game.start(), dialect.computer.unwrap_or(Side::Second))
    }

    pub fn player(&self, program: Program) -> impl Strategy + Send + use<> {
        InsidePlayer { computer: self.clone(), program, history: Vec::new() }
    }
}

struct InsidePlayer {
    computer: InsideComputer,
    program: Program,
    /// The game after each of its moves, so that it can follow an undo.
    history: Vec<(Dialect, Bout)>,
}

impl Strategy for InsidePlayer {
    fn begin_game(&mut self) {
        self.history.clear();
    }

    fn choose(
        &mut self,
        position: &Position,
        budget: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        self.program.runner.budget = budget.clone();
        if self.history.is_empty() {
            let is_its_side = |dialect: &&Dialect| dialect.computer == Some(position.turn());
            let begin = |dialect: &Dialect| {
                let dice = Dice { seed: chance.random(), ..dialect.dice.clone() };
                (dialect.clone(), Bout { dice, ..Bout::new(dialect) })
            };
            self.history.extend(self.computer.dialects.iter().filter(is_its_side).map(begin));
        }
        if let Some((dialect, _)) = self.history.first()
            && dialect.game.start() == *position
            && let Some(&opening) = dialect.game.moves().first()
        {
            return Ok(opening);
        }
        let leads_here = |game: &Game| {
            let before = game.position();
            before.moves().into_iter().find(|&played| before.play(played).as_ref() == Ok(position))
        };
        let found = self.history.iter().rev().find_map(|(dialect, bout)| {
            Some((dialect.clone(), bout.clone(), leads_here(&bout.game)?))
        });
        let (mut dialect, mut bout, ours) = found.ok_or(Mishap::OutOfStep)?;
        let moves = bout.game.moves().len() + 1;
        let mut console = Console::new(&mut self.program, self.computer.entry.clone(), 0);
        bout.step(&mut console, &mut dialect, ours)?;
        let reply = reply_of(&bout, moves).and_then(Result::ok).ok_or(Mishap::OutOfStep)?;
        self.history.push((dialect, bout));
        Ok(reply)
    }
}
