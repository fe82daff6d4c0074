//! Plays a pupil's whole program as a teacher would, in five rooms.
//!
//! [`drive`] runs it, and [`observe`] reads what it prints. `learn` loops over both to find its
//! [`dialect`], and [`plan`] to play its games. Only evidence comes out, which `judge` turns into
//! verdicts.

pub mod bout;
pub mod dialect;
pub mod drive;
mod evidence;
mod judge;
pub mod learn;
pub mod limits;
pub mod notation;
pub mod observe;
pub mod plan;

use super::Setup;
use super::assignment::{self, Check, ENTRY};
use super::python::{Dice, EntryPoint, Outline, Program, Tried};
use super::verdict::{Example, Problem, Reason, Transcript, Verdict};
use crate::rules::GameKind;
use dialect::Dialect;
use drive::Console;
use learn::Search;
use plan::Games;

/// What playing a program has shown.
#[derive(Clone, Debug)]
pub struct Playtest {
    pub checks: Vec<(Check, Verdict)>,
    /// Whether some game can be played to its end.
    pub finishes: Verdict,
    pub entry: EntryPoint,
    /// The way in which it was played, if one was found.
    pub dialect: Option<Dialect>,
    /// Its ways to play against its own computer.
    pub computer_modes: Vec<Dialect>,
    /// Whether we know what its last stick does.
    pub has_known_rule: bool,
}

impl Playtest {
    pub fn verdict(&self, check: Check) -> Option<&Verdict> {
        self.checks.iter().find(|(each, _)| *each == check).map(|(_, verdict)| verdict)
    }

    /// Whether a move was played in it.
    pub fn has_begun(&self) -> bool {
        self.dialect.is_some()
    }

    /// Whether we found no way to play it, and no fault that explains that.
    pub fn is_unfollowed(&self) -> bool {
        !self.has_begun() && self.finishes.is_unclear()
    }

    /// The function that asks the question past which we found no way.
    pub fn stuck_in(&self) -> Option<&str> {
        let furthest = self.finishes.example().transcript().filter(|_| self.is_unfollowed())?;
        Some(&furthest.run.question()?.function)
    }

    /// The same, where this function's failure explains why we found no way to play.
    pub fn blocked_by(self, game: GameKind, function: &str) -> Self {
        Self::unplayed(game, self.entry, Verdict::blocked_by_function(function))
    }

    /// Every check has this verdict.
    fn unplayed(game: GameKind, entry: EntryPoint, verdict: Verdict) -> Self {
        Self {
            checks: Check::of(game).iter().map(|&check| (check, verdict.clone())).collect(),
            finishes: verdict,
            entry,
            dialect: None,
            computer_modes: Vec::new(),
            has_known_rule: false,
        }
    }
}

/// Plays the file as it is, or else through its entry point. `None` if there is nothing to play.
/// `right_asker` is the assignment's function for asking a move, if the file has it right.
/// Fails only for a reason that is not the pupil's.
pub fn play_file(
    program: &mut Program,
    setup: &Setup,
    right_asker: Option<&str>,
) -> Tried<Option<Playtest>> {
    let as_it_is = play(program, EntryPoint::Whole(None), setup, right_asker)?;
    let outline = program.outline();
    let Some(function) = entry_point(outline) else { return Ok(as_it_is) };
    // The main program may only be trying out some functions.
    let is_called = outline.reach(&outline.main).contains(function.as_str());
    if as_it_is.as_ref().is_some_and(|play| is_called || play.finishes.is_passed()) {
        return Ok(as_it_is);
    }
    let entered = play(program, EntryPoint::Whole(Some(function)), setup, right_asker)?;
    Ok(match entered {
        Some(entered)
            if entered.has_begun() || as_it_is.as_ref().is_none_or(Playtest::is_unfollowed) =>
        {
            Some(entered)
        }
        _ => as_it_is,
    })
}

/// `jouer` or else, of the functions that ask and that nothing calls, the one that uses most others.
fn entry_point(outline: &Outline) -> Option<String> {
    let is_root = |name: &str| {
        let reach = outline.reach_of(name);
        let mut callers = outline.functions.iter().filter(|other| other.code.names.contains(name));
        callers.all(|caller| reach.contains(caller.name.as_str()))
    };
    let is_game = |name: &str| {
        let asks = outline.reach_of(name).contains("input");
        name == ENTRY || (asks && !assignment::is_task(name) && !outline.main.names.contains(name))
    };
    let callable =
        outline.functions.iter().filter(|function| function.required() == 0 && function.is_written);
    let roots = callable
        .map(|function| function.name.as_str())
        .filter(|name| is_root(name) && is_game(name));
    roots.max_by_key(|&name| (name == ENTRY, outline.reach_of(name).len())).map(str::to_owned)
}

/// Plays what starts at `entry`. `None` if it asks nothing and doesn't crash.
/// Fails only for a reason that is not the pupil's.
pub fn play(
    program: &mut Program,
    entry: EntryPoint,
    setup: &Setup,
    right_asker: Option<&str>,
) -> Tried<Option<Playtest>> {
    let hash_seeds = setup.hash_seeds_for(program.outline());
    let console = &mut Console::new(program, entry, setup.seed);
    console.use_hash_seed(hash_seeds[0]);
    let mut search = learn::search(console, setup.start.kind(), right_asker)?;
    if search.dialects.is_empty() {
        return without_a_game(console, &search, setup.start.kind());
    }
    search.dialects.sort_by_key(|dialect| (dialect.is_larger_grid(), dialect.computer.is_some()));
    let mut play = play_dialects(console, &search.dialects, setup)?;
    for &hash_seed in hash_seeds.iter().take(limits::HASH_SEEDS).skip(1) {
        console.use_hash_seed(hash_seed);
        let again = play_dialects(console, &search.dialects, setup)?;
        for ((_, known), (_, mut verdict)) in play.checks.iter_mut().zip(again.checks) {
            if let (true, Verdict::Failed(failure)) = (known.is_passed(), &mut verdict) {
                failure.is_occasional = true;
                *known = verdict;
            }
        }
    }
    Ok(Some(play))
}

fn play_dialects(console: &mut Console, dialects: &[Dialect], setup: &Setup) -> Tried<Playtest> {
    let games = Games::of_plainest(console, dialects, &setup.start)?;
    let evidence = plan::gather(console, &games, dialects)?;
    let mut checks = Vec::new();
    for (check, verdict) in judge::own_verdicts(&evidence) {
        checks.push((check, console.confirm(verdict)?));
    }
    let checks = judge::with_causes(&checks);
    Ok(Playtest {
        finishes: judge::finishes(&evidence, &checks),
        checks,
        entry: console.entry.clone(),
        computer_modes: dialects
            .iter()
            .filter(|dialect| dialect.computer.is_some())
            .cloned()
            .collect(),
        has_known_rule: games.has_known_rule(),
        dialect: Some(games.dialect),
    })
}

/// What can be said of a program in which no way to a game was found.
fn without_a_game(
    console: &mut Console,
    search: &Search,
    game: GameKind,
) -> Tried<Option<Playtest>> {
    let dice = Dice::seeded(console.seed);
    let dead_end = learn::dead_end(console, game, &search.furthest)?;
    let furthest = console.transcript(&dice, dead_end.as_ref().unwrap_or(&search.furthest), None);
    let verdict = match dead_end.as_ref().and_then(|run| run.crash()) {
        Some(accident) if is_meant_as_the_game(console, game) => {
            Verdict::of_accident(accident, furthest)
        }
        Some(accident) => Verdict::unclear(Reason::Accident(accident.clone()), furthest),
        None if search.furthest.question().is_none() => return Ok(None),
        None => match run_with_no_move(console, search, game)? {
            Some(transcript) => Verdict::failed(Problem::EndsEarly, transcript),
            None => Verdict::unclear(Reason::NoGame, Example::from(furthest)),
        },
    };
    let verdict = console.confirm(verdict)?;
    let entry = console.entry.clone();
    if !verdict.is_fault() {
        return Ok(Some(Playtest::unplayed(game, entry, verdict)));
    }
    let mut play = Playtest::unplayed(game, entry, Verdict::blocked_by(Check::Runs));
    play.checks.push((Check::Runs, verdict));
    Ok(Some(play))
}

/// Whether it should be this game at the console, so that a crash is a fault.
fn is_meant_as_the_game(console: &Console, game: GameKind) -> bool {
    let source = console.source();
    let may_ask = source.contains("input") || !console.outline().imports.is_empty();
    matches!(console.entry, EntryPoint::Function(..))
        || (assignment::signs_of(game, source) > 0 && may_ask && !assignment::opens_window(source))
}

/// A run to the end, in a program that has the assignment's function for asking a move, and asks
/// all else but never that.
fn run_with_no_move(
    console: &mut Console,
    search: &Search,
    game: GameKind,
) -> Tried<Option<Transcript>> {
    let asker = assignment::asker(game);
    let asks_move =
        search.asked.iter().any(|run| run.question().is_some_and(|asked| asked.function == asker));
    if asks_move || !console.outline().reach_of(asker).contains("input") {
        return Ok(None);
    }
    let dice = Dice::seeded(console.seed);
    console.find(["pile", observe::NAMES[2]], |console, answer| {
        let keys = [answer, observe::NAMES[3]].map(str::to_owned);
        let run = console.run_on(&dice, &search.furthest, &keys)?;
        let has_ended = run.question().is_none() && run.crash().is_none();
        Ok((has_ended && run.keys.len() > 1).then(|| console.transcript(&dice, &run, None)))
    })
}
