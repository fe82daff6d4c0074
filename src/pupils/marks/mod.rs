//! From findings to criteria, and from criteria to a mark out of 20, or a range of marks.

mod notes;
pub mod tournament;
pub mod twins;

pub use notes::Note;

use super::assignment::{Check, Criterion};
use super::checks::{Origin, Rating, Report, Rival};
use super::hand_ins::Class;
use super::python::Accident;
use super::verdict::{Example, Problem, Verdict};
use crate::rules::GameKind;

/// Marks are counted in half-points.
pub const FULL_MARK: u32 = 40;

/// A criterion that applies to a file.
#[derive(Clone, Debug)]
pub struct Graded {
    pub criterion: Criterion,
    pub verdict: Verdict,
    pub weight: u32,
}

impl Graded {
    /// Whether it is met, unless we can't tell.
    pub fn is_met(&self) -> Option<bool> {
        (!self.verdict.is_unclear()).then(|| self.verdict.is_passed())
    }

    /// Whether the mark waits for the teacher to settle it.
    pub fn is_open(&self) -> bool {
        self.weight > 0 && self.verdict.is_unclear()
    }

    /// Whether it changes nothing in the mark. All of play rests on `runs`, which has no weight.
    pub fn costs_nothing(&self) -> bool {
        self.weight == 0 && self.criterion != Criterion::Play(Check::Runs)
    }
}

/// In half-points: the mark if none of our doubts is met, and if all are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkRange {
    pub low: u32,
    pub high: u32,
}

impl MarkRange {
    /// `None` if nothing weighs.
    pub fn of(graded: &[Graded]) -> Option<Self> {
        let weigh = |holds: fn(&Graded) -> bool| -> u32 {
            graded.iter().filter(|each| holds(each)).map(|each| each.weight).sum()
        };
        let total = weigh(|_| true);
        let earned = weigh(|each| each.verdict.is_passed());
        let open = weigh(Graded::is_open);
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    /// It holds no attempt at the game.
    NoAttempt,
    /// This many criteria are unclear.
    Open(usize),
    SeveralGames,
    Borrows,
    Python2,
}

/// A hand-in's criteria, and its mark.
#[derive(Clone, Debug, Default)]
pub struct Marked {
    /// The script that is marked.
    pub main: Option<usize>,
    /// The script with the best computer player.
    pub computer: Option<usize>,
    pub graded: Vec<Graded>,
    pub notes: Vec<Note>,
}

impl Marked {
    /// Marks one of the class's hand-ins.
    pub fn new(class: &Class, hand_in: usize, reports: &[Report], game: GameKind) -> Self {
        // Of equals, the first by name counts.
        let scripts = class.hand_ins[hand_in].scripts.iter().copied().rev();
        let Some(main) =
            scripts.clone().max_by_key(|&script| merit(class, script, &reports[script], game))
        else {
            return Self::default();
        };
        let computers =
            scripts.filter(|&script| reports[script].computer.rating() != Rating::Missing);
        let rank = |&script: &usize| {
            let computer = &reports[script].computer;
            (computer.rating(), computer.origin != Origin::Inside)
        };
        Self {
            main: Some(main),
            computer: computers.max_by_key(rank),
            graded: grade(&reports[main], game),
            notes: notes::find(class, hand_in, main, reports, game),
        }
    }

    /// `None` for a hand-in that is no attempt at the game.
    pub fn range(&self) -> Option<MarkRange> {
        MarkRange::of(&self.graded)
    }

    /// In half-points. `None` until every doubt that counts is settled.
    pub fn mark(&self) -> Option<u32> {
        self.range()?.mark()
    }

    pub fn graded(&self, criterion: Criterion) -> Option<&Graded> {
        self.graded.iter().find(|graded| graded.criterion == criterion)
    }

    /// The criteria that the teacher has to settle.
    pub fn open(&self) -> impl Iterator<Item = &Graded> {
        self.graded.iter().filter(|graded| graded.is_open())
    }

    /// The first reason for the teacher to look at the hand-in, if there is one.
    pub fn flag(&self) -> Option<Flag> {
        let by_note = self.notes.iter().find_map(Note::flag);
        by_note.or(match self.open().count() {
            _ if self.range().is_none() => Some(Flag::NoAttempt),
            0 => None,
            count => Some(Flag::Open(count)),
        })
    }

    /// What the pupil has to mend, the most pressing first: what stops the file, what stops the
    /// game or a function, what is unwritten, and then form.
    pub fn fixes(&self) -> Vec<&Graded> {
        let urgency = |graded: &&Graded| {
            let problem = graded.verdict.failure().map(|failure| &failure.problem);
            match (graded.criterion, problem) {
                (_, Some(Problem::Accident(Accident::Syntax { .. }))) => 0,
                (Criterion::Form(_), _) => 5,
                (Criterion::Finishes, _) => 4,
                (_, Some(_)) if !graded.costs_nothing() => 1,
                (Criterion::Function(_), Some(_)) => 6,
                (_, Some(_)) => 3,
                (_, None) if self.has_unplayed_game() => 1,
                (_, None) => 2,
            }
        };
        let mut fixes: Vec<_> =
            self.graded.iter().filter(|graded| graded.verdict.is_fault()).collect();
        fixes.sort_by_key(urgency);
        fixes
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
fn merit(class: &Class, script: usize, report: &Report, game: GameKind) -> impl Ord + use<> {
    let dialect = report.play.as_ref().and_then(|play| play.dialect.as_ref());
    let is_only_against_computer = dialect.is_some_and(|dialect| dialect.computer.is_some());
    let range = MarkRange::of(&grade(report, game));
    (
        report.is_attempt(),
        report.play.is_some(),
        !class.scripts[script].is_extension(),
        !is_only_against_computer,
        range.map(|range| (range.high, range.low)),
    )
}

/// The criteria that apply to a file. None does if it is no attempt at the game.
fn grade(report: &Report, game: GameKind) -> Vec<Graded> {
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
    let verdict = |criterion| match (criterion, &report.play) {
        (Criterion::Function(name), _) if is_own_game && !report.outline.defines(name) => None,
        (Criterion::Function(name), _) => find(&report.functions, name),
        (Criterion::Finishes, _) => Some(finishes.clone()),
        (Criterion::Play(check), Some(play)) => play.verdict(check).cloned(),
        (Criterion::Play(check), None) => {
            Check::of(game).contains(&check).then(|| Verdict::blocked_by(Check::Runs))
        }
        (Criterion::Form(form), _) => find(&report.form, form),
    };
    let grade = |criterion: Criterion| {
        let weighs = functions_weigh || !matches!(criterion, Criterion::Function(_));
        let weight = if weighs { criterion.weight(game) } else { 0 };
        Some(Graded { criterion, verdict: verdict(criterion)?, weight })
    };
    Criterion::all(game).into_iter().filter_map(grade).collect()
}

fn find<K: PartialEq>(verdicts: &[(K, Verdict)], key: K) -> Option<Verdict> {
    verdicts.iter().find(|(each, _)| *each == key).map(|(_, verdict)| verdict.clone())
}

/// How many hand-ins fail each criterion that any does, the commonest first.
pub fn failures(marked: &[Marked], game: GameKind) -> Vec<(Criterion, usize)> {
    // A function that weighs nothing only borrows one of the guide's names.
    let is_asked =
        |graded: &&Graded| graded.weight > 0 || !matches!(graded.criterion, Criterion::Function(_));
    let count = |criterion| {
        let graded = marked.iter().filter_map(|marked| marked.graded(criterion));
        graded.filter(is_asked).filter(|graded| graded.verdict.is_fault()).count()
    };
    let mut failures: Vec<_> =
        Criterion::all(game).into_iter().map(|criterion| (criterion, count(criterion))).collect();
    failures.retain(|&(_, count)| count > 0);
    failures.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    failures
}
