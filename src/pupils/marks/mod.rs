//! From findings to criteria, and from criteria to a mark out of 20.

mod notes;
pub mod tournament;
pub mod twins;

pub use notes::Note;

use super::assignment;
use super::checks::{
    Check, Example, Form, Origin, Problem, Rating, Reason, Report, Rival, Verdict,
};
use super::hand_ins::{Class, HandIn};
use crate::rules::GameKind;

/// Marks are counted in half-points.
pub const FULL_MARK: u32 = 40;
/// The most for a program that can't finish a game. One that can, with one slip, gets more.
pub const UNFINISHED_MARK: u32 = 16;
/// With less than this percentage of the weights judged, there is no mark.
const LEAST_JUDGED: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Criterion {
    Function(&'static str),
    /// A game can be played to its end.
    Finishes,
    Play(Check),
    Form(Form),
}

impl Criterion {
    /// All those of an assignment, in the order in which a pupil should mend them.
    pub fn all(game: GameKind) -> Vec<Self> {
        let functions = assignment::tasks(game).iter().map(|task| Self::Function(task.name));
        let checks = Check::of(game).iter().chain(&[Check::Toss, Check::Starts]);
        let play = [Self::Play(Check::Runs)]
            .into_iter()
            .chain(checks.map(|&check| Self::Play(check)))
            .chain([Self::Finishes]);
        let form = Form::of(game).iter().map(|&form| Self::Form(form));
        match game {
            GameKind::Sticks => functions.chain(play).chain(form).collect(),
            GameKind::Grid => play.chain(functions).chain(form).collect(),
        }
    }

    /// The guide's functions weigh only when there is no whole game to judge in their place.
    fn weight(self, game: GameKind, functions_count: bool) -> u32 {
        match (game, self) {
            (_, Self::Play(Check::Runs | Check::Sizes)) => 0,
            (_, Self::Function(_)) => 2 * u32::from(functions_count),
            // Platforms rename files, and `jouer` already answers for the toss.
            (
                GameKind::Sticks,
                Self::Form(Form::FileName) | Self::Play(Check::Typo | Check::Toss | Check::Starts),
            ) => 0,
            (GameKind::Sticks, Self::Form(_)) => 1,
            (GameKind::Sticks, _) => 2,
            (GameKind::Grid, Self::Finishes) => 6,
            (GameKind::Grid, Self::Play(Check::Win)) => 4,
            (GameKind::Grid, Self::Play(Check::Turns | Check::Display | Check::IllegalMove)) => 3,
            (GameKind::Grid, Self::Play(Check::Draw) | Self::Form(_)) => 2,
            (GameKind::Grid, Self::Play(_)) => 1,
        }
    }
}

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
}

/// A hand-in's criteria, and its mark.
#[derive(Clone, Debug, Default)]
pub struct Marked {
    /// The script that is marked: the best of the hand-in's.
    pub main: Option<usize>,
    /// The script with the best computer player.
    pub computer: Option<usize>,
    pub graded: Vec<Graded>,
    /// In half-points. `None` with too little to go on.
    pub mark: Option<u32>,
    /// Whether the mark was lowered to [`UNFINISHED_MARK`].
    pub is_capped: bool,
    pub notes: Vec<Note>,
}

impl Marked {
    /// Marks one of the class's hand-ins.
    pub fn new(class: &Class, hand_in: usize, reports: &[Report], game: GameKind) -> Self {
        let mut marked = Self::of_best_script(&class.hand_ins[hand_in], reports, game);
        if let Some(main) = marked.main {
            marked.notes = notes::find(class, hand_in, main, reports, game);
        }
        marked
    }

    fn of_best_script(hand_in: &HandIn, reports: &[Report], game: GameKind) -> Self {
        let candidates = hand_in
            .scripts
            .iter()
            .rev()
            .map(|&script| Self::of_script(script, &reports[script], game));
        let merit = |marked: &Self| {
            let play = marked.main.and_then(|script| reports[script].play.as_ref());
            // A game that we can't read must not lose to its own helper.
            let is_unread = play.is_some_and(|play| play.is_unread());
            (
                marked.mark.filter(|&mark| mark > UNFINISHED_MARK),
                is_unread,
                marked.mark,
                play.is_some(),
            )
        };
        let computers = hand_in
            .scripts
            .iter()
            .rev()
            .filter(|&&script| reports[script].computer.rating() != Rating::Missing);
        let rank = |&&script: &&usize| {
            (reports[script].computer.rating(), reports[script].computer.origin != Origin::Inside)
        };
        Self {
            computer: computers.max_by_key(rank).copied(),
            ..candidates.max_by_key(merit).unwrap_or_default()
        }
    }

    fn of_script(script: usize, report: &Report, game: GameKind) -> Self {
        let is_attempt = report.is_attempt();
        let finishes = report.play.as_ref().map_or(Some(false), |play| play.finishes);
        let has_all_functions = report
            .functions
            .iter()
            .all(|(_, verdict)| verdict.is_passed() || verdict.failure().is_some());
        let functions_count = game == GameKind::Sticks
            || finishes == Some(false)
            || (finishes.is_none() && has_all_functions);
        let mut graded = Vec::new();
        for criterion in Criterion::all(game) {
            let verdict = match criterion {
                Criterion::Function(name) => find(&report.functions, name).filter(|verdict| {
                    // The guide's names are optional, so none is missing from a game that has its own.
                    let is_optional = game == GameKind::Grid
                        && report.play.is_some()
                        && report.outline.function(name).is_none();
                    is_attempt && !(is_optional && matches!(verdict, Verdict::Missing))
                }),
                Criterion::Play(check) => {
                    report.play.as_ref().and_then(|play| play.verdict(check)).cloned()
                }
                Criterion::Form(form) => find(&report.form, form),
                Criterion::Finishes if !is_attempt => None,
                Criterion::Finishes => Some(match finishes {
                    Some(true) => Verdict::PASSED,
                    Some(false) => Verdict::failed(Problem::Unfinished, Example::None),
                    None => Verdict::unclear(Reason::NotReached, Example::None),
                }),
            };
            graded.extend(verdict.map(|verdict| Graded {
                criterion,
                verdict,
                weight: criterion.weight(game, functions_count),
            }));
        }
        let weigh = |holds: fn(Option<bool>) -> bool| {
            graded.iter().filter(|each| holds(each.is_met())).map(|each| each.weight).sum::<u32>()
        };
        let total = weigh(|_| true);
        let judged = weigh(|met| met.is_some());
        let earned = weigh(|met| met == Some(true));
        let has_enough = is_attempt
            && judged > 0
            && (100 * judged >= LEAST_JUDGED * total || finishes == Some(false));
        let full = has_enough.then(|| FULL_MARK * earned / judged);
        let most = if finishes == Some(false) { UNFINISHED_MARK } else { FULL_MARK };
        Self {
            main: Some(script),
            computer: None,
            graded,
            mark: full.map(|mark| mark.min(most)),
            is_capped: full > Some(most),
            notes: Vec::new(),
        }
    }

    pub fn graded(&self, criterion: Criterion) -> Option<&Graded> {
        self.graded.iter().find(|graded| graded.criterion == criterion)
    }

    /// Whether something that weighs is unclear.
    pub fn is_partly_judged(&self) -> bool {
        self.graded.iter().any(|graded| graded.weight > 0 && graded.is_met().is_none())
    }

    /// Whether the teacher should look at the hand-in.
    pub fn needs_a_look(&self) -> bool {
        self.mark.is_none() || self.is_partly_judged() || self.notes.iter().any(Note::needs_a_look)
    }

    /// The one thing to fix next: what stops the file from starting, then what costs points.
    pub fn next_fix(&self) -> Option<&Graded> {
        let urgency = |graded: &&Graded| {
            let is_syntax = graded.verdict.failure().is_some_and(|failure| {
                matches!(failure.problem, Problem::Accident(super::python::Accident::Syntax { .. }))
            });
            let stops_all = graded.criterion == Criterion::Play(Check::Runs);
            (!is_syntax, graded.weight == 0 && !stops_all, graded.criterion == Criterion::Finishes)
        };
        self.graded.iter().filter(|graded| graded.is_met() == Some(false)).min_by_key(urgency)
    }

    /// The script that plays for it in the tournament. A computer inside a program can't take
    /// either side, so it doesn't enter.
    pub fn entrant(&self, reports: &[Report]) -> Option<usize> {
        self.computer.filter(|&script| {
            matches!(reports[script].computer.rival, Some(Rival::Function { .. }))
        })
    }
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
        graded.filter(is_asked).filter(|graded| graded.is_met() == Some(false)).count()
    };
    let mut failures: Vec<_> =
        Criterion::all(game).into_iter().map(|criterion| (criterion, count(criterion))).collect();
    failures.retain(|&(_, count)| count > 0);
    failures.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    failures
}
