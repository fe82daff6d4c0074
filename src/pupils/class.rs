//! Checks a class's files, several at a time, marks its pupils, and plays its tournament.

use super::Setup;
use super::checks::{Report, check_file};
use super::hand_ins::Class;
use super::marks::Marked;
use super::marks::tournament::{self, Fixture};
use super::python::{Halt, Python, Terms, Tried};
use crate::engine::{Budget, Engine};
use std::cmp::Reverse;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const MOST_THREADS: usize = 8;

/// How many are done, and out of how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headway {
    /// Python is being looked for, and started.
    Starting,
    Files(usize, usize),
    Games(usize, usize),
}

/// All that a run of the checks has found.
#[derive(Debug)]
pub struct Results {
    pub class: Class,
    pub setup: Setup,
    /// One for each of the class's scripts.
    pub reports: Vec<Report>,
    /// One for each of its hand-ins.
    pub marked: Vec<Marked>,
    pub fixtures: Vec<Fixture>,
    /// Each script's points in the tournament: two for a win, one for a draw.
    pub half_points: Vec<usize>,
}

impl Results {
    /// The scripts' places, from the most points to the fewest.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<_> = (0..self.reports.len()).collect();
        places.sort_by_key(|&script| Reverse(self.merit(script)));
        places
    }

    /// Whether some program asked for what it wasn't given.
    pub fn has_lacks(&self) -> bool {
        self.reports.iter().any(|report| !report.lacks.is_empty())
    }

    fn merit(&self, script: usize) -> (usize, usize, bool) {
        let report = &self.reports[script];
        (self.half_points[script], report.passed(), !report.computer.rating().is_unreliable())
    }

    /// The hand-ins that play in the tournament, each with its script, from the most points down.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fn standings(&self) -> Vec<(usize, usize)> {
        let entrants = self.marked.iter().enumerate();
        let mut entrants: Vec<_> = entrants
            .filter_map(|(at, marked)| Some((at, marked.entrant(&self.reports)?)))
            .collect();
        entrants.sort_by_key(|&(_, script)| Reverse(self.merit(script)));
        entrants
    }
}

/// Runs the files. Fails only for a reason that is no pupil's.
pub fn check_class(
    class: Class,
    setup: &Setup,
    terms: &Terms,
    budget: &Budget,
    progress: impl Fn(Headway) + Sync,
) -> Tried<Results> {
    progress(Headway::Starting);
    let python = terms.prepare(budget)?;
    progress(Headway::Files(0, class.scripts.len()));
    let reports = check_all(&python, &class, setup, budget, &progress)?;
    let game = setup.start.kind();
    let marked: Vec<_> =
        (0..class.hand_ins.len()).map(|at| Marked::new(&class, at, &reports, game)).collect();
    let mut entrants: Vec<_> =
        marked.iter().filter_map(|marked| marked.entrant(&reports)).collect();
    entrants.sort_unstable();
    entrants.dedup();
    let tell = |done, total| progress(Headway::Games(done, total));
    let fixtures = tournament::play(&python, &class, &reports, &entrants, setup, budget, tell)?;
    let mut half_points = vec![0; reports.len()];
    for fixture in &fixtures {
        for script in fixture.scripts {
            half_points[script] += fixture.half_points(script);
        }
    }
    Ok(Results { class, setup: setup.clone(), reports, marked, fixtures, half_points })
}

fn check_all(
    python: &Python,
    class: &Class,
    setup: &Setup,
    budget: &Budget,
    progress: &(impl Fn(Headway) + Sync),
) -> Tried<Vec<Report>> {
    let count = class.scripts.len();
    let next = AtomicUsize::new(0);
    let done = AtomicUsize::new(0);
    let work = || -> Tried<Vec<(usize, Report)>> {
        let mut reports = Vec::new();
        loop {
            let at = next.fetch_add(1, Relaxed);
            let Some(script) = class.scripts.get(at) else { return Ok(reports) };
            let report = check_file(python, script, setup, budget);
            // After a halt, the other threads start no further file.
            reports.push((at, report.inspect_err(|_| next.store(count, Relaxed))?));
            progress(Headway::Files(done.fetch_add(1, Relaxed) + 1, count));
        }
    };
    let shares = std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..Engine::cores().min(MOST_THREADS)).map(|_| scope.spawn(work)).collect();
        let join = |thread: std::thread::ScopedJoinHandle<_>| {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        threads.into_iter().map(join).collect::<Result<Vec<_>, Halt>>()
    })?;
    let mut reports: Vec<_> = shares.into_iter().flatten().collect();
    reports.sort_by_key(|&(at, _)| at);
    Ok(reports.into_iter().map(|(_, report)| report).collect())
}
