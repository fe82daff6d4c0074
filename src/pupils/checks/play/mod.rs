//! Plays a pupil's whole program as a teacher would: finds the way to a game, learns how its moves
//! are typed and its board is drawn, and then plays it against `rules`.

mod console;
mod dialect;
mod endings;
mod games;
mod grid;
mod heap;
mod inside;
mod labels;
mod legal;
mod notation;
mod refusals;
mod round;
mod sticks;
mod toss;
mod way_in;

pub use inside::InsideComputer;

use super::{Example, Judgement, Problem, Reason, Setup, Verdict, board};
use crate::pupils::assignment::{self, ENTRY};
use crate::pupils::python::{Accident, Dice, Entry, Outcomes, Outline, Program, Run, Tried};
use crate::rules::{GameKind, LastStick, Position, SticksRules, Variant};
use console::Console;
use dialect::Dialect;
use endings::Endings;
use labels::Labels;
use legal::Games;
use round::{Round, Status};

/// Under how many hash seeds a whole program that makes a set is played.
const HASH_SEEDS: usize = 3;
/// The outcomes of the draws before a game against the computer that are tried.
const MOST_STARTS: usize = 20;
const MOST_COMPUTER_MODES: usize = 6;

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
        self.has_begun() || self.finishes == Some(false)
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
        return without_game(&mut console, &search, game);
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

fn without_game(
    console: &mut Console,
    search: &way_in::Search,
    game: GameKind,
) -> Tried<Option<Play>> {
    let dice = Dice::seeded(console.seed);
    let entry = console.entry.clone();
    let furthest = console.transcript(&dice, &search.furthest, None).into();
    let Some((run, accident)) = search
        .dead_end
        .as_ref()
        .and_then(|run| Some((run, run.accident()?)))
        .filter(|(_, accident)| !matches!(accident, Accident::Exit { .. }))
    else {
        if search.furthest.question().is_none() {
            return Ok(None);
        }
        if let Some(run) = run_with_no_move(console, &search.furthest)? {
            let verdict =
                Verdict::failed(Problem::EndsEarly, console.transcript(&dice, &run, None));
            return Ok(Some(Play::never_begun(game, entry, console.confirm(verdict)?)));
        }
        let reason = if console.is_out_of_time() { Reason::OutOfTime } else { Reason::NoGame };
        return Ok(Some(Play::unplayed(game, entry, &reason, &furthest)));
    };
    let transcript = console.transcript(&dice, run, None);
    let source = console.program.script().source();
    let opens_window =
        ["tkinter", "pygame", "turtle"].iter().any(|library| source.contains(library));
    let looks_like_the_game = assignment::signs_of(game, source) > 0
        && !opens_window
        && (source.contains("input") || !console.outline().imports.is_empty());
    let verdict = console.confirm(Verdict::of_accident(accident, transcript.clone()))?;
    if verdict.failure().is_none() || !(looks_like_the_game || matches!(entry, Entry::Function(..)))
    {
        return Ok(Some(Play::unplayed(
            game,
            entry,
            &Reason::Accident(accident.clone()),
            &transcript.into(),
        )));
    }
    Ok(Some(Play::never_begun(game, entry, verdict)))
}

/// A run to the end that asks for no move, in a program that has the assignment's function for
/// asking one and never calls it.
fn run_with_no_move(console: &mut Console, furthest: &Run) -> Tried<Option<Run>> {
    let outline = console.outline();
    let reached = match &console.entry {
        Entry::Whole(None) => outline.reach(&outline.main),
        Entry::Whole(Some(function)) | Entry::Function(function, _) => outline.reach_of(function),
    };
    let tasks = outline
        .functions
        .iter()
        .map(|function| function.name.as_str())
        .filter(|name| assignment::is_task(name) && *name != ENTRY);
    let (called, uncalled): (Vec<_>, Vec<_>) = tasks.partition(|name| reached.contains(name));
    if called.is_empty() || !uncalled.iter().any(|name| outline.reach_of(name).contains("input")) {
        return Ok(None);
    }
    for answer in ["pile", "Max", "1"] {
        let run =
            console.run_on(&Dice::seeded(console.seed), &furthest.keys, &[answer.to_owned()])?;
        if run.question().is_none()
            && run.accident().is_none()
            && board::may_hold_grid(&run.last_screen().text)
        {
            return Ok(Some(run));
        }
    }
    Ok(None)
}

/// A dialect, the games played in it, and how it names the sides.
struct Played {
    dialect: Dialect,
    rounds: Vec<Round>,
    labels: Labels,
    /// The last stick wins, and nothing says that it should.
    has_unstated_rule: bool,
}

impl Played {
    fn new(console: &mut Console, mut dialect: Dialect) -> Tried<Self> {
        let rounds = games::play_all(console, &mut dialect)?;
        let longest = rounds.iter().max_by_key(|round| round.asked_at.len());
        let labels = longest.map(|round| Labels::learn(&dialect, round)).unwrap_or_default();
        Ok(Self { dialect, rounds, labels, has_unstated_rule: false })
    }

    fn games(&self) -> Games<'_> {
        Games { dialect: &self.dialect, rounds: &self.rounds, labels: &self.labels }
    }

    /// Whether we know what the last stick does here. A computer's flaw depends on it.
    fn has_known_rule(&self) -> bool {
        let Position::Sticks(heap) = self.dialect.game.start() else { return true };
        (heap.left() == SticksRules::default().count() && !self.dialect.has_chosen_heap())
            || endings::stated_rule(&self.dialect.opening.text()).is_some()
            || Endings::new(&self.games()).names_winners()
    }

    /// Plays by the program's own rule for the last stick, if it has the other one and may mean it.
    fn by_own_rule(console: &mut Console, dialect: Dialect, setup: &Setup) -> Tried<Self> {
        let played = Self::new(console, dialect)?;
        let Position::Sticks(heap) = played.dialect.game.start() else { return Ok(played) };
        let is_asked = matches!(setup.start, Position::Sticks(asked) if asked.rules().last() == LastStick::Wins);
        let stated = endings::stated_rule(&played.dialect.opening.text());
        let is_the_assignment =
            heap.left() == SticksRules::default().count() && !played.dialect.has_chosen_heap();
        let may_be_meant = stated.is_none() && !is_the_assignment;
        // With another heap and other takes, it is another game, and has its own ending too.
        let is_own_game = heap.rules().max_take() != SticksRules::default().max_take()
            || endings::stated_rule(console.program.script().source()) == Some(LastStick::Wins);
        let is_meant = stated == Some(LastStick::Wins)
            || (is_asked && stated.is_none())
            || (may_be_meant && is_own_game);
        let is_reversed = Endings::new(&played.games()).lets_last_stick_win();
        if !(stated == Some(LastStick::Wins) || (is_reversed && (is_meant || may_be_meant))) {
            return Ok(played);
        }
        let dialect = played.dialect.with_last_stick(LastStick::Wins);
        Ok(Self { has_unstated_rule: !is_meant, ..Self::new(console, dialect)? })
    }
}

fn is_larger(dialect: &Dialect) -> bool {
    matches!(dialect.game.start(), Position::Grid(grid) if grid.variant() != Variant::CLASSIC)
}

/// The first way to play, unless another tells its two players apart: we may have asked for 18 players.
fn plainest(console: &mut Console, dialects: &[Dialect], setup: &Setup) -> Tried<Played> {
    let first = Played::by_own_rule(console, dialects[0].clone(), setup)?;
    let is_sticks_for_two =
        |dialect: &Dialect| dialect.computer.is_none() && setup.start.kind() == GameKind::Sticks;
    let has_a_number = first.dialect.way_in().iter().any(|key| key.parse::<u32>().is_ok());
    if is_sticks_for_two(&first.dialect) && has_a_number && !first.labels.are_asked_by_name() {
        let has_a_two = |dialect: &&Dialect| {
            is_sticks_for_two(dialect) && dialect.way_in().iter().any(|key| key == "2")
        };
        if let Some(dialect) = dialects[1..].iter().find(has_a_two) {
            let other = Played::by_own_rule(console, dialect.clone(), setup)?;
            if other.labels.are_asked_by_name() {
                return Ok(other);
            }
        }
    }
    Ok(first)
}

fn judge_dialects(console: &mut Console, mut dialects: Vec<Dialect>, setup: &Setup) -> Tried<Play> {
    let game = setup.start.kind();
    dialects.sort_by_key(|dialect| (is_larger(dialect), dialect.computer.is_some()));
    let main = plainest(console, &dialects, setup)?;
    let mut checks = judge_games(console, &main, game)?;
    checks.push((Check::Runs, Verdict::PASSED));
    if let Some(toss) = toss::judge(console, &main.games())? {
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
    let computer = judge_computer(console, &dialects, &main, setup)?;
    // A computer that plays well for the last stick shows that this is the program's rule.
    if computer.as_ref().is_some_and(|computer| computer.rating() >= super::Rating::Unbeaten) {
        for (_, verdict) in &mut checks {
            if matches!(verdict, Verdict::Unclear(doubt) if doubt.reason == Reason::UnstatedRule) {
                *verdict = Verdict::PASSED;
            }
        }
    }
    let has_ended = |round: &Round| matches!(round.status, Status::Over | Status::EndedEarly);
    let is_stuck = |round: &Round| matches!(round.status, Status::Crashed(_) | Status::GoesOn);
    let finishes = if main.rounds.iter().any(has_ended) {
        Some(true)
    } else {
        main.rounds.iter().any(is_stuck).then_some(false)
    };
    Ok(Play {
        checks,
        finishes,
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

/// Each mode against the computer, with each way in which its draws can begin a game.
fn judge_computer(
    console: &mut Console,
    dialects: &[Dialect],
    main: &Played,
    setup: &Setup,
) -> Tried<Option<Judgement>> {
    let mut judged: Vec<(Dialect, Judgement)> = Vec::new();
    let mut has_tried_every_start = true;
    let started = std::time::Instant::now();
    for mode in
        dialects.iter().filter(|dialect| dialect.computer.is_some()).take(MOST_COMPUTER_MODES)
    {
        let mut outcomes = Outcomes::new(&Dice::seeded(console.seed), MOST_STARTS);
        while let Some(dice) = outcomes.next_dice() {
            if !judged.is_empty() && started.elapsed() > console::STAGE {
                break;
            }
            console.begin_stage();
            let opening = console.run(&dice, mode.way_in())?;
            outcomes.record(&opening.draws());
            let learned = if opening.draws().is_empty() {
                Some(mode.clone())
            } else {
                way_in::learn(
                    console,
                    setup.start.kind(),
                    &opening,
                    Some(mode),
                    grid::Effort::Usual,
                )?
            };
            let Some(dialect) = learned.filter(|dialect| dialect.computer.is_some()) else {
                has_tried_every_start = false;
                continue;
            };
            // Another heap could have been typed.
            has_tried_every_start &= !dialect.has_chosen_heap();
            let is_same_start = |(known, _): &&(Dialect, Judgement)| {
                known.way_in() == dialect.way_in()
                    && known.game.moves() == dialect.game.moves()
                    && known.game.start().fresh() == dialect.game.start().fresh()
            };
            if let Some((known, _)) = judged.iter().find(is_same_start) {
                // Another draw may have set how it plays.
                has_tried_every_start &= known.dice == dialect.dice
                    || known.opening.text() != dialect.opening.text()
                    || opening.draws().iter().all(|draw| draw.outcomes == 0);
                continue;
            }
            let own;
            let played =
                if dialect.dice == main.dialect.dice && dialect.way_in() == main.dialect.way_in() {
                    main
                } else {
                    own = Played::new(console, dialect.with_last_stick_of(&main.dialect))?;
                    &own
                };
            let mut judgement = inside::judge(console, &played.dialect, &played.rounds)?;
            if judgement.rating() == super::Rating::Flawed && !main.has_known_rule() {
                judgement = super::Finding::Unclear(Reason::NotSaid).into();
            }
            let is_settled = judgement.rating() <= super::Rating::Flawed
                && judgement.rating() != super::Rating::Unclear;
            judged.push((played.dialect.clone(), judgement));
            let has_both_sides = judged.iter().any(|(known, _)| {
                known.way_in() == mode.way_in() && known.computer != played.dialect.computer
            });
            if is_settled && has_both_sides {
                break;
            }
        }
        has_tried_every_start &= outcomes.is_exhausted();
    }
    Ok(inside::overall(judged, has_tried_every_start, &console.entry))
}

/// The verdict on `jouer`: it must play a whole game as the sticks assignment asks.
pub fn judge_function(
    program: &mut Program,
    whole: Option<&Play>,
    setup: &Setup,
) -> Tried<Verdict> {
    let outline = program.outline();
    let is_all_that_runs = |play: &&Play| match &play.entry {
        Entry::Whole(Some(function)) => function == ENTRY && play.has_begun(),
        _ => {
            play.has_begun()
                && outline
                    .main
                    .names
                    .iter()
                    .all(|name| matches!(name.as_str(), ENTRY | "jouer()" | "__name__"))
        }
    };
    let called;
    let play = match whole.filter(is_all_that_runs) {
        Some(play) => Some(play),
        None => {
            called = judge_entry(program, Entry::Function(ENTRY.to_owned(), Vec::new()), setup)?;
            called.as_ref()
        }
    };
    let Some(play) = play else {
        let mut console =
            Console::new(program, Entry::Function(ENTRY.to_owned(), Vec::new()), setup.seed);
        let dice = Dice::seeded(setup.seed);
        let run = console.run(&dice, &[])?;
        return Ok(Verdict::failed(Problem::EndsEarly, console.transcript(&dice, &run, None)));
    };
    let asked = || {
        play.checks.iter().filter(|(check, _)| *check != Check::Typo).map(|(_, verdict)| verdict)
    };
    if let Some(failed) = asked().find(|verdict| verdict.failure().is_some()) {
        return Ok(failed.clone());
    }
    if let Some(dialect) = play.dialect.as_ref() {
        let opening = super::Transcript {
            entry: play.entry.clone(),
            dice: dialect.dice.clone(),
            run: dialect.opening.clone(),
            game: Some(dialect.game.clone()),
        };
        let problem = match play.departure().flatten() {
            Some(departure) => Some(departure),
            None if dialect.computer.is_some() => {
                return Ok(Verdict::unclear(Reason::OwnQuestion, opening));
            }
            None if dialect.names().len() < 2 => Some(Problem::NoNames),
            None if dialect.read(&dialect.opening.text()).is_empty()
                && play.verdict(Check::Display).is_some_and(Verdict::is_passed)
                && !shows_heap(dialect) =>
            {
                Some(Problem::NeverShown)
            }
            None if play.verdict(Check::Starts).is_none() => Some(Problem::NoToss),
            None => None,
        };
        let outline = program.outline();
        if problem == Some(Problem::NoToss) && outline.has_other_chance(&outline.reach_of(ENTRY)) {
            return Ok(Verdict::unclear(Reason::OtherChance, opening));
        }
        if let Some(problem) = problem {
            return Ok(Verdict::failed(problem, opening));
        }
    }
    Ok(asked().find(|verdict| verdict.is_unclear()).cloned().unwrap_or(Verdict::PASSED))
}

/// Whether the opening has the full heap anywhere, however it is worded there.
fn shows_heap(dialect: &Dialect) -> bool {
    let full = dialect.shown(&dialect.game.start());
    heap::counts(&dialect.opening.text())
        .into_iter()
        .any(|(_, count)| dialect::Shown::Count(count) == full)
}
