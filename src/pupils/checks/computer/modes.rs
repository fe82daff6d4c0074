//! Finds each way in which a game against a program's computer can begin, and has it judged.

use super::inside::{self, InsideComputer};
use super::{Finding, Judgement, Rating, Rival};
use crate::pupils::Setup;
use crate::pupils::play::dialect::Dialect;
use crate::pupils::play::drive::Console;
use crate::pupils::play::plan::Games;
use crate::pupils::play::{Playtest, learn, limits};
use crate::pupils::python::{Dice, Effort, Outcomes, Program, Tried};
use crate::pupils::verdict::Reason;

/// The outcomes of the draws before a game that are tried.
const MOST_STARTS: usize = 20;
const MOST_MODES: usize = 6;
/// Once this is spent, each further mode is judged on its first start alone.
const ALL_STARTS: Effort = Effort { requests: 30_000, seconds: 30.0 };

/// One way in, such as a level, and each way in which its draws can begin a game.
struct Mode {
    starts: Vec<(Dialect, Judgement)>,
    has_every_start: bool,
}

impl Mode {
    /// Of the ways a game can begin, the worst counts.
    fn worst(&self) -> Option<&Judgement> {
        worst(self.starts.iter().map(|(_, judgement)| judgement))
    }

    /// A heap that is lost from the start shows no flaw, so only like modes can be compared.
    fn is_like(&self, other: &Self) -> bool {
        let covers = |one: &Self, other: &Self| {
            other.starts.iter().all(|(dialect, _)| one.has_side_of(dialect))
        };
        let start = |mode: &Self| mode.starts.first().map(|(dialect, _)| dialect.game.start());
        start(self) == start(other) && covers(self, other) && covers(other, self)
    }

    fn has_side_of(&self, dialect: &Dialect) -> bool {
        self.starts.iter().any(|(known, _)| known.computer == dialect.computer)
    }
}

fn worst<'a>(judgements: impl Iterator<Item = &'a Judgement>) -> Option<&'a Judgement> {
    judgements.min_by_key(|judgement| (judgement.rating() == Rating::Unclear, judgement.rating()))
}

/// `None` if the program has no computer.
pub fn judge(program: &mut Program, play: &Playtest, setup: &Setup) -> Tried<Option<Judgement>> {
    let mut known: Option<Judgement> = None;
    for hash_seed in setup.hash_seeds_for(program.outline()).into_iter().take(limits::HASH_SEEDS) {
        program.use_hash_seed(hash_seed);
        let Some(judgement) = judge_modes(program, play, setup)? else { break };
        match &known {
            None => known = Some(judgement),
            Some(first) if judgement.rating() < first.rating() => {
                known = Some(Judgement { is_occasional: true, ..judgement });
            }
            Some(_) => {}
        }
    }
    Ok(known)
}

fn judge_modes(program: &mut Program, play: &Playtest, setup: &Setup) -> Tried<Option<Judgement>> {
    let end = program.runner.work_after(ALL_STARTS);
    let console = &mut Console::new(program, play.entry.clone(), setup.seed);
    let mut best: Vec<Mode> = Vec::new();
    for dialect in play.computer_modes.iter().take(MOST_MODES) {
        let mode = judge_mode(console, dialect, play, end)?;
        let rating = |mode: &Mode| mode.worst().map(Judgement::rating);
        // Of its levels, the best counts.
        match best.iter_mut().find(|known| known.is_like(&mode)) {
            Some(known) if rating(&mode) > rating(known) => *known = mode,
            Some(_) => {}
            None => best.push(mode),
        }
    }
    let Some(mut judgement) = worst(best.iter().filter_map(Mode::worst)).cloned() else {
        return Ok(None);
    };
    let is_flawless = |mode: &Mode| {
        mode.has_every_start
            && mode.starts.iter().all(|(_, each)| each.rating() == Rating::Flawless)
    };
    if let Finding::Flawless { positions } = judgement.finding
        && !best.iter().all(is_flawless)
    {
        judgement.finding = Finding::Unbeaten { positions };
    }
    let dialects =
        best.into_iter().flat_map(|mode| mode.starts).map(|(dialect, _)| dialect).collect();
    judgement.rival = Some(Rival::Inside(InsideComputer { entry: play.entry.clone(), dialects }));
    Ok(Some(judgement))
}

fn judge_mode(console: &mut Console, first: &Dialect, play: &Playtest, end: Effort) -> Tried<Mode> {
    // Another heap could have been typed.
    let mut mode = Mode { starts: Vec::new(), has_every_start: !first.has_chosen_heap() };
    let mut outcomes = Outcomes::new(&Dice::seeded(console.seed), MOST_STARTS);
    while let Some(dice) = outcomes.next_dice() {
        console.begin_stage();
        let opening = console.run(&dice, first.way_in())?;
        let draws = opening.draws();
        outcomes.record(&draws);
        let learned = if draws.is_empty() {
            Some(first.clone())
        } else {
            learn::dialect_at(console, first.game.start().kind(), &opening, Some(first))?
        };
        let Some(dialect) = learned.filter(|dialect| dialect.computer.is_some()) else {
            mode.has_every_start = false;
            continue;
        };
        let is_same_start = |(known, _): &&(Dialect, Judgement)| {
            known.game.moves() == dialect.game.moves()
                && known.game.start().fresh() == dialect.game.start().fresh()
        };
        if let Some((known, _)) = mode.starts.iter().find(is_same_start) {
            // Another draw may have set how it plays.
            mode.has_every_start &= known.dice == dialect.dice
                || known.opening.text() != dialect.opening.text()
                || draws.iter().all(|draw| draw.outcomes == 0);
            continue;
        }
        let (dialect, judgement) = judge_start(console, dialect, play)?;
        let is_settled =
            judgement.rating() <= Rating::Flawed && judgement.rating() != Rating::Unclear;
        let has_both_sides =
            mode.starts.iter().any(|(known, _)| known.computer != dialect.computer);
        mode.starts.push((dialect, judgement));
        if (is_settled && has_both_sides) || console.has_done(end) {
            break;
        }
    }
    mode.has_every_start &= outcomes.is_exhausted();
    Ok(mode)
}

fn judge_start(
    console: &mut Console,
    mut dialect: Dialect,
    play: &Playtest,
) -> Tried<(Dialect, Judgement)> {
    // All the modes of one program end alike.
    if let Some(heap) = play.dialect.as_ref().and_then(Dialect::heap) {
        dialect = dialect.with_last_stick(heap.rules().last());
    }
    // Our engine doesn't know that game.
    if dialect.has_gaps() {
        return Ok((dialect, Finding::Unclear(Reason::LostTrack).into()));
    }
    let games = Games::play(console, dialect)?;
    let mut judgement = inside::judge(console, &games.dialect, &games.bouts)?;
    if judgement.rating() == Rating::Flawed && !play.has_known_rule {
        judgement = Finding::Unclear(Reason::NotSaid).into();
    }
    Ok((games.dialect, judgement))
}
