//! Checks a class's files, several at a time, and ranks them.

use super::exhaustive::Repertoire;
use super::report::{Finding, Judgement, Mark, Report, Verdict};
use super::tournament::{self, Entrant, Fixture};
use super::{HandIn, assignment, sparring};
use crate::chance;
use crate::engine::{Budget, Engine, known};
use crate::rules::Position;
use crate::strategy::Strategy;
use crate::strategy::python::{Conventions, ProblemKind, Program, Tried, find_python};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// What a class is checked against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game that the computers play. The functions keep the assignment's own rules.
    pub start: Position,
    pub conventions: Conventions,
    pub seed: u64,
}

/// How many are done, and out of how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Files(usize, usize),
    Games(usize, usize),
}

/// A report for each file, in their order, and the tournament's games.
#[derive(Clone, Debug)]
pub struct Results {
    pub reports: Vec<Report>,
    pub fixtures: Vec<Fixture>,
}

impl Results {
    /// The files' places, from the most points to the fewest.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<_> = (0..self.reports.len()).collect();
        places.sort_by_key(|&at| std::cmp::Reverse(self.merit(at)));
        places
    }

    /// A file's rank, from 1. Files that did equally well share theirs.
    pub fn rank(&self, file: usize) -> usize {
        1 + (0..self.reports.len()).filter(|&other| self.merit(other) > self.merit(file)).count()
    }

    fn merit(&self, file: usize) -> (usize, usize) {
        (self.reports[file].half_points, self.reports[file].passed())
    }
}

/// Runs the files. It fails only if there is no Python, or if `budget` is cancelled.
pub fn check_class(
    files: &[HandIn],
    setup: &Setup,
    budget: &Budget,
    progress: impl Fn(Progress) + Sync,
) -> Tried<Results> {
    find_python().ok_or_else(|| ProblemKind::NoPython.alone())?;
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = || -> Vec<_> {
        let places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let checked =
            places.take_while(|&at| at < files.len() && !budget.is_cancelled()).map(|at| {
                let (report, strategy) = check_file(&files[at], setup, budget);
                progress(Progress::Files(done.fetch_add(1, Relaxed) + 1, files.len()));
                (at, report, strategy)
            });
        checked.collect()
    };
    progress(Progress::Files(0, files.len()));
    let mut checked: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..Engine::cores().min(8)).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()).collect()
    });
    checked.sort_by_key(|&(at, ..)| at);
    let (mut reports, mut entrants) = (Vec::new(), Vec::new());
    for (file, report, strategy) in checked {
        let is_out = report.computer.verdict() == Verdict::TooSlow;
        entrants.extend(strategy.map(|strategy| Entrant { file, strategy, is_out }));
        reports.push(report);
    }
    let tell = |done, total| progress(Progress::Games(done, total));
    let fixtures =
        tournament::play(&mut entrants, setup.start, &mut chance::seeded(setup.seed), budget, tell);
    if budget.is_cancelled() || reports.len() < files.len() {
        return Err(ProblemKind::Cancelled.alone());
    }
    for (file, report) in reports.iter_mut().enumerate() {
        report.half_points = fixtures.iter().map(|fixture| fixture.half_points(file)).sum();
    }
    Ok(Results { reports, fixtures })
}

/// The file's report, and its computer player if it has one.
fn check_file(
    file: &HandIn,
    setup: &Setup,
    budget: &Budget,
) -> (Report, Option<Box<dyn Strategy + Send>>) {
    let (mut program, game) = (Program::new(&file.path, &setup.conventions), setup.start.kind());
    let loaded = program.load(budget).cloned();
    let marks = assignment::functions(game).iter().map(|&name| {
        let mark = match &loaded {
            Err(problem) => Mark::Failed(problem.clone()),
            Ok(contents) if !contents.functions.iter().any(|written| written == name) => {
                Mark::Missing
            }
            Ok(_) => program
                .check(game, name, setup.seed, budget)
                .map_or_else(Mark::Failed, |()| Mark::Passed),
        };
        (name, mark)
    });
    let (marks, chance) = (marks.collect(), &mut chance::seeded(setup.seed));
    let unjudged = |problem| (Judgement { finding: Finding::Problem(problem), game: None }, None);
    let (computer, strategy): (_, Option<Box<dyn Strategy + Send>>) = match &loaded {
        Err(problem) => unjudged(problem.clone()),
        Ok(contents) if contents.computer.is_none() => unjudged(ProblemKind::NoComputer.alone()),
        Ok(_) if known::is_small(&setup.start) => {
            let repertoire = Repertoire::gather(&mut program, setup.start, chance, budget);
            (repertoire.judge(setup.start), Some(Box::new(repertoire)))
        }
        Ok(_) => {
            (sparring::judge(&mut program, setup.start, chance, budget), Some(Box::new(program)))
        }
    };
    (Report { contents: loaded.unwrap_or_default(), marks, computer, half_points: 0 }, strategy)
}
