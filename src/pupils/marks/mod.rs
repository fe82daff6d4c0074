//! From findings to criteria, and from criteria to a mark out of 20, or a range of marks.

mod notes;
pub mod tournament;
pub mod twins;

pub use notes::RowNote;

use super::assignment::{self, Check, Criterion};
use super::checks::{Origin, Rating, Report, Rival};
use super::hand_ins::Class;
use super::python::Accident;
use super::verdict::{Example, Premise, Problem, Reason, Sighting, Verdict};
use crate::rules::GameKind;
use serde::{Deserialize, Serialize};

/// Marks are counted in half-points.
pub const FULL_MARK: u32 = 40;

/// A criterion that applies to a file.
#[derive(Clone, Debug)]
pub struct Graded {
    pub criterion: Criterion,
    pub verdict: Verdict,
    /// The script that it was judged on. An extension may be another than the one that is marked.
    pub script: usize,
    /// Whether it is part of this file's mark.
    pub weighs: bool,
    /// Whether it is a function whose slip makes play fail, and so is charged there.
    pub is_charged_in_play: bool,
}

/// In half-points: the mark if none of our doubts is met, and if all are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkRange {
    pub low: u32,
    pub high: u32,
}

impl MarkRange {
    /// From each criterion's weight, and whether it is met unless that is in doubt. `None` if
    /// nothing weighs.
    pub fn of(criteria: impl Iterator<Item = (u8, Option<bool>)>) -> Option<Self> {
        let [mut total, mut earned, mut open] = [0; 3];
        for (weight, is_met) in criteria {
            let weight = u32::from(weight);
            total += weight;
            match is_met {
                Some(true) => earned += weight,
                Some(false) => {}
                None => open += weight,
            }
        }
        Some(Self {
            low: (FULL_MARK * earned).checked_div(total)?,
            high: (FULL_MARK * (earned + open)).checked_div(total)?,
        })
    }

    /// The mark, where both ends agree.
    pub fn mark(self) -> Option<u32> {
        (self.low == self.high).then_some(self.low)
    }
}

/// Why the teacher should look at a hand-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    /// It holds no attempt at the game.
    NoAttempt,
    SeveralGames,
    Borrows,
    Python2,
}

/// A hand-in's criteria, with one of its scripts as the one that is marked.
#[derive(Clone, Debug, Default)]
pub struct Marked {
    /// The script that is marked.
    pub main: Option<usize>,
    /// The script with the best computer player.
    pub computer: Option<usize>,
    pub graded: Vec<Graded>,
    pub notes: Vec<RowNote>,
}

impl Marked {
    /// One of the class's hand-ins, on the script that we propose.
    pub fn new(class: &Class, hand_in: usize, reports: &[Report], game: GameKind) -> Self {
        // Of equals, the first by name counts.
        let scripts = class.hand_ins[hand_in].scripts.iter().copied().rev();
        let main = scripts.max_by_key(|&script| merit(class, script, reports, game));
        main.map(|main| Self::of_script(class, hand_in, main, reports, game)).unwrap_or_default()
    }

    pub fn of_script(
        class: &Class,
        hand_in: usize,
        main: usize,
        reports: &[Report],
        game: GameKind,
    ) -> Self {
        let own = &class.hand_ins[hand_in].scripts;
        let scripts = own.iter().copied().rev();
        let computers =
            scripts.filter(|&script| reports[script].computer.rating() != Rating::Missing);
        let rank = |&script: &usize| {
            let computer = &reports[script].computer;
            (computer.rating(), computer.origin != Origin::Inside)
        };
        let computer = computers.max_by_key(rank);
        let mut graded = grade(main, reports, game);
        if !graded.is_empty() {
            graded.extend((game == GameKind::Grid).then(|| larger_grids(own, main, reports)));
            graded.push(computer_player(computer.unwrap_or(main), reports));
        }
        let notes = notes::find(class, hand_in, main, reports, game);
        Self { main: Some(main), computer, graded, notes }
    }

    fn graded(&self, criterion: Criterion) -> Option<&Graded> {
        self.graded.iter().find(|graded| graded.criterion == criterion)
    }

    /// The first of its notes that the teacher should see before the mark stands.
    pub fn flag(&self) -> Option<Flag> {
        self.notes.iter().find_map(RowNote::flag)
    }

    /// The criteria, from the most pressing fault: what stops the file, what stops the game or a
    /// function, what is unwritten, and then form. What is no fault comes last.
    pub fn by_urgency(&self, game: GameKind) -> Vec<&Graded> {
        let urgency = |graded: &&Graded| {
            let problem = graded.verdict.failure().map(|failure| &failure.problem);
            match (graded.criterion, problem) {
                _ if !graded.verdict.is_fault() => 8,
                (criterion, _) if criterion.is_extension() => 7,
                (_, Some(Problem::Accident(Accident::Syntax { .. }))) => 0,
                (_, Some(Problem::NoNames | Problem::NoLabels | Problem::NoToss)) => 3,
                (Criterion::Form(_), _) => 5,
                (Criterion::Finishes, _) => 4,
                (criterion, Some(_)) if criterion.is_premise_of_play() => 1,
                (criterion, Some(_)) if graded.weighs && criterion.weight(game) > 0 => 1,
                (Criterion::Function(_), Some(_)) => 6,
                (_, Some(_)) => 3,
                (_, None) if self.has_unplayed_game() => 1,
                (_, None) => 2,
            }
        };
        let mut all: Vec<_> = self.graded.iter().collect();
        all.sort_by_key(urgency);
        all
    }

    /// Where no game can be finished, an unwritten function is the likeliest cause.
    fn has_unplayed_game(&self) -> bool {
        self.graded(Criterion::Finishes).is_some_and(|graded| !graded.verdict.is_passed())
    }

    /// The script that plays for it in the tournament. A computer inside a program can't take
    /// either side, so it doesn't enter.
    pub fn entrant(&self, reports: &[Report]) -> Option<usize> {
        self.computer.filter(|&script| {
            matches!(reports[script].computer.rival, Some(Rival::Function { .. }))
        })
    }
}

/// Of a hand-in's scripts, the game for two is the assignment, whatever an extension would get.
fn merit(class: &Class, script: usize, reports: &[Report], game: GameKind) -> impl Ord + use<> {
    let report = &reports[script];
    let dialect = report.play.as_ref().and_then(|play| play.dialect.as_ref());
    let is_only_against_computer = dialect.is_some_and(|dialect| dialect.computer.is_some());
    let weighed = grade(script, reports, game).into_iter().filter(|graded| graded.weighs);
    let range = MarkRange::of(weighed.map(|graded| {
        let is_met = (!graded.verdict.is_unclear()).then(|| graded.verdict.is_passed());
        (graded.criterion.weight(game), is_met)
    }));
    (
        report.is_attempt(),
        report.play.is_some(),
        !class.scripts[script].is_extension(),
        !is_only_against_computer,
        range.map(|range| (range.high, range.low)),
    )
}

/// The criteria that apply to a file, less the extensions. None does if it is no attempt at the game.
fn grade(script: usize, reports: &[Report], game: GameKind) -> Vec<Graded> {
    let report = &reports[script];
    if !report.is_attempt() {
        return Vec::new();
    }
    let finishes = match &report.play {
        Some(play) => play.finishes.clone(),
        None => Verdict::failed(Problem::Unfinished, Example::None),
    };
    // The guide's functions are optional, and weigh only where they stand in for a whole game.
    let functions_weigh = game == GameKind::Sticks || !finishes.is_passed();
    let is_own_game = game == GameKind::Grid && report.play.is_some();
    let of_play = |check| match &report.play {
        Some(play) => play.verdict(check).cloned(),
        None => Check::of(game).contains(&check).then(|| Verdict::blocked_by(Check::Runs)),
    };
    let verdict = |criterion: Criterion| match (criterion, &report.play) {
        (Criterion::Computer | Criterion::Play(Check::Sizes), _) => None,
        (Criterion::Function(name), _) if is_own_game && !report.outline.defines(name) => None,
        (Criterion::Function(name), _) => find(&report.functions, name),
        (Criterion::Finishes, _) => Some(finishes.clone()),
        // With no toss to try, it stands or falls with the toss.
        (Criterion::Play(Check::Starts), _) if game == GameKind::Grid => {
            let toss = of_play(Check::Toss);
            let hidden = |toss: Verdict| {
                if toss.is_fault() { Verdict::blocked_by(Check::Toss) } else { toss }
            };
            of_play(Check::Starts).or(toss.map(hidden))
        }
        (Criterion::Play(check), _) => of_play(check),
        (Criterion::Form(form), _) => find(&report.form, form),
    };
    let grade = |criterion: Criterion| {
        let weighs = functions_weigh || !matches!(criterion, Criterion::Function(_));
        let verdict = verdict(criterion)?;
        let is_charged_in_play = weighs && is_charged_in_play(criterion, &verdict, report);
        Some(Graded { criterion, verdict, script, weighs, is_charged_in_play })
    };
    Criterion::all(game).into_iter().filter_map(grade).collect()
}

/// Whether this is a written function whose failure shows in play too: it hides play, stops it on
/// the same line, or fails a check that it serves. So is a function that only waits for such a one.
fn is_charged_in_play(criterion: Criterion, verdict: &Verdict, report: &Report) -> bool {
    if let (Criterion::Function(_), Some(Premise::Function(cause))) = (criterion, verdict.premise())
    {
        let mut faults = report.functions.iter().filter(|(_, verdict)| verdict.is_fault());
        return faults.any(|(name, verdict)| {
            name == cause && is_charged_in_play(Criterion::Function(name), verdict, report)
        });
    }
    let (Criterion::Function(name), Some(failure), Some(play)) =
        (criterion, verdict.failure(), &report.play)
    else {
        return false;
    };
    let is_its_doing = |(check, verdict): &(Check, Verdict)| match verdict.failure() {
        Some(in_play) if failure.problem.at().is_some() => {
            in_play.problem.at() == failure.problem.at() && *check != Check::Typo
        }
        Some(_) => assignment::served_by(name).contains(check),
        None => verdict.premise() == Some(&Premise::Function(name.to_owned())),
    };
    play.checks.iter().any(is_its_doing)
}

/// The best that any of these scripts does on larger grids.
fn larger_grids(scripts: &[usize], main: usize, reports: &[Report]) -> Graded {
    let tried = |&script: &usize| {
        Some((script, reports[script].play.as_ref()?.verdict(Check::Sizes)?.clone()))
    };
    let best = scripts.iter().filter_map(tried);
    let best = best.max_by_key(|(_, verdict)| (verdict.is_passed(), verdict.is_unclear()));
    // A program that we couldn't play may have larger grids.
    let unfollowed = reports[main].play.as_ref().filter(|play| play.is_unfollowed());
    let none = unfollowed.map_or(Verdict::Missing, |play| play.finishes.clone());
    let (script, verdict) = best.unwrap_or((main, none));
    extension(Criterion::Play(Check::Sizes), verdict, script)
}

fn computer_player(script: usize, reports: &[Report]) -> Graded {
    let report = &reports[script];
    let is_unfollowed = report.play.as_ref().is_some_and(|play| play.is_unfollowed());
    let verdict = match report.computer.rating() {
        Rating::Missing if !is_unfollowed => Verdict::Missing,
        Rating::Missing | Rating::Unclear => Verdict::unclear(Reason::NoGame, Example::None),
        rating if rating.is_unreliable() => {
            Verdict::failed(Problem::UnreliableComputer, Example::None)
        }
        _ => Verdict::of_one(Sighting::Right),
    };
    extension(Criterion::Computer, verdict, script)
}

fn extension(criterion: Criterion, verdict: Verdict, script: usize) -> Graded {
    Graded { criterion, verdict, script, weighs: true, is_charged_in_play: false }
}

fn find<K: PartialEq>(verdicts: &[(K, Verdict)], key: K) -> Option<Verdict> {
    verdicts.iter().find(|(each, _)| *each == key).map(|(_, verdict)| verdict.clone())
}
