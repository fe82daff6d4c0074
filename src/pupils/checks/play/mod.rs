//! Plays a pupil's whole program as a teacher would: finds the way to a game, learns how its moves
//! are typed and its board is drawn, and then plays it against `rules`.

mod blind;
mod console;
mod dialect;
mod endings;
mod games;
mod grid;
mod heap;
mod inside;
mod jouer;
mod labels;
mod legal;
mod modes;
mod no_game;
mod notation;
mod played;
mod refusals;
mod round;
mod sticks;
mod toss;
mod way_in;

pub use inside::InsideComputer;
pub use jouer::judge_function;
pub use notation::Notation;

use super::{Example, Judgement, Problem, Reason, Setup, Verdict};
use crate::pupils::assignment::{self, ENTRY};
use crate::pupils::python::{Entry, Outline, Program, Tried};
use crate::rules::{GameKind, LastStick, Position, SticksRules, Variant};
use console::Console;
use dialect::Dialect;
use endings::Endings;
use played::{Played, plainest};

/// Under how many hash seeds a whole program that makes a set is played.
const HASH_SEEDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    Turns,
    Display,
    IllegalMove,
    Typo,
    Win,
    Draw,
    /// It gets as far as its first move.
    Runs,
    /// The toss's winner starts.
    Toss,
    /// Either player can start.
    Starts,
    /// On the other sizes that it offers, lines win and the grid is shown.
    Sizes,
}

impl Check {
    /// Those that every program of this game gets.
    pub fn of(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Sticks => {
                &[Self::Turns, Self::Display, Self::IllegalMove, Self::Typo, Self::Win]
            }
            GameKind::Grid => {
                &[Self::Turns, Self::Display, Self::IllegalMove, Self::Typo, Self::Win, Self::Draw]
            }
        }
    }

    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::Display => "display",
            Self::IllegalMove => "illegal_move",
            Self::Typo => "typo",
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Runs => "runs",
            Self::Toss => "toss",
            Self::Starts => "starts",
            Self::Sizes => "sizes",
        }
    }
}

/// What playing a program has shown.
#[derive(Clone, Debug)]
pub struct Play {
    pub checks: Vec<(Check, Verdict)>,
    /// Whether some game came to its end. `None` if we can't tell.
    pub finishes: Option<bool>,
    /// The computer that it plays with, if it has one.
    pub computer: Option<Judgement>,
    entry: Entry,
    /// The way in which it was played, if one was found.
    dialect: Option<Dialect>,
}

impl Play {
    pub fn verdict(&self, check: Check) -> Option<&Verdict> {
        self.checks.iter().find(|(each, _)| *each == check).map(|(_, verdict)| verdict)
    }

    /// Whether a move was played in it.
    pub fn has_begun(&self) -> bool {
        self.dialect.is_some()
    }

    /// Whether it asks its questions, and we found no way to play it.
    pub fn is_unread(&self) -> bool {
        let is_no_game = |verdict: &Verdict| matches!(verdict, Verdict::Unclear(doubt) if doubt.reason == Reason::NoGame);
        self.verdict(Check::Turns).is_some_and(is_no_game)
    }

    /// Whether it is an attempt at this game, as far as we can tell.
    pub fn is_the_game(&self) -> bool {
        self.has_begun() || self.finishes.is_some()
    }

    /// How its sticks differ from the assignment's, if they do. `None` if it was not played.
    pub fn departure(&self) -> Option<Option<Problem>> {
        let dialect = self.dialect.as_ref()?;
        let Position::Sticks(heap) = dialect.game.start() else { return Some(None) };
        let rules = heap.rules();
        let usual = SticksRules::default();
        // A heap that the players choose is an extension.
        let is_usual = (dialect.has_chosen_heap() || rules.count() == usual.count())
            && rules.max_take() == usual.max_take()
            && rules.last() == usual.last();
        let problem = Problem::OtherRules {
            count: rules.count(),
            max_take: rules.max_take(),
            last_wins: rules.last() == LastStick::Wins,
        };
        Some((!is_usual).then_some(problem))
    }

    /// The program doesn't get as far as its first move, as this verdict says.
    fn never_begun(game: GameKind, entry: Entry, verdict: Verdict) -> Self {
        let premise = Reason::Premise(Check::Runs.code().to_owned());
        let mut play = Self::unplayed(game, entry, &premise, &Example::None);
        play.finishes = verdict.failure().map(|_| false);
        play.checks.push((Check::Runs, verdict));
        play
    }

    /// The program gets to its first move, and a fault keeps us from following its game.
    fn unfollowed(game: GameKind, entry: Entry, fault: blind::Fault) -> Self {
        let premise = Reason::Premise(fault.check.code().to_owned());
        let mut play = Self::unplayed(game, entry, &premise, &Example::None);
        for (check, verdict) in &mut play.checks {
            if *check == fault.check {
                *verdict = fault.verdict.clone();
            }
        }
        play.finishes = fault.finishes;
        play.checks.push((Check::Runs, Verdict::PASSED));
        play
    }

    fn unplayed(game: GameKind, entry: Entry, reason: &Reason, example: &Example) -> Self {
        let checks = Check::of(game)
            .iter()
            .map(|&check| (check, Verdict::unclear(reason.clone(), example.clone())));
        Self { checks: checks.collect(), finishes: None, computer: None, entry, dialect: None }
    }
}

/// Plays the file as it is, or else through its entry point. `None` if there is nothing to play.
pub fn judge(program: &mut Program, setup: &Setup) -> Tried<Option<Play>> {
    let as_it_is = judge_entry(program, Entry::Whole(None), setup)?;
    if as_it_is.as_ref().is_some_and(Play::is_the_game) {
        return Ok(as_it_is);
    }
    let Some(function) = entry_point(program.outline()) else { return Ok(as_it_is) };
    Ok(judge_entry(program, Entry::Whole(Some(function)), setup)?.or(as_it_is))
}

/// `jouer`, or the one function that asks, needs no argument and is called by nothing.
fn entry_point(outline: &Outline) -> Option<String> {
    let fits = |name: &str| {
        outline
            .function(name)
            .is_some_and(|function| function.required() == 0 && function.is_written)
    };
    if fits(ENTRY)
        && !outline.functions.iter().any(|other| {
            other.name != ENTRY
                && outline.reach(&other.code).contains(ENTRY)
                && !outline.reach_of(ENTRY).contains(other.name.as_str())
        })
    {
        return Some(ENTRY.to_owned());
    }
    let is_root = |name: &str| {
        let reach = outline.reach_of(name);
        let mut callers = outline
            .functions
            .iter()
            .filter(|other| other.name != name && other.code.names.contains(name));
        reach.contains("input")
            && !outline.main.names.contains(name)
            && callers.all(|caller| reach.contains(caller.name.as_str()))
    };
    let names = outline.functions.iter().map(|function| function.name.as_str());
    let roots = names.filter(|name| fits(name) && !assignment::is_task(name) && is_root(name));
    // Of several, the game is the one that uses most of the others.
    roots.max_by_key(|name| outline.reach_of(name).len()).map(str::to_owned)
}

fn judge_entry(program: &mut Program, entry: Entry, setup: &Setup) -> Tried<Option<Play>> {
    let game = setup.start.kind();
    let hash_seeds = setup.hash_seeds_for(program.outline());
    program.restart_if_other(hash_seeds[0]);
    let mut console = Console::new(program, entry.clone(), setup.seed);
    let search = way_in::search(&mut console, game)?;
    if search.dialects.is_empty() {
        return no_game::judge(&mut console, &search, setup);
    }
    let mut play = judge_dialects(&mut console, search.dialects.clone(), setup)?;
    for &hash_seed in hash_seeds.iter().take(HASH_SEEDS).skip(1) {
        console.program.restart(hash_seed);
        let again = judge_dialects(&mut console, search.dialects.clone(), setup)?;
        merge(&mut play, again);
    }
    Ok(Some(play))
}

/// Keeps the faults that show under another hash seed only.
fn merge(play: &mut Play, again: Play) {
    for (check, mut verdict) in again.checks {
        if let Verdict::Failed(failure) = &mut verdict
            && let Some((_, known @ Verdict::Passed(_))) =
                play.checks.iter_mut().find(|(known, _)| *known == check)
        {
            failure.is_occasional = true;
            *known = verdict;
        }
    }
    if let (Some(known), Some(other)) = (&mut play.computer, again.computer)
        && other.rating() < known.rating()
    {
        *known = Judgement { is_occasional: true, ..other };
    }
}

fn is_larger(dialect: &Dialect) -> bool {
    matches!(dialect.game.start(), Position::Grid(grid) if grid.variant() != Variant::CLASSIC)
}

fn judge_dialects(console: &mut Console, mut dialects: Vec<Dialect>, setup: &Setup) -> Tried<Play> {
    let game = setup.start.kind();
    dialects.sort_by_key(|dialect| (is_larger(dialect), dialect.computer.is_some()));
    let main = plainest(console, &dialects, setup)?;
    let mut checks = judge_games(console, &main, game)?;
    checks.push((Check::Runs, Verdict::PASSED));
    let asks_one_name = |(_, verdict): &(Check, Verdict)| {
        verdict.failure().is_some_and(|failure| matches!(failure.problem, Problem::SameName { .. }))
    };
    if let Some(mut toss) = toss::judge(console, &main.games())? {
        // Only the name that is asked first shows who starts.
        if checks.iter().any(asks_one_name) {
            let premise = Reason::Premise(Check::Turns.code().to_owned());
            toss.is_followed = Verdict::unclear(premise, Example::None);
            toss.is_open = toss.is_followed.clone();
        }
        checks.extend([(Check::Toss, toss.is_followed), (Check::Starts, toss.is_open)]);
    }
    let mut sizes = Vec::new();
    for dialect in dialects
        .iter()
        .filter(|dialect| is_larger(dialect) && dialect.game.start() != main.dialect.game.start())
    {
        if !sizes.iter().any(|(start, _)| *start == dialect.game.start()) {
            sizes.push((dialect.game.start(), judge_size(console, dialect)?));
        }
    }
    let worst = sizes
        .into_iter()
        .map(|(_, verdict)| verdict)
        .min_by_key(|verdict| (verdict.failure().is_none(), verdict.is_passed()));
    checks.extend(worst.map(|verdict| (Check::Sizes, verdict)));
    for (_, verdict) in &mut checks {
        *verdict = console.confirm(verdict.clone())?;
        if let Verdict::Failed(failure) = verdict
            && let Some(transcript) = failure.example.transcript()
        {
            failure.is_occasional =
                transcript.run.draws().len() > main.dialect.opening.draws().len();
        }
    }
    let computer = modes::judge_computer(console, &dialects, &main, setup)?;
    // A computer that plays well for the last stick shows that this is the program's rule.
    if computer.as_ref().is_some_and(|computer| computer.rating() >= super::Rating::Unbeaten) {
        for (_, verdict) in &mut checks {
            if matches!(verdict, Verdict::Unclear(doubt) if doubt.reason == Reason::UnstatedRule) {
                *verdict = Verdict::PASSED;
            }
        }
    }
    Ok(Play {
        checks,
        finishes: main.finishes(),
        computer,
        entry: console.entry.clone(),
        dialect: Some(main.dialect),
    })
}

/// One slip fails one check: those that rest on a failed one are unclear.
fn judge_games(
    console: &mut Console,
    played: &Played,
    game: GameKind,
) -> Tried<Vec<(Check, Verdict)>> {
    let games = played.games();
    let endings = Endings::new(&games);
    let mut checks = Vec::new();
    for &check in Check::of(game) {
        let mut verdict = match check {
            Check::Turns => legal::turns(console, &games)?,
            Check::Display => legal::display(console, &games)?,
            Check::IllegalMove => refusals::illegal_moves(console, &games)?,
            Check::Typo => refusals::typos(console, &games)?,
            Check::Draw => endings.draw(console),
            _ => endings.win(console),
        };
        if check == Check::Win && played.has_unstated_rule && verdict.is_passed() {
            verdict = Verdict::unclear(Reason::UnstatedRule, games.longest(console));
        }
        let premises: &[Check] = match check {
            Check::Display => &[Check::Turns],
            Check::IllegalMove | Check::Typo if played.dialect.refuses.is_some() => &[Check::Turns],
            Check::Win | Check::Draw => &[Check::Turns, Check::Display],
            _ => &[],
        };
        let has_failed = |(earlier, verdict): &&(Check, Verdict)| {
            premises.contains(earlier) && verdict.failure().is_some()
        };
        if let Some((premise, _)) = checks.iter().find(has_failed)
            && !verdict.is_passed()
        {
            verdict = Verdict::unclear(Reason::Premise(premise.code().to_owned()), Example::None);
        }
        checks.push((check, verdict));
    }
    Ok(checks)
}

fn judge_size(console: &mut Console, dialect: &Dialect) -> Tried<Verdict> {
    let played = Played::new(console, dialect.clone())?;
    let games = played.games();
    let verdicts = [
        legal::turns(console, &games)?,
        legal::display(console, &games)?,
        Endings::new(&games).win(console),
    ];
    Ok(verdicts.into_iter().find(|verdict| !verdict.is_passed()).unwrap_or(Verdict::PASSED))
}
