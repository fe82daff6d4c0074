//! Judges a function in sticks and on 3×3, by trying every position that it can meet.
//!
//! After each call the harness says which state the program's variables are in. A function that
//! leaves them as they were is asked about each position once. One that doesn't is asked about each
//! position in each state that a real game can bring.

use super::explore::{Examinee, Explored, Node, Replies, Reply, Told, as_told, explore};
use super::{Finding, Judgement, Rating};
use crate::chance::Chance;
use crate::engine::Budget;
use crate::pupils::Setup;
use crate::pupils::python::{Called, Computer, Dice, Effort, Mishap, Outcomes, Program, Tried};
use crate::pupils::verdict::Reason;
use crate::rules::{Game, Move, Position, Side};
use crate::strategy::{Fault, Strategy};
use rand::seq::IndexedRandom;
use std::collections::HashMap;
use std::sync::Arc;

/// The outcomes of its draws that are tried in each position: at first, and if that finds no fault.
const FIRST_TRIES: usize = 10;
const ALL_TRIES: usize = 2100;
/// A function that searches is slow, and gets no more than these at first.
const SEARCH_TRIES: usize = 3;
/// The outcomes of the draws that its top level makes.
const LOAD_TRIES: usize = 16;
/// How often a position is asked again, where there is chance that we don't control.
const REPEATS: usize = 8;
/// Enough to ask each position of 3×3 with each first try, twice.
const FIRST_SEARCH: Effort = Effort { requests: 100_000, seconds: 90.0 };
/// For all the searches that follow the first.
const FURTHER_SEARCHES: Effort = Effort { requests: 60_000, seconds: 15.0 };

/// The state of its variables, if the harness can bring it back.
type Memory = Option<u32>;

/// A function's answers, which the tournament plays again so that a slow one thinks only once.
#[derive(Debug)]
pub struct Repertoire(Vec<Answer>);

#[derive(Debug)]
struct Answer {
    /// The position and the state in which it was asked. Answers are sorted by it.
    question: (Told, u32),
    played: Option<Move>,
    state: u32,
}

/// The first state that the harness saves is the loaded one.
const LOADED: u32 = 0;

struct Asker<'a> {
    program: &'a mut Program,
    computer: &'a Computer,
    load_dice: Dice,
    most_tries: usize,
    /// Whether it may read the clock, or other chance that we don't control.
    has_other_chance: bool,
    repeats: usize,
    /// Whether it keeps what it remembers in a file, so that each game has to be played again.
    replays: bool,
    known: HashMap<(Told, u32), Replies<Memory>>,
    seed: u64,
    /// What the program will have done when the budget is spent.
    end: Effort,
}

impl Asker<'_> {
    /// Starts the program afresh, and has it make its earlier moves of this game again. Returns
    /// whether it made the same.
    fn replay(&mut self, node: &Node<Memory>) -> Tried<bool> {
        if self.program.load(&self.load_dice)?.is_err() {
            return Ok(false);
        }
        let own = (0..node.game.moves().len()).filter(|&step| node.game.turn_at(step) == node.side);
        for (step, dice) in own.zip(&node.trail) {
            let position = node.game.position_at(step);
            let (_, played) = self.call(&position, dice.clone(), None)?;
            if played.ok() != Some(node.game.moves()[step]) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn call(
        &mut self,
        position: &Position,
        dice: Dice,
        state: Memory,
    ) -> Tried<(Called, Result<Move, Box<Finding>>)> {
        let call = self.computer.call(position, dice);
        let called = self.program.call_again(&call, state)?;
        let played = Computer::read(&call, &called.ending, position);
        Ok((called, played.map_err(|mishap| Finding::Mishap(*mishap).into())))
    }

    fn ask(&mut self, node: &Node<Memory>) -> Tried<Replies<Memory>> {
        let position = node.game.position();
        let mut replies = Replies { all: Vec::new(), is_exhaustive: !self.has_other_chance };
        for _ in 0..self.repeats {
            self.seed = self.seed.wrapping_add(ALL_TRIES as u64);
            let mut outcomes = Outcomes::new(&Dice::seeded(self.seed), self.most_tries);
            while let Some(dice) = outcomes.next_dice() {
                let is_ready = if node.memory.is_some() {
                    self.program.is_loaded()
                } else {
                    self.replay(node)?
                };
                if !is_ready {
                    replies.is_exhaustive = false;
                    return Ok(replies);
                }
                let (called, played) = self.call(&position, dice.clone(), node.memory)?;
                outcomes.record(&called.screen.draws);
                let memory = if self.replays { None } else { called.state };
                let is_known = |known: &Reply<Memory>| {
                    known.played.as_ref().ok() == played.as_ref().ok() && known.memory == memory
                };
                if !replies.all.iter().any(is_known) {
                    replies.all.push(Reply { played, memory, dice });
                }
                if self.is_spent() {
                    break;
                }
            }
            replies.is_exhaustive &= outcomes.is_exhausted();
        }
        Ok(replies)
    }

    /// One search, from a fresh program. Also gives the draws of the top level.
    fn search(&mut self, start: Position, outcomes: &mut Outcomes) -> Tried<Explored<Memory>> {
        self.known.clear();
        let loaded = self.program.load(&self.load_dice)?.unwrap_or_default();
        outcomes.record(&loaded.draws);
        let memory = if self.replays { None } else { loaded.state };
        let roots = Side::BOTH.map(|side| Node::new(Game::new(start), side, memory));
        let explored = explore(self, roots.into(), memory.is_none())?;
        if !self.replays && self.program.runner.has_written() {
            self.replays = true;
            self.end = self.program.runner.work_after(FURTHER_SEARCHES);
            return self.search(start, outcomes);
        }
        Ok(explored)
    }

    /// Whether a fresh process shows the same fault.
    fn repeats(&mut self, finding: &Finding, node: &Node<Memory>) -> Tried<bool> {
        let rating = finding.rating();
        if rating == Rating::TooSlow && self.program.runner.was_fresh() {
            return Ok(true);
        }
        self.program.restart();
        if !self.replay(node)? {
            return Ok(false);
        }
        let (Finding::Mishap(_), Some(dice)) = (finding, node.trail.last()) else {
            return Ok(true);
        };
        let (_, played) = self.call(&node.game.position(), dice.clone(), None)?;
        Ok(played.is_err_and(|again| again.rating() == rating))
    }

    /// Whether it does something else, by chance, in the position of this fault.
    fn has_choice(&self, finding: &Finding, node: &Node<Memory>) -> bool {
        let position = match finding {
            Finding::Slip { position, .. } => *position,
            _ => node.game.position(),
        };
        self.known
            .iter()
            .any(|((told, _), replies)| *told == as_told(&position) && replies.all.len() > 1)
    }

    /// `None` unless it has an answer for every game.
    fn repertoire(&self, explored: &Explored<Memory>) -> Option<Arc<Repertoire>> {
        let has_gap = self.known.values().any(|replies| replies.all.is_empty());
        if !explored.is_complete || self.known.is_empty() || has_gap {
            return None;
        }
        let mut answers = Vec::new();
        for (&question, replies) in &self.known {
            for reply in &replies.all {
                let played = reply.played.as_ref().ok().copied();
                answers.push(Answer { question, played, state: reply.memory? });
            }
        }
        answers.sort_by_key(|answer| answer.question);
        Some(Arc::new(Repertoire(answers)))
    }
}

impl Examinee for Asker<'_> {
    type Memory = Memory;

    fn key(&self, memory: &Memory) -> Option<u32> {
        *memory
    }

    fn is_spent(&self) -> bool {
        self.program.runner.has_done(self.end)
    }

    fn replies(&mut self, node: &Node<Memory>) -> Tried<Replies<Memory>> {
        let Some(state) = node.memory else { return self.ask(node) };
        let key = (as_told(&node.game.position()), state);
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let replies = self.ask(node)?;
        self.known.insert(key, replies.clone());
        Ok(replies)
    }
}

/// Fails only for a reason that is not the pupil's.
pub fn judge(
    program: &mut Program,
    computer: &Computer,
    setup: &Setup,
) -> Tried<(Judgement, Option<Arc<Repertoire>>)> {
    let outline = program.outline();
    let has_other_chance = outline.has_other_chance(&outline.reach_of(&computer.signature.name));
    let hash_seeds = setup.hash_seeds_for(outline);
    let has_search = outline.has_search();
    let first_tries = if has_search { SEARCH_TRIES } else { FIRST_TRIES };
    let mut asker = Asker {
        end: program.runner.work_after(FIRST_SEARCH),
        program,
        computer,
        load_dice: Dice::default(),
        most_tries: first_tries,
        has_other_chance,
        repeats: if has_other_chance && !has_search { REPEATS } else { 1 },
        replays: false,
        known: HashMap::new(),
        seed: setup.seed,
    };
    let mut repertoire = None;
    let mut first_answers = None;
    let mut positions = 0;
    let mut is_exhaustive = true;
    for (round, &hash_seed) in hash_seeds.iter().enumerate() {
        asker.program.restart_under(hash_seed);
        let mut loads = Outcomes::new(&Dice::seeded(setup.seed), LOAD_TRIES);
        while let Some(dice) = loads.next_dice() {
            asker.load_dice = dice;
            asker.most_tries = first_tries;
            let mut explored = asker.search(setup.start, &mut loads)?;
            let is_first = first_answers.is_none();
            if is_first {
                asker.end = asker.program.runner.work_after(FURTHER_SEARCHES);
                repertoire = asker.repertoire(&explored);
            }
            if explored.fault.is_none() && explored.is_complete && !explored.is_exhaustive {
                asker.most_tries = ALL_TRIES;
                let positions = explored.positions;
                explored = asker.search(setup.start, &mut Outcomes::new(&Dice::default(), 0))?;
                explored.positions = explored.positions.max(positions);
            }
            if let Some((finding, node)) = explored.fault {
                let is_occasional = !is_first
                    || asker.has_choice(&finding, &node)
                    || hash_seeds.len() > 1
                        && varies(&mut asker, &finding, &node, &hash_seeds[1..])?;
                asker.program.use_hash_seed(hash_seed);
                let judgement = if asker.repeats(&finding, &node)? || has_other_chance {
                    Judgement {
                        game: Some((node.game, node.side)),
                        is_occasional,
                        ..finding.into()
                    }
                } else {
                    Finding::Unclear(Reason::NotRepeated).into()
                };
                return Ok((judgement, repertoire));
            }
            let answers = moves_of(&asker.known);
            // A set whose order matters is chance that can't be exhausted.
            is_exhaustive &=
                explored.is_exhaustive && (round == 0 || first_answers.as_ref() == Some(&answers));
            first_answers.get_or_insert(answers);
            positions = positions.max(explored.positions);
            if asker.is_spent() {
                return Ok((Finding::Unbeaten { positions }.into(), repertoire));
            }
        }
        is_exhaustive &= loads.is_exhausted();
    }
    let finding = if is_exhaustive {
        Finding::Flawless { positions }
    } else {
        Finding::Unbeaten { positions }
    };
    Ok((finding.into(), repertoire))
}

/// Whether the fault fails to show under one of these hash seeds.
fn varies(
    asker: &mut Asker,
    finding: &Finding,
    node: &Node<Memory>,
    hash_seeds: &[u32],
) -> Tried<bool> {
    if finding.rating() == Rating::TooSlow {
        return Ok(false);
    }
    for &hash_seed in hash_seeds {
        asker.program.restart_under(hash_seed);
        if asker.is_spent() {
            break;
        }
        if !asker.repeats(finding, node)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The moves that it makes in each position, whatever it remembers.
fn moves_of(
    known: &HashMap<(Told, u32), Replies<Memory>>,
) -> std::collections::HashSet<(Told, Move)> {
    let moves = known.iter().flat_map(|((told, _), replies)| {
        replies.all.iter().filter_map(|reply| Some((*told, *reply.played.as_ref().ok()?)))
    });
    moves.collect()
}

impl Repertoire {
    pub fn player(self: &Arc<Self>) -> impl Strategy + Send + use<> {
        Reciter { repertoire: self.clone(), state: LOADED }
    }
}

struct Reciter {
    repertoire: Arc<Repertoire>,
    state: u32,
}

impl Strategy for Reciter {
    fn begin_game(&mut self) {
        self.state = LOADED;
    }

    fn choose(
        &mut self,
        position: &Position,
        _: &Budget,
        chance: &mut Chance,
    ) -> Result<Move, Fault> {
        let question = (as_told(position), self.state);
        let all = &self.repertoire.0;
        let first = all.partition_point(|answer| answer.question < question);
        let end = all.partition_point(|answer| answer.question <= question);
        let answer = all[first..end].choose(chance).ok_or(Mishap::OutOfStep)?;
        self.state = answer.state;
        answer.played.ok_or(Fault::Silent)
    }
}
